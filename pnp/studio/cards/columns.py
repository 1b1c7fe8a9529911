"""Adding, changing and deleting columns."""

from collections.abc import Sequence

from pnp.core.messages import msg
from pnp.design.gallery import DESIGNS
from pnp.game.cards import DEFAULT_TEMPLATE
from pnp.preview.image_store import Json
from pnp.source.spec import key_name
from pnp.source.tables.assignment import tagged
from pnp.source.tables.spellings import split_language
from pnp.studio.cards.asking import InSheet, check, clean
from pnp.studio.cards.sheet import JOBS, OWN_KEYS, Column, Sheet, refusal
from pnp.studio.cards.sheets import editing, stamps
from pnp.studio.cards.uses import needs_field
from pnp.studio.editor import Editor

_NEED_NO_COLUMN = (*DESIGNS, DEFAULT_TEMPLATE)  # these templates print whichever columns there are


class InColumn(InSheet):
    column: int | None = None
    title: str = ""
    purpose: str = ""


def add_column(editor: Editor, given: InColumn) -> Json:
    """With a `column`, it is a copy of that one."""
    with editing(editor, given.sheet, given.stamps) as sheet:
        check(sheet, range(0), given.column or 0)
        title = unused_title(sheet, sheet.columns[given.column].title) if given.column is not None else ""
        title = _free_title(sheet.columns, title or given.title)
        if key := _key_for(given.purpose, title):
            key = tagged(key, split_language(title)[1])
        if key and _filled_column(sheet, key):  # an empty column in its place would blank every card's value
            raise refusal(msg("studio_cards.job_taken", key=key), msg("studio_cards.job_taken_hint"))
        title = sheet.columns[sheet.add_column(title, given.column, key)].title
    return {"stamps": stamps(editor), "title": title}


def change_column(editor: Editor, given: InColumn) -> Json:
    """Changes a column's title, its purpose, or both."""
    with editing(editor, given.sheet, given.stamps) as sheet:
        check(sheet, range(0), place := given.column or 0)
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
        if key_name(key or "") != key_name(old.key):
            _say_if_still_used(editor, sheet, old)
            if key and (other := _filled_column(sheet, key)):
                editor.notes.append(msg("studio_cards.job_moved", title=title, other=other.title))
        sheet.change_column(place, title, key)
    return {"stamps": stamps(editor), "title": title}


def remove_column(editor: Editor, given: InColumn) -> Json:
    with editing(editor, given.sheet, given.stamps) as sheet:
        check(sheet, range(0), place := given.column or 0)
        if len(sheet.columns) == 1:
            raise refusal(msg("studio_cards.last_column"), msg("studio_cards.last_column_hint"))
        _say_if_still_used(editor, sheet, sheet.columns[place])
        sheet.remove_column(place)
    return {"stamps": stamps(editor)}


def _filled_column(sheet: Sheet, key: str) -> Column | None:
    read_as_key = ((n, each) for n, each in enumerate(sheet.columns) if key_name(each.key) == key_name(key))
    return next((each for n, each in read_as_key if any(row.cells[n] for row in sheet.rows())), None)


def _say_if_still_used(editor: Editor, sheet: Sheet, column: Column) -> None:
    if any(each.field == column.field for each in sheet.columns if each is not column):
        return  # it stays, in another language
    if column.field and column.purpose in ("field", *JOBS) and needs_field(editor, column.field, _NEED_NO_COLUMN):
        editor.notes.append(msg("studio_cards.still_in_use", title=column.title))


def _key_for(purpose: str, title: str) -> str | None:
    own = key_name(split_language(title)[0]).lstrip("_")
    keys = {"note": f"_{own}", "field": f"my_{own}" if own in (*JOBS, *OWN_KEYS) else own}
    return purpose if purpose in JOBS else keys.get(purpose)


def unused_title(sheet: Sheet, title: str) -> str:
    titles = (title if n == 1 else f"{title} {n}" for n in range(1, len(sheet.columns) + 2))
    return next(each for each in titles if not _taken(sheet.columns, each))


def _taken(columns: Sequence[Column], title: str) -> bool:
    return any(key_name(title) in (key_name(column.title), key_name(column.key)) for column in columns)


def _free_title(columns: Sequence[Column], typed: str) -> str:
    if not (title := " ".join(clean(typed).split())):
        raise refusal(msg("studio_cards.no_title"), msg("studio_cards.other_title"))
    if _taken(columns, title):
        raise refusal(msg("studio_cards.title_taken", title=title), msg("studio_cards.other_title"))
    return title
