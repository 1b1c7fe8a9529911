"""What columns, rows and grids have in common: elements side by side, with a gap between them."""

from msgspec.structs import replace

from pnp.elements import lengths
from pnp.elements.element import Element
from pnp.elements.geometry import Room, Solver
from pnp.elements.keys import key


class Flow(Element):
    holds_children = True

    gap: float = key(lengths.length, "The room between the elements of a column, a row or a grid.", 0)

    @property
    def gaps(self) -> float:
        return self.gap * max(0, len(self.children) - 1)

    def wordiest(self, solver: Solver, room: Room) -> Element:
        """The text that takes most room, and so is the one to shorten."""
        texts = [each for each in self.walk() if each.size_of_text(room.shrink)]
        return max(texts, key=lambda text: solver.height(text, room.width, replace(room, height=0)), default=self)
