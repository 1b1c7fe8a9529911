"""Copies the pages of another PDF out as forms."""

import io
from collections.abc import Iterator
from typing import Any

from pypdf import PdfReader
from pypdf.generic import IndirectObject, StreamObject

from pnp.pdf.objects import PdfObject, stream_object


def forms_of(pdf: bytes) -> list[PdfObject]:
    """Each page as a form that fills a unit square."""
    copier = Copier()
    return [copier.form(page) for page in PdfReader(io.BytesIO(pdf)).pages]


class Copier:
    def __init__(self) -> None:
        self._objects: dict[int, PdfObject] = {}

    def form(self, page: Any) -> PdfObject:
        width, height, contents = float(page.mediabox.width), float(page.mediabox.height), page["/Contents"]
        keys = b"/Type/XObject/Subtype/Form/BBox[0 0 %.4f %.4f]" % (width, height)
        keys += b"/Matrix[%.9f 0 0 %.9f 0 0]/Resources" % (1 / width, 1 / height)
        return stream_object(keys, _packed(contents), *self._syntax(page["/Resources"]), *self._entries(contents))

    def _syntax(self, value: Any) -> Iterator[bytes | PdfObject]:
        if type(value) is IndirectObject:  # `isinstance` is slow with pypdf's own classes
            yield self._indirect(value)
        elif isinstance(value, dict):
            yield from (b"<<", *self._entries(value), b">>")
        elif isinstance(value, list):
            yield from (b"[", *(part for item in value for part in (*self._syntax(item), b" ")), b"]")
        else:
            value.write_to_stream(written := io.BytesIO())
            yield written.getvalue()

    def _entries(self, dictionary: dict[Any, Any]) -> Iterator[bytes | PdfObject]:
        for key, value in dictionary.items():  # unlike indexing, this leaves references as they are
            if key != "/Length":
                yield from (*self._syntax(key), b" ", *self._syntax(value))

    def _indirect(self, reference: IndirectObject) -> PdfObject:
        if reference.idnum not in self._objects:
            found = reference.get_object()
            self._objects[reference.idnum] = (
                stream_object(b"", _packed(found), *self._entries(found))
                if isinstance(found, StreamObject)
                else PdfObject(tuple(self._syntax(found)))
            )
        return self._objects[reference.idnum]


def _packed(stream: StreamObject) -> bytes:
    """As it is in the file. The subclass that a reader gives would unpack it."""
    return StreamObject.get_data(stream)
