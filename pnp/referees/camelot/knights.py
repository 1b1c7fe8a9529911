"""Variant B: drawing the knights, and offering each to its holder when its moment comes."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from pnp.referees.camelot.bots import Bot
from pnp.referees.camelot.cards import MORGAN, CamelotCard, PileCard, Quests
from pnp.referees.camelot.tabletop import Tabletop
from pnp.referees.outcome import Play, Trace


class Knights:
    def __init__(self, table: Tabletop, bots: Sequence[Bot], plays: list[Play], trace: Trace) -> None:
        self.table, self.bots, self.plays, self.trace = table, bots, plays, trace

    def draw(self, seat: int) -> None:
        if self.table.knights:
            self.table.hands.setdefault(seat, []).append(knight := self.table.knights.pop())
            self.trace("draws_knight", player=seat + 1, card=knight)

    def held(self, seat: int, power: str) -> CamelotCard | None:
        for knight in self.table.hands.get(seat, ()):
            if knight.effect.get("knight") == power:
                return knight
        return None

    def play(self, seat: int, power: str) -> Play:
        knight = self.held(seat, power)
        assert knight
        self.table.hands[seat].remove(knight)
        self.table.spent_knights.append(knight)
        self.plays.append(play := Play(knight.id, mattered=True))
        self.trace("plays_knight", player=seat + 1, card=knight)
        return play

    def offer(self, power: str, seats: Iterable[int], wanted: Callable[[Bot], bool]) -> tuple[int, Play] | None:
        """The first of those players who holds such a knight and wants to, plays it."""
        for seat in seats if self.table.hands else ():
            if self.held(seat, power) and wanted(self.bots[seat]):
                return seat, self.play(seat, power)
        return None


def gawain_choices(drawn: Iterable[CamelotCard], quests: Quests) -> Iterator[PileCard]:
    """Each card that may be picked, with each choice that it would ask for."""
    for card in drawn:
        if card.kind != MORGAN:
            for marked in quests if "mark_quest" in card.effect else [""]:
                yield from (PileCard(card, marked, bonus) for bonus in card.effect.get("quest_now", [0]))
