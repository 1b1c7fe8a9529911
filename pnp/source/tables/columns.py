"""Which column is which field."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from pnp.core.diagnostics import Report, Span
from pnp.source.spec import key_name
from pnp.source.tables.clashes import check_clash, spare_key
from pnp.source.tables.grid import Row, brief, letter, listed, numbered
from pnp.source.tables.header import Layout, by_letter, how_to_choose, no_such_column
from pnp.source.tables.spellings import FACE, is_loose, meaning, near_meaning, split_language

_MAIN = (*FACE, "copies")  # a wrong guess at one of these is a wrong deck


def check_chosen(layouts: list[Layout], columns: Mapping[str, str], report: Report) -> None:
    """A chosen column must be in at least one sheet."""
    for key, header in columns.items():
        if layouts and not any(_matching(layout, header) for layout in layouts):
            headers = list(dict.fromkeys(cell for layout in layouts for cell in layout.header.cells.values()))
            found = no_such_column(header, layouts[0].grid, headers).diagnostic
            # The choice may be meant for another of the game's tables.
            report.add(found._replace(severity="warning") if key_name(key) in map(key_name, headers) else found)


def column_keys(layout: Layout, rows: list[Row], columns: Mapping[str, str], report: Report) -> list[tuple[int, str]]:
    """Each column that has values, with its key. The user may give one column two keys."""
    reader = _Columns(layout, rows, report)
    reader.take_chosen(columns)
    reader.take_unheaded()
    for key in dict.fromkeys(filter(None, map(meaning, reader.free.values()))):
        reader.take_usual(key)
    for key in ("name", "text"):
        reader.ask_about_near(key)
    reader.take_rest()
    return sorted((column, key) for column, key in reader.keys.values() if column in reader.filled)


def _matching(layout: Layout, wanted: str) -> list[tuple[int, str]]:
    """The columns with this header, each with its language; or else the one with this letter."""
    found = []
    for column, header in layout.header.cells.items():
        stem, language = split_language(header)
        if key_name(wanted) in (key_name(header), key_name(stem)):
            found.append((column, "" if key_name(wanted) == key_name(header) else language))
    return found or ([(lettered, "")] if (lettered := by_letter(wanted, layout.grid)) else [])


def _tagged(key: str, language: str) -> str:
    return f"{key}.{language}" if language else key


@dataclass
class _Columns:
    layout: Layout
    rows: list[Row]
    report: Report
    keys: dict[str, tuple[int, str]] = field(default_factory=dict)  # by the key's one spelling

    def __post_init__(self) -> None:
        self.grid, self.headers = self.layout.grid, self.layout.header.cells
        self.filled = {column for row in self.rows for column in row.cells}
        # An empty column competes for no field, unless it has that field's very name.
        self.free = {
            column: header
            for column, header in sorted(self.headers.items())
            if column in self.filled or key_name(header) == meaning(header)
        }

    def at(self, column: int) -> Span:
        return self.grid.at(self.layout.header.number, column)

    def has(self, key: str) -> bool:
        return any(split_language(taken)[0] == key for taken in self.keys)

    def values(self, column: int) -> list[str]:
        return [row.cells[column] for row in self.rows if column in row.cells]

    def take(self, column: int, key: str) -> None:
        self.free.pop(column, None)
        first, _ = self.keys.setdefault(key_name(key), (column, key))
        if first not in self.filled:
            self.keys[key_name(key)] = column, key
        elif first != column and column in self.filled:
            message = f"columns {letter(first)} and {letter(column)}{self.grid.of} are both `{brief(key)}`"
            self.report.error("duplicate-column", message, self.at(column), "give one of them another header")

    def take_chosen(self, columns: Mapping[str, str]) -> None:
        for key, header in columns.items():
            for column, language in _matching(self.layout, header):
                self.take(column, _tagged(key.strip(), language))
        for column, header in list(self.free.items()):
            if key_name(header) in self.keys:
                self.take(column, spare_key(header))

    def take_unheaded(self) -> None:
        for column in sorted(self.filled - self.headers.keys() - {column for column, _ in self.keys.values()}):
            self.take(column, key := f"column_{letter(column).lower()}")
            if self.headers:
                rows = numbered(row for row in self.rows if column in row.cells)
                message = f"column {letter(column)}{self.grid.of} has no header, but has values in {rows}"
                self.report.warn(
                    "no-header", message, self.at(column), f"give it one; until then it is the field `{key}`"
                )

    def take_usual(self, key: str) -> None:
        """A column goes with its translations: `Title` and `Title.zh-TW` become the name together, or not at all."""
        families: dict[str, list[int]] = {}
        for column, header in self.free.items():
            if meaning(header) == key:
                families.setdefault(key_name(split_language(header)[0]), []).append(column)
        self.take_family(families.pop(key, []), key)
        rivals = [family for family in families.values() if self.has_room(family, key)]
        if not (usual := [family for family in rivals if not is_loose(self.headers[family[0]])]) and self.has(key):
            return
        rivals = usual or rivals
        languages = [each for family in rivals for each in set(self.keys_of(family, key))]
        if len(languages) == len(set(languages)):
            for family in rivals:
                self.take_family(family, key)
        elif key in _MAIN:
            self.ask(key, [family[0] for family in rivals])

    def keys_of(self, family: list[int], key: str) -> list[str]:
        return [_tagged(key, split_language(self.headers[column])[1]) for column in family]

    def has_room(self, family: list[int], key: str) -> bool:
        wanted = set(map(key_name, self.keys_of(family, key)))
        taken = {each for each in self.keys if split_language(each)[0] == key}
        # Beside `name.en` and `name.zh-TW`, a `Title` is something else.
        return not wanted & taken and not (key in wanted and len(taken) > 1)

    def take_family(self, family: list[int], key: str) -> None:
        for column, tagged in zip(family, self.keys_of(family, key), strict=True):
            self.take(column, self.unclashed(column, tagged))

    def unclashed(self, column: int, key: str) -> str:
        return check_clash(key, self.headers[column], self.values(column), self.grid, self.at(column), self.report)

    def ask_about_near(self, key: str) -> None:
        near = [column for column, header in self.free.items() if near_meaning(header) == key]
        if near and not self.has(key) and key not in map(meaning, self.free.values()):
            self.ask(key, near)

    def ask(self, key: str, columns: list[int]) -> None:
        rivals = [self.headers[column] for column in columns]
        message = (
            f"{' or '.join(f'`{brief(each)}`' for each in rivals)} could be the cards' {key}; "
            f"the columns of {self.grid.title} are {listed(self.headers.values())}"
        )
        hint = f"choose with {how_to_choose(key, rivals[0])}"
        if any(map(near_meaning, rivals)):
            hint += f"; a translation is headed like `{key}.zh-TW`"
        self.report.error("table-columns", message, self.at(columns[0]), hint)
        for column in columns:  # as notes, so that nothing more is said of them
            self.take(column, f"_column_{letter(column)}")

    def take_rest(self) -> None:
        for column, header in list(self.free.items()):
            self.take(column, self.unclashed(column, _tagged(*split_language(header))))
