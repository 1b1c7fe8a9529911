"""OpenDocument spreadsheets as grids. Each cell is saved with the text that the spreadsheet shows for it."""

import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from xml.etree.ElementTree import Element, fromstring

from pnp.core import limits
from pnp.core.diagnostics import Report
from pnp.source.tables.archive import Worksheet, open_archive, read_sheets
from pnp.source.tables.grid import SPREADSHEET_ERROR, CellGrid, Row, too_long
from pnp.source.tables.options import TableOptions
from pnp.source.tables.richtext import Run

_OFFICE, _TABLE, _TEXT, _STYLE, _FO = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "table", "text", "style", "xsl-fo-compatible")
)
_SWITCHES = {
    "b": f"{_FO}font-weight",
    "i": f"{_FO}font-style",
    "u": f"{_STYLE}text-underline-style",
    "s": f"{_STYLE}text-line-through-style",
}
_OFF = ("none", "normal", "100", "200", "300", "400", "500")
_SPACES = {f"{_TEXT}s": " ", f"{_TEXT}tab": "\t", f"{_TEXT}line-break": "\n"}


def read_ods(path: Path, options: TableOptions, report: Report) -> list[CellGrid]:
    with open_archive(path) as archive:
        content = fromstring(archive.read("content.xml"))
        shared = [fromstring(archive.read("styles.xml"))] if "styles.xml" in archive.namelist() else []
        reader = _Reader(path, [style for part in (*shared, content) for style in part.iter(f"{_STYLE}style")])
        sheets = [
            Worksheet(_name(table), reader.is_hidden(table), partial(reader.grid, table))
            for table in content.iterfind(f"{_OFFICE}body/{_OFFICE}spreadsheet/{_TABLE}table")
        ]
        return read_sheets(sheets, archive, path, options, report)


def _name(table: Element) -> str:
    return table.get(f"{_TABLE}name", "").strip()


def _count(element: Element, attribute: str) -> int:
    return max(int(element.get(f"{_TABLE}number-{attribute}", 1)), 1)


class _Reader:
    def __init__(self, path: Path, styles: list[Element]) -> None:
        self.path = path
        self.styles: dict[str | None, dict[str, str]] = {}  # each with all that it inherits
        for style in styles:
            own = {key: value for part in style for key, value in part.items()}
            inherited = self.styles.get(style.get(f"{_STYLE}parent-style-name"), {})
            self.styles[style.get(f"{_STYLE}name", "")] = inherited | own

    def is_hidden(self, table: Element) -> bool:
        return self.styles.get(table.get(f"{_TABLE}style-name"), {}).get(f"{_TABLE}display") == "false"

    def grid(self, table: Element) -> CellGrid:
        grid, number, merged = CellGrid(self.path, _name(table), in_workbook=True), 1, []
        defaults: list[str | None] = [None]  # the style of each column's cells
        for each in table.iter(f"{_TABLE}table-column"):
            room = limits.TABLE_COLUMNS + 1 - len(defaults)
            defaults += [each.get(f"{_TABLE}default-cell-style-name")] * min(_count(each, "columns-repeated"), room)
        for row in table.iter(f"{_TABLE}table-row"):
            filled, repeats = list(self.filled_cells(row, grid)), _count(row, "rows-repeated")
            for copy in range(number, number + repeats) if filled else ():
                cells = {}
                for column, cell in filled:
                    of_column = defaults[column] if column < len(defaults) else None
                    default = row.get(f"{_TABLE}default-cell-style-name") or of_column
                    cells[column] = self.text(cell, cell.get(f"{_TABLE}style-name", default), grid, (copy, column))
                    if (rows := _count(cell, "rows-spanned")) > 1:
                        merged.append((column, copy, copy + rows - 1))
                if not (cells := {column: text for column, text in cells.items() if text}):
                    break
                grid.add(Row(copy, cells))
                if row.get(f"{_TABLE}visibility", "visible") != "visible":
                    grid.hidden_rows.add(copy)
            number += repeats
        for column, top, bottom in merged:
            grid.fill_down(column, top, bottom)
        return grid

    def filled_cells(self, row: Element, grid: CellGrid) -> Iterator[tuple[int, Element]]:
        column = 1
        for cell in row:
            repeats = _count(cell, "columns-repeated")
            if cell.tag == f"{_TABLE}table-cell" and (
                _saved_value(cell) or cell.get(f"{_TABLE}formula") or any(_has_words(cell))
            ):
                grid.check_width(column + repeats - 1)
                yield from ((each, cell) for each in range(column, column + repeats))
            column += repeats

    def text(self, cell: Element, style: str | None, grid: CellGrid, place: tuple[int, int]) -> str:
        runs, look = list[Run](), self.styles.get(style, {})
        paragraphs = cell.findall(f"{_TEXT}p")  # and not those of a comment, which lie deeper
        for paragraph in paragraphs:
            if runs:
                runs.append(_run("\n", look))
            runs += self.runs(paragraph, look, grid, place[0])
        text = grid.text_of_runs(place, runs if paragraphs else [_run(_saved_value(cell), look)])
        if SPREADSHEET_ERROR.fullmatch(text):
            grid.flag_error(*place, text)
        elif not text and not paragraphs and not cell.get(f"{_OFFICE}value-type"):
            grid.flag_unsaved(*place)
            return "="
        return text

    def runs(self, element: Element, look: dict[str, str], grid: CellGrid, row: int) -> Iterator[Run]:
        if element.tag in _SPACES:
            if (spaces := int(element.get(f"{_TEXT}c", 1))) > limits.TEXT_LENGTH:
                raise too_long(grid.at(row))
            grid.count(spaces // 100)
            yield _run(_SPACES[element.tag] * spaces, look)
        elif element.tag.startswith(_TEXT):
            look = look | self.styles.get(element.get(f"{_TEXT}style-name"), {})
            if element.text:
                yield _run(element.text, look)
            for child in element:
                yield from self.runs(child, look, grid, row)
                if child.tail:
                    yield _run(child.tail, look)


def _has_words(cell: Element) -> Iterator[str]:
    return (text.strip() for paragraph in cell.iterfind(f"{_TEXT}p") for text in paragraph.itertext())


def _saved_value(cell: Element) -> str:
    """For the programs that save a value without its text."""
    names = ("string-value", "value", "date-value", "boolean-value", "time-value")
    return next(filter(None, (cell.get(_OFFICE + name) for name in names)), "")


def _run(text: str, look: dict[str, str]) -> Run:
    tags = {tag for tag, name in _SWITCHES.items() if look.get(name, "none") not in _OFF}
    if position := re.match(r"(super|[1-9])|sub|-[1-9]", look.get(f"{_STYLE}text-position", "")):
        tags.add("sup" if position[1] else "sub")
    colour = look.get(f"{_FO}color", "").lower()
    return Run(text, frozenset(tags), colour if re.fullmatch("#[0-9a-f]{6}", colour) else "")
