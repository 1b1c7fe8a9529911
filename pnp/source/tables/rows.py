"""The rows under the header become card entries, and the doubtful ones are pointed out."""

from collections.abc import Iterable
from typing import NamedTuple

from pnp.core.diagnostics import Diagnostic, Report, Span
from pnp.source.nodes import Table, Text
from pnp.source.spec import key_name
from pnp.source.tables.grid import Grid, Row, brief, listed, numbered
from pnp.source.tables.header import Layout, is_full
from pnp.source.tables.spellings import FACE, meaning, plain, split_language

_TITLE_ROWS = 5  # more than this above the header is no title
_TOTALS = ("total", "totals", "sum", "grandtotal", "totalcards", "合計", "總計", "總數", "合计", "总计", "总数")


class Sheet(NamedTuple):
    name: str
    at: Span
    rows: list[Table]
    columns: dict[str, str]  # the headers that were read as another key


def card_rows(layout: Layout, report: Report) -> list[Row]:
    grid, header = layout.grid, layout.header
    # In a table of one column, a card looks just like a title.
    if len(layout.above) > (_TITLE_ROWS if len(header.cells) > 1 else 1) or any(
        is_full(row, header) for row in layout.above
    ):
        message = f"row {header.number}{grid.of} is the header, so what is in {numbered(layout.above)} is left out"
        report.warn("row-skipped", message, grid.at(layout.above[0].number), "move any cards below the header")
    rows, repeats = [], []
    words = {column: plain(cell) for column, cell in header.cells.items()}
    for row in layout.below:
        if row.cells.keys() == words.keys() and all(plain(row.cells[column]) == words[column] for column in words):
            repeats.append(row)
        elif max(row.cells) > header.width:
            extra = listed(cell for column, cell in row.cells.items() if column > header.width)
            message = f"row {row.number} has more cells than the header's {header.width}, and leaves over {extra}"
            hint = "put quotes around a cell that has the separator in it, or give the extra column a header"
            report.error("row-too-long", message, grid.at(row.number, header.width + 1), hint)
        elif _is_another_header(row):
            message = f"row {row.number}{grid.of} is the header of another table: {listed(row.cells.values())}"
            hint = "put each table in a sheet or a file of its own, or all under one header"
            report.error("second-header", message, grid.at(row.number), hint)
        else:
            rows.append(row)
    if repeats:
        message = f"the header{grid.of} comes again in {numbered(repeats)}, and is not printed as a card"
        report.warn("row-skipped", message, grid.at(repeats[0].number), "delete the repeats")
    if hidden := [row for row in rows if row.number in grid.hidden]:
        message = f"the cards in {numbered(hidden)}{grid.of} are hidden or filtered out, and are printed all the same"
        report.warn("hidden-rows", message, grid.at(hidden[0].number), "to leave a card out, give it 0 copies")
    _report_flaws(grid, [header, *rows], report)
    return rows


def _is_another_header(row: Row) -> bool:
    if not any(cell.lower() in ("name", "card name", "名稱", "卡名") for cell in row.cells.values()):
        return False
    return len(set(filter(None, map(meaning, row.cells.values())))) > max(1, len(row.cells) // 2)


def _report_flaws(grid: Grid, rows: list[Row], report: Report) -> None:
    """Every error, but one warning for a column."""
    numbers = {row.number for row in rows}
    warnings: dict[int, list[Diagnostic]] = {}
    for (number, column), flaw in grid.flaws.items():
        if number in numbers and flaw.severity == "error":
            report.add(flaw)
        elif number in numbers:
            warnings.setdefault(column, []).append(flaw)
    for first, *others in warnings.values():
        more = f"; the same goes for {len(others):,} more in its column" if others else ""
        report.add(first._replace(message=first.message + more))


def make_sheet(layout: Layout, rows: list[Row], keys: list[tuple[int, str]], report: Report) -> Sheet:
    grid, header = layout.grid, layout.header
    labels = [(column, Text(key, grid.at(header.number, column))) for column, key in keys]
    entries = [
        Table(
            grid.at(row.number),
            [(key, Text(row.cells[col], grid.at(row.number, col))) for col, key in labels if col in row.cells],
        )
        for row in rows
    ]
    _warn_of_non_cards(grid, rows, keys, report)
    renamed = {
        " ".join(header.cells[column].split()): key
        for column, key in keys
        if column in header.cells and header.cells[column].lower() != key.lower()
    }
    return Sheet(grid.name, grid.at(header.number), entries, renamed)


def _warn_of_non_cards(grid: Grid, rows: list[Row], keys: list[tuple[int, str]], report: Report) -> None:
    """Headings, totals and leftovers stay cards, since only the user can be sure."""

    def columns(wanted: Iterable[str]) -> set[int]:
        return {column for column, key in keys if key_name(split_language(key)[0]) in wanted}

    def warn(code: str, row: Row, what: str) -> None:
        hint = "if it is no card, delete the row or give it 0 copies"
        report.warn(code, f"row {row.number}{grid.of} {what}", grid.at(row.number), hint)

    copies = min(columns(["copies"]), default=0)
    face = columns([*FACE, "like", "template"]) if columns(FACE) else set()
    counted = [copies in row.cells for row in rows if len(row.cells) > 1]
    all_counted = bool(counted) and all(counted)
    blank = []
    for row in rows:
        first = row.cells[min(row.cells)]
        if all_counted and len(row.cells) == 1 and copies not in row.cells:
            warn("likely-heading", row, f"has only `{brief(first)}` and no count, so it looks like a heading")
        elif row.cells.get(copies) == "0":
            continue
        elif row is rows[-1] and len(rows) > 1 and plain(first) in _TOTALS:
            warn("likely-heading", row, "looks like a total, but is printed as a card")
        elif face and face.isdisjoint(row.cells):
            blank.append(row)
    if blank:
        message = f"there is no name, text or picture in {numbered(blank)}{grid.of}"
        report.warn("blank-row", message, grid.at(blank[0].number), "if it is no card, delete it or give it 0 copies")
