"""Outlines worked out here, and not by pnp, to hold its pictures and cut files against."""

import math
import re
from xml.etree import ElementTree

import numpy as np

FLAG = "M10 20 L110 40 L70 120 L50 70 L10 90 Z"  # concave, and like no turn or mirror of itself


def outline(cut, width, height):
    """As the corners of a polygon, about the piece's middle."""
    turns = [math.tau * n / 48 for n in range(48)]
    if cut == "circle":
        return np.array([(width / 2 * math.cos(a), height / 2 * math.sin(a)) for a in turns])
    if cut == "rounded 6mm":
        rays = [(math.cos(a + 0.01), math.sin(a + 0.01)) for a in turns]
        return np.array(
            [(math.copysign(width / 2 - 6, x) + 6 * x, math.copysign(height / 2 - 6, y) + 6 * y) for x, y in rays]
        )
    pointed = [(0, -2), (2, -1), (2, 1), (0, 2), (-2, 1), (-2, -1)]
    unit = {
        "rectangle": [(-2, -2), (2, -2), (2, 2), (-2, 2)],
        "hexagon": pointed if height >= width else [(-y, x) for x, y in pointed],
        FLAG: [(-2, -2), (2, -1.2), (0.4, 2), (-0.4, 0), (-2, 0.8)],
    }
    return np.array(unit[cut]) * (width / 4, height / 4)


def lying(polygon, box):
    """As it lies in a manifest's box."""
    cos, sin = math.cos(math.radians(box["rotation"])), math.sin(math.radians(box["rotation"]))
    return polygon @ np.array([[cos, sin], [-sin, cos]]) + (box["x"] + box["w"] / 2, box["y"] + box["h"] / 2)


def outside_by(polygon, x, y):
    """How far each point is outside the polygon; negative inside it."""
    nearest, inside = np.inf, False
    for (ax, ay), (bx, by) in zip(polygon, np.roll(polygon, 1, axis=0), strict=True):
        along = np.clip(((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2 or 1), 0, 1)
        nearest = np.minimum(nearest, np.hypot(ax + along * (bx - ax) - x, ay + along * (by - ay) - y))
        inside = inside ^ (((ay > y) != (by > y)) & (x < ax + (y - ay) * (bx - ax) / (by - ay or 1)))
    return np.where(inside, -nearest, nearest)


def around(page, polygon, reach, per_mm):
    """The pixels near a polygon, and how far outside it each is."""
    left, top = np.maximum(0, (polygon.min(axis=0) - reach) * per_mm).astype(int)
    right, bottom = ((polygon.max(axis=0) + reach) * per_mm).astype(int)
    part = page[top:bottom, left:right].astype(int)
    y, x = (np.indices(part.shape[:2]) + np.array([top, left])[:, None, None] + 0.5) / per_mm
    return part, outside_by(polygon, x, y)


def cut_paths(path):
    """The root of a cut file, and for each of its paths the points that it passes through."""
    root, found = ElementTree.parse(path).getroot(), []
    for element in root:
        data = element.get("d")
        assert element.tag.endswith("}path") and data.count("M") == data.count("Z") == 1 and data.endswith("Z")
        found.append(np.array([[float(n) for n in step.split()[-2:]] for step in re.findall("[MLC]([^MLCZ]+)", data)]))
    return root, found
