"""SVG to vector PDF. Typst converts all the drawings in one run, and each page is copied out as a form."""

import io
import re
from collections.abc import Sequence
from pathlib import Path

import pikepdf
import typst

from pnp.core import bundled
from pnp.core.diagnostics import Fault, Span
from pnp.frame import Art
from pnp.pdf.objects import PdfObject, stream_object

_SIDE = 250  # points; sets only how finely an SVG filter is rasterised
_SCRIPT = (
    b"""#set page(width: auto, height: auto, margin: 0pt, fill: none)
#for n in range(sys.inputs.len()) {
  page(image(bytes(sys.inputs.at(str(n))), format: "svg", width: %dpt))
}"""
    % _SIDE
)
_REFERENCE = re.compile(rb"(\d+) 0 R\b")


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
    with pikepdf.open(io.BytesIO(data)) as pdf:
        copier = _Copier(pdf)
        return [copier.form(page.obj) for page in pdf.pages]


class _Copier:
    def __init__(self, pdf: pikepdf.Pdf) -> None:
        self._pdf = pdf
        self._objects: dict[int, PdfObject] = {}

    def form(self, page: pikepdf.Object) -> PdfObject:
        width, height = float(page.MediaBox[2]), float(page.MediaBox[3])
        keys = b"/Type/XObject/Subtype/Form/BBox[0 0 %.4f %.4f]" % (width, height)
        keys += b"/Matrix[%.9f 0 0 %.9f 0 0]" % (1 / width, 1 / height)
        if "/Filter" in page.Contents:
            keys += b"/Filter" + page.Contents.Filter.unparse()
        resources = self._linked(page.Resources.unparse(resolved=True))
        return stream_object(keys + b"/Resources", page.Contents.read_raw_bytes(), *resources)

    def _linked(self, syntax: bytes) -> tuple[bytes | PdfObject, ...]:
        parts = _REFERENCE.split(syntax)
        return tuple([self._pdf_object(int(part)) if n % 2 else part for n, part in enumerate(parts)])

    def _pdf_object(self, number: int) -> PdfObject:
        if number not in self._objects:
            found = self._pdf.get_object(number, 0)
            if isinstance(found, pikepdf.Stream):
                pdf_object = PdfObject(self._linked(found.stream_dict.unparse()), found.read_raw_bytes())
            else:
                pdf_object = PdfObject(self._linked(found.unparse(resolved=True)))
            self._objects[number] = pdf_object
        return self._objects[number]
