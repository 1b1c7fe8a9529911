"""The little CSS that `<span style="…">` may hold."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from pnp.core.diagnostics import Fault
from pnp.core.geometry import PT
from pnp.core.messages import msg
from pnp.core.patterns import lazy_pattern
from pnp.frame import Colour

_STYLE = lazy_pattern(r"""\bstyle\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+))""", re.I)
_SIZE = lazy_pattern(r"([0-9]{1,4}(?:\.[0-9]*)?|\.[0-9]+) *(pt|px|mm|em|%|)")
_MILLIMETRES = {"": PT, "pt": PT, "px": 0.75 * PT, "mm": 1}
_SWITCHES = {
    ("font-weight", "bold"): {"bold": True},
    ("font-weight", "700"): {"bold": True},
    ("font-weight", "normal"): {"bold": False},
    ("font-weight", "400"): {"bold": False},
    ("font-style", "italic"): {"italic": True},
    ("font-style", "normal"): {"italic": False},
    ("text-decoration", "underline"): {"underline": True},
    ("text-decoration", "line-through"): {"strike": True},
}


class SpanStyle(NamedTuple):
    keys: dict[str, Any]  # of an Inline
    size: float = 0  # in millimetres, or 0 to go by the scale
    scale: float = 1  # of the text around it


def span_style(
    attributes: str, colour: Callable[[str], Colour | None], warn: Callable[[str, str, str], None]
) -> SpanStyle:
    """What cannot be read is left out, with a warning."""
    style, span = _STYLE.search(attributes), SpanStyle({})
    for declaration in filter(str.strip, (style[style.lastindex or 0] if style else attributes).split(";")):
        key, _, value = (part.strip().lower() for part in declaration.partition(":"))
        if key in ("color", "colour"):
            try:
                span.keys["colour"] = colour(value)
            except Fault as fault:
                warn(fault.diagnostic.code, fault.diagnostic.message, fault.diagnostic.hint or "")
        elif key in ("font-size", "size") and (size := _SIZE.fullmatch(value)) and (number := float(size[1])):
            if size[2] in _MILLIMETRES:
                span = span._replace(size=number * _MILLIMETRES[size[2]])
            else:
                span = span._replace(scale=number / 100 if size[2] == "%" else number)
        elif (key, value) in _SWITCHES:
            span.keys.update(_SWITCHES[key, value])
        else:
            warn("unknown-markup", msg("text.unknown_style", style=declaration.strip()), msg("text.unknown_style_hint"))
    return span
