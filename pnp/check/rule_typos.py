"""Finds typos in the rules. A misspelt field or value matches no card, so its rule could pass by accident."""

from collections.abc import Iterator

from pnp.check.error_location import Selector
from pnp.core.diagnostics import Report, did_you_mean, nearest
from pnp.core.messages import msg
from pnp.game.model import Game
from pnp.game.rules import Rules, spell_players
from pnp.game.setups import NONE, Dealer, player_counts
from pnp.source.nodes import where
from pnp.source.spec import key_name

_CLOSE = 0.75


def unknown_fields(game: Game, rules: Rules) -> list[str]:
    """The fields, as the rules spell them, that no card has."""
    named = [key for selector in _selectors(rules) for key in selector]
    named += [key for rule in (*rules.box.values(), *rules.play.values()) for key in rule.by]
    known = _known(game)
    return [key for key in named if key_name(key) not in known]


def report_fields(unknown: list[str], game: Game, cards_missing: bool, report: Report) -> None:
    """While cards are missing, only likely typos are reported: the field may belong to a missing card."""
    for key in {key_name(key): key for key in reversed(unknown)}.values():
        if not cards_missing or nearest(key, _known(game), _CLOSE):
            message = msg("counts.unknown_field", field=key)
            report.error("unknown-field", message, where(key), did_you_mean(key, _known(game)))


def _known(game: Game) -> list[str]:
    return ["id", "deck", "name", "text", *game.field_names]


def check_values(rules: Rules, dealer: Dealer, report: Report) -> None:
    """Warns of a value in the rules that no card has, and of a new card's value that looks like a typo for one."""
    game = dealer.game
    cards = game.known_cards
    named: dict[str, dict[str, str]] = {}
    for selector in _selectors(rules):
        for key, wanted in selector.items():
            named.setdefault(key_name(key), {}).update({value.lower(): value for value in wanted})
    for key, values in named.items():
        had = dict.fromkeys(dealer.label(card, key) for card in cards)
        for value in (typed for value, typed in values.items() if value not in had and value != NONE):
            message = msg("counts.unknown_value", field=key, value=value)
            report.warn("near-miss", message, where(value), did_you_mean(value, had))
        old = {dealer.label(card, key) for card in cards if not card.new}
        for card in (card for card in game.cards if card.new and key in card.fields):
            if (own := dealer.label(card, key)) not in {*old, *values} and (meant := nearest(own, values, _CLOSE)):
                message = msg("counts.uncounted_value", field=key, value=own, card=card.id)
                report.warn("near-miss", message, card.at(key), msg("core.did_you_mean", name=values[meant]))


def check_setups(game: Game, rules: Rules, report: Report) -> None:
    """Reports set-ups that can never be dealt, and player counts that have no set-up."""
    legal = rules.players.counts if rules.players else ()
    before = report.error_count
    for name, setup in rules.setups.items():
        beyond = tuple(n for n in setup.players.counts if n not in legal) if legal and setup.players else ()
        if beyond and not game.base:  # an extension may well narrow the game
            message = msg("counts.setup_beyond", setup=name, players=spell_players(beyond), legal=spell_players(legal))
            report.error("wrong-value", message, setup.given["players"].at, msg("counts.change_players"))
        for option in (option for option, values in setup.options.items() if not values):
            message = msg("counts.no_values", option=option, setup=name)
            report.error("wrong-value", message, where(option), msg("counts.list_one"))
    dealt = player_counts(game)
    if report.error_count > before:
        return
    if (rules.piles or rules.setups) and not dealt:
        report.error("missing-key", msg("counts.no_players"), rules.at, msg("counts.add_players"))
    elif lacking := tuple(n for n in legal if n not in dealt):
        message = msg("counts.no_setup", players=spell_players(lacking))
        report.error("wrong-value", message, rules.given["players"].at, msg("counts.add_setup"))


def _selectors(rules: Rules) -> Iterator[Selector]:
    for rule in (*rules.box.values(), *rules.play.values()):
        yield from (rule.cards, rule.each or {})
    yield from (take.cards for pile in rules.piles.values() for take in pile.take)
