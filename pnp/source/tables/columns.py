"""Which column is which field."""

from collections.abc import Mapping

from pnp.core.diagnostics import Report
from pnp.core.messages import clauses, listed, msg
from pnp.source.spec import key_name
from pnp.source.tables import content
from pnp.source.tables.assignment import Assignment, tagged
from pnp.source.tables.clashes import spare_key
from pnp.source.tables.grid import Row, brief, letter, quoted
from pnp.source.tables.guesses import guess_columns
from pnp.source.tables.header import HeadedGrid, by_letter, no_such_column
from pnp.source.tables.hints import column_options, how_to_choose
from pnp.source.tables.options import TableOptions
from pnp.source.tables.spellings import (
    FACE,
    guessed_meaning,
    is_loose,
    meaning,
    might_be_copies,
    near_meaning,
    split_language,
)


def check_chosen(tables: list[HeadedGrid], columns: Mapping[str, str], report: Report) -> None:
    """A chosen column must be in at least one sheet."""
    for key, header in columns.items():
        if tables and not any(_matching(table, header) for table in tables):
            headers = list(dict.fromkeys(cell for table in tables for cell in table.header.cells.values()))
            found = no_such_column(header, tables[0].grid, headers).diagnostic
            # The choice may be meant for another of the game's tables.
            report.add(found._replace(severity="warning") if key_name(key) in map(key_name, headers) else found)


def assign_columns(table: HeadedGrid, rows: list[Row], options: TableOptions, report: Report) -> Assignment:
    guess = bool(table.header.cells) and (options.guess or table.guessed)
    columns = Assignment(table, rows, guess, report)
    _take_chosen(columns, options.columns)
    for key in dict.fromkeys(filter(None, map(meaning, columns.free.values()))):
        if key != "copies":
            _take_usual(columns, key, options)
    _take_copies(columns, options.bare)
    if guess:
        guess_columns(columns)
    else:
        for key in ("name", "text"):
            near = [column for column, header in columns.free.items() if near_meaning(header) == key]
            if near and not columns.has(key) and key not in map(meaning, columns.free.values()):
                _ask(columns, key, near)
    _take_unheaded(columns)
    for column, header in list(columns.free.items()):
        columns.take_checked(column, tagged(*split_language(header)))
    return columns


def _matching(table: HeadedGrid, wanted: str) -> list[tuple[int, str]]:
    """The columns with this header, each with its language; or else the one with this letter."""
    found = []
    for column, header in table.header.cells.items():
        stem, language = split_language(header)
        if key_name(wanted) in (key_name(header), key_name(stem)):
            found.append((column, "" if key_name(wanted) == key_name(header) else language))
    return found or ([(lettered, "")] if (lettered := by_letter(wanted, table.grid)) else [])


def _take_chosen(columns: Assignment, chosen: Mapping[str, str]) -> None:
    for key, header in chosen.items():
        for column, language in _matching(columns.table, header):
            columns.take(column, tagged(key.strip(), language))
    for column, header in list(columns.free.items()):
        if key_name(header) in columns.keys:
            columns.take(column, spare_key(header))


def _take_unheaded(columns: Assignment) -> None:
    keys = {column: f"column_{letter(column).lower()}" for column in columns.unheaded()}
    for column, key in keys.items():
        columns.take(column, key)
    if keys and columns.headers:
        rows = columns.grid.name_rows(row for row in columns.rows if not keys.keys().isdisjoint(row.cells))
        message = msg("tables.unheaded", count=len(keys), columns=listed(map(letter, keys)), rows=rows)
        hint = msg("tables.unheaded_hint", key=keys[min(keys)])
        columns.report.warn("no-header", message, columns.at(min(keys)), hint)


def _take_usual(columns: Assignment, key: str, options: TableOptions) -> None:
    """A column goes with its translations: `Title` and `Title.zh-TW` become the name together, or not at all."""
    families: dict[str, list[int]] = {}
    for column, header in columns.free.items():
        if meaning(header) == key:
            families.setdefault(key_name(split_language(header)[0]), []).append(column)
    columns.take_family(families.pop(key, []), key)
    rivals = [family for family in families.values() if columns.has_room(family, key)]
    usual = [family for family in rivals if not is_loose(columns.headers[family[0]])]
    if not usual and columns.has(key):
        return
    rivals = usual or rivals
    languages = [each for family in rivals for each in set(columns.keys_of(family, key))]
    if len(languages) == len(set(languages)):
        for family in rivals:
            columns.take_family(family, key)
    elif key == "text" and not options.default_template:
        columns.keep_as_texts([family[0] for family in rivals])
    elif key in FACE and options.guess:
        columns.take_family(rivals[0], key)
    elif key in FACE:
        _ask(columns, key, [family[0] for family in rivals])


def _ask(columns: Assignment, key: str, rivals: list[int]) -> None:
    """Reports that any of these columns could have the key, and how to choose one."""
    headers = [columns.headers[column] for column in rivals]
    message = msg(
        "tables.which_column",
        rivals=listed(map(brief, headers), "or", quoted=True),
        key=key,
        table=columns.grid.title,
        headers=quoted(columns.headers.values()),
    )
    hint = msg("tables.choose_with", how=how_to_choose({key: columns.name_of(rivals[0])}))
    translation = msg("tables.translation_header", key=key) if any(map(near_meaning, headers)) else None
    columns.report.error("table-columns", message, columns.at(rivals[0]), clauses(hint, translation))
    for column in rivals:  # as notes, so that nothing more is said of them
        columns.take(column, f"_column_{letter(column)}")


def _take_copies(columns: Assignment, bare: bool) -> None:
    """A wrong number of copies wastes paper, so where there is doubt each row is one copy, with a warning."""
    free = columns.free
    for column in [column for column, header in free.items() if key_name(header) == "copies"]:
        columns.take(column, "copies")
    if columns.has("copies"):
        return
    usual = [column for column, header in free.items() if meaning(header) == "copies"]
    guessed = [column for column, header in free.items() if guessed_meaning(header) == "copies"]
    counted = [column for column in guessed if _are_counts(columns.values(column))]
    rivals = [column for column in usual if not is_loose(free[column])] or usual or counted
    if len(rivals) == 1:
        columns.take(rivals[0], "copies")
        return
    if bare and not rivals:
        rivals = [c for c, header in free.items() if might_be_copies(header) and content.are_copies(columns.values(c))]
    # `Anzahl` over values such as `2-4`.
    rivals = rivals or [column for column in guessed if any(map(str.isdigit, "".join(columns.values(column))))]
    if rivals:
        first = columns.name_of(rivals[0])
        keep = {columns.own_key(column): columns.name_of(column) for column in rivals}
        headers = listed((brief(free[column]) for column in rivals), "or", quoted=True)
        message = msg("tables.maybe_copies", rivals=headers)
        hint = msg("tables.maybe_copies_hint", how=how_to_choose({"copies": first}), keep=column_options(keep))
        columns.report.warn("table-columns", message, columns.at(rivals[0]), hint)


def _are_counts(values: list[str]) -> bool:
    """Half of them are enough. The others are typos, which get their own errors."""
    return content.mostly(lambda value: content.count_in(value) is not None, values, 0.5)
