"""Rules that would pass for the wrong reason: a misspelt field or value matches no card, and so breaks no bound."""

from collections.abc import Iterator

from pnp.check.blame import Selector
from pnp.core.diagnostics import Report, did_you_mean, nearest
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
    """A field may have gone with the only card that had it."""
    for key in {key_name(key): key for key in reversed(unknown)}.values():
        if not cards_missing or nearest(key, _known(game), _CLOSE):
            report.error("unknown-field", f"no card has the field `{key}`", where(key), did_you_mean(key, _known(game)))


def _known(game: Game) -> list[str]:
    return ["id", "deck", "name", "text", *game.field_names]


def check_values(rules: Rules, dealer: Dealer, report: Report) -> None:
    """A value that the rules name and no card has; and a new card's value that is nearly one that they name."""
    game = dealer.game
    cards = game.known_cards
    named: dict[str, dict[str, str]] = {}
    for selector in _selectors(rules):
        for key, wanted in selector.items():
            named.setdefault(key_name(key), {}).update({value.lower(): value for value in wanted})
    for key, values in named.items():
        had = dict.fromkeys(dealer.label(card, key) for card in cards)
        for value in (typed for value, typed in values.items() if value not in had and value != NONE):
            message = f"no card has the {key} `{value}`, so the rules count none"
            report.warn("near-miss", message, where(value), did_you_mean(value, had))
        old = {dealer.label(card, key) for card in cards if not card.new}
        for card in (card for card in game.cards if card.new and key in card.fields):
            if (own := dealer.label(card, key)) not in {*old, *values} and (meant := nearest(own, values, _CLOSE)):
                message = f"the rules know no {key} `{own}`, so they do not count `{card.id}` as one"
                report.warn("near-miss", message, card.at(key), f"did you mean `{meant}`?")


def check_setups(game: Game, rules: Rules, report: Report) -> None:
    """A set-up that is never dealt proves nothing."""
    legal = rules.players.counts if rules.players else ()
    before = report.error_count
    for name, setup in rules.setups.items():
        beyond = tuple(n for n in setup.players.counts if n not in legal) if legal and setup.players else ()
        if beyond and not game.base:  # an extension may well narrow the game
            message = f"`{name}` is for {spell_players(beyond)} players, and the game for {spell_players(legal)}"
            report.error("wrong-value", message, setup.given["players"].at, "change one of the two `players`")
        for option in (option for option, values in setup.options.items() if not values):
            message = f"`{option}` has no values, so `{name}` is never dealt"
            report.error("wrong-value", message, where(option), "list at least one")
    dealt = player_counts(game)
    if report.error_count > before:
        return
    if (rules.piles or rules.setups) and not dealt:
        report.error(
            "missing-key", "these rules do not say how many can play", rules.at, "add a line such as `players: 2-4`"
        )
    elif lacking := tuple(n for n in legal if n not in dealt):
        message = f"no set-up is for {spell_players(lacking)} players"
        report.error("wrong-value", message, rules.given["players"].at, "add one under `setups:`, or widen one")


def _selectors(rules: Rules) -> Iterator[Selector]:
    for rule in (*rules.box.values(), *rules.play.values()):
        yield from (rule.cards, rule.each or {})
    yield from (take.cards for pile in rules.piles.values() for take in pile.take)
