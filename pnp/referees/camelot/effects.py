"""What an `effect` may say on Camelot's special rumors and knights."""

from pnp.core import limits
from pnp.core.diagnostics import Fault, Report
from pnp.core.messages import msg
from pnp.game.entries import given
from pnp.game.model import Card, Game
from pnp.referees.menu import Offer, names_by
from pnp.referees.vocabulary import Effect, Reader, Vocabulary, label, labels, number, one_of, read_effect, several
from pnp.source.nodes import Node, Text, where
from pnp.source.spec import read_as, table_of

POWERS = ("forbid_quest", "read_deck", "add_rumor", "see_identity", "double_swords")
AT_ONCE = ("listen", "swap_identities", "mark_quest", "quest_now")  # a rumor's other words act at scoring
_SIGNED = number(-limits.EFFECT_NUMBER)


def read_effects(game: Game, report: Report) -> dict[Card, Effect]:
    """The effect of each card that has one."""
    quest = one_of(labels(game, "quest"), msg("effect.a_quest"))
    cards = (card for card in game.cards if "effect" in card.fields)
    return {card: read_effect(card, card.entry["effect"], vocabulary(card, quest, report), report) for card in cards}


def is_ordinary(card: Card) -> bool:
    return card.deck == "rumor" and label(card, "kind") == "ordinary"


def vocabulary(card: Card, quest: Reader, report: Report) -> Vocabulary:
    if card.deck == "knight":
        return {"knight": one_of(POWERS, msg("effect.a_power"))}
    if card.deck != "rumor" or is_ordinary(card):
        return {}

    def flag(node: Node) -> bool:
        return read_as(bool, node, report)

    def by_quest(node: Node) -> dict[str, int]:
        entries = table_of(node).items()
        return {quest(Text(key, where(key) or node.at)): _SIGNED(value) for key, value in entries}

    return {
        "remove_highest": several(quest),
        "merge": several(quest, at_least=2),
        "unknown_worth": number(),
        "add_count": several(quest),
        "add": lambda node: _SIGNED(_corner(card, node) if node == "bonus" else node),
        "add_to": by_quest,
        "success_cards": number(1),
        "success": several(number()),
        "traitors_win_at": number(1),
        "extra_swords": number(1),
        "listen": several(one_of(("face_down", "count_aloud"), msg("effect.a_way_to_listen"))),
        "swap_identities": flag,
        "mark_quest": flag,
        "quest_now": several(number()),
    }


def offers(game: Game, card: Card, lang: str) -> list[Offer]:
    if card.deck == "knight":
        return [Offer("knight", power) for power in POWERS]
    if card.deck != "rumor" or is_ordinary(card):
        return []
    quests = names_by(game, "quest", lang)
    two = list(quests)[:2]
    return [
        Offer("success", [11, 12], "numbers"),
        Offer("add", 1, "number"),
        Offer("add_to", dict.fromkeys(two[:1], 2), "amounts", quests),
        Offer("add_count", two[:1], "choices", quests),
        Offer("unknown_worth", 2, "number"),
        Offer("remove_highest", two[:1], "choices", quests),
        Offer("merge", two, "choices", quests),
        Offer("success_cards", 4, "number"),
        Offer("traitors_win_at", 15, "number"),
        Offer("extra_swords", 1, "number"),
        Offer("listen", "face_down"),
        Offer("listen", "count_aloud"),
        Offer("swap_identities", True),
        Offer("mark_quest", True),
        Offer("quest_now", [0, 1, 2], "numbers"),
    ]


def _corner(card: Card, word: Node) -> Node:
    """`add: bonus` plays the number that is printed in the corner, so that the two cannot differ."""
    if (bonus := given(card.entry, "bonus")) is None:
        raise Fault("missing-key", msg("effect.no_bonus", card=card.id), word.at, msg("effect.no_bonus_hint"))
    return bonus
