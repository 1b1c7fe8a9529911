"""A simple Sherwood player. It knows only what its seat could see. docs/referees.md describes it."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from pnp.referees.sherwood.belief import Belief
from pnp.referees.sherwood.tabletop import ROBIN, Public, SherwoodCard

SEARCHING = frozenset(("look", "ask", "discard"))  # the words that can only be meant to find the target
FINDING = SEARCHING | {"take"}
HIDING = frozenset(("mix", "take"))


class Advice(NamedTuple):
    """The hand that Tuck points at in the night, and how sure he looks."""

    seat: int
    chance: float


class Bot:
    def __init__(self, seat: int, role: SherwoodCard, public: Public, belief: Belief, rng: Random) -> None:
        self.seat, self.public, self.belief, self.rng = seat, public, belief, rng
        self.side = role.side
        self.sides = {seat: role.side}  # those that it has learnt, by seat
        self.tries = True  # False makes it waste every search or secret move, to measure what those are worth

    def choose_item(self, playable: Sequence[SherwoodCard], last_turn: bool) -> SherwoodCard:
        """It saves its best item for its last turn, since a later move may undo an early search or mix."""
        playable = self.rng.sample(playable, len(playable))
        sure = self.side == ROBIN and max(map(self.belief.chance, range(len(self.belief.hands)))) == 1
        return (max if last_turn and not sure else min)(playable, key=self._usefulness)

    def _usefulness(self, item: SherwoodCard) -> int:
        words = item.effect_among(self.public.roles)
        if self.side == ROBIN:
            return not FINDING.isdisjoint(words)
        return 2 * ("mix" in words) + ("take" in words)

    def pick(self, word: str, seats: Sequence[int], count: int) -> list[int]:
        """That many of those seats, for that word of an effect."""
        seats = self.rng.sample(seats, len(seats))
        if word == "unmask":
            seats.sort(key=lambda seat: (seat == self.seat, seat in self.public.shown))
        elif word == "check" and self.side == ROBIN:
            seats.sort(key=lambda seat: self.sides.get(seat) != ROBIN)
        elif not self.tries and word in (FINDING if self.side == ROBIN else HIDING):
            return []
        elif word in FINDING | HIDING:
            (self._sort_to_find if self.side == ROBIN else self._sort_to_hide)(word, seats)
        return seats[:count]

    def _sort_to_find(self, word: str, seats: list[int]) -> None:
        """It searches the likeliest hands, and mixes the least likely."""
        weights = self.belief.hands
        seats.sort(key=lambda seat: weights[seat] if word == "mix" else -weights[seat])

    def _sort_to_hide(self, word: str, seats: list[int]) -> None:
        """It keeps open searches off the target, and mixes the target with the items of those it trusts most."""
        weights = self.belief.hands
        if word in ("ask", "discard"):
            seats.sort(key=lambda seat: (weights[seat], seat == self.seat))
        else:
            seats.sort(key=self._suspicion)
            likeliest = max(seats, key=weights.__getitem__, default=None)
            seats.sort(key=lambda seat: seat != likeliest)

    def _suspicion(self, seat: int) -> int:
        """How much that player looks like Robin: 0 for one who is known not to be, and more for each search."""
        if self.public.shown.get(seat, ROBIN) != ROBIN or self.sides.get(seat, ROBIN) != ROBIN:
            return 0
        return 1 + self.public.searches[seat]

    def takes(self, other: int) -> bool:
        """Whether it keeps the other's item, having seen both. The lord's side tosses a coin, to give no clue."""
        if self.side == ROBIN:  # whoever holds the target sees when it is moved
            return self.belief.chance(other) == 1
        return self.rng.random() < 0.5

    def name_item(self) -> str:
        return self.public.target

    def reorder(self, top: Sequence[SherwoodCard]) -> list[SherwoodCard]:
        return self.rng.sample(top, len(top))

    def advise(self, seats: Sequence[int]) -> Advice:
        seat = max(self.rng.sample(seats, len(seats)), key=self.belief.chance)
        return Advice(seat, self.belief.chance(seat))

    def steal(self, seats: Sequence[int], advice: Advice | None = None) -> int:
        """The hand to turn over at night: the likeliest, or Tuck's if he is surer."""
        own = self.advise(seats)
        return advice.seat if advice and advice.chance > own.chance and self.belief.chance(advice.seat) else own.seat

    def suspect(self, seats: Sequence[int]) -> int:
        """Who it takes for Robin."""
        seats = [seat for seat in seats if self.public.shown.get(seat) == ROBIN] or seats
        weights = [self._suspicion(seat) for seat in seats]
        return self.rng.choices(seats, weights if any(weights) else None)[0]

    def second_try(self) -> bool:
        return True
