"""Cutting guides. None enters a trim box, and those that lie on a card's bleed show on dark and light alike."""

from collections.abc import Iterable, Sequence

from pnp.core.geometry import Box, Segment, around
from pnp.core.options import Marks
from pnp.frame import BLACK, MOVE, WHITE, Colour, Item, Outline, Shape
from pnp.frame.cut import offset
from pnp.sheets.grid import Grid
from pnp.sheets.nesting import edge_marks

LINE = 0.18
HALO = 0.55
_CLEAR = 0.6  # between a corner and its tick, so that a slightly wrong cut leaves no trace of it
_LONGEST = 6
_OUTSIDE = 0.45
LEAST_BLEED_FOR_TICKS = 1


def cutting_guides(style: Marks, trims: Sequence[Box], bleed: float, reach: Box) -> list[Item]:
    """`reach` is how far out the guides may run."""
    if style == "lines" and bleed >= LINE * 2:
        # Each runs just outside its cut, so that it leaves with the waste.
        xs, ys = _cuts([box.grown(LINE / 2 + 0.01) for box in trims])
        lines = segments([(x, reach.y, x, reach.bottom) for x in xs] + [(reach.x, y, reach.right, y) for y in ys])
        return [Shape(lines, None, WHITE, LINE), Shape(lines, None, BLACK, LINE, (1.2, 1.2))]
    ticked = bleed >= LEAST_BLEED_FOR_TICKS
    inked = [box.grown(bleed if ticked else bleed + 0.3) for box in trims]
    marks = _outer_marks(trims, inked, reach, max(reach[2:]) if style == "lines" else _LONGEST)
    ticks = [tick for box in trims for tick in _ticks(box, bleed)] if ticked else []
    shapes = [Shape(segments(ticks), None, WHITE, HALO), Shape(segments(ticks + marks), None, BLACK, LINE)]
    return [shape for shape in shapes if shape.outline]


def hexagon_guides(trims: Sequence[Box], reach: Box) -> list[Item]:
    return _on_any_ground(segments(edge_marks(trims, reach, _LONGEST)))


def outline_guide(cut: Outline) -> list[Item]:
    """A line all round a piece, just outside it, so that it leaves with the waste."""
    return _on_any_ground(offset(cut, _OUTSIDE))


def _on_any_ground(lines: Outline) -> list[Item]:
    return [Shape(lines, None, WHITE, HALO), Shape(lines, None, BLACK, LINE)] if lines else []


def dividing_lines(cuts: Iterable[Segment]) -> Shape:
    """The cuts that part one size from another. They are made first."""
    return Shape(segments(cuts), None, Colour(0.55, 0.55, 0.55), 0.3)


def fold_line(grid: Grid, reach: Box) -> Shape:
    x, y = grid.area.right, grid.area.bottom
    line = (x, reach.y, x, reach.bottom) if grid.fold == "vertical" else (reach.x, y, reach.right, y)
    return Shape(segments([line]), None, Colour(0.3, 0.3, 0.3), LINE, (3, 1.5))


def segments(lines: Iterable[Segment]) -> Outline:
    return tuple(step for x1, y1, x2, y2 in lines for step in (MOVE, (x1, y1), (x2, y2)))


def _cuts(trims: Sequence[Box]) -> tuple[list[float], list[float]]:
    xs = sorted({round(x, 6) for box in trims for x in (box.x, box.right)})
    return xs, sorted({round(y, 6) for box in trims for y in (box.y, box.bottom)})


def _outer_marks(trims: Sequence[Box], inked: Sequence[Box], reach: Box, length: float) -> list[Segment]:
    """One at each end of every cut, beside the last card that it runs along, however few the sheet has."""
    marks: list[Segment] = []
    xs, ys = _cuts(trims)
    for x in xs:
        ink = around(box for box in inked if box.x <= x <= box.right)
        marks += ((x, a, x, b) for a, b in _ends(ink.y, ink.bottom, reach.y, reach.bottom, length))
    for y in ys:
        ink = around(box for box in inked if box.y <= y <= box.bottom)
        marks += ((a, y, b, y) for a, b in _ends(ink.x, ink.right, reach.x, reach.right, length))
    return marks


def _ends(first: float, last: float, least: float, most: float, length: float) -> list[tuple[float, float]]:
    ends = (max(least, first - length), first), (last, min(most, last + length))
    return [(a, b) for a, b in ends if b > a + 0.01]


def _ticks(box: Box, bleed: float) -> Iterable[Segment]:
    for x, across in ((box.x, -1), (box.right, 1)):
        for y, down in ((box.y, -1), (box.bottom, 1)):
            yield x + across * _CLEAR, y, x + across * bleed, y
            yield x, y + down * _CLEAR, x, y + down * bleed
