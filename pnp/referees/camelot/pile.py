"""Scoring a pile that someone typed: `picts:5 'picts:?' mordred morgan_4:2 merlin_6:grail+2`."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from pnp.core.diagnostics import Fault, Report, did_you_mean
from pnp.core.messages import listed, msg
from pnp.game.model import Game
from pnp.referees import require_referee
from pnp.referees.camelot.cards import CamelotCard, CardReader, PileCard
from pnp.referees.camelot.scoring import Score, Tally
from pnp.referees.outcome import Trace
from pnp.source.files import fold

_QUEST_AND_BONUS = re.compile(r"(.*?)(?:\+([0-9]{1,6}))?", re.S)


class ScoredPile(NamedTuple):
    score: Score
    steps: list[str]
    blanks: list[str]

    def as_json(self) -> dict[str, Any]:
        score = self.score
        return {
            "main": score.main,
            "totals": score.totals,
            "white": score.white,
            "black": score.black,
            "traitors_win": score.fatal,
            "merged": [list(result.quests) for result in score.results if len(result.quests) > 1],
            "blanks": self.blanks,
            "steps": self.steps,
        }


def score_pile(
    game: Game, words: Sequence[str], report: Report, *, final: bool = False, main: str | None = None, lang: str = "en"
) -> ScoredPile:
    """`words` are the pile from bottom to top. `main` names the main quest where the top card does not."""
    require_referee(game, report)
    if game.referee != "camelot":
        raise Fault("referee", msg("pile.wrong_game", game=game.name["en"]), hint=msg("pile.wrong_game_hint"))
    rumors = _Rumors(CardReader(game, report, lang), game)
    pile = []
    for word in words:
        with report.catching():
            pile.append(rumors.read(word))
    report.verdict()
    for piece, count in Counter(laid.card for laid in pile).items():
        if count > rumors.copies[piece]:
            message = msg("pile.too_many", found=count, card=piece, copies=rumors.copies[piece])
            report.warn("pile", message, hint=msg("pile.too_many_hint"))
    steps: list[str] = []
    trace = Trace(steps, lang)
    blanks = list(dict.fromkeys(laid.card for laid in pile if laid.card in rumors.blanks))
    for piece in blanks:
        trace("blank", card=piece)
    main = None if final else rumors.quest(fold(main)) if main else rumors.main(pile)
    score = Tally(rumors.quests, pile).score(main, trace)
    trace("traitors_win" if score.fatal else "in_all", white=score.white, black=score.black)
    return ScoredPile(score, steps, [piece.id for piece in blanks])


class _Rumors:
    def __init__(self, reader: CardReader, game: Game) -> None:
        cards = {reader.piece(card): card for card in game.cards if card.deck == "rumor" and card.copies}
        self.quests = reader.quests
        self.copies = {piece: card.copies for piece, card in cards.items()}
        self.blanks = {piece for piece, card in cards.items() if reader.is_blank(card)}
        self.chosen: str | None = None  # the main quest, if a card such as Merlin 6 named it

    def read(self, word: str) -> PileCard:
        typed = unicodedata.normalize("NFKC", word)  # a Chinese keyboard gives ： and ？
        name, _, choice = (part.strip() for part in fold(typed).partition(":"))
        copies = [piece for piece in self.copies if piece.id == name]
        if not copies and name in self.quests:
            return PileCard(self._ordinary(name, choice))
        if not copies:
            names = [*self.quests, *(piece.id for piece in self.copies if not piece.quest)]
            raise Fault("unknown-card", msg("pile.no_rumor", name=word), hint=did_you_mean(name, names))
        card = copies[0]
        if "quest_now" in card.effect:
            return self._with_quest(card, choice)
        if "mark_quest" in card.effect:
            return PileCard(card, self.quest(choice, f"{name}:{next(iter(self.quests), 'picts')}"))
        return PileCard(_copy(copies, choice))

    def _ordinary(self, quest: str, value: str) -> CamelotCard:
        own = {"?" if piece.value is None else str(piece.value): piece for piece in self.copies if piece.quest == quest}
        # `x` needs no quotes in a shell, and is how the ids spell it.
        if not (piece := own.get("?" if value == "x" else value)):
            message = msg("pile.no_rumor", name=f"{quest}:{value}") if value else msg("pile.no_value", quest=quest)
            hint = msg("pile.write_one_of", choices=listed(f"{quest}:{each}" for each in own))
            raise Fault("unknown-card", message, hint=hint)
        return piece

    def _with_quest(self, card: CamelotCard, choice: str) -> PileCard:
        match = _QUEST_AND_BONUS.fullmatch(choice)
        assert match
        offered = card.effect["quest_now"]
        self.chosen = self.quest(match[1], f"{card.id}:{next(iter(self.quests), 'picts')}+{offered[-1]}")
        if (bonus := int(match[2] or 0)) not in offered:
            hint = msg("core.choose_from", choices=listed(offered))
            raise Fault("pile", msg("pile.cannot_add", card=card, number=bonus), hint=hint)
        return PileCard(card, self.chosen if "mark_quest" in card.effect else "", bonus)

    def quest(self, name: str, example: str = "") -> str:
        if not name:
            message = msg("pile.no_quest", card=example.partition(":")[0])
            raise Fault("pile", message, hint=msg("pile.no_quest_hint", example=example))
        if name not in self.quests:
            raise Fault("pile", msg("pile.not_a_quest", name=name), hint=did_you_mean(name, self.quests))
        return name

    def main(self, pile: Sequence[PileCard]) -> str:
        if main := self.chosen or (pile and pile[-1].card.quest):
            return main
        message = msg("pile.special_on_top", card=pile[-1].card) if pile else msg("pile.empty")
        raise Fault("pile", message, hint=msg("pile.no_main_hint"))


def _copy(copies: Sequence[CamelotCard], choice: str) -> CamelotCard:
    """Copies that differ, as Morgan 4's do, are told apart by what they add."""
    first = copies[0]
    if not choice and all(piece.effect == first.effect for piece in copies):
        return first
    by_number = {str(piece.effect["add"]): piece for piece in copies if "add" in piece.effect}
    if piece := by_number.get(choice.removeprefix("+")):
        return piece
    if not by_number:
        raise Fault("pile", msg("pile.no_choice", card=first.id), hint=msg("pile.no_choice_hint", card=first.id))
    message = msg("pile.no_such_copy", card=first, number=choice) if choice else msg("pile.no_corner", card=first.id)
    choices = listed([f"{first.id}:{each}" for each in by_number], "or")
    raise Fault("pile", message, hint=msg("pile.write", choices=choices))
