"""What the table asks for. Each edit answers with the files' new stamps."""

import re
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from pnp.core.messages import msg, translated
from pnp.source.spec import key_name
from pnp.source.tables.assignment import tagged
from pnp.source.tables.spellings import meaning, plain, split_language
from pnp.studio.action import Arguments
from pnp.studio.cards.homes import as_first_typed
from pnp.studio.cards.sheet import JOBS, OWN_KEYS, Column, Row, Sheet, refusal
from pnp.studio.cards.sheets import editing, out_of_date, read_sheets, stamps
from pnp.studio.cards.uses import needs_field, needs_its_id
from pnp.studio.editor import Editor

Json = dict[str, Any]


class InSheet(Arguments, kw_only=True):
    sheet: int = 0
    stamps: dict[str, int] = {}  # noqa: RUF012


class Typed(InSheet, kw_only=True):
    only_cards = True
    row: int
    column: int
    title: str = ""  # the column's, in case earlier typing has moved it
    text: str
    first: bool = True  # of a run of typing in this cell


class Pasted(InSheet, kw_only=True):
    row: int
    column: int
    cells: list[list[str]]
    may_have_header: bool = True


class Rows(InSheet, kw_only=True):
    row: int
    count: int = 1


class Moved(InSheet, kw_only=True):
    row: int
    before: int


class InColumn(InSheet):
    column: int | None = None
    title: str = ""
    purpose: str = ""


def read(editor: Editor, given: Arguments) -> Json:
    language = editor.asked.language
    sheets = [
        {
            "title": sheet.title,
            "file": sheet.file and sheet.file.name,
            "name": sheet.name,
            "header": sheet.header_line,
            "columns": [asdict(each) | {"field": each.field, "purpose": each.purpose} for each in sheet.columns],
            "rows": [_row(editor, row, language) for row in sheet.rows()],
        }
        for sheet in read_sheets(editor)
    ]
    return {"sheets": sheets, "stamps": stamps(editor)}


def _row(editor: Editor, row: Row, language: str) -> Json:
    locked = {str(column): translated(reason, language) for column, reason in row.locked.items()}
    return vars(row) | {"locked": locked, "id": editor.game.all_cards[row.cards[0]].id if row.cards else ""}


def set_cell(editor: Editor, given: Typed) -> Json:
    with editing(editor, given.sheet, given.stamps) as sheet:
        titles = [key_name(each.title) for each in sheet.columns]
        column = (
            titles.index(key_name(given.title))
            if titles.count(key_name(given.title)) == 1 and given.title
            else given.column
        )
        _check(sheet, range(given.row, given.row + 1), column)
        kept = _ids_to_keep(editor, sheet, [given.row], [column]) if given.first else {}
        sheet.set(given.row, column, _clean(given.text), translating=given.first)
        _keep_ids(editor, sheet, kept)
    return {"stamps": stamps(editor)}


def paste(editor: Editor, given: Pasted) -> Json:
    """A first row of headers sends each column to its own, which is added if need be. So are further rows."""
    rows = [[_clean(cell) for cell in row] for row in given.cells]
    with editing(editor, given.sheet, given.stamps) as sheet:
        _check(sheet, range(given.row, given.row), given.column)
        if not any(rows):
            return {"stamps": stamps(editor), "rows": 0, "titles": []}
        has_header, width = given.may_have_header and _is_header(sheet, rows), max(map(len, rows))
        places = range(given.row, min(len(sheet), given.row + len(rows) - has_header))
        titles = (rows.pop(0) + [""] * width)[:width] if has_header else []
        known = [_headed(sheet, title) for title in titles] or list(range(given.column, given.column + width))
        in_sheet = [column for column in known if column is not None and column < len(sheet.columns)]
        changed = [row for row, cells in zip(places, rows, strict=False) if _renames(sheet, row, cells)]
        kept = _ids_to_keep(editor, sheet, changed, in_sheet)
        columns = [
            column if column is not None and column in in_sheet else _new_column(sheet, "".join(titles[n : n + 1]))
            for n, column in enumerate(known)
        ]
        for row, cells in zip(places, rows, strict=False):
            for column, text in zip(columns, cells, strict=False):
                sheet.set(row, column, text)
        _keep_ids(
            editor,
            sheet,
            {row: each for row, each in kept.items() if "id" not in (sheet.columns[n].key for n in columns)},
        )
        if added := [dict(zip(columns, cells, strict=False)) for cells in rows[len(places) :] if any(cells)]:
            sheet.add(len(sheet), added)
    return {
        "stamps": stamps(editor),
        "rows": len(places) + len(added),
        "titles": [sheet.columns[n].title for n in columns],
    }


