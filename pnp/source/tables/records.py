"""A list of JSON or YAML entries as a grid, with a row for each entry and a column for each key."""

from pathlib import Path

from pnp.core.diagnostics import Fault
from pnp.core.messages import msg
from pnp.source.nodes import Items, Node, Table, Text, describe, is_empty, natural, printed, where
from pnp.source.spec import key_name, table_of
from pnp.source.tables.grid import CellGrid, Row
from pnp.source.tables.spellings import guessed_meaning


def grids_of(document: Node, path: Path) -> tuple[list[CellGrid], list[str]]:
    """Each list of cards in the document, and the keys beside them that hold none."""
    if isinstance(document, Items):
        return [_grid(document, path.stem, path)], []
    if not isinstance(document, Table):
        message = msg("tables.not_a_list", found=describe(document))
        raise Fault("wrong-type", message, document.at, msg("tables.list_hint"))
    lists = {key: node for key, node in document.items() if isinstance(node, Items) and node}
    lists = {key: node for key, node in lists.items() if isinstance(node[0], Table)} or lists
    if lists:
        return [_grid(node, key, path) for key, node in lists.items()], [key for key in document if key not in lists]
    tables = {key: node for key, node in document.items() if isinstance(node, Table)}
    if isinstance(inner := tables.get("cards", tables.get("data")), Table) and _all_nested(inner):
        grids, others = grids_of(inner, path)
        return grids, [*others, *(key for key, node in document.items() if node is not inner)]
    if len(tables) < len(document):
        return [_grid(Items(document.at, [document]), path.stem, path)], []
    # Cards by name, or by id if they have names of their own.
    own = "id" if any(guessed_meaning(key) == "name" for card in tables.values() for key in card) else "name"
    cards = (Table(card.at, {own: Text(key, card.at), **card}) for key, card in tables.items())
    return [_grid(Items(document.at, cards), path.stem, path)], []


def _all_nested(table: Table) -> bool:
    return not any(isinstance(node, Text) for node in table.values())


def _grid(entries: Items, name: str, path: Path) -> CellGrid:
    grid = CellGrid(path, name, nodes={(0, None): entries})
    columns: dict[str, int] = {}
    header, rows = {}, []
    for number, entry in enumerate(_as_tables(entries), 1):
        grid.nodes[number, None], cells = entry, {}
        for key, node in entry.items():
            column = columns.setdefault(key_name(key), len(columns) + 1)
            if column in cells:
                message = msg("tables.key_twice", key=key)
                raise Fault("duplicate-key", message, where(key) or node.at, msg("tables.remove_one"))
            if column not in header and key.strip():
                header[column], grid.nodes[0, column] = key.strip(), Text(key, where(key) or node.at)
            if not is_empty(node) and (text := printed(natural(node)).strip()):
                cells[column], grid.nodes[number, column] = text, node
        rows.append(Row(number, cells))
    for row in [Row(0, header), *rows] if header else ():
        grid.add(row)
    return grid


def _as_tables(entries: Items) -> list[Table]:
    """A list of texts is one column, and a list of lists has its header first."""
    first = entries[0] if entries else None
    header = first if isinstance(first, Items) and all(isinstance(each, Text) for each in first) else None
    short = all(len(each) <= 30 for each in entries if isinstance(each, Text))
    tables, only_texts = [], all(isinstance(each, Text) for each in entries)
    for entry in entries[bool(header) :]:
        if isinstance(entry, Text) and (only_texts or is_empty(entry)):
            entry = Table(entry.at, {"name" if short else "text": entry})
        elif isinstance(entry, Items):
            if not header or len(entry) > len(header):
                raise Fault("wrong-type", msg("tables.not_an_entry"), entry.at, msg("tables.list_hint"))
            entry = Table(entry.at, zip(map(str, header), entry, strict=False))
        tables.append(table_of(entry))
    return tables
