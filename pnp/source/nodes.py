"""Values as the user typed them, each knowing where it was typed. YAML files and tables both become these."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, Self

from pnp.core.diagnostics import Span

_NUMBER = re.compile(r"-?[0-9]{1,15}(\.[0-9]{1,9})?")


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


class Items(list["Node"]):
    def __init__(self, at: Span, items: Iterable["Node"] = ()) -> None:
        super().__init__(items)
        self.at = at


class Table(dict[str, "Node"]):
    """A mapping. Its keys are Text where the user typed them."""

    def __init__(self, at: Span, entries: Mapping[str, "Node"] | Iterable[tuple[str, "Node"]] = ()) -> None:
        super().__init__(entries)
        self.at = at


Node = Text | Items | Table


def is_empty(node: Node) -> bool:
    return isinstance(node, Text) and (node == "" or (node.plain and node in ("~", "null")))


def where(value: object) -> Span | None:
    """Where a value was typed, if it still knows."""
    return getattr(value, "at", None)


def describe(node: Node) -> str:
    if isinstance(node, Text):
        return f"`{node[:60]}`" if node else "empty"
    return "a list" if isinstance(node, Items) else "`key: value` lines"


def natural(node: Node) -> Any:
    """A field's value. Text becomes a number only where the number prints back exactly as it was typed."""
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


def printed(value: Any) -> str:
    """The inverse of `natural`, for a card's face."""
    if isinstance(value, str):
        return value
    if isinstance(value, list | tuple):
        return ", ".join(map(printed, value))
    if isinstance(value, dict):
        return ", ".join(f"{key}: {printed(item)}" for key, item in value.items())
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None else str(value)
