"""A paragraph: broken into lines for any width and size, and drawn. Cards and rulebooks both set text with it."""

from collections.abc import Sequence
from enum import IntEnum
from functools import cached_property

from msgspec.structs import replace

from pnp.core.geometry import Box
from pnp.core.patterns import lazy_pattern
from pnp.frame import Colour, Item
from pnp.text.chunks import cleaned, make_chunks
from pnp.text.direction import has_right_to_left
from pnp.text.drawing import draw_fragments, fragments_of
from pnp.text.fonts import FontStack
from pnp.text.itemise import Setting, latin_to_keep_together, needs_emoji_font
from pnp.text.lines import Line as Line
from pnp.text.lines import LineBreaker, Obstacles, ParagraphStyle
from pnp.text.markup import Inline
from pnp.text.words import HANGUL, IN_NAME, IN_WORD, SOFT_HYPHEN, break_costs, has_han

PLAIN = ParagraphStyle()
_CHINESE_LINE_HEIGHT = 1.36  # full squares need more air than Latin letters
_TALL_LINE_HEIGHT = 1.5  # and so do deep tails and vowel marks
_ARABIC = lazy_pattern("[\u0620-\u06ff]")
_TALL = lazy_pattern("[\u0900-\u109f\u1780-\u17ff]")
_SYMBOL = lazy_pattern("[\u203c-\u2bff\ufe0f\U0001f000-\U0001faff]")


class Tightness(IntEnum):
    """How much of good Chinese typesetting is given up to save room. Each gives up what those before it do."""

    LOOSE = 0
    FEWEST_LINES = 1  # a word or a name is broken if that saves a line
    SHORT_DIGITS = 2
    BROKEN_ANYWHERE = 3


