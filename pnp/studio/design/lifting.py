"""Taking an element out of its parent, with all that it had from the elements around it."""

import math
from typing import Annotated, Any, NamedTuple

import msgspec

from pnp.core.geometry import Box, turn
from pnp.elements.geometry import Room
from pnp.elements.kinds import KEYS, KINDS
from pnp.elements.lengths import is_auto, share
from pnp.layout.solver import Layouts, Solver
from pnp.layout.tree import LayoutNode
from pnp.studio.design.canvas import Address, Canvas
from pnp.studio.design.distances import millimetres, number
from pnp.studio.design.owning import as_typed, plain
from pnp.studio.design.template_edit import TemplateEdit

NEAR = 0.01  # mm or degrees; a smaller change is none
MARGINS = ("x", "y", "right", "bottom")
_Coordinate = Annotated[float, msgspec.Meta(ge=-2000, le=2000)]
_Length = Annotated[float, msgspec.Meta(gt=0, le=2000)]


class Pose(NamedTuple):
    """How a box lies on the card: its middle, its size before it is turned, and its angle."""

    x: _Coordinate
    y: _Coordinate
    width: _Length
    height: _Length
    angle: _Coordinate

    @property
    def corner(self) -> tuple[float, float]:
        return turn(self.angle, self.x, self.y).point(self.x - self.width / 2, self.y - self.height / 2)


def pose_of(node: LayoutNode) -> Pose:
    box, to_card = node.place.box, node.to_card
    x, y = to_card.point(box.x + box.width / 2, box.y + box.height / 2)
    return Pose(x, y, box.width, box.height, math.degrees(math.atan2(to_card.b, to_card.a)))


def slot_for(pose: Pose, parent: LayoutNode) -> tuple[Box, float]:
    """The box inside that parent, and the turn, that give the pose."""
    angle = round((pose.angle - pose_of(parent).angle + 180) % 360 - 180, 2)
    middle, inner = parent.from_card(Box(pose.x, pose.y, 0, 0)), parent.place.inner
    width, height = (pose.height, pose.width) if angle % 180 == 90 else (pose.width, pose.height)
    return Box(middle.x - inner.x - width / 2, middle.y - inner.y - height / 2, width, height), angle


def lift(canvas: Canvas, edit: TemplateEdit, address: Address, pose: Pose) -> Address:
    """Makes it the card's top layer. An empty space takes its place, so that nothing else moves."""
    element, top = placed(canvas, carried(canvas, address, ()), address, (), pose), len(canvas.source(()).children)
    edit.replace(address, _space_for(canvas, address))
    edit.insert((), top, element)
    return (top,)


def carried(canvas: Canvas, address: Address, into: Address) -> dict[str, Any]:
    """Its keys for another parent, without its margins."""
    shared = next((n for n, (a, b) in enumerate(zip(address, into, strict=False)) if a != b), len(into))
    *left, source = canvas.lineage(address)[shared + 1 :]
    kinds = [KINDS[each.holds] for each in source.walk() if each.holds]
    wanted = [name for name, key in KEYS.items() if key.inherited and any(name in kind.keys for kind in kinds)]
    keys = {name: plain(node) for name, node in canvas.inherited(address, wanted).items()}
    named: dict[str, Any] = {}
    for each in (*left, source):  # a value that is only handed on is there already
        named |= {k: plain(v) for k, v in each.named_values.items() if k not in named or v != f"{{{{ {k} }}}}"}
    if conditions := [str(each.keys["if"]) for each in (*left, source) if "if" in each.keys]:
        keys["if"] = " and ".join(map(_as_operand, conditions)) if conditions[1:] else conditions[0]
    own = {name: value for name, value in as_typed(source, canvas.editor).items() if name not in (*MARGINS, "if")}
    return _children_last(own | keys | own | ({"with": named} if named else {}))


def placed(canvas: Canvas, keys: dict[str, Any], address: Address, into: Address, pose: Pose) -> dict[str, Any]:
    """Those keys, with the ones that put it at the pose among the layers of `into`."""
    node, context, parent = canvas.nodes[address][0], canvas.context, canvas.source(address[:-1]).holds
    (box, angle), element, now = slot_for(pose, canvas.nodes[into][0]), node.element, pose_of(node)
    own = {name: millimetres(length, context) for name, length in zip(("x", "y", "width", "height"), box, strict=True)}
    # Words that had the room they needed still get it, since other cards have longer ones.
    if element.needs_room and not (angle or element.rotate or element.aspect or node.arrangement.shrink):
        if abs(pose.height - now.height) < NEAR and (
            is_auto(element.height) or (parent, element.height) == ("column", None)
        ):
            own["height"] = "auto"
        if abs(pose.width - now.width) < NEAR and (is_auto(element.width) or (parent, element.width) == ("row", None)):
            own["width"] = "auto"
    dropped = ("rotate", "aspect") if own["height"] == "auto" else ("rotate", "aspect", "min_height")
    kept = {name: value for name, value in keys.items() if name not in dropped}
    return _children_last(kept | own | ({"rotate": number(angle)} if angle else {}))


def _space_for(canvas: Canvas, address: Address) -> dict[str, Any]:
    source, node, context = canvas.source(address), canvas.nodes[address][0], canvas.context
    parent, element = canvas.nodes[address[:-1]][0], node.element
    slot = parent.arrangement.boxes[next(n for n, child in enumerate(parent.children) if child is node)]
    kept = ("if", "with", *MARGINS) if "if" in source.keys else MARGINS
    keys = {name: plain(source.keys[name]) for name in kept if name in source.keys}
    keys |= {"width": millimetres(slot.width, context), "height": millimetres(slot.height, context)}
    if share(element.width):
        keys["width"] = plain(source.keys["width"])
    if share(element.height) and parent.element.holds == "column":
        keys["height"] = plain(source.keys["height"])
        if "min_height" in source.keys:
            keys["min_height"] = plain(source.keys["min_height"])
        if element.needs_room:
            solver = Solver(canvas.face.frame.size, 0, {}, Layouts())
            room = Room(parent.place.inner.width, parent.place.inner.height, parent.arrangement.shrink)
            keys["min_height"] = millimetres(solver.height(element, slot.width, room), context)
    return keys


def _as_operand(condition: str) -> str:
    """Alone, a field that is 0 counts as true. Within `and` it would not."""
    text = condition.strip().removeprefix("{{").removesuffix("}}").strip()
    return f"({text} or {text} | string == '0')" if text.isidentifier() else f"({text})"


def _children_last(keys: dict[str, Any]) -> dict[str, Any]:
    return dict(sorted(keys.items(), key=lambda pair: pair[0] in KINDS and KINDS[pair[0]].holds_children))
