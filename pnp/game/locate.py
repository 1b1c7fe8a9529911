"""Which file a GAME argument means."""

import os
from pathlib import Path

from pnp.core import bundled
from pnp.core.diagnostics import Fault, Report, Span, nearest
from pnp.game.spec import GameSpec
from pnp.game.unread import Unread, unread_by
from pnp.source import files
from pnp.source.filesystem import current
from pnp.source.nodes import Items, Table, Text, is_empty, where
from pnp.source.spec import read_as
from pnp.source.yamlfile import read_yaml


def locate(name: str) -> tuple[str, Path]:
    """The game's id and its file, from a folder, a file, or else a built-in game's name."""
    files.refuse_address(name, "table")
    at = where(name)
    path = Path(os.path.abspath(at.file.parent / name.replace("\\", "/") if at else name))
    builtin = name.lower() in bundled.game_names()
    if current().is_file(path):
        return _legible(path.stem), path
    if current().is_folder(path):
        inside = files.listing(path, files.CARD_LIST)
        main = [each for each in inside if each.name.lower() in ("game.yaml", "game.yml")]
        # In a folder named after the game that it extends, `extends: camelot` is still the built-in.
        if len(found := main or inside) == 1 and (main or not builtin) and not (at and found[0] == at.file):
            return _legible(path.name), found[0]
        if not builtin:
            hint = "name one file in it instead, or start a game with `pnp new game`"
            raise Fault("game-missing", f"the folder `{name}` has no game.yaml", at, hint)
    if builtin:
        return name.lower(), bundled.GAMES / name.lower() / "game.yaml"
    choices = bundled.game_names() + [each.name for each in files.listing(path.parent, files.CARD_LIST)]
    close = nearest(path.name, choices)
    hint = f"did you mean `{close}`?" if close else f"give a path, or one of {', '.join(bundled.game_names())}"
    raise Fault("game-missing", f"there is no game, file or folder `{name}`", at, hint)


def _legible(name: str) -> str:
    """Without the bytes of another encoding, which an old ZIP file leaves in names."""
    return name.encode(errors="ignore").decode().strip(". ") or "cards"


def read_spec(path: Path, report: Report, unread: list[Unread] | None = None) -> GameSpec:
    """A table, or a bare list of cards, is a game of just those cards. Notes in `unread` what its errors cost."""
    at = Span(path)
    if path.suffix.lower() in files.TABLE.suffixes:
        return read_as(GameSpec, Table(at, {"cards": Text(path.name, at)}), report)
    if path.suffix.lower() not in files.YAML.suffixes:
        hint = f"save it as one of {', '.join(files.CARD_LIST.suffixes)}"
        raise Fault("file-kind", f"`{path.name}` is neither a game file nor a table that pnp reads", at, hint)
    before = report.error_count
    node = read_yaml(path, report)
    if is_empty(node):
        raise Fault("no-cards", f"`{path.name}` is empty", node.at, "list the cards under `cards:`, each with a `name`")
    if isinstance(node, Items):
        node = Table(node.at, {"cards": node})
    spec = read_as(GameSpec, node, report)
    if unread is not None and report.error_count > before:
        unread += unread_by((each for each in report.errors if each.at and each.at.file == path), node)
    return spec


def pictures_in(folder: Path) -> dict[str, Path]:
    """A folder's pictures by their names without the suffix. Names that start with `_` are shared parts."""
    found = files.listing(folder.absolute(), files.PICTURE)
    # Of two with one name, the user's own painting wins over the SVG that it was put beside.
    found.sort(key=lambda path: path.suffix.lower() != ".svg")
    return {files.fold(path.stem): path for path in found if not path.name.startswith("_")}
