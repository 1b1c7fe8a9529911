"""Hexagons on a sheet: in rows that are shifted by half a piece, and the marks along their three directions."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from pnp.core.geometry import Box, Segment, Size
from pnp.frame import rectangle
from pnp.frame.bounds import Point
from pnp.frame.cut import corners, hexagon

_CLEAR = 0.5  # between a mark and any piece


def nested(trim: Size, room: float, free: Size, dense: bool) -> list[Point]:
    """Where the boxes of the hexagons start, from 0 to `free` each way, with `room` round each hexagon.

    When they lie point to point, every edge is on a straight line that crosses the sheet without entering a piece.
    A `dense` honeycomb takes less paper, and has no such lines.
    """
    flats, points = sorted(trim)
    scale = 1 + room / min(flats / 2, flats * points / 4 / math.hypot(flats / 2, points / 4))
    along, across = (scale * flats, scale * points * 0.75) if dense else (scale * points, scale * flats)
    level = (trim.width > trim.height) != dense  # whether the rows run across the page
    length, depth = free if level else free.turned
    found = [
        (start + n * along, row * across)
        for row in range(math.floor(depth / across + 1e-9) + 1)
        for start in [row % 2 * along / 2]
        for n in range(math.floor((length - start) / along + 1e-9) + 1)
    ]
    return found if level else sorted(((x, y) for y, x in found), key=lambda point: point[::-1])


def edge_marks(trims: Sequence[Box], reach: Box, length: float) -> list[Segment]:
    """Each edge is carried on past both its ends, for `length` or until it nears a piece or leaves `reach`."""
    shapes = [corners(hexagon(trim)) for trim in trims]
    marks = []
    for trim, shape in zip(trims, shapes, strict=True):
        near = [
            other for box, other in zip(trims, shapes, strict=True) if box != trim and box.overlaps(trim.grown(length))
        ]
        for a, b in pairwise((*shape, shape[0])):
            for (x, y), (behind_x, behind_y) in ((a, b), (b, a)):
                side = math.hypot(x - behind_x, y - behind_y)
                dx, dy = (x - behind_x) / side, (y - behind_y) / side
                ends = [length, *(end for _, end in _within(corners(rectangle(reach)), 0, (x, y), (dx, dy)))]
                ends += (start for other in near for start, _ in _within(other, _CLEAR, (x, y), (dx, dy)))
                if (end := min(ends)) > _CLEAR + 0.2:
                    marks.append((x + dx * _CLEAR, y + dy * _CLEAR, x + dx * end, y + dy * end))
    return marks


def _within(polygon: Sequence[Point], grown: float, start: Point, heading: Point) -> Iterator[tuple[float, float]]:
    """The stretch of a ray, if any, that is inside a convex, clockwise polygon or within `grown` of it."""
    first, last = 0.0, math.inf
    for (ax, ay), (bx, by) in pairwise((*polygon, polygon[0])):
        side = math.hypot(bx - ax, by - ay)
        out_x, out_y = (by - ay) / side, (ax - bx) / side
        outside = (start[0] - ax) * out_x + (start[1] - ay) * out_y - grown
        leaving = heading[0] * out_x + heading[1] * out_y
        if leaving > 1e-9:
            last = min(last, -outside / leaving)
        elif leaving < -1e-9:
            first = max(first, -outside / leaving)
        elif outside > 0:
            return
    if first < last:
        yield first, last
