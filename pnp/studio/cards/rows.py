"""Adding, copying, deleting and moving cards."""

from pnp.core.messages import msg, translated
from pnp.preview.image_store import Json
from pnp.studio.cards.asking import InSheet, check
from pnp.studio.cards.sheets import editing, read_sheets, stamps
from pnp.studio.editor import Editor

_ITS_OWN = {"id", "name", "text", "flavour", "art", "back_text"}  # a new card never takes these from another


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
    _fill_what_its_template_needs(editor, given.sheet, row)
    return {"stamps": stamps(editor), "row": row}


def _fill_what_its_template_needs(editor: Editor, number: int, row: int) -> None:
    """A template may count on a field that every card has, such as a faction. A new card then takes its neighbour's."""
    indexes = read_sheets(editor)[number].cards_in(row)
    faces = (editor.reading.quick_front(editor.reading.card(index)) for index in indexes)
    if not (wanted := {field for face in faces if not face.is_sound for field in face.shown} - _ITS_OWN):
        return
    with editing(editor, number, {}) as sheet:
        rows = sheet.rows()
        others = [each.cells for each in (*reversed(rows[:row]), *rows[row + 1 :]) if each.cards]
        for n, column in enumerate(sheet.columns):
            if column.field in wanted and not rows[row].cells[n] and others and all(each[n] for each in others):
                sheet.set(row, n, others[0][n])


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
