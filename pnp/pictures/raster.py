"""Photos and paintings, as an image viewer shows them."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from PIL import ExifTags, Image, ImageOps

from pnp.core import limits
from pnp.core.diagnostics import Fault, Span
from pnp.core.geometry import Size

_FORMATS = ("PNG", "JPEG", "WEBP")
_SIDEWAYS = (5, 6, 7, 8)  # EXIF orientations
# Our own limit applies, with our own message.
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)


@contextmanager
def opened(data: bytes, name: str, at: Span | None) -> Iterator[Image.Image]:
    too_large = f"`{name}` is past the limit of {limits.PIXELS // 10**6} megapixels"
    try:
        with Image.open(io.BytesIO(data), formats=_FORMATS) as image:
            if image.width * image.height > limits.PIXELS:
                raise Image.DecompressionBombError
            yield image
    except Image.DecompressionBombError:
        raise Fault("limit", too_large, at, "scale it down; 300 pixels to the inch is enough") from None
    except (OSError, SyntaxError, ValueError, EOFError):
        hint = "open it in a picture viewer, and save it again as PNG or JPEG"
        raise Fault("picture-unreadable", f"`{name}` is damaged, or is no PNG, JPEG or WebP", at, hint) from None


def pixel_size(data: bytes, name: str, at: Span | None) -> tuple[Size, str]:
    """Its upright size and its media type, from the header alone."""
    with opened(data, name, at) as image:
        size = Size(*image.size)
        return size.turned if is_sideways(
            image
        ) else size, f"image/{(image.format or '').lower().replace('mpo', 'jpeg')}"


def is_sideways(image: Image.Image) -> bool:
    return "exif" in image.info and image.getexif().get(ExifTags.Base.Orientation) in _SIDEWAYS


def normalised(image: Image.Image, width: int, height: int) -> Image.Image:
    """Upright 8-bit sRGB, with its alpha if it has any, scaled to that size."""
    profile = image.info.get("icc_profile")
    size = (height, width) if is_sideways(image) else (width, height)
    image.draft(None, size)
    if image.mode.startswith("I"):
        image = image.point(lambda level: level / 257).convert("L")
    if image.has_transparency_data:
        image = image.convert("RGBA")
    elif image.mode not in ("RGB", "L", "CMYK"):
        image = image.convert("RGB")
    image = ImageOps.exif_transpose(image.resize(size, Image.Resampling.LANCZOS, reducing_gap=3))
    if profile and image.mode != "L":
        image = _in_srgb(image, profile)
    return image.convert("RGB") if image.mode in ("L", "CMYK") else image


def _in_srgb(image: Image.Image, profile: bytes) -> Image.Image:
    from PIL import ImageCms

    mode = "RGBA" if image.mode == "RGBA" else "RGB"
    try:
        return (
            ImageCms.profileToProfile(image, io.BytesIO(profile), ImageCms.createProfile("sRGB"), outputMode=mode)
            or image
        )
    except ImageCms.PyCMSError:  # a viewer also ignores a profile that does not suit the picture
        return image
