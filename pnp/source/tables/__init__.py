"""CSV, TSV and XLSX files as card entries. docs/tables.md says what is understood."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from pnp.core.diagnostics import Fault, Report, Span
from pnp.source.nodes import Table, Text, where
from pnp.source.tables.columns import check_chosen, column_keys
from pnp.source.tables.delimited import read_delimited
from pnp.source.tables.grid import Grid, listed
from pnp.source.tables.header import Layout, find_layout, no_header
from pnp.source.tables.rows import Sheet, card_rows, make_sheet

__all__ = ["Sheet", "read_keyed_rows", "read_table"]


def read_keyed_rows(path: Path, sheet: str | None, name: str, encoding: str | None, report: Report) -> Table:
    """A lookup's rows, by their first cells. Of several sheets, it is by default the one with the lookup's name."""
    grids = _grids(path, {}, encoding, [sheet] if sheet else [], [], report)
    (grid,) = grids if len(grids) == 1 else _grids(path, {}, encoding, [name], [], report)
    rows = Table(grid.at(1))
    for row in grid.rows[1:]:
        at, headers = grid.at(row.number), grid.rows[0].cells
        cells = {headers.get(n, f"column_{n}"): Text(cell, grid.at(row.number, n)) for n, cell in row.cells.items()}
        rows[row.cells.get(min(headers), "")] = Table(at, cells)
    return rows


def _grids(
    path: Path,
    columns: Mapping[str, str],
    encoding: str | None,
    names: Sequence[str],
    but: Sequence[str],
    report: Report,
) -> list[Grid]:
    if path.suffix.lower() == ".xlsx":
        from pnp.source.tables.workbook import read_workbook

        return read_workbook(path, names, but, report)
    for sheet in names:
        hint = "remove `sheet`, or save the whole workbook as .xlsx"
        raise Fault("unknown-sheet", f"`{path.name}` is no workbook, so it has no sheet `{sheet}`", where(sheet), hint)
    return [read_delimited(path, columns, encoding, report)]


def read_table(
    path: Path,
    columns: Mapping[str, str],
    encoding: str | None,
    names: Sequence[str],
    but: Sequence[str],
    report: Report,
) -> list[Sheet]:
    """The sheets that hold cards. `columns` gives the header of each field that the user has chosen a column for."""
    grids = _grids(path, columns, encoding, names, but, report)
    layouts = _card_layouts([grid for grid in grids if grid.rows], columns, report)
    check_chosen(layouts, columns, report)
    sheets = []
    for layout in layouts:
        if rows := card_rows(layout, report):
            sheets.append(make_sheet(layout, rows, column_keys(layout, rows, columns, report), report))
    if not sheets and not report.errors:
        hint = "write a header row such as `name,text,copies`, and under it a row for each card"
        raise Fault("no-cards", f"`{path.name}` has no cards in it", Span(path), hint)
    return sheets


def _card_layouts(grids: list[Grid], columns: Mapping[str, str], report: Report) -> list[Layout]:
    """Beside sheets of cards, a workbook often has sheets of notes, prices or changes."""
    found = [find_layout(grid, columns) for grid in grids]
    layouts = [each for each in found if each and each.sure] or [each for each in found if each]
    if grids and not layouts:
        raise no_header(max(grids, key=lambda grid: len(grid.rows)), columns)
    read = {layout.grid.name for layout in layouts}
    for grid in grids:
        if grid.name not in read:
            first = listed(grid.rows[0].cells.values())
            message = f"the sheet `{grid.name}` is left out, as it has no column of card names; it starts with {first}"
            hint = "if it holds cards, head a column `name`; `sheet:` in a game file reads one sheet alone"
            report.warn("sheet-skipped", message, Span(grid.path), hint)
    return layouts
