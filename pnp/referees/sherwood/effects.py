"""What an `effect` may say on Sherwood's items."""

from pnp.core.diagnostics import Fault, Report
from pnp.core.messages import msg
from pnp.game.model import Card, Game
from pnp.referees.menu import Offer, names_by
from pnp.referees.vocabulary import Effect, Vocabulary, label, labels, number, one_of, read_effect
from pnp.source.nodes import Node


def read_effects(game: Game, report: Report) -> dict[Card, Effect]:
    """The effect of each card that has one. Its words are carried out in the order typed."""
    actions = vocabulary(game)

    def read(card: Card) -> Effect:
        def instead(node: Node) -> Effect:
            if not label(card, "mark"):
                raise Fault("missing-key", msg("effect.no_mark", card=card.id), node.at, msg("effect.no_mark_hint"))
            return read_effect(card, node, actions, report)

        words = {**actions, "instead": instead} if card.deck == "item" else {}
        return read_effect(card, card.entry["effect"], words, report)

    return {card: read(card) for card in game.cards if "effect" in card.fields}


def offers(game: Game, card: Card, lang: str) -> list[Offer]:
    if card.deck != "item":
        return []
    roles = names_by(game, "role", lang)
    return [
        Offer("discard", 1, "number"),
        Offer("pass", "left"),
        Offer("pass", "right"),
        Offer("peek", 2, "number"),
        Offer("protect", "discard"),
        Offer("protect", "all"),
        Offer("look", "one_way"),
        Offer("look", "both_ways"),
        Offer("swap", "self"),
        Offer("swap", "others"),
        Offer("take", "either"),
        Offer("mix", 2, "number"),
        Offer("ask", "item"),
        Offer("check", "faction"),
        Offer("unmask", next(iter(roles), ""), "choice", roles),
    ]


def vocabulary(game: Game) -> Vocabulary:
    return {
        "discard": number(1),
        "pass": one_of(("left", "right"), msg("effect.a_way_to_pass")),
        "peek": number(1),
        "protect": one_of(("discard", "all"), msg("effect.a_protection")),
        "look": one_of(("one_way", "both_ways"), msg("effect.a_way_to_look")),
        "swap": one_of(("self", "others"), msg("effect.a_way_to_swap")),
        "take": one_of(("either",), msg("effect.a_way_to_take")),
        "mix": number(2),
        "ask": one_of(("item",), msg("effect.a_question")),
        "check": one_of(("faction",), msg("effect.a_check")),
        "unmask": one_of(labels(game, "role"), msg("effect.a_role")),
    }
