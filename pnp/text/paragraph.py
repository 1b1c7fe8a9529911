"""A paragraph: broken into lines for any width and size, and drawn. Cards and rulebooks both set text with it."""

from collections.abc import Sequence
from typing import NamedTuple

from pnp.core.geometry import Box
from pnp.frame import Colour, Item, Link, Picture, TextRun, Word
from pnp.text.chunks import ICON_HEIGHT, ICON_MARGIN, Chunk, has_han, make_chunks
from pnp.text.fonts import FontStack
from pnp.text.markup import Inline

_CHINESE_LINE_HEIGHT = 1.36  # full squares need more air than Latin letters


class Line(NamedTuple):
    chunks: Sequence[Chunk]
    width: float  # ems


class Paragraph:
    """Raises a Fault, with no place, for a character that cannot be set. Sizes and widths are in millimetres."""

    def __init__(self, inlines: Sequence[Inline], stack: FontStack, bold: bool = False, italic: bool = False) -> None:
        self._chunks = make_chunks(inlines, stack, bold, italic)
        self.chinese = any(has_han(inline.text) for inline in inlines)
        self._broken: dict[float, list[Line]] = {}

    def lines(self, width: float, size: float, *, balanced: bool = False) -> list[Line]:
        """A line is wider than `width` only if one word is. Balanced lines are as even as their number allows."""
        room = width / size
        if room not in self._broken:
            self._broken[room] = self._break(room)
        lines = self._broken[room]
        if balanced and 1 < len(lines) < 8 and lines[-1].width < 0.6 * room:
            mean = sum(line.width for line in lines) / len(lines)
            for slack in (0.5, 1.5, 3):
                if mean + slack < room and len(even := self._break(mean + slack)) == len(lines):
                    return even
        return lines

    def pitch(self, size: float, line_height: float) -> float:
        """From one baseline to the next."""
        return size * (max(line_height, _CHINESE_LINE_HEIGHT) if self.chinese else line_height)

    def height(self, count: int, size: float, line_height: float) -> float:
        return size * line_height + (count - 1) * self.pitch(size, line_height) if count else 0

    def draw(
        self, lines: Sequence[Line], box: Box, size: float, line_height: float, colour: Colour, align: float = 0
    ) -> list[Item]:
        """The lines, from the top of the box. `align` runs from 0, left, to 1, right."""
        items: list[Item] = []
        # Capitals and Han characters are centred on the line.
        baseline = box.y + size * (line_height / 2 + (0.37 if self.chinese else 0.32))
        for line in lines:
            _draw_line(line, box.x + (box.width - line.width * size) * align, baseline, size, colour, items)
            baseline += self.pitch(size, line_height)
        return items

    def _break(self, room: float) -> list[Line]:
        lines: list[Line] = []
        chunks, start, width, space = self._chunks, 0, 0.0, 0.0
        for n, chunk in enumerate(chunks):
            wider = width + space + chunk.gap + chunk.width if n > start else chunk.width
            if wider > room + 1e-9 and n > start:
                cut = n - 1 if self._would_strand(start, n, room) else n
                lines.append(_line(chunks[start:cut]) if cut < n else Line(chunks[start:n], width))
                start, wider = cut, _line(chunks[cut : n + 1]).width if cut < n else chunk.width
            width, space = wider, chunk.space.width if chunk.space else 0
            if chunk.ends_line or n == len(chunks) - 1:
                lines.append(Line(chunks[start : n + 1], width))
                start = n + 1
        return lines

    def _would_strand(self, start: int, n: int, room: float) -> bool:
        """Whether a break before chunk n leaves one Han character alone on the last line, and that can be mended."""
        chunk = self._chunks[n]
        last = chunk.ends_line or n == len(self._chunks) - 1
        return last and chunk.first == "han" and n - start > 2 and _line(self._chunks[n - 1 : n + 1]).width <= room


def _line(chunks: Sequence[Chunk]) -> Line:
    spaces = sum(chunk.space.width for chunk in chunks[:-1] if chunk.space)
    return Line(chunks, sum(chunk.gap + chunk.width for chunk in chunks) - chunks[0].gap + spaces)


def _draw_line(line: Line, x: float, y: float, size: float, colour: Colour, items: list[Item]) -> None:
    words: list[Word] = []
    start, ink_colour = x, colour
    last = len(line.chunks) - 1
    for n, chunk in enumerate(line.chunks):
        gap = chunk.gap if n else 0
        for ink, width, own_colour, link in (*chunk.pieces, chunk.space) if chunk.space and n < last else chunk.pieces:
            own_colour = own_colour or colour
            if words and (gap or type(ink) is not Word or ink.face is not words[0].face or own_colour != ink_colour):
                items.append(TextRun(start, y, size, ink_colour, tuple(words)))
                words = []
            x, gap = x + gap * size, 0
            if isinstance(ink, Word):
                if not words:
                    start, ink_colour = x, own_colour
                words.append(ink)
            else:
                top = y - (ICON_HEIGHT - 0.22) * size
                box = Box(x + ICON_MARGIN * size, top, (width - 2 * ICON_MARGIN) * size, ICON_HEIGHT * size)
                items.append(Picture(ink, box))
            if link:
                items.append(Link(Box(x, y - size, width * size, 1.3 * size), link))
            x += width * size
    if words:
        items.append(TextRun(start, y, size, ink_colour, tuple(words)))
