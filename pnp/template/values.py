"""Reading an element's values: lengths, alignments, shapes. Each raises ValueError with a designer's words."""

import re
from collections.abc import Mapping
from typing import TypeVar

from pnp.core.geometry import parse_length
from pnp.frame import Outline
from pnp.frame.outlines import SHAPES, parse_path
from pnp.layout.elements import Extent

T = TypeVar("T")
_ACROSS = {"left": 0, "centre": 0.5, "center": 0.5, "middle": 0.5, "right": 1}
_DOWN = {"top": 0, "middle": 0.5, "centre": 0.5, "center": 0.5, "bottom": 1}
_FITS = {
    "cover": "cover",
    "fill": "cover",
    "crop": "cover",
    "contain": "contain",
    "fit": "contain",
    "stretch": "stretch",
}
_FLAGS = {"true": True, "yes": True, "false": False, "no": False}


def number(text: str, least: float = -1e4, most: float = 1e4) -> float:
    top, slash, bottom = text.partition("/")
    try:
        value = float(top) / float(bottom) if slash else float(text)
    except (ValueError, ZeroDivisionError):
        raise ValueError(f"`{text}` is not a number") from None
    if not least <= value <= most:
        raise ValueError(f"`{text}` is not from {least:g} to {most:g}")
    return value


def length(text: str, unit: str = "mm") -> float:
    if (value := parse_length(text, unit)) < 0:
        raise ValueError(f"`{text}` is less than nothing")
    return value


def text_size(text: str) -> float:
    if (size := length(text, "pt")) < 0.35:
        raise ValueError(f"`{text}` is too small to print")
    return size


def offset(text: str, scale: float) -> Extent:
    return Extent(number(text[:-1]), "%") if text.endswith("%") else Extent(parse_length(text) * scale)


def extent(text: str, scale: float) -> Extent:
    if text.lower() == "auto":
        return Extent(0, "auto")
    if text.lower().endswith("fr"):
        return Extent(number(text[:-2] or "1", 0.001), "fr")
    return Extent(number(text[:-1], 0), "%") if text.endswith("%") else Extent(length(text) * scale)


def padding(text: str, scale: float) -> tuple[float, float, float, float]:
    sides = [length(part) * scale for part in re.split(r"[\s,]+(?=[-+.0-9])", text)]
    if len(sides) > 4:
        raise ValueError(f"`{text}` has more than four lengths")
    top, right, bottom, left = (sides * 4)[:4] if len(sides) != 3 else [*sides, sides[1]]
    return top, right, bottom, left


def _one_of(text: str, choices: Mapping[str, T]) -> T:
    if text.lower() not in choices:
        raise ValueError(f"`{text}` is not one of {', '.join(choices)}")
    return choices[text.lower()]


def align(text: str) -> float:
    return _one_of(text, _ACROSS)


def valign(text: str) -> float:
    return _one_of(text, _DOWN)


def fit(text: str) -> str:
    return _one_of(text, _FITS)


def flag(text: str) -> bool:
    return _one_of(text, _FLAGS)


def focus(text: str) -> tuple[float, float]:
    words = re.split(r"[\s,]+", text.lower())
    if len(words) <= 2 and all(word in _ACROSS or word in _DOWN for word in words):
        across = next((_ACROSS[word] for word in words if word not in _DOWN), 0.5)
        return across, next((_DOWN[word] for word in words if word not in _ACROSS), 0.5)
    if len(words) != 2 or not all(word.endswith("%") for word in words):
        raise ValueError(f"`{text}` is not a point such as top, bottom left or 30% 60%")
    return number(words[0][:-1], 0, 100) / 100, number(words[1][:-1], 0, 100) / 100


def shape(text: str) -> Outline | None:
    if re.match(r"[Mm][\s\d.-]", text):
        return parse_path(text)
    return _one_of({"circle": "ellipse", "rectangle": "rect"}.get(text.lower(), text), SHAPES)
