"""The outlines of shapes: rounded boxes, ellipses and SVG paths."""

from functools import lru_cache
from typing import Any

from pnp.core.geometry import Box
from pnp.frame import CLOSE, MOVE, Outline, rectangle

HANDLE = 0.5523  # a Bézier quarter circle's handle


@lru_cache(maxsize=1024)
def rounded(box: Box, radius: float) -> Outline:
    r = min(radius, box.width / 2, box.height / 2)
    if r <= 0:
        return rectangle(box)
    x, y, right, bottom, k = box.x, box.y, box.right, box.bottom, r * (1 - HANDLE)
    return (
        (x + r, y),
        (right - r, y),
        (right - k, y, right, y + k, right, y + r),
        (right, bottom - r),
        (right, bottom - k, right - k, bottom, right - r, bottom),
        (x + r, bottom),
        (x + k, bottom, x, bottom - k, x, bottom - r),
        (x, y + r),
        (x, y + k, x + k, y, x + r, y),
        CLOSE,
    )


@lru_cache(maxsize=1024)
def stretched(unit: Outline, box: Box) -> Outline:
    """An outline that was drawn in a unit square, over the box."""
    origin, scale = (box.x, box.y), (box.width, box.height)
    return tuple(
        step if step == MOVE else tuple(origin[n % 2] + value * scale[n % 2] for n, value in enumerate(step))
        for step in unit
    )


SHAPES: dict[str, Outline | None] = {
    "rect": None,
    "ellipse": rounded(Box(0, 0, 1, 1), 0.5),
    "diamond": ((0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5), CLOSE),
    "hexagon": ((0.5, 0), (1, 0.25), (1, 0.75), (0.5, 1), (0, 0.75), (0, 0.25), CLOSE),
    "shield": ((0, 0), (1, 0), (1, 0.5), (1, 0.75, 0.75, 0.92, 0.5, 1), (0.25, 0.92, 0, 0.75, 0, 0.5), CLOSE),
    "ribbon": ((0, 0), (1, 0), (0.955, 0.5), (1, 1), (0, 1), (0.045, 0.5), CLOSE),
    "arch": (
        (0, 1),
        (0, 0.463),
        (0, 0.241, 0.245, 0.07, 0.5, 0),
        (0.755, 0.07, 1, 0.241, 1, 0.463),
        (1, 1),
        CLOSE,
    ),
}


def parse_path(source: str) -> Outline:
    """An SVG path that is drawn from 0 to 100 each way. Raises ValueError."""
    from fontTools.pens.basePen import BasePen
    from fontTools.svgLib.path import parse_path as trace

    steps: list[tuple[float, ...]] = []

    def add(*points: tuple[float, float]) -> None:
        steps.append(tuple(value / 100 for point in points for value in point))

    def move(point: tuple[float, float]) -> None:
        steps.append(MOVE)
        add(point)

    pen: Any = BasePen()
    pen._moveTo, pen._lineTo, pen._curveToOne, pen._closePath = move, add, add, add
    try:
        trace(source, pen)
    except (IndexError, TypeError, ArithmeticError, AssertionError) as error:
        raise ValueError("the path is cut short") from error
    if len(steps) < 3 or not all(abs(value) < 1e3 for step in steps for value in step):
        raise ValueError("the path draws nothing, or runs far outside 0 to 100")
    return tuple(steps)
