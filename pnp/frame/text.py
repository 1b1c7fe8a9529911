"""Shaped text, as a Frame holds it."""

from typing import Any, NamedTuple

from pnp.core.geometry import Box
from pnp.frame.colour import Colour


class Typeface(NamedTuple):
    """One font file at one weight, thickened or slanted if the family lacks that style."""

    name: str
    key: str  # tells it from any other, in any run
    font: Any  # HarfBuzz's
    embolden: bool = False
    slant: bool = False


class Glyph(NamedTuple):
    """Lengths are in ems."""

    id: int
    text: str
    advance: float
    dx: float
    dy: float


class Word:
    """Glyphs that stay together. Equal words are one object, so that a writer encodes each once."""

    __slots__ = ("above", "below", "face", "glyphs", "key", "width")

    def __init__(self, text: str, face: Typeface, glyphs: tuple[Glyph, ...], above: float, below: float) -> None:
        self.key, self.face, self.glyphs = f"{text}@{face.key}", face, glyphs
        # In ems: its advance, and the ink's reach from the baseline.
        self.width, self.above, self.below = sum([glyph.advance for glyph in glyphs]), above, below

    def __repr__(self) -> str:
        return f"Word({self.key!r})"


class TextRun(NamedTuple):
    """Words of one typeface, from x along the baseline y."""

    x: float
    y: float
    size: float
    colour: Colour
    words: tuple[Word, ...]

    @property
    def text(self) -> str:
        return "".join(glyph.text for word in self.words for glyph in word.glyphs)

    @property
    def box(self) -> Box:
        """Around the ink, vertically; around the advances, horizontally."""
        above, below = max(word.above for word in self.words), max(word.below for word in self.words)
        width = sum(word.width for word in self.words)
        return Box(self.x, self.y - above * self.size, width * self.size, (above + below) * self.size)
