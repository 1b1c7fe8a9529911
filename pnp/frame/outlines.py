"""The outlines of shapes: rounded boxes, ellipses and SVG paths."""

import json
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from pnp.core import cache
from pnp.core.geometry import Box
from pnp.core.messages import msg
from pnp.frame import CLOSE, MOVE, Outline, rectangle

HANDLE = 0.5523  # a Bézier quarter circle's handle


Corners = tuple[float, float, float, float]  # radii, clockwise from the top left


@lru_cache(maxsize=1024)
def rounded(box: Box, radius: float | Corners) -> Outline:
    a, b, c, d = radius if isinstance(radius, tuple) else (radius,) * 4
    if max(a, b, c, d) <= 0 or min(box.width, box.height) <= 0:
        return rectangle(box)
    # Corners that would run into each other are all made smaller.
    scale = min(1, box.width / max(a + b, c + d), box.height / max(a + d, b + c))
    a, b, c, d, k = a * scale, b * scale, c * scale, d * scale, 1 - HANDLE
    x, y, right, bottom = box.x, box.y, box.right, box.bottom
    return (
        (x + a, y),
        (right - b, y),
        (right - b * k, y, right, y + b * k, right, y + b),
        (right, bottom - c),
        (right, bottom - c * k, right - c * k, bottom, right - c, bottom),
        (x + d, bottom),
        (x + d * k, bottom, x, bottom - d * k, x, bottom - d),
        (x, y + a),
        (x, y + a * k, x + a * k, y, x + a, y),
        CLOSE,
    )


@lru_cache(maxsize=1024)
def stretched(unit: Outline, box: Box) -> Outline:
    """An outline that was drawn in a unit square, over the box."""
    x, y, across, down = box
    steps: list[tuple[float, ...]] = []
    for step in unit:
        if len(step) == 6:
            a, b, c, d, e, f = step
            steps.append((x + a * across, y + b * down, x + c * across, y + d * down, x + e * across, y + f * down))
        else:
            steps.append((x + step[0] * across, y + step[1] * down) if len(step) == 2 else step)
    return tuple(steps)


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


@lru_cache(maxsize=1024)
def parse_path(source: str) -> Outline:
    """An SVG path that is drawn from 0 to 100 each way. Raises ValueError."""
    stored = cache.kept(cache.key("path", source), lambda: json.dumps(_traced(source)).encode())
    return tuple(map(tuple, json.loads(stored)))


def _traced(source: str) -> Outline:
    """fontTools is slow to load, which is why the result is stored."""
    from fontTools.svgLib.path import parse_path as trace

    try:
        steps = drawn_outline(lambda pen: trace(source, pen), 100)
    except (IndexError, TypeError, ValueError, ArithmeticError, AssertionError) as error:
        raise ValueError(msg("values.path_cut_short")) from error
    if len(steps) < 3 or not all(abs(value) < 1e3 for step in steps for value in step):
        raise ValueError(msg("values.path_draws_nothing"))
    return steps


def drawn_outline(draw: Callable[[Any], object], unit: float) -> Outline:
    """What `draw` draws with the fontTools pen that it is given, with every length divided by `unit`."""
    from fontTools.pens.basePen import BasePen

    steps: list[tuple[float, ...]] = []

    def add(*points: tuple[float, float]) -> None:
        steps.append(tuple(value / unit for point in points for value in point))

    def move(point: tuple[float, float]) -> None:
        steps.append(MOVE)
        add(point)

    pen: Any = BasePen()
    pen._moveTo, pen._lineTo, pen._curveToOne, pen._closePath = move, add, add, lambda: steps.append(CLOSE)
    draw(pen)
    return tuple(steps)
