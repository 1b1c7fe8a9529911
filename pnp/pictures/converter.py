"""Typst draws SVG, as vectors for a PDF or as pixels to look at. This is the only module that calls it."""

import io
import re
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from pnp.core import bundled, cache
from pnp.core.diagnostics import Fault, Span
from pnp.core.messages import msg
from pnp.frame import Art

if TYPE_CHECKING:
    from PIL import Image

_TEXT = re.compile(r"<(\w+:)?text\b")
_SCRIPT = b"""#set page(width: auto, height: auto, margin: 0pt, fill: none)
#for n in range(calc.quo(sys.inputs.len(), 2)) {
  page(image(bytes(sys.inputs.at(str(n))), format: "svg", width: float(sys.inputs.at("width" + str(n))) * 1pt))
}"""


def has_text(drawing: Art) -> bool:
    return bool(drawing.svg and "text" in drawing.svg and _TEXT.search(drawing.svg))


def as_pdf(drawings: Sequence[Art], widths: Sequence[float], font_folders: Sequence[Path]) -> bytes:
    """A page for each, of that width in points. Raises a Fault if any one cannot be drawn."""
    return _compiled(drawings, widths, font_folders, "pdf")


def as_pixels(drawing: Art, side: int) -> "Image.Image":
    """RGBA, with that many pixels along its longer side."""
    from PIL import Image

    width = max(1, side * drawing.size.width / max(drawing.size))
    png = cache.kept(cache.key("pixels", drawing.key, width), lambda: _compiled([drawing], [width], (), "png"))
    return Image.open(io.BytesIO(png)).convert("RGBA")


def _compiled(
    drawings: Sequence[Art], widths: Sequence[float], font_folders: Sequence[Path], kind: Literal["pdf", "png"]
) -> bytes:
    import typst

    sources = {str(n): art.svg or "" for n, art in enumerate(drawings)}
    fonts = (*font_folders, bundled.FONTS) if any(map(has_text, drawings)) else ()
    try:
        data = typst.compile(  # type: ignore[misc]
            _SCRIPT,
            root=str(bundled.ART),
            sys_inputs=sources | {f"width{n}": f"{width:.2f}" for n, width in enumerate(widths)},
            font_paths=[str(folder) for folder in fonts],
            ignore_system_fonts=True,
            format=kind,
            ppi=72,
            pdf_tags=False,
        )
    except RuntimeError as error:
        path = drawings[0].path
        message = msg("pictures.cannot_draw", name=path.name, cause=str(error).splitlines()[0])
        raise Fault("picture-unreadable", message, Span(path), msg("pictures.cannot_draw_hint")) from None
    assert isinstance(data, bytes)
    return data
