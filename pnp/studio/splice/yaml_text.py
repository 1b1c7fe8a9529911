"""Edits to a YAML file. Each is read back, and refused unless it changed what it was meant to and nothing else."""

import codecs
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml

from pnp.core.diagnostics import Fault, Report, Span
from pnp.core.messages import msg
from pnp.source.spec import key_name
from pnp.source.yamlfile import parse_yaml
from pnp.studio.splice import yaml_spelling as spell
from pnp.studio.splice.yaml_nodes import Entry, Node, parse

Keys = Sequence[str | int]  # the way to a value from the top of its file: keys of maps, and places in lists
Splice = tuple[int, int, str]  # the start and end of a span, and its new text
_LINE_END = re.compile(r"[\r\n]")
_MARKS = {codecs.BOM_UTF8: "utf-8", codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be", b"": "utf-8"}


class YamlText:
    """A key is found in any of its spellings, as the engine finds it. `on_change` gets the file's new bytes.

    A change to a value with an anchor also holds for its aliases, as it would if it were typed.
    """

    def __init__(self, data: bytes, file: Path, on_change: Callable[[bytes], object] = bytes) -> None:
        self.file, self._on_change = file, on_change
        self._mark = next(mark for mark in _MARKS if data.startswith(mark))
        try:
            self._text = data[len(self._mark) :].decode(_MARKS[self._mark])
            self._root = parse(self._text)
        except (UnicodeDecodeError, yaml.YAMLError, RecursionError):
            parse_yaml(data, file, report := Report())  # the engine explains it better
            raise cannot_splice(file, report.errors[0].at if report.errors else None) from None
        self._newline = "\r\n" if "\r\n" in self._text else "\n"

    @property
    def data(self) -> bytes:
        return self._mark + self._text.encode(_MARKS[self._mark])

    def get(self, keys: Keys = ()) -> Any:
        """Scalars are str. None if there is no such value."""
        node = self._node(keys)
        return node.value() if node else None

    def keys_at(self, at: Span) -> list[str | int] | None:
        """The way to the value that the engine read at that place."""
        found = [(keys, node) for keys, node in _walk(self._root, []) if node.place == (at.line, at.column)]
        return found[-1][0] if found else None

    def set(self, keys: Keys, value: Any) -> None:
        """Makes the maps above it that are missing."""
        value, node = spell.as_read(value), self._node(keys)
        if node and node.value() == value:
            return
        if not keys:
            return self._set_root(value)
        parent = self._own(keys[:-1])
        if parent and parent.entries and (entry := _entry(parent, keys[-1])):
            self._change(keys, lambda owner, key: owner.__setitem__(key, value), self._replaced(parent, entry, value))
        elif parent and parent.entries and parent.kind == "map":
            added = self._added(parent, len(parent.entries), {keys[-1]: value})
            self._change(keys, lambda owner, key: owner.__setitem__(key, value), [added])
        elif isinstance(keys[-1], str) and not (parent and parent.value()):
            self.set(keys[:-1], {keys[-1]: value})
        else:
            raise cannot_splice(self.file)

    def insert(self, keys: Keys, place: int | None, value: Any) -> None:
        """Into the list at `keys`, which is made if it is missing. With no `place`, at its end."""
        value, parent = spell.as_read(value), self._own(keys)
        if not (parent and parent.value()):
            return self.set(keys, [value])
        if parent.kind != "list":
            raise cannot_splice(self.file)
        at = len(parent.entries) if place is None else min(place, len(parent.entries))
        self._change([*keys, at], lambda owner, key: owner.insert(key, value), [self._added(parent, at, value)])

    def remove(self, keys: Keys) -> None:
        """Does nothing if there is no such value."""
        if not self._node(keys) or not (parent := self._own(keys[:-1])) or not (entry := _entry(parent, keys[-1])):
            return
        if len(parent.entries) == 1:
            return self.set(keys[:-1], {} if parent.kind == "map" else [])
        self._change(keys, lambda owner, key: owner.pop(key), [self._removed(parent, entry)])

    def rename(self, keys: Keys, name: str) -> None:
        """Gives a map's key another name."""
        parent = self._own(keys[:-1])
        if not (parent and (entry := _entry(parent, keys[-1])) and entry.key):
            raise cannot_splice(self.file)
        splice = entry.key.start, entry.key.end, spell.inline(name, parent.flow)
        self._change(keys, lambda owner, key: owner.__setitem__(name, owner.pop(key)), [splice])

    def copy(self, keys: Keys, into: Keys, place: int) -> None:
        """Copies an item of a list into a list, as it was typed where both have a line for each item."""
        source, target, value = self._own(keys[:-1]), self._own(into), self.get(keys)
        if not (source and source.kind == "list" and (entry := _entry(source, keys[-1]))):
            raise cannot_splice(self.file)
        if target and target.kind == "list" and not (source.flow or target.flow):
            at, typed = min(place, len(target.entries)), entry.value.value(False)
            lines = self._text[entry.start : self._line_end(entry.value.end)].replace("\r\n", "\n")
            lines = lines.replace("\n" + self._indent(entry), "\n" + self._indent(target.entries[0]))
            with suppress(Fault):
                added = self._on_new_lines(target, at, lines)
                return self._change([*into, at], lambda owner, key: owner.insert(key, typed), [added])
        self.insert(into, place, value)

    def move(self, keys: Keys, into: Keys, place: int) -> None:
        """`into` and `place` are as they are before the move: the item goes in front of the one that is there now."""
        if list(into[: len(keys)]) == list(keys):
            raise cannot_splice(self.file)
        self.copy(keys, into, place)
        old, depth = list(keys), len(into)
        if old[:depth] == list(into) and isinstance(step := old[depth], int) and step >= place:
            old[depth] = step + 1
        self.remove(old)

    def _node(self, keys: Keys) -> Node | None:
        node = self._root
        for key in keys:
            entry = _entry(node.target or node, key) if node else None
            node = entry.value if entry else None
        return node

    def _own(self, keys: Keys) -> Node | None:
        """An alias on the way is written out first, so that the edit changes only this use of it."""
        for depth in range(1, len(keys) + 1):
            parent = self._node(keys[: depth - 1])
            if parent and (entry := _entry(parent, keys[depth - 1])) and entry.value.target:
                value = entry.value.value()
                splices = self._replaced(parent, entry, value)
                self._change(keys[:depth], lambda owner, key, value=value: owner.__setitem__(key, value), splices)
        return self._node(keys)

    def _set_root(self, value: Any) -> None:
        new = spell.block(value, "") if value else spell.inline(value)
        if self._root:
            return self._keep_first_right([(self._root.start, self._root.end, new)], value)
        end, gap = len(self._text), "\n" if self._text.strip() and self._text[-1] not in "\r\n" else ""
        self._keep_first_right([(end, end, f"{gap}{new}\n")], value)

    def _replaced(self, parent: Node, entry: Entry, value: Any) -> Iterator[Splice]:
        """The ways to write it, the nicest first."""
        old, indent = entry.value, self._indent(entry)
        gap = " " if old.start == old.end else ""
        in_line = old.start, old.end, gap + spell.inline(value, parent.flow, old.style)
        was_one_line = old.flow or (old.kind == "scalar" and old.style not in ("|", ">"))
        if parent.flow or (was_one_line and old.value() and not (isinstance(value, str) and "\n" in value)):
            yield in_line
        if entry.key:
            colon = self._text.index(":", entry.key.end) + 1
            yield colon, old.end, spell.after_key(value, indent)
            yield in_line
            yield colon, old.end, " " + spell.inline(value)
        else:
            yield entry.start, old.end, spell.item(value, indent, was_one_line)

    def _added(self, parent: Node, place: int, value: Any) -> Splice:
        """For a map, `value` is a map of the one new key."""
        entries = parent.entries
        if parent.flow:
            new = spell.inline(value, True)[1:-1] if parent.kind == "map" else spell.inline(value, True)
            if place < len(entries):
                return entries[place].start, entries[place].start, f"{new}, "
            return entries[-1].value.end, entries[-1].value.end, f", {new}"
        indent, neighbour = self._indent(entries[0]), entries[max(0, place - 1)].value
        new = spell.block(value, indent) if parent.kind == "map" else spell.item(value, indent, neighbour.flow)
        return self._on_new_lines(parent, place, new)

    def _on_new_lines(self, parent: Node, place: int, lines: str) -> Splice:
        first, indent = parent.entries[0], self._indent(parent.entries[0])
        if place == 0:
            return first.start, first.start, f"{lines}\n{indent}"
        end = self._line_end(parent.entries[place - 1].value.end)
        return end, end, f"\n{indent}{lines}"

    def _removed(self, parent: Node, entry: Entry) -> Splice:
        place = next(n for n, each in enumerate(parent.entries) if each is entry)
        line_start, line_end = entry.start - len(self._indent(entry)), self._line_end(entry.value.end)
        if parent.flow and place:
            return parent.entries[place - 1].value.end, entry.value.end, ""
        if parent.flow or self._text[line_start : entry.start].strip():  # the next entry takes its place
            following = parent.entries[place + 1].start
            comments = "#" in self._text[line_end:following]
            return entry.start, line_end if comments and not parent.flow else following, ""
        if line_start:
            return line_start - len(self._newline), line_end, ""
        return 0, line_end + len(self._newline), ""

    def _indent(self, entry: Entry) -> str:
        return " " * (entry.start - self._text.rfind("\n", 0, entry.start) - 1)

    def _line_end(self, offset: int) -> int:
        return found.start() if (found := _LINE_END.search(self._text, offset)) else len(self._text)

    def _change(self, keys: Keys, change: Callable[..., object], ways: Iterable[Splice]) -> None:
        """`change` does to plain values what the splices should do to the text."""
        wanted: Any = self._root and self._root.value(False)
        owner = wanted
        for key in keys[:-1]:
            owner = owner[_spelling(owner, key)]
        change(owner, _spelling(owner, keys[-1]))
        self._keep_first_right(ways, wanted)

    def _keep_first_right(self, ways: Iterable[Splice], wanted: Any) -> None:
        for start, end, new in ways:
            text = self._text[:start] + new.replace("\n", self._newline) + self._text[end:]
            with suppress(yaml.YAMLError):
                if (root := parse(text)) and root.value(False) == wanted:
                    self._text, self._root = text, root
                    self._on_change(self.data)
                    return
        raise cannot_splice(self.file)


def cannot_splice(file: Path, at: Span | None = None) -> Fault:
    message = msg("studio.cannot_splice", file=file.name)
    return Fault("cannot-edit", message, at or Span(file), msg("studio.edit_by_hand"))


def _spelling(owner: Any, key: str | int) -> str | int:
    if isinstance(owner, Mapping) and isinstance(key, str) and key not in owner:
        return next((typed for typed in owner if key_name(typed) == key_name(key)), key)
    return key


def _entry(node: Node, key: str | int) -> Entry | None:
    if isinstance(key, int):
        return node.entries[key] if node.kind == "list" and 0 <= key < len(node.entries) else None
    by_key = {entry.key.text: entry for entry in node.entries if entry.key}
    return by_key.get(str(_spelling(by_key, key)))


def _walk(node: Node | None, keys: list[str | int]) -> Iterator[tuple[list[str | int], Node]]:
    if node:
        yield keys, node
        for place, entry in enumerate(node.entries):
            yield from _walk(entry.value, [*keys, entry.key.text if entry.key else place])
