"""Cards and labels placed by hand, on a canvas that is 100 units wide: a table as it is set up, or a card's parts."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from pnp.core.diagnostics import Span
from pnp.core.geometry import Box, Transform, shift, turn
from pnp.frame import Frame, Item, Shape
from pnp.frame.outlines import SHAPES, rounded, stretched
from pnp.rulebook.figures import caption_of, card_picture
from pnp.rulebook.slices import Slice, Style, Words, drawn, height_of, lines

WIDTH = 100
_WIDEST = 27  # ems
_STEP = 0.6  # between the cards of a pile


class Thing(NamedTuple):
    """x and y are its centre."""

    x: float
    y: float
    width: float
    face: Frame | None = None
    empty: bool = False  # only the card's outline
    stack: int = 1
    turn: float = 0
    seat: float = 0  # degrees about the canvas's centre
    words: Words | None = None
    to: tuple[float, float] | None = None


@dataclass(frozen=True)
class Diagram:
    things: Sequence[Thing]
    height: float
    table: bool
    caption: Words | None
    at: Span

    def cut(self, style: Style, width: float) -> list[Slice]:
        unit = min(width / WIDTH, _WIDEST * style.em / WIDTH, 0.6 * style.tallest / self.height)

        def draw(x: float, y: float) -> list[Item]:
            canvas = shift(x + (width - WIDTH * unit) / 2, y, unit)
            top = _oval(canvas.bounds(Box(0, 0, WIDTH, self.height).grown(-0.4)))._replace(stroke=style.trim)
            items: list[Item] = [top._replace(fill=style.paper, stroke_width=0.6)] if self.table else []
            for thing in self.things:
                seated = turn(thing.seat, WIDTH / 2, self.height / 2).then(canvas)
                items += _cards(thing, seated, style) + _label(thing, seated, unit, style)
            return items

        return [Slice(self.height * unit, draw, self.at, 0.8 * style.em), *caption_of(self.caption, style, width)]


def _oval(box: Box) -> Shape:
    return Shape(stretched(SHAPES["ellipse"] or (), box))


def _cards(thing: Thing, canvas: Transform, style: Style) -> list[Item]:
    if not thing.face:
        return []
    scale = thing.width / thing.face.size.width
    corner = thing.x - thing.width / 2, thing.y - scale * thing.face.size.height / 2
    items: list[Item] = []
    for n in reversed(range(thing.stack)):
        place = shift(corner[0] + n * _STEP, corner[1] + n * _STEP, scale)
        place = place.then(turn(thing.turn, thing.x, thing.y)).then(canvas)
        if thing.empty:
            items.append(Shape(rounded(place.bounds(thing.face.trim), 0.8), None, style.quiet, 0.2, (0.8, 0.6)))
        else:
            items += card_picture(thing.face, place, style)
    return items


def _label(thing: Thing, canvas: Transform, unit: float, style: Style) -> list[Item]:
    """Under its card, if it has one. It stays upright, and scales with the canvas so that it keeps clear."""
    if not thing.words:
        return []
    small = replace(style, em=unit * WIDTH / _WIDEST * (0.8 if thing.words.paragraph.chinese else 0.92), leading=1.2)
    width = unit * (thing.width + 9 if thing.face else thing.width)
    text = lines(thing.words, small, width, align=0.5)
    x, y = canvas.point(thing.x, thing.y)
    top = y - height_of(text) / 2
    if thing.face:
        top = y + unit * (thing.width * thing.face.size.height / thing.face.size.width / 2 + 1.6)
    items = drawn(text, x - width / 2, top)
    if thing.to:
        end = canvas.point(*thing.to)
        start = x + (width / 2 if end[0] > x else -width / 2), y
        dot = _oval(Box(end[0] - 0.6, end[1] - 0.6, 1.2, 1.2))._replace(fill=style.paper, stroke=style.ink)
        items += Shape((start, end), None, style.paper, 0.6), Shape((start, end), None, style.ink, 0.2), dot
    return items
