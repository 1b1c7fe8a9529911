"""A column and its header, as a template must write them."""

import re

from pnp.design.columns import Column

_RESERVED = frozenset("and or not in is if else true false none self loop result card".split())  # noqa: SIM905


def field(column: Column) -> str:
    key = column.key
    if re.fullmatch(r"[^\W\d]\w*", key) and key.isidentifier() and (key == "card" or key not in _RESERVED):
        return key
    return f"card[{quoted(key)}]"


def value(column: Column) -> str:
    return braced(field(column))


def braced(expression: str) -> str:
    return "{{ " + expression + " }}"


def quoted(text: str) -> str:
    return repr(str(text)).replace("{", r"\x7b").replace("}", r"\x7d")


def label(column: Column) -> str:
    """A header is not markup."""
    return re.sub(r"([*{<\\])", r"\\\1", column.label).replace("\\{%", "\\{ %")


def condition(column: Column) -> dict[str, str]:
    """The keys that leave an element out on a card with nothing in that column."""
    return {} if column.is_full else {"if": field(column)}
