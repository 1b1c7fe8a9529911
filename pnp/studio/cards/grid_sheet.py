"""A table file, row for row and column for column. It also shows the rows that are broken, or that are no cards."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from pnp.core.diagnostics import Fault, Report
from pnp.core.messages import msg
from pnp.source.spec import key_name
from pnp.source.tables import grid
from pnp.source.tables.assignment import tagged
from pnp.source.tables.columns import assign_columns
from pnp.source.tables.header import HeadedGrid, find_header
from pnp.source.tables.spellings import meaning, split_language
from pnp.studio.cards.homes import as_first_typed
from pnp.studio.cards.lists import CardList
from pnp.studio.cards.sheet import Column, Row, Sheet, Value, as_text, refusal
from pnp.studio.cards.totals import Totals
from pnp.studio.editor import Editor
from pnp.studio.splice.delimited import DelimitedText, Record
from pnp.studio.splice.encoded import Encoded


class GridSheet(Sheet):
    file: Path

    def __init__(self, editor: Editor, source: CardList, file: Path, data: bytes, name: str | None = None) -> None:
        """For a workbook, `data` is the sheet of that `name` as a CSV."""
        super().__init__(editor)
        self.source, self.file, self.name, self.data, self._game = source, file, name, data, editor.game
        self._encoded = Encoded(data, file, None if name else source.options.encoding)
        self._text = DelimitedText(self._encoded.text, file, source.options.columns)
        records, deck = self._text.records, self._game.decks.get(source.deck)
        self.title = deck.name[editor.reading.lang] if deck else name or file.stem
        if all(record.is_blank_line for record in records):
            self._text.insert(0, ["name", "text"])
        headed = self._find_header()
        self._top = headed.header.number - 1  # the number of records above the table
        self._header = records[self._top] if headed.header.cells else None
        self.header_line = headed.header.number if self._header else 0
        start = self.header_line or self._top
        below = enumerate(records[start:], start + 1)
        self._lines = {record: line for line, record in below if not record.is_blank_line}
        self._records = list(self._lines)
        self._all = [self._header, *self._records] if self._header else self._records
        assigned = assign_columns(headed, headed.below, source.options, Report())
        self._art_folder, keys = file.parent / assigned.art_folder, dict(assigned.keys.values())
        width = max(max(row.cells, default=1) for row in (headed.header, *headed.below))
        titles = [headed.header.cells.get(number, "") for number in range(1, width + 1)]
        self.columns = [Column(title, keys.get(n) or _usual_key(title, keys)) for n, title in enumerate(titles, 1)]
        copies = next((n for n, column in enumerate(self.columns) if column.field == "copies"), None)
        counted = source.options.bare and copies is not None
        non_cards = {record for record, line in self._lines.items() if counted and line not in self._cards}
        self._totals = Totals(self._records, non_cards, copies or 0)

    def _find_header(self) -> HeadedGrid:
        table = grid.CellGrid(self.file, self.file.stem)
        for number, record in enumerate(self._text.records, 1):
            table.add(grid.Row(number, {n: cell for n, cell in enumerate(record.cells, 1) if cell}, len(record.typed)))
        first, *others = table.rows or [grid.Row(1, {1: "name"})]
        with suppress(Fault):
            if table.rows and (found := find_header(table, self.source.options.columns)):
                return found
        return HeadedGrid(table, [], first, others, sure=False)

    @cached_property
    def _cards(self) -> dict[int | None, list[int]]:
        """The indexes of the cards on each line."""
        cards: dict[int | None, list[int]] = {}
        for index, at in enumerate(as_first_typed(self._game)):
            if (at.file, at.sheet) == (self.file, self.name):
                cards.setdefault(at.line, []).append(index)
        return cards

    def __len__(self) -> int:
        return len(self._records)

    def cards_in(self, row: int) -> list[int]:
        return self._cards.get(self._lines[self._records[row]], [])

    def rows(self) -> list[Row]:
        rows, width = [], len(self.columns)
        for place, (record, line) in enumerate(self._lines.items()):
            rows.append(Row((record.cells + [""] * width)[:width], self.cards_in(place), line))
            rows[-1].locked = self._changed_elsewhere(place)
        return rows

    def _changed_elsewhere(self, row: int) -> dict[int, str]:
        cards = (self._game.all_cards[index] for index in self.cards_in(row))
        return {
            place: msg("studio_cards.changed_in", file=card.at().file.name, line=card.at(column.field).line)
            for card in cards
            if card.at().file != self.file
            for place, column in enumerate(self.columns)
            if column.field in card.entry and card.owns(card.at(column.field))
        }

    def set(self, row: int, column: int, value: Value, translating: bool = False) -> None:
        if reason := self._changed_elsewhere(row).get(column):
            raise refusal(reason)
        folder = self._art_folder if self.columns[column].field == "art" else self.file.parent
        self._text.set(self._records[row], column, as_text(value, folder))

    def add(self, place: int, rows: Sequence[Mapping[int, str]]) -> int:
        if place == len(self._records) > 0 and self._records[-1] in self._totals.rows:
            place -= 1  # the last total stays last
        at, model = self._before(place), self._records[place - 1] if place else self._all[0]
        blank = ['""' if cell.startswith('"') and _all_quoted(model) else "" for cell in model.typed]
        width = len(self._header.typed if self._header else self.columns)
        # A row with only a name would look like a heading, and one with no deck would start a deck.
        usual = {n: "1" for n, column in enumerate(self.columns) if column.field == "copies"}
        if place:
            above = zip(self.columns, model.cells, strict=False)
            usual |= {n: cell for n, (column, cell) in enumerate(above) if column.field == "deck"}
        for offset, cells in enumerate(rows):
            record = self._text.insert(at + offset, (blank + [""] * width)[:width] if width > 1 else ['""'])
            for column, text in {**usual, **cells}.items():
                self._text.set(record, column, text)
        return place

    def copy(self, rows: range) -> int:
        at = self._before(rows.stop)
        for offset, row in enumerate(rows):
            record = self._text.insert(at + offset, self._records[row].typed)
            for column in (n for n, column in enumerate(self.columns) if column.field == "id"):
                self._text.set(record, column, "")
        return rows.stop

    def remove(self, rows: range) -> None:
        gone = set(self._records[rows.start : rows.stop])
        self._text.records = [record for record in self._text.records if record not in gone]

    def move(self, row: int, before: int) -> None:
        self._text.insert(self._before(before), self._records[row].typed).end = self._records[row].end
        self.remove(range(row, row + 1))

    def _before(self, row: int) -> int:
        """The place among the records for a new row. It follows the row above, ahead of any blank line."""
        above = self._records[row - 1] if row else self._header
        return self._text.records.index(above) + 1 if above else self._top

    def add_column(self, title: str, like: int | None = None, key: str | None = None) -> int:
        header, place = self._own_header(), len(self.columns)
        if place >= len(header.typed):
            self._text.insert_column(self._all, place)
        self._text.set(header, place, title)
        if like is not None:
            for record in self._records:
                self._text.set(record, place, record.cells[like] if like < len(record.cells) else "")
        self.columns.append(Column(title, key or title))
        self._choose(place, key, title)
        return place

    def change_column(self, column: int, title: str, key: str | None) -> None:
        if title != self.columns[column].title:
            self._text.set(self._own_header(), column, title)
        self._choose(column, key, title)

    def remove_column(self, column: int) -> None:
        self._own_header()
        if any(self._by_letter(later) for later in range(column + 1, len(self.columns))):
            raise refusal(msg("studio_cards.by_letter", file=self.file.name))
        self._text.remove_column(self._all, column)
        self._totals.rows.clear()  # their column may have moved
        self._choose(column, None, "")

    def _chosen(self, column: int) -> list[str]:
        """The keys that `columns:` gives to that column."""
        title = key_name(self.columns[column].title)
        named = (key for key, header in self.source.options.columns.items() if key_name(header) == title)
        return [*named, *self._by_letter(column)]

    def _by_letter(self, column: int) -> list[str]:
        return [key for key, header in self.source.options.columns.items() if header == grid.letter(column + 1)]

    def _choose(self, column: int, key: str | None, header: str) -> None:
        """Says in the game file what the column is, unless its header says so."""
        others = {n: each.key for n, each in enumerate(self.columns) if n != column}
        if key and key not in others.values() and key_name(_usual_key(header, others)) == key_name(key):
            key = None
        if not (old := self._chosen(column)) and not key:
            return
        if {*old, key} & self.editor.asked.choice.columns.keys():
            raise refusal(msg("studio_cards.by_option"), msg("studio_cards.by_option_hint"))
        game, keys = self.editor.game_file(), (*self.source.owner, "columns")
        if key:
            game.set((*keys, key), header or grid.letter(column + 1))
        for each in (each for each in old if each != key):
            game.remove((*keys, each))
        if game.get(keys) == {}:
            game.remove(keys)

    def _own_header(self) -> Record:
        if not self._header:
            raise refusal(msg("studio_cards.by_letter", file=self.file.name))
        return self._header

    def save(self) -> None:
        if self._totals.rows:
            self._totals.renew(self._text, self._text.records[self._before(0) :])
        data, note = self._encoded.with_text(self._text.text)
        self.editor.write(self.file, data)
        if note:
            self.editor.notes.append(note)


def _usual_key(title: str, taken: Mapping[int, str]) -> str:
    """What a column will be read as once it has a value."""
    stem, language = split_language(title)
    key = tagged(meaning(title) or stem, language)
    return title if key in taken.values() else key


def _all_quoted(record: Record) -> bool:
    return all(re.match(r'"|[0-9.]*$', cell) for cell in record.typed) and record.typed[0].startswith('"')
