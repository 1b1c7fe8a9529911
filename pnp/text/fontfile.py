"""One font file, opened in one style: which characters it has, and how HarfBuzz shapes them."""

import hashlib
import io
import re
import threading
import unicodedata
from collections.abc import Hashable
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import uharfbuzz as hb

from pnp.core import bundled
from pnp.core.diagnostics import Fault, Span
from pnp.core.messages import msg
from pnp.frame import Glyph, Typeface, Word
from pnp.frame.text import Source
from pnp.source import files
from pnp.source.filesystem import current, saved_version

NO_LANGUAGE = "und"
_FEATURES = {"lnum": True}  # numbers that players add up
_SPACED_FEATURES = {**_FEATURES, "liga": False, "clig": False}
_CACHED_WORDS = 100_000
_MEANT_BLANK = "\u115f\u1160\u2800\u3164\uffa0"
_MISSPELT = {"Cinzel-Bold": "ß"}  # which it draws as SS
_OPENING = threading.Lock()


class FontFile(NamedTuple):
    path: Path
    number: int = 0  # in a collection
    installed: bool = False


class Shaping(NamedTuple):
    """What changes the glyphs of a text, besides its font."""

    lang: str = NO_LANGUAGE
    rtl: bool = False
    before: str = ""  # the neighbouring characters, to which Arabic letters join
    after: str = ""
    spacing: float = 0  # ems after each letter
    upright: bool = False  # with the forms for vertical text


PLAIN = Shaping()


class Font:
    """`bold` and `italic` are the style that is wanted; `embolden` and `slant` say that the file is not made for it."""

    def __init__(self, face: Any, file: FontFile, bold: bool, italic: bool, embolden: bool, slant: bool) -> None:
        path, source = file.path, (str(file.path), file.number, file.installed, bold, italic, embolden, slant)
        self._font, self._em = hb.Font(face), face.upem
        self._words: dict[tuple[str, Shaping], Word] = {}
        self._blank: dict[int, bool] = {}
        self._inked: set[str] = set()  # the characters that it is known to have
        self._extents = cache(self._font.get_glyph_extents)
        axes = {axis.tag for axis in face.axis_infos}
        wanted = {"wght": 700 if bold else 400, **({"ital": 1, "slnt": -12} if italic and not slant else {})}
        if axes:
            self._font.set_variations(wanted)
        name = re.sub(r"[^A-Za-z0-9-]", "", face.get_name(6) or path.stem) or "Font"
        # The head table holds a checksum of the whole file.
        key = hashlib.sha256(face.reference_table("head").data).hexdigest()[:10] + "b" * embolden + "i" * slant
        key += f"{face.index}{'B' * bold}{'I' * italic}" if axes or face.index else ""
        own = path.parent != bundled.FONTS
        self.face = Typeface(name, key, self._font, source, embolden and "wght" not in axes, slant, hinted=own)
        self._coloured = face.has_color_paint or face.has_color_layers
        self.hidden_face = Typeface(name, key + "h", self._font, source, invisible=True)
        self._misspelt = "" if own else _MISSPELT.get(name, "")
        # The bundled Chinese font is Taiwanese already, and told so it would only change its Latin.
        self._has_languages = own or name.startswith(("Alegreya", "Cinzel"))

    def has(self, text: str) -> bool:
        """Whether it has ink for every visible character."""
        if self._inked.issuperset(text):
            return True
        glyphs = [self._font.get_nominal_glyph(ord(c)) for c in text if not _is_invisible(c)]
        if not all(glyphs) or (self._misspelt and self._misspelt in text):
            return False
        if not any(map(self._is_lost, glyphs)):
            self._inked.update(text)
            return True
        # The letters of an icon font are empty, and yet its ligatures are not.
        shaped = [glyph for glyph in self.word(text).glyphs if glyph.text]
        return not any(self._is_lost(glyph.id) and not _may_be_blank(glyph.text[0]) for glyph in shaped)

    def word(self, text: str, shaping: Shaping = PLAIN) -> Word:
        if (word := self._words.get((text, shaping))) is None:
            if len(self._words) > _CACHED_WORDS:
                self._words.clear()
            word = self._words.setdefault((text, shaping), self._shape(text, shaping))
        return word

    def _is_blank(self, glyph: int) -> bool:
        if glyph not in self._blank:
            self._font.draw_glyph(glyph, _INK_FINDER, strokes := list[None]())
            self._blank[glyph] = len(strokes) < 3
        return self._blank[glyph]

    def _is_picture(self, glyph: int) -> bool:
        face = self._font.face
        return self._is_blank(glyph) and bool(face.glyph_has_color_paint(glyph) or face.get_glyph_color_layers(glyph))

    def _is_lost(self, glyph: int) -> bool:
        return self._is_blank(glyph) and not self._is_picture(glyph)

    def _shape(self, text: str, shaping: Shaping) -> Word:
        buffer = hb.Buffer()
        buffer.add_codepoints(list(map(ord, shaping.before + text + shaping.after)), len(shaping.before), len(text))
        buffer.direction = "rtl" if shaping.rtl else "ltr"
        buffer.language = shaping.lang if self._has_languages else NO_LANGUAGE  # never the system's
        buffer.guess_segment_properties()
        features = _SPACED_FEATURES if shaping.spacing else _FEATURES
        hb.shape(self._font, buffer, {**features, "vert": True} if shaping.upright else features)
        infos, em, whole = buffer.glyph_infos, self._em, shaping.before + text
        clusters = [info.cluster for info in infos]
        texts = {start: whole[start:end] for start, end in pairwise([*sorted(set(clusters)), len(whole)])}
        glyphs, above, below = [], 0, 0
        for info, place, following in zip(infos, buffer.glyph_positions, [*clusters[1:], -1], strict=False):
            glyph, cluster, advance, rise = info.codepoint, info.cluster, place.x_advance, place.y_offset
            ends_cluster = following != cluster
            own = texts.pop(cluster, "") if advance or ends_cluster else ""
            glyphs.append(
                Glyph(glyph, own, advance / em + shaping.spacing * ends_cluster, place.x_offset / em, rise / em)
            )
            if ink := self._extents(glyph):
                top = ink.y_bearing + rise
                above, below = max(above, top), max(below, -(top + ink.height))
        pictured = self._coloured and any(self._is_picture(glyph.id) for glyph in glyphs)
        if pictured:  # HarfBuzz leaves a space of no width for a variation selector
            glyphs = [glyph for glyph in glyphs if glyph.text or self._is_picture(glyph.id)]
        variant = "" if shaping == PLAIN else str(shaping[:])
        face = self.hidden_face if pictured else self.face
        return Word(
            text,
            face,
            tuple(glyphs),
            above / em,
            below / em,
            rtl=shaping.rtl,
            variant=variant,
            spaced=bool(shaping.spacing),
        )


