"""Faces as pictures of an exact size, each rendered once, on all cores."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import NamedTuple

from PIL import Image

from pnp.core.geometry import Box, Size, Transform, onto
from pnp.core.progress import Progress, tracked
from pnp.export.workers import Finish, T, render_in_workers, workers_for
from pnp.frame import Frame, Placed
from pnp.pdf.images import ImageCache
from pnp.pdf.raster import Renderer
from pnp.pdf.writer import write_pdf


class Raster(NamedTuple):
    """A face in the middle of a picture, at its true scale, turned clockwise. Its bleed must reach past the edges."""

    face: Frame
    pixels: tuple[int, int]
    dpi: float
    degrees: int = 0

    @property
    def size(self) -> Size:
        return Size(*(side * 25.4 / self.dpi for side in self.pixels))

    @property
    def place(self) -> Transform:
        return onto(self.face.size, Box(0, 0, *self.size), self.degrees)

    @property
    def page(self) -> Frame:
        return Frame(self.size, (Placed(self.face, self.place),))


def raster_of(face: Frame, dpi: float, bleed: float = 0) -> Raster:
    width, height = (max(1, round((side + 2 * bleed) * dpi / 25.4)) for side in face.size)
    return Raster(face, (width, height), dpi)


def shop_raster(face: Frame, pixels: tuple[int, int], dpi: float, *, is_back: bool) -> Raster:
    """Shops take cards upright. A wide card's back turns the other way, so that both tops are on one edge."""
    return Raster(face, pixels, dpi, (270 if is_back else 90) if face.size.width > face.size.height else 0)


def render_all(
    rasters: Sequence[Raster], finish: Finish[T], image_cache: ImageCache, doing: str, progress: Progress
) -> Iterator[T]:
    """What `finish` makes of each, in order. A raster that is listed twice is rendered once."""
    pages: dict[Raster, int] = {}
    numbers = [pages.setdefault(raster, len(pages)) for raster in rasters]
    if not pages:
        return
    pdf = write_pdf([raster.page for raster in pages], image_cache=image_cache)
    rendered = tracked(_rendered(pdf, [raster.pixels for raster in pages], finish), len(pages), doing, progress)
    left, kept = Counter(numbers), dict[int, T]()
    for page in numbers:
        if page not in kept:
            kept[page] = next(rendered)
        left[page] -= 1
        yield kept[page] if left[page] else kept.pop(page)
    next(rendered, None)  # ends the worker processes


def unchanged(image: Image.Image) -> Image.Image:
    return image


def _rendered(pdf: bytes, sizes: list[tuple[int, int]], finish: Finish[T]) -> Iterator[T]:
    if (workers := workers_for(sizes)) > 1:
        yield from render_in_workers(pdf, sizes, finish, workers)
        return
    with closing(Renderer(pdf)) as renderer:
        yield from (finish(renderer.at_size(*page)) for page in enumerate(sizes))
