"""Moving, resizing and turning an element, by the keys that it already uses."""

import math
from typing import Any

from pnp.core.diagnostics import Fault
from pnp.core.geometry import Box
from pnp.core.messages import msg
from pnp.elements.element import Element
from pnp.elements.lengths import fixed, is_auto
from pnp.layout.tree import LayoutNode
from pnp.source.expressions import has_expression
from pnp.source.nodes import Text
from pnp.studio.design.canvas import Address, Canvas, OnCanvas
from pnp.studio.design.distances import changed_by, millimetres, number, plus
from pnp.studio.design.lifting import NEAR, Pose, lift, pose_of, slot_for
from pnp.studio.design.template_edit import TemplateEdit
from pnp.studio.editor import Editor

_TOLERANCE = 2  # mm that the corner of a resized element may move
_AXES = (("x", "right", "width"), ("y", "bottom", "height"))


class Place(OnCanvas, kw_only=True):
    pose: Pose
    copy: int = 0  # of an element that is repeated


def place(editor: Editor, given: Place) -> Address:
    """Returns the element's address. It is taken out of a row, a column or a grid that will not put it there."""
    canvas, address, wanted = Canvas(editor, given), given.element, given.pose
    canvas.source(address)
    if not address or canvas.dragged_by(address) != address or not 0 <= given.copy < len(canvas.nodes[address]):
        raise Fault("changed-on-disk", msg("studio_design.no_such_element"), hint=msg("studio.try_again"))
    node = canvas.nodes[address][given.copy]
    parent = next(each for each in canvas.nodes[address[:-1]] if any(child is node for child in each.children))
    now = pose_of(node)
    if all(abs(old - new) < NEAR for old, new in zip(now, wanted, strict=True)):
        return address
    edit, keys = TemplateEdit(canvas), _keys_for(canvas, node, parent, wanted)
    if canvas.is_free(address):
        edit.set(address, keys)
        return address
    # Outside a group that itself moves from card to card, it would be somewhere else on each.
    has_left = parent.element.holds == "layers" and not parent.box.holds(Box(wanted.x, wanted.y, 0, 0))
    if keys and not has_left:
        edit.set(address, keys)
        after = Canvas(editor, given).nodes[address]
        if after and _has_arrived(now, pose_of(after[0]), wanted):
            return address
    return lift(canvas, edit, address, wanted)


def _has_arrived(before: Pose, after: Pose, wanted: Pose) -> bool:
    """A side that was not dragged may still follow its content."""
    sizes = zip(before[2:4], after[2:4], wanted[2:4], strict=True)
    right_size = all(abs(got - new) < 5 * NEAR for old, got, new in sizes if abs(old - new) >= NEAR)
    # Making it taller may shrink the texts above it a little, which is better than lifting it over those below.
    tolerance = _TOLERANCE if math.dist(before.corner, wanted.corner) < 5 * NEAR else 5 * NEAR
    return right_size and math.dist(after.corner, wanted.corner) < tolerance


def _keys_for(canvas: Canvas, node: LayoutNode, parent: LayoutNode, wanted: Pose) -> dict[str, Any]:
    element, now, context = node.element, pose_of(node), canvas.context
    typed, inner = canvas.source(canvas.given.element).keys, parent.place.inner
    slot = parent.arrangement.boxes[next(n for n, child in enumerate(parent.children) if child is node)]
    (target, turn), (before, _) = slot_for(wanted, parent), slot_for(now, parent)
    keys: dict[str, Any] = {}
    if abs((turn - element.rotate + 180) % 360 - 180) >= NEAR:
        keys["rotate"] = number(turn)
    if math.dist(target[2:], before[2:]) < NEAR:  # its `aspect` may leave some of its slot empty
        target = slot.moved(target.x - before.x, target.y - before.y)
    elif element.aspect and abs(target.height * element.aspect - target.width) >= NEAR:
        keys["aspect"] = number(target.width / target.height, 5)
    is_layer = parent.element.holds == "layers"
    for axis, (start, end, length) in enumerate(_AXES):
        room, grown = inner[axis + 2], target[axis + 2] - slot[axis + 2]
        moved, has_length = target[axis] - slot[axis], not is_layer or _has_length(element, axis)
        if has_length and abs(grown) >= NEAR and not _follows_other_side(element, axis):
            is_plain = isinstance(old := typed.get(length), Text) and not has_expression(old)
            new = changed_by(old, grown, room, context) if is_plain else None
            keys[length] = new or millimetres(target[axis + 2], context)
        if not is_layer:
            continue
        has_start, has_end = getattr(element, start) is not None, getattr(element, end) is not None
        margins = {start: (moved, target[axis]), end: (-moved - grown, room - _far_side(target, axis))}
        if has_length and not (has_start or has_end):  # it was centred
            if max(abs(moved), abs(grown)) >= NEAR:
                keys[start] = millimetres(target[axis], context)
            continue
        for name in margins if not has_length else [start if has_start else end]:
            change, distance = margins[name]
            if abs(change) < NEAR:
                continue
            old = typed.get(name) if getattr(element, name) is not None else None
            if isinstance(old, Text):
                keys[name] = changed_by(old, change, room, context) or plus(old, millimetres(change, context))
            else:
                keys[name] = millimetres(distance, context)
    return keys


def _has_length(element: Element, axis: int) -> bool:
    """If not, it stretches between its two margins."""
    own = element.height if axis else element.width
    return fixed(own, 0) is not None or is_auto(own) or _follows_other_side(element, axis)


def _follows_other_side(element: Element, axis: int) -> bool:
    own, other = (element.height, element.width) if axis else (element.width, element.height)
    return bool(element.aspect) and own is None and (fixed(other, 0) is not None or (axis == 1 and is_auto(other)))


def _far_side(box: Box, axis: int) -> float:
    return box.bottom if axis else box.right
