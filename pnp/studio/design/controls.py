"""The control for each key. Its reader is given nonsense, and the key of its error message says what it takes."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, get_args, get_origin, get_type_hints

import msgspec

from pnp.core.diagnostics import Fault, Report, Span
from pnp.core.geometry import PT
from pnp.core.messages import Message, message_of
from pnp.elements.element import Element
from pnp.elements.keys import Context, Key
from pnp.elements.kinds import KEYS, KINDS
from pnp.preview.image_store import Json
from pnp.source.nodes import as_node
from pnp.source.spec import Spec
from pnp.studio.action import Arguments
from pnp.studio.design.distances import number
from pnp.studio.editor import Editor
from pnp.template.compile import DPI
from pnp.template.spec import ElementSpec, TemplateSpec

Read = Callable[[Any], Any]  # reads a value as if it had been typed

_NONSENSE = "?"
_BY_COMPLAINT = {
    "text.unknown_colour": "colour",
    "text.unknown_font": "font",
    "core.not_a_length": "length",
    "values.not_a_number": "number",
    "values.not_a_point": "point",
    "values.not_one_of": "choice",
}
_FILES = ("extends", "include", "components", "layers", "change", "remove", "use")  # the tree shows what these do


def _fields(spec: type[Spec]) -> dict[str, tuple[Any, str]]:
    """Each key's type and description."""
    hints = get_type_hints(spec, include_extras=True)
    return {name: (get_args(hints[name])[0], get_args(hints[name])[1].description) for name in spec.__struct_fields__}


TREE_KEYS = {name: field for name, field in _fields(ElementSpec).items() if name not in (*KEYS, *KINDS, *_FILES)}
CARD_KEYS = {name: field for name, field in _fields(TemplateSpec).items() if name not in _FILES}


def keys_of(holds: str) -> dict[str, Key]:
    """A kind's own keys. One that holds other elements may also set those that they inherit."""
    kind = KINDS.get(holds, Element)
    return kind.keys | {name: key for name, key in KEYS.items() if key.inherited and kind.holds_children}


def controls(editor: Editor, given: Arguments) -> Json:
    """By kind of element. `card` is the template itself, and a plain shape's kind is empty."""
    reading, made = editor.reading, dict[int, Json]()
    context, at = Context(reading.theme, 1, DPI, Report()), Span(reading.game.file)

    def of_key(name: str, key: Key) -> Json:
        if id(key) not in made:
            with reading.files.in_use():
                made[id(key)] = _of_key(key, lambda value: key.read(as_node(value, at), context))
        return {"name": name, **made[id(key)]}

    def as_text(fields: dict[str, tuple[Any, str]]) -> list[Json]:
        return [
            {"name": name, "about": about, "control": "yaml" if _is_map(typed) else "text"}
            for name, (typed, about) in fields.items()
        ]

    found = {holds: [of_key(*each) for each in keys_of(holds).items()] + as_text(TREE_KEYS) for holds in ("", *KINDS)}
    others = {name: field for name, field in CARD_KEYS.items() if name != "background"}
    return found | {"card": [of_key("background", KEYS["fill"]), *as_text(others)]}


def _of_key(key: Key, read: Read) -> Json:
    found = {"about": key.about, "inherited": key.inherited, **_control(read)}
    found["several"] = isinstance(key.default, frozenset)
    found["default"] = _as_typed(key.default, found, read)
    for spec in (each for each in get_args(key.typed_as) if isinstance(each, type) and issubclass(each, Spec)):
        found["parts"] = _parts(spec, read)
    return found


def _parts(spec: type[Spec], read: Read) -> list[Json]:
    """The keys of a map, such as a shadow's."""
    fields, parts = msgspec.structs.fields(spec), []
    needed = {field.name: ["black", "white"] for field in fields if field.required}
    for field, (typed, about) in zip(fields, _fields(spec).values(), strict=True):
        is_list = get_origin(typed) is list

        def read_part(value: Any, name: str = field.name, is_list: bool = is_list) -> Any:
            return read(needed | {name: [value, value] if is_list else value})

        default = "" if field.required else field.default
        parts.append({"name": field.name, "about": about, "default": default, "list": is_list, **_control(read_part)})
    return parts


def _control(read: Read) -> Json:
    complaint: str = ""
    try:
        read(_NONSENSE)
    except (ValueError, Fault) as error:
        complaint = message_of(error)
    if not isinstance(complaint, Message) or not (control := _BY_COMPLAINT.get(complaint.key)):
        return {"control": "text"}
    if control == "length":
        return {"control": control, "unit": "pt" if _same(read, "9", "9pt") else "mm"}
    if control != "choice":
        return {"control": control}
    words = complaint.arguments["choices"].arguments["parts"]
    choices = [word for n, word in enumerate(words) if not any(_same(read, word, other) for other in words[:n])]
    return {"control": "flag"} if choices == ["true", "false"] else {"control": control, "choices": choices}


def _same(read: Read, first: str, second: str) -> bool:
    with suppress(ValueError, Fault):
        return bool(read(first) == read(second))
    return False


def _as_typed(default: Any, control: Json, read: Read) -> str:
    """What one would type to get the default. Empty if that is nothing."""
    if control["control"] == "choice":
        return next((word for word in control["choices"] if read(word) == default), "")
    if isinstance(default, bool):
        return str(default).lower()
    value = default[0] if isinstance(default, tuple) and default and control["control"] == "length" else default
    if not isinstance(value, int | float):
        return ""
    unit = control.get("unit", "")
    return f"{number(value / PT if unit == 'pt' else value)}{unit}"


def _is_map(typed: Any) -> bool:
    return any(get_origin(each) is dict for each in (typed, *get_args(typed)))
