"""`--template`, `--theme`, `--size` and `--back`, as if they had been typed in the game file."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from pnp.core.diagnostics import Fault, Report, Span
from pnp.core.messages import msg
from pnp.core.options import Choice
from pnp.game.model import Card
from pnp.game.spec import CardSize
from pnp.source import files
from pnp.source.nodes import Text

_KINDS = {"template": [files.TEMPLATE], "theme": [files.THEME], "back": [files.PICTURE, files.TEMPLATE], "size": []}


def overrides(choice: Choice, game: Path, report: Report) -> dict[str, Text]:
    """The options that were given. A file is looked for in the current folder, and then where the game's own are."""
    found = {}
    for key, kinds in _KINDS.items():
        if not (value := getattr(choice, key)):
            continue
        found[key] = Text(_in_current_folder(os.fspath(value), kinds, game), Span(game))
    if "size" in found:
        try:
            CardSize.read(found["size"], report)
        except Fault as fault:
            report.add(fault.diagnostic._replace(at=None))
            del found["size"]
    return found


def _in_current_folder(name: str, kinds: Iterable[files.Kind], game: Path) -> str:
    """The path of the file with that name, or else the name as it is."""
    for kind in kinds:
        with suppress(Fault):
            return str(files.find(name, kind, [Path.cwd()], but=game))
    return name


def warn_of_unused(options: dict[str, Text], cards: Iterable[Card], report: Report) -> None:
    unused = [key for key in options if key != "theme"]
    for card in cards:
        unused = [key for key in unused if card.entry.get(key) is not options[key]]
    for key in unused:
        report.warn("unused-option", msg("game.option_unused", key=key), hint=msg("game.option_unused_hint", key=key))
