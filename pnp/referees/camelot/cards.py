"""Camelot's cards as the referee holds them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pnp.core.diagnostics import Fault, Report
from pnp.core.messages import ENGLISH, msg
from pnp.game.model import Card, Game
from pnp.referees.camelot.effects import AT_ONCE, is_ordinary, read_effects
from pnp.referees.outcome import Play
from pnp.referees.vocabulary import Effect, label

LOYAL, TRAITOR = "loyal", "traitor"
MORGAN, MERLIN = "morgan", "merlin"


class Quest(NamedTuple):
    name: str
    swords: int


Quests = Mapping[str, Quest]
Words = tuple[tuple[str, Any], ...]  # of an effect, each with its value


@dataclass(frozen=True, slots=True, eq=False)
class CamelotCard:
    """One physical card: a rumor, a knight or an identity."""

    id: str
    name: str
    kind: str = ""
    quest: str = ""  # of an ordinary rumor
    value: int | None = None  # of an ordinary rumor; None is `?`
    side: str = ""
    effect: Effect = field(default_factory=dict)
    scoring: Words = ()  # the part of a rumor's effect that waits for the scoring

    def __str__(self) -> str:
        return f"{self.name} {'?' if self.value is None else self.value}" if self.quest else self.name


class PileCard(Play):
    """A rumor on the threat pile. What its player chose counts at scoring as further words of its effect."""

    __slots__ = ("card", "marked", "words")

    def __init__(self, card: CamelotCard, marked: str = "", bonus: int = 0) -> None:
        self.id, self.mattered = card.id, False
        self.card, self.words = card, card.scoring
        self.marked = marked  # the quest whose token lies by the pile
        if marked:
            self.words += (("remove_highest", (marked,)),)
        if bonus:
            self.words += (("add_to_main", bonus),)


class CardReader:
    """Turns a game's Cards into CamelotCards, named in one language."""

    def __init__(self, game: Game, report: Report, lang: str = ENGLISH) -> None:
        self.effects, self.lang = read_effects(game, report), lang
        self.quests: dict[str, Quest] = {}
        for card in filter(is_ordinary, game.cards):
            with report.catching():
                self._note_quest(card)
        report.verdict()

    def _note_quest(self, card: Card) -> None:
        quest, value, swords = label(card, "quest"), card.fields.get("value"), card.fields.get("swords")
        if not quest or not (value == "?" or type(value) is int) or type(swords) is not int or swords < 1:
            raise Fault("referee", msg("referee.bad_rumor", card=card.id), card.at(), msg("referee.bad_rumor_hint"))
        if self.quests.setdefault(quest, Quest(card.name[self.lang] or quest, swords)).swords != swords:
            message = msg("referee.uneven_swords", quest=quest)
            raise Fault("referee", message, card.at("swords"), msg("referee.uneven_swords_hint"))

    def piece(self, card: Card) -> CamelotCard:
        name, kind = card.name[self.lang] or card.id, label(card, "kind")
        if is_ordinary(card):
            value = card.fields["value"]
            return CamelotCard(card.id, name, kind, label(card, "quest"), None if value == "?" else value)
        effect = self.effects.get(card, {})
        scoring = tuple((word, value) for word, value in effect.items() if word not in AT_ONCE)
        return CamelotCard(card.id, name, kind, side=label(card, "side"), effect=effect, scoring=scoring)

    def is_blank(self, card: Card) -> bool:
        return not is_ordinary(card) and not self.effects.get(card)
