"""What the page is told about a game and its cards, beside their pictures."""

from collections import defaultdict
from contextlib import suppress
from typing import Any

from pnp.core.diagnostics import Fault
from pnp.core.options import Choice
from pnp.game.languages import OWN_LANGUAGES
from pnp.game.load import MAIN_DECK
from pnp.game.model import Card, Game
from pnp.game.rules import spell_players
from pnp.game.setups import player_counts
from pnp.preview import faults
from pnp.preview.gallery import Json
from pnp.source import files
from pnp.source.nodes import printed


def of_game(game: Game, choice: Choice, before: Json | None) -> Json:
    """Also for a choice that the game lacks, so that the page can offer another."""
    lang, counts = game.language(None), list[int]()
    with suppress(Fault):
        lang = game.language(choice.lang)
    with suppress(Fault):
        counts = list(player_counts(game))
    return {
        "id": game.id,
        "name": game.name[lang],
        "lang": lang,
        "languages": list(dict.fromkeys([*(game.languages or OWN_LANGUAGES), lang])),
        "edition": (choice.edition or next(iter(game.editions))).strip().lower(),
        "editions": {key: edition.name[lang] or key for key, edition in game.editions.items()},
        "players": spell_players(choice.player_counts, "-") if choice.player_counts else None,
        "player_counts": counts,
        "only": choice.only_items,
        "rulebook": bool(game.rulebook),
        "decks": before["decks"] if before else {},
    }


def of_decks(game: Game, lang: str, before: Json) -> Json:
    """With those that a fault has lost, whose cards are still on the page."""
    return before | {
        key: {"name": "" if key == MAIN_DECK else deck.name[lang], "tokens": deck.tokens}
        for key, deck in game.decks.items()
    }


def of_card(card: Card, lang: str) -> Json:
    values = card.values(lang)
    own = {key: str(values.pop(key)) for key in ("id", "deck", "name", "text")}
    fields = {str(key): printed(value) for key, value in values.items() if not _is_picture(value)}
    return own | {"fields": fields, "place": faults.place(card.at())}


class Blanks:
    """What there is to fill in on a new card like another: the fields that its front prints."""

    def __init__(self, game: Game, lang: str) -> None:
        self._own, self._pictures = game.own_fields, {"art"}
        self._values = {card: card.values(lang) for card in game.cards}
        seen: defaultdict[tuple[str, str], set[str]] = defaultdict(set)
        for card, values in self._values.items():
            self._pictures.update(key for key in card.fields if _is_picture(values[key]))
            for key in game.field_names:
                seen[card.deck, key].add(printed(values.get(key)))
        self._varying = {place for place, values in seen.items() if len(values) > 1}

    def of(self, card: Card, shown: frozenset[str]) -> Json:
        """What `like` does not copy comes first, and starts empty. What a whole deck shares is its look, and stays."""
        values = self._values[card]
        keys = sorted((key for key in ("art", *card.fields) if key in shown), key=lambda key: key not in self._own)
        plain = (key for key in keys if key not in self._pictures and not isinstance(values[key], list | dict))
        return {
            "pictures": [str(key) for key in keys if key in self._pictures],
            "fields": {
                str(key): "" if key in self._own else printed(values[key])
                for key in plain
                if (card.deck, key) in self._varying
            },
        }


def _is_picture(value: Any) -> bool:
    return isinstance(value, str) and value.strip().lower().endswith(files.PICTURE.suffixes)
