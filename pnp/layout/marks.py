"""What lies under and over a box of a layout tree, as far as geometry alone can tell."""

from collections.abc import Iterable, Sequence
from enum import Enum
from functools import lru_cache
from itertools import pairwise

import msgspec

from pnp.core.geometry import IDENTITY, Box
from pnp.frame import WHITE, Colour, Group, Item, Outline, Shape
from pnp.frame.bounds import Point, bounds, figures, outline_bounds
from pnp.frame.colour import over
from pnp.layout.tree import LayoutNode


class Mark(msgspec.Struct, frozen=True, eq=False, gc=False):
    """One thing that a node paints: its shadow, its fill, its content or its stroke."""

    node: LayoutNode
    items: tuple[Item, ...]
    opacity: float  # of the node and all round it
    box: Box  # round its ink, on the card
    is_text: bool

    @property
    def on_card(self) -> Item:
        return Group(self.items, self.node.to_card, opacity=self.opacity)

    @property
    def shape(self) -> Shape | None:
        """If it is a fill or a stroke of one colour."""
        first = self.items[0]
        return first if isinstance(first, Shape) and self.items is not self.node.content else None


class Reach(Enum):
    NONE = 0
    PART = 1  # or geometry cannot tell
    ALL = 2


def marks_of(node: LayoutNode, opacity: float = 1) -> list[Mark]:
    """With its children's, in the order of painting."""
    opacity *= node.element.opacity
    return own_marks(node, opacity) + [mark for child in node.children for mark in marks_of(child, opacity)]


def own_marks(node: LayoutNode, opacity: float) -> list[Mark]:
    return [
        Mark(node, part, opacity, node.on_card(box), part is node.content and node.is_text)
        for part in (*zip(node.behind), node.content, node.edge)
        if part and (box := bounds(part))
    ]


def reach(mark: Mark, box: Box) -> Reach:
    """How much of a box on the card the mark's ink covers."""
    if not mark.box.overlaps(box):
        return Reach.NONE
    if not (shape := mark.shape):
        return Reach.PART
    if mark.node.to_card is not IDENTITY:
        box = mark.node.from_card(box)
    box = box.grown(shape.stroke_width / 2 if shape.stroke else 0)
    element = mark.node.element
    # A rounded corner takes less than 0.3 of its radius off each side.
    if not element.shape and outline_bounds(shape.outline).grown(-0.3 * max(element.radius)).holds(box):
        return Reach.ALL if shape.fill else Reach.NONE
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    for (x0, y0), (x1, y1) in _edges(shape.outline):
        beside = (x0 <= left and x1 <= left) or (x0 >= right and x1 >= right)
        if not (beside or (y0 <= top and y1 <= top) or (y0 >= bottom and y1 >= bottom)):
            sides = [(x1 - x0) * (y - y0) - (y1 - y0) * (x - x0) for x in (left, right) for y in (top, bottom)]
            if min(sides) <= 0 <= max(sides):
                return Reach.PART
    return Reach.ALL if shape.fill and _winding(shape.outline, box.x, box.y) else Reach.NONE


def under(marks: Sequence[Mark], box: Box) -> tuple[list[Mark], set[Colour] | None]:
    """The marks that may show in a box, and each colour that may: None if only pixels can tell, as with a picture."""
    showing = []
    for mark in reversed(marks):
        if mark.box.overlaps(box) and not mark.is_text and (covered := reach(mark, box)) is not Reach.NONE:
            showing.append((mark, covered))
            if covered is Reach.ALL and mark.opacity == 1 and (_colour_of(mark) or WHITE).alpha == 1:
                break
    showing.reverse()
    return [mark for mark, _ in showing], _colours(showing)


def _colours(showing: Iterable[tuple[Mark, Reach]]) -> set[Colour] | None:
    colours = {WHITE}  # the paper
    for mark, covered in showing:
        if not (own := _colour_of(mark)) or len(colours) > 16:
            return None
        own = own if mark.opacity == 1 else own._replace(alpha=own.alpha * mark.opacity)
        colours = {over(own, each) for each in colours} | (set() if covered is Reach.ALL else colours)
    return colours


def _colour_of(mark: Mark) -> Colour | None:
    return (shape := mark.shape) and (shape.fill or shape.stroke)


@lru_cache(maxsize=1024)
def _edges(outline: Outline) -> list[tuple[Point, Point]]:
    return [edge for figure in figures(outline) for edge in pairwise((*figure, figure[0]))]


def _winding(outline: Outline, x: float, y: float) -> int:
    turns = 0
    for (x0, y0), (x1, y1) in _edges(outline):
        if (y0 <= y) != (y1 <= y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0):
            turns += 1 if y1 > y0 else -1
    return turns
