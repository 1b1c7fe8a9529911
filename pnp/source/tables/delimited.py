"""CSV and TSV: which separator, and where the quotes end."""

import csv
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import islice
from pathlib import Path

from pnp.core import limits
from pnp.core.diagnostics import Fault, Report, Span
from pnp.core.messages import msg
from pnp.source import files
from pnp.source.tables.encoding import decode
from pnp.source.tables.grid import SPREADSHEET_ERROR, CellGrid, Row, too_long
from pnp.source.tables.header import SEARCHED_ROWS, likeness
from pnp.source.tables.spellings import guessed_meaning

# The tab comes first and so wins a tie: in a table of one column, commas are part of the text.
SEPARATORS = "\t,;|"
DECLARED = re.compile(r'"?sep=(.)"?[,;\t ]*\n', re.I)
_FENCE = re.compile(r"^```\w*$", re.M)
_KEPT_AS_TEXT = re.compile(r'="([^"]*)"')  # how exporters stop a spreadsheet from reading 007 as 7
_TEXT_TABLE = files.TABLE._replace(most_bytes=limits.TEXT_FILE_BYTES)


def read_delimited(path: Path, columns: Mapping[str, str], encoding: str | None, report: Report) -> CellGrid:
    data = files.read(path, _TEXT_TABLE)
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        message = msg("tables.renamed_workbook", file=path.name)
        raise Fault("file-kind", message, Span(path), msg("tables.renamed_workbook_hint"))
    # Ctrl-Z ends the files of some old programs.
    text = re.sub(r"\r(?:\r*\n)?", "\n", decode(data.rstrip(b"\x1a"), path, encoding, report))
    if text.count("\n") > limits.TABLE_LINES:
        message = msg("tables.lines_limit", file=path.name, limit=limits.TABLE_LINES)
        raise Fault("limit", message, Span(path), msg("tables.lines_hint"))
    if text.startswith("```"):  # copied from a chat or a README
        text = _FENCE.sub("", text)
    # Excel obeys a first line of `sep=;`, and does not count it as a row.
    declared = DECLARED.match(text)
    lines = [line + "\n" for line in text[declared.end() if declared else 0 :].split("\n")]
    separator = declared[1] if declared and declared[1] != '"' else separator_of(lines, path, columns)
    grid = CellGrid(path, path.stem)
    for row in _rows(lines, separator, path):
        for column, cell in row.cells.items():
            if cell[0] in "#E" and SPREADSHEET_ERROR.fullmatch(cell):
                grid.flag_error(row.number, column, cell)
            elif cell[0] == "=" and (kept := _KEPT_AS_TEXT.fullmatch(cell)):
                row.cells[column] = kept[1].strip()
        grid.add(row._replace(cells={column: cell for column, cell in row.cells.items() if cell}))
    return grid


def separator_of(lines: list[str], path: Path, columns: Mapping[str, str]) -> str:
    return max(SEPARATORS, key=lambda each: _fit(lines, each, path, columns))


def _fit(lines: list[str], separator: str, path: Path, columns: Mapping[str, str]) -> tuple[int, int, int]:
    """A separator's score: how many known headers it gives, or if it gives none, the usual number of cells in a row."""
    rows: list[Row] = []
    with suppress(Fault):
        rows.extend(islice(_rows(lines, separator, path), SEARCHED_ROWS))
    known = max((likeness(row, columns).known for row in rows), default=0)
    guessed = max((likeness(row, columns, guessed_meaning).known for row in rows[:5]), default=0)
    widths = sorted(row.width for row in rows)
    return known, guessed, 0 if known or guessed or not rows else widths[len(widths) // 2]


def _rows(lines: list[str], separator: str, path: Path) -> Iterator[Row]:
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=separator != " ", strict=True)
    number = 0
    while (start := reader.line_num) < len(lines):
        number += 1
        try:
            cells = next(reader)
        except csv.Error as error:
            if "field limit" in str(error) and reader.line_num == start + 1:
                raise too_long(Span(path, number)) from None
            if reader.line_num > start + 1 or not (cells := _with_speech(lines[start], separator)):
                message = msg("tables.open_quote", row=number)
                raise Fault("table-quote", message, Span(path, number), msg("tables.open_quote_hint")) from None
        if filled := {column: text for column, cell in enumerate(cells, 1) if (text := cell.strip())}:
            yield Row(number, filled, len(cells))


def _with_speech(line: str, separator: str) -> list[str]:
    """A line with a cell such as `"Run!" she said`, whose quotes are text. Empty if one is left open."""
    end = re.escape(separator)
    cells = []
    for quoted, bare in re.findall(f'(?: *"((?:[^"]|"")*+)" *|([^{end}]*)){end}', line.rstrip("\n") + separator):
        if bare.lstrip().startswith('"') and bare.count('"') % 2:
            return []
        cells.append(bare or quoted.replace('""', '"'))
    return cells
