"""Photos and paintings, as an image viewer shows them."""

import io
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from PIL import ExifTags, Image

from pnp.core import limits
from pnp.core.diagnostics import Fault, Span
from pnp.core.geometry import Size
from pnp.core.messages import msg

_FORMATS = ("PNG", "JPEG", "WEBP")
_TURNS = {  # by orientation
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_SIDEWAYS = (5, 6, 7, 8)
_PNG_METADATA = re.compile(rb"eXIf|Raw profile type exif|XML:com\.adobe\.xmp")
# Our own limit applies, with our own message.
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)


@contextmanager
def opened(data: bytes, name: str, at: Span | None) -> Iterator[Image.Image]:
    try:
        with Image.open(io.BytesIO(data), formats=_FORMATS) as image:
            if image.width * image.height > limits.PIXELS:
                raise Image.DecompressionBombError
            if image.format == "PNG" and _PNG_METADATA.search(data, data.rfind(b"IDAT")):
                image.load()  # its orientation may come after its pixels
            yield image
    except Image.DecompressionBombError:
        message = msg("pictures.pixel_limit", name=name, limit=limits.PIXELS // 10**6)
        raise Fault("limit", message, at, msg("pictures.pixel_limit_hint")) from None
    except (OSError, SyntaxError, ValueError, EOFError):
        hint = msg("pictures.damaged_hint")
        raise Fault("picture-unreadable", msg("pictures.damaged", name=name), at, hint) from None


def pixel_size(data: bytes, name: str, at: Span | None) -> Size:
    """Its upright size, from the header alone."""
    with opened(data, name, at) as image:
        return _upright_size(image)


def upright(data: bytes, name: str, at: Span | None) -> tuple[bytes, str]:
    """The file and its media type, saved again if need be for a reader that ignores orientation."""
    with opened(data, name, at) as image:
        kind = (image.format or "").replace("MPO", "JPEG")
        if orientation(image) != 1:
            turned, saved = normalised(image, *map(int, _upright_size(image))), io.BytesIO()
            turned.save(saved, kind, quality=95, exif=b"", xmp=b"", icc_profile=None)
            data = saved.getvalue()
    return data, f"image/{kind.lower()}"


def orientation(image: Image.Image) -> int:
    """From 1, for upright, to 8. It may be in the EXIF or the XMP data."""
    found = Image.Image.getexif(image).get(ExifTags.Base.Orientation)  # a PNG's own method would decode its pixels
    return int(found) if found in _TURNS else 1


def _upright_size(image: Image.Image) -> Size:
    return Size(*image.size).turned if orientation(image) in _SIDEWAYS else Size(*image.size)


def normalised(image: Image.Image, width: int, height: int) -> Image.Image:
    """Upright 8-bit sRGB, with its alpha if it has any, scaled to that size."""
    profile, lies = image.info.get("icc_profile"), orientation(image)
    size = (height, width) if lies in _SIDEWAYS else (width, height)
    image.draft(None, size)
    image = in_eight_bits(image).resize(size, Image.Resampling.LANCZOS, reducing_gap=3)
    if lies in _TURNS:
        image = image.transpose(_TURNS[lies])
    if profile and image.mode != "L":
        image = _in_srgb(image, profile)
    return image.convert("RGB") if image.mode in ("L", "CMYK") else image


def in_eight_bits(image: Image.Image) -> Image.Image:
    """L, RGB, RGBA or CMYK."""
    if image.mode.startswith("I"):
        image = image.point(lambda level: level / 257).convert("L")
    if image.has_transparency_data:
        return image.convert("RGBA")
    return image if image.mode in ("RGB", "L", "CMYK") else image.convert("RGB")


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
