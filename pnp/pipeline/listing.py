"""What a game holds, without laying anything out."""

import os
from typing import Any, NamedTuple

from pnp.core import bundled
from pnp.core.diagnostics import Diagnostic, Report
from pnp.core.options import Choice
from pnp.design.gallery import DESIGNS, described
from pnp.game.locate import read_spec
from pnp.pipeline.opening import read_selection
from pnp.source import files


class Listed(NamedTuple):
    """An entry for each physical copy."""

    cards: list[dict[str, Any]]
    tokens: list[dict[str, Any]]
    diagnostics: tuple[Diagnostic, ...]  # warnings


def list_games(lang: str | None = None) -> list[dict[str, str]]:
    """The built-in games."""
    specs = {name: read_spec(bundled.GAMES / name / "game.yaml", Report()) for name in bundled.game_names()}
    return [{"id": name, "name": spec.name[lang or "en"] if spec.name else name} for name, spec in specs.items()]


def list_designs() -> list[dict[str, str]]:
    """The templates that are written for a deck from its columns."""
    return [{"id": name, "about": described(name)} for name in DESIGNS]


def list_themes() -> list[str]:
    return [path.stem for path in files.listing(bundled.THEMES, files.THEME)]


def list_cards(game: str | os.PathLike[str], choice: Choice | None = None, *, strict: bool = False) -> Listed:
    """Raises InputError if the files cannot be read. The rules are not checked: a miscount can be looked into."""
    choice, report = choice or Choice(), Report()
    with report.stopping():
        loaded, selection, lang = read_selection(game, choice, report)
    listed = Listed([], [], report.verdict(strict=strict))
    for card, copies in selection.items():
        fields = card.values(lang)
        entry = {key: fields.pop(key) for key in ("id", "deck", "name", "text")} | {"fields": fields}
        if loaded.is_token(card):
            listed.tokens.extend([entry | {"kind": card.form.role}] * copies)
        else:
            listed.cards.extend([entry] * copies)
    return listed
