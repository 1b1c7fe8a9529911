"""A game that prints what a bare table does, with its design written out as ordinary templates."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from pnp.core import bundled
from pnp.core.diagnostics import Fault, Report, Span
from pnp.core.messages import msg
from pnp.core.options import Choice
from pnp.design.gallery import DESIGNS
from pnp.design.skeleton import as_yaml
from pnp.game.model import Card, Game
from pnp.pipeline.opening import open_game
from pnp.source import files
from pnp.source.nodes import where
from pnp.template.faces import FaceMaker
from pnp.template.theme import Theme


def game_from_table(table: str, folder: Path, design: str | None) -> dict[Path, bytes]:
    """The files for that folder. Raises InputError for a table with faults."""
    report = Report()
    with report.stopping():
        game = open_game(table, Choice(template=design), report).game
        if not game.bare:
            raise Fault("file-kind", msg("designs.no_table", name=table), Span(game.file), msg("designs.copy_folder"))
        lang = game.language(None)
        designer = FaceMaker(game, Theme(game, game.edition(None), report, lang), lang, {}, report).designer
        firsts = {card.deck: card for card in reversed(game.cards) if card.template in DESIGNS and card.copies}
        designs = {deck: designer.designed(card, card.size) for deck, card in reversed(firsts.items())}
    report.verdict()
    named: dict[str, Path] = {}  # each different template, and its file
    decks: dict[str, dict[str, str]] = {deck.name[lang]: {} for deck in game.decks.values()}
    left_out: dict[str, str] = {}
    for deck, designed in designs.items():
        if designed:
            left_out |= designed.left_out
            for key, text in (("template", designed.proposal.front), ("back", designed.proposal.back)):
                stem = ("card" if key == "template" else "back") + f"-{len(named) + 1}" * (len(designs) > 1)
                if text:
                    file = named.setdefault(text, Path("templates", f"{stem}.yaml"))
                    decks[game.decks[deck].name[lang]][key] = file.as_posix()
    copied = _table_and_pictures(game)
    keys: dict[str, Any] = {
        "cards": game.file.name if copied else _path_from(folder, game.file),
        "guess_columns": "true",
        **next(filter(None, decks.values()), {}),
        "theme": "default",
        "decks": decks if len(decks) > 1 else None,
        "own_fields": list(left_out),
    }
    main = "# " + msg("designs.game_comment").in_language(lang) + "\n" + as_yaml({k: v for k, v in keys.items() if v})
    return copied | {Path("game.yaml"): main.encode()} | {file: text.encode() for text, file in named.items()}


def _table_and_pictures(game: Game) -> dict[Path, bytes]:
    """Nothing, if a copy of the table would lose a file that it names. The game then reads it where it is."""
    home, found = game.file.parent, {game.file: files.CARD_LIST}
    for card in game.all_cards:
        for name in filter(where, (card.template, card.back or "")):
            with suppress(Fault):
                files.find(name, files.TEMPLATE)
                return {}
        found |= dict.fromkeys(_pictures_of(card, home), files.PICTURE)
    if game.file.name == "game.yaml" or not all(path.is_relative_to(home) for path in found):
        return {}
    return {path.relative_to(home): files.read(path, kind) for path, kind in found.items()}


def _pictures_of(card: Card, home: Path) -> list[Path]:
    others = [each for each in card.fields.values() if str(each).lower().endswith(files.PICTURE.suffixes)]
    found = []
    for name in filter(None, (card.art, card.back, *others)):
        with suppress(Fault):  # a build will say what is missing
            found.append(files.find(str(name), files.PICTURE, [home]))
    return found


def _path_from(folder: Path, file: Path) -> str:
    with suppress(ValueError):  # on another drive
        return Path(os.path.relpath(file, folder.absolute())).as_posix()
    return file.as_posix()


def is_table(name: str) -> bool:
    return name.lower() not in bundled.game_names() and name.lower().endswith(files.CARD_LIST.suffixes)
