"""Referees play the built-in games by their rules, with the very cards that would be printed. See docs/referees.md."""

from importlib import import_module

from pnp.core.diagnostics import Fault, Report, Span, did_you_mean
from pnp.core.messages import listed, msg
from pnp.game.model import Game
from pnp.source.nodes import where

REFEREES = ("camelot", "sherwood")  # each is a package, with `effects.read_effects`, `effects.offers` and `match.Match`


def check_effects(game: Game, report: Report) -> None:
    """Reports every effect that the game's referee could not play. Every build calls this, so it loads no bots."""
    if game.referee in REFEREES:
        # With a file of cards lost, each effect that names one of them would be one more error.
        if not any(known.keys() <= {"deck"} for known in game.unreadable_cards):
            import_module(f"{__name__}.{game.referee}.effects").read_effects(game, report)
    elif name := game.referee:
        report.error("referee", msg("referee.unknown", name=name), where(name), did_you_mean(name, REFEREES))


def require_referee(game: Game, report: Report) -> None:
    """Raises a Fault or an InputError unless the game can be played."""
    if not game.referee:
        hint = msg("referee.can_play", games=listed(REFEREES, "and"))
        raise Fault("referee", msg("referee.none", game=game.name["en"]), Span(game.file), hint)
    check_effects(game, report)
    report.verdict()
    for old, at in game.removed:
        for card in game.cards:
            reworded = card.id == old.id and card.text.texts != old.text.texts
            if reworded and "effect" in card.fields and card.at("effect") == old.at("effect"):
                report.warn("old-effect", msg("referee.old_effect", card=card.id), at, msg("referee.old_effect_hint"))
