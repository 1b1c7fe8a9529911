"""A game's lists of cards, whether typed in place or kept in a YAML file or a table."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from pnp.core import limits
from pnp.core.diagnostics import Report, Span
from pnp.core.messages import msg
from pnp.core.options import Choice
from pnp.game.entries import combined, given, tidy, too_many_cards
from pnp.game.spec import DeckSpec, Entry, GameSpec
from pnp.source import files
from pnp.source.nodes import Table, Text, where
from pnp.source.spec import key_name, read_as
from pnp.source.tables.options import SheetName, TableOptions
from pnp.source.yamlfile import read_yaml


@dataclass
class CardLists:
    """Reads the lists, and gathers what the summary and the checks need to know about their tables."""

    choice: Choice
    bare: bool
    report: Report
    guess: bool = False  # whether a game file asks for its tables to be read as bare ones are
    lookup_sheets: list[SheetName] = field(default_factory=list)
    headers: list[tuple[str, str]] = field(default_factory=list)  # each with its column's key
    remarks: list[str] = field(default_factory=list)
    empty_columns: list[str] = field(default_factory=list)
    sheets_used: bool = False  # whether `--sheet` had anything to choose from

    def read(
        self, source: str | list[Entry] | None, game: GameSpec, owner: GameSpec | DeckSpec, default_template: bool
    ) -> list[Table]:
        """`source` is the value of `cards` or `add` in `owner`, which is the game or one of its decks."""
        if isinstance(source, str):
            typed = self._read_file(source, game, owner, default_template)
        else:
            typed = [entry.table for entry in source or ()]
        entries: list[Table] = []
        for table in typed:
            with self.report.catching():
                entries += combined(tidy(table, self.report), self.report)
            if len(entries) > limits.CARDS:
                raise too_many_cards(table)
        return entries

    def _read_file(self, name: str, game: GameSpec, owner: GameSpec | DeckSpec, default_template: bool) -> list[Table]:
        path, as_bare = files.find(name, files.CARD_LIST), self.bare or self.guess
        if path.suffix.lower() not in files.TABLE.suffixes and not as_bare:
            node = read_yaml(path, self.report, where(name))
            return [entry.table for entry in read_as(list[Entry], node, self.report)]
        sheets: Sequence[str] = [owner.sheet] if owner.sheet else []
        if follows_sheet_option(self.choice, owner) and path.suffix.lower() not in (".csv", ".tsv"):
            sheets, self.sheets_used = self.choice.sheets, True
        options = TableOptions(
            columns={**game.columns, **owner.columns, **self.choice.columns},
            encoding=self.choice.encoding,
            sheets=sheets,
            lookup_sheets=self.lookup_sheets,
            bare=as_bare,
            default_template=default_template,
        )
        return self._read_table(path, options)

    def _read_table(self, path: Path, options: TableOptions) -> list[Table]:
        from pnp.source.tables.read import read_table

        entries, tables = [], read_table(path, options, self.report)
        for table in tables:
            self.headers += table.headers
            self.remarks += table.remarks
            self.empty_columns += table.empty
            name = Text(table.name, Span(path, table.at.line, sheet=table.at.sheet))
            deck = {"deck": name} if len(tables) > 1 else {}  # each sheet of a workbook is a deck
            entries += [Table(entry.at, deck | entry) for entry in table.entries]
        return entries


def follows_sheet_option(choice: Choice, owner: GameSpec | DeckSpec) -> bool:
    """`--sheet` overrides the game's `sheet`, but a deck that names its own keeps it."""
    return bool(choice.sheets) and (isinstance(owner, GameSpec) or not owner.sheet)


def in_deck(entries: Sequence[Table], deck: Text, report: Report) -> list[Table]:
    """The entries of a deck's own list, which belong to it whatever they say."""
    for entry in entries:
        # A sheet's name, which has no column, is only a default.
        if isinstance(own := given(entry, "deck"), Text) and own.at.column and key_name(own) != deck:
            report.warn("unknown-deck", msg("game.other_deck", deck=deck, own=own), own.at, msg("game.other_deck_hint"))
            break
    return [Table(entry.at, {**entry, "deck": deck}) for entry in entries]
