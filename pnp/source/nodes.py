"""Values as the user typed them, each knowing where it was typed. YAML files and tables both become these."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Self

from pnp.core.diagnostics import Span
from pnp.core.messages import msg

_NUMBER = re.compile(r"-?[0-9]{1,15}(\.[0-9]{1,9})?")


_YES = "true yes y on ja oui sí si sim tak да wahr vrai verdadero vero 是 有 對 真 はい ✓ ✔ ☑ ✅"
_NO = "false no n off nein non não nee nie нет falsch faux falso 否 無 錯 假 いいえ ✗ ✘ ☐ ❌"
_FLAGS = dict.fromkeys(_YES.split(), True) | dict.fromkeys(_NO.split(), False)


def flag_of(text: str) -> bool | None:
    """What a yes-or-no word means, as people and their spreadsheets write them. None for any other text."""
    return _FLAGS.get(text.strip().casefold().removesuffix("\ufe0f"))


class Text(str):
    """A scalar, never retyped: `No`, `007` and `1.10` stay as they are. `plain` is YAML without quotes."""

    __slots__ = ("at", "plain")
    at: Span
    plain: bool

    def __new__(cls, text: str, at: Span, plain: bool = False) -> Self:
        self = super().__new__(cls, text)
        self.at, self.plain = at, plain
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return Text, (str(self), self.at, self.plain)


class Flag(Text):
    """A yes-or-no word in a column of nothing else. It prints as typed, and is true or false in a condition."""

    __slots__ = ()

    def __bool__(self) -> bool:
        return bool(flag_of(self))

    def __reduce__(self) -> tuple[Any, ...]:
        return Flag, (str(self), self.at, self.plain)


class Calculated(float):
    """The result of arithmetic, which prints without the noise of binary fractions: 3 × 1.1 is 3.3, and 3 / 3 is 1."""

    def __str__(self) -> str:
        rounded = float(f"{self:.12g}")
        return str(int(rounded)) if rounded.is_integer() and abs(rounded) < 1e15 else repr(rounded)


class Items(list["Node"]):
    """A list."""

    def __init__(self, at: Span, items: Iterable["Node"] = ()) -> None:
        super().__init__(items)
        self.at = at


class Table(dict[str, "Node"]):
    """A mapping. Its keys are Text where the user typed them."""

    def __init__(self, at: Span, entries: Mapping[str, "Node"] | Iterable[tuple[str, "Node"]] = ()) -> None:
        super().__init__(entries)
        self.at = at


Node = Text | Items | Table


def texts_in(node: Node) -> Iterator[Text]:
    if isinstance(node, Text):
        yield node
    else:
        for child in node if isinstance(node, Items) else node.values():
            yield from texts_in(child)


def is_empty(node: Node | str) -> bool:
    return isinstance(node, Text) and (node == "" or (node.plain and node in ("~", "null")))


def where(value: object) -> Span | None:
    """Where a value was typed, if it still knows."""
    return getattr(value, "at", None)


def describe(node: Node) -> str:
    if isinstance(node, Text):
        return f"`{node[:60]}`" if node != "" else msg("expressions.empty")
    return msg("expressions.a_list" if isinstance(node, Items) else "expressions.a_map")


def natural(node: Node) -> Any:
    """A field's value as a template sees it. Text becomes a number only if that prints exactly as it was typed."""
    if isinstance(node, Table):
        return {key: natural(value) for key, value in node.items()}
    if isinstance(node, Items):
        return [natural(item) for item in node]
    if is_empty(node):
        return None
    if match := _NUMBER.fullmatch(node):
        number = float(node) if match[1] else int(node)
        return number if str(number) == node else node
    return {"true": True, "false": False}.get(node, node) if node.plain else node


def as_node(value: Any, at: Span) -> Node:
    """An expression's result as if it had been typed at that place. A text that knows its own place keeps it."""
    if isinstance(value, Mapping):
        return Table(at, {key: as_node(item, at) for key, item in value.items()})
    if isinstance(value, list | tuple):
        return Items(at, (as_node(item, at) for item in value))
    return Text(printed(value).strip(), where(value) or at)


def printed(value: Any) -> str:
    """A value as a card shows it. This is the inverse of `natural`."""
    if value is None:
        return ""
    if isinstance(value, str):
        return Text(value, value.at) if isinstance(value, Flag) else value
    if type(value) is int:
        return str(value)
    if isinstance(value, list | tuple):
        return ", ".join(map(printed, value))
    if isinstance(value, dict):
        return ", ".join(f"{key}: {printed(item)}" for key, item in value.items())
    if isinstance(value, bool):
        return str(value).lower()
    return str(value)
