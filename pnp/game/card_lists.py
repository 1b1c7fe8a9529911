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
    """Reads them, and keeps what it learns of their tables."""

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
        if not isinstance(source, str):
            typed = [entry.table for entry in source or ()]
        elif (
            (path := files.find(source, files.CARD_LIST)).suffix.lower() in files.TABLE.suffixes
            or self.bare
            or self.guess
        ):
            # A deck that names its own sheet keeps it.
            asked = (
                self.choice.sheets
                if path.suffix.lower() not in (".csv", ".tsv") and (owner is game or not owner.sheet)
                else ()
            )
            self.sheets_used |= bool(asked)
            options = TableOptions(
                columns={**game.columns, **owner.columns, **self.choice.columns},
                encoding=self.choice.encoding,
                sheets=asked or ([owner.sheet] if owner.sheet else []),
                lookup_sheets=self.lookup_sheets,
                bare=self.bare or self.guess,
                default_template=default_template,
            )
            typed = self._read_table(path, options)
        else:
            typed = [
                entry.table for entry in read_as(list[Entry], read_yaml(path, self.report, where(source)), self.report)
            ]
        entries: list[Table] = []
        for table in typed:
            with self.report.catching():
                entries += combined(tidy(table, self.report), self.report)
            if len(entries) > limits.CARDS:
                raise too_many_cards(table)
        return entries

    def _read_table(self, path: Path, options: TableOptions) -> list[Table]:
        from pnp.source.tables.read import read_table

        entries, tables = [], read_table(path, options, self.report)
        for table in tables:
            self.headers += table.headers
            self.remarks += table.remarks
            self.empty_columns += table.empty
            # Each sheet of a workbook is a deck.
            deck = (
                {"deck": Text(table.name, Span(path, table.at.line, sheet=table.at.sheet))} if len(tables) > 1 else {}
            )
            entries += [Table(entry.at, deck | entry) for entry in table.entries]
        return entries


def in_deck(entries: Sequence[Table], deck: Text, report: Report) -> list[Table]:
    """The entries of a deck's own list, which belong to it whatever they say."""
    for entry in entries:
        # A sheet's name, which has no column, is only a default.
        if isinstance(own := given(entry, "deck"), Text) and own.at.column and key_name(own) != deck:
            report.warn("unknown-deck", msg("game.other_deck", deck=deck, own=own), own.at, msg("game.other_deck_hint"))
            break
    return [Table(entry.at, {**entry, "deck": deck}) for entry in entries]
