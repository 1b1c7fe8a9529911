"""A bare table's rows of totals. One that no longer adds up would be printed as a card, so edits keep them right."""

from collections.abc import Collection, Iterator, Sequence

from pnp.source.tables.content import count_in, is_number
from pnp.source.tables.spellings import is_total
from pnp.studio.splice.delimited import DelimitedText, Record


class Totals:
    """`copies` is the column that they add up, and `non_cards` are the rows that the engine leaves out."""

    def __init__(self, rows: Sequence[Record], non_cards: Collection[Record], copies: int) -> None:
        self._non_cards, self._copies = non_cards, copies
        self.rows = {
            row: (count, sums.index(count))
            for row, sums in self._sums(rows if non_cards else ())
            if (count := self._count(row))
            and count in sums
            and all(is_total(cell) or is_number(cell) for cell in filter(None, map(str.strip, row.cells)))
        }

    def renew(self, text: DelimitedText, rows: Sequence[Record]) -> None:
        """A total that was typed over is left as it was typed."""
        for row, sums in self._sums(rows):
            count, which = self.rows.get(row, (None, 0))
            if count and count == self._count(row) != sums[which]:
                text.set(row, self._copies, str(sums[which]))

    def _sums(self, rows: Sequence[Record]) -> Iterator[tuple[Record, tuple[int, int]]]:
        """For each row that is no card, the copies above it: those of its own section, and all."""
        section = total = 0
        for row in rows:
            if row in self._non_cards:
                yield row, (section, total)
                section = 0
            else:
                section, total = section + self._count(row), total + self._count(row)

    def _count(self, row: Record) -> int:
        return count_in("".join(row.cells[self._copies : self._copies + 1]).strip()) or 0
