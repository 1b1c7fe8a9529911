"""Which file a GAME argument means."""

import os
import re
from pathlib import Path

from pnp.core import bundled
from pnp.core.diagnostics import Fault, Report, Span, nearest
from pnp.core.messages import listed, msg
from pnp.game.picture_folder import RECORDS, has_pictures
from pnp.game.spec import CardSpec, GameSpec
from pnp.game.unreadable_cards import UnreadableCards, unreadable_by
from pnp.source import files
from pnp.source.filesystem import current
from pnp.source.nodes import Items, Table, Text, is_empty, where
from pnp.source.spec import key_name, read_as
from pnp.source.yamlfile import read_yaml

_DEFAULT_FIELDS = {
    *CardSpec.__struct_fields__,
    *("cost", "type", "flavour", "flavor", "ground", "back_title", "back_text"),
    *("power", "attack", "defence", "defense", "health", "hp", "points", "value"),
    *(f"{side}_{key}" for side in ("art", "back") for key in ("fit", "focus", "bleed")),
}


def locate(name: str) -> tuple[str, Path]:
    """The game's id and its file, from a folder, a file, or else a built-in game's name.

    For a folder of pictures, it is the folder itself.
    """
    files.refuse_address(name, files.TABLE.noun)
    at = where(name)
    path = Path(os.path.abspath(at.file.parent / name.replace("\\", "/") if at else name))
    builtin = name.lower() in bundled.game_names()
    if current().is_file(path):
        return _legible(path.stem), path
    if current().is_folder(path):
        inside = files.listing(path, files.CARD_LIST)
        if not builtin and all(each.name in RECORDS for each in inside) and has_pictures(path):
            return _legible(path.name), path
        # Many programs keep a JSON file of their own in a folder.
        for rarer in (".json", ".ods"):
            inside = [each for each in inside if each.suffix.lower() != rarer] or inside
        main = [each for each in inside if each.name.lower() in ("game.yaml", "game.yml")]
        # In a folder named after the game that it extends, `extends: camelot` is still the built-in.
        if len(found := main or inside) == 1 and (main or not builtin) and not (at and found[0] == at.file):
            return _legible(path.name), found[0]
        if not builtin:
            raise Fault("game-missing", msg("game.no_game_file", name=name), at, msg("game.no_game_file_hint"))
    if builtin:
        return name.lower(), bundled.GAMES / name.lower() / "game.yaml"
    raise Fault("game-missing", msg("game.missing", name=name), at, _suggestion(name, path))


def _suggestion(name: str, path: Path) -> str:
    at, builtins = where(name), bundled.game_names()
    beside = [each.name for each in files.listing(path.parent, files.CARD_LIST) if not (at and each == at.file)]
    if not (close := nearest(path.name, builtins + beside)):
        return msg("game.missing_hint", names=listed(builtins))
    meant = close if close in builtins else (Path(name.replace("\\", "/")).parent / close).as_posix()
    return msg("core.did_you_mean", name=meant)


def _legible(name: str) -> str:
    """Without the bytes of another encoding, which an old ZIP file leaves in names."""
    return name.encode(errors="ignore").decode().strip(". ") or "cards"


def read_spec(path: Path, report: Report, unreadable_cards: list[UnreadableCards] | None = None) -> GameSpec:
    """A table or a list of cards is read as a game of just those cards.

    Cards that the file's errors may have lost are added to `unreadable_cards`.
    """
    at = Span(path)
    if path.suffix.lower() in files.TABLE.suffixes:
        return read_as(GameSpec, Table(at, {"cards": Text(path.name, at)}), report)
    if path.suffix.lower() not in files.YAML.suffixes:
        hint = msg("game.save_as", suffixes=listed(files.CARD_LIST.suffixes))
        raise Fault("file-kind", msg("game.file_kind", file=path.name), at, hint)
    before = report.error_count
    node = read_yaml(path, report)
    if is_empty(node):
        raise Fault("no-cards", msg("game.empty", file=path.name), node.at, msg("game.empty_hint"))
    if isinstance(node, Items):
        node = Table(node.at, {"cards": Text(path.name, at) if _is_table(node) else node})
    spec = read_as(GameSpec, node, report)
    if unreadable_cards is not None and report.error_count > before:
        unreadable_cards += unreadable_by((each for each in report.errors if each.at and each.at.file == path), node)
    return spec


def is_bare(path: Path, spec: GameSpec) -> bool:
    """Whether the file is a table that has no game file."""
    return spec.cards == path.name


def _is_table(entries: Items) -> bool:
    """Whether a YAML list is data like a table's, and was not written for pnp and its default template."""
    keys = {key_name(key).partition(".")[0] for entry in entries if isinstance(entry, Table) for key in entry}
    if not keys:
        return bool(entries) and all(isinstance(entry, Text) and not re.search(":|：", entry) for entry in entries)
    foreign = {key for key in keys - _DEFAULT_FIELDS if not key.startswith("_")}
    return bool(foreign) and keys.isdisjoint(("like", "combine", "per_copy", "template"))
