"""The pictures of one build, each opened once."""

import hashlib
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from pnp.core import bundled
from pnp.core.diagnostics import Report, Span
from pnp.frame import Art
from pnp.source import files

if TYPE_CHECKING:
    from pnp.pictures.svg import SvgReader

FontFiles = Callable[[], Sequence[Path]]  # those that a card's text may use


class FilledPhoto(Art):
    """Its edges are filled when its pixels are read for a PDF."""

    __slots__ = ()


class PictureCache:
    def __init__(self, report: Report, font_files: FontFiles | None = None) -> None:
        self._report, self._font_files = report, font_files or (lambda: files.listing(bundled.FONTS, files.FONT))
        self._art: dict[tuple[Path, str], Art] = {}

    def open(self, path: Path, style: str = "", at: Span | None = None) -> Art:
        """`style` is CSS for an SVG, and `at` is where the picture was named."""
        is_svg = path.suffix.lower() == ".svg"
        key = path, style if is_svg else ""
        if key not in self._art:
            if is_svg:
                svg, size = self._svg.read(path, style, at)
                self._art[key] = Art(digest(svg.encode()), size, path, svg)
            else:
                from pnp.pictures.raster import pixel_size

                data = files.read(path, files.PICTURE, at)
                self._art[key] = Art(digest(data), pixel_size(data, path.name, at), path)
        return self._art[key]

    @cached_property
    def _svg(self) -> "SvgReader":
        from pnp.pictures.svg import SvgReader

        return SvgReader(self._report, self._font_files)


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:24]
