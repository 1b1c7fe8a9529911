"""Which row is the header."""

from collections.abc import Mapping
from typing import NamedTuple

from pnp.core.diagnostics import Fault, Span, did_you_mean
from pnp.source.nodes import where
from pnp.source.spec import key_name
from pnp.source.tables.grid import Grid, Row, brief, letter, listed
from pnp.source.tables.spellings import FACE, is_loose, meaning, near_meaning, split_language

SEARCHED_ROWS = 40
_OWN_KEYS = ("id", "deck", "size", "template", "back", "like")


class Likeness(NamedTuple):
    """How much a row reads like a header."""

    names: bool  # it has a column of names, or one that the user chose
    face: bool  # it has something to put on a card
    known: int  # how many of its cells mean something


class Layout(NamedTuple):
    grid: Grid
    above: list[Row]
    header: Row  # with no cells, if the columns go by their letters
    below: list[Row]
    sure: bool  # that this is a table of cards, and not of notes with a column headed `Description`


def likeness(row: Row, columns: Mapping[str, str]) -> Likeness:
    asked = {key_name(header) for header in columns.values()}
    keys = set()
    for cell in row.cells.values():
        if len(cell) > 200:
            continue
        name = key_name(cell)
        if name in asked or key_name(split_language(cell)[0]) in asked:
            keys.add(f"={name}")
        elif key := meaning(cell) or (name if name in _OWN_KEYS else near_meaning(cell)):
            keys.add(key)
    names = "name" in keys or any(key[0] == "=" for key in keys)
    return Likeness(names, names or not keys.isdisjoint((*FACE, "template", "like")), len(keys))


def find_layout(grid: Grid, columns: Mapping[str, str]) -> Layout | None:
    """None if no row is a header, and the user has not chosen the columns by their letters."""
    best: tuple[tuple[int, bool, bool, int], int] | None = None
    for place, row in enumerate(grid.rows[:SEARCHED_ROWS]):
        like = likeness(row, columns)
        if not like.face or (like.known == 1 and not _alone_enough(row, like, grid.rows[:place])):
            continue
        # A title such as `Game Name` must lose to the header under it, and the header to no card.
        outright = any(meaning(cell) and not is_loose(cell) for cell in row.cells.values())
        rank = like.known, outright, like.names, len(row.cells)
        if not best or (rank > best[0] and (like.names or not best[0][2])):
            best = rank, place
        if like.names and like.known > 1 and not _heads_next(grid, place, columns):
            break
    if best:
        place = best[1]
        header = grid.rows[place]
        sure = best[0][2] or any(
            meaning(c) in ("art", "copies") or key_name(c) == "text" for c in header.cells.values()
        )
        return Layout(grid, grid.rows[:place], header, grid.rows[place + 1 :], sure)
    if columns and all(by_letter(header, grid) for header in columns.values()):
        return Layout(grid, [], Row(grid.rows[0].number, {}), grid.rows, True)
    return None


def _alone_enough(row: Row, like: Likeness, above: list[Row]) -> bool:
    """One known word makes no header of a row that has numbers, or comes after cards: `Haste,Effect,3`."""
    if like.names:
        return True
    return not any(cell.isdigit() for cell in row.cells.values()) and not any(is_full(each, row) for each in above)


def _heads_next(grid: Grid, place: int, columns: Mapping[str, str]) -> bool:
    """Whether this is the upper row of a header with cells that are merged down into the next."""
    row, *under = grid.rows[place : place + 2]
    return bool(under) and len(under[0].cells) > len(row.cells) and likeness(under[0], columns).known > 1


def is_full(row: Row, header: Row) -> bool:
    """Whether it fills enough of the header's columns to be a card rather than a title."""
    shared = row.cells.keys() & header.cells.keys()
    return row.width >= header.width and len(shared) > max(1, len(header.cells) // 2)


def by_letter(name: str, grid: Grid) -> int | None:
    """The column that `A`, `B`, … stands for."""
    if len(name := name.strip().upper()) > 2:
        return None
    last = max(max(row.cells) for row in grid.rows)
    return next((column for column in range(1, last + 1) if letter(column) == name), None)


def option(key: str, header: str) -> str:
    """The option as it is typed in a shell."""
    header = " ".join(header.split())
    return f"--column {key}={header}" if header.replace("_", "").isalnum() else f'--column "{key}={header}"'


def how_to_choose(key: str, header: str) -> str:
    return f"`{option(key, header)}`, or `columns: {{{key}: {brief(header)}}}` in a game file"


def no_such_column(header: str, grid: Grid, headers: list[str]) -> Fault:
    message = f"{grid.title} has no column `{header}`; its columns are {listed(headers)}"
    return Fault("unknown-column", message, where(header) or Span(grid.path), did_you_mean(header, headers))


def no_header(grid: Grid, columns: Mapping[str, str]) -> Fault:
    row = max(grid.rows[:SEARCHED_ROWS], key=lambda row: min(len(row.cells), 2))
    for header in columns.values():
        if not by_letter(header, grid):
            return no_such_column(header, grid, list(row.cells.values()))
    column, first = next((each for each in row.cells.items() if key_name(each[1]) != "id"), min(row.cells.items()))
    message = f"pnp cannot tell which column of {grid.title} has the cards' names; row {row.number} has "
    hint = (
        f"if that row is the header, choose with {how_to_choose('name', brief(first))}; if it is a card, "
        f"put a header such as `name,text` above it, or choose by letter: `--column name={letter(column)}`"
    )
    return Fault("table-columns", message + listed(row.cells.values()), grid.at(row.number), hint)
