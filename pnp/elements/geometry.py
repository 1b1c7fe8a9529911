"""What elements and the solver say to each other. Lengths are in millimetres.

`shrink` is how much has been taken off the size of all the text in an element, to make it fit.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Protocol

import msgspec

from pnp.core.geometry import Box
from pnp.frame import Colour

if TYPE_CHECKING:
    from pnp.elements.element import Element

SLACK = 0.02  # far below what a printer can show


class Room(msgspec.Struct, frozen=True, gc=False):
    """The inside of a parent, of which percentages are taken."""

    width: float
    height: float
    shrink: float


class Overflow(msgspec.Struct, frozen=True):
    """By how much the content of an element does not fit."""

    wide: float = 0
    tall: float = 0
    culprit: "Element | None" = None  # the one to shorten, if not the element itself
    crowds_children: bool = False  # they overflow too, for the same reason


class Arrangement(msgspec.Struct, kw_only=True):
    """An element's content, laid out from the top left of its inside."""

    height: float  # that the content needs
    shrink: float
    boxes: Sequence[Box] = ()  # one for each child
    overflow: Overflow | None = None
    rest: "Element | None" = None  # of a text that continues on the back


class Solver(Protocol):
    """How an element asks about its children. Each answer includes the child's padding, its own size and its turn."""

    def width(self, element: "Element", room: Room) -> float:
        """With no line wrapped that need not be."""

    def least_width(self, element: "Element", room: Room) -> float:
        """With every line wrapped that can be."""

    def height(self, element: "Element", width: float, room: Room) -> float: ...

    def obstacles(self, element: "Element") -> Sequence[Box]:
        """Where the elements that it avoids are, from the top left of its inside."""


class Place(msgspec.Struct, frozen=True, gc=False):
    """Where an element is painted."""

    box: Box
    inner: Box  # inside its padding
    trim: Box | None  # the card's; None where the element is turned
    bleed: float
    ground: Colour | None  # the opaque colour behind it, if nothing else has been painted on that yet

    def bled(self, box: Box) -> Box:
        """The box, carried out to the bleed on each side where it touches the trim."""
        if not (trim := self.trim):
            return box
        x = min(box.x, -self.bleed) if box.x < SLACK else box.x
        y = min(box.y, -self.bleed) if box.y < SLACK else box.y
        right = max(box.right, trim.right + self.bleed) if box.right > trim.right - SLACK else box.right
        bottom = max(box.bottom, trim.bottom + self.bleed) if box.bottom > trim.bottom - SLACK else box.bottom
        return Box(x, y, right - x, bottom - y)


def middle(alignment: float | None) -> float:
    return 0.5 if alignment is None else alignment
