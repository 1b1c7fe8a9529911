"""What the user has said about how a table is to be read."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

SheetName = tuple[Path, str]  # a workbook, and one of its sheets


class TableOptions(NamedTuple):
    columns: Mapping[str, str] = {}  # for each chosen field, the header or the letter of its column
    encoding: str | None = None
    sheets: Sequence[str] = ()  # the sheets to read; if none is named, all that hold cards
    lookup_sheets: Collection[SheetName] = ()
    bare: bool = False  # the table has no game file
    default_template: bool = True  # the cards get a template that prints only the fields that it knows

    @property
    def guess(self) -> bool:
        """Whether to guess at columns. A wrong guess is harmless only where every column is printed in any case."""
        return self.bare and not self.default_template
