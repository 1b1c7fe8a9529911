"""Reading a card's `effect`: words from a referee's vocabulary, each with a value."""

import re
from collections.abc import Callable, Collection, Mapping
from typing import Any

from pnp.core import limits
from pnp.core.diagnostics import Fault, Report, did_you_mean
from pnp.game.languages import localise
from pnp.game.model import Card, Game
from pnp.source.nodes import Items, Node, Table, Text, describe, printed, where
from pnp.source.spec import key_name, wrong_type

Effect = Mapping[str, Any]  # words in the order typed, each with its value
Reader = Callable[[Node], Any]
Vocabulary = Mapping[str, Reader]
_NUMBER = re.compile(r"[-+]?[0-9]{1,15}")


def read_effect(card: Card, words: Vocabulary, report: Report) -> Effect:
    """The card's effect, word by word in the order typed. A word that is at fault is reported and left out."""
    effect: dict[str, Any] = {}
    if "effect" not in card.fields:
        return effect
    typed = card.entry["effect"]
    if not words:
        message = f"the referee plays no effect on a card such as `{card.id}`"
        report.error("unknown-effect", message, typed.at, "remove `effect`; the card's words go in `text`", card.id)
    elif not isinstance(typed, Table):
        message = f"an effect is one or more of `word: value` in braces, but this is {describe(typed)}"
        hint = f"the card's own words go in `text`; for the effect, {did_you_mean(printed(typed), words)}"
        report.error("wrong-type", message, typed.at, hint, card.id)
    else:
        for key, node in typed.items():
            with report.catching(card.id):
                if (word := key_name(key)) not in words:
                    message = f"`{key}` is not an effect that the referee knows for `{card.id}`"
                    raise Fault("unknown-effect", message, where(key), did_you_mean(key, words))
                if word in effect:
                    raise Fault("duplicate-key", f"`{word}` is given twice", where(key), "remove one")
                effect[word] = words[word](node)
    return {word: value for word, value in effect.items() if value is not False}


def number(least: int = 0) -> Reader:
    def read(node: Node) -> int:
        if not (isinstance(node, Text) and _NUMBER.fullmatch(node)):
            raise wrong_type(node, "a whole number")
        if not least <= int(node) <= limits.EFFECT_NUMBER:
            hint = f"write a number from {least} to {limits.EFFECT_NUMBER}"
            raise Fault("wrong-value", f"the referee cannot play `{node}` here", node.at, hint)
        return int(node)

    return read


def one_of(choices: Collection[str], what: str) -> Reader:
    def read(node: Node) -> str:
        if not isinstance(node, Text):
            raise wrong_type(node, what)
        if key_name(node) not in choices:
            raise Fault("wrong-value", f"`{node}` is not {what}", node.at, did_you_mean(node, choices))
        return key_name(node)

    return read


def several(item: Reader, at_least: int = 1) -> Reader:
    """A list, without repeats. One value needs no brackets."""

    def read(node: Node) -> tuple[Any, ...]:
        values = tuple(dict.fromkeys(map(item, node if isinstance(node, Items) else [node])))
        if len(values) < at_least:
            message = f"this list needs {at_least} or more different entries"
            raise Fault("wrong-value", message, node.at, "write them in brackets, with commas between")
        return values

    return read


def label(card: Card, field: str) -> str:
    """A field that names something, such as `side` or `quest`; empty if the card lacks it."""
    return key_name(printed(localise(card.fields.get(field), "en")))


def labels(game: Game, field: str) -> tuple[str, ...]:
    """Every value of that field, also on cards that an extension removed: other cards may still mention them."""
    return tuple(dict.fromkeys(label(card, field) for card in game.known_cards if field in card.fields))
