"""Which row is the header."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from pnp.core.diagnostics import Fault, did_you_mean
from pnp.core.messages import msg
from pnp.source.nodes import flag_of, where
from pnp.source.spec import key_name
from pnp.source.tables import content
from pnp.source.tables.grid import CellGrid, Row, letter, quoted
from pnp.source.tables.hints import column_name, column_options, how_to_choose
from pnp.source.tables.spellings import FACE, guessed_meaning, is_loose, meaning, mentions, near_meaning, split_language

SEARCHED_ROWS = 40
_OWN_KEYS = ("id", "deck", "size", "template", "back", "like")
_Vocabulary = Callable[[str], str | None]


class Likeness(NamedTuple):
    """How much a row reads like a header."""

    names: bool  # it has a column of names, or one that the user chose
    face: bool  # it has something to put on a card
    known: int  # how many of its cells mean something


class HeadedGrid(NamedTuple):
    grid: CellGrid
    above: list[Row]
    header: Row  # with no cells, if the columns go by their letters
    below: list[Row]
    sure: bool  # that this is a table of cards, and not of notes with a column headed `Description`
    guessed: bool = False  # the header has none of the usual spellings


@lru_cache(maxsize=4096)  # the studio reads a table again for each key that is typed
def _as_header(cell: str, asked: frozenset[str], vocabulary: _Vocabulary) -> str | None:
    name = key_name(cell)
    if name in asked or key_name(split_language(cell)[0]) in asked:
        return f"={name}"
    return vocabulary(cell) or (name if name in _OWN_KEYS else near_meaning(cell))


def likeness(row: Row, columns: Mapping[str, str], vocabulary: _Vocabulary = meaning) -> Likeness:
    asked = frozenset(key_name(header) for header in columns.values())
    keys = {key for cell in row.cells.values() if len(cell) <= 200 and (key := _as_header(cell, asked, vocabulary))}
    names = "name" in keys or any(key[0] == "=" for key in keys)
    return Likeness(names, names or not keys.isdisjoint((*FACE, "front", "template", "like")), len(keys))


def find_header(grid: CellGrid, columns: Mapping[str, str]) -> HeadedGrid | None:
    """By the usual spellings, else by those of other languages, else by how it differs from the rows under it."""
    found = _by_words(grid, columns, meaning)
    if grid.nodes:
        usual = found and found.header.number == 0
        return HeadedGrid(grid, [], grid.rows[0], grid.rows[1:], sure=True, guessed=not usual)
    face_chosen = any(split_language(key)[0] in FACE for key in columns)
    if not found and face_chosen and all(by_letter(header, grid) for header in columns.values()):
        return HeadedGrid(grid, [], Row(grid.rows[0].number, {}), grid.rows, True)
    if not found or any(is_full(row, found.header) for row in found.above):
        other = _by_words(grid, columns, guessed_meaning)
        if other and (not found or other.header.number < found.header.number):
            found = other._replace(guessed=True)
    found = found or _by_content(grid)
    return found and _with_both_rows(found)


class _Rank(NamedTuple):
    """Of two rows that could be the header, the greater one is."""

    known: int
    outright: bool  # it has a word that has no other meaning
    names: bool
    width: int


def _by_words(grid: CellGrid, columns: Mapping[str, str], vocabulary: _Vocabulary) -> HeadedGrid | None:
    best, best_place = None, 0
    for place, row in enumerate(grid.rows[:SEARCHED_ROWS]):
        like = likeness(row, columns, vocabulary)
        trusted = like.names and vocabulary is meaning
        if not like.face or (like.known == 1 and not trusted and not _alone_enough(row, grid.rows[:place])):
            continue
        # A title such as `Game Name` must lose to the header under it, and the header to no card.
        outright = any(vocabulary(cell) and not is_loose(cell) for cell in row.cells.values())
        rank = _Rank(like.known, outright, like.names, len(row.cells))
        if not best or (rank > best and (rank.names or not best.names)):
            best, best_place = rank, place
        if like.names and like.known > 1 and not _heads_next(grid, place, columns):
            break
    if not best:
        return None
    header = grid.rows[best_place]
    sure = best.names or any(
        vocabulary(c) in ("art", "copies", "front") or key_name(c) == "text" for c in header.cells.values()
    )
    return HeadedGrid(grid, grid.rows[:best_place], header, grid.rows[best_place + 1 :], sure)


def _alone_enough(row: Row, above: list[Row]) -> bool:
    """Whether one known word makes it a header. Not if it has numbers, like `Haste,Effect,3`, or follows cards."""
    return not any(cell.isdigit() for cell in row.cells.values()) and not any(is_full(each, row) for each in above)


def _heads_next(grid: CellGrid, place: int, columns: Mapping[str, str]) -> bool:
    """Whether this is the upper row of a header with cells that are merged down into the next."""
    row, *under = grid.rows[place : place + 2]
    return bool(under) and len(under[0].cells) > len(row.cells) and likeness(under[0], columns).known > 1


def _by_content(grid: CellGrid) -> HeadedGrid | None:
    place = _first_full(grid)
    row, below = grid.rows[place], grid.rows[place + 1 :]
    labels = [cell for cell in row.cells.values() if not content.is_sentence(cell) and not content.is_number(cell)]
    # `Nombre del perfil` beside `Habilidad especial`.
    worded = len(labels) == len(row.cells) > 1 and all(
        any(mentions(cell, key) for cell in labels) for key in ("name", "text")
    )
    if worded or contrast(row, below[:200]):
        return HeadedGrid(grid, grid.rows[:place], row, below, sure=False, guessed=True)
    return None


def _first_full(grid: CellGrid) -> int:
    """The first row that is too wide for a title."""
    widths = [len(row.cells) for row in grid.rows[:SEARCHED_ROWS]]
    usual = sorted(widths)[len(widths) // 2]
    return next(place for place, width in enumerate(widths) if width >= max(min(usual, 2), 0.6 * usual))


def contrast(row: Row, below: Sequence[Row]) -> int:
    """In how many columns the row has a word above numbers, files or sentences. 0 if it has one of those itself."""
    kinds = (
        content.is_number,
        content.is_code,
        content.is_file_name,
        content.is_address,
        content.is_emoji,
        content.is_sentence,
        _is_flag,
    )
    found = 0
    for column, cell in row.cells.items():
        values = [each.cells[column] for each in below if column in each.cells]
        for kind in kinds:
            if content.mostly(kind, values):
                if kind(cell):
                    return 0
                # `X` and `1d6` stand among a card's numbers, and a short text among its sentences.
                if kind is content.is_sentence:
                    found += len(values) > 1 and len(cell.split()) == 1 and len(cell) < min(map(len, values)) / 2
                else:
                    found += cell.lower() != "x" and cell[0].isalpha() and cell not in values
                break
    return found


def _is_flag(text: str) -> bool:
    return flag_of(text) is not None


def _with_both_rows(table: HeadedGrid) -> HeadedGrid:
    """Joins a header of two rows, whose upper one names groups of columns."""
    header, above, below = table.header, table.above, table.below
    if below and _is_lower_half(below[0], header):
        upper, lower, below = header, below[0], below[1:]
    elif above and above[-1].number == header.number - 1 and _is_upper_half(above[-1], header):
        upper, lower, above = above[-1], header, above[:-1]
    else:
        return table
    uses, cells, group = Counter(map(key_name, lower.cells.values())), {}, ""
    for column in sorted(upper.cells | lower.cells):
        group, own = upper.cells.get(column, group), lower.cells.get(column)
        cells[column] = f"{group} {own}".strip() if own and uses[key_name(own)] > 1 and own != group else own or group
    return table._replace(above=above, header=Row(lower.number, cells, max(upper.width, lower.width)), below=below)


def _is_lower_half(row: Row, header: Row) -> bool:
    """It has short words in columns that the header leaves blank, and no name or text of its own."""
    own = {column: cell for column, cell in row.cells.items() if cell != header.cells.get(column)}
    return (
        row.number == header.number + 1
        and len(own) > 1
        and bool(own.keys() - header.cells.keys())
        and min(own) > min(header.cells)
        and not any(guessed_meaning(header.cells.get(column, "")) in FACE for column in own)
        and not any(content.is_number(cell) or content.is_sentence(cell) for cell in own.values())
    )


def _is_upper_half(row: Row, header: Row) -> bool:
    """The header repeats a word, which the row above tells apart; or the two have merged cells in common."""
    repeats = len(set(map(key_name, header.cells.values()))) < len(header.cells)
    merged = any(header.cells.get(column) == cell for column, cell in row.cells.items())
    return len(row.cells) > 1 and (repeats or merged)


def is_full(row: Row, header: Row) -> bool:
    """Whether it fills enough of the header's columns to be a card rather than a title."""
    shared = row.cells.keys() & header.cells.keys()
    return row.width >= header.width and len(shared) > max(1, len(header.cells) // 2)


def by_letter(name: str, grid: CellGrid) -> int | None:
    """The column that `A`, `B`, … stands for."""
    if len(name := name.strip().upper()) > 2:
        return None
    last = max(max(row.cells) for row in grid.rows)
    return next((column for column in range(1, last + 1) if letter(column) == name), None)


def no_such_column(header: str, grid: CellGrid, headers: list[str]) -> Fault:
    message = msg("tables.no_column", table=grid.title, header=header, headers=quoted(headers))
    return Fault("unknown-column", message, where(header) or grid.whole, did_you_mean(header, headers))


def no_header(grid: CellGrid, columns: Mapping[str, str]) -> Fault:
    """The first full row may be a header or a card, and a wrong guess would add a card or lose one."""
    place = _first_full(grid)
    row, rows = grid.rows[place], grid.rows[place:]
    for header in columns.values():
        if not by_letter(header, grid):
            return no_such_column(header, grid, list(row.cells.values()))
    values = {column: [each.cells[column] for each in rows if column in each.cells] for column in sorted(row.cells)}
    worded = [column for column in values if content.mostly(content.is_words, values[column], 0.5)]
    name, *others = [column for column in worded if key_name(row.cells[column]) != "id"] or list(values)
    chosen = {"name": name}
    if others and worded:
        chosen["text"] = max(others, key=lambda column: sum(map(len, values[column])))
    for column in values.keys() - chosen.values():
        if content.mostly(content.is_picture_name, values[column]) or content.mostly(content.is_emoji, values[column]):
            chosen.setdefault("art", column)
    message = msg("tables.no_header", table=grid.title, row=row.number, cells=quoted(row.cells.values()))
    hint = msg(
        "tables.no_header_hint",
        by_header=how_to_choose({key: column_name(row.cells[column], column) for key, column in chosen.items()}),
        by_letter=column_options({key: letter(column) for key, column in chosen.items()}),
    )
    return Fault("table-columns", message, grid.at(row.number), hint)
