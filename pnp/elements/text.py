"""A text."""

from collections.abc import Sequence
from typing import Any, Self

from pnp.core.diagnostics import Fault
from pnp.core.geometry import PT
from pnp.core.messages import joined, msg
from pnp.elements import lengths, values
from pnp.elements.content import Content
from pnp.elements.element import Element
from pnp.elements.geometry import SLACK, Arrangement, Overflow, Place, Room, Solver
from pnp.elements.keys import Context, key
from pnp.frame import BLACK, Art, Colour, Item
from pnp.source.nodes import Items, Node
from pnp.source.spec import text_of
from pnp.text.fonts import FontStack
from pnp.text.markup import Inline, parse_markup
from pnp.text.paragraph import Line, Paragraph

_MOST_LISTED = 5  # missing characters in one text; a whole script that is missing needs only one font


def _font(node: Node, context: Context) -> FontStack | None:
    return context.theme.fonts(text_of(node))


def _sizes(node: Node, context: Context) -> tuple[float, ...]:
    typed = node if isinstance(node, Items) and node else [node]
    return tuple(sorted((lengths.text_size(each, context) for each in typed), reverse=True))


class SetText(Arrangement):
    lines: Sequence[Line]


class TextElement(Element):
    """Text, with the markup of cards."""

    holds = "text"
    paragraph: Paragraph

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
    colour: Colour | None = key(values.colour, "The colour of text. `ink` by default.", BLACK, inherited=True)
    bold: bool = key(values.flag, "`true` or `false`.", False, inherited=True)
    italic: bool = key(values.flag, "`true` or `false`.", False, inherited=True)

    @classmethod
    def of(cls, content: Content, keys: dict[str, Any]) -> Self:
        text, context = cls(**keys), content.card.context
        # A smaller card scales its text down, but not past the floor.
        text.min_size = min(text.min_size, text.size[-1])
        text.size = tuple([max(size * context.scale, text.min_size) for size in text.size])
        text.paragraph = _paragraph(content, text.font or context.theme.fonts("body"), text.bold, text.italic)
        return text

    @property
    def needs_room(self) -> bool:
        return True

    def most_shrink(self) -> float:
        return self.size[0] - self.min_size

    def size_of_text(self, shrink: float) -> float:
        """It steps down through its listed sizes, and shrinks smoothly below the last."""
        most = self.size[0] - shrink
        for size in self.size:
            if size <= most + 1e-9:
                return size
        return max(most, self.min_size)

    def content_width(self, solver: Solver, room: Room, least: bool) -> float:
        size = self.size_of_text(room.shrink)
        lines = self.paragraph.lines(0 if least else room.width, size)
        return max([line.width for line in lines], default=0) * size + 1e-6

    def arrange(self, solver: Solver, room: Room, measuring: bool) -> SetText:
        for shrink in [room.shrink] if measuring else self.shrinks(room.shrink):
            size = self.size_of_text(shrink)
            lines = self.paragraph.lines(room.width, size, balanced=self.align == 0.5 and not measuring)
            height = self.paragraph.height(len(lines), size, self.line_height)
            wide, tall = max([line.width for line in lines], default=0) * size - room.width, height - room.height
            if wide < SLACK and tall < SLACK:
                return SetText(height=height, shrink=shrink, lines=lines)
        return SetText(height=height, shrink=shrink, lines=lines, overflow=Overflow(wide, tall))

    def paint_content(self, place: Place, arrangement: Arrangement) -> Sequence[Item]:
        assert isinstance(arrangement, SetText)
        box = place.inner.moved(0, max(0, place.inner.height - arrangement.height) * (self.valign or 0))
        size, colour = self.size_of_text(arrangement.shrink), self.colour or BLACK._replace(alpha=0)
        return self.paragraph.draw(arrangement.lines, box, size, self.line_height, colour, self.align or 0)


def _paragraph(content: Content, fonts: FontStack, bold: bool, italic: bool) -> Paragraph:
    card = content.card

    def icon(name: str) -> Art | None:
        if not (art := card.context.theme.icon(name)):
            hint = msg("text_element.brace_hint", hint=card.context.theme.icon_hint(name))
            card.context.report.warn(
                "unknown-icon", msg("text_element.icon_as_typed", name=name), content.at, hint, card.id
            )
        return art

    inlines = parse_markup(content.text, icon)
    try:
        return Paragraph(inlines, fonts, bold, italic)
    except Fault:
        stand_ins = _report_characters(content, inlines, fonts)
        return Paragraph([each._replace(text=each.text.translate(stand_ins)) for each in inlines], fonts, bold, italic)


def _report_characters(content: Content, inlines: list[Inline], fonts: FontStack) -> dict[int, str]:
    """Reports those that cannot be set, and gives a draft something to print for them."""
    faults, card = {}, content.card
    for character in dict.fromkeys("".join(inline.text for inline in inlines)):
        try:
            Paragraph([Inline(character)], fonts)
        except Fault as fault:
            faults[ord(character)] = fault.diagnostic
    for code in dict.fromkeys(each.code for each in faults.values()):
        first, *others = (point for point, each in faults.items() if each.code == code)
        shown = " ".join(chr(point) for point in others[:_MOST_LISTED] if chr(point).isprintable())
        more = msg("text_element.likewise", others=shown + " …" * (len(others) > _MOST_LISTED)) if shown else ""
        message = joined(msg("text_element.on_card", card=card.id, fault=faults[first].message), more)
        card.context.report.add(faults[first]._replace(message=message, at=content.at), card.id)
    return dict.fromkeys(faults, "?")
