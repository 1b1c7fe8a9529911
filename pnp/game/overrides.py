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
        found[key] = Text(os.fspath(value), Span(game))
        for kind in reversed(kinds):
            with suppress(Fault):
                found[key] = Text(str(files.find(os.fspath(value), kind, [Path.cwd()], but=game)), Span(game))
    if "size" in found:
        try:
            CardSize.read(found["size"], report)
        except Fault as fault:
            report.add(fault.diagnostic._replace(at=None))
            del found["size"]
    return found


def warn_of_unused(options: dict[str, Text], cards: Iterable[Card], report: Report) -> None:
    unused = [key for key in options if key != "theme"]
    for card in cards:
        unused = [key for key in unused if card.entry.get(key) is not options[key]]
    for key in unused:
        report.warn("unused-option", msg("game.option_unused", key=key), hint=msg("game.option_unused_hint", key=key))
