"""Edits to a CSV or TSV text. Each cell is kept as it was typed, with its quotes and spaces, until it is changed."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from pnp.source.tables.delimited import DECLARED, SEPARATORS, separator_of

_LINE_END = re.compile(r"\r*\n|\r")
_IN_QUOTES = r' *"((?:[^"]|"")*+)" *'
_QUOTED = re.compile(_IN_QUOTES)
_NO_ROW = re.compile(r" *|```\w*")


@dataclass(eq=False)
class Record:
    """One row, as a spreadsheet counts them."""

    typed: list[str]
    end: str

    @property
    def is_blank_line(self) -> bool:
        return len(self.typed) == 1 and bool(_NO_ROW.fullmatch(self.typed[0]))

    @property
    def cells(self) -> list[str]:
        return [] if self.is_blank_line else [_value(cell) for cell in self.typed]


class DelimitedText:
    """Columns count from 0. A quote that is never closed is taken as text, so that its row can be mended."""

    def __init__(self, text: str, file: Path, chosen: Mapping[str, str]) -> None:
        self._newline = found[0] if (found := _LINE_END.search(text)) else "\n"
        lines = [line + "\n" for line in _LINE_END.split(text)]
        declared = DECLARED.match(lines[0])
        self._start = text[: found.end()] if declared and found else ""
        if declared and declared[1] != '"':
            self.separator = declared[1]
        else:
            self.separator = separator_of(lines, file, chosen)
        self.records = _records(text, len(self._start), self.separator)
        self._ends_a_line = not self.records or bool(self.records[-1].end)
        # A table of one column has no separator yet.
        if not declared and file.suffix.lower() == ".csv" and all(len(each.typed) == 1 for each in self.records):
            self.separator = ""

    @property
    def text(self) -> str:
        ends = [record.end or self._newline for record in self.records]
        if ends and not self._ends_a_line:
            ends[-1] = ""
        rows = (self.separator.join(record.typed) + end for record, end in zip(self.records, ends, strict=True))
        return self._start + "".join(rows)

    def set(self, record: Record, column: int, text: str) -> None:
        if column >= len(record.typed) and not text:
            return
        self._widen(record, column + 1)
        if _value(old := record.typed[column]) == text:
            return
        if "\n" in text:  # a cell such as `"Run!" she said` can be read only in a row of one line
            record.typed = [_quoted(_value(cell)) if cell.lstrip()[:1] == '"' else cell for cell in record.typed]
        special = (self.separator if len(record.typed) > 1 else SEPARATORS) + '"\n'
        would_vanish = len(record.typed) == 1 and _NO_ROW.fullmatch(text)
        quote = _QUOTED.fullmatch(old) or would_vanish or any(each in text for each in special)
        indent = old[: len(old) - len(old.lstrip(" "))] if old.strip() else ""
        record.typed[column] = indent + (_quoted(text) if quote else text)

    def insert(self, place: int, typed: Sequence[str]) -> Record:
        self.records.insert(place, record := Record([""], ""))
        self._widen(record, len(typed))
        record.typed = list(typed)
        return record

    def insert_column(self, records: Sequence[Record], column: int) -> None:
        """A row that ends before that column stays as it is."""
        for record in records:
            if len(record.typed) >= column and not record.is_blank_line:
                self._widen(record, len(record.typed) + 1)
                record.typed.insert(column, record.typed.pop())

    def remove_column(self, records: Sequence[Record], column: int) -> None:
        for record in records:
            if not record.is_blank_line:
                del record.typed[column : column + 1]
                record.typed = record.typed if record.typed not in ([], [""]) else ['""']

    def _widen(self, record: Record, width: int) -> None:
        if width > 1 and not self.separator:
            self.separator = ","
            for each in self.records:
                each.typed = [_quoted(_value(cell)) if "," in cell else cell for cell in each.typed]
        record.typed += [""] * (width - len(record.typed))


def _records(text: str, start: int, separator: str) -> list[Record]:
    ending = re.escape(separator) + r"\r\n"
    cell = re.compile(rf"({_IN_QUOTES}(?![^{ending}])|[^{ending}]*)(\r*\n|[{ending}]|\Z)")
    records, typed = [], list[str]()
    for found in cell.finditer(text, start):
        if found[0] or typed:
            typed.append(found[1])
        if found[3] != separator and typed:
            records.append(Record(typed, found[3]))
            typed = []
    return records


def _value(typed: str) -> str:
    found = _QUOTED.fullmatch(typed) if '"' in typed else None
    return (_LINE_END.sub("\n", found[1].replace('""', '"')) if found else typed).strip()


def _quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'
