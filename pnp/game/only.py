"""Which cards one item of `--only` means: `guard`, `morgan_*`, `side=robin` or `cost>3`."""

import operator
import re
from collections.abc import Callable
from fnmatch import fnmatchcase

from pnp.core.diagnostics import Fault, did_you_mean, nearest
from pnp.core.messages import msg
from pnp.game.languages import Localised
from pnp.game.model import Card, Game
from pnp.source.files import fold
from pnp.source.nodes import printed
from pnp.source.spec import key_name

_COMPARISON = re.compile(r"([^<>=]*?)\s*(<=|>=|!=|<|>)\s*(.*)", re.S)
_SIGNS = str.maketrans({"≤": "<=", "≥": ">=", "≠": "!=", "＜": "<", "＞": ">", "＝": "=", "！": "!"})
_ORDERS: dict[str, Callable[[float, float], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_OTHER_SPELLINGS = {"=>": ">=", "=<": "<=", "<>": "!=", "!==": "!=", "==": "="}
_NUMBER = re.compile(r"[-+]?(\d{1,15}(\.\d*|,\d+)?|\.\d+)")
# Digits in groups of three. `1.200` is left out, since a lone point is more often a decimal one.
_THOUSANDS = re.compile(r"(?![-+]?\d+\.\d+$)[-+]?[1-9]\d{0,2}([,.'\s])\d{3}(\1\d{3})*([.,]\d*)?")
_NUMBER_SIGNS = str.maketrans("−－＋．，", "--+.,")


def cards_meant(game: Game, pattern: str, item: str) -> list[Card]:
    """Raises a Fault if there are none. An id or a field with a sign in its name is still that id or field."""
    matched = [card for card in game.all_cards if _matches(game, card, fold(pattern))]
    comparison = None if matched else _COMPARISON.fullmatch(pattern.translate(_SIGNS))
    if not matched and (typed := next((each for each in _OTHER_SPELLINGS if each in pattern), None)):
        meant = item.replace(typed, _OTHER_SPELLINGS[typed], 1)
        raise Fault("only", msg("only.no_such_sign", item=item, sign=typed), hint=msg("core.did_you_mean", name=meant))
    if comparison:
        matched = _compared(game, item, *comparison.groups())
    if not matched:
        raise Fault("only", msg("game.only_none", item=item), hint=_suggestion(game, pattern))
    if comparison or "*" in pattern or "=" in pattern:
        # A pattern is about the box. It reaches the optional cards only if it fits nothing else.
        optional = set(game.optional_cards)
        return [card for card in matched if card not in optional] or matched
    return matched


def number_in(text: str) -> float | None:
    """`+1`, `007`, `1,5`, `1,000`, `$5` and `50%` are numbers too, though they print as they were typed."""
    text = text.strip().strip("$€£¥%").strip().translate(_NUMBER_SIGNS)
    text = text.replace(grouped[1], "") if (grouped := _THOUSANDS.fullmatch(text)) else text
    return float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else None


def field_key(game: Game, name: str) -> str:
    """The field that a name stands for. A table's column may also be called by its header."""
    return key_name(game.headers.get(key_name(fold(name)), fold(name)))


def _matches(game: Game, card: Card, pattern: str) -> bool:
    key, equals, wanted = pattern.partition("=")
    if not equals:
        return _like(card.id, pattern) or _like(card.deck, key_name(pattern)) or (pattern == "new" and card.new)
    return any(_like(text, wanted.strip()) for text in _texts(card, field_key(game, key)))


def _like(value: str, wanted: str) -> bool:
    """Only `*` is wild: `value=?` means the question mark."""
    return fnmatchcase(fold(value), wanted.replace("[", "[[]").replace("?", "[?]"))


def _texts(card: Card, key: str) -> list[str]:
    """A field's value in every language, or each item of its list."""
    own = {"id": card.id, "deck": card.deck, "name": card.name, "text": card.text, "copies": card.copies}
    value = card.fields.get(key, own.get(key))
    values = value.texts.values() if isinstance(value, Localised) else value if isinstance(value, list) else [value]
    return [printed(each) for each in values if each is not None]


def _compared(game: Game, item: str, name: str, sign: str, wanted: str) -> list[Card]:
    if not (name and wanted):
        raise Fault("only", msg("only.incomplete", item=item, sign=sign), hint=msg("only.example"))
    texts = {card: _texts(card, field_key(game, name)) for card in game.all_cards}
    if not (known := [text for each in texts.values() for text in each]):
        hint = did_you_mean(name, game.field_names)
        raise Fault("only", msg("only.no_field", item=item, field=name), hint=hint)
    limit = number_in(wanted)
    if sign == "!=":
        same = {text for text in set(known) if _like(text, fold(wanted))}
        if not same and limit is None and (close := nearest(wanted, known, 0.75)):  # a typo would print every card
            message = msg("only.no_value", item=item, field=name, value=wanted)
            raise Fault("only", message, hint=msg("core.did_you_mean", name=close))
        return [card for card in texts if same.isdisjoint(texts[card])]
    numbers = {text: number for text in set(known) if (number := number_in(text)) is not None}
    if not numbers:
        raise Fault("only", msg("only.no_numbers", item=item, field=name), hint=msg("only.words", field=name))
    if limit is None:
        raise Fault("only", msg("only.not_a_number", item=item, value=wanted), hint=msg("only.example"))
    fitting = {text for text, number in numbers.items() if _ORDERS[sign](number, limit)}
    if not fitting:
        hint = msg("only.range", field=name, least=min(numbers.values()), most=max(numbers.values()))
        raise Fault("only", msg("game.only_none", item=item), hint=hint)
    return [card for card in texts if not fitting.isdisjoint(texts[card])]


def _suggestion(game: Game, pattern: str) -> str:
    key, equals, wanted = pattern.partition("=")
    if pattern == "new":
        return msg("game.only_new")
    if key.endswith("!"):
        return msg("game.choose_others")
    if not equals and field_key(game, key) in game.field_names:  # all that a shell leaves of `cost>3`
        return msg("only.quotes", field=key)
    if not equals:
        return did_you_mean(pattern, [*game.decks, *(card.id for card in game.all_cards)])
    if known := [text for card in game.all_cards for text in _texts(card, field_key(game, key))]:
        return did_you_mean(wanted, known)
    return did_you_mean(key, game.field_names)