def _ink_finder() -> Any:
    """Counts a glyph's strokes, a curve as two. Some colour fonts mark a glyph's corners with a line and no ink."""
    funcs = hb.DrawFuncs()
    funcs.set_line_to_func(lambda *points: points[-1].append(None))
    funcs.set_quadratic_to_func(lambda *points: points[-1].extend((None, None)))
    funcs.set_cubic_to_func(lambda *points: points[-1].extend((None, None)))
    return funcs


_INK_FINDER = _ink_finder()


def _is_invisible(character: str) -> bool:
    return unicodedata.category(character) in ("Zs", "Cf") or character in "\ufe0e\ufe0f"


def _may_be_blank(character: str) -> bool:
    return unicodedata.category(character)[0] in "ZM" or _is_invisible(character) or character in _MEANT_BLANK


def open_font(
    file: FontFile,
    bold: bool = False,
    italic: bool = False,
    *,
    embolden: bool = False,
    slant: bool = False,
    at: Span | None = None,
) -> Font:
    version = saved_version(file.path) if file.installed else current().version(file.path)
    with _OPENING:  # typefaces compare by their font's identity, so two threads must get the same one
        return _open(file, version, bold, italic, embolden, slant, at)


def reopened(source: Source, invisible: bool) -> Typeface:
    path, number, installed, bold, italic, embolden, slant = source
    font = open_font(FontFile(Path(path), number, installed), bold, italic, embolden=embolden, slant=slant)
    return font.hidden_face if invisible else font.face


@lru_cache(maxsize=64)
def _open(
    file: FontFile, version: Hashable, bold: bool, italic: bool, embolden: bool, slant: bool, at: Span | None
) -> Font:
    face = hb.Face(font_data(file, at), file.number)
    if file.path.parent != bundled.FONTS and not _printable(face):
        raise _unreadable(file.path, at)
    return Font(face, file, bold, italic, embolden, slant)


def font_data(file: FontFile, at: Span | None = None) -> Any:
    """Bundled and installed fonts are mapped, as some are large. A game's is read, so that it can be saved over."""
    if file.installed or file.path.parent == bundled.FONTS:
        return hb.Blob.from_file_path(file.path)
    data = files.read(file.path, files.FONT, at)
    return hb.Blob(_unpacked(data, file.path, at) if data.startswith((b"wOFF", b"wOF2")) else data)


def _unpacked(woff: bytes, path: Path, at: Span | None) -> bytes:
    from fontTools.ttLib import TTFont

    if int.from_bytes(woff[16:20]) > files.FONT.most_bytes:
        raise _unreadable(path, at)
    try:
        font = TTFont(io.BytesIO(woff), recalcBBoxes=False, recalcTimestamp=False)
        font.flavor = None
        font.save(data := io.BytesIO())
    except Exception:  # fontTools, zlib and Brotli each have their own
        raise _unreadable(path, at) from None
    return data.getvalue()


def _unreadable(path: Path, at: Span | None) -> Fault:
    return Fault("font-unreadable", msg("text.font_unreadable", name=path.name), at, msg("text.font_unreadable_hint"))


def _printable(face: Any) -> bool:
    """A damaged font must fail here, and not when the PDF is being written."""
    try:
        tags, font = set(face.table_tags), hb.Font(face)
        if not face.glyph_count or not {"glyf", "CFF ", "CFF2"} & tags or face.has_color_png:
            return False
        if "glyf" in tags and not face.has_var_data:
            wanted = hb.SubsetInput()
            wanted.glyph_set.update(range(min(face.glyph_count, 256)))
            wanted.drop_table_tag_set.update([int.from_bytes(tag) for tag in (b"GSUB", b"GPOS", b"GDEF", b"COLR")])
            hb.SubsetPlan(face, wanted).execute()
        return all((font.get_nominal_glyph(point) or 0) < face.glyph_count for point in face.unicodes)
    except (RuntimeError, ValueError):
        return False
