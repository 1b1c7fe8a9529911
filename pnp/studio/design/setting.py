"""Setting one key of an element, or of the template itself."""

from typing import Any

from msgspec.structs import replace

from pnp.core.diagnostics import Diagnostic, Fault, Report
from pnp.core.messages import msg
from pnp.elements.kinds import KEYS, KINDS
from pnp.source.expressions import has_expression
from pnp.source.nodes import Table, as_node, texts_in
from pnp.source.spec import read_as
from pnp.studio.design.canvas import Canvas, OnCanvas
from pnp.studio.design.controls import CARD_KEYS, TREE_KEYS, keys_of
from pnp.studio.design.template_edit import TemplateEdit
from pnp.studio.editor import Editor
from pnp.template.compile import read
from pnp.template.spec import ElementSpec

_MISFITS = ("overflow", "overlap", "off-card", "safe-area", "missing-glyph")  # errors that an edit may leave


class SetKey(OnCanvas, kw_only=True):
    key: str
    value: str | list[str] | dict[str, Any] | None  # None resets it


def set_key(editor: Editor, given: SetKey) -> None:
    canvas, name, value = Canvas(editor, given), given.key, given.value
    source = canvas.source(given.element)
    keys = keys_of(source.holds) if given.element else {}
    is_content = name == source.holds and not KINDS[name].holds_children
    if not (is_content or name in keys or name in (TREE_KEYS if given.element else CARD_KEYS)):
        raise Fault("unknown-key", msg("keys.unknown", key=name), hint=msg("studio.try_again"))
    if value is None or not (value.strip() if isinstance(value, str) else value):
        if is_content:
            raise Fault("wrong-value", msg("studio_design.empty"), hint=msg("studio_design.delete_instead"))
        if name in source.keys or not given.element:
            TemplateEdit(canvas).set(given.element, {name: None})
            check_after(canvas)
        return
    node = as_node(value, source.keys.at)
    is_plain = not any(map(has_expression, texts_in(node)))
    if name in keys:
        context = replace(canvas.context, report=(report := Report()))
        if name in KEYS:
            read_as(ElementSpec, Table(node.at, {name: node}), report)
        with canvas.reading.files.in_use(), report.catching():
            if is_plain and not report.errors:
                read(name, node, keys[name], context)
        _refuse(list(report.errors))
    TemplateEdit(canvas).set(given.element, {name: value})
    # For most values the key's reader has found every error, so the game need not be read again.
    if not (is_plain and (name == "text" or (name in keys and name != "avoid"))):
        check_after(canvas)


def check_after(canvas: Canvas) -> None:
    """Refuses the edit if the template, or this card, has an error that it did not have."""
    after = canvas.editor.reading
    face = after.face(after.card(canvas.given.index), canvas.given.back)
    known = {each.message for each in (*canvas.reading.report.errors, *canvas.face.diagnostics)}
    found = [each for each in (*after.report.errors, *(face.diagnostics if face else ())) if each.severity == "error"]
    _refuse([each for each in found if each.message not in known and each.code not in _MISFITS])


def _refuse(errors: list[Diagnostic]) -> None:
    for error in errors[:1]:
        # It is shown beside its field, which says what the key and the line would.
        message = getattr(error.message, "arguments", {}).get("cause") if error.code == "wrong-value" else None
        hint = None if getattr(error.hint, "key", "") == "template.see_elements" else error.hint
        raise Fault(error.code, message or error.message, hint=hint)
