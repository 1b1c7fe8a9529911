"""Elements in rows of equal cells."""

from msgspec.structs import replace

from pnp.core.geometry import Box
from pnp.elements import values
from pnp.elements.column import equal_shares, width_in
from pnp.elements.element import Element
from pnp.elements.flow import Flow
from pnp.elements.geometry import SLACK, Arrangement, Overflow, Room, Solver, middle
from pnp.elements.keys import key
from pnp.elements.lengths import fixed_size, is_auto


class GridElement(Flow):
    """Elements in rows of equal cells, from left to right and then down."""

    holds = "grid"

    across: float = key(values.number(1, 100), "How many cells are in each row. 2 by default.", 2)

    def content_width(self, solver: Solver, room: Room, least: bool) -> float:
        width, across = solver.least_width if least else solver.width, int(self.across)
        widest = max((width(child, self._cell(room)) for child in self.children), default=0)
        return widest * across + self.gap * (across - 1)

    def arrange(self, solver: Solver, room: Room, measuring: bool) -> Arrangement:
        across = int(self.across)
        rows = [self.children[start : start + across] for start in range(0, len(self.children), across)]
        if not rows:
            return Arrangement(height=0, shrink=room.shrink)
        gaps = self.gap * (len(rows) - 1)
        for shrink in [room.shrink] if measuring else self.shrinks(room.shrink):
            cell = self._cell(Room(room.width, max(0, room.height - gaps) / len(rows), shrink))
            heights = [max(_height(child, solver, cell, measuring) for child in row) for row in rows]
            if (over := sum(heights) + gaps - room.height) < SLACK:
                break
        if measuring:
            return Arrangement(height=max(heights) * len(rows) + gaps, shrink=shrink)
        boxes, y = [], 0.0
        for row, height in zip(rows, equal_shares(heights, [1] * len(rows), max(0, -over)), strict=True):
            x = (across - len(row)) * (cell.width + self.gap) * (self.align or 0)
            for child in row:
                width, own = width_in(child, solver, cell), fixed_size(child.height, cell.height)
                if own is None:
                    own = min(height, solver.height(child, width, cell)) if is_auto(child.height) else height
                boxes.append(Box(x + (cell.width - width) / 2, y + (height - own) * middle(self.valign), width, own))
                x += cell.width + self.gap
            y += height + self.gap
        overflow = Overflow(tall=over, culprit=self.wordiest(solver, cell)) if over >= SLACK else None
        return Arrangement(height=room.height + over, shrink=shrink, boxes=boxes, overflow=overflow)

    def _cell(self, room: Room) -> Room:
        across = int(self.across)
        return replace(room, width=max(0, room.width - self.gap * (across - 1)) / across)


def _height(child: Element, solver: Solver, cell: Room, measuring: bool) -> float:
    """A picture fits itself to its cell, and so needs no room once the grid's height is known."""
    if not measuring and child.height is None and not child.needs_room:
        return 0
    return solver.height(child, width_in(child, solver, cell), cell)
