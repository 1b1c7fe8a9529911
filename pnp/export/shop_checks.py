"""Checks the chosen cards against the sizes that a shop sells, and against its safe area."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from pnp.core.diagnostics import Fault, Report, cards_of
from pnp.core.geometry import Size
from pnp.core.messages import clauses, listed, msg
from pnp.export.result import Design
from pnp.export.shops import Shop, shops
from pnp.frame import TextRun, leaves
from pnp.game.model import Card, Game
from pnp.game.select import Selection
from pnp.layout.tree import LayoutNode
from pnp.template.faces import Sides

_MOST_NAMED = 30


def sold(game: Game, chosen: Selection, shop: Shop, narrowed: bool, report: Report) -> Selection:
    """The cards that the shop can print: no tokens, and no shaped cards. `narrowed` is whether --only chose them."""
    cards = {card: copies for card, copies in chosen.items() if card.form.is_ordinary_card}
    if chosen and not cards:
        raise Fault("only", msg("export.all_tokens", shop=shop.name), hint=msg("export.all_tokens_hint"))
    kept = {card: copies for card, copies in cards.items() if shop.product_for(card.size)}
    unsold: dict[Size, list[Card]] = {}
    for card in cards:
        if card not in kept:
            unsold.setdefault(card.size, []).append(card)
    others = [card for card in (game.cards if narrowed else cards) if card.copies and card not in kept]
    for size, alike in unsold.items():
        names = _named(alike, [card for card in cards if card.size != size])
        shown = listed(names, quoted=True, most=5)
        message = msg("export.unsold", cards=shown, size=size, shop=shop.name, products=listed(shop.products))
        report.error("shop-size", message, alike[0].at("size"), _ways_out(size, _named(kept, others)))
    return kept


def shop_sizes(cards: Iterable[Card], shop: Shop) -> dict[Size, Size]:
    """The size at which each is laid out again. A wide card stays wide."""
    sizes = {size for card in cards for size in (card.size, card.size.turned)}  # a sideways card has an upright back
    products = {size: shop.product_for(size) for size in sizes}
    return {size: sold.mm.turned if size.width > size.height else sold.mm for size, sold in products.items() if sold}


def check_safe_area(designs: Sequence[Design], faces: Mapping[Card, Sides], shop: Shop, report: Report) -> None:
    """A shop may want text further from the cut than the template does."""
    warned = cards_of(each for each in report.diagnostics if each.code in ("safe-area", "off-card", "overflow"))
    for card, *_, product in designs:
        assert product
        safe = Size(*((side - 2 * shop.safe) * 25.4 / shop.dpi for side in product.pixels))
        texts = [each for face in faces[card].faces if face.tree for each in _beyond(face.tree, safe)]
        over, node = max(texts, key=lambda each: each[0], default=(0, None))
        if node and over > 0.05 and card.id not in warned:
            message = msg("export.unsafe", card=card.id, over=over, shop=shop.name)
            report.warn("safe-area", message, node.element.origin or card.at(), msg("export.unsafe_hint"), card.id)


def only_option(items: Sequence[str]) -> str:
    """The `--only` option for these items, as it can be typed in any shell."""
    names = ",".join(items[:_MOST_NAMED]) + ",…" * (len(items) > _MOST_NAMED)
    return f"--only {names}" if all(c.isalnum() or c in "_-,…" for c in names) else f'--only "{names}"'


def _named(cards: Iterable[Card], others: Iterable[Card]) -> list[str]:
    """Names for these cards: each one's deck, or its own id if one of the others is in that deck too."""
    mixed = {card.deck for card in others}
    return list(dict.fromkeys(card.id if card.deck in mixed else card.deck for card in cards))


def _ways_out(size: Size, rest: list[str]) -> str:
    first = msg("export.export_rest", only=only_option(rest)) if rest else msg("export.change_size")
    sellers = [f"--to {key}" for key, shop in shops().items() if shop.product_for(size)]
    if not sellers:
        return clauses(first, msg("export.any_shop"))
    return clauses(first, msg("export.other_shops", shops=listed(sellers, "or", quoted=True)))


def _beyond(tree: LayoutNode, upright: Size) -> Iterator[tuple[float, LayoutNode]]:
    """How far each run of text reaches outside an area of that size in the middle of the face."""
    safe = upright.turned if tree.box.width > tree.box.height else upright
    x, y = (tree.box.width - safe.width) / 2, (tree.box.height - safe.height) / 2
    for node in tree.walk():
        for item, place in leaves(node.content, node.to_card) if node.is_text else ():
            if isinstance(item, TextRun):
                ink = place.bounds(item.box)
                yield max(x - ink.x, y - ink.y, ink.right - x - safe.width, ink.bottom - y - safe.height), node
