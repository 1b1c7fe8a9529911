"""Shaped text, as a Frame holds it."""

from typing import Any, NamedTuple

from pnp.core.geometry import Box
from pnp.frame.colour import Colour

SLANT = 0.2  # of a font that has no italic of its own
EMBOLDEN = 0.03  # ems: the stroke that thickens a font that has no bold
Source = tuple[str, int, bool, bool, bool, bool, bool]  # a font's file and style, from which it can be opened again


class Typeface(NamedTuple):
    """One font file at one weight, thickened or slanted if the family lacks that style."""

    name: str
    key: str  # tells it from any other, in any run
    font: Any  # HarfBuzz's
    source: Source
    embolden: bool = False
    slant: bool = False
    hinted: bool = False  # some fonts put their glyphs together by hinting, so it must be kept
    invisible: bool = False  # its glyphs are printed as pictures, and the text is there to be searched and copied


class Glyph(NamedTuple):
    """Lengths are in ems."""

    id: int
    text: str  # of the glyphs of a cluster, the first that takes room stands for all its characters
    advance: float
    dx: float
    dy: float


class Word:
    """Glyphs that stay together, from left to right.

    `variant` tells it from the same text in the same face that was shaped in another way.
    """

    __slots__ = ("above", "below", "face", "glyphs", "key", "rtl", "spaced", "text", "vertical", "width")

    def __init__(
        self,
        text: str,
        face: Typeface,
        glyphs: tuple[Glyph, ...],
        above: float,
        below: float,
        *,
        rtl: bool = False,
        spaced: bool = False,
        vertical: bool = False,
        variant: str = "",
    ) -> None:
        self.key, self.text, self.face, self.glyphs, self.rtl = f"{text}@{face.key}{variant}", text, face, glyphs, rtl
        self.spaced = spaced  # its advances include space between the letters
        self.vertical = vertical  # its glyphs are under each other
        # In ems: its advance, and the ink's reach from the baseline.
        self.width, self.above, self.below = sum([glyph.advance for glyph in glyphs]), above, below

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Word) and self.key == other.key

    def __hash__(self) -> int:
        return hash(self.key)

    def __repr__(self) -> str:
        return f"Word({self.key!r})"


class TextRun(NamedTuple):
    """Words of one typeface and direction, from x rightwards along the baseline y."""

    x: float
    y: float
    size: float
    colour: Colour
    words: tuple[Word, ...]

    @property
    def text(self) -> str:
        """In the order in which it is read."""
        return "".join([word.text for word in self.words[:: -1 if self.words[0].rtl else 1]])

    @property
    def box(self) -> Box:
        """Around the ink, vertically; around the advances, horizontally."""
        above = below = width = 0.0
        for word in self.words:
            above, below = word.above if word.above > above else above, word.below if word.below > below else below
            width += word.width
        return Box(self.x, self.y - above * self.size, width * self.size, (above + below) * self.size)
