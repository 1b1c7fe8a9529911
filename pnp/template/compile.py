"""A template made ready for one theme and one card size: what is the same on every card is worked out once."""

from collections.abc import Callable
from typing import Any, NamedTuple

from pnp.core.diagnostics import Fault, Report
from pnp.core.geometry import Size
from pnp.source.expressions import has_expression, names_in
from pnp.source.nodes import Text, printed, where
from pnp.template import values
from pnp.template.load import Draft, Template
from pnp.template.theme import Theme

SAFE = 3.0
Reader = Callable[[str], Any]
_INHERITED = ("font", "size", "min_size", "line_height", "colour", "bold", "italic")
_CONTENT = ("text", "picture", "icon")
_RENAMED = {"bleed": "picture_bleed"}


class Stencil(NamedTuple):
    """An element with the values that depend on the card still open."""

    draft: Draft
    settled: dict[str, Any]  # by the names of Element's fields
    open: tuple[tuple[str, Text, Reader], ...]
    when: Text | None
    repeat: Text | None
    content: tuple[str, Text] | None  # text, picture or icon
    children: tuple["Stencil", ...]
    names: frozenset[str]  # all that it and its children mention


class Compiled(NamedTuple):
    template: Template
    root: Stencil
    safe: float
    scale: float


def compile_template(template: Template, size: Size, theme: Theme, report: Report) -> Compiled:
    ideal = template.designed_for or size
    scale = min(size.width / ideal.width, size.height / ideal.height)
    safe = SAFE
    with report.catching():
        safe = read("safe", template.safe, values.length) if template.safe else SAFE
    root = _stencil(template.root, {"font": "body", "colour": "ink"}, _readers(theme, scale), report)
    return Compiled(template, root, safe, scale)


def read(key: str, value: Any, reader: Reader, source: Text | None = None) -> Any:
    """A value that came from a card is blamed on the card's line, and any other on the template's."""
    text, at = printed(value).strip(), where(value) or where(source)
    try:
        return reader(Text(text, at) if at else text)
    except ValueError as error:
        raise Fault("wrong-value", f"`{key}`: {error}", at, "see Elements in docs/templates.md") from None


def _readers(theme: Theme, scale: float) -> dict[str, Reader]:
    return {
        **dict.fromkeys(("x", "y", "right", "bottom"), lambda text: values.offset(text, scale)),
        **dict.fromkeys(("width", "height", "min_height"), lambda text: values.extent(text, scale)),
        **dict.fromkeys(("gap", "radius", "stroke_width"), lambda text: values.length(text) * scale),
        **dict.fromkeys(("fill", "stroke", "colour"), theme.colour),
        **dict.fromkeys(("size", "min_size"), values.text_size),
        **dict.fromkeys(("bold", "italic"), values.flag),
        "aspect": lambda text: values.number(text, 0.01, 100),
        "line_height": lambda text: values.number(text, 0.5, 5),
        "padding": lambda text: values.padding(text, scale),
        "rotate": values.number,
        "align": values.align,
        "valign": values.valign,
        "shape": values.shape,
        "font": theme.fonts,
        "fit": values.fit,
        "focus": values.focus,
        "bleed": values.length,
    }


def _stencil(draft: Draft, inherited: dict[str, Any], readers: dict[str, Reader], report: Report) -> Stencil:
    typed: dict[str, Any] = dict(draft.keys)
    inherited = inherited | {key: typed.pop(key) for key in _INHERITED if key in typed}
    typed |= inherited if "text" in typed else {}
    settled: dict[str, Any] = {"origin": draft.keys.at, "flow": draft.flow or "layers"}
    unsettled, names, sound = [], set[str](), {}
    for key, source in typed.items():
        with report.catching():
            if key in ("if", "repeat") or has_expression(source):
                names |= names_in(source, bare=key in ("if", "repeat"))
            sound[key] = source
            if key in readers and has_expression(source):
                unsettled.append((_RENAMED.get(key, key), source, readers[key]))
            elif key in readers:
                settled[_RENAMED.get(key, key)] = read(key, source, readers[key])
    children = tuple(_stencil(child, inherited, readers, report) for child in draft.children)
    content = next(((key, sound[key]) for key in _CONTENT if key in sound), None)
    mentioned = frozenset(names).union(*(child.names for child in children))
    return Stencil(draft, settled, tuple(unsettled), sound.get("if"), sound.get("repeat"), content, children, mentioned)
