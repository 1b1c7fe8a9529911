"""The solver: it measures and places elements, and gives a layout tree.

Measuring and placing are the same method of an element, `arrange`, so that they cannot disagree.
"""

from collections.abc import Hashable, Mapping, Sequence

from pnp.core.geometry import IDENTITY, Box, Size, Transform, around
from pnp.elements.element import Element
from pnp.elements.geometry import SLACK, Place, Room
from pnp.elements.lengths import fixed_size, share
from pnp.frame import WHITE, Colour
from pnp.frame.bounds import bounds
from pnp.layout.tree import LayoutNode, turn_of

Obstacles = Mapping[Element, Sequence[Box]]
_MOST_PASSES = 5
_MOST_REMEMBERED = 10_000


class Layouts:
    """What has been measured and placed so far. The cards of a deck share many elements, and so this work."""

    def __init__(self) -> None:
        self.widths: dict[tuple[Element, Room, bool], float] = {}
        self.heights: dict[tuple[Element, float, Room], float] = {}
        self.nodes: dict[Hashable, tuple[LayoutNode, Colour | None]] = {}  # each with the ground that it leaves

    def trim(self) -> None:
        if len(self.widths) + len(self.heights) + len(self.nodes) > _MOST_REMEMBERED:
            self.widths, self.heights, self.nodes = {}, {}, {}


def solve(root: Element, size: Size, bleed: float, layouts: Layouts) -> LayoutNode:
    """A text that avoids another element is laid out again once both places are known, until neither moves."""
    obstacles: Obstacles = {}
    layouts.trim()
    for _ in range(_MOST_PASSES):
        solver = Solver(size, bleed, obstacles, layouts)
        tree = solver.place(root, Box(0, 0, *size), 0, IDENTITY)
        if not solver.avoiding or (found := _obstacles(tree)) == obstacles:
            break
        obstacles, layouts = found, Layouts()
    return tree


