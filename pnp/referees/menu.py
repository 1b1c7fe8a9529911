"""A referee's vocabulary as a list to choose from, with each effect in plain words."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import Any, Literal, NamedTuple

from pnp.core.diagnostics import Report
from pnp.core.messages import joined, listed, msg, translated
from pnp.game.model import Card, Game
from pnp.referees import REFEREES
from pnp.referees.vocabulary import Effect, label


class Offer(NamedTuple):
    """One word. A word whose values mean different things is offered once for each, and then takes nothing."""

    word: str
    start: Any  # its value when it is first chosen
    takes: Literal["nothing", "number", "numbers", "choice", "choices", "amounts"] = "nothing"
    options: Mapping[str, str] = {}  # their names

    @property
    def id(self) -> str:
        return f"{self.word}_{self.start}" if self.takes == "nothing" and self.start is not True else self.word

    @property
    def name(self) -> str:
        return msg(f"effect_words.{self.id}_name")

    def fits(self, value: Any) -> bool:
        return self.takes != "nothing" or value in (self.start, (self.start,))

    def wording(self, value: Any, game: Game) -> str:
        """As a card would say it."""

        def named(option: str) -> str:
            icon = joined(msg("effect_words.before_icon"), f"{{{option}}}") if option in game.icons else None
            return joined(self.options[option], icon)

        if self.takes == "number":
            return msg(f"effect_words.{self.id}{'_negative' * (value < 0)}", count=abs(value))
        if self.takes == "amounts":
            parts = [
                msg("effect_words.loses" if amount < 0 else "effect_words.gains", name=named(each), count=abs(amount))
                for each, amount in value.items()
            ]
            return msg(f"effect_words.{self.id}", these=listed(parts, "and"))
        if self.takes == "numbers":
            return msg(f"effect_words.{self.id}", these=listed(value, "or"))
        chosen = {"choice": [value], "choices": value}.get(self.takes, ())
        return msg(f"effect_words.{self.id}", these=listed(map(named, chosen), "and"), count=len(chosen))


def offers(game: Game, card: Card, lang: str) -> Sequence[Offer]:
    """There are none if the game has no referee, or such a card has no effect."""
    return _effects(game).offers(game, card, lang) if game.referee in REFEREES else ()


def understood(game: Game, card: Card) -> Effect:
    """The words of its effect that have no fault."""
    return _effects(game).read_effects(game, Report()).get(card, {}) if game.referee in REFEREES else {}


def wording(game: Game, card: Card, lang: str) -> str:
    """Its whole effect. Empty if it has none, or has a word that is not on offer."""
    on_offer, sentences = offers(game, card, lang), []
    for word, value in understood(game, card).items():
        if not (offer := next((each for each in on_offer if each.word == word and each.fits(value)), None)):
            return ""
        sentences += [translated(offer.wording(value, game), lang)] if value != {} else []
    return "\n".join(sentences)


def names_by(game: Game, field: str, lang: str) -> dict[str, str]:
    """Each value of that field, with the name of the first card that has it."""
    names: dict[str, str] = {}
    for card in game.known_cards:
        if value := label(card, field):
            names.setdefault(value, card.name[lang] or value)
    return names


def _effects(game: Game) -> Any:
    return import_module(f"pnp.referees.{game.referee}.effects")
