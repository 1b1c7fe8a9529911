"""Pixels, always from the PDF itself. This is the only module that calls pdfium."""

import ctypes
import io
import math
import threading
from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import Any

import pypdfium2
from PIL import Image, PngImagePlugin

from pnp import __version__
from pnp.core.geometry import PT, Transform
from pnp.frame import Frame
from pnp.pdf.drawn import Drawn, Figure
from pnp.pdf.images import ImageCache
from pnp.pdf.writer import write_pdf

_PDFIUM = threading.RLock()  # it is not thread-safe; for speed, use processes
_MOST_STEPS = 2000  # in a path that may be cut marks or a card's outline


class Renderer:
    """Makes RGB pictures of a PDF's pages, which are counted from 0. Any thread may use it."""

    def __init__(self, pdf: bytes) -> None:
        with _PDFIUM:
            self._document = pypdfium2.PdfDocument(pdf)
            self.pages = range(len(self._document))

    def at_dpi(self, number: int, dpi: float, clear: bool = False) -> Image.Image:
        """If `clear`, it is RGBA, with no paper under it."""
        paper = (255, 255, 255, 0 if clear else 255)
        # Closed here, or the garbage collector would call pdfium outside the lock.
        with (
            _PDFIUM,
            closing(self._document[number]) as page,
            closing(page.render(scale=dpi / 72, rev_byteorder=True, fill_color=paper)) as bitmap,
        ):
            image: Image.Image = bitmap.to_pil().convert("RGBA" if clear else "RGB")
        return image

    def at_size(self, number: int, pixels: tuple[int, int]) -> Image.Image:
        with _PDFIUM:
            points = self._document.get_page_size(number)
        # pdfium rounds the size in pixels up, and then fits the page to it exactly.
        return self.at_dpi(number, 72 * min((side - 0.01) / own for side, own in zip(pixels, points, strict=True)))

    def drawn(self, number: int) -> Drawn:
        found, raw = Drawn([], [], []), pypdfium2.raw
        with _PDFIUM, closing(self._document[number]) as page:
            places = {0: Transform(PT, 0, 0, -PT, 0, page.get_height() * PT)}  # of the open forms, by depth
            for each in page.get_objects():
                if each.type == raw.FPDF_PAGEOBJ_SHADING:
                    continue
                place = places[each.level + 1] = Transform(*each.get_matrix().get()).then(places[each.level])
                if each.type == raw.FPDF_PAGEOBJ_TEXT:
                    found.texts.append((place.e, place.f, round(math.atan2(place.b, place.a) / math.pi * 2) % 4 * 90))
                elif each.type == raw.FPDF_PAGEOBJ_IMAGE:
                    found.add_path([[place.point(x, y) for x, y in ((0, 0), (1, 0), (1, 1), (0, 1), (0, 0))]])
                elif each.type == raw.FPDF_PAGEOBJ_PATH:
                    found.add_path(_figures(each, place))
        return found

    def close(self) -> None:
        with _PDFIUM:
            self._document.close()


def _figures(path: Any, place: Transform) -> list[Figure]:
    raw, x, y, figures = pypdfium2.raw, ctypes.c_float(), ctypes.c_float(), list[Figure]()
    steps = raw.FPDFPath_CountSegments(path)
    for n in range(steps if steps <= _MOST_STEPS else 0):
        step = raw.FPDFPath_GetPathSegment(path, n)
        raw.FPDFPathSegment_GetPoint(step, x, y)
        if not figures or raw.FPDFPathSegment_GetType(step) == raw.FPDF_SEGMENT_MOVETO:
            figures.append([])
        figures[-1].append(place.point(x.value, y.value))
    return figures


def rasterise(pdf: bytes, dpi: float, pages: Sequence[int] | None = None, clear: bool = False) -> Iterator[Image.Image]:
    """RGB pictures of those pages, counted from 0, or of all."""
    with closing(Renderer(pdf)) as renderer:
        yield from (renderer.at_dpi(number, dpi, clear) for number in (renderer.pages if pages is None else pages))


def pictures_of(
    frames: Sequence[Frame], dpi: float, image_cache: ImageCache | None = None, clear: bool = False
) -> list[Image.Image]:
    """Each Frame with its bleed."""
    return list(rasterise(write_pdf(frames, image_cache=image_cache or ImageCache(dpi)), dpi, clear=clear))


def png(image: Image.Image, dpi: float | None = None) -> bytes:
    (info := PngImagePlugin.PngInfo()).add_text("Software", f"pnp {__version__}")
    image.save(data := io.BytesIO(), "PNG", compress_level=1, pnginfo=info, dpi=dpi and (dpi, dpi))
    return data.getvalue()


def jpeg(image: Image.Image) -> bytes:
    image.save(data := io.BytesIO(), "JPEG", quality=92, subsampling=0)
    return data.getvalue()
