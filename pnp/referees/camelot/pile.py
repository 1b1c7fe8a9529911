"""Scoring a pile that someone typed: `picts:5 'picts:?' mordred morgan_4:2 merlin_6:grail+2`."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from pnp.core.diagnostics import Fault, Report, did_you_mean
from pnp.game.model import Game
from pnp.referees import require_referee
from pnp.referees.camelot.cards import Laid, Piece, Reading
from pnp.referees.camelot.scoring import Score, Tally
from pnp.referees.camelot.steps import Steps
from pnp.source.files import fold

_QUEST_AND_BONUS = re.compile(r"(.*?)(?:\+([0-9]{1,6}))?", re.S)


class Settled(NamedTuple):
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


def settle(
    game: Game, words: Sequence[str], report: Report, *, final: bool = False, main: str | None = None, lang: str = "en"
) -> Settled:
    """`words` are the pile from bottom to top. `main` names the main quest where the top card does not."""
    require_referee(game, report)
    if game.referee != "camelot":
        hint = "`pnp score` is for Camelot and its extensions"
        raise Fault("referee", f"{game.name['en']} has no pile to score", hint=hint)
    rumors = _Rumors(Reading(game, report, lang), game)
    pile = []
    for word in words:
        with report.catching():
            pile.append(rumors.read(word))
    report.verdict()
    for piece, count in Counter(laid.card for laid in pile).items():
        if count > rumors.copies[piece]:
            message = f"the pile has {count} of {piece}, but the box has only {rumors.copies[piece]}"
            report.warn("pile", message, hint="check the cards again")
    tell = Steps([], lang)
    blanks = list(dict.fromkeys(laid.card for laid in pile if laid.card in rumors.blanks))
    for piece in blanks:
        tell("blank", piece)
    main = None if final else rumors.quest(fold(main)) if main else rumors.main(pile)
    score = Tally(rumors.quests, pile).score(main, tell)
    tell("traitors_win" if score.fatal else "in_all", score.white, score.black)
    return Settled(score, tell.lines, [piece.id for piece in blanks])


class _Rumors:
    def __init__(self, reading: Reading, game: Game) -> None:
        cards = {reading.piece(card): card for card in game.cards if card.deck == "rumor" and card.copies}
        self.quests = reading.quests
        self.copies = {piece: card.copies for piece, card in cards.items()}
        self.blanks = {piece for piece, card in cards.items() if reading.is_blank(card)}
        self.chosen: str | None = None  # the main quest, if a card such as Merlin 6 named it

    def read(self, word: str) -> Laid:
        typed = unicodedata.normalize("NFKC", word)  # a Chinese keyboard gives ： and ？
        name, _, choice = (part.strip() for part in fold(typed).partition(":"))
        copies = [piece for piece in self.copies if piece.id == name]
        if not copies and name in self.quests:
            return Laid(self._ordinary(name, choice))
        if not copies:
            names = [*self.quests, *(piece.id for piece in self.copies if not piece.quest)]
            raise Fault("unknown-card", f"there is no rumor `{word}`", hint=did_you_mean(name, names))
        card = copies[0]
        if "quest_now" in card.effect:
            return self._with_quest(card, choice)
        if "mark_quest" in card.effect:
            return Laid(card, self.quest(choice, f"{name}:{next(iter(self.quests), 'picts')}"))
        return Laid(_copy(copies, choice))

    def _ordinary(self, quest: str, value: str) -> Piece:
        own = {"?" if piece.value is None else str(piece.value): piece for piece in self.copies if piece.quest == quest}
        # `x` needs no quotes in a shell, and is how the ids spell it.
        if not (piece := own.get("?" if value == "x" else value)):
            message = f"there is no rumor `{quest}:{value}`" if value else f"`{quest}` needs its value"
            raise Fault("unknown-card", message, hint=f"write one of {', '.join(f'{quest}:{each}' for each in own)}")
        return piece

    def _with_quest(self, card: Piece, choice: str) -> Laid:
        match = _QUEST_AND_BONUS.fullmatch(choice)
        assert match
        offered = card.effect["quest_now"]
        self.chosen = self.quest(match[1], f"{card.id}:{next(iter(self.quests), 'picts')}+{offered[-1]}")
        if (bonus := int(match[2] or 0)) not in offered:
            raise Fault("pile", f"{card} cannot add {bonus}", hint=f"choose from: {', '.join(map(str, offered))}")
        return Laid(card, self.chosen if "mark_quest" in card.effect else "", bonus)

    def quest(self, name: str, example: str = "") -> str:
        if not name:
            message = f"`{example.partition(':')[0]}` needs the quest that its player chose"
            raise Fault("pile", message, hint=f"write it after a colon, as in `{example}`")
        if name not in self.quests:
            raise Fault("pile", f"`{name}` is not a quest", hint=did_you_mean(name, self.quests))
        return name

    def main(self, pile: Sequence[Laid]) -> str:
        if main := self.chosen or (pile and pile[-1].card.quest):
            return main
        top = f"{pile[-1].card} on top" if pile else "an empty pile"
        hint = "list the cards from bottom to top; use --final for the last scoring, or --main after Gawain"
        raise Fault("pile", f"nobody can go on a quest with {top}", hint=hint)


def _copy(copies: Sequence[Piece], choice: str) -> Piece:
    """Copies that differ, as Morgan 4's do, are told apart by what they add."""
    first = copies[0]
    if not choice and all(piece.effect == first.effect for piece in copies):
        return first
    by_number = {str(piece.effect["add"]): piece for piece in copies if "add" in piece.effect}
    if piece := by_number.get(choice.removeprefix("+")):
        return piece
    if not by_number:
        raise Fault("pile", f"`{first.id}` takes no choice", hint=f"write just `{first.id}`")
    message = f"no {first} adds `{choice}`" if choice else f"`{first.id}` needs the number in its corner"
    raise Fault("pile", message, hint=f"write {' or '.join(f'{first.id}:{each}' for each in by_number)}")
