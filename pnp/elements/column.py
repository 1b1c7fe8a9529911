"""Elements from top to bottom."""

from collections.abc import Sequence

from pnp.core.geometry import Box
from pnp.elements import values
from pnp.elements.element import Element
from pnp.elements.flow import Flow
from pnp.elements.geometry import SLACK, Arrangement, Overflow, Room, Solver, middle
from pnp.elements.keys import key
from pnp.elements.lengths import fixed_size, is_auto, share


class Column(Flow):
    """Elements from top to bottom."""

    holds = "column"

    shares: str = key(
        values.word("spare", "equal"),
        "`spare`, the default: `1fr` is its content's height plus a share of what is left. `equal`: a share of it all.",
        "spare",
    )

    def content_width(self, solver: Solver, room: Room, least: bool) -> float:
        width = solver.least_width if least else solver.width
        return max((width(child, room) for child in self.children), default=0)

    def arrange(self, solver: Solver, room: Room, measuring: bool) -> Arrangement:
        for shrink in [room.shrink] if measuring else self.shrinks(room.shrink):
            room = Room(room.width, room.height, shrink)
            widths = [width_in(child, solver, room) for child in self.children]
            heights = [solver.height(child, width, room) for child, width in zip(self.children, widths, strict=True)]
            needed = sum(heights) + self.gaps
            if needed - room.height < SLACK:
                break
        shares = [share(child.height) for child in self.children]
        if measuring:
            return Arrangement(height=needed + self._to_even_out(heights, shares), shrink=shrink)
        spare, boxes = max(room.height - needed, 0), []
        y = 0 if any(shares) else spare * (self.valign or 0)
        for width, height in zip(widths, self._shared(heights, shares, spare), strict=True):
            boxes.append(Box((room.width - width) * middle(self.align), y, width, height))
            y += height + self.gap
        over = needed - room.height
        overflow = Overflow(tall=over, culprit=self.wordiest(solver, room)) if over >= SLACK else None
        return Arrangement(height=needed, shrink=shrink, boxes=boxes, overflow=overflow)

    def _shared(self, heights: Sequence[float], shares: Sequence[float], spare: float) -> Sequence[float]:
        if not any(shares):
            return heights
        if self.shares == "equal":
            return equal_shares(heights, shares, spare)
        return [height + spare * own / sum(shares) for height, own in zip(heights, shares, strict=True)]

    def _to_even_out(self, heights: Sequence[float], shares: Sequence[float]) -> float:
        """Equal shares of a column that is as tall as its content are all as large as the fullest."""
        sharing = [(height, own) for height, own in zip(heights, shares, strict=True) if own and self.shares == "equal"]
        unit = max((height / own for height, own in sharing), default=0)
        return sum(unit * own - height for height, own in sharing)


def width_in(child: Element, solver: Solver, room: Room) -> float:
    """A child is as wide as its column unless it says otherwise."""
    if is_auto(child.width):
        return min(room.width, solver.width(child, room))
    width = fixed_size(child.width, room.width)
    return room.width if width is None else width


def equal_shares(needs: Sequence[float], shares: Sequence[float], spare: float) -> list[float]:
    """Lengths in proportion to the shares, except that none is less than it needs."""
    sharing = sorted((n for n, own in enumerate(shares) if own), key=lambda n: needs[n] / shares[n])
    while True:
        unit = (spare + sum(needs[n] for n in sharing)) / sum(shares[n] for n in sharing)
        if len(sharing) == 1 or needs[sharing[-1]] <= unit * shares[sharing[-1]]:
            return [max(need, unit * own) for need, own in zip(needs, shares, strict=True)]
        sharing.pop()
