"""Font families, and the order in which they stand in for each other."""

from collections.abc import Iterator
from typing import NamedTuple

from pnp.core import bundled
from pnp.text.fontfile import NO_LANGUAGE, Font, FontFile, open_font
from pnp.text.words import Names


class Family(NamedTuple):
    regular: FontFile
    bold: FontFile | None = None
    italic: FontFile | None = None
    bold_italic: FontFile | None = None

    @property
    def files(self) -> list[FontFile]:
        return list(dict.fromkeys(filter(None, self)))


def _bundled(stem: str, *styles: str) -> Family:
    return Family(*(FontFile(bundled.FONTS / f"{stem}-{style}.ttf") for style in styles))


ALEGREYA = _bundled("Alegreya", "Regular", "Bold", "Italic", "BoldItalic")
CHINESE = _bundled("NotoSerifTC", "Regular", "Bold")
COLOUR_EMOJI = _bundled("NotoColorEmoji", *["Regular"] * 4)
LINE_EMOJI = _bundled("NotoEmoji", *["Regular"] * 4)
BUNDLED = {
    "alegreya": ALEGREYA,
    "alegreya sans": _bundled("AlegreyaSans", "Regular", "Bold", "Italic", "BoldItalic"),
    "cinzel": _bundled("Cinzel", "Bold", "Bold"),
    "noto serif tc": CHINESE,
    "noto color emoji": COLOUR_EMOJI,
    "noto emoji": LINE_EMOJI,
}
LAST_RESORT = (ALEGREYA, CHINESE, _bundled("NotoSansSymbols", "Regular", "Regular"))


def styled(family: Family, bold: bool, italic: bool) -> Font:
    if family == CHINESE:  # it has no italic, and stresses with weight
        bold, italic = bold or italic, False
    choices = [
        (family.bold_italic if bold and italic else None, False, False),
        (family.bold if bold else None, False, italic),
        (family.italic if italic else None, bold, False),
        (family.regular, bold, italic),
    ]
    file, embolden, slant = next(choice for choice in choices if choice[0])
    assert file
    return open_font(file, bold, italic, embolden=embolden, slant=slant)


class TextContext:
    """What all the text of a game shares. This one is for pnp's own words; `GameContext` is a game's."""

    lang = NO_LANGUAGE
    emoji = COLOUR_EMOJI

    @property
    def names(self) -> Names:
        """Those that no line of Chinese should break."""
        return Names(())

    @property
    def prefers_emoji(self) -> bool:
        """Whether an emoji that a text font also has, such as ⚡, still comes from the emoji font."""
        return False

    def han_family(self) -> Family | None:
        """A font to use before the bundled Chinese one."""
        return None

    def stand_in(self, text: str) -> Family | None:
        """A font for text that neither the game's fonts nor the bundled ones have."""
        return None


class FontStack:
    """Families in the order in which they are tried. The bundled ones come last, and load only when needed."""

    def __init__(self, *families: Family, context: TextContext | None = None) -> None:
        self.context = context or TextContext()
        self._families = tuple(dict.fromkeys((*families, *LAST_RESORT)))
        self.key = ascii(families)  # tells it from the game's other stacks, in any run
        self._fonts: dict[tuple[Family, bool, bool], Font] = {}

    def fonts(self, bold: bool, italic: bool) -> Iterator[Font]:
        for family in self._families:
            if family is CHINESE and (better := self.context.han_family()):
                yield self.styled(better, bold, italic)
            yield self.styled(family, bold, italic)

    def font_for(self, text: str, bold: bool, italic: bool) -> Font | None:
        """The first that has all of the text."""
        return next((font for font in self.fonts(bold, italic) if font.has(text)), None)

    def borrows(self, text: str) -> bool:
        """Whether the text needs a font that neither the game names nor pnp has."""
        return not any(self.styled(family, False, False).has(text) for family in self._families)

    def styled(self, family: Family, bold: bool, italic: bool) -> Font:
        if (font := self._fonts.get((family, bold, italic))) is None:
            font = self._fonts[family, bold, italic] = styled(family, bold, italic)
        return font
