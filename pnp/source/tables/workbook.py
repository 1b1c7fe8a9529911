"""XLSX sheets as grids. The only module that knows openpyxl."""

import io
import re
import warnings
import zipfile
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from openpyxl import load_workbook
from openpyxl.styles.numbers import BUILTIN_FORMATS_MAX_SIZE
from openpyxl.worksheet._reader import FORMULA_TAG, VALUE_TAG, WorkSheetParser

from pnp.core import limits
from pnp.core.diagnostics import Diagnostic, Fault, Report, Span, did_you_mean
from pnp.source import files
from pnp.source.nodes import where
from pnp.source.tables.formats import BUILT_IN, LOCAL_DATE, shown
from pnp.source.tables.grid import Grid, Row

_ESCAPE = re.compile(r"_x(00[01][0-9A-F])_")  # a control character, such as the first half of a Windows line break
_UNSAVED = "unsaved"


def read_workbook(path: Path, names: Sequence[str], but: Sequence[str], report: Report) -> list[Grid]:
    data = io.BytesIO(files.read(path, files.TABLE))
    try:
        with zipfile.ZipFile(data) as archive, warnings.catch_warnings(action="ignore"):
            _check_archive(archive, path, report)
            book = load_workbook(data, read_only=True, data_only=True, keep_links=False)
            stale = _never_calculated(archive)
            return [_grid(each, path, stale) for each in _wanted(book.worksheets, path, names, but, report)]
    except Fault:
        raise
    except Exception:  # openpyxl meets a damaged file with errors of every kind
        message = f"`{path.name}` is not an Excel workbook, or is damaged, or has a password"
        hint = "open it in your spreadsheet program and save it as .xlsx; if it is plain text, rename it to .csv"
        raise Fault("file-kind", message, Span(path), hint) from None


def _check_archive(archive: zipfile.ZipFile, path: Path, report: Report) -> None:
    parts = archive.infolist()
    # Photos are never unpacked, and hardly shrink when packed; a part that does is counted whatever its name.
    photos = {part for part in parts if "/media/" in part.filename and part.file_size < 2 * part.compress_size}
    if sum(part.file_size for part in parts if part not in photos) > limits.WORKBOOK_BYTES:
        message = f"`{path.name}` unpacks to more than the limit of {limits.WORKBOOK_BYTES // 10**6} MB"
        raise Fault("limit", message, Span(path), "copy just the cards into a new workbook, or save them as CSV")
    if any("/media/" in part.filename and not part.is_dir() for part in parts):
        hint = "save each picture as a file, and write its name in a column headed `art`"
        report.warn("workbook-pictures", f"the pictures inside `{path.name}` are not used", Span(path), hint)


def _never_calculated(archive: zipfile.ZipFile) -> bool:
    """A program that cannot calculate saves 0 for every formula, and asks the spreadsheet to do it on opening."""
    name = "xl/workbook.xml"
    return name in archive.namelist() and bool(re.search(rb'fullCalcOnLoad="(1|true)"', archive.read(name)))


def _wanted(sheets: list[Any], path: Path, names: Sequence[str], but: Sequence[str], report: Report) -> list[Any]:
    titles = {files.fold(each.title.strip()): each for each in sheets}
    for name in names:
        if files.fold(name.strip()) not in titles:
            hint = did_you_mean(name, [each.title for each in sheets])
            raise Fault("unknown-sheet", f"`{path.name}` has no sheet `{name}`", where(name) or Span(path), hint)
    if names:
        return [each for title, each in titles.items() if title in {files.fold(name.strip()) for name in names}]
    sheets = [each for each in sheets if each.title.strip() not in but]
    for each in sheets:
        if each.sheet_state != "visible":
            hint = "to print it, unhide it, or name it with `sheet:` in a game file"
            report.warn("sheet-skipped", f"the sheet `{each.title}` is left out, as it is hidden", Span(path), hint)
    return [each for each in sheets if each.sheet_state == "visible"]


class _Parser(WorkSheetParser):  # type: ignore[misc]
    """openpyxl's public readers need two passes to see formulas, and write out every cell of an empty range."""

    stale = False

    def parse_cell(self, element: Any) -> dict[str, Any]:
        cell: dict[str, Any] = super().parse_cell(element)
        if element.find(FORMULA_TAG) is not None:
            gave_no_text = element.get("t") == "str" and element.find(VALUE_TAG) is not None
            if (cell["value"] is None and not gave_no_text) or (self.stale and element.findtext(VALUE_TAG) == "0"):
                cell.update(data_type=_UNSAVED, value="=" + element.findtext(FORMULA_TAG))
        return cell


def _grid(sheet: Any, path: Path, stale: bool) -> Grid:
    grid = Grid(path, sheet.title.strip(), in_workbook=True)
    book = sheet.parent
    with sheet._get_source() as source:
        parser = _Parser(source, sheet._shared_strings, data_only=True)
        parser.stale = stale
        for number, cells in parser.parse():
            texts = {cell["column"]: _text(cell, book, grid) for cell in cells if cell["value"] is not None}
            grid.add(Row(number, {column: text for column, text in texts.items() if text}))
    grid.hidden = {int(row) for row, keys in parser.row_dimensions.items() if keys.get("hidden") in ("1", "true")}
    for merged in parser.merged_cells.mergeCell if parser.merged_cells else ():
        _fill_down(grid, merged.min_col, merged.min_row, merged.max_row)
    return grid


def _text(cell: dict[str, Any], book: Any, grid: Grid) -> str:
    value, place = cell["value"], (cell["row"], cell["column"])
    if cell["data_type"] == "e":
        grid.flag_error(*place, value)
    elif cell["data_type"] == _UNSAVED:
        message = f"{grid.cell(*place)} has a formula with no saved value"
        hint = "open the workbook in a spreadsheet program, have it recalculate, and save it"
        grid.flaws[place] = Diagnostic("error", "cell-formula", message, grid.at(*place), hint)
    elif isinstance(value, str):
        value = re.sub(r"\r\n?", "\n", _ESCAPE.sub(lambda match: chr(int(match[1], 16)), value))
    else:
        value, exact = shown(value, _format(book, cell["style_id"]), book.epoch.year == 1904)
        if not exact:
            message = f"{grid.cell(*place)} is printed as `{value}`, which may not be how your spreadsheet shows it"
            hint = "format the cell as Text, and type it as it should be printed"
            grid.flaws[place] = Diagnostic("warning", "cell-format", message, grid.at(*place), hint)
    return str(value).strip()


def _format(book: Any, style: int) -> str:
    number = book._cell_styles[style or 0].numFmtId
    if number < BUILTIN_FORMATS_MAX_SIZE:
        return BUILT_IN.get(number, LOCAL_DATE)
    return str(book._number_formats[number - BUILTIN_FORMATS_MAX_SIZE])


def _fill_down(grid: Grid, column: int, top: int, bottom: int) -> None:
    """A cell that is merged down several rows belongs to each of them."""
    start = bisect_left(grid.rows, top, key=lambda row: row.number)
    rows = grid.rows[start : bisect_right(grid.rows, bottom, key=lambda row: row.number)]
    if rows and rows[0].number == top and column in rows[0].cells:
        grid.count(len(rows))
        for row in rows[1:]:
            row.cells[column] = rows[0].cells[column]
