"""`lookups`: small tables in which a template looks up what a card's value stands for."""

from collections.abc import Sequence
from typing import Any

from pnp.core.diagnostics import Fault, Report
from pnp.core.messages import msg
from pnp.game.entries import tidy
from pnp.game.fields import field_values, with_flags, yes_or_no_fields
from pnp.source import files
from pnp.source.nodes import Node, Table, Text, natural
from pnp.source.spec import table_of, text_of
from pnp.source.tables.options import SheetName, TableOptions
from pnp.source.yamlfile import read_yaml


def read_lookup(
    name: str, node: Node, cards: object, encoding: str | None, report: Report
) -> tuple[Table, SheetName | None]:
    """A lookup's rows by key, and the sheet that they came from. `cards` is the game's own `cards` key."""
    file, sheet, used = node if isinstance(node, Text) else None, None, None
    if isinstance(node, Table) and node and all(k in ("file", "sheet") and isinstance(node[k], Text) for k in node):
        file = text_of(node["file"]) if "file" in node else cards if isinstance(cards, Text) else None
        sheet = text_of(node["sheet"]) if "sheet" in node else None
        if file is None:
            raise Fault("missing-key", msg("game.lookup_no_file", name=name), node.at, msg("game.lookup_no_file_hint"))
    if file is not None:
        path = files.find(file, files.CARD_LIST)
        if path.suffix.lower() in files.YAML.suffixes:
            node = read_yaml(path, report, file.at)
        else:
            from pnp.source.tables.read import read_keyed_rows

            node = read_keyed_rows(path, name, TableOptions(encoding=encoding, sheets=[sheet] if sheet else []), report)
            used = (path, node.at.sheet) if node.at.sheet else None
    rows = {key: tidy(row, report) if isinstance(row, Table) else row for key, row in table_of(node).items()}
    return Table(node.at, rows), used


def merged_rows(old: Table, new: Table) -> Table:
    """An extension adds rows to a lookup, and may give new values to the rows that are there."""
    rows = Table(old.at, old)
    for key, row in new.items():
        before = rows.get(key)
        rows[key] = Table(row.at, before | row) if isinstance(before, Table) and isinstance(row, Table) else row
    return rows


def lookup_values(rows: Table, languages: Sequence[str], report: Report) -> dict[str, Any]:
    """Each row's fields, by its key. In YAML a key may also have a single value."""
    tables = {key: field_values(row, languages, report) for key, row in rows.items() if isinstance(row, Table)}
    flags = yes_or_no_fields(tables.values())
    return {key: with_flags(tables[key], flags) if key in tables else natural(row) for key, row in rows.items()}
