"""Lengths, boxes and transforms. Everything is in millimetres, from the top left, with y going down."""

import math
import operator
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pnp.core import limits
from pnp.core.messages import listed, msg

PT = 25.4 / 72
_UNITS = {"mm": 1.0, "cm": 10.0, "in": 25.4, '"': 25.4, "pt": PT}
_NUMBER = r"[-+]?(?:[0-9]+[.,]?[0-9]*|[.][0-9]+)"
_UNIT = "|".join(_UNITS)
_LENGTH = re.compile(rf"\s*({_NUMBER})\s*({_UNIT})?\s*", re.I)
_SIZE = re.compile(rf"\s*({_NUMBER})\s*({_UNIT})?\s*[x×*]\s*({_NUMBER})\s*({_UNIT})?\s*", re.I)

Segment = tuple[float, float, float, float]  # a straight line, by its two ends


class Size(NamedTuple):
    width: float
    height: float

    def __str__(self) -> str:
        return f"{round(self.width, 1):g} × {round(self.height, 1):g} mm"

    @property
    def turned(self) -> "Size":
        return Size(self.height, self.width)


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def grown(self, by: float) -> "Box":
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.x + dx, self.y + dy, self.width, self.height)

    def holds(self, other: "Box", slack: float = 1e-6) -> bool:
        (x, y, width, height), (left, top, across, down) = self, other
        return (
            left >= x - slack
            and top >= y - slack
            and left + across <= x + width + slack
            and top + down <= y + height + slack
        )

    def overlaps(self, other: "Box", slack: float = 1e-6) -> bool:
        (x, y, width, height), (left, top, across, down) = self, other
        return (
            y + height - top > slack
            and top + down - y > slack
            and x + width - left > slack
            and left + across - x > slack
            and min(width, height, across, down) > slack
        )


class Transform(NamedTuple):
    """A PDF-style matrix: x' = a x + c y + e, and y' = b x + d y + f."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    def then(self, outer: "Transform") -> "Transform":
        a, b, c, d, e, f = self
        return Transform(
            a * outer.a + b * outer.c,
            a * outer.b + b * outer.d,
            c * outer.a + d * outer.c,
            c * outer.b + d * outer.d,
            *outer.point(e, f),
        )

    def point(self, x: float, y: float) -> tuple[float, float]:
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    def bounds(self, box: Box) -> Box:
        return spanning(self.point(x, y) for x in (box.x, box.right) for y in (box.y, box.bottom))


def spanning(points: Iterable[Sequence[float]]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def around(boxes: Iterable[Box]) -> Box:
    xs, ys, widths, heights = zip(*boxes, strict=True)
    x, y = min(xs), min(ys)
    return Box(x, y, max(map(operator.add, xs, widths)) - x, max(map(operator.add, ys, heights)) - y)


IDENTITY = Transform()


def shift(x: float, y: float, scale: float = 1) -> Transform:
    """Scales about the origin, then moves it to x, y."""
    return Transform(scale, 0, 0, scale, x, y)


def turn(degrees: float, x: float = 0, y: float = 0) -> Transform:
    """Turns clockwise about x, y."""
    cos, sin = round(math.cos(math.radians(degrees)), 12), round(math.sin(math.radians(degrees)), 12)
    return Transform(cos, sin, -sin, cos, x - cos * x + sin * y, y - sin * x - cos * y)


def onto(size: Size, box: Box, degrees: float = 0) -> Transform:
    """Centres something of this size on the box, turned clockwise."""
    x, y = box.x + box.width / 2, box.y + box.height / 2
    return shift(x - size.width / 2, y - size.height / 2).then(turn(degrees, x, y))


CARD_SIZES = {
    "standard": Size(63, 88),
    "poker": Size(63.5, 88.9),
    "bridge": Size(57, 89),
    "japanese": Size(59, 86),
    "tarot": Size(70, 120),
    "mini": Size(41, 63),
    "mini-us": Size(41, 63),
    "mini-euro": Size(44, 68),
    "square": Size(70, 70),
}
PAPERS = {
    "a4": Size(210, 297),
    "letter": Size(215.9, 279.4),
    "legal": Size(215.9, 355.6),
    "b4": Size(257, 364),
    "a3": Size(297, 420),
    "tabloid": Size(279.4, 431.8),
    "ledger": Size(279.4, 431.8),
    "a5": Size(148, 210),
    "b5": Size(182, 257),  # JIS, as b4 is
}


def parse_length(text: str, unit: str = "mm") -> float:
    """`3mm`, `0.125in` or `9pt` in millimetres. A bare number is in `unit`."""
    match = _LENGTH.fullmatch(text)
    if not match:
        raise ValueError(msg("core.not_a_length", text=text))
    length = float(match[1].replace(",", ".")) * _UNITS[(match[2] or unit).lower()]
    if abs(length) > limits.LENGTH_MM:
        raise ValueError(msg("core.length_limit", text=text, limit=limits.LENGTH_MM))
    return length


def parse_size(text: str, named: dict[str, Size]) -> Size:
    """One of the named sizes, or `63x88mm`."""
    if size := named.get(re.sub(r"[ _]", "-", text.strip().lower())):
        return size
    match = _SIZE.fullmatch(text)
    if not match:
        raise ValueError(msg("core.not_a_size", text=text, names=listed(named)))
    unit = match[4] or match[2] or "mm"
    size = Size(parse_length(match[1], match[2] or unit), parse_length(match[3], unit))
    if min(size) < 8:
        raise ValueError(msg("core.size_too_small", text=text))
    return size
