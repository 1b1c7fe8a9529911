"""What is made from the whole extension: a simulation, a sheet to print, and a file to pass on."""

import codecs
import re
from dataclasses import replace
from pathlib import Path
from typing import Literal

from pnp.core import bundled
from pnp.core.diagnostics import Fault, Report
from pnp.core.messages import msg, translated
from pnp.core.options import Choice
from pnp.game.model import Game
from pnp.pipeline import jobs
from pnp.pipeline.opening import open_game
from pnp.preview.extensions import header, only_new, zipped
from pnp.preview.image_store import Json
from pnp.preview.pages import built_pdf
from pnp.source import files
from pnp.source.filesystem import Files
from pnp.source.nodes import printed
from pnp.studio.action import Download, Slow
from pnp.studio.editor import Editor

_GAMES = 500


class Sheet(Slow):
    file: Literal["cards.pdf", "cards-fronts.pdf", "cards-backs.pdf"] = "cards.pdf"


def simulate(editor: Editor, given: Slow) -> Json:
    from pnp.referees import report as told
    from pnp.referees import simulation

    report, choice, lang = Report(), editor.asked.choice, editor.asked.language
    with report.stopping():
        game = open_game(editor.name, Choice(), report).game
        plan = simulation.Plan(choice.player_counts[0] if choice.player_counts else None, _GAMES)
        new = [card for card in game.cards if card.new]
        _, seating, own, base = simulation.simulate(game, simulation.plan_with(game, plan, new), report)
    sides = [
        {"name": translated(name, lang), "share": own.win_rate(side).value}
        | ({"base": base.win_rate(side).value, "change": own.change(base, side)._asdict()} if base else {})
        for side, name in own.match.sides.items()
    ]
    cards = {
        card.id: {
            "name": card.name[game.language(choice.lang)] or card.id,
            "plays": own.played[card.id],
            "mattered": own.mattered[card.id],
            "blank": card in own.match.blanks,
        }
        for card in new
    }
    chosen = {name: printed(value) for name, value in seating.options.items()}
    return {
        "games": _GAMES,
        "players": seating.players,
        "options": [f"{name} {value}" for name, value in chosen.items() if value not in ("", "none", "0")],
        "sides": sides,
        "cards": list(cards.values()),
        "caution": told.CAUTION.in_language(lang),
    }


def sheet(editor: Editor, given: Sheet) -> Download:
    return Download(*built_pdf(editor.name, only_new(editor.asked), editor.asked, given.file))


def share(editor: Editor, given: Slow) -> Download:
    """A zip of the extension, with the files that it needs in any language and edition, and no others."""
    asked = editor.asked
    with Files().in_use() as used:
        choice = replace(asked.choice, lang=None, edition=None, only=(), players=None)
        jobs.validate(editor.name, choice, checks=asked.checks)
        game = open_game(editor.name, choice, Report()).game
    kinds = files.CARD_LIST, files.PICTURE, files.MARKDOWN, files.PDF
    packed = {}
    for path in sorted(path for path in {*used.files_read, *game.icons.values()} if path.is_file()):
        if editor.is_own(path) and path.is_relative_to(game.file.parent):
            packed[path.relative_to(game.file.parent).as_posix()] = editor.read(path)
        elif not _is_shipped(path) and any(path.suffix.lower() in kind.suffixes for kind in kinds):
            message = msg("studio_extension.outside", file=path.name)
            raise Fault("file-missing", message, hint=msg("studio_extension.outside_hint"))
    packed[game.file.name] = _with_header(editor, game)
    return Download(f"{game.id}.zip", zipped(packed))


def _is_shipped(path: Path) -> bool:
    return any(path.is_relative_to(bundled.ROOT / name) for name in ("cards", "templates", "rule_books", "fonts"))


def _with_header(editor: Editor, game: Game) -> bytes:
    """The game file, with a new comment on how to print it in place of any old one."""
    data = editor.read(game.file)
    text = data.decode("utf-16" if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig")
    return (header(game.file.name, editor.asked, game) + re.sub(r"\A(#.*pnp build .*\n)+", "", text)).encode()
