"""What a template is told about the outline of its piece, under the name `piece`."""

from functools import lru_cache
from typing import Any

from pnp.core.geometry import Box, Size, Transform
from pnp.frame import Outline, rectangle
from pnp.frame.bounds import figures
from pnp.frame.cut import as_svg_path, largest_box, offset, transformed

_SPARE = 0.15


@lru_cache(maxsize=64)
def piece_values(cut: Outline | None, size: Size, safe: float) -> dict[str, Any]:
    """Lengths are in millimetres, and paths run from 0 to 100 over the whole face, as `shape` takes them."""
    trim = Box(0, 0, *size)
    outline = cut or rectangle(trim)
    rim = min(4, max(0.8, min(size) / 18))
    room = largest_box(figures(offset(outline, -max(safe, rim + 0.4) - _SPARE))) or trim
    percent = Transform(100 / size.width, 0, 0, 100 / size.height)
    return {
        "width": size.width,
        "height": size.height,
        "outline": _path(outline, percent),
        "inset": _path(offset(outline, -rim) or outline, percent),
        "room": {name: round(value, 2) for name, value in room._asdict().items()},
    }


def _path(outline: Outline, percent: Transform) -> str:
    return as_svg_path(transformed(outline, percent))
