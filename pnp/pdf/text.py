"""A TextRun as PDF operators."""

from collections.abc import Callable

from pnp.frame import Colour, TextRun, Word
from pnp.frame.text import EMBOLDEN, SLANT
from pnp.pdf.document import Document
from pnp.pdf.fonts import EmbeddedFont

Resources = dict[str, dict[str, str]]  # what a page uses, by kind and name


class TextPainter:
    """`set_colour` gives the operators that set a colour for filling or, with True, for stroking."""

    def __init__(self, document: Document, set_colour: Callable[[Colour, bool, Resources], str]) -> None:
        self._document, self._colour = document, set_colour
        self._fonts: dict[str, EmbeddedFont] = {}
        self._words: dict[Word, str] = {}

    def paint(self, run: TextRun, used: Resources) -> str:
        face = run.words[0].face
        if (font := self._fonts.get(face.key)) is None:
            font = self._fonts[face.key] = EmbeddedFont(face, f"/F{len(self._fonts)}", self._document)
        used["Font"][font.name] = font.reference
        shown = " ".join([self._words.get(word) or self._word(word, font) for word in run.words])
        paint = self._colour(run.colour, False, used)
        if face.invisible:
            paint += "3 Tr "
        elif face.embolden:
            paint += f"{self._colour(run.colour, True, used)}{EMBOLDEN * run.size:.3f} w 1 j 2 Tr "
        size, slant = f"{run.size:.4f}", f"{SLANT * run.size:.4f}" if face.slant else "0"
        return f"q {paint}BT{font.name} 1 Tf {size} 0 {slant} -{size} {run.x:.3f} {run.y:.3f} Tm[{shown}]TJ ET Q"

    def finish(self) -> None:
        for font in self._fonts.values():
            font.finish()

    def _word(self, word: Word, font: EmbeddedFont) -> str:
        self._words[word] = font.show(word)
        return self._words[word]
