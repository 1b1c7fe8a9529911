"""A text."""

import copy
import math
from collections.abc import Sequence
from typing import Any, Self

from pnp.core.geometry import PT, Box
from pnp.core.messages import msg
from pnp.elements import lengths, values
from pnp.elements.content import Content
from pnp.elements.element import Element
from pnp.elements.geometry import SLACK, Arrangement, Overflow, Place, Room, Solver, middle
from pnp.elements.keys import Context, key
from pnp.elements.lettering import LetterOutline, OutlineSpec, behind_letters, read_outline
from pnp.elements.wording import paragraph_of
from pnp.frame import BLACK, Colour, Item
from pnp.source.nodes import Items, Node
from pnp.source.spec import text_of
from pnp.text.fonts import FontStack
from pnp.text.lines import Line, ParagraphStyle, inlines_of
from pnp.text.markup import Inline
from pnp.text.paragraph import Paragraph
from pnp.text.vertical import draw_columns
from pnp.text.words import hyphenation_language

_JUSTIFY = -1.0  # as a value of `align`
_TIGHT_STEP = 0.25 * PT  # one more step of shrinking, past the floor, sets Chinese as tightly as it can be
_STRONG_SHADOW = 0.75  # opacity


def _font(node: Node, context: Context) -> FontStack | None:
    return context.theme.fonts(text_of(node))


def _sizes(node: Node, context: Context) -> tuple[float, ...]:
    typed = node if isinstance(node, Items) and node else [node]
    return tuple(sorted((lengths.text_size(each, context) for each in typed), reverse=True))


def _align(node: Node, context: Context) -> float | None:
    return values.one_of({"left": 0, "centre": 0.5, "center": 0.5, "right": 1, "justify": _JUSTIFY})(node, context)


def _dictionary(node: Node, context: Context) -> str | None:
    try:
        if not values.flag(node, context):
            return None
        lang = context.theme.language or "en"
    except ValueError:
        lang = text_of(node).strip()
    # Chinese and the like have no hyphens, and may share a template with languages that do.
    if not (found := hyphenation_language(lang)) and lang != context.theme.language:
        raise ValueError(msg("text_element.no_dictionary", lang=lang))
    return found


def _ids(node: Node, context: Context) -> Sequence[str]:
    return values.words_in(node)


class SetText(Arrangement):
    paragraph: Paragraph
    lines: Sequence[Line]
    top: float = 0  # of the first line


