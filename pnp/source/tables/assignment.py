"""The fields that a table's columns have been given so far."""

import re
from dataclasses import dataclass, field

from pnp.core.diagnostics import Diagnostic, Report, Span
from pnp.core.messages import clauses, msg
from pnp.source.spec import key_name
from pnp.source.tables import content
from pnp.source.tables.clashes import clashing_value, is_for_another_tool, spare_key
from pnp.source.tables.grid import Row, brief, letter, quoted
from pnp.source.tables.header import HeadedGrid
from pnp.source.tables.hints import column_name, column_options
from pnp.source.tables.spellings import meaning, split_language


def tagged(key: str, language: str) -> str:
    return f"{key}.{language}" if language else key


@dataclass
class Assignment:
    table: HeadedGrid
    rows: list[Row]
    guess: bool
    report: Report
    keys: dict[str, tuple[int, str]] = field(default_factory=dict)  # each column and its key, by `key_name`
    texts: list[int] = field(default_factory=list)  # columns that could each be the text, and stay fields
    art_folder: str = ""  # what the names of pictures lack, such as `images/`
    remarks: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.grid, self.headers = self.table.grid, self.table.header.cells
        self.filled = {column for row in self.rows for column in row.cells}
        # An empty column competes for no field, unless it has that field's very name, or is a translation.
        self.free = {
            column: header
            for column, header in sorted(self.headers.items())
            if column in self.filled or key_name(header) == meaning(header) or split_language(header)[1]
        }

    def assigned(self) -> list[tuple[int, str]]:
        """Each column with its key. The user may give one column two keys."""
        return sorted(
            (column, key) for column, key in self.keys.values() if column in self.filled or split_language(key)[1]
        )

    def columns_of(self, *keys: str) -> list[int]:
        return [
            column
            for column, key in self.assigned()
            if column in self.filled and key_name(split_language(key)[0]) in keys
        ]

    def unheaded(self) -> list[int]:
        return sorted(self.filled - self.headers.keys() - {column for column, _ in self.keys.values()})

    def at(self, column: int) -> Span:
        return self.grid.at(self.table.header.number, column)

    def name_of(self, column: int) -> str:
        """The column's name as `--column` takes it."""
        header = self.headers.get(column, "")
        unique = [key_name(each) for each in self.headers.values()].count(key_name(header)) == 1
        return column_name(header if unique else "", column)

    def own_key(self, column: int) -> str:
        """A name for it as an ordinary field."""
        return "_".join(re.findall(r"\w+", self.headers[column].lower().replace("#", "number "))) or "number"

    def has(self, key: str) -> bool:
        return any(split_language(taken)[0] == key for taken in self.keys)

    def values(self, column: int) -> list[str]:
        return [row.cells[column] for row in self.rows if column in row.cells]

    def keys_of(self, family: list[int], key: str) -> list[str]:
        return [tagged(key, split_language(self.headers[column])[1]) for column in family]

    def has_room(self, family: list[int], key: str) -> bool:
        """Whether the keys that a column and its translations would take are still free."""
        wanted = set(map(key_name, self.keys_of(family, key)))
        taken = {each for each in self.keys if split_language(each)[0] == key}
        # Beside `name.en` and `name.zh-TW`, a `Title` is something else.
        return not wanted & taken and not (key in wanted and len(taken) > 1)

    def take(self, column: int, key: str) -> None:
        self.free.pop(column, None)
        first, _ = self.keys.setdefault(key_name(key), (column, key))
        if first not in self.filled:
            self.keys[key_name(key)] = column, key
        elif first != column and column in self.filled:
            both = self.grid.part(msg("tables.two_columns", first=letter(first), second=letter(column)))
            message = msg("tables.duplicate_column", columns=both, key=brief(key))
            spare = f"{self.own_key(column) if column in self.headers else 'column'}_{letter(column).lower()}"
            self.keys[spare] = column, spare
            if self.guess and key != "copies":
                self.report.warn("duplicate-column", message, self.at(column), msg("tables.unheaded_hint", key=spare))
            else:
                self.report.error("duplicate-column", message, self.at(column), msg("tables.duplicate_hint"))

    def take_family(self, family: list[int], key: str) -> None:
        for column, own in zip(family, self.keys_of(family, key), strict=True):
            self.take_checked(column, own)

    def keep_as_texts(self, rivals: list[int]) -> None:
        self.texts = rivals
        self.remarks.append(msg("tables.several_texts", headers=quoted(self.headers[column] for column in rivals)))

    def take_checked(self, column: int, key: str) -> None:
        """Gives the column that key, unless its values cannot be what pnp means by the key."""
        name, values, home = key_name(key), self.values(column), self.grid.path.parent
        if self.guess and name == "art" and values:
            self._take_art(column, values)
        elif self.guess and is_for_another_tool(name, values, home):
            words = name == "back" and not self.has("back_text") and content.mostly(content.is_words, values, 0.5)
            self.take(column, "back_text" if words else spare_key(name))
        else:
            self._take_or_rename(column, key, values)

    def _take_or_rename(self, column: int, key: str, values: list[str]) -> None:
        if found := clashing_value(name := key_name(key), values, self.grid.path.parent):
            (severity, value), own = found, self.name_of(column)
            header = self.grid.part(msg("tables.the_column", header=self.headers[column]))
            purpose = msg(f"tables.purpose_{name}")
            message = msg("tables.clash", column=header, value=brief(value), key=name, purpose=purpose)
            on_back = msg("tables.clash_back", option=column_options({"back_text": own})) if name == "back" else None
            key = spare_key(name)
            hint = clauses(on_back, msg("tables.clash_hint", option=column_options({f"my_{name}": own}), key=key))
            self.report.add(Diagnostic(severity, "column-clash", message, self.at(column), hint))
        self.take(column, key)

    def _take_art(self, column: int, values: list[str]) -> None:
        """An `Image` that names no picture is a field like any other."""
        header = self.headers[column]
        folder = content.picture_folder(values, self.grid.path.parent)
        if folder is not None or any(content.is_picture_name(each) or content.is_emoji(each) for each in values):
            self.take_pictures(column, folder or "")
        elif key_name(header) == "art":
            self._take_or_rename(column, "art", values)
        else:
            self.take(column, header)
            if content.mostly(lambda each: content.is_address(each) or content.is_file_name(each), values):
                message = msg("tables.unusable_pictures", header=header, value=brief(values[0]))
                hint = msg("tables.unusable_pictures_hint", option=column_options({"_art": self.name_of(column)}))
                self.report.warn("column-clash", message, self.at(column), hint)

    def take_pictures(self, column: int, folder: str) -> None:
        self.take(column, "art")
        self.art_folder = folder
        if folder:
            self.remarks.append(msg("tables.picture_folder", folder=folder))
