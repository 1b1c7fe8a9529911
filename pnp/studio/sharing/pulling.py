"""Pulling a game's online sheets, and linking a game to its first. Either is one step to undo."""

from pathlib import PurePosixPath
from typing import NamedTuple
from urllib.parse import urlsplit

from pnp.core.diagnostics import Fault, Report
from pnp.core.messages import msg
from pnp.game.locate import locate, read_spec
from pnp.preview.image_store import Json
from pnp.sharing import pulled
from pnp.sharing.addresses import table_address
from pnp.sharing.pull import Source, fetch, game_sources
from pnp.source import files
from pnp.studio.action import Arguments
from pnp.studio.editor import Editor
from pnp.studio.games import unused

_NEW = "online"  # the name of a new table, and of its deck if it needs one


class Pasted(Arguments):
    address: str
    table: str = ""  # the name of one of the game's tables, which the sheet is to replace; or none, for a new one


class Linking(Pasted):
    slow = True
    force: bool = False


class Pulling(Arguments):
    slow = True
    shown: list[str]  # the addresses that the user has seen
    force: bool = False


class _Table(NamedTuple):
    name: str
    keys: tuple[str, ...]  # of the game or the deck whose `cards` it is


def sources(editor: Editor, given: Arguments) -> Json:
    """This reads only the game's own file, so it works before the first pull too."""
    found = [{"address": each.address, "file": each.file.name} for each in game_sources(editor.name)]
    return {"sources": found, "tables": list(dict.fromkeys(table.name for table in _tables(editor)))}


def address(editor: Editor, given: Pasted) -> str:
    """The address that `link` would fetch."""
    return table_address(given.address, _suffix(given))


def link(editor: Editor, given: Linking) -> Json:
    address(editor, given)  # its faults are in what was pasted, and not on a line of the game's file
    tables, text = [table for table in _tables(editor) if table.name == given.table], editor.game_file()
    if (given.table and not tables) or text.get(["source"]):
        raise _out_of_date()
    if not tables:
        assert editor.folder
        file = unused(editor.folder / f"{_NEW}{_suffix(given)}")
        # The cards that are typed in the game stay, so the sheet's get a deck beside them.
        tables = [_Table(file.name, ("decks", file.stem) if text.get(["cards"]) else ())]
        if text.get([*tables[0].keys, "cards"]):
            raise _out_of_date()
        text.set([*tables[0].keys, "cards"], file.name)
    for table in tables:
        text.set([*table.keys, "source"], given.address.strip())
    with editor.with_changes():
        linked = game_sources(editor.name)
    if [each.address for each in linked] != [address(editor, given)]:
        raise _out_of_date()
    return _pull(editor, linked, given.force)


def pull(editor: Editor, given: Pulling) -> Json:
    found = game_sources(editor.name)
    if [each.address for each in found] != given.shown:
        raise _out_of_date()
    return _pull(editor, found, given.force)


def _pull(editor: Editor, found: list[Source], force: bool) -> Json:
    visited, results = list[str](), []
    for each in fetch(found, visited.append, force=force, encoding=editor.asked.choice.encoding):
        file, kept = each.source.file, None
        if each.by_hand and each.old:
            editor.write(kept := unused(file.with_stem(f"{file.stem}.edited")), each.old)
        editor.write(file, each.data, downloaded=True)
        pulled.remember(file, each.data)
        results.append(each.as_json() | {"file": file.name, "kept": kept and kept.name})
    return {"files": results, "redirects": [each for each in visited if all(each != own.address for own in found)]}


def _tables(editor: Editor) -> list[_Table]:
    path = locate(editor.name)[1]
    if not editor.is_own(path) or path.suffix.lower() not in files.CARD_LIST.suffixes:
        return []
    spec = read_spec(path, Report())
    owners = {(): spec} | spec.decks_by_keys
    return [
        _Table(str(owner.cards), keys)
        for keys, owner in owners.items()
        if isinstance(owner.cards, str) and owner.cards.lower().endswith(files.TABLE.suffixes)
    ]


def _suffix(given: Pasted) -> str:
    """A new table is of the kind that its address names, and otherwise a CSV file."""
    suffix = PurePosixPath(given.table or urlsplit(table_address(given.address, ".csv")).path).suffix.lower()
    return suffix if suffix in files.TABLE.suffixes else ".csv"


def _out_of_date() -> Fault:
    return Fault("changed-on-disk", msg("pull.game_changed"), hint=msg("studio.try_again"))
