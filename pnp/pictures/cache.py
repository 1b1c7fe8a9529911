"""The pictures of one build, each opened once."""

import hashlib
from pathlib import Path

from pnp.core import bundled
from pnp.core.diagnostics import Report, Span
from pnp.frame import Art
from pnp.pictures.raster import pixel_size
from pnp.pictures.svg import FontFiles, SvgReader
from pnp.source import files


class PictureCache:
    def __init__(self, report: Report, font_files: FontFiles | None = None) -> None:
        self._svg = SvgReader(report, font_files or (lambda: files.listing(bundled.FONTS, files.FONT)))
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
                data = files.read(path, files.PICTURE, at)
                self._art[key] = Art(digest(data), pixel_size(data, path.name, at), path)
        return self._art[key]


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:24]
