"""Where cards of one size lie on a sheet, and where their backs must then be."""

import math
from typing import Literal, NamedTuple

from pnp.core.geometry import Box, Size
from pnp.core.options import Printing

Axis = Literal["vertical", "horizontal"]  # the line that a sheet is turned over or folded about
GUTTER = (1, 3)  # the least and the most between the fold and the nearest bleed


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
            return Spot(box._replace(x=paper.width - box.right), -self.rotation % 360)
        return Spot(box._replace(y=paper.height - box.bottom), (180 - self.rotation) % 360)


class Grid(NamedTuple):
    columns: int
    rows: int
    trim: Size  # as it lies
    rotation: int
    bleed: float
    bounds: Box  # around every cell's bleed
    area: Box  # the part of the page that the fronts and their marks may use
    fold: Axis | None = None

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    def spot(self, place: int) -> Spot:
        row, column = divmod(place, self.columns)
        x = self.bounds.x + self.bleed + column * (self.trim.width + 2 * self.bleed)
        y = self.bounds.y + self.bleed + row * (self.trim.height + 2 * self.bleed)
        return Spot(Box(x, y, *self.trim), self.rotation)

    def shrunk_to(self, count: int) -> "Grid":
        """Without the rows and columns that so many cards leave empty."""
        columns, rows = min(count, self.columns), math.ceil(count / self.columns)
        width, height = (side + 2 * self.bleed for side in self.trim)
        bounds = self.bounds._replace(width=columns * width, height=rows * height)
        return self._replace(columns=columns, rows=rows, bounds=bounds)

    def moved(self, dx: float, dy: float) -> "Grid":
        return self._replace(bounds=self.bounds.moved(dx, dy))


def grid_for(card: Size, printing: Printing) -> Grid:
    """A whole sheet of one size. Cards are turned only where more then fit. Its capacity is 0 if none does."""
    folds: tuple[Axis | None, ...] = ("vertical", "horizontal") if printing.layout == "gutterfold" else (None,)
    paper, bleed, margin = printing.sheet, printing.bleed, printing.margin
    grids = [_grid(card, rotation, paper, bleed, margin, fold) for rotation in (0, 90) for fold in folds]
    return max(grids, key=lambda grid: grid.capacity)


def grid_in(room: Box, card: Size, beside: Grid) -> Grid:
    """As many cards as fit from the top left of a room, on the sheet of another grid."""
    grids = (_grid(card, rotation, Size(room.width, room.height), beside.bleed, 0, None) for rotation in (0, 90))
    best = max(grids, key=lambda grid: grid.capacity)
    return best._replace(bounds=best.bounds._replace(x=room.x, y=room.y), area=beside.area, fold=beside.fold)


def _grid(card: Size, rotation: int, paper: Size, bleed: float, margin: float, fold: Axis | None) -> Grid:
    trim = card.turned if rotation else card
    columns, x, width = _along(trim.width + 2 * bleed, paper.width, margin, fold == "vertical")
    rows, y, height = _along(trim.height + 2 * bleed, paper.height, margin, fold == "horizontal")
    area = Box(0, 0, paper.width / (2 if fold == "vertical" else 1), paper.height / (2 if fold == "horizontal" else 1))
    return Grid(columns, rows, trim, rotation, bleed, Box(x, y, width, height), area, fold)


def _along(cell: float, paper: float, margin: float, folded: bool) -> tuple[int, float, float]:
    """How many cells fit, where they start, and their length. They are centred, or the two sides could not meet."""
    room = paper / 2 - margin - GUTTER[0] if folded else paper - 2 * margin
    count = max(0, math.floor(room / cell + 1e-9))
    length = count * cell
    if not folded:
        return count, (paper - length) / 2, length
    return count, paper / 2 - min(GUTTER[1], GUTTER[0] + (room - length) / 2) - length, length
