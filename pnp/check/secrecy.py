"""Cards that are dealt in secret must not be told apart from behind, or from the side of the stack."""

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterator, Mapping, Sequence
from typing import Protocol, TypeVar

from pnp.core.diagnostics import Diagnostic, Report, Span
from pnp.core.geometry import Box, around, spanning
from pnp.frame import Frame, Group, Item, Outline, Picture, Shape
from pnp.game.model import Card, Game
from pnp.pdf.images import ImageCache

Look = TypeVar("Look", bound=Hashable)
_UNDRAWN = ("file-missing", "file-kind", "no-network", "picture-unreadable", "unknown-colour")
_EDGE = 0.5  # mm of the face that shows on a cut edge
_VISIBLE = 24  # of 255, in the mean colour of a side


class Face(Protocol):
    @property
    def frame(self) -> Frame: ...
    @property
    def diagnostics(self) -> tuple[Diagnostic, ...]: ...
    @property
    def shown(self) -> frozenset[str]: ...


def check_secrecy(
    game: Game,
    front: Callable[[Card], Face],
    back: Callable[[Card], Face | None],
    image_cache: ImageCache,
    report: Report,
) -> None:
    for deck in game.decks.values():
        cards = [card for card in game.cards if card.deck == deck.id and card.copies] if deck.secret else []
        if len(cards) < 2:
            continue
        others = f"the other cards of the secret deck `{deck.id}`"
        odd = _odd(cards, lambda card: card.size)
        for at, (card, size, usual) in {each[0].at("size"): each for each in odd}.items():
            message = f"`{card.id}` is {size}, and {others} are {usual}"
            report.error("secret-size", message, at, "give the whole deck one size")
        cards = [card for card in cards if not odd or card.size == odd[0][2]]
        names = {name for face in map(back, cards) if face for name in face.shown}
        _check_backs(_drawn(cards, back, report), names, others, report)
        for card, like in _odd_edges({c: f for c, f in _drawn(cards, front, report).items() if f}, image_cache):
            message = f"`{card.id}` has a different outermost colour from {others}, which shows on its cut edge"
            hint = "give the whole deck one background, or a border of one colour"
            at = _own_line(card, like, "template", front(card).shown) or card.at()
            report.warn("secret-edge", message, at, hint, card.id)


def _check_backs(backs: Mapping[Card, Frame | None], names: Collection[str], others: str, report: Report) -> None:
    by_line: dict[Span, list[Card]] = {}
    odd = _odd(list(backs), backs.__getitem__)
    usual = next((card for card in backs if odd and backs[card] == odd[0][2]), None)
    for card, _, _ in odd:
        assert usual
        # A back that prints a field gives all the cards away at once, and its own line is the one to change.
        by_line.setdefault(_own_line(card, usual, "back", names) or card.at("back"), []).append(card)
    for at, (first, *more) in by_line.items():
        message = f"`{first.id}`{f' and {len(more)} more have' if more else ' has'} a different back from {others}"
        hint = "give the whole deck one back, which uses no field in which its cards differ"
        report.error("secret-back", message, at, hint)


def _drawn(cards: Sequence[Card], face: Callable[[Card], Face | None], report: Report) -> dict[Card, Frame | None]:
    """The faces that can be compared. One that lacks its template or picture is a fault of its own."""
    frames = {}
    for card in cards:
        own = face(card)
        blank = own and not own.frame.items and report.error_count
        if not blank and not (own and any(each.code in _UNDRAWN for each in own.diagnostics)):
            frames[card] = own.frame if own else None
    return frames


def _odd(cards: Sequence[Card], look: Callable[[Card], Look]) -> list[tuple[Card, Look, Look]]:
    """Those unlike the most, each with its look and the usual one. The cards of a base game outvote an extension's."""
    looks = {card: look(card) for card in cards}
    votes = Counter[Look]()
    for card in [card for card in cards if not card.new] or cards:
        votes[looks[card]] += card.copies
    return [(card, own, usual) for usual, _ in votes.most_common(1) for card, own in looks.items() if own != usual]


def _own_line(card: Card, usual: Card, layout: str, shown: Collection[str]) -> Span | None:
    """Where it takes another layout than the usual card, or sets a shown field that the usual card leaves alone."""
    if card.entry.get(layout) != usual.entry.get(layout):
        return card.at(layout)
    own = (key for key in card.entry if key in shown and card.owns(card.at(key)) and not usual.owns(usual.at(key)))
    return next(map(card.at, own), None)


def _odd_edges(fronts: Mapping[Card, Frame], image_cache: ImageCache) -> Iterator[tuple[Card, Card]]:
    """Only where different things reach the edge is it rendered, to see whether they differ in colour."""
    if not (odd := _odd(list(fronts), lambda card: _outermost(fronts[card]))):
        return
    from PIL import Image

    from pnp.pdf.raster import pictures_of

    edges = list(dict.fromkeys([odd[0][2], *(own for _, own, _ in odd)]))
    colours = {}
    for edge, image in zip(edges, pictures_of(edges, 25.4 / _EDGE, image_cache), strict=True):
        w, h = image.size
        sides = (1, 1, w - 1, 2), (1, h - 2, w - 1, h - 1), (1, 1, 2, h - 1), (w - 2, 1, w - 1, h - 1)
        colours[edge] = b"".join(image.resize((1, 1), Image.Resampling.BOX, side).tobytes() for side in sides)
    like = next(card for card in fronts if _outermost(fronts[card]) == odd[0][2])
    for card, own, usual in odd:
        if max(abs(a - b) for a, b in zip(colours[own], colours[usual], strict=True)) > _VISIBLE:
            yield card, like


def _outermost(frame: Frame) -> Frame:
    inside = frame.trim.grown(-2 * _EDGE)
    return Frame(frame.size, tuple(item for item in frame.items if (box := _bounds(item)) and not inside.holds(box)))


def _bounds(item: Item) -> Box | None:
    if isinstance(item, Group):
        boxes = [_around(item.clip)] if item.clip else [box for box in map(_bounds, item.items) if box]
        return item.transform.bounds(around(boxes)) if boxes else None
    return _around(item.outline) if isinstance(item, Shape) else item.box if isinstance(item, Picture) else None


def _around(outline: Outline) -> Box:
    return spanning(step[-2:] for step in outline if len(step) > 1)
