"""What an `effect` may say on Sherwood's items."""

from pnp.core.diagnostics import Report
from pnp.game.model import Card, Game
from pnp.referees.vocabulary import Effect, Vocabulary, labels, number, one_of, read_effect


def read_effects(game: Game, report: Report) -> dict[Card, Effect]:
    """The effect of each card that has one. Its words are carried out in the order typed."""
    words = vocabulary(game)
    cards = (card for card in game.cards if "effect" in card.fields)
    return {card: read_effect(card, words if card.deck == "item" else {}, report) for card in cards}


def vocabulary(game: Game) -> Vocabulary:
    return {
        "discard": number(1),
        "pass": one_of(("left", "right"), "a way to pass"),
        "peek": number(1),
        "protect": one_of(("discard", "all"), "something to protect against"),
        "look": one_of(("one_way", "both_ways"), "a way to look"),
        "swap": one_of(("self", "others"), "a way to swap"),
        "ask": one_of(("item",), "something to ask about"),
        "check": one_of(("faction",), "something to check"),
        "unmask": one_of(labels(game, "role"), "a role"),
    }
