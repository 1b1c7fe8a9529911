"""A deck whose cards are typed in YAML or JSON, or in a game that may not be written. Each card is a row."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any

from pnp.core.diagnostics import Fault
from pnp.core.messages import msg
from pnp.game.entries import clean_id
from pnp.game.model import MAIN_DECK, Card
from pnp.source.spec import key_name
from pnp.source.tables.content import is_picture_name
from pnp.source.tables.spellings import meaning
from pnp.studio.cards import entry_cells as cells
from pnp.studio.cards.homes import Home, Homes
from pnp.studio.cards.sheet import JOBS, OWN_KEYS, Column, Row, Sheet, Value, as_text, refusal
from pnp.studio.editor import Editor


class DeckSheet(Sheet):
    _may_lose_a_card = False

    def __init__(self, editor: Editor, homes: Homes, deck: str, indexes: list[int]) -> None:
        super().__init__(editor)
        self._homes, self._game, self._lang = homes, homes.game, editor.reading.lang
        runs = [list(run) for _, run in groupby(indexes, lambda index: self._game.all_cards[index].id)]
        self._deck, self._runs, self._indexes = deck, runs, [run[0] for run in runs]
        self._cards = [self._game.all_cards[index] for index in self._indexes]
        self.title = (self._game.name if deck == MAIN_DECK else self._game.decks[deck].name)[self._lang]
        self.columns = [Column(self._game.labels.get(key, key), key) for key in self._keys()]

    def _keys(self) -> list[str]:
        """The columns' keys, in an order that typing does not change."""
        keys = {key for row, card in enumerate(self._cards) for key in card.entry if self._is_typed(row, key)}
        keys -= {"per_copy", "deck"}
        if self._is_table:  # each of its empty columns is listed by its header, and then by any meaning
            empty = self._game.empty_columns
            keys |= {key for before, key in zip(("", *empty), empty, strict=False) if meaning(before) != key}
        if not (self._is_table and keys):
            keys |= {"name", "text", "copies"}
        locked = {key for card in self._cards for key in card.fields if cells.why_locked(card, key)}
        others = sorted(keys.difference(OWN_KEYS), key=lambda key: (key in locked, key))
        order = [*(self._game.labels if self._is_table else JOBS), *others, *OWN_KEYS]
        return [key for key in dict.fromkeys(order) if key in keys]

    @property
    def _is_table(self) -> bool:
        """Whether its file is read as a table is, so that its keys are headers."""
        lists = (each for each in self._homes.lists if each.file and each.deck in (self._deck, "") and not each.is_grid)
        return any(each.options.bare or str(each.file).lower().endswith(".json") for each in lists)

    def _is_typed(self, row: int, key: str) -> bool:
        """Whether it is typed for this card, or for the `combine` that made it, and not for a whole deck."""
        card = self._cards[row]
        if key == "id" and card.at(key) == self._homes.first_typed[self._indexes[row]]:
            return key in self._game.labels  # it was made from the name
        return self._is_own(row, key) or not any(cells.is_inside(card.at(key), at) for at in self._homes.defaults)

    def _is_own(self, row: int, key: str) -> bool:
        card = self._cards[row]
        return any(cells.is_inside(card.at(key), at) for at in (card.at(), self._homes.first_typed[self._indexes[row]]))

    def __len__(self) -> int:
        return len(self._cards)

    def cards_in(self, row: int) -> list[int]:
        return self._runs[row]

    def rows(self) -> list[Row]:
        rows = []
        for place, card in enumerate(self._cards):
            row = Row([cells.text_in(card, column.key, self._lang) for column in self.columns], self.cards_in(place))
            for n, key in enumerate(column.key for column in self.columns):
                if reason := self._why_locked(place, key):
                    row.locked[n] = reason
                if key in card.entry and card.at(key) != card.at():
                    row.places |= dict.fromkeys(cells.places_of(card.entry[key]), n)
                    if not self._is_own(place, key):
                        row.inherited.append(n)
            rows.append(row)
        return rows

    def _why_locked(self, row: int, key: str) -> str | None:
        if key in ("id", "like") and not self._homes.is_own(self._indexes[row]):
            return msg("studio_cards.base_key", file=self._homes.first_typed[self._indexes[row]].file.name)
        return cells.why_locked(self._cards[row], key)

    def set(self, row: int, column: int, value: Value, translating: bool = False) -> None:
        card, key = self._cards[row], self.columns[column].key
        if value == cells.text_in(card, key, self._lang):
            return
        if reason := self._why_locked(row, key):
            raise refusal(reason)
        self._may_lose_a_card |= key in ("copies", *OWN_KEYS)
        home = self._entry(row) if key in ("id", "like") else self._homes.of_values(self._indexes[row])
        text, first = as_text(value, home.document.file.parent), (*self._game.languages, self._lang)[0]
        if key in ("name", "id") and key in card.entry and home.is_called_by(key):
            self._may_lose_a_card = True
            home.document.rename(home.keys, text)
        elif key in cells.per_copy_keys(card):
            copies = sum(self._game.all_cards[index].copies for index in self._runs[row])
            cells.type_per_copy(home, card, key, text, copies)
        else:
            splits = translating and first != self._lang and any(cells.is_translated(each, key) for each in self._cards)
            new = cells.with_text(card, key, text, self._lang, first, splits)
            cells.type_value(home, key if home.is_change else self.columns[column].title, text, self._lang, new)

    def save(self) -> None:
        """Refuses an edit that has broken a card so badly that it would have no row in which to mend it."""
        is_lost = self._may_lose_a_card and len({card.id for card in self.editor.game.all_cards}) < self._homes.count
        if is_lost and (errors := self.editor.reading.report.errors):  # with none, the card has only been left blank
            raise Fault(errors[0].code, errors[0].message, hint=errors[0].hint)

    def keep_id(self, row: int, card_id: str) -> bool:
        home = self._homes.of_values(self._indexes[row])
        if needed := not home.is_change and not home.document.get([*home.keys, "id"]):  # a change keeps the id
            home.document.set([*home.keys, "id"], card_id)
        return needed

    def add(self, place: int, rows: Sequence[Mapping[int, str]]) -> int:
        return self._insert(place, [{self.columns[n].title: text for n, text in row.items() if text} for row in rows])

    def _insert(self, place: int, entries: Sequence[Mapping[str, Any]]) -> int:
        """After the row above if that is in a list, or else at the end of the deck's list."""
        near, at = self._homes.of_entry(self._indexes[place - 1]) if place else None, None
        if near and near.is_listed:
            home, deck = Home(near.document, near.keys[:-1]), near.document.get([*near.keys, "deck"])
            at = int(near.keys[-1]) + 1
        else:
            home, deck = self._own_list()
        for offset, entry in enumerate(entries):
            home.document.insert(home.keys, at and at + offset, {**entry, **({"deck": deck} if deck else {})})
        return place if at else len(self)

    def _own_list(self) -> tuple[Home, str | None]:
        """The list that the deck's new cards go in, and the `deck` that a card there must name."""
        lists = [each for each in self._homes.lists if not each.is_grid and each.deck in (self._deck, "")]
        deck = None if self._deck == MAIN_DECK or (lists and lists[0].deck) else self._deck
        if lists and (file := lists[0].file or self._game.file):
            document = self._homes.document(file)
            if isinstance(document.get(), list):
                return Home(document, []), deck
            if not lists[0].file:
                return Home(document, [*lists[0].owner, lists[0].key]), deck
        game = self._homes.game_file
        key = next((key for key in ("add", "cards") if not isinstance(game.get([key]), str)), "add")
        return Home(game, [key if game.get(["extends"]) or game.get(["cards"]) else "cards"]), deck

    def copy(self, rows: range) -> int:
        homes = [self._homes.of_entry(self._indexes[row]) for row in rows]
        if (last := homes[-1]) and all(home and home.is_listed and home.keys[:-1] == last.keys[:-1] for home in homes):
            for at, home in enumerate(filter(None, homes), int(last.keys[-1]) + 1):
                last.document.copy(home.keys, last.keys[:-1], at)
                last.document.remove([*last.keys[:-1], at, "id"])
            return rows.stop
        return self._insert(len(self), [self._like(row) for row in rows])

    def _like(self, row: int) -> dict[str, Any]:
        """An entry for a copy, with its values typed out so that it does not follow changes to the original.

        The names of files are left to `like`, since they are relative to the original's file.
        """
        card = self._cards[row]
        keys = [key for key in card.entry if self._is_typed(row, key) and key not in cells.per_copy_keys(card)]
        shared = {"art", *OWN_KEYS, *(key for key in keys if is_picture_name(cells.text_in(card, key, self._lang)))}
        own = (key for key in keys if key not in shared or key in ("per_copy", *self._game.own_fields))
        return {"like": card.id, "name": "", "text": ""} | {key: cells.as_typed(card.entry[key]) for key in own}

    def remove(self, rows: range) -> None:
        for row in reversed(rows):
            index, card = self._indexes[row], self._cards[row]
            if card.at() != self._homes.first_typed[index]:
                self._homes.game_file.remove(self._homes.of_change(card).keys)
            if self._homes.is_own(index) or (self.editor.is_own(self._game.file) and not self._game.base):
                self._check_no_model(card, rows)
                document, keys = self._entry(row)
                document.remove(keys)
            else:
                self._homes.game_file.insert(["remove"], None, card.id)

    def _check_no_model(self, card: Card, leaving: range) -> None:
        gone = {self._cards[row].id for row in leaving}
        for other in self._game.all_cards:
            if other.id not in gone and clean_id(str(other.entry.get("like", ""))) == card.id:
                message = msg("studio_cards.is_model", name=card.name[self._lang], other=other.name[self._lang])
                raise refusal(message, msg("studio_cards.is_model_hint"))

    def move(self, row: int, before: int) -> None:
        moved, other = self._entry(row), self._entry(before - (before > row))
        if not (moved.is_listed and moved.document is other.document and moved.keys[:-1] == other.keys[:-1]):
            raise refusal(msg("studio_cards.other_list"))
        into, at, old = moved.keys[:-1], int(other.keys[-1]) + (before > row), int(moved.keys[-1])
        moved.document.copy(moved.keys, into, at)
        moved.document.remove([*into, old + (old >= at)])
        self._may_lose_a_card = True  # a card must stay below the one that it is like

    def _entry(self, row: int) -> Home:
        index = self._indexes[row]
        if home := self._homes.of_entry(index):
            return home
        at, name = self._homes.first_typed[index], self._cards[row].name[self._lang] or self._cards[row].id
        if self._homes.is_own(index):
            raise refusal(msg("studio_cards.made_together", name=name, file=at.file.name, line=at.line))
        raise refusal(msg("studio_cards.of_base", name=name, file=at.file.name), msg("studio_cards.of_base_hint"))

    def add_column(self, title: str, like: int | None = None, key: str | None = None) -> int:
        if not self._cards:
            raise refusal(msg("studio_cards.no_card_yet"), msg("studio_cards.add_card_first"))
        title = self._title_for(title, key)
        source = "" if like is None else self.columns[like].key
        values = {
            row: cells.as_typed(card.entry[source]) for row, card in enumerate(self._cards) if source in card.entry
        }
        for row, value in (values or {0: cells.text_in(self._cards[0], key_name(title), self._lang)}).items():
            document, keys = self._homes.of_values(self._indexes[row])
            document.set([*keys, title], value)
        return self.add_for_values(title)

    def add_for_values(self, title: str) -> int:
        """It is there as soon as one card has its key. Only a table's keys may be spelt as headers are."""
        title = title if self._is_table else meaning(title) or title
        self.columns.append(Column(title, key_name(title)))
        return len(self.columns) - 1

    def _title_for(self, title: str, key: str | None) -> str:
        """An entry's key is both the column's title and its purpose."""
        read_as = (meaning(title) if self._is_table else None) or key_name(title)
        wanted = key_name(key or meaning(title) or title)
        if any(
            each.key == wanted and each.title != title and self._rows_with(n) for n, each in enumerate(self.columns)
        ):
            raise refusal(msg("studio_cards.job_taken", key=wanted), msg("studio_cards.job_taken_hint"))
        return title if wanted == read_as else wanted

    def change_column(self, column: int, title: str, key: str | None) -> None:
        old = self.columns[column]
        if key == old.key and key not in (key_name(title), self._is_table and meaning(title)) and title != old.title:
            raise refusal(msg("studio_cards.column_in_use", title=old.title), msg("studio_cards.column_in_use_hint"))
        title = title if key == old.key else self._title_for(title, key)
        for row in self._rows_with(column) if title != old.title else ():
            document, keys = self._homes.of_keys(self._indexes[row]) or self._entry(row)
            for typed, language in self._spellings(column, document.get(keys)):
                document.rename([*keys, typed], title + language)

    def remove_column(self, column: int) -> None:
        for row in self._rows_with(column):
            document, keys = self._homes.of_values(self._indexes[row])
            for typed, _ in self._spellings(column, document.get(keys) or {}):
                document.remove([*keys, typed])
            if not self._homes.is_own(self._indexes[row]):
                document.set([*keys, self.columns[column].key], "")

    def _rows_with(self, column: int) -> list[int]:
        key = self.columns[column].key
        return [
            row
            for row, card in enumerate(self._cards)
            if self._is_table or (key in card.entry and self._is_typed(row, key))
        ]

    def _spellings(self, column: int, entry: Mapping[str, Any]) -> list[tuple[str, str]]:
        """The column's keys in an entry, each with its ending, such as `.zh-TW`."""
        names = key_name(self.columns[column].title), self.columns[column].key
        parts = ((typed, *typed.partition(".")) for typed in entry)
        return [
            (typed, dot + tag) for typed, stem, dot, tag in parts if key_name(stem) in names or key_name(typed) in names
        ]
