"""The layout tree: where each element of a face went, and what it painted there."""

from collections.abc import Iterator

import msgspec

from pnp.core.geometry import IDENTITY, Box, Size, Transform, turn
from pnp.elements.element import Element
from pnp.elements.geometry import Arrangement, Place
from pnp.frame import Colour, Frame, Group, Item
from pnp.frame.bounds import bounds


class LayoutNode(msgspec.Struct, frozen=True, eq=False, gc=False):
    """Its place and its items are as they are before any turn. `to_card` takes them to where they lie on the card."""

    element: Element
    place: Place
    arrangement: Arrangement
    to_card: Transform
    behind: tuple[Item, ...]  # its shadow and its fill
    content: tuple[Item, ...]  # its text or its picture
    edge: tuple[Item, ...]  # its stroke
    children: tuple["LayoutNode", ...]

    @property
    def box(self) -> Box:
        """On the card."""
        return self.on_card(self.place.box)

    @property
    def items(self) -> tuple[Item, ...]:
        """What it paints itself, in order. Its children are painted over that."""
        return self.behind + self.content + self.edge

    @property
    def ink(self) -> Box | None:
        """Around what it paints itself, on the card."""
        return (box := bounds(self.items)) and self.on_card(box)

    @property
    def is_text(self) -> bool:
        return self.element.size_of_text(0) is not None

    def on_card(self, box: Box) -> Box:
        return box if self.to_card is IDENTITY else self.to_card.bounds(box)

    def from_card(self, box: Box) -> Box:
        a, b, c, d, e, f = self.to_card  # only ever turns and moves, so its inverse is its transpose
        return Transform(a, c, b, d, -a * e - b * f, -c * e - d * f).bounds(box)

    def walk(self) -> Iterator["LayoutNode"]:
        """In the order of painting."""
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting += reversed(node.children)


def turn_of(element: Element, box: Box) -> Transform:
    return turn(element.rotate, box.x + box.width / 2, box.y + box.height / 2) if element.rotate else IDENTITY


def frame_of(root: LayoutNode, *, only_counted: bool = False) -> Frame:
    box, fill = root.place.box, root.element.fill
    ground = fill if isinstance(fill, Colour) and fill.alpha == 1 else None
    return Frame(Size(box.width, box.height), tuple(_painted(root, only_counted)), root.place.bleed, ground)


def _painted(node: LayoutNode, only_counted: bool) -> list[Item]:
    element, items = node.element, list(node.items)
    if only_counted and not element.counts:
        return []
    for child in node.children:
        items += _painted(child, only_counted)
    if element.rotate or element.opacity < 1:
        return [Group(tuple(items), turn_of(element, node.place.box), opacity=element.opacity)]
    return items
