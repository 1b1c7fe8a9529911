"""How many sheets a build takes, and which places on them go to which cards.

Each size starts with sheets of its own. A smaller size moves into the room that larger ones leave only where that
saves a sheet. The room is always divided by straight cuts from edge to edge.
"""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, islice, repeat
from typing import NamedTuple

from pnp.core.geometry import Box, Segment, Size, around
from pnp.core.options import Printing
from pnp.sheets.grid import GUTTER, PLAIN, Grid, Spacing, Spot, grid_for, grid_in
from pnp.sheets.label import LABEL_ROOM
from pnp.sheets.marks import LEAST_BLEED_FOR_TICKS
from pnp.sheets.secret_decks import share_out

_GAP_WITH_TICKS, _GAP_WITHOUT = 3, 5  # between two sizes, for their marks and the cut that parts them
_EDGE_MARK = 1.5  # kept inside the margin, where a cut has no ticks to guide it


class Stack(NamedTuple):
    """Pieces that may take each other's places: a secret deck, or all the other pieces of a size."""

    size: Size
    secret_deck: str | None = None
    spacing: Spacing = PLAIN

    @property
    def kind(self) -> "Stack":
        """What it has in common with the stacks that may share its grid."""
        return self._replace(secret_deck=None)

    def grid(self, printing: Printing) -> Grid:
        return grid_for(self.size, printing, self.spacing)


class Batch(NamedTuple):
    """The pieces of one size on one sheet."""

    grid: Grid
    places: tuple[Stack, ...]  # whose each place is, row by row

    @property
    def spots(self) -> list[Spot]:
        return [self.grid.spot(n) for n in range(len(self.places))]


Plan = list[Batch]  # one sheet


class _Room(NamedTuple):
    sheet: int
    box: Box


def pack(counts: Mapping[Stack, int], printing: Printing) -> list[Plan]:
    """The sheets, in the order of `counts`. Every size must fit the paper.

    There are never more than if each size had sheets of its own. A sheet that sharing saves is used after all if that
    keeps a secret deck on fewer sheets, since cards from different sheets can be told apart.
    """
    totals = Counter[Stack]()
    for stack, count in counts.items():
        totals[stack.kind] += count
    most = sum(math.ceil(count / kind.grid(printing).capacity) for kind, count in totals.items())
    tight = _pack(counts, printing, 0)
    roomy = (_pack(counts, printing, spare) for spare in range(most - len(tight), 0, -1))
    return next((sheets for sheets in roomy if len(sheets) <= most), tight)


def _pack(counts: Mapping[Stack, int], printing: Printing, spare: int) -> list[Plan]:
    """The secret decks of each size may take `spare` sheets more than its pieces fill."""
    sheets: list[Plan] = []
    rooms: list[_Room] = []
    kinds = {kind: n for n, kind in enumerate(dict.fromkeys(stack.kind for stack in counts))}
    for kind in sorted(kinds, key=lambda kind: math.prod(kind.size), reverse=True):
        grid, left = kind.grid(printing), {stack: n for stack, n in counts.items() if stack.kind == kind}
        total = sum(left.values())
        _, _, fewest = _move_in(left, total, sheets, rooms, printing)
        own_sheets = math.ceil(sum(fewest.values()) / grid.capacity)
        moved, rooms, left = _move_in(left, total - own_sheets * grid.capacity, sheets, rooms, printing)
        for sheet, batch in moved:
            sheets[sheet].append(batch)
        for places in _own_sheets(left, grid.capacity, spare):
            usable, used = _usable(grid, printing), grid.shrunk_to(len(places)).bounds
            if usable.width >= used.width and usable.height >= used.height:
                rooms += (_Room(len(sheets), box) for box in _beside(usable, used, printing))
            sheets.append([Batch(grid, places)])
    stacks = {stack: n for n, stack in enumerate(counts)}
    sheets.sort(key=lambda plan: (kinds[plan[0].places[0].kind], stacks[plan[0].places[0]]))
    return [_centred(plan, printing) if len(plan) > 1 else plan for plan in sheets]


def divide(plan: Sequence[Batch], area: Box, bleed: float) -> tuple[list[tuple[Batch, Box]], list[Segment]]:
    """Each batch with its share of the area, and the straight cuts that part them."""
    if len(plan) == 1:
        return [(plan[0], area)], []
    for axis in (1, 0):
        spans = [(batch.grid.bounds[axis], batch.grid.bounds[axis] + batch.grid.bounds[axis + 2]) for batch in plan]
        for start, _ in sorted(spans):
            end = max((last for first, last in spans if first < start), default=start)
            if start - end < _gap(bleed) - 1e-6:
                continue
            at = (start + end) / 2
            if axis:
                cut = area.x, at, area.right, at
                halves = area._replace(height=at - area.y), area._replace(y=at, height=area.bottom - at)
            else:
                cut = at, area.y, at, area.bottom
                halves = area._replace(width=at - area.x), area._replace(x=at, width=area.right - at)
            before, cuts = divide([batch for batch in plan if batch.grid.bounds[axis] < at], halves[0], bleed)
            after, more = divide([batch for batch in plan if batch.grid.bounds[axis] > at], halves[1], bleed)
            return before + after, [cut, *cuts, *more]
    raise AssertionError(plan)  # `_beside` leaves a straight cut between any two batches


