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


class DiagramItem(NamedTuple):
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
    items: Sequence[DiagramItem]
    height: float
    table: bool
    caption: Words | None
    at: Span

    def cut(self, style: Style, width: float) -> list[Slice]:
        unit = min(width / WIDTH, _WIDEST * style.em / WIDTH, 0.6 * style.tallest / self.height)

        def draw(x: float, y: float) -> list[Item]:
            canvas = shift(x + (width - WIDTH * unit) / 2, y, unit)
            top = _oval(canvas.bounds(Box(0, 0, WIDTH, self.height).grown(-0.4)))._replace(stroke=style.colours.trim)
            drawing: list[Item] = [top._replace(fill=style.colours.paper, stroke_width=0.6)] if self.table else []
            for item in self.items:
                seated = turn(item.seat, WIDTH / 2, self.height / 2).then(canvas)
                drawing += _cards(item, seated, style) + _label(item, seated, unit, style)
            return drawing

        return [Slice(self.height * unit, draw, self.at, 0.8 * style.em), *caption_of(self.caption, style, width)]


def _oval(box: Box) -> Shape:
    return Shape(stretched(SHAPES["ellipse"] or (), box))


def _cards(item: DiagramItem, canvas: Transform, style: Style) -> list[Item]:
    if not item.face:
        return []
    scale = item.width / item.face.size.width
    corner = item.x - item.width / 2, item.y - scale * item.face.size.height / 2
    items: list[Item] = []
    for n in reversed(range(item.stack)):
        place = shift(corner[0] + n * _STEP, corner[1] + n * _STEP, scale)
        place = place.then(turn(item.turn, item.x, item.y)).then(canvas)
        if item.empty:
            items.append(Shape(rounded(place.bounds(item.face.trim), 0.8), None, style.colours.quiet, 0.2, (0.8, 0.6)))
        else:
            items += card_picture(item.face, place, style)
    return items


def _label(item: DiagramItem, canvas: Transform, unit: float, style: Style) -> list[Item]:
    """Under its card, if it has one. It stays upright, and scales with the canvas so that it keeps clear."""
    if not item.words:
        return []
    small = replace(style, em=unit * WIDTH / _WIDEST * (0.8 if item.words.passage.chinese else 0.92), leading=1.2)
    width = unit * (item.width + 9 if item.face else item.width)
    text = lines(item.words, small, width, align=0.5)
    x, y = canvas.point(item.x, item.y)
    top = y - height_of(text) / 2
    if item.face:
        top = y + unit * (item.width * item.face.size.height / item.face.size.width / 2 + 1.6)
    items = drawn(text, x - width / 2, top)
    if item.to:
        end = canvas.point(*item.to)
        start = x + (width / 2 if end[0] > x else -width / 2), y
        paper, ink = style.colours.paper, style.colours.ink
        dot = _oval(Box(end[0] - 0.6, end[1] - 0.6, 1.2, 1.2))._replace(fill=paper, stroke=ink)
        items += Shape((start, end), None, paper, 0.6), Shape((start, end), None, ink, 0.2), dot
    return items
