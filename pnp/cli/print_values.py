"""The values of the print options, to and from the text that is typed for them."""

import re
from collections.abc import Callable
from typing import Any

from pnp.core.geometry import PAPERS, parse_length, parse_size
from pnp.core.messages import msg
from pnp.core.options import Printing


def _parse_offset(text: str) -> tuple[float, float]:
    """With a semicolon between the two, each may have a decimal comma."""
    parts = re.split(";" if ";" in text else "[,，]", re.sub("[−－]", "-", text))
    if len(parts) != 2:
        raise ValueError(msg("terminal.not_an_offset", text=text))
    return parse_length(parts[0]), parse_length(parts[1])


PARSERS: dict[str, Callable[[str], Any]] = {
    "paper": lambda text: parse_size(text, PAPERS),
    "back_offset": _parse_offset,
    "dpi": int,
    **dict.fromkeys(("layout", "marks", "flip"), lambda text: text.strip().lower()),
    **dict.fromkeys(("bleed", "margin", "card_thickness"), parse_length),
}


def spelled(name: str, value: Any) -> str:
    """A setting as it would be typed."""
    if name == "paper":
        return Printing(paper=value, margin=0).paper_option
    if name == "back_offset":
        return ",".join(f"{round(each, 3) + 0:g}" for each in value)  # adding 0 turns -0.0 into 0
    return f"{round(value, 3):g}mm" if name == "margin" else str(value).lower()
