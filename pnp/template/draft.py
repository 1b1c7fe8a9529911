"""The band that `--draft` lays across a faulty card, so that it is never taken for a finished one."""

from pnp.core.geometry import Box, turn
from pnp.core.messages import msg
from pnp.frame import WHITE, Colour, Frame, Group, Shape, rectangle
from pnp.text.fonts import BUNDLED, FontStack
from pnp.text.markup import Inline
from pnp.text.paragraph import Paragraph

_RED = Colour(0.75, 0.05, 0.1)
_FONTS = FontStack(BUNDLED["alegreya sans"])


def marked(frame: Frame, lang: str) -> Frame:
    width, height = frame.size
    size = min(width, height) / 9
    band = Box(-width / 2, height / 3 - size * 0.7, width * 2, size * 1.4)
    word = Paragraph([Inline(msg("template.draft").in_language(lang))], _FONTS, bold=True)
    ink = Shape(rectangle(band), _RED), *word.draw(word.lines(band.width, size), band, size, 1.4, WHITE, 0.5)
    stamp = Group((Group(ink, turn(-18, width / 2, height / 3)),), clip=rectangle(frame.trim))
    return frame._replace(items=(*frame.items, stamp))
