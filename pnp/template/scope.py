"""The names that a template's expressions can use on a card."""

import datetime
import os
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pnp.design.emblem import Emblem
from pnp.game.languages import localise
from pnp.game.model import MAIN_DECK, Card, Game
from pnp.source.nodes import Text, printed, where

BUILT_IN = frozenset(
    (
        "card",
        "deck_name",
        "game_name",
        "lang",
        "words",
        "icons",
        "number",
        "total",
        "build_date",
        "face",
        "name_emblem",
        "piece",
    )
)
BACK = "back_"  # on the back of a double-faced card, `back_name` stands in for `name`


class Scopes:
    """For one game in one language. `art` has the pictures that replace cards' own, by id."""

    def __init__(self, game: Game, lang: str, art: Mapping[str, Path]) -> None:
        self._game, self._lang, self._art = game, lang, art
        empty = [name for name in game.empty_columns if name not in BUILT_IN and name not in game.lookups]
        self._blank = dict.fromkeys((*game.field_names, *empty))
        self._numbers: dict[Card, int] = {}
        self._totals: dict[str, int] = {}
        for card in game.all_cards:
            if card.copies:
                self._numbers[card] = self._totals[card.deck] = self._totals.get(card.deck, 0) + 1
        self._common = {
            **{name: _in_language(rows, lang) for name, rows in game.lookups.items()},
            "game_name": game.name[lang],
            "lang": lang,
            "words": {key: word[lang] for key, word in game.words.items()},
            "icons": list(game.icons),
        }
        self._date = (game.date or _today()).isoformat()
        # By deck: a card with a blank `back_text` has no text on its back, if another of its deck has one.
        self.back_fields: dict[str, dict[str, str]] = defaultdict(dict)
        for name in (name for name in game.field_names if name.startswith(BACK)):
            for deck in {card.deck for card in game.known_cards if name in card.fields}:
                self.back_fields[deck][name.removeprefix(BACK)] = name

    def fields(
        self, card: Card, defaults: Mapping[str, Any], headers: Mapping[str, str], second_face: bool
    ) -> dict[str, Any]:
        """`headers` are the designer's own names for columns that were read as another key."""
        values = card.values(self._lang)
        painting = self._art.get(card.id)
        values["art"] = Text(str(painting), card.at()) if painting else card.art
        values["back"], values["copies"] = card.back, card.copies
        for name, own in self.back_fields[card.deck].items() if second_face else ():
            values.pop(name, None)
            if own in values or name not in defaults:
                values[name] = values.get(own)
        return {**self._blank, **defaults, **{own: values.get(key) for own, key in headers.items()}, **values}

    def beyond_card(self, card: Card) -> dict[str, str | int | None]:
        return {"number": self._numbers.get(card), "total": self._totals.get(card.deck), "build_date": self._date}

    def built_in(self, card: Card, fields: Mapping[str, Any], is_back: bool) -> dict[str, Any]:
        return {
            **self._common,
            "card": fields,
            "deck_name": "" if card.deck == MAIN_DECK else self._game.decks[card.deck].name[self._lang],
            **self.beyond_card(card),
            "face": "back" if is_back else "front",
            "name_emblem": Emblem(_wording(card)),
        }


def typed_in(value: Any) -> Path | None:
    """The file that a value was typed in. The same picture's name means another picture in another file."""
    at = where(value)
    return at.file if at else None


def _wording(card: Card) -> str:
    """What tells a card from others, the same in every language and wherever its row is moved."""
    words = next(iter(card.name.texts.values() or card.text.texts.values()), "")
    return words or " ".join(printed(localise(each, "en")) for key, each in card.fields.items() if key[:1] != "_")


def _in_language(value: Any, lang: str) -> Any:
    if isinstance(value, Mapping):
        return {key: _in_language(each, lang) for key, each in value.items()}
    return localise(value, lang)


def _today() -> datetime.date:
    """SOURCE_DATE_EPOCH is how build tools are told to give the same bytes on any day."""
    if (seconds := os.environ.get("SOURCE_DATE_EPOCH", "")).isdecimal() and len(seconds) < 12:
        return datetime.datetime.fromtimestamp(int(seconds), datetime.UTC).date()
    return datetime.date.today()
