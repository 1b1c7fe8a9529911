"""Edits to a JSON table, with the methods that YamlText has. New values are laid out as their neighbours are."""

import json
import re
from bisect import bisect_right
from collections.abc import Callable
from pathlib import Path
from typing import Any

from pnp.core.diagnostics import Span
from pnp.source.spec import key_name
from pnp.studio.splice.yaml_nodes import Entry, Node
from pnp.studio.splice.yaml_text import Keys, cannot_splice

_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*+"|[][{}]|[^][{}\s,:"]+', re.S)
_LITERAL = re.compile(r"-?(0|[1-9][0-9]*)(\.[0-9]+)?|true|false")


class JsonText:
    """It takes a text that the engine has read without a fault."""

    def __init__(self, text: str, file: Path, on_change: Callable[[str], object]) -> None:
        self.file, self._on_change, self._text = file, on_change, text
        self._root = _parse(text)

    def get(self, keys: Keys = ()) -> Any:
        node = self._node(keys)
        return node.value() if node else None

    def keys_at(self, at: Span) -> list[str | int] | None:
        """The way to the list or the object that starts there."""
        starts = [0, *(each.end() for each in re.finditer(r"\r\n?|\n", self._text))]
        offset, node, keys = starts[(at.line or 1) - 1] + (at.column or 1) - 1, self._root, list[str | int]()
        while node.start != offset and node.entries:
            place = bisect_right(node.entries, offset, key=lambda entry: entry.start) - 1
            _, key, node = node.entries[place]
            keys.append(key.text if key else place)
        return keys if node.start == offset else None

    def set(self, keys: Keys, value: Any) -> None:
        if old := self._node(keys):
            if old.value() != value:
                self._splice(old.start, old.end, _spelt(value, in_quotes=bool(old.style and old.text)))
        elif (parent := self._node(keys[:-1])) and parent.kind == "map":
            first = parent.entries[0] if parent.entries else None
            colon = self._text[first.key.end : first.value.start] if first and first.key else ": "
            self._add(parent, len(parent.entries), _spelt(str(keys[-1]), in_quotes=True) + colon + _spelt(value))
        else:
            raise cannot_splice(self.file)

    def insert(self, keys: Keys, place: int | None, value: Any) -> None:
        parent = self._list(keys)
        self._add(parent, len(parent.entries) if place is None else place, _spelt(value))

    def remove(self, keys: Keys) -> None:
        if not (parent := self._node(keys[:-1])) or (place := _place(parent, keys[-1])) is None:
            return
        entries = parent.entries
        if place:
            self._splice(entries[place - 1].value.end, entries[place].value.end, "")
        else:
            self._splice(entries[0].start, entries[1].start if entries[1:] else entries[0].value.end, "")

    def rename(self, keys: Keys, name: str) -> None:
        parent = self._node(keys[:-1])
        if not parent or (place := _place(parent, keys[-1])) is None or not (key := parent.entries[place].key):
            raise cannot_splice(self.file)
        self._splice(key.start, key.end, _spelt(name, in_quotes=True))

    def copy(self, keys: Keys, into: Keys, place: int) -> None:
        if not (node := self._node(keys)):
            raise cannot_splice(self.file)
        self._add(self._list(into), place, self._text[node.start : node.end])

    def _list(self, keys: Keys) -> Node:
        if not (node := self._node(keys)) or node.kind != "list":
            raise cannot_splice(self.file)
        return node

    def _node(self, keys: Keys) -> Node | None:
        node = self._root
        for key in keys:
            if (place := _place(node, key)) is None:
                return None
            node = node.entries[place].value
        return node

    def _add(self, parent: Node, place: int, typed: str) -> None:
        if not (entries := parent.entries):
            return self._splice(parent.start + 1, parent.start + 1, typed)
        gap = "," + (self._text[parent.start + 1 : entries[0].start] or " ")
        gap = self._text[entries[0].value.end : entries[1].start] if entries[1:] else gap
        at = entries[place].start if place < len(entries) else entries[-1].value.end
        self._splice(at, at, typed + gap if place < len(entries) else gap + typed)

    def _splice(self, start: int, end: int, new: str) -> None:
        self._text = self._text[:start] + new + self._text[end:]
        self._root = _parse(self._text)
        self._on_change(self._text)


def _parse(text: str) -> Node:
    unclosed, key = [Node("list", 0, 0, (0, 0))], None
    for token in _TOKEN.finditer(text):
        typed, parent = token[0], unclosed[-1]
        if typed in "]}":
            unclosed.pop().end = token.end()
            continue
        node = Node("map" if typed == "{" else "list" if typed == "[" else "scalar", *token.span(), (0, 0), typed)
        if typed[0] == '"':
            node.text, node.style = json.loads(typed, strict=False) if "\\" in typed else typed[1:-1], '"'
        if parent.kind == "map" and not key:
            key = node
            continue
        parent.entries.append(Entry((key or node).start, key, node))
        key = None
        if node.kind != "scalar":
            unclosed.append(node)
    return unclosed[0].entries[0].value


def _place(node: Node, key: str | int) -> int | None:
    if isinstance(key, int):
        return key if node.kind == "list" and key < len(node.entries) else None
    names = (entry.key and key_name(entry.key.text) for entry in node.entries)
    return next((place for place, name in enumerate(names) if name == key_name(key)), None)


def _spelt(value: Any, in_quotes: bool = False) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_spelt(key, True)}: {_spelt(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_spelt, value)) + "]"
    return str(value) if _LITERAL.fullmatch(value) and not in_quotes else json.dumps(value, ensure_ascii=False)
