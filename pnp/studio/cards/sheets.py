"""The game's sheets: each of its own table files, and each deck whose cards are typed in some other way."""

import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from pnp.core.diagnostics import Fault
from pnp.core.messages import msg
from pnp.game.model import MAIN_DECK
from pnp.source import files
from pnp.studio.cards import workbook
from pnp.studio.cards.deck_sheet import DeckSheet
from pnp.studio.cards.grid_sheet import GridSheet
from pnp.studio.cards.homes import Homes
from pnp.studio.cards.lists import own_lists
from pnp.studio.cards.sheet import Sheet, Value
from pnp.studio.editor import Editor
from pnp.studio.games import key_of
from pnp.studio.saving import changed_on_disk


def read_sheets(editor: Editor) -> list[Sheet]:
    game, lists, grids = editor.game, own_lists(editor), list[GridSheet]()
    for source in lists:
        with suppress(Fault):  # the tray says why it cannot be read
            if source.file and files.is_workbook(source.file):
                grids += workbook.sheets_of(editor, source, source.file)
            elif source.file and source.is_grid:
                grids.append(GridSheet(editor, source, source.file, editor.read(source.file)))
    homes, shown = Homes(editor, lists), {sheet.file for sheet in grids}
    by_deck: dict[str, list[int]] = {each.deck: [] for each in lists if each.deck and not each.is_grid}
    for index, (card, at) in enumerate(zip(game.all_cards, homes.first_typed, strict=True)):
        if at.file not in shown:
            by_deck.setdefault(card.deck, []).append(index)
    decks = [DeckSheet(editor, homes, deck, by_deck[deck]) for deck in game.decks if deck in by_deck]
    if not (grids or decks or any(each.code != "no-cards" for each in editor.reading.report.errors)):
        return [DeckSheet(editor, homes, next(iter(game.decks), MAIN_DECK), [])]
    return [*decks, *grids] if game.base else [*grids, *decks]


def stamps(editor: Editor) -> dict[str, int]:
    """A checksum for each file that the sheets come from, as it is with the changes so far."""
    now = editor.seen | {path: after for path, (_, after) in editor.changes.items() if after is not None}
    return {key_of(str(path)): zlib.crc32(data) for path, data in now.items() if _holds_cards(path)}


def _holds_cards(path: Path) -> bool:
    return path.suffix.lower() in files.CARD_LIST.suffixes


@contextmanager
def editing(editor: Editor, number: int, seen: Mapping[str, int]) -> Iterator[Sheet]:
    """Gives a sheet to edit, and then saves it.

    `seen` has the stamps that the page's table was read with. If a file has changed since then, the edit is refused,

    because the page's row might now be another card's.
    """
    sheets, now = read_sheets(editor), stamps(editor)
    for path in editor.seen:
        if seen.get(key := key_of(str(path)), now.get(key)) != now.get(key):
            raise changed_on_disk(path)
    if not 0 <= number < len(sheets):
        raise out_of_date()
    if isinstance(sheet := sheets[number], GridSheet) and sheet.name:  # it is in a workbook
        together = [each for each in sheets if isinstance(each, GridSheet) and each.source == sheet.source]
        csv_file = workbook.make_csv_files(editor, together)[together.index(sheet)]
        sheet = next(each for each in read_sheets(editor) if each.file == csv_file)
    yield sheet
    sheet.save()


def out_of_date() -> Fault:
    return Fault("changed-on-disk", msg("studio.no_such_card"), hint=msg("studio.try_again"))


def set_values(editor: Editor, index: int, values: Mapping[str, Value]) -> None:
    """Sets fields of one card, in the language that is shown, wherever it is typed. A missing column is added."""
    number, row = sheet_and_row_of(editor, index)
    with editing(editor, number, {}) as sheet:
        cells = [(sheet.column_for(key), value) for key, value in values.items() if value or _has(sheet, key)]
        for column, value in cells:
            sheet.set(row, column, value)


def sheet_and_row_of(editor: Editor, index: int) -> tuple[int, int]:
    for number, sheet in enumerate(read_sheets(editor)):
        for row in range(len(sheet)):
            if index in sheet.cards_in(row):
                return number, row
    raise out_of_date()


def _has(sheet: Sheet, key: str) -> bool:
    return isinstance(sheet, DeckSheet) or any(column.field == key for column in sheet.columns)
