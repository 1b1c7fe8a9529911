"""One tab of the table, whatever kind of file its cards are typed in."""

import os
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from pnp.core.diagnostics import Fault
from pnp.core.messages import msg
from pnp.source.spec import key_name
from pnp.source.tables.spellings import split_language
from pnp.studio.editor import Editor

# What a column can be for, beside being a note or just a field.
JOBS = ("name", "text", "copies", "art", "cost", "type", "flavour", "power", "attack", "defence", "health", "back_text")
OWN_KEYS = ("id", "deck", "size", "template", "back", "like", "per_copy", "combine")

Value = str | Path  # a Path is written as seen from the file in which it is typed


@dataclass
class Column:
    title: str
    key: str  # the field that it is read as, with any language: `name.zh-TW`

    @property
    def field(self) -> str:
        return key_name(split_language(self.key)[0])

    @property
    def purpose(self) -> str:
        return self.field if self.field in (*JOBS, *OWN_KEYS) else "note" if self.field.startswith("_") else "field"


@dataclass
class Row:
    cells: list[str]
    cards: list[int]  # their indexes: none for a row that is no card, and several where its copies differ
    line: int = 0  # in a table, as a spreadsheet numbers it
    places: dict[str, int] = field(default_factory=dict)  # elsewhere: the column of each `file:line:column`
    inherited: list[int] = field(default_factory=list)  # the columns whose values are not the card's own
    locked: dict[int, str] = field(default_factory=dict)  # why a column's cell cannot be edited


class Sheet(ABC):
    """Rows and columns count from 0. They stay as they were read, so an action makes one kind of change to a sheet."""

    title: str
    columns: list[Column]
    file: Path | None = None  # if it shows a table file as it is
    name: str | None = None  # of that file's sheet
    header_line = 0

    def __init__(self, editor: Editor) -> None:
        self.editor = editor

    @abstractmethod
    def rows(self) -> list[Row]: ...

    @abstractmethod
    def cards_in(self, row: int) -> list[int]: ...

    @abstractmethod
    def __len__(self) -> int: ...

    @abstractmethod
    def set(self, row: int, column: int, value: Value, translating: bool = False) -> None:
        """When `translating`, a text that serves for every language is kept for the others."""

    @abstractmethod
    def add(self, place: int, rows: Sequence[Mapping[int, str]]) -> int:
        """Returns the place that the first one got."""

    @abstractmethod
    def copy(self, rows: range) -> int:
        """Returns the place of the first copy."""

    @abstractmethod
    def remove(self, rows: range) -> None: ...

    @abstractmethod
    def move(self, row: int, before: int) -> None: ...

    @abstractmethod
    def add_column(self, title: str, like: int | None = None, key: str | None = None) -> int:
        """Returns its place, which can be `set` at once. With no `key`, it is read as its title says."""

    @abstractmethod
    def change_column(self, column: int, title: str, key: str | None) -> None: ...

    @abstractmethod
    def remove_column(self, column: int) -> None: ...

    def add_for_values(self, title: str) -> int:
        """Adds a column that is about to be filled."""
        return self.add_column(title)

    def keep_id(self, row: int, card_id: str) -> bool:
        """Types the id that the card has now. False if there was no need."""
        self.set(row, self.column_for("id"), card_id)
        return True

    def save(self) -> None:  # noqa: B027
        """After an action's edits."""

    def column_for(self, key: str) -> int:
        """That field's column in the language that is shown. It is added if there is none."""
        keys = [key_name(column.key) for column in self.columns]
        for wanted in map(key_name, (f"{key}.{self.editor.reading.lang}", key)):
            if wanted in keys:
                return keys.index(wanted)
        return self.add_for_values(key)


def as_text(value: Value, folder: Path) -> str:
    return Path(os.path.relpath(value, folder)).as_posix() if isinstance(value, Path) else value


def refusal(message: str, hint: str | None = None) -> Fault:
    return Fault("cannot-edit", message, hint=hint or msg("studio.edit_by_hand"))
