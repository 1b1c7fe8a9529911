"""Typing and dragging mostly change the last few items of a face, so what lies under those is drawn only once."""

from PIL import Image

from pnp.frame import Frame, Picture, leaves
from pnp.pdf.images import ImageCache
from pnp.pdf.raster import pictures_of

_MOST_CHANGED = 6


class Redrawer:
    """For pictures of one size."""

    def __init__(self) -> None:
        self._last: Frame | None = None
        self._under: tuple[Frame, Image.Image] | None = None

    def picture(self, frame: Frame, dpi: float, image_cache: ImageCache) -> Image.Image:
        last, self._last = self._last, frame
        same = _same_items(last, frame) if last else 0
        on_top = frame.items[same:]
        # An SVG may blend with what lies under it.
        if not same or len(on_top) > _MOST_CHANGED or any(isinstance(each, Picture) for each, _ in leaves(on_top)):
            return pictures_of([frame], dpi, image_cache)[0]
        under = frame._replace(items=frame.items[:same])
        if not self._under or self._under[0] != under:
            self._under = under, pictures_of([under], dpi, image_cache)[0].convert("RGBA")
        over = pictures_of([frame._replace(items=on_top)], dpi, image_cache, clear=True)[0]
        return Image.alpha_composite(self._under[1], over).convert("RGB")


def _same_items(one: Frame, other: Frame) -> int:
    """How many they start with in common."""
    if one._replace(items=()) != other._replace(items=()):
        return 0
    differing = (n for n, (a, b) in enumerate(zip(one.items, other.items, strict=False)) if a != b)
    return next(differing, min(len(one.items), len(other.items)))
