"""A stranger's PDF, reduced to what its pages draw. Scripts, links, attachments and outside files stay behind."""

import io
import logging
import re
import zlib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from pypdf import PdfReader
from pypdf.errors import LimitReachedError
from pypdf.generic import DictionaryObject, IndirectObject, StreamObject

from pnp.core import limits
from pnp.core.diagnostics import Fault, Span
from pnp.core.geometry import PT, Box, Size, Transform, onto, spanning
from pnp.core.messages import msg
from pnp.pdf.objects import PdfObject, stream_object
from pnp.pdf.pages import Copier

logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # it would write to the terminal about each repair
_FLIPS = {"/DuplexFlipLongEdge": "long", "/DuplexFlipShortEdge": "short", "/Simplex": "none"}
_NOT_DRAWN = {"/F", "/FFilter", "/FDecodeParms", "/Ref", "/OPI", "/Alternates", "/Metadata", "/PieceInfo", "/AF", "/OC"}
_ACTIVE = {"/JS", "/URI", "/EF", "/FS", "/AA", "/OpenAction", "/Annots", "/Kids"}
_ACTIVE_TYPES = ("/Page", "/Catalog", "/Action", "/Filespec", "/EmbeddedFile", "/Annot", "/PS", "/Launch", "/GoToR")
_INVOKED = re.compile(rb"(/[^\s/]{1,127})\s+Do\b")
_LEAST_WORK = 200  # what drawing a form costs, as bytes of content


class ForeignPage(NamedTuple):
    form: PdfObject  # in millimetres from the top left of the page as it is shown
    size: Size
    trim: Box
    has_notes: bool  # comments or filled-in fields, which are not copied


class ForeignPdf(NamedTuple):
    pages: list[ForeignPage]
    flip: str | None  # what it asks of a duplex printer: long, short or none
    hides_layers: bool


def read_pdf(data: bytes, path: Path) -> ForeignPdf:
    """Raises a Fault for a file that is damaged, encrypted or too much to draw."""
    try:
        return _read(data, path)
    except Fault:
        raise
    except (LimitReachedError, RecursionError):
        raise _too_much(path) from None
    except Exception:  # pypdf raises errors of every kind for a damaged file
        raise _unreadable(path, "encrypted" if b"/Encrypt" in data else "damaged") from None


def _read(data: bytes, path: Path) -> ForeignPdf:
    reader = PdfReader(io.BytesIO(data))
    if reader.is_encrypted or not reader.pages:
        raise _unreadable(path, "encrypted" if reader.is_encrypted else "damaged")
    if len(reader.pages) > limits.PDF_PAGES:
        raise _too_much(path)
    copier = _DrawingCopier(path)
    pages = [copier.page(page) for page in reader.pages]
    root = reader.root_object
    hidden = _at(root, "/OCProperties", "/D", "/OFF")
    return ForeignPdf(pages, _FLIPS.get(str(_at(root, "/ViewerPreferences", "/Duplex"))), bool(hidden))


def _at(value: Any, *keys: str) -> Any:
    for key in keys:
        value = value[key] if isinstance(value, DictionaryObject) and key in value else None
    return value


def _unreadable(path: Path, why: str) -> Fault:
    return Fault("pdf-unreadable", msg(f"cut.is_{why}", name=path.name), Span(path), msg(f"cut.is_{why}_hint"))


def _too_much(path: Path) -> Fault:
    message = msg("cut.too_much", name=path.name, pages=limits.PDF_PAGES)
    return Fault("limit", message, Span(path), msg("cut.too_much_hint"))


class _DrawingCopier(Copier):
    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path, self._total = path, 0
        self._work_of: dict[int, int] = {}

    def page(self, page: Any) -> ForeignPage:
        scale = PT * float(page.user_unit)
        crop, trim = (spanning([box.lower_left, box.upper_right]) for box in (page.cropbox, page.trimbox))
        flat = Size(crop.width * scale, crop.height * scale)
        size = flat.turned if page.rotation % 180 else flat
        if not 1 <= min(size) <= max(size) <= limits.LENGTH_MM:
            raise _too_much(self._path)
        place = Transform(scale, 0, 0, -scale, -crop.x * scale, crop.bottom * scale)
        place = place.then(onto(flat, Box(0, 0, *size), page.rotation))
        contents, resources = page.get_contents(), _at(page, "/Resources") or DictionaryObject()
        content = b"" if contents is None else contents.get_data()
        if _at(page, "/Contents") and contents is None:
            raise _unreadable(self._path, "damaged")
        self._total += self._work(content, resources)
        if self._total > limits.PDF_CONTENT_BYTES:
            raise _too_much(self._path)
        keys = b"/Type/XObject/Subtype/Form/Filter/FlateDecode/Matrix[%f %f %f %f %f %f]" % place
        keys += b"/BBox[%f %f %f %f]/Resources" % (crop.x, crop.y, crop.right, crop.bottom)
        group = (b"/Group", *self._syntax(page["/Group"])) if _at(page, "/Group") else ()
        form = stream_object(keys, zlib.compress(content), *self._syntax(resources), *group)
        notes = any(_at(each.get_object(), "/AP") for each in _at(page, "/Annots") or ())
        return ForeignPage(form, size, place.bounds(trim if crop.holds(trim) else crop), notes)

    def _work(self, content: bytes, resources: Any) -> int:
        """The bytes of content, with each form written out wherever it is used."""
        work = _LEAST_WORK + len(content)
        for name, uses in Counter(_INVOKED.findall(content)).items():
            inner = _at(resources, "/XObject", name.decode("latin-1"))
            if _at(inner, "/Subtype") == "/Form":
                if id(inner) not in self._work_of:
                    self._work_of[id(inner)] = self._work(inner.get_data(), _at(inner, "/Resources") or resources)
                work += uses * self._work_of[id(inner)]
            if work > limits.PDF_CONTENT_BYTES:
                raise _too_much(self._path)
        return work

    def _syntax(self, value: Any) -> Iterator[bytes | PdfObject]:
        found = value.get_object() if isinstance(value, IndirectObject) else value
        if found is None:
            raise _unreadable(self._path, "damaged")
        if isinstance(found, DictionaryObject):
            if _ACTIVE & found.keys() or any(_at(found, key) in _ACTIVE_TYPES for key in ("/Type", "/Subtype", "/S")):
                return iter([b"null"])
            if _at(found, "/Subtype") == "/Image" and _at(found, "/Width") * _at(found, "/Height") > limits.PIXELS:
                raise _too_much(self._path)
        return super()._syntax(value)

    def _entries(self, dictionary: dict[Any, Any]) -> Iterator[bytes | PdfObject]:
        dropped = _NOT_DRAWN if isinstance(dictionary, StreamObject) else {"/Properties"}
        return super()._entries(DictionaryObject({k: v for k, v in dictionary.items() if k not in dropped}))
