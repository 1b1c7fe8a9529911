"""Font files, shaped by HarfBuzz, and the order in which fonts stand in for each other."""

import hashlib
import re
import unicodedata
from collections.abc import Hashable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import uharfbuzz as hb

from pnp.core import bundled
from pnp.core.diagnostics import Fault, Span
from pnp.frame import Glyph, Typeface, Word
from pnp.source import files
from pnp.source.filesystem import current

_FEATURES = {"lnum": True}  # numbers that players add up
_CACHED_WORDS = 100_000


class Family(NamedTuple):
    regular: Path
    bold: Path | None = None
    italic: Path | None = None
    bold_italic: Path | None = None


def _bundled(stem: str, *styles: str) -> Family:
    return Family(*(bundled.FONTS / f"{stem}-{style}.ttf" for style in styles))


ALEGREYA = _bundled("Alegreya", "Regular", "Bold", "Italic", "BoldItalic")
CHINESE = _bundled("NotoSerifTC", "Regular", "Bold")
BUNDLED = {
    "alegreya": ALEGREYA,
    "alegreya sans": _bundled("AlegreyaSans", "Regular", "Bold", "Italic", "BoldItalic"),
    "cinzel": _bundled("Cinzel", "Bold", "Bold"),
    "noto serif tc": CHINESE,
}
LAST_RESORT = (ALEGREYA, CHINESE, _bundled("NotoSansSymbols", "Regular", "Regular"))


class Font:
    def __init__(self, blob: Any, path: Path, embolden: bool, slant: bool, at: Span | None) -> None:
        face = hb.Face(blob)
        if path.parent != bundled.FONTS and not _printable(face):
            hint = "use a TrueType or OpenType font with plain outlines; for emoji, the black-and-white Noto Emoji"
            raise Fault("font-unreadable", f"`{path.name}` is damaged, or is no font that pnp can print", at, hint)
        self._font, self._em = hb.Font(face), face.upem
        self._words: dict[str, Word] = {}
        # The head table holds a checksum of the whole file.
        key = hashlib.sha256(face.reference_table("head").data).hexdigest()[:10] + "b" * embolden + "i" * slant
        if any(axis.tag == "wght" for axis in face.axis_infos):
            self._font.set_variations({"wght": 700 if embolden else 400})
            embolden = False
        name = re.sub(r"[^A-Za-z0-9-]", "", face.get_name(6) or path.stem) or "Font"
        self.face = Typeface(name, key, self._font, embolden, slant)

    def has(self, text: str) -> bool:
        return all(self._font.get_nominal_glyph(ord(c)) or unicodedata.category(c) in ("Zs", "Cf") for c in text)

    def word(self, text: str) -> Word:
        if text not in self._words:
            if len(self._words) > _CACHED_WORDS:
                self._words.clear()
            self._words[text] = self._shape(text)
        return self._words[text]

    def _shape(self, text: str) -> Word:
        buffer = hb.Buffer()
        buffer.add_codepoints([ord(c) for c in text])
        buffer.guess_segment_properties()
        buffer.language = "und"  # or the system's locale would change the glyphs
        hb.shape(self._font, buffer, _FEATURES)
        infos, em = buffer.glyph_infos, self._em
        starts = sorted({info.cluster for info in infos})
        # The first glyph of a cluster stands for all its characters when the text is copied.
        texts = {start: text[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True)}
        glyphs, above, below = [], 0.0, 0.0
        for info, place in zip(infos, buffer.glyph_positions, strict=True):
            own = texts.pop(info.cluster, "")
            glyphs.append(Glyph(info.codepoint, own, place.x_advance / em, place.x_offset / em, place.y_offset / em))
            if ink := self._font.get_glyph_extents(info.codepoint):
                top = ink.y_bearing + place.y_offset
                above, below = max(above, top / em), max(below, -(top + ink.height) / em)
        return Word(text, self.face, tuple(glyphs), above, below)


def _printable(face: Any) -> bool:
    """A damaged font must fail here, and not when the PDF is being written."""
    try:
        tags, font = set(face.table_tags), hb.Font(face)
        if not face.glyph_count or not {"glyf", "CFF ", "CFF2"} & tags or face.has_color_png:
            return False
        if "glyf" in tags and not face.has_var_data:
            wanted = hb.SubsetInput()
            wanted.glyph_set.update(range(min(face.glyph_count, 256)))
            wanted.drop_table_tag_set.update([int.from_bytes(tag) for tag in (b"GSUB", b"GPOS", b"GDEF")])
            hb.SubsetPlan(face, wanted).execute()
        return all((font.get_nominal_glyph(point) or 0) < face.glyph_count for point in face.unicodes)
    except (RuntimeError, ValueError):
        return False


def open_font(path: Path, embolden: bool = False, slant: bool = False, at: Span | None = None) -> Font:
    return _open(path, current().version(path), embolden, slant, at)


@lru_cache(maxsize=64)
def _open(path: Path, version: Hashable, embolden: bool, slant: bool, at: Span | None) -> Font:
    # Ours are mapped, since the Chinese one is large. A user's is read, so that they can save over it meanwhile.
    blob = hb.Blob.from_file_path(path) if path.parent == bundled.FONTS else files.read(path, files.FONT, at)
    return Font(blob, path, embolden, slant, at)


def styled(family: Family, bold: bool, italic: bool) -> Font:
    if family == CHINESE:  # it has no italic, and stresses with weight
        bold, italic = bold or italic, False
    choices = [
        (family.bold_italic if bold and italic else None, False, False),
        (family.bold if bold else None, False, italic),
        (family.italic if italic else None, bold, False),
        (family.regular, bold, italic),
    ]
    return next(open_font(path, embolden, slant) for path, embolden, slant in choices if path)


class FontStack:
    """Families in the order in which they are tried. The bundled ones come last, and load only when needed."""

    def __init__(self, *families: Family) -> None:
        self._families = tuple(dict.fromkeys((*families, *LAST_RESORT)))
        self._fonts: dict[tuple[int, bool, bool], Font] = {}

    def fonts(self, bold: bool, italic: bool) -> Iterator[Font]:
        for place, family in enumerate(self._families):
            if (place, bold, italic) not in self._fonts:
                self._fonts[place, bold, italic] = styled(family, bold, italic)
            yield self._fonts[place, bold, italic]
