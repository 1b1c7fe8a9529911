"""Adding, copying, deleting and moving cards."""

from pnp.core.messages import msg, translated
from pnp.preview.image_store import Json
from pnp.studio.cards.asking import InSheet, check
from pnp.studio.cards.sheets import editing, stamps
from pnp.studio.editor import Editor


class Rows(InSheet, kw_only=True):
    row: int
    count: int = 1


class Moved(InSheet, kw_only=True):
    row: int
    before: int


def add(editor: Editor, given: Rows) -> Json:
    with editing(editor, given.sheet, given.stamps) as sheet:
        check(sheet, range(given.row, given.row))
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
        row = sheet.copy(check(sheet, range(given.row, given.row + max(1, given.count))))
    return {"stamps": stamps(editor), "row": row}


def remove(editor: Editor, given: Rows) -> Json:
    with editing(editor, given.sheet, given.stamps) as sheet:
        sheet.remove(check(sheet, range(given.row, given.row + given.count)))
    return {"stamps": stamps(editor)}


def move(editor: Editor, given: Moved) -> Json:
    with editing(editor, given.sheet, given.stamps) as sheet:
        check(sheet, range(min(given.row, given.before), max(given.row + 1, given.before)))
        if given.before not in (given.row, given.row + 1):
            sheet.move(given.row, given.before)
    return {"stamps": stamps(editor)}
