"""SVG to vector PDF. All the drawings are converted in one run, and each page is copied out as a form."""

import math
import re
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from pnp.core import cache, limits
from pnp.frame import Art
from pnp.pdf.objects import PdfObject, from_cache, to_cache
from pnp.pictures.converter import as_pdf, has_text

# A filter cannot stay vector. The converter draws it with 4 pixels for each point of the page.
_PIXELS_PER_POINT = 4
_LEAST_WIDTH = 1000  # pixels
_MOST_PIXELS = 25_000_000
_FILTER = re.compile(r"""\bfilter\s*[=:]\s*["']?(?!none)\w""")


def has_filter(art: Art) -> bool:
    return bool(art.svg and "filter" in art.svg and _FILTER.search(art.svg))


def convert(pixels_across: Mapping[Art, float], font_folders: Sequence[Path]) -> list[PdfObject]:
    """`pixels_across` is how many pixels the print can show of each. Raises a Fault if any cannot be drawn."""
    widths = {art: _filter_width(art, pixels) / _PIXELS_PER_POINT for art, pixels in pixels_across.items()}
    # Drawings with text share their fonts, so what one becomes depends on the others.
    keys = {art: cache.key("drawing", art.key, width) for art, width in widths.items() if not has_text(art)}
    forms = {art: form for art, key in keys.items() if (form := from_cache(key))}
    if missing := [art for art in widths if art not in forms]:
        with ThreadPoolExecutor(1) as beside:
            pdf = beside.submit(as_pdf, missing, [widths[art] for art in missing], font_folders)
            from pnp.pdf.pages import forms_of  # pypdf is slow to load, so it loads meanwhile
        forms.update(zip(missing, forms_of(pdf.result()), strict=True))
        for art in keys.keys() & missing:
            to_cache(keys[art], forms[art])
    return [forms[art] for art in widths]


def _filter_width(art: Art, pixels: float) -> float:
    """The pixels across which to draw its filters. With many filters they are fewer, to bound the time taken."""
    if pixels <= _LEAST_WIDTH or not has_filter(art):
        return _LEAST_WIDTH
    from lxml import etree

    from pnp.pictures.svgsize import work_of

    _, steps = work_of(etree.fromstring(art.svg or "", etree.XMLParser(huge_tree=True)))
    most = min(_MOST_PIXELS, _LEAST_WIDTH**2 * limits.SVG_FILTER_STEPS / max(1, steps))
    return max(_LEAST_WIDTH, min(pixels, math.sqrt(most * art.size.width / art.size.height)))
