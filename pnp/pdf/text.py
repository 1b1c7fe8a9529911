"""A TextRun as PDF operators, written so that readers can search and copy it in any script."""

from collections.abc import Callable, Iterator
from functools import lru_cache

from pnp.frame import Colour, Glyph, TextRun, Word
from pnp.frame.glyphs import traced
from pnp.frame.text import EMBOLDEN, SLANT
from pnp.pdf.document import Document
from pnp.pdf.fonts import EmbeddedFont
from pnp.pdf.operators import path_operators

Resources = dict[str, dict[str, str]]  # what a page uses, by kind and name


class TextPainter:
    """`set_colour` gives the operators that set a colour for filling or, with True, for stroking."""

    def __init__(self, document: Document, set_colour: Callable[[Colour, bool, Resources], str]) -> None:
        self._document, self._colour = document, set_colour
        self._fonts: dict[str, EmbeddedFont] = {}
        self._words: dict[str, str] = {}  # by key
        self._irregular: set[str] = set()  # those whose glyphs do not spell them from left to right

    def paint(self, run: TextRun, used: Resources) -> str:
        face = run.words[0].face
        if (font := self._fonts.get(face.key)) is None:
            font = self._fonts[face.key] = EmbeddedFont(face, f"/F{len(self._fonts)}", self._document)
        used["Font"][font.name] = font.reference
        shown = "[" + " ".join([self._words.get(word.key) or self._word(word, font) for word in run.words]) + "]TJ"
        paint, marks = self._colour(run.colour, False, used), ""
        if face.invisible:
            paint += "3 Tr "
        elif face.embolden:
            paint += f"{self._colour(run.colour, True, used)}{EMBOLDEN * run.size:.3f} w 1 j 2 Tr "
        if self._irregular and not self._irregular.isdisjoint([word.key for word in run.words]):
            # Readers disagree on the order of an ActualText from right to left, so there the marks are not text.
            if run.words[0].rtl:
                outline = traced(run, (glyph for word in run.words for glyph in word.glyphs if not glyph.text))
                marks = f"{path_operators(outline)} {'B' if face.embolden else 'f'} " if outline else ""
            else:
                shown = f"/Span<</ActualText<feff{run.text.encode('utf-16-be').hex()}>>>BDC{shown} EMC"
        scale = _scale(run.size, face.slant)
        return f"q {paint}{marks}BT{font.name} 1 Tf {scale} {run.x:.3f} {run.y:.3f} Tm{shown} ET Q"

    def finish(self) -> None:
        for font in self._fonts.values():
            font.finish()

    def _word(self, word: Word, font: EmbeddedFont) -> str:
        if word.vertical or not all(glyph.text for glyph in word.glyphs):
            self._irregular.add(word.key)
        # Readers take a gap between two glyphs for a space, unless the first claims it.
        shown = font.show(_one_character_each(word) if word.rtl else word.glyphs, fitted=word.rtl or word.spaced)
        self._words[word.key] = shown
        return shown


@lru_cache(maxsize=256)
def _scale(size: float, slanted: bool) -> str:
    return f"{size:.4f} 0 {f'{SLANT * size:.4f}' if slanted else 0} -{size:.4f}"


def _one_character_each(word: Word) -> Iterator[Glyph]:
    """The glyphs, with one character of text each, since PDF readers reverse a right-to-left ligature's text.

    A ligature keeps one of its characters, and blank glyphs carry the others.
    """
    blank, skipped = word.face.font.get_nominal_glyph(ord(" ")), 0.0
    for glyph in word.glyphs:
        if not glyph.text:
            skipped += glyph.advance
            continue
        first, *others = list(glyph.text[::-1]) if blank else [glyph.text[::-1]]
        share = (skipped + glyph.advance) / (1 + len(others))
        yield glyph._replace(text=first, advance=share, dx=glyph.dx + skipped)
        yield from (Glyph(blank, character, share, 0, 0) for character in others)
        skipped = 0