def _renames(sheet: Sheet, row: int, cells: Sequence[str]) -> bool:
    cards = [sheet.editor.game.all_cards[index] for index in sheet.cards_in(row)]
    return any(not set(card.name.texts.values()) & set(cells) for card in cards)


def _is_header(sheet: Sheet, rows: Sequence[Sequence[str]]) -> bool:
    """Two of its cells name columns; or it has one cell, which does, above some more."""
    first = [cell for cell in rows[0] if cell]
    known = sum(_headed(sheet, cell) is not None or bool(meaning(cell)) for cell in first)
    return len(rows) > 1 and known >= max(1, min(2, len(first)))


def _headed(sheet: Sheet, title: str) -> int | None:
    key = tagged(meaning(title) or title, split_language(title)[1] if meaning(title) else "")
    by_title = (n for n, column in enumerate(sheet.columns) if plain(column.title) == plain(title))
    by_key = (n for n, column in enumerate(sheet.columns) if plain(column.key) == plain(key))
    return next(by_title, next(by_key, None)) if title else None


def _new_column(sheet: Sheet, title: str) -> int:
    title = title or translated(msg("studio_cards.new_column"), sheet.editor.asked.language)
    return sheet.add_for_values(_unused_title(sheet, title))


def _unused_title(sheet: Sheet, title: str) -> str:
    titles = (title if n == 1 else f"{title} {n}" for n in range(1, len(sheet.columns) + 2))
    return next(each for each in titles if not _taken(sheet.columns, each))


def _taken(columns: Sequence[Column], title: str) -> bool:
    return any(key_name(title) in (key_name(column.title), key_name(column.key)) for column in columns)


def _ids_to_keep(editor: Editor, sheet: Sheet, rows: Sequence[int], columns: Sequence[int]) -> dict[int, str]:
    """A new name would give these rows' cards new ids, while something still goes by the old ones."""
    if not any(sheet.columns[column].field == "name" for column in columns):
        return {}
    game, first_typed = editor.game, as_first_typed(editor.game)
    cards = {row: (game.all_cards[index], first_typed[index]) for row in rows for index in sheet.cards_in(row)}
    return {row: card.id for row, (card, at) in cards.items() if card.at("id") == at and needs_its_id(editor, card)}


def _keep_ids(editor: Editor, sheet: Sheet, ids: dict[int, str]) -> None:
    kept = [each for row, each in ids.items() if sheet.keep_id(row, each)]
    editor.notes += [msg("studio_cards.kept_id", id=each) for each in kept[:1]]


def add(editor: Editor, given: Rows) -> Json:
    with editing(editor, given.sheet, given.stamps) as sheet:
        _check(sheet, range(given.row, given.row))
        fields = [column.field for column in sheet.columns]
        wanted = next((key for key in ("name", "text") if key in fields), None)
        if wanted or not given.row:
            name = translated(msg("studio_cards.new_card"), editor.reading.lang)
            row = sheet.add(given.row, [{n: name for n, key in enumerate(fields) if key == (wanted or fields[0])}])
        else:  # in a table of numbers, a row with one word is no card
            row = sheet.copy(range(given.row - 1, given.row))
    return {"stamps": stamps(editor), "row": row}


