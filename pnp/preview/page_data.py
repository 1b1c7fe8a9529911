"""What the page is told about a game and its cards, beside their pictures."""

from collections import Counter, defaultdict
from contextlib import suppress
from itertools import groupby
from typing import Any

from pnp.core.diagnostics import Fault
from pnp.core.messages import languages
from pnp.core.options import Choice
from pnp.frame import Frame, TextRun, leaves
from pnp.game.model import MAIN_DECK, Card, Game
from pnp.game.rules import spell_players
from pnp.game.setups import player_counts
from pnp.preview import faults
from pnp.preview.image_store import Json
from pnp.source import files
from pnp.source.nodes import printed
from pnp.text.markup import Markup


def of_game(game: Game, choice: Choice, before: Json | None) -> Json:
    """This works even if the game lacks the chosen language or players, so that the page can offer another."""
    lang, counts = game.language(None), list[int]()
    with suppress(Fault):
        lang = game.language(choice.lang)
    with suppress(Fault):
        counts = list(player_counts(game))
    return {
        "id": game.id,
        "name": game.name[lang],
        "lang": lang,
        "languages": list(dict.fromkeys([*(game.languages or languages()), lang])),
        "edition": (choice.edition or next(iter(game.editions))).strip().lower(),
        "editions": {key: edition.name[lang] or key for key, edition in game.editions.items()},
        "players": spell_players(choice.player_counts, "-") if choice.player_counts else None,
        "player_counts": counts,
        "only": choice.only_items,
        "rulebook": bool(game.rulebook),
        "decks": before["decks"] if before else {},
    }


def of_decks(game: Game, lang: str, before: Json) -> Json:
    """The earlier decks stay too: an error may have hidden a deck whose last good cards are still on the page."""
    return before | {
        key: {"name": "" if key == MAIN_DECK else deck.name[lang], "role": deck.form.role}
        for key, deck in game.decks.items()
    }


def of_card(card: Card, lang: str, front: Frame) -> Json:
    values = card.values(lang)
    own = {key: str(values.pop(key)) for key in ("id", "deck", "name", "text")}
    fields = {str(key): printed(value) for key, value in values.items() if not _is_picture(value)}
    words = {"plain_text": _without_markup(own["text"]), "printed": _printed_lines(front)}
    return own | words | {"fields": fields, "place": faults.place(card.at())}


def _without_markup(text: str) -> str:
    """Icons and keywords stay as `{name}`."""
    try:
        return "".join(part.text for part in Markup(lambda name: None).read(text))
    except Fault:
        return text


def _printed_lines(frame: Frame) -> str:
    """All the text on a face, for the page's search."""
    runs = (item for item, _ in leaves(frame.items) if isinstance(item, TextRun))
    return "\n".join("".join(run.text for run in line) for _, line in groupby(runs, lambda run: run.y))


class FormFields:
    """What there is to fill in on a new card like another: the fields that its front prints."""

    def __init__(self, game: Game, lang: str) -> None:
        self._own, self._pictures = game.own_fields, {"art"}
        self._values = {card: card.values(lang) for card in game.all_cards}
        self._seen: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)  # by deck and field
        for card, values in self._values.items():
            self._pictures.update(key for key in card.fields if _is_picture(values[key]))
            for key in game.field_names:
                self._seen[card.deck, key][printed(values.get(key))] += 1

    def of(self, card: Card, shown: frozenset[str]) -> Json:
        """Fields that `like` does not copy come first, and start empty. One that a whole deck shares is left out."""
        values = self._values[card]
        keys = sorted((key for key in ("art", *card.fields) if key in shown), key=lambda key: key not in self._own)
        plain = (key for key in keys if key not in self._pictures and not isinstance(values[key], list | dict))
        varying = {str(key): seen for key in plain if len(seen := self._seen[card.deck, key]) > 1}
        return {
            "pictures": [str(key) for key in keys if key in self._pictures],
            "fields": {key: "" if key in self._own else printed(values[key]) for key in varying},
            "choices": {key: list(seen) for key, seen in varying.items() if key not in self._own and _is_choice(seen)},
        }


def _is_choice(seen: Counter[str]) -> bool:
    """A few words that many cards share, such as their kinds, are chosen from a list."""
    return 2 * len(seen) <= seen.total() and not any(character.isdigit() for value in seen for character in value)


def _is_picture(value: Any) -> bool:
    return isinstance(value, str) and value.strip().lower().endswith(files.PICTURE.suffixes)
