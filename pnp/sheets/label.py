"""The line and the ruler in a sheet's margin. People print from a phone, far from the terminal that said how."""

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from pnp.core.diagnostics import Fault
from pnp.core.geometry import Box, Size, Transform, shift, turn
from pnp.frame import BLACK, Group, Item, Shape
from pnp.sheets.lettering import lettering
from pnp.sheets.marks import segments

RULER = 50
FOR_MARKS = 2.4  # kept clear between the label and the cards
AIR = 0.3
_HEIGHT = 3.2
LABEL_ROOM = _HEIGHT + FOR_MARKS + 1e-6
LEAST_LABEL_ROOM = _HEIGHT + AIR + 1e-6
_FARTHEST = 6.5
_POINTS = 7.5
_CAPTION = 11
_LONG_ENOUGH = 180


class LabelStrip(NamedTuple):
    """A strip of free paper that a printer reaches."""

    place: Transform
    length: float
    rest: Box  # what it leaves of the page for cutting guides


def find_strip(used: Box, paper: Size, margin: float, clear: float) -> LabelStrip | None:
    """At least `clear` from what is used. The top is tried first, since some printers lose more at the bottom."""
    if found := _along(used.y, used.bottom, paper.height, margin, clear):
        y, start, end = found
        x = max(margin, min(used.x, (paper.width - _LONG_ENOUGH) / 2))
        return LabelStrip(shift(x, y), paper.width - 2 * x, Box(0, start, paper.width, end - start))
    if found := _along(used.x, used.right, paper.width, margin, clear):
        x, start, end = found
        y = max(margin, 8)
        place = turn(-90).then(shift(x, paper.height - y))
        return LabelStrip(place, paper.height - 2 * y, Box(start, 0, end - start, paper.height))
    return None


def _along(first: float, last: float, paper: float, margin: float, clear: float) -> tuple[float, float, float] | None:
    """Along one axis: where the label starts, and the start and end of what it leaves."""
    if first - margin >= _HEIGHT + clear:
        at = max(margin, first - _FARTHEST - _HEIGHT)
        return at, at + _HEIGHT + AIR, paper
    if paper - margin - last >= _HEIGHT + clear:
        at = min(paper - margin - _HEIGHT, last + _FARTHEST)
        return at, 0, at - AIR
    return None


def label(strip: LabelStrip, wordings: Iterable[str], *, with_ruler: bool = True) -> Item:
    """The ruler, and the first wording that there is room for."""
    items: list[Item] = []
    room = strip.length
    if with_ruler and room >= RULER + 35:
        room -= RULER + _CAPTION
        items += _captioned_ruler(strip.length)
    for wording in wordings:
        with suppress(Fault):  # a game's name may use characters that only its own fonts have
            if words := lettering(wording, Box(0, 0, room - 2, _HEIGHT), _POINTS):
                return Group((*words, *items), strip.place)
    return Group(tuple(items), strip.place)


@lru_cache(maxsize=16)
def _captioned_ruler(end: float) -> tuple[Item, ...]:
    caption = lettering(f"{RULER} mm", Box(end - (RULER + _CAPTION), 0, _CAPTION - 1, _HEIGHT), _POINTS, align=1)
    return Group((ruler(RULER),), shift(end - RULER, _HEIGHT - AIR)), *caption


def ruler(length: int) -> Shape:
    """Its ticks stand on the line y = 0."""
    ticks = [(mm, 0, mm, -(2.6 if mm % 10 == 0 else 1.6 if mm % 5 == 0 else 0.9)) for mm in range(length + 1)]
    return Shape(segments([(0, 0, length, 0), *ticks]), None, BLACK, 0.12)
