"""JSON to nodes. Numbers stay as they were typed, and each value knows where it starts."""

import json
import json.scanner
import re
from bisect import bisect_left
from collections.abc import Callable
from functools import partial
from inspect import isfunction
from pathlib import Path
from typing import Any

from pnp.core import limits
from pnp.core.diagnostics import Fault, Report, Span
from pnp.core.messages import msg
from pnp.source import files
from pnp.source.nodes import Items, Node, Table, Text
from pnp.source.tables.encoding import decode


def read_json(path: Path, encoding: str | None, report: Report) -> Node:
    text = decode(files.read(path, files.TABLE._replace(most_bytes=limits.TEXT_FILE_BYTES)), path, encoding, report)
    decoder = _Decoder(text, path)
    try:
        return decoder.node(decoder.decode(text), decoder.at(0))
    except json.JSONDecodeError as error:
        at = Span(path, error.lineno, error.colno)
        raise Fault("json-syntax", msg("tables.bad_json", file=path.name), at, msg("tables.bad_json_hint")) from None


class _Decoder(json.JSONDecoder):
    """The standard library's decoder, with its Python scanner, which lets each list and object note its place."""

    parse_object: Callable[..., Any]
    parse_array: Callable[..., Any]

    def __init__(self, text: str, path: Path) -> None:
        super().__init__(parse_float=str, parse_int=str, parse_constant=str, strict=False, object_pairs_hook=list)
        self.path, self.depth = path, 0
        self.line_ends = [-1, *(match.start() for match in re.finditer("\r\n?|\n", text.replace("\r\n", " \n")))]
        self.parse_object = self.placed(self.parse_object, self.table)
        self.parse_array = self.placed(self.parse_array, lambda items, at: Items(at, items))
        self.scan_once = json.scanner.py_make_scanner(self)  # type: ignore[attr-defined]

    def at(self, offset: int) -> Span:
        line = bisect_left(self.line_ends, offset)
        return Span(self.path, line, offset - self.line_ends[line - 1])

    def placed(self, parse: Callable[..., Any], make: Callable[[Any, Span], Node]) -> Callable[..., Any]:
        def parse_with_place(text_and_start: tuple[str, int], *rest: Any) -> tuple[Node, int]:
            at = self.at(text_and_start[1] - 1)
            self.depth += 1
            if self.depth > limits.NESTING:
                raise Fault("limit", msg("tables.too_deep", limit=limits.NESTING), at, msg("tables.list_hint"))
            # The one function among the arguments is the scanner of the values inside.
            value, end = parse(
                text_and_start, *(partial(self.scan, each) if isfunction(each) else each for each in rest)
            )
            self.depth -= 1
            return make(value, at), end

        return parse_with_place

    def scan(self, scanner: Callable[[str, int], tuple[Any, int]], text: str, start: int) -> tuple[Node, int]:
        value, end = scanner(text, start)
        return self.node(value, self.at(start)), end

    def table(self, pairs: list[tuple[str, Node]], at: Span) -> Table:
        table = Table(at)
        for key, value in pairs:
            if key in table:
                raise Fault("duplicate-key", msg("tables.key_twice", key=key), at, msg("tables.remove_one"))
            table[_text(key, at)] = value
        return table

    def node(self, value: Any, at: Span) -> Node:
        if isinstance(value, Items | Table):
            return value
        return _text(value, at) if isinstance(value, str) else Text(json.dumps(value), at, plain=True)


def _text(text: str, at: Span) -> Text:
    """An escape can spell half of a character, which no PDF can hold."""
    return Text(re.sub("[\ud800-\udfff]", "\ufffd", text.replace("\r\n", "\n")), at)
