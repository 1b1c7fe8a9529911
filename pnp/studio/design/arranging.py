"""Adding, copying, deleting and reordering elements. Each action returns the address of the one to select."""

from itertools import count
from typing import Any, Literal

from pnp.core.diagnostics import Fault
from pnp.core.messages import msg
from pnp.elements.kinds import KINDS
from pnp.elements.values import words_in
from pnp.source.nodes import Table
from pnp.studio.design.canvas import Address, Canvas, OnCanvas, addressed
from pnp.studio.design.distances import millimetres
from pnp.studio.design.lifting import carried, placed, pose_of
from pnp.studio.design.placing import Place, place
from pnp.studio.design.setting import check_after
from pnp.studio.design.template_edit import TemplateEdit
from pnp.studio.editor import Editor

_COPY_OFFSET = 2  # mm


class Add(OnCanvas, kw_only=True):
    kind: Literal["text", "picture", "icon", "shape"]
    content: str


class Move(OnCanvas, kw_only=True):
    into: Address
    place: int  # it goes in front of the element that is there now


def add(editor: Editor, given: Add) -> Address:
    """Puts a new element in the middle of the card, on top of the others."""
    canvas = Canvas(editor, given)
    (width, height), context = canvas.face.frame.size, canvas.context
    side = round(min(width, height) * (0.2 if given.kind == "icon" else 0.4))
    keys: dict[str, Any] = {given.kind: given.content}
    across, down = side, side
    if given.kind == "text":
        across, down = round(width * 0.6), round(8 * context.scale)
    box = {"x": (width - across) / 2, "y": (height - down) / 2, "width": across, "height": down}
    keys |= {name: millimetres(length, context) for name, length in box.items()}
    if given.kind == "text":
        keys |= {"height": "auto", "size": "12pt", "align": "centre", "colour": "paper" if given.back else "ink"}
    keys |= {"shape": {"fill": "accent"}, "picture": {"fit": "contain"}}.get(given.kind, {})
    top = len(canvas.source(()).children)
    TemplateEdit(canvas).insert((), top, keys)
    check_after(canvas)
    return (top,)


def copy(editor: Editor, given: OnCanvas) -> Address:
    canvas, address = _canvas_with_element(editor, given), given.element
    edit, twin = TemplateEdit(canvas), (*address[:-1], address[-1] + 1)
    if len(address) == 1:
        twin = (len(canvas.source(()).children),)  # so that a built-in template need not be copied
    taken = {str(each.keys.get("id")) for each in canvas.template.root.walk()}
    edit.insert(twin[:-1], twin[-1], _with_new_ids(edit.written(address), taken))
    if canvas.is_free(address) and (nodes := canvas.nodes[address]) and min(nodes[0].place.box[2:]) > 0:
        pose = pose_of(nodes[0])
        pose = pose._replace(x=pose.x + _COPY_OFFSET, y=pose.y + _COPY_OFFSET)
        place(editor, Place(index=given.index, back=given.back, element=twin, pose=pose))
    return twin


def delete(editor: Editor, given: OnCanvas) -> Address:
    canvas, address = _canvas_with_element(editor, given), given.element
    edit, everything = TemplateEdit(canvas), list(addressed(canvas.template.root))
    staying = [(other, source) for other, source in everything if other[: len(address)] != address]
    gone = {str(each.keys.get("id")) for each in canvas.source(address).walk()}
    gone -= {str(source.keys.get("id")) for _, source in staying}
    for other, source in staying:
        avoid = source.keys.get("avoid")
        if avoid and not isinstance(avoid, Table) and gone.intersection(names := words_in(avoid)):
            edit.set(other, {"avoid": [name for name in names if name not in gone] or None})
    edit.remove(address)
    return ()


def move(editor: Editor, given: Move) -> Address:
    canvas, address, into = _canvas_with_element(editor, given), given.element, given.into
    parent, target = address[:-1], canvas.source(into)
    at = max(0, min(given.place, len(target.children)))
    if into == parent:
        if at not in (address[-1], address[-1] + 1):
            TemplateEdit(canvas).reorder(address, at)
        return (*parent, at - (at > address[-1]))
    if into[: len(address)] == address or not (target.holds and KINDS[target.holds].holds_children):
        raise Fault("cannot-edit", msg("studio_design.cannot_hold"), hint=msg("studio_design.drop_in_group"))
    if canvas.is_copied(parent) or canvas.is_copied(into):
        raise Fault("cannot-edit", msg("studio_design.repeated"), hint=msg("studio_design.move_whole"))
    keys = carried(canvas, address, into)
    if target.holds == "layers" and canvas.nodes[address] and canvas.nodes[into]:
        keys = placed(canvas, keys, address, into, pose_of(canvas.nodes[address][0]))
    edit = TemplateEdit(canvas)
    edit.insert(into, at, keys)
    edit.remove(old := _shifted(address, (*into, at), 1))
    return _shifted((*into, at), old, -1)


def _shifted(address: Address, changed: Address, by: int) -> Address:
    """Its address once an element has been put in, or taken out, at another."""
    depth = len(changed) - 1
    if len(address) <= depth or address[:depth] != changed[:depth] or address[depth] < changed[depth]:
        return address
    return (*address[:depth], address[depth] + by, *address[depth + 1 :])


def _canvas_with_element(editor: Editor, given: OnCanvas) -> Canvas:
    canvas = Canvas(editor, given)
    if not given.element or not canvas.source(given.element):
        raise Fault("cannot-edit", msg("studio_design.whole_card"), hint=msg("studio_design.select_element"))
    return canvas


def _with_new_ids(keys: dict[str, Any], taken: set[str]) -> dict[str, Any]:
    if "id" in keys:
        keys["id"] = next(name for n in count(2) if (name := f"{keys['id']}_{n}") not in taken)
        taken.add(keys["id"])
    for name in keys.keys() & KINDS.keys():
        for child in keys[name] if KINDS[name].holds_children else ():
            _with_new_ids(child, taken)
    return keys