class TextElement(Element):
    """Text, with the markup of cards."""

    holds = "text"
    paragraph: Paragraph
    remainder: Sequence[Inline] = ()  # of the copy that is handed on to the back

    font: FontStack | None = key(
        _font, "`body` by default; or `title`, `label`, or another of the game's fonts.", None, inherited=True
    )
    size: tuple[float, ...] = key(
        _sizes,
        "9 pt by default. With a list of sizes, it takes the largest that fits.",
        (9 * PT,),
        typed_as=str | list[str],
        inherited=True,
    )
    min_size: float = key(lengths.text_size, "How far it may shrink to fit. 8 pt by default.", 8 * PT, inherited=True)
    line_height: float = key(
        values.number(0.5, 5),
        "From line to line, as a multiple of the size. 1.2 by default, and at least 1.36 for Chinese.",
        1.2,
        inherited=True,
    )
    colour: Colour | None = key(
        values.colour,
        "The colour of text, and of icons that are drawn in `currentColor`. `ink` by default.",
        BLACK,
        inherited=True,
    )
    bold: bool = key(values.flag, "`true` or `false`.", False, inherited=True)
    italic: bool = key(values.flag, "`true` or `false`.", False, inherited=True)
    align: float | None = key(
        _align, "`left`, `centre`, `right` or `justify`. By default, the side where reading starts.", None
    )
    outline: LetterOutline | None = key(
        read_outline, "A colour or a map: a line around its letters.", None, typed_as=str | OutlineSpec, inherited=True
    )
    letter_spacing: float = key(lengths.signed_length, "More room between letters, or less.", 0, inherited=True)
    paragraph_spacing: float = key(lengths.length, "More room after each line break that is typed.", 0, inherited=True)
    hanging: bool = key(
        values.flag, "`true` indents the lines that follow a bullet, a number or an icon.", False, inherited=True
    )
    hyphenate: str | None = key(
        _dictionary,
        "`true` splits long words as the card's language does; or a language such as `de`.",
        None,
        inherited=True,
    )
    vertical: bool = key(values.flag, "`true` sets it in columns, read downwards from the right.", False)
    avoid: Sequence[str] = key(_ids, "The ids of elements that its lines keep clear of.", (), typed_as=str | list[str])
    avoid_gap: float = key(lengths.length, "How far they keep from those. 0.8 mm by default.", 0.8)
    overflow: str = key(
        values.word("error", "back"), "`back` continues a text that does not fit on the back of the card.", "error"
    )
    continues: bool = key(
        values.flag, "`true`, on a back, prints the rest of the front's text in place of its own.", False
    )

    @classmethod
    def of(cls, content: Content, keys: dict[str, Any]) -> Self | None:
        text, context = cls(**keys), content.card.context
        # A smaller card scales its text down, but not past the floor.
        text.min_size = min(text.min_size, text.size[-1])
        text.size = tuple([max(size * context.scale, text.min_size) for size in text.size])
        if text.overflow == "back" and text.height is None:
            text.height = lengths.Extent(share=1)
        size, fonts, justify = text.size[0], text.font or context.theme.fonts("body"), text.align == _JUSTIFY
        text.align = None if justify else text.align
        spacings = max(text.letter_spacing / size, -0.2), text.paragraph_spacing / size
        style = ParagraphStyle(*spacings, justify, text.hanging, text.vertical, text.hyphenate)
        if not text.continues:
            text.paragraph = paragraph_of(
                content, size, lambda own: Paragraph(own, fonts, text.bold, text.italic, style)
            )
        elif isinstance(rest := content.card.continued, TextElement):
            text.paragraph = Paragraph(rest.remainder, fonts, text.bold, text.italic, style)
            text.at, text.label = rest.at, rest.label
        else:
            return None
        return text

    @property
    def is_self_contained(self) -> bool:
        return not (self.avoid or self.continues or self.overflow == "back")

    @property
    def avoided(self) -> Sequence[str]:
        return self.avoid

    @property
    def halos(self) -> Sequence[Colour]:
        strong = self.shadow and not self.fill and self.shadow.colour.alpha >= _STRONG_SHADOW
        return [each.colour for each in (self.outline, self.shadow if strong else None) if each]

    @property
    def needs_room(self) -> bool:
        return True

    def most_shrink(self) -> float:
        return self.size[0] - self.min_size + _TIGHT_STEP * self.paragraph.chinese

    def size_of_text(self, shrink: float) -> float:
        """It steps down through its listed sizes, and shrinks smoothly below the last."""
        most = self.size[0] - shrink
        for size in self.size:
            if size <= most + 1e-9:
                return size
        return max(most, self.min_size)

    def content_width(self, solver: Solver, room: Room, least: bool) -> float:
        size, paragraph = self.size_of_text(room.shrink), self._paragraphs(room.shrink)[-1]
        if self.vertical:
            return paragraph.height(paragraph.lines(room.height, size), size, self.line_height) + 1e-6
        return max([line.extent for line in paragraph.lines(0 if least else room.width, size)], default=0) * size + 1e-6

    def arrange(self, solver: Solver, room: Room, measuring: bool) -> SetText:
        obstacles = [box.grown(self.avoid_gap) for box in solver.obstacles(self)] if self.avoid else []
        for shrink in [room.shrink] if measuring else self.shrinks(room.shrink):
            choices = [self._set(each, room, shrink, obstacles, measuring) for each in self._paragraphs(shrink)]
            text = min(choices, key=lambda each: (bool(each.overflow), each.height)) if len(choices) > 1 else choices[0]
            if not text.overflow:
                break
        if self.overflow == "back" and not self.vertical:
            if measuring and lengths.share(self.height):  # it takes what its column has left, and hands on the rest
                text.height = text.paragraph.height(text.lines[:1], self.size_of_text(shrink), self.line_height)
            elif text.overflow and not measuring:
                self._continue_on_back(text, room)
        return text

    def paint_content(self, place: Place, arrangement: Arrangement) -> Sequence[Item]:
        assert isinstance(arrangement, SetText)
        paragraph, lines, box = arrangement.paragraph, arrangement.lines, place.inner
        size, colour = self.size_of_text(arrangement.shrink), self.colour or BLACK._replace(alpha=0)
        if self.vertical:
            box = box.moved((paragraph.height(lines, size, self.line_height) - box.width) * (1 - middle(self.align)), 0)
            pitch = paragraph.pitch(size, self.line_height)
            return draw_columns(lines, box, size, self.line_height, pitch, colour, self.valign or 0)
        box = box.moved(0, arrangement.top)
        return paragraph.draw(lines, box, size, self.line_height, colour, self.align or 0, mirror=self.align is None)

    def paint_behind(self, place: Place, content: Sequence[Item]) -> list[Item]:
        """With a fill, its shadow is that of its box; with none, that of its letters."""
        shadow = None if self.fill else self.shadow
        box = [] if shadow else super().paint_behind(place, content)
        return [*box, *behind_letters(content, self.outline, shadow)] if shadow or self.outline else box

    def _paragraphs(self, shrink: float) -> Sequence[Paragraph]:
        """The ways to set it, the best first."""
        past_floor = self.paragraph.chinese and shrink > self.size[0] - self.min_size + 1e-9
        return (self.paragraph, *self.paragraph.tighter) if past_floor else (self.paragraph,)

    def _set(self, paragraph: Paragraph, room: Room, shrink: float, obstacles: list[Box], measuring: bool) -> SetText:
        size, length, top = self.size_of_text(shrink), room.height if self.vertical else room.width, 0.0
        balanced = self.align == 0.5 and not measuring and not self.vertical
        lines = paragraph.lines(length, size, balanced=balanced, avoid=obstacles, line_height=self.line_height)
        height = paragraph.height(lines, size, self.line_height)
        if self.valign and not measuring and not self.vertical:
            top = max(0, room.height - height) * self.valign
            if obstacles:
                top, lines = self._lowered(paragraph, room, size, obstacles) or (0, lines)
                height = paragraph.height(lines, size, self.line_height)
        width = max([line.extent for line in lines], default=0) * size
        width, height = (height, width) if self.vertical else (width, height)
        wide, tall = width - room.width, 0 if measuring else height - room.height
        overflow = Overflow(wide, tall) if wide >= SLACK or tall >= SLACK else None
        return SetText(height=height, shrink=shrink, paragraph=paragraph, lines=lines, top=top, overflow=overflow)

    def _lowered(
        self, paragraph: Paragraph, room: Room, size: float, obstacles: list[Box]
    ) -> tuple[float, list[Line]] | None:
        """The top and the lines of a text that `valign` moves down. Other lines then meet the obstacles."""
        unhindered = paragraph.height(paragraph.lines(room.width, size), size, self.line_height)
        lowest, step = (room.height - unhindered) * (self.valign or 0), paragraph.pitch(size, self.line_height) / 4
        for top in (lowest - n * step for n in range(min(math.ceil(lowest / step), 200))):
            avoid = [box.moved(0, -top) for box in obstacles]
            lines = paragraph.lines(room.width, size, avoid=avoid, line_height=self.line_height)
            if top <= (room.height - paragraph.height(lines, size, self.line_height)) * (self.valign or 0) + SLACK:
                return top, lines
        return None

    def _continue_on_back(self, text: SetText, room: Room) -> None:
        """Keeps the lines that fit. If none does, or one is too wide, it still overflows."""
        size, kept = self.size_of_text(text.shrink), 0
        for line in text.lines:
            if text.paragraph.height(text.lines[: kept + 1], size, self.line_height) - room.height >= SLACK:
                break
            if line.extent * size - room.width >= SLACK:
                return
            kept += 1
        while kept and text.lines[kept - 1].chunks[-1].whole:  # nobody should turn a card in the middle of a word
            kept -= 1
        if kept:
            text.rest = rest = copy.copy(self)
            rest.remainder = inlines_of(text.lines[kept:])
            text.lines, text.overflow = text.lines[:kept], None
            text.height = text.paragraph.height(text.lines, size, self.line_height)
