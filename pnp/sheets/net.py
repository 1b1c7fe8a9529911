"""A tuck box laid flat: where to cut and where to fold.

A part is a glue tab and a row of walls, with their tops on y = 0. The back carries the top lid and the front the
bottom one, so that each tucks in behind the opposite wall, and the two halves of a split box are alike in size.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from pnp.core.geometry import Box, Segment, spanning
from pnp.frame import CLOSE, Outline
from pnp.frame.outlines import HANDLE

Wall = Literal["front", "back", "side"]
WHOLE: tuple[Wall, ...] = ("back", "side", "front", "side")
HALVES: tuple[tuple[Wall, ...], ...] = (("front", "side"), ("back", "side"))
_EASE = 0.6  # a flap that slides inside is this much narrower at each side


class Inside(NamedTuple):
    """From fold to fold."""

    width: float
    height: float
    depth: float

    @property
    def tuck(self) -> float:
        return min(15, self.height / 3)

    @property
    def dust_flap(self) -> float:
        return min(0.45 * self.width, self.depth + self.tuck, 20)

    @property
    def glue_tab(self) -> float:
        return min(10, self.depth - 1, self.width - 1)

    @property
    def notch(self) -> float:
        """Its depth. The tuck behind it still covers the cards."""
        return min(7, self.tuck / 2, self.width / 6)


class Panel(NamedTuple):
    name: Wall | Literal["top", "bottom", "glue"]
    box: Box


class BoxPart(NamedTuple):
    """One piece of card."""

    panels: list[Panel]
    cut: Outline
    folds: list[Segment]

    @property
    def bounds(self) -> Box:
        return spanning(point for step in self.cut for point in zip(step[::2], step[1::2], strict=True))


def flatten(inside: Inside, walls: Sequence[Wall]) -> BoxPart:
    _, height, depth = inside
    x = inside.glue_tab
    panels, folds = [Panel("glue", Box(0, 0, x, height))], []
    tops: list[tuple[float, ...]] = []
    bottoms: list[tuple[float, ...]] = []
    for wall in walls:
        box = Box(x, 0, depth if wall == "side" else inside.width, height)
        panels.append(Panel(wall, box))
        folds += [(x, 0, x, height), *_hinges(wall, box, depth)]
        if wall != "side":
            lid = box._replace(y=-depth if wall == "back" else height, height=depth)
            panels.append(Panel("top" if wall == "back" else "bottom", lid))
        top, bottom = _edges(wall, inside)
        tops += _moved(top, x, 0, 1)
        bottoms[:0] = _moved(bottom, box.right, height, -1)
        x = box.right
    slope = inside.glue_tab * 0.4
    return BoxPart(panels, (*tops, *bottoms, (0, height - slope), (0, slope), CLOSE), folds)


def _hinges(wall: Wall, box: Box, depth: float) -> list[Segment]:
    if wall == "side":
        return [(box.x, y, box.right, y) for y in (0, box.bottom)]
    lid, tuck = (0.0, -depth) if wall == "back" else (box.bottom, box.bottom + depth)
    return [(box.x, lid, box.right, lid), (box.x + _EASE, tuck, box.right - _EASE, tuck)]


def _edges(wall: Wall, inside: Inside) -> tuple[Outline, Outline]:
    """A wall's top and bottom edges. Each is drawn along x from 0, with y going outward."""
    if wall == "side":
        return _dust_flap(inside), _dust_flap(inside)
    return (_notch(inside), _lid(inside)) if wall == "front" else (_lid(inside), ((0, 0), (inside.width, 0)))


def _lid(inside: Inside) -> Outline:
    width, depth, tip = inside.width, inside.depth, inside.depth + inside.tuck
    r = min(inside.tuck * 0.7, width / 4)
    left, right, k = _EASE, width - _EASE, r * (1 - HANDLE)
    return (
        *((0, 0), (0, depth), (left, depth), (left, tip - r)),
        (left, tip - k, left + k, tip, left + r, tip),
        (right - r, tip),
        (right - k, tip, right, tip - k, right, tip - r),
        *((right, depth), (width, depth), (width, 0)),
    )


def _dust_flap(inside: Inside) -> Outline:
    depth, length, taper = inside.depth, inside.dust_flap, min(3.5, inside.depth / 4)
    shoulder = min(2, length / 2)
    return (0, 0), (1, shoulder), (taper, length), (depth - taper, length), (depth - 1, shoulder), (depth, 0)


def _notch(inside: Inside) -> Outline:
    x, dip = inside.width / 2, inside.notch
    half = 1.5 * dip
    return (
        *((0, 0), (x - half, 0)),
        (x - half, -HANDLE * dip, x - HANDLE * half, -dip, x, -dip),
        (x + HANDLE * half, -dip, x + half, -HANDLE * dip, x + half, 0),
        (inside.width, 0),
    )


def _moved(edge: Outline, x: float, y: float, way: int) -> list[tuple[float, ...]]:
    """Along the top from left to right, or along the bottom from right to left."""
    return [tuple(y - way * value if n % 2 else x + way * value for n, value in enumerate(step)) for step in edge]