def copy(editor: Editor, given: Rows) -> Json:
    with editing(editor, given.sheet, given.stamps) as sheet:
        row = sheet.copy(_check(sheet, range(given.row, given.row + max(1, given.count))))
    return {"stamps": stamps(editor), "row": row}


def remove(editor: Editor, given: Rows) -> Json:
    with editing(editor, given.sheet, given.stamps) as sheet:
        sheet.remove(_check(sheet, range(given.row, given.row + given.count)))
    return {"stamps": stamps(editor)}


def move(editor: Editor, given: Moved) -> Json:
    with editing(editor, given.sheet, given.stamps) as sheet:
        _check(sheet, range(min(given.row, given.before), max(given.row + 1, given.before)))
        if given.before not in (given.row, given.row + 1):
            sheet.move(given.row, given.before)
    return {"stamps": stamps(editor)}


def add_column(editor: Editor, given: InColumn) -> Json:
    """With a `column`, it is a copy of that one."""
    with editing(editor, given.sheet, given.stamps) as sheet:
        _check(sheet, range(0), given.column or 0)
        title = _unused_title(sheet, sheet.columns[given.column].title) if given.column is not None else ""
        title = _free_title(sheet.columns, title or given.title)
        title = sheet.columns[sheet.add_column(title, given.column, _key_for(given.purpose, title))].title
    return {"stamps": stamps(editor), "title": title}


def change_column(editor: Editor, given: InColumn) -> Json:
    """Its title, its purpose, or both."""
    with editing(editor, given.sheet, given.stamps) as sheet:
        _check(sheet, range(0), place := given.column or 0)
        old = sheet.columns[place]
        title = old.title
        if given.title not in ("", old.title):
            title = _free_title([each for each in sheet.columns if each is not old], given.title)
        key = _key_for(given.purpose, title or f"column {place + 1}") if given.purpose != old.purpose else None
        if key:
            key = tagged(key, split_language(old.key)[1])
        elif old.purpose not in ("field", "note") or (old.field and needs_field(editor, old.field)):
            key = old.key
        elif old.purpose == "note":
            key = _key_for("note", title)
        if key_name(key or "") != key_name(old.key) and old.purpose == "field" and needs_field(editor, old.field):
            editor.notes.append(msg("studio_cards.still_in_use", title=old.title))
        sheet.change_column(place, title, key)
    return {"stamps": stamps(editor), "title": title}


def _key_for(purpose: str, title: str) -> str | None:
    own = key_name(split_language(title)[0]).lstrip("_")
    keys = {"note": f"_{own}", "field": f"my_{own}" if own in (*JOBS, *OWN_KEYS) else own}
    return purpose if purpose in JOBS else keys.get(purpose)


def remove_column(editor: Editor, given: InColumn) -> Json:
    with editing(editor, given.sheet, given.stamps) as sheet:
        _check(sheet, range(0), place := given.column or 0)
        if len(sheet.columns) == 1:
            raise refusal(msg("studio_cards.last_column"), msg("studio_cards.last_column_hint"))
        if (old := sheet.columns[place]).purpose == "field" and old.field and needs_field(editor, old.field):
            editor.notes.append(msg("studio_cards.still_in_use", title=old.title))
        sheet.remove_column(place)
    return {"stamps": stamps(editor)}


def _free_title(columns: Sequence[Column], typed: str) -> str:
    if not (title := " ".join(_clean(typed).split())):
        raise refusal(msg("studio_cards.no_title"), msg("studio_cards.other_title"))
    if _taken(columns, title):
        raise refusal(msg("studio_cards.title_taken", title=title), msg("studio_cards.other_title"))
    return title


def _check(sheet: Sheet, rows: range, column: int = 0) -> range:
    if not (0 <= rows.start <= rows.stop <= len(sheet) and 0 <= column < len(sheet.columns)):
        raise out_of_date()
    return rows


def _clean(text: str) -> str:
    """Without the control characters that come along from other programs."""
    return re.sub(r"[\0-\x08\x0c\x0e-\x1f]", "", re.sub(r"\r\n?|\x0b", "\n", text))
