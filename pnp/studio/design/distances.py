"""New lengths, in the units that the old ones were typed in."""

import math
import re

from pnp.core.geometry import parse_length
from pnp.elements.keys import Context
from pnp.source.nodes import Node, Text

_LAST_TERM = re.compile(
    r"(?:(?P<before>.*[^\s+-])\s*(?=[-+]))?(?P<sign>[-+]?)\s*(?P<n>\d*[.,]?\d+)\s*(?P<unit>[a-z]*|%)", re.I
)
_UNITS = ("", "mm", "cm", "in", "pt", "px", "%")


def millimetres(length: float, context: Context) -> str:
    """For the size that the template was designed for."""
    return f"{number(length / context.scale)}mm"


def changed_by(typed: Node | None, change: float, room: float, context: Context) -> str | None:
    """A length, a percentage of `room` or a sum, made longer by that much. None if it ends in no number."""
    last = _LAST_TERM.fullmatch(typed.strip()) if isinstance(typed, Text) else None
    if not last or (unit := last["unit"].lower()) not in _UNITS or (unit == "%" and room <= 0):
        return None
    step = 25.4 / context.dpi if unit == "px" else 1 if unit == "%" else parse_length(f"1{unit}")
    step *= room / 100 if unit == "%" else context.scale
    value = float(last["sign"] + last["n"].replace(",", ".")) + change / step
    places = max(0, 2 + math.ceil(math.log10(step) - 0.01))  # to a hundredth of a millimetre
    if last["before"]:
        return plus(last["before"], f"{number(value, places)}{last['unit']}")
    return f"{number(value, places)}{last['unit']}"


def plus(first: str, second: str) -> str:
    return f"{first} - {second[1:]}" if second.startswith("-") else f"{first} + {second}"


def number(value: float, places: int = 2) -> str:
    return f"{round(value, places) + 0.0:.10g}"
