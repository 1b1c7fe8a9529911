"""Plain words on a sheet, a box or the calibration page."""

from pnp.core.geometry import PT, Box
from pnp.frame import BLACK, Colour, Item
from pnp.text.fonts import BUNDLED, FontStack
from pnp.text.markup import Inline
from pnp.text.paragraph import Paragraph

PLAIN = FontStack(BUNDLED["alegreya sans"])
_LINE_HEIGHT = 1.2


def lettering(
    text: str,
    box: Box,
    points: float,
    *,
    least: float | None = None,
    align: float = 0,
    valign: float = 0.5,
    colour: Colour = BLACK,
    fonts: FontStack = PLAIN,
    bold: bool = False,
) -> list[Item]:
    """The text, shrunk as far as `least` points to fit the box. Nothing, if it still does not."""
    paragraph = Paragraph([Inline(text)], fonts, bold)
    while points >= (least or points):
        size = points * PT
        lines = paragraph.lines(box.width, size, balanced=align == 0.5)
        spare = box.height - paragraph.height(len(lines), size, _LINE_HEIGHT)
        if spare >= 0 and all(line.width * size <= box.width for line in lines):
            return paragraph.draw(lines, box.moved(0, spare * valign), size, _LINE_HEIGHT, colour, align)
        least, points = least or points, points - 0.5
    return []
