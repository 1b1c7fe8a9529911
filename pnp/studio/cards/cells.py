"""Reading the table, and typing in a cell."""

from collections.abc import Sequence
from dataclasses import asdict, replace

from pnp.core.messages import msg, translated
from pnp.game.languages import ANY, Localised
from pnp.game.model import Card
from pnp.preview.image_store import Json
from pnp.source.nodes import Text
from pnp.source.spec import key_name
from pnp.studio.action import Arguments
from pnp.studio.cards.asking import InSheet, check, clean
from pnp.studio.cards.homes import as_first_typed
from pnp.studio.cards.sheet import Row, Sheet
from pnp.studio.cards.sheets import editing, read_sheets, stamps
from pnp.studio.cards.uses import needs_its_id
from pnp.studio.editor import Editor


class Typed(InSheet, kw_only=True):
    only_cards = True
    row: int
    column: int
    title: str = ""  # the column's, in case earlier typing has moved it
    text: str
    first: bool = True  # of a run of typing in this cell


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
        titled = [n for n, each in enumerate(sheet.columns) if key_name(each.title) == key_name(given.title)]
        column = titled[0] if given.title and len(titled) == 1 else given.column
        check(sheet, range(given.row, given.row + 1), column)
        kept = ids_to_keep(editor, sheet, [given.row], [column]) if given.first else {}
        text, field = clean(given.text), sheet.columns[column].field
        # In a table, unlike in YAML, a longer text moves no other value's place.
        if text and field in ("name", "text") and sheet.file and not (kept or editor.changes):
            cards = {index: editor.game.all_cards[index] for index in sheet.cards_in(given.row)}
            editor.retyped = {index: _with_words(card, field, text) for index, card in cards.items()}
        sheet.set(given.row, column, text, translating=given.first)
        keep_ids(editor, sheet, kept)
    return {"stamps": stamps(editor)}


def _with_words(card: Card, field: str, text: str) -> Card:
    words = Localised({ANY: Text(text, card.at(field))})
    return replace(card, name=words) if field == "name" else replace(card, text=words)


def ids_to_keep(editor: Editor, sheet: Sheet, rows: Sequence[int], columns: Sequence[int]) -> dict[int, str]:
    """By row, the ids that a new name would change although something else in the game refers to them."""
    if not any(sheet.columns[column].field == "name" for column in columns):
        return {}
    game, first_typed = editor.game, as_first_typed(editor.game)
    cards = {row: (game.all_cards[index], first_typed[index]) for row in rows for index in sheet.cards_in(row)}
    return {row: card.id for row, (card, at) in cards.items() if card.at("id") == at and needs_its_id(editor, card)}


def keep_ids(editor: Editor, sheet: Sheet, ids: dict[int, str]) -> None:
    if kept := [each for row, each in ids.items() if sheet.keep_id(row, each)]:
        editor.notes.append(msg("studio_cards.kept_id", id=kept[0]))
