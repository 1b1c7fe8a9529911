"""Holds the chosen cards to what a shop sells."""

from collections.abc import Iterable, Sequence

from pnp.core.diagnostics import Fault, Report, cards_of
from pnp.core.geometry import Size
from pnp.export.parcel import Design
from pnp.export.shops import Shop, shops
from pnp.frame import Frame, TextRun, leaves
from pnp.game.model import Card, Game
from pnp.game.select import Selection

_MOST_NAMED = 30


def sold(game: Game, chosen: Selection, shop: Shop, narrowed: bool, report: Report) -> Selection:
    """The cards that the shop can print. Tokens are left out. `narrowed` is whether --only chose them."""
    cards = {card: copies for card, copies in chosen.items() if not game.is_token(card)}
    if chosen and not cards:
        hint = "print them with `pnp build`, or export them with --to png"
        raise Fault("only", f"these are all tokens, and only cards go to {shop.name}", hint=hint)
    kept = {card: copies for card, copies in cards.items() if shop.product_for(card.size)}
    unsold: dict[Size, list[Card]] = {}
    for card in cards:
        if card not in kept:
            unsold.setdefault(card.size, []).append(card)
    others = [card for card in (game.cards if narrowed else cards) if card.copies and card not in kept]
    for size, alike in unsold.items():
        names = _named(alike, [card for card in cards if card.size != size])
        message = (
            f"{', '.join(f'`{name}`' for name in names[:5])}{', …' * (len(names) > 5)}: {size} is not a size "
            f"that pnp knows {shop.name} to sell; it knows {', '.join(map(str, shop.products))}"
        )
        report.error("shop-size", message, alike[0].at("size"), _ways_out(size, _named(kept, others)))
    return kept


def shop_sizes(cards: Iterable[Card], shop: Shop) -> dict[Size, Size]:
    """The size at which each is laid out again. A wide card stays wide."""
    products = {size: shop.product_for(size) for size in {card.size for card in cards}}
    return {size: sold.mm.turned if size.width > size.height else sold.mm for size, sold in products.items() if sold}


def check_safe_area(designs: Sequence[Design], shop: Shop, report: Report) -> None:
    """A shop may want text further from the cut than the template does."""
    alike = ("safe-area", "off-card", "overflow")
    warned = cards_of(each for each in report.diagnostics if each.code in alike)
    for card, _, front, back, product in designs:
        assert product
        pixels = product.pixels[::-1] if front.size.width > front.size.height else product.pixels
        safe = Size(*((side - 2 * shop.safe) * 25.4 / shop.dpi for side in pixels))
        if card.id not in warned and (over := max(_beyond(face, safe) for face in (front, back) if face)) > 0.05:
            message = f"`{card.id}` has text {over:.1f} mm outside the safe area of {shop.name}"
            report.warn("safe-area", message, card.at(), "move the text further from the card's edge", card.id)


def only_option(items: Sequence[str]) -> str:
    """As it is typed in any shell."""
    listed = ",".join(items[:_MOST_NAMED]) + ",…" * (len(items) > _MOST_NAMED)
    return f"--only {listed}" if all(c.isalnum() or c in "_-,…" for c in listed) else f'--only "{listed}"'


def _named(cards: Iterable[Card], others: Iterable[Card]) -> list[str]:
    """By deck, unless one of the others is in that deck too."""
    mixed = {card.deck for card in others}
    return list(dict.fromkeys(card.id if card.deck in mixed else card.deck for card in cards))


def _ways_out(size: Size, rest: list[str]) -> str:
    first = f"export the rest with `{only_option(rest)}`" if rest else "give the cards one of those sizes"
    sellers = " or ".join(f"`--to {key}`" for key, shop in shops().items() if shop.product_for(size))
    elsewhere = f"{sellers} has this size, and " if sellers else ""
    return f"{first}; {elsewhere}`pnp build --layout single` makes a PDF of any size for any other shop"


def _beyond(face: Frame, safe: Size) -> float:
    """How far the text reaches outside an area of that size in the middle of the face."""
    x, y = (face.size.width - safe.width) / 2, (face.size.height - safe.height) / 2
    inks = [place.bounds(item.box) for item, place in leaves(face.items) if isinstance(item, TextRun)]
    reach = (max(x - i.x, y - i.y, i.right - x - safe.width, i.bottom - y - safe.height) for i in inks)
    return max(reach, default=0)
