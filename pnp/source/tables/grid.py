"""A sheet's cells as text, before anything is known of their meaning."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from pnp.core import limits
from pnp.core.diagnostics import Diagnostic, Fault, Span


class Row(NamedTuple):
    number: int  # as a spreadsheet shows it
    cells: dict[int, str]  # by column, from 1; none is empty
    width: int = limits.TABLE_COLUMNS  # in a text file, how many cells the row has, empty ones included


@dataclass
class Grid:
    path: Path
    name: str
    in_workbook: bool = False
    rows: list[Row] = field(default_factory=list)  # none is empty
    hidden: set[int] = field(default_factory=set)
    # By row and column. They are reported only if the cell turns out to be on a card.
    flaws: dict[tuple[int, int], Diagnostic] = field(default_factory=dict)
    size: int = 0

    def add(self, row: Row) -> None:
        if not row.cells:
            return
        self.rows.append(row)
        self.count(len(row.cells))
        if len(self.rows) > limits.CARDS:
            raise self._too_big(f"{limits.CARDS:,} rows")
        if max(row.cells) > limits.TABLE_COLUMNS:
            raise self._too_big(f"{limits.TABLE_COLUMNS:,} columns")
        if max(map(len, row.cells.values())) > limits.TEXT_LENGTH:
            raise too_long(self.at(row.number))

    def count(self, cells: int) -> None:
        self.size += cells
        if self.size > limits.TABLE_CELLS:
            raise self._too_big(f"{limits.TABLE_CELLS:,} cells")

    def _too_big(self, limit: str) -> Fault:
        message = f"{self.title} goes past the limit of {limit}"
        return Fault("limit", message, self.at(self.rows[-1].number), "delete what is not cards, or split the table")

    def at(self, row: int, column: int | None = None) -> Span:
        return Span(self.path, row, column, (row, column) if column else None, self.name if self.in_workbook else None)

    @property
    def title(self) -> str:
        return f"the sheet `{self.name}`" if self.in_workbook else f"`{self.path.name}`"

    @property
    def of(self) -> str:
        """What follows a row or a column in a message, since a Span names no sheet."""
        return f" of {self.title}" if self.in_workbook else ""

    def cell(self, row: int, column: int) -> str:
        return f"cell {letter(column)}{row}{self.of}"

    def flag_error(self, row: int, column: int, shown: str) -> None:
        message = f"{self.cell(row, column)} holds the spreadsheet error `{shown}`"
        hint = "mend its formula, or type the value in its place"
        self.flaws[row, column] = Diagnostic("error", "cell-error", message, self.at(row, column), hint)


def too_long(at: Span) -> Fault:
    message = f"a cell in row {at.line} is past the limit of {limits.TEXT_LENGTH:,} characters"
    return Fault("limit", message, at, "shorten it")


def letter(column: int) -> str:
    """1 is A, and 27 is AA."""
    return letter((column - 1) // 26) + chr(ord("A") + (column - 1) % 26) if column else ""


def brief(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= 40 else text[:39] + "…"


def listed(texts: Iterable[str]) -> str:
    return _some([f"`{brief(text)}`" for text in texts], 30)


def numbered(rows: Iterable[Row]) -> str:
    numbers = [str(row.number) for row in rows]
    return ("row " if len(numbers) == 1 else "rows ") + _some(numbers, 8)


def _some(items: list[str], most: int) -> str:
    return ", ".join(items[:most]) + (f" and {len(items) - most:,} more" if len(items) > most else "")
