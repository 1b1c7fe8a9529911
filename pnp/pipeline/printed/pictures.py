"""Pictures of faces, old and new. They are kept as PDF pages, which are smaller and quicker to make than pixels."""

import hashlib
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from pathlib import Path

from PIL import Image

from pnp.frame import Colour, Frame, Group, Shape
from pnp.pdf.images import ImageCache
from pnp.pdf.raster import Renderer
from pnp.pdf.writer import write_pdf
from pnp.pipeline.printed.look import digest
from pnp.pipeline.printed.record import Entry, Record, Side

DPI = 110  # of the photos that a record keeps, and of the pixels that are compared
_MOST_PIXELS = 2000  # along a board's side
_EDGE = Colour(0.6, 0.6, 0.6)


class Pictures:
    """Those of a record, and those of today's faces once they are needed. `frames` has today's, by look."""

    def __init__(self, record: Record, frames: Mapping[str, Frame], font_folders: Sequence[Path]) -> None:
        self.pages, self.pdfs = dict(record.pages), dict(record.pdfs)
        self._frames, self._font_folders = frames, font_folders
        self._digests: dict[float, dict[str, str]] = {}

    def draw(self, sides: Iterable[Side]) -> None:
        """Adds one PDF, of the faces that have no page yet."""
        if looks := [*dict.fromkeys(side.look for side in sides if side.look not in self.pages)]:
            name, pages = f"faces-{digest(looks)}.pdf", [_as_cut(self._frames[look]) for look in looks]
            self.pdfs[name] = write_pdf(pages, image_cache=ImageCache(DPI, self._font_folders))
            self.pages |= {look: (name, page) for page, look in enumerate(looks)}

    def digests(self, faces: Collection[tuple[Entry, Side]], dpi: float) -> dict[str, str]:
        """Of their pixels, by look. One renderer makes the old and the new, so its version does not matter."""
        self.draw(side for _, side in faces)
        known = self._digests.setdefault(dpi, {})
        dpis = {side.look: min(dpi, _MOST_PIXELS * 25.4 / max(e.size)) for e, side in faces if side.look not in known}
        known |= {look: hashlib.sha256(image.tobytes()).hexdigest() for look, image in self.images(dpis)}
        return known

    def images(self, dpis: Mapping[str, float]) -> Iterator[tuple[str, Image.Image]]:
        """Of looks that have a page, each at its own resolution."""
        for name in {self.pages[look][0] for look in dpis}:
            with closing(Renderer(self.pdfs[name])) as renderer:
                for look in (look for look in dpis if self.pages[look][0] == name):
                    yield look, renderer.at_dpi(self.pages[look][1], dpis[look])


def _as_cut(frame: Frame) -> Frame:
    if not frame.cut:
        return frame
    return Frame(frame.size, (Group(frame.items, clip=frame.cut), Shape(frame.cut, stroke=_EDGE)))
