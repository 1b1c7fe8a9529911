"""Pixels, always from the PDF itself."""

import io
import threading
from collections.abc import Iterator, Sequence
from contextlib import closing

import pypdfium2
from PIL import Image, PngImagePlugin

from pnp import __version__
from pnp.frame import Frame
from pnp.pdf.images import ImageCache
from pnp.pdf.writer import write_pdf

_PDFIUM = threading.RLock()  # it is not thread-safe; for speed, use processes


def rasterise(pdf: bytes, dpi: float, pages: Sequence[int] | None = None) -> Iterator[Image.Image]:
    """RGB pictures of those pages, counted from 0, or of all."""
    with _PDFIUM:
        document = pypdfium2.PdfDocument(pdf)
        count = len(document)
    try:
        for number in range(count) if pages is None else pages:
            with _PDFIUM, closing(document[number]) as page:
                image = page.render(scale=dpi / 72, rev_byteorder=True).to_pil()
            yield image
    finally:
        with _PDFIUM:
            document.close()


def pictures_of(frames: Sequence[Frame], dpi: float, image_cache: ImageCache | None = None) -> list[Image.Image]:
    """Each Frame with its bleed."""
    return list(rasterise(write_pdf(frames, image_cache=image_cache or ImageCache(dpi)), dpi))


def png(image: Image.Image, dpi: float | None = None) -> bytes:
    (info := PngImagePlugin.PngInfo()).add_text("Software", f"pnp {__version__}")
    image.save(data := io.BytesIO(), "PNG", compress_level=1, pnginfo=info, dpi=dpi and (dpi, dpi))
    return data.getvalue()


def jpeg(image: Image.Image) -> bytes:
    image.save(data := io.BytesIO(), "JPEG", quality=92, subsampling=0)
    return data.getvalue()