class Paragraph:
    """Raises a Fault, with no place, for a character that cannot be set. Sizes and widths are in millimetres.

    Chinese keeps its words whole and has tall digits, as far as its `tightness` allows. A number that stands alone
    has them too, if it is `among_chinese`.
    """

    def __init__(
        self,
        inlines: Sequence[Inline],
        stack: FontStack,
        bold: bool = False,
        italic: bool = False,
        style: ParagraphStyle = PLAIN,
        *,
        tightness: Tightness = Tightness.LOOSE,
        among_chinese: bool = False,
    ) -> None:
        if bold or italic:
            inlines = [Inline(each.text, bold or each.bold, italic or each.italic, *each[3:]) for each in inlines]
        texts = [cleaned(inline) for inline in inlines]
        whole = "".join(texts)
        self.chinese = has_han(whole)
        self._least_line_height = _CHINESE_LINE_HEIGHT if self.chinese else 0
        lone_number = among_chinese and not any(map(str.isalpha, whole))
        tall_digits = (self.chinese or lone_number) and tightness < Tightness.SHORT_DIGITS
        setting = Setting(stack, self.chinese, tall_digits, vertical=style.vertical, spacing=style.letter_spacing)
        if not whole.isascii():
            emoji = bool(_SYMBOL.search(whole)) and (stack.context.prefers_emoji or needs_emoji_font(whole, stack))
            latin = latin_to_keep_together(whole, stack, bold, italic)
            setting = replace(setting, prefers_emoji=emoji, bidirectional=has_right_to_left(whole), latin=latin)
            if (hangul := HANGUL.search(whole)) and stack.borrows(hangul[0]):
                setting = replace(setting, korean=True)
            # A template that brings its own Indian or Thai font has a line height that was chosen for it.
            if _ARABIC.search(whole) or ((tall := _TALL.search(whole)) and stack.borrows(tall[0])):
                self._least_line_height = _TALL_LINE_HEIGHT
        self._chunks = make_chunks(inlines, texts, setting)
        self._inlines, self._stack, self._style, self._tightness = inlines, stack, style, tightness
        self._hyphens = bool(style.hyphenate) or SOFT_HYPHEN in whole
        self._enlarged = any(inline.scale > 1 for inline in inlines)
        self._broken: dict[tuple[float, Obstacles | None], list[Line]] = {}

    @cached_property
    def tighter(self) -> "list[Paragraph]":
        """The same text at each greater tightness, for when this one does not fit."""
        return [
            Paragraph(self._inlines, self._stack, style=self._style, tightness=each) for each in list(Tightness)[1:]
        ]

    def lines(
        self, width: float, size: float, *, balanced: bool = False, avoid: Sequence[Box] = (), line_height: float = 1.2
    ) -> list[Line]:
        """A line is wider than `width` only if one word is. Balanced lines are as even as their number allows.

        The lines keep clear of the boxes to `avoid`, which are measured from the paragraph's top left.
        """
        room, obstacles = width / size, None
        if avoid:
            boxes = tuple(Box(*(length / size for length in box)) for box in avoid)
            obstacles = Obstacles(boxes, line_height, max(0.1, self.pitch(1, line_height)))
        if (lines := self._broken.get((room, obstacles))) is None:
            lines = self._broken[room, obstacles] = self._break(room, obstacles)
        if balanced and 1 < len(lines) < 8 and lines[-1].width < 0.6 * room and not avoid:
            mean, harm = sum(line.extent for line in lines) / len(lines), _harm(lines)
            for slack in (0.5, 1.5, 3):
                even = self._break(mean + slack) if mean + slack < room else []
                if len(even) == len(lines) and _harm(even) <= harm:
                    return even
        return lines

    def pitch(self, size: float, line_height: float) -> float:
        """From one baseline to the next."""
        return size * max(line_height, self._least_line_height)

    def height(self, lines: int | Sequence[Line], size: float, line_height: float) -> float:
        """Given only their number, it leaves out the space between paragraphs and around larger words."""
        count = lines if isinstance(lines, int) else len(lines)
        more = 0 if isinstance(lines, int) else sum([line.above + line.below for line in lines])
        return size * (line_height + more) + (count - 1) * self.pitch(size, line_height) if count else 0

    def draw(
        self,
        lines: Sequence[Line],
        box: Box,
        size: float,
        line_height: float,
        colour: Colour,
        align: float = 0,
        *,
        mirror: bool = True,
    ) -> list[Item]:
        """The lines, from the top of the box. `align` runs from 0, left, to 1, right.

        With `mirror`, 0 is where reading starts: the right, for a paragraph in Arabic or Hebrew.
        """
        items: list[Item] = []
        # Capitals and Han characters are centred on the line.
        baseline = box.y + size * (line_height / 2 + (0.37 if self.chinese else 0.32))
        for line in lines:
            spare = box.width - line.extent * size
            stretch = max(0, spare) if self._style.justify and line.full and len(line.chunks) > 1 else 0
            across = 1 if mirror and not align and line.chunks[0].rtl else align
            x, baseline = box.x + line.left * size + (spare - stretch) * across, baseline + line.above * size
            items += draw_fragments(fragments_of(line, stretch / size), x, baseline, size, colour)
            baseline += self.pitch(size, line_height) + line.below * size
        return items

    @cached_property
    def _costs(self) -> list[int]:
        return break_costs([chunk.text for chunk in self._chunks], self._stack.context.names)

    def _break(self, room: float, obstacles: Obstacles | None = None) -> list[Line]:
        lines = LineBreaker(self._chunks, self._style, self._hyphens).lines(room, obstacles)
        if self.chinese and self._tightness < Tightness.BROKEN_ANYWHERE and any(line.full for line in lines):
            better = (
                LineBreaker(self._chunks, self._style, self._hyphens, self._costs, spared).lines(room, obstacles)
                for spared in (IN_WORD, IN_NAME)
            )
            lines = next((each for each in better if not self._tightness or len(each) <= len(lines)), lines)
        return [_with_room_for_large_words(line) for line in lines] if self._enlarged else lines


def _harm(lines: Sequence[Line]) -> tuple[int, int]:
    """How many names they break, and how many words."""
    hyphens = sum(line.chunks[-1].whole is not None for line in lines)
    return sum(line.harm == IN_NAME for line in lines), hyphens + sum(line.harm == IN_WORD for line in lines)


def _with_room_for_large_words(line: Line) -> Line:
    larger = max([1, *(each.style.inline.scale for chunk in line.chunks for each in chunk.fragments)]) - 1
    return replace(line, above=line.above + 0.85 * larger, below=0.25 * larger)
