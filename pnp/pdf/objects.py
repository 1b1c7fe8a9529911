"""A picture that is ready for any PDF: its objects, independent of the file that they will go in."""

from typing import NamedTuple

from pnp.pdf.document import Document


class PdfObject(NamedTuple):
    """One PDF object. `syntax` has another PdfObject wherever it refers to one. A picture fills a unit square."""

    syntax: tuple["bytes | PdfObject", ...]
    stream: bytes | None = None


def stream_object(keys: bytes, data: bytes, *more: "bytes | PdfObject") -> PdfObject:
    return PdfObject((b"<<" + keys, *more, b"/Length %d>>" % len(data)), data)


class ObjectWriter:
    """Adds PdfObjects to a document. Objects that are alike, such as a gradient that many drawings use, go in once."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._by_identity: dict[int, tuple[PdfObject, bytes]] = {}
        self._by_content: dict[tuple[bytes, bytes | None], bytes] = {}

    def reference(self, pdf_object: PdfObject) -> bytes:
        if id(pdf_object) not in self._by_identity:
            syntax = b"".join([part if isinstance(part, bytes) else self.reference(part) for part in pdf_object.syntax])
            key = syntax, pdf_object.stream
            if key not in self._by_content:
                self._by_content[key] = self._document.syntax(self._document.add(*key)).encode()
            self._by_identity[id(pdf_object)] = pdf_object, self._by_content[key]
        return self._by_identity[id(pdf_object)][1]
