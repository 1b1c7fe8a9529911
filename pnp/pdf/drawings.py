"""SVG to vector PDF. Typst converts all the drawings in one run, and each page is copied out as a form."""

import re
from collections.abc import Sequence
from pathlib import Path

import typst

from pnp.core import bundled
from pnp.core.diagnostics import Fault, Span
from pnp.frame import Art
from pnp.pdf.objects import PdfObject
from pnp.pdf.pages import forms_of

_SIDE = 250  # points; sets only how finely an SVG filter is rasterised
_SCRIPT = (
    b"""#set page(width: auto, height: auto, margin: 0pt, fill: none)
#for n in range(sys.inputs.len()) {
  page(image(bytes(sys.inputs.at(str(n))), format: "svg", width: %dpt))
}"""
    % _SIDE
)


def convert(drawings: Sequence[Art], font_folders: Sequence[Path]) -> list[PdfObject]:
    """Raises a Fault if any one cannot be drawn."""
    sources = {str(n): art.svg or "" for n, art in enumerate(drawings)}
    has_text = any(re.search(r"<(\w+:)?text\b", source) for source in sources.values())
    fonts = [str(folder) for folder in (*font_folders, bundled.FONTS)] if has_text else []
    try:
        data = typst.compile(  # type: ignore[misc]
            _SCRIPT,
            root=str(bundled.ART),
            sys_inputs=sources,
            font_paths=fonts,
            ignore_system_fonts=True,
            pdf_tags=False,
        )
    except RuntimeError as error:
        path = drawings[0].path
        message = f"`{path.name}` cannot be drawn: {str(error).splitlines()[0]}"
        raise Fault("picture-unreadable", message, Span(path), "save it again as plain SVG, or as a PNG") from None
    assert isinstance(data, bytes)
    return forms_of(data)
