"""A PDF file, through ReportLab's object layer. This is the only module that imports ReportLab.

Its canvas can neither take shaped glyphs nor share another file's objects, so pnp works one level below it.
That level is not public API, which is why the version is capped.
"""

import hashlib
import zlib
from collections.abc import Mapping
from typing import Any

from reportlab.pdfbase import pdfdoc

from pnp.pdf import seal

Ref = Any  # an indirect reference. In the values below, a str or bytes is PDF syntax as it stands.


def string(text: str) -> str:
    """Any text as a PDF string."""
    if text.isascii() and text.isprintable():
        return "(" + text.replace("\\", "\\\\").replace("(", "\\(").replace(")", "\\)") + ")"
    return f"<FEFF{text.encode('utf-16-be', 'replace').hex()}>"


def _value(value: Any) -> Any:
    if isinstance(value, dict):
        return pdfdoc.PDFDictionary({key: _value(item) for key, item in value.items() if item is not None})
    if isinstance(value, list | tuple):
        return pdfdoc.PDFArray([_value(item) for item in value])
    return value


class _Object(pdfdoc.PDFObject):  # type: ignore[misc]
    def __init__(self, value: Any, stream: bytes | None = None) -> None:
        self.value, self.stream = value, stream

    def format(self, document: Any) -> bytes:
        head: bytes = pdfdoc.format(_value(self.value), document)
        return head if self.stream is None else b"%s\nstream\n%s\nendstream" % (head, self.stream)


class Document:
    def __init__(self, version: tuple[int, int] = (1, 7)) -> None:
        self._pdf = pdfdoc.PDFDocument(invariant=1, pdfVersion=version)

    def add(self, value: Any, stream: bytes | None = None) -> Ref:
        """An object as it is. It is read when the file is saved, so a dict may still be filled in."""
        return self._pdf.Reference(_Object(value, stream))

    def add_stream(self, keys: str, data: bytes, *, quickly: bool = False) -> Ref:
        """A compressed stream with those keys. `quickly` takes a third of the time, and a fifth more room."""
        data = zlib.compress(data, 3 if quickly else 6)
        return self.add(f"<<{keys}/Filter/FlateDecode/Length {len(data)}>>", data)

    def syntax(self, ref: Ref) -> str:
        """`12 0 R`."""
        number, _ = self._pdf.idToObjectNumberAndVersion[ref.name]
        return f"{number} 0 R"

    def save(self, catalog: Mapping[str, Any], info: Mapping[str, str], fingerprint: bytes) -> bytes:
        pdf = self._pdf
        pdf.signature = hashlib.md5(fingerprint, usedforsecurity=False)  # its own would have SOURCE_DATE_EPOCH in it
        pdf.Catalog = _Object({"Type": "/Catalog", **catalog})
        pdf.info = _Object({**info, "PnpSeal": string(seal.BLANK)})
        pdf.Reference(pdf.Catalog)
        pdf.Reference(pdf.info)
        return seal.sealed(pdf.format())
