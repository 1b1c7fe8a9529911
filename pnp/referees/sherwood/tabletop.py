"""Where every card of a game of Sherwood lies, and the part of that which all can see."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from pnp.referees.outcome import Play
from pnp.referees.vocabulary import Effect

LORD, ROBIN = "lord", "robin"  # the sides; `robin` is also his role
ALWIN, GISBORNE, MARIAN, TUCK, VILLAGER = "alwin", "gisborne", "marian", "tuck", "villager"


@dataclass(frozen=True, slots=True, eq=False)
class SherwoodCard:
    """One physical card: a role, an item or a target."""

    id: str
    name: str
    role: str = ""
    side: str = ""
    item: str = ""  # that a target names
    mark: str = ""  # the role that an item is meant for
    effect: Effect = field(default_factory=dict)

    def effect_among(self, roles: Collection[str]) -> Effect:
        """What an item does in a game with those roles."""
        instead: Effect | None = self.effect.get("instead")
        if instead is None:
            return self.effect
        if self.mark not in roles:
            return instead
        return {word: value for word, value in self.effect.items() if word != "instead"}

    def __str__(self) -> str:
        return self.name


class Protection(NamedTuple):
    item: SherwoodCard
    against: str
    play: Play


@dataclass
class Public:
    """All that a bot is given of the table."""

    target: str  # the id of the item that Robin is after
    roles: list[str]  # those in the game, in no seat's order
    searches: list[int]  # by seat: items played that look for the target
    shown: dict[int, str] = field(default_factory=dict)  # roles that all know, by seat


@dataclass
class Tabletop:
    """The top of the deck is the end of its list. Seats count from 0, and the next seat is to the left."""

    public: Public
    rng: Random
    roles: list[SherwoodCard]
    hands: list[SherwoodCard | None]
    deck: list[SherwoodCard]
    target: SherwoodCard  # the item itself
    spare_guards: list[SherwoodCard] = field(default_factory=list)
    role_names: Mapping[str, str] = field(default_factory=dict)  # also of roles that are not in the game
    discards: list[SherwoodCard] = field(default_factory=list)
    discarded_roles: list[SherwoodCard] = field(default_factory=list)
    protections: dict[int, Protection] = field(default_factory=dict)

    def from_seat(self, first: int) -> list[int]:
        """Every seat, clockwise."""
        return [*range(first, len(self.roles)), *range(first)]

    def seat_of(self, role: str) -> int | None:
        return next((seat for seat, piece in enumerate(self.roles) if piece.role == role), None)

    def end_protection(self, seat: int) -> None:
        if seat in self.protections:
            self.discards.append(self.protections.pop(seat).item)
