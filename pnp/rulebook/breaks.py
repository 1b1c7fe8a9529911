"""Where columns end. All of a book's breaks are chosen together, so that no column is left with all the slack."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from pnp.rulebook.slices import NEVER, Slice

_BEAM = 14  # ways of filling the columns so far that are followed further
_LOOSE = 0.03  # how much the slack counts in a column that may run short


class Breaks(NamedTuple):
    cost: float
    ends: tuple[int, ...]


def _ugliness(slack: float) -> float:
    """Stretched gaps hide a little slack, and nothing hides much."""
    return slack**2 * (0.6 + 4 * slack)


class Breaker:
    def __init__(self, slices: Sequence[Slice]) -> None:
        self._slices = slices
        self._depths = [0.0, *accumulate(each.gap + each.height for each in slices)]
        self._costs = [0.0, *(max(above.after, below.before) for above, below in pairwise(slices)), 0.0]
        self.height = self._depths[-1]

    def fewest(self, rooms: Iterator[float]) -> int:
        """How many columns it takes, when each is filled as far as it can be."""
        count = start = 0
        while start < len(self._slices):
            start, count = self._safest(start, next(rooms)), count + 1
        return count

    def best(self, rooms: Sequence[float], loose: int = 0) -> Breaks:
        """For at least the fewest columns. The last `loose` of them may run short, and are then balanced."""
        ways, last, left = {0: Breaks(0, ())}, len(self._slices), sum(rooms)
        safe = 0
        for n, room in enumerate(rooms):
            weight = _LOOSE if n >= len(rooms) - loose else 1
            longer: dict[int, Breaks] = {}
            for start, way in ways.items():
                for end, slack in self._ends(start, room, 1 if weight < 1 else 0.5):
                    cost = way.cost + weight * _ugliness(slack) + self._costs[end]
                    if end not in longer or cost < longer[end].cost:
                        longer[end] = Breaks(cost, (*way.ends, end))
            left -= room
            after = len(rooms) - 1 - n
            outlook = {end: way.cost + self._to_come(end, left, after, loose) for end, way in longer.items()}
            safe = self._safest(safe, room)  # so that one way is sure to reach the end
            ways = {end: longer[end] for end in (*sorted(outlook, key=outlook.__getitem__)[:_BEAM], safe, max(longer))}
        return ways[last]

    def _to_come(self, start: int, room: float, columns: int, loose: int) -> float:
        """The least that the remaining columns can cost."""
        slack = 1 - (self.height - self._depths[start]) / room if columns else 0
        return NEVER * (0.5 - slack) if slack < -0.02 else columns * _ugliness(slack) * (_LOOSE if loose else 1)

    def _top(self, start: int) -> float:
        first = self._slices[start]
        return self._depths[start] + first.gap - (first.header.height if first.header else 0)

    def _furthest(self, start: int, room: float) -> int:
        return max(start + 1, bisect_right(self._depths, self._top(start) + room + 1e-6) - 1)

    def _safest(self, start: int, room: float) -> int:
        if start == len(self._slices):
            return start
        furthest = self._furthest(start, room)
        return next((end for end in range(furthest, start, -1) if self._costs[end] < NEVER), furthest)

    def _ends(self, start: int, room: float, most_slack: float) -> Iterator[tuple[int, float]]:
        if start == len(self._slices):
            yield start, 1
            return
        top, safest = self._top(start), self._safest(start, room)
        for end in range(self._furthest(start, room), start, -1):
            slack = 1 - (self._depths[end] - top) / room
            if slack > most_slack and end < safest:
                return
            yield end, slack
