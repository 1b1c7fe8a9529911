"""SVG to vector PDF. All the drawings are converted in one run, and each page is copied out as a form."""

import math
import re
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from lxml import etree

from pnp.core import limits
from pnp.frame import Art
from pnp.pdf.objects import PdfObject
from pnp.pictures.converter import as_pdf
from pnp.pictures.svgsize import work_of

# A filter cannot stay vector. The converter draws it with 4 pixels for each point of the page.
_PIXELS_PER_POINT = 4
_LEAST_WIDTH = 1000  # pixels
_MOST_PIXELS = 25_000_000
_FILTER = re.compile(r"""\bfilter\s*[=:]\s*["']?(?!none)\w""")


def has_filter(art: Art) -> bool:
    return bool(_FILTER.search(art.svg or ""))


def convert(pixels_across: Mapping[Art, float], font_folders: Sequence[Path]) -> list[PdfObject]:
    """Given the pixels that the print can show across each. Raises a Fault if any one cannot be drawn."""
    widths = [_filter_width(art, pixels) / _PIXELS_PER_POINT for art, pixels in pixels_across.items()]
    with ThreadPoolExecutor(1) as beside:
        pdf = beside.submit(as_pdf, list(pixels_across), widths, font_folders)
        from pnp.pdf.pages import forms_of  # pypdf is slow to load, so it loads meanwhile
    return forms_of(pdf.result())


def _filter_width(art: Art, pixels: float) -> float:
    """Many filters get fewer pixels, so that all of them take no longer than the limit on their steps allows."""
    if pixels <= _LEAST_WIDTH or not has_filter(art):
        return _LEAST_WIDTH
    _, steps = work_of(etree.fromstring(art.svg or "", etree.XMLParser(huge_tree=True)))
    most = min(_MOST_PIXELS, _LEAST_WIDTH**2 * limits.SVG_FILTER_STEPS / max(1, steps))
    return max(_LEAST_WIDTH, min(pixels, math.sqrt(most * art.size.width / art.size.height)))
