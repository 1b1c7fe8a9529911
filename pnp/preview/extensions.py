"""What the preview's form for new cards and the studio's view of them have in common."""

import io
import zipfile
from collections.abc import Mapping
from dataclasses import replace

import msgspec

from pnp.check.rules import check_rules
from pnp.core.diagnostics import Diagnostic, Report
from pnp.core.messages import msg
from pnp.core.options import Choice
from pnp.game.model import Card, Game
from pnp.preview import commands
from pnp.preview.request import PageRequest


def objection(game: Game, model: Card) -> Diagnostic | None:
    """Why the rules would not let an extension add a card like that one, if they would not."""
    if not game.rules:
        return None
    fields = {key: value for key, value in model.fields.items() if key not in game.own_fields}
    added = replace(model, id=f"{model.id} ", copies=1, fields=fields, new=True)
    extended = replace(game, cards=(*game.cards, added), rules=msgspec.structs.replace(game.rules, box={}))
    check_rules(extended, None, report := Report())
    if not report.errors:
        return None
    check_rules(game, None, before := Report())
    broken = {each.at for each in before.errors}
    return next((each for each in report.errors if each.at not in broken), None)


def only_new(asked: PageRequest) -> Choice:
    return replace(asked.choice, only="new", players=None)


def header(name: str, asked: PageRequest, game: Game) -> str:
    """The commands that print the cards as the page showed them, for the top of the file with that name."""
    edition = game.edition(asked.choice.edition).id if len(game.editions) > 1 else None
    choice = replace(asked.choice, lang=game.language(asked.choice.lang), edition=edition, only=(), players=None)
    words = ["build", name, *commands.choice_options(choice), *commands.sheet_options(asked.printing()[0])]
    return msg("preview.extension_header", command=commands.command(words)).in_language(asked.language)


def zipped(files: Mapping[str, bytes]) -> bytes:
    with zipfile.ZipFile(archive := io.BytesIO(), "w") as packed:
        for name, content in files.items():
            packed.writestr(name, content)
    return archive.getvalue()
