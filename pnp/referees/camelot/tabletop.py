"""Where every card of a game of Camelot lies, and the part of that which all can see."""

from dataclasses import dataclass, field
from random import Random

from pnp.referees.camelot.cards import CamelotCard, PileCard, Quests


@dataclass
class Public:
    """All that a bot is given of the table."""

    quests: Quests
    white: int = 0
    black: int = 0
    silent: bool = False
    listening: dict[str, PileCard] = field(default_factory=dict)  # each way to listen that is in force, and its card
    unmasked: set[int] = field(default_factory=set)
    has_accused: set[int] = field(default_factory=set)
    failures: dict[int, int] = field(default_factory=dict)  # failed quests, by seat


@dataclass
class Tabletop:
    """The top of a deck or a pile is the end of its list. Seats count from 0."""

    public: Public
    rng: Random
    identities: list[CamelotCard]
    spare_identities: list[CamelotCard]
    deck: list[CamelotCard]
    spare_morgans: list[CamelotCard] = field(default_factory=list)  # in variant A
    knights: list[CamelotCard] = field(default_factory=list)  # in variant B
    pile: list[PileCard] = field(default_factory=list)
    discards: list[CamelotCard] = field(default_factory=list)
    reminders: list[CamelotCard] = field(default_factory=list)  # Morgans that are still in force after their pile
    hands: dict[int, list[CamelotCard]] = field(default_factory=dict)  # of knights
    spent_knights: list[CamelotCard] = field(default_factory=list)

    @property
    def can_draw(self) -> bool:
        return bool(self.deck or self.discards)

    def draw(self) -> CamelotCard:
        if not self.deck:
            self.deck, self.discards = self.discards, []
            self.rng.shuffle(self.deck)
        return self.deck.pop()

    def from_seat(self, first: int) -> list[int]:
        """Every seat, clockwise."""
        return [*range(first, len(self.identities)), *range(first)]
