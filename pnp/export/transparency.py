"""Pictures of shaped pieces, which are clear outside the cut."""

from PIL import Image, ImageDraw

from pnp.core.geometry import shift
from pnp.export.rasterise import Raster
from pnp.frame.cut import corners, offset, transformed

_FINEST = 4  # the outline is drawn so many times too large, to smooth its edge
_MOST_PIXELS = 8192


def clear_outside_cut(image: Image.Image, raster: Raster, bleed: float = 0) -> Image.Image:
    """The raster's picture, clear from `bleed` outside its face's outline."""
    if not (cut := raster.face.cut):
        return image
    fine = max(1, min(_FINEST, _MOST_PIXELS // max(image.size)))
    place = raster.place.then(shift(-0.5, -0.5, fine * raster.dpi / 25.4))  # Pillow counts from a pixel's middle
    alpha = Image.new("L", (image.width * fine, image.height * fine))
    ImageDraw.Draw(alpha).polygon(corners(transformed(offset(cut, bleed), place)), fill=255)
    image = image.convert("RGBA")
    image.putalpha(alpha.reduce(fine))
    return image
