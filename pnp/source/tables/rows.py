"""The rows under the header become card entries."""

from typing import NamedTuple

from pnp.core.diagnostics import Diagnostic, Report, Span
from pnp.core.messages import msg
from pnp.source.nodes import Node, Table, Text
from pnp.source.spec import key_name
from pnp.source.tables import content
from pnp.source.tables.assignment import Assignment
from pnp.source.tables.grid import CellGrid, Place, Row, quoted
from pnp.source.tables.header import HeadedGrid, is_full
from pnp.source.tables.non_cards import COMMENT_MARKS
from pnp.source.tables.richtext import marked_up, plain_text
from pnp.source.tables.second_header import is_another_header, may_be_another_header
from pnp.source.tables.spellings import meaning, plain, split_language

_TITLE_ROWS = 5  # more than this above the header is no title
_PROSE_KEYS = ("text", "flavour", "back_text")
_PLAIN_KEYS = ("name", "id", "deck", "copies", "art", "back", "template", "size", "like", "type")


class CardTable(NamedTuple):
    """The cards of one file, or of one sheet of a workbook."""

    name: str
    at: Span
    entries: list[Table]
    headers: list[tuple[str, str]]  # each as it was typed, with its column's key
    remarks: list[str]  # sentences for the summary, on how the table was understood
    empty: list[str]  # the keys of the columns that have a header and no values


def rows_under_header(table: HeadedGrid, report: Report) -> list[Row]:
    grid, header = table.grid, table.header
    if grid.nodes:
        return table.below
    # In a table of one column, a card looks just like a title.
    title_rows = _TITLE_ROWS if len(header.cells) > 1 else 1
    if len(table.above) > title_rows or any(is_full(row, header) for row in table.above):
        message = msg("tables.above_header", header=header.number, rows=grid.name_rows(table.above))
        report.warn("row-skipped", message, grid.at(table.above[0].number), msg("tables.above_header_hint"))
    rows, repeats, doubtful = list[Row](), [], []
    words = {column: plain(cell) for column, cell in header.cells.items()}
    for place, row in enumerate(table.below):
        below = table.below[place + 1 : place + 21]
        if row.cells.keys() == words.keys() and all(plain(row.cells[column]) == words[column] for column in words):
            repeats.append(row)
        elif is_another_header(row, rows, below):
            message = msg("tables.second_header", row=grid.name_rows([row]), cells=quoted(row.cells.values()))
            report.error("second-header", message, grid.at(row.number), msg("tables.second_header_hint"))
            break
        elif max(row.cells) > header.width:
            extra = quoted(cell for column, cell in row.cells.items() if column > header.width)
            message = msg("tables.long_row", row=row.number, width=header.width, cells=extra)
            report.error("row-too-long", message, grid.at(row.number, header.width + 1), msg("tables.long_row_hint"))
        else:
            if may_be_another_header(row, rows, below):
                doubtful.append(row)
            rows.append(row)
    if doubtful:
        message = msg("tables.like_header", row=grid.name_rows(doubtful[:1]), cells=quoted(doubtful[0].cells.values()))
        report.warn("likely-heading", message, grid.at(doubtful[0].number), msg("tables.like_header_hint"))
    if repeats:
        message = msg("tables.header_again", rows=grid.name_rows(repeats))
        report.warn("row-skipped", message, grid.at(repeats[0].number), msg("tables.header_again_hint"))
    return rows


def make_table(columns: Assignment, rows: list[Row], report: Report) -> CardTable:
    grid, table, assigned = columns.grid, columns.table, columns.assigned()
    keys = [(column, Text(key, columns.at(column)), key_name(split_language(key)[0])) for column, key in assigned]
    translations = [(column, key, stem) for column, key, stem in keys if split_language(key)[1]]
    entries = []
    for row in rows:
        entry, stems = Table(grid.at(row.number)), set()
        for column, key, stem in keys:
            if column in row.cells:
                entry[key] = _value(columns, (row.number, column), row.cells[column], stem)
                stems.add(stem)
        # A blank translation is kept, so that it can be reported as missing.
        entry.update(
            (key, Text("", grid.at(row.number, column)))
            for column, key, stem in translations
            if stem in stems and key not in entry
        )
        entries.append(entry)
    notes = {column for column, key in assigned if key.startswith("_")}
    _report_cells(grid, [table.header, *rows], notes, report)
    headers = [
        (" ".join(columns.headers[column].split()), key) for column, key in assigned if column in columns.headers
    ]
    title = [msg("tables.title_rows", rows=grid.name_rows(table.above))] if table.above else []
    unused = [header for column, header in columns.headers.items() if column not in columns.filled]
    empty = [key for header in unused for key in (key_name(split_language(header)[0]), meaning(header)) if key]
    return CardTable(grid.name, grid.at(table.header.number), entries, headers, title + columns.remarks, empty)


def _value(columns: Assignment, place: Place, text: str, key: str) -> Node:
    grid = columns.grid
    node = grid.nodes.get(place)
    if node is not None and not isinstance(node, Text):
        return node
    if runs := grid.styled.get(place):
        text = plain_text(runs)
        if key in _PROSE_KEYS or (key not in _PLAIN_KEYS and content.is_sentence(text)):
            # In print, a line through the 3 of `32` is too easily missed.
            text = marked_up([run for run in runs if "s" not in run.tags or not any(map(str.isdigit, run.text))])
        elif key not in _PLAIN_KEYS and not content.is_number(text):
            text = marked_up([run for run in runs if "s" not in run.tags])
    if key != "name" and place in grid.flaws and grid.flaws[place].severity == "error" and not key.startswith("_"):
        text = ""  # it has its error, and needs no other for being no number or no file
    elif key == "copies" and (count := content.count_in(text)) is not None:
        text = str(count)
    elif key == "art" and text and not content.is_emoji(text):
        text = columns.art_folder + text
    elif (key == "name" or (place[1] == 1 and key not in _PROSE_KEYS)) and _is_escaped(text):
        text = text[1:]
    return Text(text, grid.at(*place), plain=node is not None and node.plain)


def _is_escaped(text: str) -> bool:
    return text.startswith(tuple("\\" + mark for mark in COMMENT_MARKS))


def _report_cells(grid: CellGrid, rows: list[Row], notes: set[int], report: Report) -> None:
    """One diagnostic for each kind of flaw in a column, and one for all that is struck out."""
    numbers = {row.number for row in rows}
    alike: dict[tuple[int, str], list[Diagnostic]] = {}
    for (number, column), flaw in grid.flaws.items():
        if number in numbers and column not in notes:
            alike.setdefault((column, flaw.code), []).append(flaw)
    for first, *others in alike.values():
        message = msg("tables.same_for_more", message=first.message, more=len(others)) if others else first.message
        report.add(first._replace(message=message))
    struck = [
        (number, column)
        for (number, column), runs in grid.styled.items()
        if number in numbers and column not in notes and any("s" in run.tags and run.text.strip() for run in runs)
    ]
    if struck:
        struck_rows = {number for number, _ in struck}
        message = msg("tables.struck_text", rows=grid.name_rows(row for row in rows if row.number in struck_rows))
        report.warn("struck-out", message, grid.at(*struck[0]), msg("tables.struck_text_hint"))
