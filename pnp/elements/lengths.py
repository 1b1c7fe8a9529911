"""Readers of lengths. All are in millimetres, and scaled to the card unless a reader says otherwise."""

import re

import msgspec

from pnp.core.geometry import parse_length
from pnp.core.messages import msg
from pnp.elements.keys import Context
from pnp.elements.values import parse_number
from pnp.source.nodes import Items, Node, Text
from pnp.source.spec import text_of

Sides = tuple[float, float, float, float]  # clockwise: sides from the top, or corners from the top left
_TERM = re.compile(r"(?<=[^\s+-])\s*(?=[-+])")
_NEXT_LENGTH = re.compile(r"[\s,]+(?=[-+.0-9])")
_DECIMAL_COMMA = re.compile(r"(?<![\w.,])(\d+),(\d+)(?![\d.,])")


class Extent(msgspec.Struct, frozen=True, gc=False):
    """A length plus a percentage of the parent; or a share of what is left; or the size of the content."""

    length: float = 0
    percent: float = 0
    share: float = 0
    auto: bool = False


def fixed(extent: Extent | None, parent: float) -> float | None:
    """The length, if it depends neither on content nor on siblings."""
    if extent is None or extent.share or extent.auto:
        return None
    return extent.length + extent.percent * parent / 100 if extent.percent else extent.length


def fixed_size(extent: Extent | None, parent: float) -> float | None:
    """A width or a height. `50% - 5mm` of a small parent is nothing, and not less."""
    length = fixed(extent, parent)
    return length if length is None or length > 0 else 0


def share(extent: Extent | None) -> float:
    return extent.share if extent else 0


def is_auto(extent: Extent | None) -> bool:
    return extent is not None and extent.auto


def _signed(text: str, context: Context, unit: str = "mm") -> float:
    if text.lower().endswith("px"):
        return parse_length(f"{parse_number(text[:-2], -1e5, 1e5) / context.dpi:f}in")
    return parse_length(text, unit)


def unscaled(node: Node, context: Context, unit: str = "mm") -> float:
    if (value := _signed(text := text_of(node), context, unit)) < 0:
        raise ValueError(msg("values.negative", text=text))
    return value


def length(node: Node, context: Context) -> float:
    return unscaled(node, context) * context.scale


def signed_length(node: Node, context: Context) -> float:
    return _signed(text_of(node), context) * context.scale


def text_size(node: Node, context: Context) -> float:
    """Not scaled, since text has a floor."""
    if (size := unscaled(node, context, "pt")) < 0.35:
        raise ValueError(msg("values.too_small", text=text_of(node)))
    return size


def offset(node: Node, context: Context) -> Extent:
    """`5mm`, `50%`, or a sum such as `50% - 5mm`."""
    terms = [re.sub(r"^([-+])\s+", r"\1", term) for term in _TERM.split(text_of(node))]
    percent = sum(parse_number(term[:-1]) for term in terms if term.endswith("%"))
    return Extent(sum(_signed(term, context) for term in terms if not term.endswith("%")) * context.scale, percent)


def extent(node: Node, context: Context) -> Extent:
    text = text_of(node)
    if text.lower() == "auto":
        return Extent(auto=True)
    if text.lower().endswith("fr"):
        return Extent(share=parse_number(text[:-2] or "1", 0.001))
    found = offset(node, context)
    if min(found.length, found.percent) < 0 and max(found.length, found.percent) <= 0:
        raise ValueError(msg("values.negative", text=text))
    return found


def lengths(node: Node, context: Context) -> list[float]:
    """From a list, or from a text in which a comma is either between two lengths or the decimal point of one."""
    if isinstance(node, Items):
        return [length(each, context) for each in node]
    text: str = text_of(node)
    if pair := _DECIMAL_COMMA.fullmatch(text):
        hint = msg("values.comma_hint", first=pair[1], second=pair[2])
        context.report.warn("ambiguous-value", msg("values.comma", text=text), node.at, hint)
    else:
        text = _DECIMAL_COMMA.sub(r"\1.\2", text)
    return [length(Text(part, node.at), context) for part in _NEXT_LENGTH.split(text)]


def sides(node: Node, context: Context) -> Sides:
    """One to four lengths, in the order of CSS."""
    found = lengths(node, context)
    if not 1 <= len(found) <= 4:
        raise ValueError(msg("values.one_to_four"))
    first, second, third, fourth = (found * 4)[:4] if len(found) != 3 else [*found, found[1]]
    return first, second, third, fourth


def corners(node: Node, context: Context) -> Sides:
    """As `sides`, except that `1,5` has always been one radius."""
    if isinstance(node, Text) and _DECIMAL_COMMA.fullmatch(node):
        node = Text(node.replace(",", "."), node.at)
    return sides(node, context)
