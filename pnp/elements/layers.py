"""Elements on top of each other."""

from pnp.core.geometry import Box
from pnp.elements.element import Element
from pnp.elements.geometry import Arrangement, Room, Solver, middle
from pnp.elements.lengths import Extent, fixed, fixed_size, is_auto


class Layers(Element):
    """Elements on top of each other, the last uppermost."""

    holds, holds_children = "layers", True

    def content_width(self, solver: Solver, room: Room, least: bool) -> float:
        width = solver.least_width if least else solver.width
        return max((_needed(child.x, child.right, width(child, room)) for child in self.children), default=0)

    def arrange(self, solver: Solver, room: Room, measuring: bool) -> Arrangement:
        boxes, needed = [], 0.0
        for child in self.children:
            width, height = fixed_size(child.width, room.width), fixed_size(child.height, room.height)
            if is_auto(child.width):
                width = min(room.width, solver.width(child, room))
            if child.aspect and (width is None) != (height is None):
                width, height = width or (height or 0) * child.aspect, height or (width or 0) / child.aspect
            x, width = _span(child.x, child.right, width, room.width, self.align)
            if measuring:
                needed = max(needed, _needed(child.y, child.bottom, solver.height(child, width, room)))
                continue
            if is_auto(child.height):
                height = min(room.height, solver.height(child, width, room))
            y, height = _span(child.y, child.bottom, height, room.height, self.valign)
            boxes.append(Box(x, y, width, height))
        return Arrangement(height=needed if measuring else room.height, shrink=room.shrink, boxes=boxes)


def _span(
    start: Extent | None, end: Extent | None, length: float | None, room: float, alignment: float | None
) -> tuple[float, float]:
    """A layer's offset and length along one axis. With no length it stretches between its two margins."""
    before, after = fixed(start, room), fixed(end, room)
    if length is None:
        return before or 0, max(0, room - (before or 0) - (after or 0))
    if before is not None:
        return before, length
    return (room - length) * middle(alignment) if after is None else room - after - length, length


def _needed(start: Extent | None, end: Extent | None, length: float) -> float:
    """The room for a layer and its margins. One that hangs over the edge is meant to, and takes no room away."""
    margins = [each for each in (start, end) if each]
    left = 1 - sum(max(0, each.percent) for each in margins) / 100
    return max(length, (length + sum(each.length for each in margins)) / left) if left > 0.05 else length
