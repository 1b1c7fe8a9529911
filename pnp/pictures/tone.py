"""How dark a picture is, so that a ground can be chosen for it."""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageChops, ImageStat

from pnp.core.diagnostics import Span
from pnp.frame import Art
from pnp.pictures.raster import normalised, opened
from pnp.source import files

_SIDE = 64  # pixels
_NOTICEABLE = 0.02  # of the picture; a card's round corners are less


class Tone(NamedTuple):
    darkness: float  # from 0 for white to 1 for black, over what is not transparent
    transparent: bool  # whether the ground shows through it


@lru_cache(maxsize=4096)
def tone_of(art: Art) -> Tone:
    """Raises a Fault for a damaged picture."""
    image = _thumbnail(art)
    alpha = image.getchannel("A")
    cover = ImageStat.Stat(alpha).mean[0] / 255
    ink = ImageStat.Stat(ImageChops.multiply(ImageChops.invert(image.convert("L")), alpha)).mean[0] / 255
    return Tone(min(1, ink / cover) if cover else 0, cover < 1 - _NOTICEABLE)


def _thumbnail(art: Art) -> Image.Image:
    if art.svg:
        from pnp.pictures.converter import as_pixels

        return as_pixels(art, 4 * _SIDE)  # finer, since its last row may be only partly covered
    with opened(files.read(art.path, files.PICTURE), art.path.name, Span(art.path)) as image:
        return normalised(image, _SIDE, _SIDE).convert("RGBA")