class Solver:
    def __init__(self, size: Size, bleed: float, obstacles: Obstacles, layouts: Layouts) -> None:
        self._trim, self._bleed, self._obstacles = Box(0, 0, *size), bleed, obstacles
        self._widths, self._heights, self._nodes = layouts.widths, layouts.heights, layouts.nodes
        self._ground: Colour | None = WHITE  # until anything but a background is painted
        self.avoiding = False

    def obstacles(self, element: Element) -> Sequence[Box]:
        return self._obstacles.get(element, ())

    def width(self, element: Element, room: Room) -> float:
        return self._width(element, room, False)

    def least_width(self, element: Element, room: Room) -> float:
        return 0 if share(element.width) else self._width(element, room, True)

    def height(self, element: Element, width: float, room: Room) -> float:
        if (height := self._heights.get(key := (element, width, room))) is None:
            height = self._heights[key] = self._height(element, width, room)
        return height

    def place(self, element: Element, box: Box, shrink: float, outer: Transform) -> LayoutNode:
        key = element, box, shrink, outer, self._ground, self._trim, self._bleed
        if not (known := self._nodes.get(key)):
            known = self._nodes[key] = self._placed(element, box, shrink, outer), self._ground
        node, self._ground = known
        return node

    def _placed(self, element: Element, box: Box, shrink: float, outer: Transform) -> LayoutNode:
        if element.aspect:
            width = min(box.width, box.height * element.aspect)
            box = _centred(width, width / element.aspect, box)
        to_card = turn_of(element, box).then(outer) if element.rotate else outer
        if _is_sideways(element):  # it fills the box that it was given
            box = _centred(box.height, box.width, box)
        top, right, bottom, left = element.padding
        inner = Box(box.x + left, box.y + top, box.width - left - right, box.height - top - bottom)
        arrangement = element.arrange(self, Room(inner.width, inner.height, shrink), False)
        trim = self._trim if to_card is IDENTITY else None
        place = Place(box, inner, trim, self._bleed, self._ground_for(element, box))
        content = tuple(element.paint_content(place, arrangement))
        behind = tuple(element.paint_behind(place, content))
        edge = tuple(element.paint_edge(place)) if element.stroke else ()
        if content or edge:
            self._ground = None
        self.avoiding = self.avoiding or bool(element.avoided)
        children = [
            self.place(child, own.moved(inner.x, inner.y), arrangement.shrink, to_card)
            for child, own in zip(element.children, arrangement.boxes, strict=True)
        ]
        return LayoutNode(element, place, arrangement, to_card, behind, content, edge, tuple(children))

    def _ground_for(self, element: Element, box: Box) -> Colour | None:
        if self._ground and (element.fill or element.shadow or element.opacity < 1):
            fill, whole = element.fill, element.is_plain_rectangle and box.holds(self._trim, SLACK)
            solid = isinstance(fill, Colour) and fill.alpha == element.opacity == 1 and not element.rotate
            self._ground = fill if isinstance(fill, Colour) and whole and solid else None
        return self._ground

    def _height(self, element: Element, width: float, room: Room) -> float:
        if (height := fixed_size(element.height, room.height)) is not None:
            return height
        least = fixed_size(element.min_height, room.height) or 0
        if share(element.height) and not element.needs_room:
            return least
        if aspect := _aspect(element):
            return max(least, width / aspect)
        if _is_sideways(element):
            return max(least, self._unturned_width(element, Room(room.height, width, room.shrink), False))
        return max(least, self._unturned_height(element, Room(width, room.height, room.shrink)))

    def _width(self, element: Element, room: Room, least: bool) -> float:
        if (width := fixed_size(element.width, room.width)) is not None:
            return width
        if (height := fixed_size(element.height, room.height)) is None:
            height = room.height
        if aspect := _aspect(element):
            return height * aspect
        if (key := (element, room, least)) not in self._widths:
            if _is_sideways(element):
                self._widths[key] = self._unturned_height(element, Room(height, room.width, room.shrink)) + 1e-6
            else:
                self._widths[key] = self._unturned_width(element, Room(room.width, height, room.shrink), least)
        return self._widths[key]

    def _unturned_width(self, element: Element, room: Room, least: bool) -> float:
        top, right, bottom, left = element.padding
        inside = Room(room.width - left - right, room.height - top - bottom, room.shrink)
        return element.content_width(self, inside, least) + left + right

    def _unturned_height(self, element: Element, room: Room) -> float:
        top, right, bottom, left = element.padding
        inside = Room(room.width - left - right, room.height, room.shrink)
        return element.arrange(self, inside, True).height + top + bottom


def _is_sideways(element: Element) -> bool:
    return element.rotate % 180 == 90


def _aspect(element: Element) -> float | None:
    """The width over the height of its box, as that lies in its parent."""
    if element.aspect:
        return element.aspect
    own = element.content_aspect
    return 1 / own if own and _is_sideways(element) else own


def _centred(width: float, height: float, on: Box) -> Box:
    return Box(on.x + (on.width - width) / 2, on.y + (on.height - height) / 2, width, height)


def _obstacles(tree: LayoutNode) -> Obstacles:
    nodes = list(tree.walk())
    return {
        node.element: [_as_seen_from(node, box) for other in nodes if (box := _in_the_way(other, node))]
        for node in nodes
        if node.element.avoided
    }


def _in_the_way(other: LayoutNode, of: LayoutNode) -> Box | None:
    """Its box with its stroke, on the card."""
    if other.element.id not in of.element.avoided or other is of:
        return None
    return other.on_card(around([other.place.box, bounds(other.edge) or other.place.box]))


def _as_seen_from(node: LayoutNode, box: Box) -> Box:
    unturned = node.from_card(box)
    return Box(*(round(side, 3) for side in unturned.moved(-node.place.inner.x, -node.place.inner.y)))
