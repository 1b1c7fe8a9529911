"""Whether a download is a table, and how its cards differ from those in the file that it replaces."""

import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from pnp.core.diagnostics import Fault, Report
from pnp.core.messages import msg
from pnp.source.filesystem import Files
from pnp.source.nodes import Table, Text
from pnp.source.tables.grid import brief
from pnp.source.tables.options import TableOptions
from pnp.source.tables.read import read_grids, read_table

_WHOLE_PAGE = re.compile(rb"<(!doctype|\?xml|html|head|body|meta|script|form)\b", re.I)
_TAGS = re.compile(rb"<!--|<\w.*</\w+>", re.S)
_JSON_ERROR = re.compile(rb'\{\s*"errors?"\s*:')
# JSON, a PDF, or what GitHub serves in place of a large file.
_NO_CSV = re.compile(rb'(\[\s*)?\{\s*"[^"]*"\s*:|\[\s*\[\s*"|%PDF-|version https://git-lfs')
_Rows = dict[tuple[str, str, int], Table]  # by sheet, by id or name, and by which of that name it is


class Changes(NamedTuple):
    """Each card is given by its name."""

    rows: int
    added: list[str]
    changed: list[str]
    removed: list[str]


def check_table(data: bytes, content_type: str, file: Path, encoding: str | None) -> None:
    """Raises a Fault, with no place, unless a build could read these cells from that file."""
    # Without any byte order mark, and without the zeros of UTF-16.
    start, suffix = data[:2000].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xfe\xff \t\r\n"), file.suffix.lower()
    if _WHOLE_PAGE.match(start) or _TAGS.match(start) or ("html" in content_type and _WHOLE_PAGE.search(start)):
        raise Fault("download", msg("pull.web_page"), hint=msg("pull.share_it"))
    wrong_kind = Fault("download", msg("pull.wrong_kind", suffix=suffix), hint=msg("pull.wrong_kind_hint"))
    if _JSON_ERROR.match(start) or (suffix in (".csv", ".tsv") and _NO_CSV.match(start)):
        raise wrong_kind
    try:
        with Files({file: data}).in_use():
            grids = read_grids(file, TableOptions(encoding=encoding), Report())[0] if start else []
    except Fault as fault:
        if fault.diagnostic.code == "file-kind":
            raise wrong_kind from None
        message = msg("pull.unreadable", problem=fault.diagnostic.message)
        raise Fault("download", message, hint=fault.diagnostic.hint) from None
    if all(len(grid.rows) < 2 for grid in grids):
        raise Fault("download", msg("pull.no_rows"), hint=msg("pull.no_rows_hint"))


def changes(old: bytes | None, new: bytes, file: Path, options: TableOptions) -> Changes | None:
    """None if the cards of either version cannot be made out. Raises a Fault if only the new one has no header."""
    before: _Rows = {}
    try:
        before = _rows(old, file, options) if old else {}
        after = _rows(new, file, options)
    except Fault as fault:
        if before and fault.diagnostic.code == "table-columns":
            raise Fault("download", msg("pull.no_header"), hint=msg("pull.no_rows_hint")) from None
        return None
    return Changes(
        len(after),
        [_name(row) for key, row in after.items() if key not in before],
        [_name(row) for key, row in after.items() if key in before and dict(row) != dict(before[key])],
        [_name(row) for key, row in before.items() if key not in after],
    )


def _rows(data: bytes, file: Path, options: TableOptions) -> _Rows:
    with Files({file: data}).in_use():
        tables = read_table(file, options, Report())
    rows, seen = {}, Counter[tuple[str, str]]()
    for table in tables:
        for row in table.entries:
            key = table.name if len(tables) > 1 else "", str(row.get("id") or _name(row))
            seen[key] += 1
            rows[*key, seen[key]] = row
    return rows


def _name(row: Table) -> str:
    cells = [cell for key in ("name", "id", "text") for own, cell in row.items() if own.split(".")[0] == key]
    texts = (next(iter(cell.values()), "") if isinstance(cell, Table) else cell for cell in (*cells, *row.values()))
    return brief(next((str(text) for text in texts if isinstance(text, Text) and text), ""))
