"""Where a board that is larger than the paper is split: on the fewest sheets, in few parts, and clear of its text."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise, product
from typing import NamedTuple

from pnp.core.geometry import Box, Size, shift
from pnp.core.options import Printing
from pnp.frame import Frame, Group, TextRun, leaves
from pnp.frame.bounds import bounds
from pnp.frame.cut import within_bleed
from pnp.sheets.fit import sheets_needed
from pnp.sheets.grid import Spacing, largest_cells
from pnp.sheets.label import LEAST_LABEL_ROOM
from pnp.sheets.packing import Stack

Edges = tuple[float, ...]  # from 0 to the board's width or height
# The words beside a join lie beyond its bleed, unless putting them on the bleed saves a sheet.
_SPACINGS = Spacing(least=3, extra=3), Spacing(least=3)
_NARROWEST = 30
_FARTHEST_MOVE = 40


class Split(NamedTuple):
    xs: Edges
    ys: Edges
    spacing: Spacing

    @property
    def parts(self) -> list[Box]:
        """Row by row."""
        rows, columns = pairwise(self.ys), pairwise(self.xs)
        return [Box(x, y, round(r - x, 6), round(b - y, 6)) for (y, b), (x, r) in product(rows, columns)]

    def sheets(self, printing: Printing) -> float:
        sizes = (Size(*sorted(part[2:])) for part in self.parts)
        return sheets_needed(Counter(Stack(size, spacing=self.spacing) for size in sizes), printing)


def split(board: Frame, printing: Printing) -> Split | None:
    """None if the paper is too small for any parts that could be handled."""
    ways = [
        Split(xs, ys, spacing)
        for spacing in _SPACINGS
        for cell in largest_cells(printing)
        for most in [Size(*(side - 2 * spacing.room(printing.bleed) for side in cell))]
        if min(most) >= _NARROWEST
        for xs, ys in product(_edges(board.size.width, most.width), _edges(board.size.height, most.height))
    ]
    costs = {way: (way.sheets(printing), len(way.parts), _SPACINGS.index(way.spacing)) for way in ways}
    texts = [place.bounds(run.box).grown(1) for run, place in leaves(board.items) if isinstance(run, TextRun)]
    least = min(costs.values(), default=None)
    best = [_clear_of(texts, way, printing) for way in costs if costs[way] == least]
    return min(best, key=lambda way: (_crossed(texts, way), -min(min(p[2:]) for p in way.parts)), default=None)


def part_of(board: Frame, part: Box) -> Frame:
    """Its bleed on a join is the neighbour's picture."""
    shown = part.grown(board.bleed + 1)
    items = tuple(item for item in board.items if (box := bounds([item])) and box.overlaps(shown))
    items = within_bleed(board._replace(items=items)).items
    return Frame(Size(*part[2:]), (Group(items, shift(-part.x, -part.y)),), board.bleed)


def _edges(length: float, most: float) -> Iterator[Edges]:
    """Equal parts; or parts as large as can be, with room for a label or without, and a last one for the rest."""
    fewest = math.ceil(length / most - 1e-9)
    for count in (fewest, fewest + 1):
        yield tuple(length * n / count for n in range(count + 1))
    for limit in (most - 2 * LEAST_LABEL_ROOM, most) if fewest > 1 else ():
        if (large := math.floor(min(limit, (length - _NARROWEST) / (fewest - 1)))) > length / fewest:
            yield 0, *accumulate([large] * (fewest - 1)), length


def _crossed(texts: Sequence[Box], way: Split) -> int:
    return sum(_crossing(texts, axis, at) for axis, edges in enumerate((way.xs, way.ys)) for at in edges[1:-1])


def _crossing(texts: Sequence[Box], axis: int, at: float) -> int:
    return sum(text[axis] < at < text[axis] + text[axis + 2] for text in texts)


def _clear_of(texts: Sequence[Box], way: Split, printing: Printing) -> Split:
    """Moves each join to where it crosses less text, if that takes no more sheets."""
    sheets = way.sheets(printing)
    for axis in (0, 1):
        for n in range(1, len(edges := (way.xs, way.ys)[axis]) - 1):
            moves = range(-_FARTHEST_MOVE, _FARTHEST_MOVE + 1)
            for by in sorted(moves, key=lambda by: (_crossing(texts, axis, edges[n] + by), abs(by))):
                tried = (*edges[:n], edges[n] + by, *edges[n + 1 :])
                moved = way._replace(ys=tried) if axis else way._replace(xs=tried)
                narrowest = min(tried[n] - tried[n - 1], tried[n + 1] - tried[n])
                if not by or (narrowest >= _NARROWEST and moved.sheets(printing) <= sheets):
                    way, edges = moved, tried
                    break
    return way
