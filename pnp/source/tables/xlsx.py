"""XLSX sheets as grids. The only module that knows openpyxl."""

import colorsys
import datetime
import io
import re
import warnings
import zipfile
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from openpyxl import load_workbook
from openpyxl.cell.rich_text import CellRichText
from openpyxl.styles.colors import COLOR_INDEX
from openpyxl.styles.numbers import BUILTIN_FORMATS_MAX_SIZE
from openpyxl.utils.datetime import to_excel
from openpyxl.worksheet._reader import FORMULA_TAG, VALUE_TAG, WorkSheetParser

from pnp.core.diagnostics import Diagnostic, Report
from pnp.core.messages import msg
from pnp.source.tables.archive import Worksheet, is_picture, open_archive, read_sheets
from pnp.source.tables.formats import BUILT_IN, LOCAL_DATE, shown
from pnp.source.tables.grid import CellGrid, Row
from pnp.source.tables.options import TableOptions
from pnp.source.tables.richtext import Run

warnings.filterwarnings("ignore", module=r"openpyxl\.")  # they are about parts of a workbook that pnp does not read

_ESCAPE = re.compile(r"_x(00[01][0-9A-F])_")  # a control character, such as the first half of a Windows line break
_UNSAVED = "unsaved"
_STRICT = re.compile(rb"http://purl\.oclc\.org/ooxml/(spreadsheetml|officeDocument|drawingml)/")
_THEME_COLOURS = ("lt1", "dk1", "lt2", "dk2", *(f"accent{n}" for n in range(1, 7)), "hlink", "folHlink")
_RAISED = {"superscript": "sup", "subscript": "sub"}


def read_xlsx(path: Path, options: TableOptions, report: Report) -> list[CellGrid]:
    with open_archive(path) as archive:
        index = archive.read("xl/workbook.xml") if "xl/workbook.xml" in archive.namelist() else b""
        data = _without_strict_names(archive) if _STRICT.search(index) else archive.fp
        book = load_workbook(data, read_only=True, data_only=True, keep_links=False, rich_text=True)
        # A program that cannot calculate saves 0 for every formula, and asks the spreadsheet to do it on opening.
        reader = _Reader(book, path, stale=bool(re.search(rb'fullCalcOnLoad="(1|true)"', index)))
        sheets = [
            Worksheet(s.title.strip(), s.sheet_state != "visible", partial(reader.grid, s)) for s in book.worksheets
        ]
        return read_sheets(sheets, archive, path, options, report)


def _without_strict_names(archive: zipfile.ZipFile) -> io.BytesIO:
    """Excel's “Strict Open XML” differs in its namespaces, and openpyxl knows only the usual ones."""
    with zipfile.ZipFile(data := io.BytesIO(), "w") as copy:
        for part in archive.infolist():
            if not is_picture(part):
                copy.writestr(
                    part.filename, _STRICT.sub(rb"http://schemas.openxmlformats.org/\1/2006/", archive.read(part))
                )
    return data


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


class _Reader:
    def __init__(self, book: Any, path: Path, stale: bool) -> None:
        self.book, self.path, self.stale = book, path, stale
        self.cell_styles: dict[int, Run] = {}

    def grid(self, sheet: Any) -> CellGrid:
        grid = CellGrid(self.path, sheet.title.strip(), in_workbook=True)
        with sheet._get_source() as source:
            parser = _Parser(source, sheet._shared_strings, data_only=True, rich_text=True)
            parser.stale = self.stale
            for number, cells in parser.parse():
                texts = {cell["column"]: self.text(cell, grid) for cell in cells if cell["value"] is not None}
                grid.add(Row(number, {column: text for column, text in texts.items() if text}))
        grid.hidden_rows = {
            int(row) for row, keys in parser.row_dimensions.items() if keys.get("hidden") in ("1", "true")
        }
        for merged in parser.merged_cells.mergeCell if parser.merged_cells else ():
            grid.fill_down(merged.min_col, merged.min_row, merged.max_row)
        return grid

    def text(self, cell: dict[str, Any], grid: CellGrid) -> str:
        value, place, style = cell["value"], (cell["row"], cell["column"]), cell["style_id"] or 0
        if cell["data_type"] == "e":
            grid.flag_error(*place, value)
        elif cell["data_type"] == _UNSAVED:
            grid.flag_unsaved(*place)
        elif not isinstance(value, str | CellRichText):
            value = to_excel(value, self.book.epoch) if isinstance(value, datetime.date | datetime.time) else value
            value, exact = shown(value, self.number_format(style), self.book.epoch.year == 1904)
            if not exact:
                message = msg("tables.cell_format", cell=grid.name_cell(*place), value=value)
                hint = msg("tables.cell_format_hint")
                grid.flaws[place] = Diagnostic("warning", "cell-format", message, grid.at(*place), hint)
        runs = []
        for part in [value] if isinstance(value, str) else value:
            look = self.cell_style(style) if isinstance(part, str) else self.font_style(part.font)
            text = re.sub(r"\r\n?", "\n", _ESCAPE.sub(lambda match: chr(int(match[1], 16)), str(part)))
            runs.append(Run(text, look.tags, look.colour))
        return grid.text_of_runs(place, runs)

    def number_format(self, style: int) -> str:
        number = self.book._cell_styles[style].numFmtId
        if number < BUILTIN_FORMATS_MAX_SIZE:
            return BUILT_IN.get(number, LOCAL_DATE)
        return str(self.book._number_formats[number - BUILTIN_FORMATS_MAX_SIZE])

    def cell_style(self, style: int) -> Run:
        if style not in self.cell_styles:
            try:
                self.cell_styles[style] = self.font_style(self.book._fonts[self.book._cell_styles[style].fontId])
            except IndexError:  # some programs name styles that they never wrote
                self.cell_styles[style] = Run("")
        return self.cell_styles[style]

    def font_style(self, font: Any) -> Run:
        tags = {"b": font.b, "i": font.i, "u": font.u, "s": font.strike, _RAISED.get(font.vertAlign, ""): True}
        return Run("", frozenset(tag for tag, on in tags.items() if tag and on), self.colour(font.color))

    def colour(self, colour: Any) -> str:
        if colour is None or colour.type == "auto":
            return ""
        palette = self.theme_colours if colour.type == "theme" else dict(enumerate(COLOR_INDEX))
        if not (digits := colour.value if colour.type == "rgb" else palette.get(colour.value)):
            return ""
        hue, light, saturation = colorsys.rgb_to_hls(*(each / 255 for each in bytes.fromhex(digits[-6:])))
        light += colour.tint * (light if colour.tint < 0 else 1 - light)
        return "#" + bytes(round(each * 255) for each in colorsys.hls_to_rgb(hue, light, saturation)).hex()

    @cached_property
    def theme_colours(self) -> dict[int, str]:
        theme = (self.book.loaded_theme or b"").decode(errors="replace")
        found = dict(re.findall(r'<a:(\w+)>\s*<a:srgbClr val="([0-9A-Fa-f]{6})"', theme)[::-1])
        return {number: found.get(name, "") for number, name in enumerate(_THEME_COLOURS)}
