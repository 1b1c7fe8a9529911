"""Readers of simple values: numbers, words and points. Each raises ValueError, in a designer's words."""

import re
from collections.abc import Callable, Mapping
from typing import TypeVar

from pnp.core.diagnostics import BadValue, did_you_mean
from pnp.core.messages import listed, msg
from pnp.elements.keys import Context
from pnp.frame import Colour, Outline
from pnp.frame.fitting import MOST_ZOOM, Focus
from pnp.frame.outlines import SHAPES, parse_path
from pnp.source.nodes import Items, Node, Text, flag_of
from pnp.source.spec import text_of

T = TypeVar("T")
Reader = Callable[[Node, Context], T]
_ACROSS = {"left": 0, "centre": 0.5, "center": 0.5, "middle": 0.5, "right": 1}
_DOWN = {"top": 0, "middle": 0.5, "centre": 0.5, "center": 0.5, "bottom": 1}


def parse_number(text: str, least: float = -1e4, most: float = 1e4) -> float:
    top, slash, bottom = text.partition("/")
    try:
        value = float(top) / float(bottom) if slash else float(text)
    except (ValueError, ZeroDivisionError):
        raise ValueError(msg("values.not_a_number", text=text)) from None
    if not least <= value <= most:
        raise ValueError(msg("values.out_of_range", text=text, least=least, most=most))
    return value


def number(least: float = -1e4, most: float = 1e4) -> Reader[float]:
    return lambda node, context: parse_number(text_of(node), least, most)


def fraction(node: Node, context: Context) -> float:
    """`0.8` or `80%`."""
    text = text_of(node)
    return parse_number(text[:-1], 0, 100) / 100 if text.endswith("%") else parse_number(text, 0, 1)


def one_of(choices: Mapping[str, T]) -> Reader[T]:
    def read(node: Node, context: Context) -> T:
        if (text := text_of(node)).lower() not in choices:
            raise BadValue(msg("values.not_one_of", text=text, choices=listed(choices)), did_you_mean(text, choices))
        return choices[text.lower()]

    return read


def word(*choices: str) -> Reader[str]:
    return one_of({choice: choice for choice in choices})


def words_in(node: Node) -> list[Text]:
    """From a list, or from a text with spaces or commas between them."""
    if isinstance(node, Items):
        return [text_of(each) for each in node]
    return [Text(each, node.at) for each in re.findall(r"[^\s,]+", text_of(node))]


def some_of(*choices: str) -> Reader[frozenset[str]]:
    read = word(*choices)
    return lambda node, context: frozenset(read(each, context) for each in words_in(node))


align: Reader[float] = one_of(_ACROSS)
valign: Reader[float] = one_of(_DOWN)


def flag(node: Node, context: Context) -> bool:
    if (value := flag_of(text := text_of(node))) is None:
        raise ValueError(msg("values.not_one_of", text=text, choices=listed(["true", "yes", "false", "no"])))
    return value


def colour(node: Node, context: Context) -> Colour | None:
    return context.theme.colour(text_of(node))


def point(node: Node, context: Context) -> tuple[float, float]:
    """How far across and down a box, each from 0 to 1."""
    words = [each.lower() for each in words_in(node)]
    if len(words) <= 2 and all(each in _ACROSS or each in _DOWN for each in words):
        across = next((_ACROSS[each] for each in words if each not in _DOWN), 0.5)
        return across, next((_DOWN[each] for each in words if each not in _ACROSS), 0.5)
    if len(words) != 2 or not all(each.endswith("%") for each in words):
        raise ValueError(msg("values.not_a_point", text=" ".join(words)))
    return parse_number(words[0][:-1], 0, 100) / 100, parse_number(words[1][:-1], 0, 100) / 100


def focus(node: Node, context: Context) -> Focus:
    """A point, a zoom such as `1.5x`, or the one and then the other."""
    words = words_in(node)
    if not words or not re.fullmatch(r"[\d.]+[xX×]", words[-1]):
        return Focus(*point(node, context))
    return Focus(*point(Items(node.at, words[:-1]), context), parse_number(words[-1][:-1], 1, MOST_ZOOM))


def shape(node: Node, context: Context) -> Outline | None:
    if re.match(r"[Mm][\s\d.-]", text := text_of(node)):
        return parse_path(text)
    return one_of(SHAPES)(Text({"circle": "ellipse", "rectangle": "rect"}.get(text.lower(), text), text.at), context)
