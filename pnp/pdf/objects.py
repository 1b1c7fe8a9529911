"""A picture that is ready for any PDF: its objects, independent of the file that they will go in."""

from itertools import groupby
from typing import NamedTuple, cast

import msgspec

from pnp.core import cache
from pnp.pdf.document import Document

_Listed = list[tuple[list[bytes | int], bytes | None]]


class PdfObject(NamedTuple):
    """One PDF object. `syntax` has another PdfObject wherever it refers to one. A picture fills a unit square."""

    syntax: tuple["bytes | PdfObject", ...]
    stream: bytes | None = None


def stream_object(keys: bytes, data: bytes, *more: "bytes | PdfObject") -> PdfObject:
    return PdfObject((b"<<" + keys, *more, b"/Length %d>>" % len(data)), data)


def to_cache(key: str, pdf_object: PdfObject) -> None:
    """As a list of objects, in which each refers to earlier ones by their places."""
    listed: _Listed = []
    places: dict[int, int] = {}

    def place(each: PdfObject) -> int:
        if id(each) not in places:
            syntax: list[bytes | int] = []
            for _, alike in groupby(each.syntax, type):
                parts = [part if isinstance(part, bytes) else place(part) for part in alike]
                syntax += parts if isinstance(parts[0], int) else [b"".join(cast(list[bytes], parts))]
            places[id(each)] = len(listed)
            listed.append((syntax, each.stream))
        return places[id(each)]

    place(pdf_object)
    cache.save(key, msgspec.msgpack.encode(listed))


def from_cache(key: str) -> PdfObject | None:
    if not (data := cache.load(key)):
        return None
    made: list[PdfObject] = []
    for syntax, stream in msgspec.msgpack.decode(data, type=_Listed):
        made.append(PdfObject(tuple([part if isinstance(part, bytes) else made[part] for part in syntax]), stream))
    return made[-1]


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
