"""Where each value of a YAML text starts and ends."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

import yaml

from pnp.source.yamlfile import LOADER

_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
_PROPERTIES = re.compile(r"(?:[&!]\S*(?:\s|#.*)*){1,2}")  # an anchor and a tag
_DASH = re.compile(r"(?:\s|#.*)*-")


class Alias(NamedTuple):
    name: str


class Entry(NamedTuple):
    """One item of a list, or one key of a map with its value."""

    start: int  # of its key or its dash
    key: "Node | None"
    value: "Node"


@dataclass
class Node:
    kind: Literal["scalar", "alias", "list", "map"]
    start: int
    end: int
    place: tuple[int, int]  # its line and column, as a Span gives them
    text: str = ""  # a scalar's value, or an alias's name
    style: str = ""  # a scalar's quote or block sign
    flow: bool = False  # it is in brackets or braces of its own
    entries: list[Entry] = field(default_factory=list)
    target: "Node | None" = None  # of an alias

    def value(self, follow_aliases: bool = True) -> Any:
        """Every scalar is a str, as it is for the engine."""
        if self.target:
            return self.target.value() if follow_aliases else Alias(self.text)
        if self.kind == "list":
            return [entry.value.value(follow_aliases) for entry in self.entries]
        if self.kind == "map":
            return {key.text: value.value(follow_aliases) for _, key, value in self.entries if key}
        return self.text


def parse(text: str) -> Node | None:
    """None for a text with no value. Raises YAMLError."""
    reader = _Reader(text)
    roots = [reader.node(event) for event in reader.events if isinstance(event, yaml.NodeEvent)]
    return next((root for root in roots if root.end > root.start), None)


class _Reader:
    def __init__(self, text: str) -> None:
        self.events: Iterator[Any] = yaml.parse(text, LOADER)
        self._text, self._anchors = text, dict[str, Node]()
        self._lines = [0, *(each.end() for each in _BREAK.finditer(text)), len(text)]

    def node(self, event: Any) -> Node:
        start, end = self._offset(event.start_mark), self._offset(event.end_mark)
        node = Node("scalar", start, end, (event.start_mark.line + 1, event.start_mark.column + 1))
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise yaml.YAMLError(event.anchor)
            node.kind, node.text, node.target = "alias", event.anchor, self._anchors[event.anchor]
            return node
        if (event.anchor or event.tag) and (properties := _PROPERTIES.match(self._text, start)):
            node.start = properties.end()
        if isinstance(event, yaml.ScalarEvent):
            node.text, node.style, node.start = event.value, event.style or "", min(node.start, end)
            if node.style in ("|", ">"):  # the parser counts the empty lines after it
                node.end = node.start + len(self._text[node.start : end].rstrip())
        else:
            node.kind, node.flow = "list" if isinstance(event, yaml.SequenceStartEvent) else "map", event.flow_style
            self._fill(node)
        if event.anchor:
            self._anchors[event.anchor] = node
        return node

    def _fill(self, node: Node) -> None:
        node.end = node.start
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            dash = _DASH.match(self._text, node.end) if node.kind == "list" and not node.flow else None
            start = dash.end() - 1 if dash else self._offset(event.start_mark)
            first = self.node(event)
            key, value = (first, self.node(next(self.events))) if node.kind == "map" else (None, first)
            node.entries.append(Entry(start, key, value))
            node.end = value.end
        if node.flow:
            node.end = self._offset(event.end_mark)

    def _offset(self, mark: Any) -> int:
        return int(self._lines[mark.line] + mark.column)
