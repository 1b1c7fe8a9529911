"""Where one player thinks the target is, worked out from all that the player has seen."""

from collections.abc import Sequence


class Belief:
    """A weight for each hand, and one for the deck. A place that has been ruled out weighs 0."""

    def __init__(self, players: int, in_deck: float) -> None:
        self.hands = [(1 - in_deck) / players] * players
        self.deck = in_deck

    def chance(self, seat: int) -> float:
        return self.hands[seat] / (sum(self.hands) + self.deck)

    def see(self, seat: int, is_target: bool) -> None:
        if is_target:
            self.hands, self.deck = [0.0] * len(self.hands), 0.0
        self.hands[seat] = float(is_target)

    def draw(self, seat: int, deck_size: int) -> None:
        """That player draws the top card of a deck of that size."""
        share = self.deck / deck_size
        self.hands[seat] += share
        self.deck -= share

    def move(self, givers: Sequence[int], takers: Sequence[int]) -> None:
        for taker, weight in zip(takers, [self.hands[seat] for seat in givers], strict=True):
            self.hands[taker] = weight

    def mix(self, seats: Sequence[int]) -> None:
        """Each of those players may now hold any of their items."""
        share = sum([self.hands[seat] for seat in seats]) / len(seats)
        for seat in seats:
            self.hands[seat] = share
