"""The tables that a game keeps online, and names under `source`. Only `pnp pull` fetches them."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from pnp.core.diagnostics import Fault, Report
from pnp.core.messages import msg
from pnp.game.spec import DeckSpec, GameSpec
from pnp.source import files
from pnp.source.nodes import where


def online_tables(spec: GameSpec) -> Iterator[tuple[str, str, GameSpec | DeckSpec]]:
    """Each address, with the name of the file that it is saved in. Raises a Fault for one that has none."""
    owners: list[GameSpec | DeckSpec] = [spec, *(deck for decks in spec.sets.values() for deck in decks.values())]
    for owner in owners:
        if owner.source:
            cards = owner.cards or (spec.add if owner is spec else None)
            if not isinstance(cards, str):
                raise Fault("missing-key", msg("pull.no_file"), where(owner.source), msg("pull.no_file_hint"))
            yield owner.source, cards, owner


def check_pulled(spec: GameSpec, game_file: Path, report: Report) -> None:
    """Reports a table that has not been pulled yet. This comes before the tables are read, so that its hint wins."""
    for _, name, _ in online_tables(spec):
        try:
            files.find(name, files.CARD_LIST)
        except Fault as fault:
            if fault.diagnostic.code == "file-missing":
                game = os.path.relpath(game_file) if game_file.is_relative_to(Path.cwd()) else str(game_file)
                hint = msg("pull.first", game=game if re.fullmatch(r"[\w./\\:][\w./\\:-]*", game) else f'"{game}"')
                report.add(fault.diagnostic._replace(hint=hint))
