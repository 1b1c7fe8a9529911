"""A table's cells as text, before anything is known of their meaning. Every file format is read into this."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from pnp.core import limits
from pnp.core.diagnostics import Diagnostic, Fault, Span, did_you_mean
from pnp.core.messages import listed, msg
from pnp.source.nodes import Node, where
from pnp.source.tables.richtext import Run, is_styled, plain_text

SPREADSHEET_ERROR = re.compile(r"#(DIV/0!|N/A|NAME\?|NULL!|NUM!|REF!|VALUE!|SPILL!|CALC!|ERROR!)|Err:5\d\d")
Place = tuple[int, int]  # a row and a column


class Row(NamedTuple):
    number: int  # as a spreadsheet shows it
    cells: dict[int, str]  # by column, from 1; none is empty
    width: int = limits.TABLE_COLUMNS  # in a text file, how many cells the row has, empty ones included


@dataclass
class CellGrid:
    path: Path
    name: str
    in_workbook: bool = False
    rows: list[Row] = field(default_factory=list)  # none is empty
    hidden_rows: set[int] = field(default_factory=set)
    # Faults in single cells. They are reported only if the cell turns out to be on a card.
    flaws: dict[Place, Diagnostic] = field(default_factory=dict)
    styled: dict[Place, list[Run]] = field(default_factory=dict)  # the cells whose formatting means something
    # In a list of JSON or YAML entries, row 0 holds their keys, and each cell is also here as it was typed.
    nodes: dict[tuple[int, int | None], Node] = field(default_factory=dict)
    size: int = 0  # in cells, for the limit

    def add(self, row: Row) -> None:
        if not row.cells:
            return
        self.rows.append(row)
        self.count(len(row.cells))
        if len(self.rows) > limits.CARDS:
            raise self._too_big(msg("tables.rows_limit", table=self.title, limit=limits.CARDS))
        self.check_width(max(row.cells))
        if max(map(len, row.cells.values())) > limits.TEXT_LENGTH:
            raise too_long(self.at(row.number))

    def fill_down(self, column: int, top: int, bottom: int) -> None:
        """A cell that is merged down several rows belongs to each of them."""
        start = bisect_left(self.rows, top, key=lambda row: row.number)
        rows = self.rows[start : bisect_right(self.rows, bottom, key=lambda row: row.number)]
        if rows and rows[0].number == top and column in rows[0].cells:
            self.count(len(rows))
            for row in rows[1:]:
                row.cells[column] = rows[0].cells[column]
                if (top, column) in self.styled:
                    self.styled[row.number, column] = self.styled[top, column]

    def count(self, cells: int) -> None:
        self.size += cells
        if self.size > limits.TABLE_CELLS:
            raise self._too_big(msg("tables.cells_limit", table=self.title, limit=limits.TABLE_CELLS))

    def check_width(self, column: int) -> None:
        if column > limits.TABLE_COLUMNS:
            raise self._too_big(msg("tables.columns_limit", table=self.title, limit=limits.TABLE_COLUMNS))

    def _too_big(self, message: str) -> Fault:
        return Fault("limit", message, self.at(self.rows[-1].number if self.rows else 1), msg("tables.limit_hint"))

    def at(self, row: int, column: int | None = None) -> Span:
        if (row, column) in self.nodes:
            return self.nodes[row, column].at
        if self.nodes and column:
            return self.at(row)
        return Span(self.path, row, column, (row, column) if column else None, self.name if self.in_workbook else None)

    @property
    def whole(self) -> Span:
        return Span(self.path, sheet=self.name if self.in_workbook else None)

    @property
    def title(self) -> str:
        return msg("tables.the_sheet", name=self.name) if self.in_workbook else f"`{self.path.name}`"

    def part(self, words: str) -> str:
        """`row 3`, as `row 3 of the sheet Items` in a workbook."""
        return msg("tables.of_sheet", part=words, name=self.name) if self.in_workbook else words

    def name_rows(self, rows: Iterable[Row]) -> str:
        numbers = [str(row.number) for row in rows]
        key = "tables.entries" if self.nodes else "tables.rows"
        return self.part(msg(key, count=len(numbers), numbers=_some(numbers, 8)))

    def name_cell(self, row: int, column: int) -> str:
        return self.part(msg("tables.cell", cell=f"{letter(column)}{row}"))

    def flag_error(self, row: int, column: int, shown: str) -> None:
        message = msg("tables.cell_error", cell=self.name_cell(row, column), error=shown)
        hint = msg("tables.cell_error_hint")
        self.flaws[row, column] = Diagnostic("error", "cell-error", message, self.at(row, column), hint)

    def flag_unsaved(self, row: int, column: int) -> None:
        message, hint = msg("tables.unsaved", cell=self.name_cell(row, column)), msg("tables.unsaved_hint")
        self.flaws[row, column] = Diagnostic("error", "cell-formula", message, self.at(row, column), hint)

    def text_of_runs(self, place: Place, runs: list[Run]) -> str:
        """A formatted cell's plain text. Its formatting is kept until its column's job is known."""
        if is_styled(runs):
            self.styled[place] = runs
        return plain_text(runs) or "".join(run.text for run in runs).strip()

    def is_struck(self, place: Place) -> bool:
        return place in self.styled and not plain_text(self.styled[place])


def too_long(at: Span) -> Fault:
    return Fault("limit", msg("tables.long_cell", row=at.line, limit=limits.TEXT_LENGTH), at, msg("tables.shorten"))


def no_such_sheet(name: str, path: Path, names: Iterable[str]) -> Fault:
    message = msg("tables.no_sheet", file=path.name, name=name)
    return Fault("unknown-sheet", message, where(name) or Span(path), did_you_mean(name, names))


def letter(column: int) -> str:
    """1 is A, and 27 is AA."""
    return letter((column - 1) // 26) + chr(ord("A") + (column - 1) % 26) if column else ""


def brief(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= 40 else text[:39] + "…"


def quoted(texts: Iterable[str]) -> str:
    return _some([f"`{brief(text)}`" for text in texts], 30)


def _some(items: list[str], most: int) -> str:
    first = listed(items[:most])
    return msg("tables.and_more", first=first, more=len(items) - most) if len(items) > most else first
