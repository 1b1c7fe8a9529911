"""Pixels to a PDF image, at no more resolution than the print needs."""

import io
import math
import zlib

from pnp.core import cache
from pnp.core.diagnostics import Span
from pnp.frame import Art
from pnp.pdf.objects import PdfObject, from_cache, stream_object, to_cache
from pnp.pictures.cache import FilledPhoto
from pnp.pictures.edges import filled
from pnp.pictures.raster import in_eight_bits, normalised, opened, orientation
from pnp.source import files

_WORTH_SCALING = 0.85  # a slight reduction would blur more than it saves
_FLAT_COLOURS = 4096  # a picture with no more is a drawing, and JPEG would smear its edges


def convert(art: Art, scale: float) -> PdfObject:
    """`scale` is the fraction of its pixels, along a side, that the print can show."""
    data = files.read(art.path, files.PICTURE)
    width, height = (math.ceil(side * (scale if scale < _WORTH_SCALING else 1)) for side in art.size)
    key = cache.key("photo", data, width, height, isinstance(art, FilledPhoto))
    if not (made := from_cache(key)):
        to_cache(key, made := _converted(art, data, width, height))
    return made


def _converted(art: Art, data: bytes, width: int, height: int) -> PdfObject:
    with opened(data, art.path.name, Span(art.path)) as source:
        edges_filled = filled(in_eight_bits(source)) if isinstance(art, FilledPhoto) else None
        as_it_is = source.size == (width, height) and not {"exif", "icc_profile"} & source.info.keys()
        if (
            source.format == "JPEG"
            and source.mode == "RGB"
            and as_it_is
            and orientation(source) == 1
            and not edges_filled
        ):
            source.load()  # a damaged file must fail here, and not in the reader
            return image_object(source.size, b"/DeviceRGB/Filter/DCTDecode", data)
        lossless = source.format == "PNG" and source.size == (width, height)
        image = normalised(edges_filled or source, width, height)
    mask: tuple[bytes | PdfObject, ...] = ()
    if image.mode == "RGBA" and (alpha := image.getchannel("A")).getextrema()[0] != 255:
        mask = b"/SMask ", image_object(alpha.size, b"/DeviceGray/Filter/FlateDecode", zlib.compress(alpha.tobytes()))
    image = image.convert("RGB")
    if (lossless and len(data) < width * height) or image.getcolors(_FLAT_COLOURS):
        return image_object(image.size, b"/DeviceRGB/Filter/FlateDecode", zlib.compress(image.tobytes()), *mask)
    image.save(packed := io.BytesIO(), "JPEG", quality=90, subsampling=0)
    return image_object(image.size, b"/DeviceRGB/Filter/DCTDecode", packed.getvalue(), *mask)


def image_object(size: tuple[int, int], space_and_filter: bytes, data: bytes, *more: bytes | PdfObject) -> PdfObject:
    keys = b"/Type/XObject/Subtype/Image/Width %d/Height %d/BitsPerComponent 8/ColorSpace" % size
    return stream_object(keys + space_and_filter, data, *more)
