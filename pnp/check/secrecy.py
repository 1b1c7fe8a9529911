"""Cards that are dealt in secret must not be told apart from behind, or from the side of the stack."""

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeVar

from pnp.core.diagnostics import Report, Span
from pnp.core.geometry import Box, Size
from pnp.core.messages import msg
from pnp.frame import Colour, Frame
from pnp.game.model import Card, Game
from pnp.layout.marks import marks_of, under
from pnp.pdf.images import ImageCache
from pnp.template.face import Face
from pnp.template.faces import Sides

Look = TypeVar("Look", bound=Hashable)
_UNDRAWN = ("file-missing", "file-kind", "no-network", "picture-unreadable", "unknown-colour")
_EDGE = 0.5  # mm of the face that shows on a cut edge
_VISIBLE = 24 / 255  # in the mean colour of a side


class Edge(NamedTuple):
    """All that is asked of a secret card's layout tree."""

    frame: Frame  # with only what comes near its edge
    colours: list[Colour] | None  # of its sides, if each has just one


def edge_of(front: Face) -> Edge:
    frame, marks = front.frame, marks_of(front.tree) if front.tree else []
    inside = frame.trim.grown(-2 * _EDGE)
    near = (mark.on_card for mark in marks if not mark.is_text and (frame.cut or not inside.holds(mark.box)))
    sides = [under(marks, strip)[1] or set() for strip in _strips(frame.trim)]
    plain = all(len(side) == 1 for side in sides) and not frame.cut
    return Edge(Frame(frame.size, tuple(near), cut=frame.cut), [side.pop() for side in sides] if plain else None)


def check_secrecy(
    game: Game, faces: Mapping[Card, Sides], edges: Mapping[Card, Edge], image_cache: ImageCache, report: Report
) -> None:
    """`edges` are those of the fronts that have no trees."""
    for deck in game.decks.values():
        cards = [card for card in game.all_cards if card.deck == deck.id and card.copies] if deck.secret else []
        if len(cards) < 2:
            continue
        odd = _odd(cards, lambda card: Size(*sorted(card.size)))  # a card that is turned is the same card
        for at, (card, _, usual) in {each[0].at("size"): each for each in odd}.items():
            message = msg("secrecy.size", card=card.id, size=card.size, deck=deck.id, usual=usual)
            report.error("secret-size", message, at, msg("secrecy.size_hint"))
        misfits = {card for card, _, _ in odd}
        cards = [card for card in cards if card not in misfits]
        backs = _drawn({card: faces[card].back for card in cards}, report)
        names = {name for card in cards if (back := faces[card].back) for name in back.shown}
        _check_backs({card: back and back.frame for card, back in backs.items()}, names, deck.id, report)
        # What overflows may reach the edge, and has been reported already.
        fitting = {c: faces[c].front for c in cards if all(d.code != "overflow" for d in faces[c].front.diagnostics)}
        fronts = {card: face for card, face in _drawn(fitting, report).items() if face}
        for card, like in _odd_edges({c: edges.get(c) or edge_of(fronts[c]) for c in fronts}, image_cache):
            at = _own_line(card, like, "template", fronts[card].shown) or card.at()
            message = msg("secrecy.edge", card=card.id, deck=deck.id)
            report.warn("secret-edge", message, at, msg("secrecy.edge_hint"), card.id)


def _check_backs(backs: Mapping[Card, Frame | None], names: Collection[str], deck: str, report: Report) -> None:
    by_line: dict[Span, list[Card]] = {}
    odd = _odd(list(backs), backs.__getitem__)
    usual = next((card for card in backs if odd and backs[card] == odd[0][2]), None)
    for card, _, _ in odd:
        assert usual
        # A back that prints a field gives all the cards away at once, and its own line is the one to change.
        by_line.setdefault(_own_line(card, usual, "back", names) or card.at("back"), []).append(card)
    for at, (first, *more) in by_line.items():
        message = msg("secrecy.backs" if more else "secrecy.back", card=first.id, more=len(more), deck=deck)
        report.error("secret-back", message, at, msg("secrecy.back_hint"))


def _drawn(faces: Mapping[Card, Face | None], report: Report) -> dict[Card, Face | None]:
    """The faces that can be compared. One that lacks its template or picture is a fault of its own."""

    def is_whole(face: Face) -> bool:
        blank = not face.frame.items and report.error_count
        return not blank and not any(each.code in _UNDRAWN for each in face.diagnostics)

    return {card: face for card, face in faces.items() if not face or is_whole(face)}


def _odd(cards: Sequence[Card], look: Callable[[Card], Look]) -> list[tuple[Card, Look, Look]]:
    """The cards that look unlike most, each with its look and the usual one. A base game outvotes its extension."""
    looks = {card: look(card) for card in cards}
    votes = Counter[Look]()
    for card in [card for card in cards if not card.new] or cards:
        votes[looks[card]] += card.copies
    return [(card, own, usual) for usual, _ in votes.most_common(1) for card, own in looks.items() if own != usual]


def _own_line(card: Card, usual: Card, layout: str, shown: Collection[str]) -> Span | None:
    """The line that makes it differ from the usual card: its own template or back, or a field that it shows."""
    if card.entry.get(layout) != usual.entry.get(layout):
        return card.at(layout)
    own = (key for key in card.entry if key in shown and card.owns(card.at(key)) and not usual.owns(usual.at(key)))
    return next(map(card.at, own), None)


def _odd_edges(fronts: Mapping[Card, Edge], image_cache: ImageCache) -> Iterator[tuple[Card, Card]]:
    """Each card whose edge has another colour, with one that has the usual."""
    outermost = {card: edge.frame for card, edge in fronts.items()}
    if not (odd := _odd(list(fronts), outermost.__getitem__)):
        return
    like = next(card for card in fronts if outermost[card] == odd[0][2])
    examples = {outermost[card]: fronts[card] for card in (like, *(card for card, _, _ in odd))}
    colours = {frame: edge.colours or _from_pixels(frame, image_cache) for frame, edge in examples.items()}
    for card, own, usual in odd:
        sides = colours[own]
        if own.size != usual.size:  # it is printed with its top to the left
            sides = sides[1:] + sides[:1] if own.size.width > own.size.height else sides[-1:] + sides[:-1]
        pairs = zip(sides, colours[usual], strict=True)
        if any(abs(a - b) > _VISIBLE for pair in pairs for a, b in zip(*pair, strict=True)):
            yield card, like


def _strips(trim: Box) -> list[Box]:
    """Along each side, clockwise from the top."""
    x, y, width, height = trim.grown(-_EDGE)
    across, down = Box(x, y, width, _EDGE), Box(x, y, _EDGE, height)
    return [across, down.moved(width - _EDGE, 0), across.moved(0, height - _EDGE), down]


def _from_pixels(edge: Frame, image_cache: ImageCache) -> list[Colour]:
    from PIL import ImageStat

    from pnp.check.cut_edge import colours_along
    from pnp.pdf.raster import pictures_of

    (image,) = pictures_of([edge], 25.4 / _EDGE, image_cache)
    if edge.cut:
        return colours_along(edge, image, _EDGE)
    cells = ((s.x / _EDGE, s.y / _EDGE, s.right / _EDGE, s.bottom / _EDGE) for s in _strips(edge.trim))
    return [Colour(*(level / 255 for level in ImageStat.Stat(image.crop(cell)).mean)) for cell in cells]
