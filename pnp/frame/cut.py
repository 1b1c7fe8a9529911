"""The line that a piece is cut along. Its bleed, its safe area and its guides are offsets of that line."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple

from pnp.core.geometry import Box, Size, Transform, spanning
from pnp.core.messages import msg
from pnp.frame import CLOSE, MOVE, Frame, Group, Outline
from pnp.frame.bounds import Point
from pnp.frame.outlines import SHAPES, parse_path, rounded, stretched

CARD_CORNER = 3
_PER_MM = 10_000  # Clipper works in whole numbers
_TOLERANCE = 0.01  # mm between a curve and the straight lines that stand for it
_ROWS = 60


class Cut(NamedTuple):
    """A shape that can be given any size."""

    kind: Literal["rectangle", "rounded", "circle", "hexagon", "path"]
    radius: float = 0
    path: Outline = ()  # it fills a unit square

    def outline(self, size: Size, is_back: bool = False) -> Outline | None:
        """None for a plain rectangle. From behind, a piece is its own mirror image."""
        box = Box(0, 0, *size)
        if self.kind == "rectangle":
            return None
        if self.kind == "rounded":
            return rounded(box, self.radius)
        if self.kind == "hexagon":
            return hexagon(box)
        if self.kind == "circle":
            return stretched(SHAPES["ellipse"] or (), box)
        return stretched(transformed(self.path, Transform(-1, 0, 0, 1, 1, 0)) if is_back else self.path, box)


def hexagon(box: Box) -> Outline:
    """Its points are at the top and bottom, unless the box is wider than it is tall."""
    unit = SHAPES["hexagon"] or ()
    return stretched(transformed(unit, Transform(0, 1, -1, 0, 1, 0)) if box.width > box.height else unit, box)


def cut_along(path: str | Outline) -> Cut:
    """An SVG path in any units, or an outline, stretched to fill the piece. Raises ValueError."""
    import pyclipper

    steps = parse_path(path) if isinstance(path, str) else path
    figure = tuple(step for step in steps if step not in (MOVE, CLOSE))
    if steps.count(MOVE) > 1:
        raise ValueError(msg("pieces.several_figures"))
    rough = spanning(point for step in figure for point in zip(step[::2], step[1::2], strict=True))
    if min(rough[2:]) < 1e-6 or len(figure[0]) != 2:
        raise ValueError(msg("values.path_draws_nothing"))
    large = transformed((*figure, CLOSE), _filling(rough, 100))
    if len(pyclipper.SimplifyPolygon(_whole(corners(large)))) != 1:
        raise ValueError(msg("pieces.crosses_itself"))
    return Cut("path", path=transformed(large, _filling(spanning(corners(large)), 1)))


def transformed(outline: Outline, by: Transform) -> Outline:
    return tuple(
        step if step == MOVE else tuple(v for n in range(0, len(step), 2) for v in by.point(step[n], step[n + 1]))
        for step in outline
    )


@lru_cache(maxsize=256)
def corners(outline: Outline) -> tuple[Point, ...]:
    """The first figure, as a polygon that is fine enough to cut along."""
    from fontTools.misc.bezierTools import cubicPointAtT

    points: list[Point] = []
    for step in outline[: outline.index(CLOSE)]:
        if len(step) == 6:
            curve = points[-1], step[:2], step[2:4], step[4:]
            count = 2 + math.ceil(math.sqrt(sum(math.dist(*pair) for pair in pairwise(curve)) / _TOLERANCE / 3))
            points += (cubicPointAtT(*curve, n / count) for n in range(1, count + 1))
        elif len(step) == 2:
            points.append((step[0], step[1]))
    return tuple(points)


@lru_cache(maxsize=256)
def offset(outline: Outline, by: float) -> Outline:
    """The line that runs so far outside the outline, or inside it if `by` is negative. It may be empty."""
    import pyclipper

    if not by:
        return outline
    clipper = pyclipper.PyclipperOffset(arc_tolerance=_TOLERANCE * _PER_MM)
    clipper.AddPath(_whole(corners(outline)), pyclipper.JT_ROUND, pyclipper.ET_CLOSEDPOLYGON)
    return tuple(step for figure in clipper.Execute(by * _PER_MM) for step in _figure(figure))


def union(outlines: Iterable[Outline]) -> Outline:
    """The outer edge of figures that touch or overlap."""
    import pyclipper

    paths = [_whole(corners(outline)) for outline in outlines]
    for by in (_TOLERANCE, -_TOLERANCE):  # Clipper may leave apart two figures that only share an edge
        clipper = pyclipper.PyclipperOffset(miter_limit=20)
        paths = [path if pyclipper.Orientation(path) else path[::-1] for path in paths]
        clipper.AddPaths(paths, pyclipper.JT_MITER, pyclipper.ET_CLOSEDPOLYGON)
        paths = [max(clipper.Execute(by * _PER_MM), key=pyclipper.Area)]
    return _figure(paths[0])


def intersection(one: Outline, other: Outline) -> Outline:
    """The largest figure that lies in both. It may be empty."""
    import pyclipper

    clipper = pyclipper.Pyclipper()
    clipper.AddPath(_whole(corners(one)), pyclipper.PT_SUBJECT)
    clipper.AddPath(_whole(corners(other)), pyclipper.PT_CLIP)
    found = clipper.Execute(pyclipper.CT_INTERSECTION)
    return _figure(max(found, key=pyclipper.Area)) if found else ()


def depth(outline: Outline, point: Point) -> float:
    """How far inside the outline a point is. Negative outside it."""
    x, y = point
    polygon = corners(outline)
    nearest = math.inf
    for (ax, ay), (bx, by) in pairwise((*polygon, polygon[0])):
        dx, dy = bx - ax, by - ay
        along = max(0, min(1, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy or 1)))
        nearest = min(nearest, math.hypot(ax + along * dx - x, ay + along * dy - y))
    return nearest if any(left <= x <= right for left, right in _spans([polygon], y)) else -nearest


def largest_box(polygons: Sequence[Sequence[Point]]) -> Box | None:
    """About the largest upright box inside the figures. Width counts for more than height, as it does for text."""
    if not polygons:
        return None
    whole = spanning(point for polygon in polygons for point in polygon)
    ys = [whole.y + whole.height * min(max(n / _ROWS, 1e-4), 1 - 1e-4) for n in range(_ROWS + 1)]
    rows = [max(_spans(polygons, y), key=lambda span: span[1] - span[0], default=(0, 0)) for y in ys]
    boxes = []
    for top, (left, right) in enumerate(rows):
        for bottom in range(top + 1, _ROWS + 1):
            left, right = max(left, rows[bottom][0]), min(right, rows[bottom][1])
            if right > left:
                boxes.append(Box(left, ys[top], right - left, ys[bottom] - ys[top]))
    return max(boxes, key=lambda box: box.width**1.5 * box.height, default=None)


def within_bleed(face: Frame) -> Frame:
    """A shaped face with no ink beyond its own bleed, so that another may lie in the corners of its box."""
    if not face.cut:
        return face
    return face._replace(items=(Group(face.items, clip=offset(face.cut, face.bleed)),), ground=None)


def as_svg_path(outline: Outline) -> str:
    commands, starting = [], True
    for step in outline:
        if step not in (MOVE, CLOSE):
            letter = "M" if starting else "L" if len(step) == 2 else "C"
            commands.append(letter + " ".join(f"{round(value, 3) + 0.0:.10g}" for value in step))
        elif step == CLOSE:
            commands.append("Z")
        starting = step in (MOVE, CLOSE)
    return " ".join(commands)


def _filling(box: Box, side: float) -> Transform:
    across, down = side / box.width, side / box.height
    return Transform(across, 0, 0, down, -box.x * across, -box.y * down)


def _spans(polygons: Sequence[Sequence[Point]], y: float) -> list[tuple[float, float]]:
    """The stretches of a level line that are inside the polygons."""
    edges = (edge for polygon in polygons for edge in pairwise((*polygon, polygon[0])))
    xs = sorted(ax + (y - ay) * (bx - ax) / (by - ay) for (ax, ay), (bx, by) in edges if (ay > y) != (by > y))
    return list(zip(xs[::2], xs[1::2], strict=True))


def _whole(points: Iterable[Point]) -> list[tuple[int, int]]:
    return [(round(x * _PER_MM), round(y * _PER_MM)) for x, y in points]


def _figure(path: Iterable[Sequence[int]]) -> Outline:
    return *((x / _PER_MM, y / _PER_MM) for x, y in path), CLOSE
