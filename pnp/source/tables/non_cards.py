"""Rows under the header that may be no cards: headings, totals, serial numbers, and those that are switched off."""

import re
from collections.abc import Iterator

from pnp.core.diagnostics import Report
from pnp.core.messages import msg
from pnp.source.tables import content
from pnp.source.tables.assignment import Assignment
from pnp.source.tables.grid import Row, brief
from pnp.source.tables.spellings import FACE, is_total

_DECORATED = re.compile(r"[-=*#~—─]{2,}.*|.*[-=*#~—─]{2,}|#\s.*|\[.*]|【.*】|.*[:：]")
COMMENT_MARKS = ("#", "//", "/*", "<!--")
_NUMBERED = re.compile(r"#\s*\d|#[0-9A-Fa-f]{6}$")  # `#1 Fan` is a name, and `#aa3300` a colour


def card_rows(columns: Assignment, bare: bool, report: Report) -> list[Row]:
    """A game file's table keeps its doubtful rows, since its template or its rules may want them."""
    judge = _RowJudge(columns)
    grid = columns.grid
    if struck := [row for row in judge.rows if judge.is_struck(row)]:
        message = msg("tables.struck_rows", rows=grid.name_rows(struck))
        report.warn("row-skipped", message, grid.at(struck[0].number), msg("tables.struck_rows_hint"))
        judge.leave_out(struck)
    if bare and not grid.nodes and (others := list(judge.non_cards())) and len(others) < len(judge.rows):
        message = msg("tables.non_cards", rows=grid.name_rows(others), first=brief(_first(others[0])))
        hint = msg("tables.non_cards_hint", file=grid.path.name)
        report.warn("row-skipped", message, grid.at(others[0].number), hint)
        judge.leave_out(others)
    judge.warn(report)
    return judge.rows


def _first(row: Row) -> str:
    return row.cells[min(row.cells)]


class _RowJudge:
    def __init__(self, columns: Assignment) -> None:
        self.grid, self.rows = columns.grid, columns.rows
        self.copies = min(columns.columns_of("copies"), default=0)
        self.name = min(columns.columns_of("name"), default=0)
        self.face: set[int] = set()  # the columns that put something on a card
        if columns.columns_of(*FACE):
            self.face = {*columns.columns_of(*FACE, "like", "template", "back_text"), *columns.texts}
        fuller = [row for row in self.rows if len(row.cells) > 1]
        self.all_counted = bool(fuller) and all(self.copies in row.cells for row in fuller)
        # Whether a row with a single cell stands out.
        self.all_full = len(fuller) >= len(self.rows) / 2 and all(len(row.cells) > 2 for row in fuller)
        self.capitals = not any(row.cells.get(self.name, _first(row)).isupper() for row in fuller)
        self.in_sections = len(self.rows[0].cells) == 1 and len(self.rows) - len(fuller) > 1
        self.has_fuller = bool(fuller)

    def leave_out(self, rows: list[Row]) -> None:
        numbers = {row.number for row in rows}
        self.rows = [row for row in self.rows if row.number not in numbers]

    def is_struck(self, row: Row) -> bool:
        struck = {column for column in row.cells if self.grid.is_struck((row.number, column))}
        return self.name in struck or struck == row.cells.keys()

    def commented(self, row: Row) -> str:
        """Its name or its first cell, if that starts as a comment does."""
        cells = (row.cells.get(column, "") for column in {self.name, 1} - (self.face - {self.name}))
        return next((cell for cell in cells if cell.startswith(COMMENT_MARKS) and not _NUMBERED.match(cell)), "")

    def count(self, row: Row) -> int | None:
        return content.count_in(row.cells.get(self.copies, ""))

    def non_cards(self) -> Iterator[Row]:
        total = section = 0  # of the copies so far, and since the last row that is no card
        for place, row in enumerate(self.rows):
            count = self.count(row)
            if count != 0 and (
                self.is_total(row, place, (total, section)) or self.is_filler(row) or self.is_heading(row, place)
            ):
                section = 0
                yield row
            else:
                total, section = total + (count or 0), section + (count or 0)

    def is_total(self, row: Row, place: int, sums: tuple[int, int]) -> bool:
        words = [cell for cell in row.cells.values() if not content.is_number(cell)]
        if place < 2 or len(words) > 1 or len(words) == len(row.cells):
            return False
        if words:
            return is_total(words[0]) and self.count(row) in (None, *sums)
        if row is not self.rows[-1] or not self.face.isdisjoint(row.cells):
            return False
        return self.count(row) in sums or (bool(self.face) and self.count(row) is None)

    def is_filler(self, row: Row) -> bool:
        """A row that waits for its card, with a serial number or a value that was filled down."""
        if not self.face.isdisjoint(row.cells):
            return False
        own = [cell for column, cell in row.cells.items() if column != self.copies and cell not in ("0", "-")]
        if self.copies in row.cells:
            return self.count(row) == 1 and len(own) == 1 and own[0].isdecimal() and _first(row) == own[0]
        return len(own) <= 1 and (bool(self.face) or (self.has_fuller and len(row.cells) == 1 and self.all_full))

    def is_heading(self, row: Row, place: int) -> bool:
        text = _first(row)
        if len(row.cells) > 1 or not self.has_fuller or not any(map(str.isalpha, text)) or content.is_sentence(text):
            return False
        leads = place + 1 < len(self.rows) and len(self.rows[place + 1].cells) > 1
        apart = place > 0 and row.number > self.rows[place - 1].number + 1
        capitals = self.capitals and text.isupper() and len(text) > 3
        if _DECORATED.fullmatch(text) or (capitals and (leads or self.all_counted)):
            return True
        return leads and (apart or (self.all_full and (self.all_counted or self.in_sections)))

    def warn(self, report: Report) -> None:
        """Warns of the doubtful rows that will be printed."""
        grid, rows, hint = self.grid, [row for row in self.rows if self.count(row) != 0], msg("tables.no_card_hint")
        if hidden := [row for row in rows if row.number in grid.hidden_rows]:
            message = msg("tables.hidden_rows", rows=grid.name_rows(hidden))
            report.warn("hidden-rows", message, grid.at(hidden[0].number), msg("tables.hidden_rows_hint"))
        if marked := [row for row in rows if self.commented(row)]:
            cell = self.commented(marked[0])
            mark = next(filter(cell.startswith, COMMENT_MARKS))
            message = msg("tables.commented", rows=grid.name_rows(marked), cell=brief(cell), mark=mark)
            at = grid.at(marked[0].number)
            if len(marked) < len(rows) or len(rows) == 1:
                report.warn("likely-heading", message, at, msg("tables.commented_hint", mark=mark))
        if grid.nodes:
            return
        lone = [row for row in rows if self.all_counted and len(row.cells) == 1 and self.copies not in row.cells]
        if lone:
            message = msg("tables.like_heading", rows=grid.name_rows(lone), text=brief(_first(lone[0])))
            report.warn("likely-heading", message, grid.at(lone[0].number), hint)
        warned = {row.number for row in lone}
        last = self.rows[-1] if len(self.rows) > 1 else None
        if last and last.number not in warned and self.count(last) != 0 and is_total(_first(last)):
            message = msg("tables.like_total", row=grid.name_rows([last]))
            report.warn("likely-heading", message, grid.at(last.number), hint)
            warned.add(last.number)
        if blank := [row for row in rows if self.face and self.face.isdisjoint(row.cells) and row.number not in warned]:
            message = msg("tables.blank_rows", rows=grid.name_rows(blank))
            report.warn("blank-row", message, grid.at(blank[0].number), hint)
