"""Edits to single items of a long YAML list. Each is read back within its own lines, and not with the whole file."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from pnp.core.diagnostics import Fault, Span
from pnp.studio.splice.yaml_text import YamlText

_OTHER_LINES = re.compile(rb"\x00|\xc2\x85|\xe2\x80[\xa8\xa9]")  # UTF-16, and the line breaks that only YAML counts
_NO_VALUE = re.compile(rb"\s*(#|$)")


class YamlItems:
    """Places are those of the file as it was given. `on_change` gets the whole file's new bytes."""

    def __init__(self, data: bytes, file: Path, on_change: Callable[[bytes], object]) -> None:
        self._file, self._on_change = file, on_change
        self._lines = [] if _OTHER_LINES.search(data) else data.splitlines(keepends=True)
        self._parts, self._items = list(self._lines), dict[Span, YamlText]()

    def item(self, at: Span) -> YamlText | None:
        """A list of just the item that is there. None if it cannot stand alone, as when it has an alias."""
        if at not in self._items and at.line and at.end and self._lines:
            start, end = at.line - 1, at.end[0] - (at.end[1] == 1)
            while end < len(self._lines) and _NO_VALUE.match(self._lines[end]):
                end += 1  # a new text of several lines could swallow a comment
            with suppress(Fault):
                text = YamlText(b"".join(self._lines[start:end]), self._file, partial(self._put, start, end))
                if text.keys_at(Span(at.file, 1, at.column)) == [0] and len(text.get()) == 1 and _has_dash(text):
                    self._items[at] = text
        return self._items.get(at)

    def _put(self, start: int, end: int, data: bytes) -> None:
        self._parts[start:end] = [data, *[b""] * (end - start - 1)]
        self._on_change(b"".join(self._parts))


def _has_dash(text: YamlText) -> bool:
    return text.data.lstrip().startswith(b"- ")
