"""Fitting a picture to its box, and carrying it on into the bleed."""

import math
from typing import NamedTuple

from pnp.core.geometry import Box, Transform
from pnp.frame import Art, Group, Item, Picture

LEAST_DPI = 200
MOST_ZOOM = 10
_SEAM = 0.08  # mirrored copies tuck under the picture by this much, or a hairline would show


class Focus(NamedTuple):
    """The point of a picture to keep in view, from 0 to 1 each way, and how far to zoom in on it."""

    across: float = 0.5
    down: float = 0.5
    zoom: float = 1


def fitted(art: Art, box: Box, fit: str, focus: tuple[float, ...] = ()) -> Box:
    """Where the whole picture lies. A covering one is cropped with its focus as near the middle as it can be."""
    across, down, zoom = Focus(*focus)
    scales = box.width / art.size.width, box.height / art.size.height
    scale = zoom * (max(scales) if fit == "cover" else min(scales))
    width, height = art.size.width * scale, art.size.height * scale
    if fit == "stretch":
        width, height = box.width * zoom, box.height * zoom

    def start(room: float, length: float, at: float) -> float:
        return min(0, max(room - length, room / 2 - at * length)) if length > room else (room - length) * at

    return Box(box.x + start(box.width, width, across), box.y + start(box.height, height, down), width, height)


def extended(picture: Picture, to: Box) -> list[Item]:
    """The picture, over mirror images of itself on each side where it falls short of the box."""
    box = picture.box

    def mirrors(start: float, end: float, least: float, most: float) -> list[tuple[float, float]]:
        found = [(-1.0, 2 * start + _SEAM)] if least < start - 1e-6 else []
        return found + ([(-1.0, 2 * end - _SEAM)] if most > end + 1e-6 else []) + [(1, 0)]

    across, down = mirrors(box.x, box.right, to.x, to.right), mirrors(box.y, box.bottom, to.y, to.bottom)
    *around, _ = (Group((picture,), Transform(a, 0, 0, d, e, f)) for a, e in across for d, f in down)
    return [*around, picture]


def dots_per_inch(picture: Picture) -> float:
    if picture.art.svg:
        return math.inf
    return 25.4 * min(picture.art.size.width / picture.box.width, picture.art.size.height / picture.box.height)
