"""A workbook is shown as the CSV files that it would become, and it becomes them at the first edit."""

import csv
import io
import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from pnp.core.diagnostics import Fault, Report
from pnp.core.messages import listed, msg
from pnp.game.model import Game
from pnp.source.nodes import Table, Text
from pnp.source.spec import key_name
from pnp.source.tables.grid import CellGrid
from pnp.source.tables.read import read_grids, read_table
from pnp.studio.cards.grid_sheet import GridSheet
from pnp.studio.cards.homes import as_first_typed
from pnp.studio.cards.lists import CardList
from pnp.studio.cards.sheet import as_text, refusal
from pnp.studio.editor import Editor
from pnp.studio.games import file_name, unused


def sheets_of(editor: Editor, source: CardList, file: Path) -> Iterator[GridSheet]:
    in_use = {at.sheet for at in as_first_typed(editor.game) if at.file == file}
    options = source.options._replace(sheets=source.options.sheets or list(filter(None, in_use)))
    with editor.with_changes():
        grids = {grid.name: grid for grid in read_grids(file, options, Report())[0] if grid.rows}
        entries: dict[str, list[Table]] = {name: [] for name in grids if len(grids) == 1}
        with suppress(Fault):  # a lone sheet is shown even if its columns cannot be told, so that the user can say
            entries = {table.name: table.entries for table in read_table(file, options, Report())} or entries
    for name in sorted(entries, key=lambda name: _place(editor.game, name)):
        yield GridSheet(editor, source, file, _as_csv(grids[name], entries[name]), name)


def _place(game: Game, name: str) -> int:
    return [*game.decks, key_name(name)].index(key_name(name))


def _as_csv(grid: CellGrid, entries: list[Table]) -> bytes:
    """Each row keeps its number. Styled words become markup, and a row that is struck out becomes an empty line."""
    values = [each for entry in entries for each in entry.values() if isinstance(each, Text)]
    styled = {
        (each.at.line, each.at.column): str(each) for each in values if (each.at.line, each.at.column) in grid.styled
    }
    cards, width = {entry.at.line for entry in entries}, max(max(row.cells) for row in grid.rows)
    text = io.StringIO()
    writer, line = csv.writer(text), 0
    for row in grid.rows:
        if row.number in cards or not any(grid.is_struck((row.number, column)) for column in row.cells):
            writer.writerows([[]] * (row.number - line - 1))
            writer.writerow(styled.get((row.number, n), row.cells.get(n, "")) for n in range(1, width + 1))
            line = row.number
    return text.getvalue().encode("utf-8-sig")


def make_csv_files(editor: Editor, sheets: Sequence[GridSheet]) -> list[Path]:
    """Writes a CSV file for each of one list's sheets, points the game at them, and returns them."""
    source, book, before = sheets[0].source, sheets[0].file, _printed(editor.game)
    if source.is_pulled:
        raise refusal(msg("studio_cards.pulled_workbook", file=book.name), msg("studio_cards.pulled_workbook_hint"))
    game, paths = editor.game_file(), list[Path]()
    for sheet in sheets:
        stem = book.stem if len(sheets) == 1 and not source.options.sheets else file_name(sheet.name or "")
        while (path := unused(book.with_name(f"{stem}.csv"))) in paths:
            stem += "-2"
        editor.write(path, sheet.data)
        paths.append(path)
    names = [as_text(path, game.file.parent) for path in paths]
    lookups = None if source.owner else game.get(["lookups"])
    for name, lookup in (lookups or {}).items():
        if isinstance(lookup, dict) and list(lookup) == ["sheet"]:  # it stays in the workbook
            game.set(["lookups", name, "file"], os.path.relpath(book, game.file.parent))
    if len(sheets) == 1:
        game.set([*source.owner, source.key], names[0])
    else:
        for sheet, name in zip(sheets, names, strict=True):
            sets = next((key for key in ("tokens", "standees", "boards") if game.get([key, sheet.name or ""])), "decks")
            game.set([sets, sheet.name or "", "cards"], name)
        game.remove([*source.owner, source.key])
    game.remove([*source.owner, "sheet"])
    if _printed(editor.game) != before:
        raise refusal(msg("studio_cards.not_the_same", file=book.name), msg("studio_cards.edit_workbook"))
    editor.notes.append(msg("studio_cards.made_csv", file=book.name, names=listed(names, quoted=True)))
    return paths


def _printed(game: Game) -> list[object]:
    return [
        (card.values(lang), card.copies, card.art, card.size, card.template, card.back)
        for card in game.all_cards
        for lang in game.languages or ("en",)
    ]
