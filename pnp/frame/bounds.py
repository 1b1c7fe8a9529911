"""Where the ink of a Frame's items lies."""

from collections.abc import Sequence
from functools import lru_cache

from pnp.core.geometry import IDENTITY, Box, around, spanning
from pnp.frame import CLOSE, MOVE, Group, Item, Outline, Picture, Placed, Shading, Shape, TextRun

Point = tuple[float, float]
# The weights of a Bézier curve's four points, at each eighth of its length.
_WEIGHTS = [((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3) for t in (n / 8 for n in range(1, 9))]


def bounds(items: Sequence[Item]) -> Box | None:
    """A box that holds all their ink. None if they have none."""
    if len(items) == 1:
        return _bounds(items[0])
    boxes = [box for box in map(_bounds, items) if box]
    return boxes[0] if len(boxes) == 1 else around(boxes) if boxes else None


def _bounds(item: Item) -> Box | None:
    if isinstance(item, (TextRun, Picture, Shading)):
        return item.box
    if isinstance(item, Shape):
        around_path = outline_bounds(item.outline)
        return around_path.grown(item.stroke_width / 2) if item.stroke else around_path
    if isinstance(item, Placed):
        return item.transform.bounds(item.frame.trim.grown(item.frame.bleed))
    if not isinstance(item, Group):
        return None
    box = bounds(item.items)
    if box and item.clip:
        box = shared(box, outline_bounds(item.clip))
    if box and item.mask:
        box = (masked := bounds(item.mask.items)) and shared(box, masked)
    return item.transform.bounds(box) if box and item.transform is not IDENTITY else box


def shared(one: Box, other: Box) -> Box | None:
    x, y = max(one.x, other.x), max(one.y, other.y)
    width, height = min(one.right, other.right) - x, min(one.bottom, other.bottom) - y
    return Box(x, y, width, height) if width > 0 and height > 0 else None


@lru_cache(maxsize=4096)
def outline_bounds(outline: Outline) -> Box:
    return spanning([point for figure in figures(outline) for point in figure] or [(0, 0)])


@lru_cache(maxsize=4096)
def figures(outline: Outline) -> tuple[tuple[Point, ...], ...]:
    """Each figure of an outline as the corners of a polygon."""
    found: list[list[Point]] = [[]]
    for step in outline:
        if step in (CLOSE, MOVE):
            found.append([])
        elif len(step) == 6 and found[-1]:
            found[-1] += _along_curve(found[-1][-1], step)
        else:
            found[-1].append((step[-2], step[-1]))
    return tuple(tuple(figure) for figure in found if figure)


def _along_curve(start: Point, curve: tuple[float, ...]) -> list[Point]:
    (x0, y0), (x1, y1, x2, y2, x3, y3) = start, curve
    return [(a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3) for a, b, c, d in _WEIGHTS]