def _own_sheets(counts: Mapping[Stack, int], capacity: int, spare: int) -> Iterator[tuple[Stack, ...]]:
    """Secret decks choose their sheets, and the other pieces fill what is left, from the first sheet on."""
    secret = {stack: n for stack, n in counts.items() if stack.secret_deck is not None and n}
    others = chain.from_iterable(repeat(stack, n) for stack, n in counts.items() if stack not in secret)
    fewest = math.ceil(sum(counts.values()) / capacity)
    for shares in share_out(secret, range(fewest, fewest + spare + 1), capacity):
        places = [stack for stack, n in shares.items() for _ in range(n)]
        if places := [*places, *islice(others, capacity - len(places))]:
            yield tuple(sorted(places, key=list(counts).index))


def _move_in(
    counts: Mapping[Stack, int], wanted: int, sheets: Sequence[Plan], rooms: Sequence[_Room], printing: Printing
) -> tuple[list[tuple[int, Batch]], list[_Room], dict[Stack, int]]:
    """Puts at least `wanted` pieces of one size in the rooms, or as many as fit, the largest room first.

    Returns the new batches with their sheets, the rooms that are then free, and the pieces that are left.
    """
    left, free, moved = dict(counts), [], []
    size, _, spacing = next(iter(counts))
    grids = [(grid_in(room.box, size, spacing, printing.bleed, sheets[room.sheet][0].grid), room) for room in rooms]
    for grid, room in sorted(grids, key=lambda pair: -pair[0].capacity):
        places: list[Stack] = []
        for stack in sorted(left, key=lambda stack: stack.secret_deck is None):
            count = min(left[stack], grid.capacity - len(places))
            if stack.secret_deck is None:
                count = min(count, max(0, wanted - len(places)))
            elif count < left[stack] or len(places) >= wanted:  # a secret deck moves whole, or not at all
                continue
            places += [stack] * count
            left[stack] -= count
        if not places:
            free.append(room)
            continue
        wanted -= len(places)
        moved.append((room.sheet, batch := Batch(grid.shrunk_to(len(places)), tuple(places))))
        free += (_Room(room.sheet, box) for box in _beside(room.box, batch.grid.bounds, printing))
    return moved, free, left


def _gap(bleed: float) -> float:
    return _GAP_WITH_TICKS if bleed >= LEAST_BLEED_FOR_TICKS else _GAP_WITHOUT


def _usable(grid: Grid, printing: Printing) -> Box:
    """What a shared sheet may cover. It keeps room for its label, and for the backs' offset."""
    edge = _EDGE_MARK * (printing.bleed < LEAST_BLEED_FOR_TICKS)
    dx, dy = map(abs, printing.back_offset) if printing.layout == "duplex" else (0, 0)
    across, down = printing.margin + max(edge, dx), printing.margin + max(edge, dy)
    right = grid.area.right - (GUTTER[0] + edge if grid.fold == "vertical" else across)
    bottom = grid.area.bottom - (GUTTER[0] + edge if grid.fold == "horizontal" else down)
    top = max(down, printing.margin + LABEL_ROOM)
    return Box(across, top, right - across, bottom - top)


def _beside(room: Box, used: Box, printing: Printing) -> list[Box]:
    """What is left of a room with `used` at its top left. The larger strip gets the corner."""
    width, height = used.width + _gap(printing.bleed), used.height + _gap(printing.bleed)
    right = Box(room.x + width, room.y, room.width - width, room.height)
    below = Box(room.x, room.y + height, room.width, room.height - height)
    if right.width * right.height > below.width * below.height:
        below = below._replace(width=used.width)
    else:
        right = right._replace(height=used.height)
    return [box for box in (right, below) if box.width > 0 and box.height > 0]


def _centred(plan: Plan, printing: Printing) -> Plan:
    """The first batch goes to the corner that its rooms were measured from, and then all go to the middle."""
    (grid, places), *others = plan
    usable, grid = _usable(grid, printing), grid.shrunk_to(len(places))
    plan = [Batch(grid.moved(usable.x - grid.bounds.x, usable.y - grid.bounds.y), places), *others]
    used = around(batch.grid.bounds for batch in plan)
    dx, dy = (usable.width - used.width) / 2, (usable.height - used.height) / 2
    return [Batch(grid.moved(dx, dy), places) for grid, places in plan]
