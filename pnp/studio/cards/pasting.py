"""Pasting a block of cells."""

from collections.abc import Sequence

from pnp.core.messages import msg, translated
from pnp.preview.image_store import Json
from pnp.source.tables.assignment import tagged
from pnp.source.tables.spellings import meaning, plain, split_language
from pnp.studio.cards.asking import InSheet, check, clean
from pnp.studio.cards.cells import ids_to_keep, keep_ids
from pnp.studio.cards.columns import unused_title
from pnp.studio.cards.sheet import Sheet
from pnp.studio.cards.sheets import editing, stamps
from pnp.studio.editor import Editor


class Pasted(InSheet, kw_only=True):
    row: int
    column: int
    cells: list[list[str]]
    may_have_header: bool = True


def paste(editor: Editor, given: Pasted) -> Json:
    """If the first row has headers, each column goes under its own. Columns and rows are added as they are needed."""
    rows = [[clean(cell) for cell in row] for row in given.cells]
    with editing(editor, given.sheet, given.stamps) as sheet:
        check(sheet, range(given.row, given.row), given.column)
        if not any(rows):
            return {"stamps": stamps(editor), "rows": 0, "titles": []}
        has_header, width = given.may_have_header and _is_header(sheet, rows), max(map(len, rows))
        places = range(given.row, min(len(sheet), given.row + len(rows) - has_header))
        titles = (rows.pop(0) + [""] * width)[:width] if has_header else []
        known = [_headed(sheet, title) for title in titles] or list(range(given.column, given.column + width))
        in_sheet = [column for column in known if column is not None and column < len(sheet.columns)]
        changed = [row for row, cells in zip(places, rows, strict=False) if _renames(sheet, row, cells)]
        kept = ids_to_keep(editor, sheet, changed, in_sheet)
        columns = [
            column if column is not None and column in in_sheet else _new_column(sheet, titles[n] if titles else "")
            for n, column in enumerate(known)
        ]
        for row, cells in zip(places, rows, strict=False):
            for column, text in zip(columns, cells, strict=False):
                sheet.set(row, column, text)
        if all(sheet.columns[n].key != "id" for n in columns):
            keep_ids(editor, sheet, kept)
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
    """Whether the first of several rows names columns: in two of its cells, or in its only one."""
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
    return sheet.add_for_values(unused_title(sheet, title))
