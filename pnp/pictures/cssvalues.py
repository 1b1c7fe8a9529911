"""CSS values, rewritten in the older forms that the SVG converter reads."""

import math
import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

import tinycss2

from pnp.core import limits
from pnp.pictures.svgplain import COLOURED, is_plain_colour

_COLOUR_FUNCTIONS = {"rgb", "rgba", "hsl", "hsla", "hwb", "lab", "lch", "oklab", "oklch", "color"}
_FILTERS = {"blur", "brightness", "contrast", "drop-shadow", "grayscale", "hue-rotate", "invert", "opacity"}
_FILTERS |= {"saturate", "sepia"}
_UNITS = {"px", "pt", "pc", "mm", "cm", "in", "em", "ex", "deg", "grad", "rad", "turn"}
_NEWER_COLOURS = {"rebeccapurple": "#663399", "currentcolor": "currentColor", "canvas": "white", "canvastext": "black"}
_PLAIN_RGB = re.compile(r"rgb\(\s*\d+\s*,\s*\d+\s*,\s*\d+\s*\)")
_PX_OR_DEGREES = {None: 1, "px": 1, "pt": 4 / 3, "mm": 96 / 25.4, "in": 96, "deg": 1, "rad": 180 / math.pi, "turn": 360}
_TRANSFORMS = {
    **{name.lower(): name + "({})" for name in ("matrix", "translate", "scale", "rotate", "skewX", "skewY")},
    **{"translatex": "translate({} 0)", "translatey": "translate(0 {})"},
    **{"scalex": "scale({} 1)", "scaley": "scale(1 {})"},
}


class Unsupported(Exception):
    """A browser understands the value, and the converter has nothing like it."""


class Invalid(Exception):
    """A browser ignores the value too."""


def substituted(value: str, variables: Mapping[str, str], depth: int = 0) -> str:
    """With each var() filled in. Raises Invalid for one that has no value."""
    if "var(" not in value.lower():
        return value
    if depth > limits.NESTING:
        raise Invalid
    text = ""
    for token in tinycss2.parse_component_value_list(value, True):
        if token.type != "function":
            text += token.serialize()
        elif token.lower_name == "var":
            name, comma, fallback = tinycss2.serialize(token.arguments).partition(",")
            if not comma and name.strip() not in variables:
                raise Invalid
            text += substituted(variables.get(name.strip(), fallback.strip()), variables, depth + 1)
        else:
            text += f"{token.name}({substituted(tinycss2.serialize(token.arguments), variables, depth + 1)})"
        if len(text) > limits.EXPRESSION_LENGTH:  # a few variables that name each other can grow without end
            raise Unsupported
    return text


@lru_cache(maxsize=4096)
def plain(name: str, value: str) -> str:
    """Raises Unsupported or Invalid."""
    tokens = tinycss2.parse_component_value_list(value, True)
    if name == "transform":
        return " ".join(_transform(token) for token in tokens if token.type != "whitespace")
    text = "".join(_plain_tokens(tokens, name)).strip()
    if name in COLOURED and not (text.startswith(("url(", "rgb(")) or is_plain_colour(text)):
        raise Invalid
    return text


def _plain_tokens(tokens: list[Any], name: str) -> Iterator[str]:
    for token in tokens:
        if token.type == "function":
            yield _function(token, name)
        elif token.type == "ident" and name in COLOURED | {"filter"}:
            yield _NEWER_COLOURS.get(token.lower_value, token.lower_value)
        elif token.type == "dimension" and token.lower_unit == "rem":
            yield f"{16 * token.value:g}px"
        elif token.type == "dimension" and token.lower_unit not in _UNITS:
            raise Unsupported
        else:
            yield token.serialize()


def _function(token: Any, name: str) -> str:
    text: str = token.serialize()
    if token.lower_name == "url" or _PLAIN_RGB.fullmatch(text):
        return text
    if token.lower_name in _COLOUR_FUNCTIONS:
        return _srgb(text)
    if token.lower_name == "icc-color":  # it follows an ordinary colour
        return ""
    if token.lower_name == "light-dark":
        return "".join(_plain_tokens(token.arguments[: [*token.arguments, ","].index(",")], name))
    if name == "filter" and token.lower_name in _FILTERS:
        return f"{token.lower_name}({''.join(_plain_tokens(token.arguments, name))})"
    raise Unsupported


def _srgb(text: str) -> str:
    from coloraide import Color

    try:
        return Color(text).convert("srgb").to_string(hex=True, fit="clip")
    except (ValueError, ArithmeticError):
        raise Unsupported from None


def _transform(token: Any) -> str:
    if token.type == "ident":
        return "scale(1)"  # `none`
    if token.type != "function" or token.lower_name not in _TRANSFORMS:
        raise Unsupported
    numbers = []
    for each in token.arguments:
        if each.type in ("number", "dimension") and (unit := getattr(each, "lower_unit", None)) in _PX_OR_DEGREES:
            numbers.append(f"{each.value * _PX_OR_DEGREES[unit]:.9g}")
        elif each.type not in ("whitespace", "literal"):
            raise Unsupported
    return _TRANSFORMS[token.lower_name].format(" ".join(numbers))
