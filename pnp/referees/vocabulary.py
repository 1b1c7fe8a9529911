"""Reads a card's `effect`: words from a referee's vocabulary, each with a value."""

import re
from collections.abc import Callable, Collection, Mapping
from typing import Any

from pnp.core import limits
from pnp.core.diagnostics import Fault, Report, did_you_mean
from pnp.core.messages import msg
from pnp.game.languages import localise
from pnp.game.model import Card, Game
from pnp.source.nodes import Items, Node, Table, Text, describe, printed, where
from pnp.source.spec import key_name, wrong_type

Effect = Mapping[str, Any]  # words in the order typed, each with its value
Reader = Callable[[Node], Any]
Vocabulary = Mapping[str, Reader]
_NUMBER = re.compile(r"[-+]?[0-9]{1,15}")


def read_effect(card: Card, typed: Node, words: Vocabulary, report: Report) -> Effect:
    """An effect of that card, word by word in the order typed. A wrong word is reported and left out."""
    effect: dict[str, Any] = {}
    if not words:
        message = msg("effect.not_on_this_card", card=card.id)
        report.error("unknown-effect", message, typed.at, msg("effect.not_on_this_card_hint"), card.id)
    elif not isinstance(typed, Table):
        hint = msg("effect.not_a_map_hint", choices=did_you_mean(printed(typed), words))
        report.error("wrong-type", msg("effect.not_a_map", found=describe(typed)), typed.at, hint, card.id)
    else:
        for key, node in typed.items():
            with report.catching(card.id):
                if (word := key_name(key)) not in words:
                    message = msg("effect.unknown", word=key, card=card.id)
                    raise Fault("unknown-effect", message, where(key), did_you_mean(key, words))
                if word in effect:
                    raise Fault("duplicate-key", msg("effect.twice", word=word), where(key), msg("effect.twice_hint"))
                effect[word] = words[word](node)
    return {word: value for word, value in effect.items() if value is not False}


def number(least: int = 0) -> Reader:
    def read(node: Node) -> int:
        if not (isinstance(node, Text) and _NUMBER.fullmatch(node)):
            raise wrong_type(node, msg("effect.a_number"))
        if not least <= int(node) <= limits.EFFECT_NUMBER:
            hint = msg("effect.number_hint", least=least, most=limits.EFFECT_NUMBER)
            raise Fault("wrong-value", msg("effect.number", number=node), node.at, hint)
        return int(node)

    return read


def one_of(choices: Collection[str], what: str) -> Reader:
    def read(node: Node) -> str:
        if not isinstance(node, Text):
            raise wrong_type(node, what)
        if key_name(node) not in choices:
            message = msg("effect.not_a_choice", value=node, what=what)
            raise Fault("wrong-value", message, node.at, did_you_mean(node, choices))
        return key_name(node)

    return read


def several(item: Reader, at_least: int = 1) -> Reader:
    """A list, without repeats. One value needs no brackets."""

    def read(node: Node) -> tuple[Any, ...]:
        values = tuple(dict.fromkeys(map(item, node if isinstance(node, Items) else [node])))
        if len(values) < at_least:
            raise Fault("wrong-value", msg("effect.short_list", least=at_least), node.at, msg("effect.short_list_hint"))
        return values

    return read


def label(card: Card, field: str) -> str:
    """A field that names something, such as `side` or `quest`; empty if the card lacks it."""
    return key_name(printed(localise(card.fields.get(field), "en")))


def labels(game: Game, field: str) -> tuple[str, ...]:
    """Every value of that field, also on cards that an extension removed: other cards may still mention them."""
    return tuple(dict.fromkeys(label(card, field) for card in game.known_cards if field in card.fields))
