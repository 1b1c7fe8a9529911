"""A standee is one strip: a foot, its back upside down, the fold at its top, its front, and the other foot."""

from typing import NamedTuple

from pnp.core.geometry import IDENTITY, Box, Size, Transform, onto, shift
from pnp.frame import BLACK, WHITE, Frame, Group, Item, Outline, Placed, Shape, rectangle
from pnp.frame.cut import corners, transformed, union
from pnp.sheets.marks import HALO, LINE, segments

_FOOT = 8, 30  # the least and the most that a foot sticks out
_LEAST_HINGE = 8


class Standee(NamedTuple):
    strip: Frame
    front: Box  # on the strip
    back: Box

    @property
    def folds(self) -> tuple[float, float, float]:
        return self.back.y, self.front.y, self.front.bottom


def foot_of(size: Size) -> float:
    return min(_FOOT[1], max(_FOOT[0], round(size.height * 0.28)))


def strip_size(size: Size) -> Size:
    return Size(size.width, 2 * (size.height + foot_of(size)))


def unfold(front: Frame, back: Frame | None) -> Standee:
    (width, height), bleed, foot, size = front.size, front.bleed, foot_of(front.size), strip_size(front.size)
    back_box, front_box = Box(0, foot, width, height), Box(0, foot + height, width, height)
    items: list[Item] = []
    for face, box, degrees in ((front, front_box, 0), (back, back_box, 180)):
        if face:
            half = Box(-bleed, 0, width + 2 * bleed, height + foot + bleed)  # it has no bleed at the fold
            under = [Shape(rectangle(half), face.ground)] if face.ground else []
            items.append(Group((*under, Placed(face, IDENTITY)), onto(face.size, box, degrees), rectangle(half)))
    cut = front.cut and _outline(front.cut, front.size, foot)
    return Standee(Frame(size, tuple(items), bleed, cut=cut), front_box, back_box)


def fold_marks(standee: Standee, room: float) -> list[Item]:
    """Dashes on both sides of the strip, in line with each fold."""
    width = standee.strip.size.width
    ends = (-0.4, -room), (width + 0.4, width + room)
    lines = segments((start, y, end, y) for y in standee.folds for start, end in ends)
    return [Shape(lines, None, WHITE, HALO), Shape(lines, None, BLACK, LINE, (0.6, 0.4))]


def _outline(face: Outline, size: Size, foot: float) -> Outline:
    """A shaped face may end in a point, so a strip of card joins it to the fold, and another to its foot."""
    width, height = size
    hinge = min(width, max(_LEAST_HINGE, width / 3))

    def joint(y: float, top: float) -> Outline:
        nearest = min(corners(face), key=lambda point: (round(abs(point[1] - y), 1), abs(point[0] - width / 2)))
        level = [x for x, own in corners(face) if abs(own - y) < 0.1]
        middle = (min(level) + max(level)) / 2
        x = middle if abs(middle - nearest[0]) < hinge / 2 else nearest[0]
        return rectangle(Box(min(max(0, x - hinge / 2), width - hinge), top, hinge, height / 5))

    half = face, joint(0, 0), joint(height, height * 0.8), rectangle(Box(0, height, width, foot))
    ways = shift(0, foot + height), Transform(1, 0, 0, -1, 0, foot + height)
    return union(transformed(part, way) for part in half for way in ways)
