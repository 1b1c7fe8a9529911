"""A simple Camelot player. It knows only what its seat could see. docs/referees.md describes it."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from pnp.referees.camelot.cards import LOYAL, TRAITOR, CamelotCard, PileCard
from pnp.referees.camelot.scoring import OVERRUN, Result, Score, Tally
from pnp.referees.camelot.tabletop import Public

NEAR_MISS = 9  # the lowest total on which a traitor's quest passes for an honest slip
RIPENING = 7  # the lowest total at which the next card is worth knowing
SUSPICIOUS = 2  # failed quests
LAST_SWORD = 6


class Action(NamedTuple):
    name: str
    other: int = -1  # the seat that is accused or looked at


LISTEN, QUEST = Action("listen"), Action("quest")


class Bot:
    def __init__(self, seat: int, side: str, public: Public, rng: Random, forget: float) -> None:
        self.seat, self.public, self.rng, self.forget = seat, public, rng, forget
        self.sides: dict[int, str] = {}  # the identities that it has seen
        self.become(side)
        self.clear()

    # What it is shown.

    def become(self, side: str) -> None:
        self.sides[self.seat], self.loyal = side, side == LOYAL

    def clear(self) -> None:
        self._memory = Tally(self.public.quests)
        self._top: PileCard | None = None
        self.unsorted: list[PileCard] = []  # the referee adds each rumor that this seat sees or is told of
        self.coming: CamelotCard | None = None

    def recall(self) -> Tally:
        """The pile as it remembers it. Each card that has been covered since it last thought may be forgotten."""
        memory = self._memory
        if self.unsorted:
            forget, roll = self.forget * (2 if "count_aloud" in self.public.listening else 1), self.rng.random
            if self._top and roll() < forget and not self._top.marked:
                memory.take_back(self._top)
            self._top = self.unsorted.pop()
            for laid in self.unsorted:
                if roll() >= forget or laid.marked:  # a token stays in sight
                    memory.add(laid)
            memory.add(self._top)
            self.unsorted, self.coming = [], None
        return memory

    def read_deck(self, deck: Sequence[CamelotCard]) -> None:
        self.recall()
        self.coming = deck[-1] if deck else None

    # What it decides.

    def action(self, can_quest: bool, can_accuse: Sequence[int], can_see: Sequence[int]) -> Action:
        if can_quest and self._would_go():
            return QUEST
        if can_accuse and (accused := self._suspect(can_accuse)) is not None:
            return Action("accuse", accused)
        if can_see and self.loyal and (strangers := [seat for seat in can_see if seat not in self.sides]):
            return Action("see", max(strangers, key=self._failures))
        return LISTEN

    def _expects(self) -> Result:
        """How it thinks that the top card's quest would end. It expects nothing of a card that it was not told."""
        memory = self.recall()
        return memory.result(self._top.card.quest) if self._top and self._top.card.quest else Result((), 0)

    def _would_go(self) -> bool:
        result = self._expects()
        if not self.loyal:
            return not result.white and result.total >= NEAR_MISS
        # A quest that is already overrun costs its swords whenever the pile is scored.
        return bool(result.white) or (not result.fatal and (result.total >= OVERRUN or self._sees_worse_coming()))

    def _sees_worse_coming(self) -> bool:
        if not (self.coming and (quest := self.coming.quest)):
            return False
        memory = self._memory
        before = memory.result(quest, main=False).black
        memory.add(laid := PileCard(self.coming))
        after = memory.result(quest, main=False).black
        memory.take_back(laid)
        return after - before > 1

    def _failures(self, seat: int) -> int:
        return self.public.failures.get(seat, 0)

    def _suspect(self, seats: Sequence[int]) -> int | None:
        last_sword = self.public.black >= LAST_SWORD
        if not self.loyal:
            return min(seats, key=self._failures) if last_sword else None
        for seat, side in self.sides.items():
            if side == TRAITOR and seat in seats:
                return seat
        for seat, failures in self.public.failures.items():
            if failures >= SUSPICIOUS and not last_sword and seat in seats and seat not in self.sides:
                return seat
        return None

    def claim(self, card: CamelotCard, rumors: Sequence[CamelotCard]) -> CamelotCard | None:
        """What it says that a face-down card is. An unmasked traitor would not be believed, and says nothing."""
        if self.seat in self.public.unmasked:
            return None
        return card if self.loyal else self.rng.choice(rumors)

    def keep(self, drawn: Sequence[CamelotCard]) -> CamelotCard:
        """Which of an unmasked traitor's two cards goes on the pile."""
        return self.best([PileCard(card) for card in drawn], self.recall(), None).card

    def mark(self) -> str:
        memory = self.recall()
        return (max if self.loyal else min)(self._quests(), key=lambda quest: memory.result(quest, False).total)

    def choose_quest(self, card: CamelotCard) -> str:
        """The quest that it thinks will do most for its side, with the best of the card's bonuses."""
        memory, worth = self.recall(), {}
        otherwise = {quest: memory.result(quest, False).black for quest in self._quests()}
        for bonus in card.effect["quest_now"]:
            memory.add(laid := PileCard(card, bonus=bonus))
            for quest, black in otherwise.items():
                result = memory.result(quest)
                worth[quest, bonus] = self._gain(result.white, result.black - black, result.fatal)
            memory.take_back(laid)
        return max(worth, key=worth.__getitem__)[0]

    def _quests(self) -> list[str]:
        """In no order, so that a tie favours none."""
        return sorted(self.public.quests, key=lambda _: self.rng.random())

    def best(self, options: Sequence[PileCard], tally: Tally, main: str | None) -> PileCard:
        def worth(laid: PileCard) -> int:
            tally.add(laid)
            score = tally.score(main)
            tally.take_back(laid)
            return self._gain(*score.swords)

        return max(options, key=worth)

    def _gain(self, white: int, black: int, fatal: bool = False) -> int:
        return (white - black - 100 * fatal) * (1 if self.loyal else -1)

    def partner(self, seats: Sequence[int]) -> int:
        return self.rng.choice(seats)

    def swaps(self, offered: str) -> bool:
        """It joins whichever side is ahead."""
        lead = self.public.white - self.public.black
        return offered != self.sides[self.seat] and (lead > 0 if offered == LOYAL else lead < 0)

    def adds_morgan(self) -> bool:
        return True

    def forbids(self) -> bool:
        return bool(self._expects().white) != self.loyal

    def reads_deck(self) -> bool:
        """It looks once the top card's quest is nearly ripe."""
        return self.loyal and self._expects().total >= RIPENING

    def adds_rumor(self, score: Score) -> bool:
        return self._gain(*score.swords) < 0

    def doubles_accusation(self, accused: int) -> bool:
        """It must decide before the identity is shown, and takes a stranger for loyal."""
        return (self.sides.get(accused) == TRAITOR) == self.loyal

    def doubles_traitor(self) -> bool:
        """Whether it has a hidden traitor turn two swords at the end."""
        return not self.loyal
