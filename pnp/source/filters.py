"""The operators, filters and tests of expressions. docs/templates.md lists them."""

import math
import operator
import unicodedata
from collections.abc import Callable
from functools import wraps
from typing import Any

from pnp.core import limits
from pnp.core.messages import msg
from pnp.core.patterns import lazy_pattern
from pnp.source.nodes import Calculated, Flag, printed

_OPERATORS = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "//": operator.floordiv,
    "%": operator.mod,
    "**": operator.pow,
}
_SYMBOL = lazy_pattern(r"\{([^{}]+)\}|\[([^][]+)\]|\(([^()]+)\)|((?:\d+|[^\s,])(?:/(?:\d+|[^\s,]))*)")
_HAN = lazy_pattern("[\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff]")
_KANA = lazy_pattern("[\u3041-\u30fa]")


def check_length(size: float) -> None:
    if size > limits.TEXT_LENGTH:
        raise ValueError(msg("expressions.result_too_long", limit=limits.TEXT_LENGTH))


def calculated(result: Any) -> Any:
    return Calculated(result) if isinstance(result, float) else result


def negative(value: Any) -> Any:
    return Calculated(-value) if isinstance(value, Calculated) else -value


def arithmetic(sign: str, left: Any, right: Any) -> Any:
    if isinstance(left, int | float) and isinstance(right, int | float):
        if max(abs(left), abs(right)) > 1e15 or (sign == "**" and abs(right) > 64):
            raise ValueError(msg("expressions.too_large"))
    elif sign == "*":
        text, times = (left, right) if isinstance(right, int) else (right, left)
        if not isinstance(times, int):
            raise ValueError(msg("expressions.times_needs_number"))
        check_length(max(len(text), len(printed(text))) * times)
    elif sign in ("%", "**"):
        raise ValueError(msg("expressions.needs_numbers", operator=sign))
    return calculated(_OPERATORS[sign](left, right))


def _join(items: Any, between: Any = "") -> str:
    parts, between = ["" if item is None else printed(item) for item in items or ()], printed(between)
    check_length(sum(map(len, parts)) + len(parts) * len(between))
    return str(between.join(parts))


def _replace(text: Any, old: Any, new: Any) -> str:
    return _join(printed(text).split(printed(old)), new)


def _on_text(change: Callable[[str], str]) -> Callable[[Any], str]:
    return wraps(change)(lambda value: change(printed(value)))


def _pad(value: Any, digits: int = 3) -> str:
    check_length(digits)
    return printed(value).zfill(digits) if printed(value) else ""


def _symbols(cost: Any) -> list[str]:
    """`10GG`, `{10}{G}{G}` and `10, G, G` are all three symbols. `W/U` is one."""
    return ["".join(groups) for groups in _SYMBOL.findall(printed(cost))]


FILTERS: dict[str, Callable[..., Any]] = {
    "upper": _on_text(str.upper),
    "lower": _on_text(str.lower),
    "title": _on_text(str.title),
    "capitalize": _on_text(str.capitalize),
    "trim": _on_text(str.strip),
    "string": printed,
    "length": lambda value: len(value if isinstance(value, (list, tuple, dict)) else printed(value)),
    "default": lambda value, other="": other if value is None or value == "" else value,
    "split": lambda value, at=",": [part.strip() for part in printed(value).split(at) if part.strip()],
    "round": lambda value, digits=0: round(value, max(0, min(digits, 9)) or None),
    "join": _join,
    "replace": _replace,
    "pad": _pad,
    "symbols": _symbols,
}


def same(left: Any, right: Any) -> bool:
    """`==` as a designer means it: the number 10 is the text '10', and a flag's `Yes` is true."""
    if type(left) is type(right) is not Calculated:
        return bool(left == right)
    for one, other in ((left, right), (right, left)):
        if isinstance(one, bool) and isinstance(other, Flag):
            return one == bool(other)
        if isinstance(one, int | float) and isinstance(other, str):
            return printed(one) == other
        if isinstance(one, Calculated) and isinstance(other, int | float):
            return math.isclose(one, other, rel_tol=1e-12)
    return bool(left == right)


def among(value: Any, others: Any) -> bool:
    if isinstance(others, list | tuple):
        return value in others or any(same(value, other) for other in others)
    return value in others or (isinstance(others, dict) and printed(value) in others)


def _is_chinese(value: Any) -> bool:
    text = printed(value)
    return not text.isascii() and bool(_HAN.search(text)) and not _KANA.search(text)


def _is_wide(value: Any) -> bool:
    text = printed(value)
    return not text.isascii() and any(c.isalpha() and unicodedata.east_asian_width(c) in "WF" for c in text)


TESTS: dict[str, Callable[..., bool]] = {
    "none": lambda value: value is None,
    "odd": lambda value: abs(value) % 2 == 1,
    "even": lambda value: abs(value) % 2 == 0,
    "eq": same,
    "in": among,
    "chinese": _is_chinese,
    "wide": _is_wide,
}
