"""Where cards of one size lie on a sheet, and where their backs must then be."""

import math
from functools import lru_cache
from typing import Literal, NamedTuple

from pnp.core.geometry import Box, Size, spanning
from pnp.core.options import Printing
from pnp.frame.bounds import Point
from pnp.sheets.nesting import nested

Axis = Literal["vertical", "horizontal"]  # the line that a sheet is turned over or folded about
GUTTER = (1, 3)  # the least and the most between the fold and the nearest bleed


class Spacing(NamedTuple):
    """How pieces of one kind lie beside each other.

    Those of the pattern `box` get crop marks, and `outline` none. Hexagons lie `point_to_point`, or are `dense`.
    """

    pattern: Literal["box", "outline", "point_to_point", "dense"] = "box"
    least: float = 0  # the room round each, however small its bleed
    extra: float = 0  # beyond its bleed

    @property
    def is_nested(self) -> bool:
        return self.pattern in ("point_to_point", "dense")

    def room(self, bleed: float) -> float:
        return max(self.least, bleed + self.extra)


PLAIN = Spacing()


class Spot(NamedTuple):
    """A trim box as it lies on the page, and how far the card in it is turned clockwise."""

    box: Box
    rotation: int

    def holding(self, size: Size) -> "Spot":
        """The same box, turned as a card of that size must be to lie in it."""
        return Spot(self.box, 0 if size == self.box[2:] else 90)

    def behind(self, paper: Size, axis: Axis) -> "Spot":
        """Its back's place. Cut out and turned like a book's page, the card shows that back upright."""
        box = self.box
        if axis == "vertical":
            return Spot(Box(paper.width - box.right, *box[1:]), -self.rotation % 360)
        return Spot(Box(box.x, paper.height - box.bottom, *box[2:]), (180 - self.rotation) % 360)


class Grid(NamedTuple):
    columns: int
    rows: int
    trim: Size  # as it lies
    rotation: int
    room: float  # round each piece: its bleed, or more
    bounds: Box  # around every piece's room
    area: Box  # the part of the page that the fronts and their marks may use
    fold: Axis | None = None
    starts: tuple[Point, ...] = ()  # of nested pieces, which are in no columns: from the top left of the bounds

    @property
    def capacity(self) -> int:
        return len(self.starts) or self.columns * self.rows

    def spot(self, place: int) -> Spot:
        row, column = divmod(place, self.columns)
        width, height = self.trim.width + 2 * self.room, self.trim.height + 2 * self.room
        x, y = self.starts[place] if self.starts else (column * width, row * height)
        return Spot(Box(self.bounds.x + self.room + x, self.bounds.y + self.room + y, *self.trim), self.rotation)

    def shrunk_to(self, count: int) -> "Grid":
        """Without the rows and columns that so many cards leave empty."""
        columns, rows = min(count, self.columns), math.ceil(count / self.columns)
        width, height = (side + 2 * self.room for side in self.trim)
        if starts := self.starts[:count]:
            last = spanning(starts)
            bounds = self.bounds._replace(width=last.right + width, height=last.bottom + height)
            return self._replace(starts=starts, bounds=bounds)
        bounds = self.bounds._replace(width=columns * width, height=rows * height)
        return self._replace(columns=columns, rows=rows, bounds=bounds)

    def moved(self, dx: float, dy: float) -> "Grid":
        return self._replace(bounds=self.bounds.moved(dx, dy))


def grid_for(card: Size, printing: Printing, spacing: Spacing = PLAIN) -> Grid:
    """A whole sheet of one size. Cards are turned only where more then fit. Its capacity is 0 if none does."""
    return _best(card, spacing, printing.bleed, printing.sheet, printing.margin, _folds(printing))


def grid_in(room: Box, card: Size, spacing: Spacing, bleed: float, beside: Grid) -> Grid:
    """As many cards as fit from the top left of a room, on the sheet of another grid."""
    best = _best(card, spacing, bleed, Size(room.width, room.height), 0, (None,))
    return best._replace(bounds=best.bounds._replace(x=room.x, y=room.y), area=beside.area, fold=beside.fold)


def largest_cells(printing: Printing) -> list[Size]:
    """The most that one piece with its room can cover, in each way that it can lie."""
    cells = [_free(printing.sheet, printing.margin, fold) for fold in _folds(printing)]
    return cells + [cell.turned for cell in cells]


def _folds(printing: Printing) -> tuple[Axis | None, ...]:
    return ("vertical", "horizontal") if printing.layout == "gutterfold" else (None,)


@lru_cache(maxsize=1024)
def _best(
    card: Size, spacing: Spacing, bleed: float, paper: Size, margin: float, folds: tuple[Axis | None, ...]
) -> Grid:
    room, rotations = spacing.room(bleed), (0,) if card.width == card.height else (0, 90)
    grids = [_grid(card, rotation, paper, room, margin, fold) for rotation in rotations for fold in folds]
    if spacing.is_nested:
        nests = [_nest(grid, paper, margin, spacing.pattern == "dense") for grid in grids]
        grids = nests + grids * (spacing.pattern == "dense")
    return max(grids, key=lambda grid: grid.capacity)


def _grid(card: Size, rotation: int, paper: Size, room: float, margin: float, fold: Axis | None) -> Grid:
    trim, free = card.turned if rotation else card, _free(paper, margin, fold)
    width, height = (side + 2 * room for side in trim)
    columns, rows = (max(0, math.floor(count + 1e-9)) for count in (free.width / width, free.height / height))
    area = Box(0, 0, paper.width / (2 if fold == "vertical" else 1), paper.height / (2 if fold == "horizontal" else 1))
    bounds = _centred(Size(columns * width, rows * height), paper, free, fold)
    return Grid(columns, rows, trim, rotation, room, bounds, area, fold)


def _nest(grid: Grid, paper: Size, margin: float, dense: bool) -> Grid:
    if not grid.capacity:
        return grid
    free, (width, height) = _free(paper, margin, grid.fold), (side + 2 * grid.room for side in grid.trim)
    starts = tuple(nested(grid.trim, grid.room, Size(free.width - width, free.height - height), dense))
    used = grid._replace(starts=starts).shrunk_to(len(starts))
    return used._replace(bounds=_centred(Size(*used.bounds[2:]), paper, free, grid.fold))


def _free(paper: Size, margin: float, fold: Axis | None) -> Size:
    sides = zip(paper, ("vertical", "horizontal"), strict=True)
    return Size(*(side / 2 - margin - GUTTER[0] if fold == axis else side - 2 * margin for side, axis in sides))


def _centred(used: Size, paper: Size, free: Size, fold: Axis | None) -> Box:
    """In the middle of the page, or the two sides could not meet; or close to the fold."""
    x, y = (
        side / 2 - min(GUTTER[1], GUTTER[0] + (most - length) / 2) - length if fold == axis else (side - length) / 2
        for side, most, length, axis in zip(paper, free, used, ("vertical", "horizontal"), strict=True)
    )
    return Box(x, y, *used)
