"""Which of a workbook's sheets hold the cards to print. Beside those, it often has notes, sums and old versions."""

import re
from itertools import combinations
from pathlib import Path

from pnp.core.diagnostics import Fault, Report, Span
from pnp.core.messages import msg
from pnp.source.tables.grid import CellGrid, quoted
from pnp.source.tables.header import HeadedGrid, find_header, no_header
from pnp.source.tables.hints import sheet_options
from pnp.source.tables.options import TableOptions
from pnp.source.tables.rows import CardTable

_WORKING = re.compile(r"_.*|statistics|summary|totals|analysis|balancing|change ?log|read ?me|to ?do|統計|统计", re.I)
_OLD = re.compile(
    r"(?<![a-z])(old|backup|bak|copy|archived?|draft|alt|ancien\w*|obsolete)(?![a-z])|\(\d+\)|舊|旧|備份|副本", re.I
)
_VERSION = re.compile(r"(?<![a-z])(?:v|ver|version|rev)[. ]*\d|\d[-./]\d|\d\s*版", re.I)


def headed_grids(grids: list[CellGrid], options: TableOptions, report: Report) -> list[HeadedGrid]:
    found = [table for grid in grids if (table := find_header(grid, options.columns))]
    if options.sheets and len(found) == len(grids):
        return found
    usual = [table for table in found if table.sure and (options.guess or not table.guessed)]
    tables = usual or [table for table in found if table.sure] or found
    if grids and not tables:
        raise no_header(max(grids, key=lambda grid: len(grid.rows)), options.columns)
    if headless := [grid for grid in grids if not any(table.grid is grid for table in tables)]:
        names, first = quoted(grid.name for grid in headless), quoted(headless[0].rows[0].cells.values())
        message = msg("tables.sheets_without_names", count=len(headless), names=names, cells=first)
        hint = msg("tables.sheets_without_names_hint", option=sheet_options(table.grid.name for table in tables))
        report.warn("sheet-skipped", message, headless[0].whole, hint)
    working = [table.grid for table in tables if _is_working_notes(table, options.bare)]
    if working and len(working) < len(tables):
        tables = [table for table in tables if not any(table.grid is grid for grid in working)]
        message = msg("tables.working_sheets", count=len(working), names=quoted(grid.name for grid in working))
        hint = msg("tables.working_sheets_hint", option=sheet_options(table.grid.name for table in tables))
        report.warn("sheet-skipped", message, working[0].whole, hint)
    return tables


def _is_working_notes(table: HeadedGrid, bare: bool) -> bool:
    """Whether it is the designer's sums or notes, by its name or by being full of formulas that fail."""
    broken = [row for (row, _), flaw in table.grid.flaws.items() if flaw.severity == "error"]
    return (len(broken) >= 5 and len(set(broken)) >= len(table.below) / 3) or (
        bare and bool(_WORKING.fullmatch(table.grid.name))
    )


def check_versions(tables: list[CardTable], path: Path, bare: bool, report: Report) -> None:
    """Reports sheets that seem to be versions of one deck, since they have most of their cards' names in common.

    Sheets that are just the same are each player's own copy, unless their names say otherwise.
    """
    cards = {
        table.name: {
            str(entry["name"]): [str(cell) for cell in entry.values()] for entry in table.entries if "name" in entry
        }
        for table in tables
    }
    older: dict[str, None] = {}
    dated = False  # whether a sheet's name says that it is a version
    for pair in combinations(cards, 2):
        first, second = (cards[name] for name in pair)
        shared = first.keys() & second.keys()
        marked = any(_OLD.search(name) or _VERSION.search(name) for name in pair)
        edited = bare and len(shared) > 2 and first != second
        if len(shared) > min(len(first), len(second)) / 2 and (marked or edited):
            older[min(reversed(pair), key=_recency)] = None
            dated = dated or marked
    if older:
        message = msg("tables.versions", count=len(older), names=quoted(older), file=path.name)
        hint = msg("tables.versions_hint", option=sheet_options(name for name in cards if name not in older))
        if bare and (dated or len(older) > 3):
            raise Fault("sheet-versions", message, Span(path), hint)
        report.warn("sheet-versions", message, Span(path), hint)


def _recency(name: str) -> tuple[bool, bool, list[int]]:
    """`Cards` is newer than `Cards v10`, which is newer than `Cards v9`, which is newer than `Old cards`."""
    numbers = [int(number) for number in re.findall(r"\d{1,9}", name)]
    return not _OLD.search(name), not numbers, numbers
