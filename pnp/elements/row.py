"""Elements from left to right."""

from pnp.core.geometry import Box
from pnp.elements.element import Element
from pnp.elements.flow import Flow
from pnp.elements.geometry import SLACK, Arrangement, Overflow, Room, Solver, middle
from pnp.elements.lengths import fixed, fixed_size, is_auto, share


class Row(Flow):
    """Elements from left to right."""

    holds = "row"

    def content_width(self, solver: Solver, room: Room, least: bool) -> float:
        width = solver.least_width if least else solver.width
        return sum(width(child, room) for child in self.children) + self.gaps

    def arrange(self, solver: Solver, room: Room, measuring: bool) -> Arrangement:
        overflow = None
        if not measuring and self._is_crowded():
            room, overflow = self._shrunk(solver, room)
        widths = list(zip(self.children, self._widths(solver, room), strict=True))
        if measuring:
            tallest = max((solver.height(child, width, room) for child, width in widths), default=0)
            return Arrangement(height=tallest, shrink=room.shrink)
        spare, boxes = room.width - self.gaps - sum(width for _, width in widths), []
        x = spare * (self.align or 0)
        for child, width in widths:
            if (height := fixed_size(child.height, room.height)) is None:
                height = min(room.height, solver.height(child, width, room)) if is_auto(child.height) else room.height
            boxes.append(Box(x, (room.height - height) * middle(self.valign), width, height))
            x += width + self.gap
        overflow = overflow or (Overflow(wide=-spare) if spare < -SLACK else None)
        return Arrangement(height=room.height, shrink=room.shrink, boxes=boxes, overflow=overflow)

    def _is_crowded(self) -> bool:
        """Whether several of its elements compete for its width, so that no one of them is to blame."""
        return sum(_can_narrow(child) and not share(child.width) for child in self.children) > 1

    def _shrunk(self, solver: Solver, room: Room) -> tuple[Room, Overflow | None]:
        """Its texts shrink together, until each has room for its longest word."""
        for shrink in self.shrinks(room.shrink):
            room = Room(room.width, room.height, shrink)
            if (wide := self.content_width(solver, room, True) - room.width) <= 0:
                break
        return room, Overflow(wide=wide, crowds_children=True) if wide >= SLACK else None

    def _widths(self, solver: Solver, room: Room) -> list[float]:
        """Fixed widths first; then content, whose text wraps if it must; then shares of the rest."""
        shares = [share(child.width) for child in self.children]
        widths = [0 if own else solver.width(child, room) for child, own in zip(self.children, shares, strict=True)]
        spare = room.width - self.gaps - sum(widths)
        if spare >= 0:
            return [width + (own and spare * own / sum(shares)) for width, own in zip(widths, shares, strict=True)]
        gives = [width * _can_narrow(child) for child, width in zip(self.children, widths, strict=True)]
        if self._is_crowded():  # none gives up the room for its longest word while another has some to spare
            slack = [max(0, give - solver.least_width(c, room)) for c, give in zip(self.children, gives, strict=True)]
            gives = slack if sum(slack) >= -spare else gives
        squeeze = min(1, -spare / sum(gives)) if any(gives) else 0
        return [width - give * squeeze for width, give in zip(widths, gives, strict=True)]


def _can_narrow(child: Element) -> bool:
    return fixed(child.width, 0) is None and not (child.aspect or child.content_aspect)
