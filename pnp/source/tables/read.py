"""From a file to its cards: read the cells, find the header, give each column its field, and judge the rows."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from pnp.core.diagnostics import Diagnostic, Fault, Report, Span
from pnp.core.messages import msg
from pnp.source import files
from pnp.source.nodes import Node, Table, Text, where
from pnp.source.tables.columns import assign_columns, check_chosen
from pnp.source.tables.delimited import read_delimited
from pnp.source.tables.grid import CellGrid, brief, letter, no_such_sheet, quoted
from pnp.source.tables.jsonfile import read_json
from pnp.source.tables.non_cards import card_rows
from pnp.source.tables.options import TableOptions
from pnp.source.tables.records import grids_of
from pnp.source.tables.rows import CardTable, make_table, rows_under_header
from pnp.source.tables.sheets import check_versions, headed_grids
from pnp.source.yamlfile import read_yaml


def read_table(path: Path, options: TableOptions, report: Report) -> list[CardTable]:
    """The file's cards, or those of each of its sheets."""
    grids, remarks = read_grids(path, options, report)
    headed = headed_grids([grid for grid in grids if grid.rows], options, report)
    check_chosen(headed, options.columns, report)
    tables, found = [], Report()
    for table in headed:
        if rows := rows_under_header(table, found):
            columns = assign_columns(table, rows, options, found)
            tables.append(make_table(columns, card_rows(columns, options.bare, found), found))
    if not options.sheets:
        check_versions(tables, path, options.bare, report)  # first, since the old versions' faults do not matter
    for diagnostic in _once_for_all_sheets(found.diagnostics):
        report.add(diagnostic)
    if not tables and not report.errors:
        raise Fault("no-cards", msg("tables.no_cards", file=path.name), Span(path), msg("tables.no_cards_hint"))
    return [table._replace(remarks=remarks + table.remarks) for table in tables]


def _once_for_all_sheets(diagnostics: Sequence[Diagnostic]) -> Iterator[Diagnostic]:
    """Merges the warnings that several sheets have with the same code and the same hint."""
    alike: dict[object, list[Diagnostic]] = {}
    for each in diagnostics:
        mergeable = each.severity == "warning" and each.at and each.at.sheet and not each.code.startswith("cell-")
        alike.setdefault((each.code, each.hint) if mergeable else len(alike), []).append(each)
    for first, *others in alike.values():
        names = quoted(dict.fromkeys(each.at.sheet or "" for each in others if each.at))
        message = msg("tables.same_in_sheets", message=first.message, count=len(others), names=names)
        yield first._replace(message=message) if others else first


def read_keyed_rows(path: Path, name: str, options: TableOptions, report: Report) -> Table:
    """A lookup's rows, by their first cells. Of several sheets, it is by default the one with the lookup's name."""
    grids = [
        grid for grid in read_grids(path, options, Report() if files.is_workbook(path) else report)[0] if grid.rows
    ]
    if len(grids) > 1:
        grids = read_grids(path, options._replace(sheets=[name]), Report())[0]
    if not grids or not grids[0].rows:
        return Table(Span(path))
    grid, rows = grids[0], Table(grids[0].whole)
    start = next((place for place, row in enumerate(grid.rows) if len(row.cells) > 1), 0)  # after any title
    headers = grid.rows[start].cells
    for row in grid.rows[start + 1 :]:
        key, at = row.cells.get(min(headers), ""), grid.at(row.number)
        if not key or key in rows:
            cause = "tables.lookup_key_twice" if key else "tables.lookup_no_key"
            message = msg(cause, row=grid.name_rows([row]), key=brief(key))
            report.error("duplicate-key" if key else "missing-key", message, at, msg("tables.lookup_key_hint"))
            continue
        cells: dict[str, Node] = {}
        for column, cell in row.cells.items():
            header = headers.get(column, "")
            header = header if header and header not in cells else f"column_{letter(column).lower()}"
            cells[header] = grid.nodes.get((row.number, column)) or Text(cell, grid.at(row.number, column))
            if flaw := grid.flaws.get((row.number, column)):
                report.add(flaw)
        rows[key] = Table(at, cells)
    return rows


def read_grids(path: Path, options: TableOptions, report: Report) -> tuple[list[CellGrid], list[str]]:
    """The cells of each of the file's sheets, and any remarks for the summary."""
    suffix = path.suffix.lower()
    if suffix == ".xlsx":
        from pnp.source.tables.xlsx import read_xlsx

        return read_xlsx(path, options, report), []
    if suffix == ".ods":
        from pnp.source.tables.ods import read_ods

        return read_ods(path, options, report), []
    if suffix == ".json" or suffix in files.YAML.suffixes:
        document = read_json(path, options.encoding, report) if suffix == ".json" else read_yaml(path, report)
        grids, others = grids_of(document, path)
        names = [grid.name for grid in grids]
        for name in options.sheets:
            if name not in names:
                raise no_such_sheet(name, path, names)
        grids = [grid for grid in grids if grid.name in options.sheets] or grids
        return grids, [msg("tables.other_keys", keys=quoted(others))] if others else []
    if options.sheets:
        message = msg("tables.no_workbook", file=path.name, name=options.sheets[0])
        raise Fault("unknown-sheet", message, where(options.sheets[0]), msg("tables.no_workbook_hint"))
    return [read_delimited(path, options.columns, options.encoding, report)], []
