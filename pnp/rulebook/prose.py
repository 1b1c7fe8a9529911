"""The blocks of plain Markdown: paragraphs, headings, lists, callouts and rules; and the table of contents."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from pnp.core.diagnostics import Span
from pnp.core.geometry import Box
from pnp.frame import CLOSE, Anchor, Item, Link, Shape
from pnp.frame.outlines import SHAPES, stretched
from pnp.rulebook.passages import Passage
from pnp.rulebook.slices import (
    AVOID,
    NEVER,
    SLIGHT,
    Block,
    CalloutBox,
    Slice,
    Style,
    Words,
    beside,
    drawn,
    height_of,
    lines,
    overlaid,
    padded,
    rule,
    spaced,
    stack,
)
from pnp.text.fonts import FontStack
from pnp.text.markup import Inline


@dataclass(frozen=True)
class Prose:
    words: Words
    align: float = 0

    def cut(self, style: Style, width: float) -> list[Slice]:
        slices = spaced(lines(self.words, style, width, align=self.align), 0.55 * style.em)
        if slices and self.words.plain.endswith((":", "：")):  # it leads into what follows
            slices[-1] = slices[-1]._replace(after=NEVER)
        return slices


@dataclass(frozen=True)
class Heading:
    words: Words
    level: int  # 0 for a chapter
    anchor: Anchor

    def cut(self, style: Style, width: float) -> list[Slice]:
        if self.level == 0:
            whole = ribbon(self.words, style.sized(1.25), width)._replace(gap=1.6 * style.em)
        else:
            own = replace(style.sized(1.06 if self.level == 1 else 1), leading=min(style.leading, 1.35))
            text = lines(self.words, own, width, style.colours.accent, even=True)
            gap = style.em * (1.05 if self.level == 1 else 0.75)
            whole = Slice(height_of(text), partial(drawn, text), self.words.at, gap)
        return [whole._replace(after=NEVER, anchor=self.anchor)]


def ribbon(words: Words, style: Style, width: float) -> Slice:
    """A title on a swallow-tailed banner, as on the cards."""
    em = style.em
    text = lines(words, replace(style, leading=1.2), width - 2 * em, align=0.5)
    height, notch = height_of(text) + 0.5 * em, 0.55 * em

    def draw(x: float, y: float) -> list[Item]:
        right, middle, bottom = x + width, y + height / 2, y + height
        outline = (x, y), (right, y), (right - notch, middle), (right, bottom), (x, bottom), (x + notch, middle), CLOSE
        return [
            Shape(outline, style.colours.banner, style.colours.ink, 0.16 * em**0.5),
            *drawn(text, x + em, y + 0.25 * em),
        ]

    return Slice(height + 0.2 * em, draw, words.at)


def diamond(x: float, y: float, side: float, style: Style) -> Shape:
    """Centred on x, y."""
    return Shape(stretched(SHAPES["diamond"] or (), Box(x - side / 2, y - side / 2, side, side)), style.colours.trim)


@dataclass(frozen=True)
class ItemList:
    items: Sequence[Sequence[Block]]
    numbers: Sequence[Words]  # none for bullets
    at: Span

    def cut(self, style: Style, width: float) -> list[Slice]:
        em = style.em
        widest = max((number.passage.widths(99, 1)[0] for number in self.numbers), default=0.6)
        indent = (max(widest, 0.8 if self.numbers else 0) + 0.5) * em
        slices: list[Slice] = []
        for n, blocks in enumerate(self.items):
            own = [padded(each, indent) for each in stack(blocks, style, width - indent)]
            own = own or [Slice(em * style.leading, lambda x, y: [], self.at)]
            first = overlaid(own[0], partial(self._marker, n, style, indent))
            slices += [first._replace(gap=(0.28 if n else 0.5) * em, before=SLIGHT if n else 0), *own[1:]]
        if len(slices) > 1:
            slices[1] = slices[1]._replace(before=NEVER)
            slices[-1] = slices[-1]._replace(before=NEVER)
        return slices

    def _marker(self, n: int, style: Style, indent: float, x: float, y: float) -> list[Item]:
        if self.numbers:
            return drawn(lines(self.numbers[n], style, indent - 0.4 * style.em, style.colours.accent, 1), x, y)
        return [diamond(x + 0.35 * style.em, y + style.em * (style.leading / 2 + 0.06), 0.48 * style.em, style)]


@dataclass(frozen=True)
class Callout:
    blocks: Sequence[Block]

    def cut(self, style: Style, width: float) -> list[Slice]:
        side, end = 0.75 * style.em, 0.55 * style.em
        panel = CalloutBox(id(self), 0, width)
        inner = stack(self.blocks, style.sized(0.96), width - 2 * side)
        slices = [
            padded(each, side, end * (n == 0), end * (n == len(inner) - 1))._replace(
                panel=panel, before=max(each.before, AVOID) if n else 0
            )
            for n, each in enumerate(inner)
        ]
        if slices:  # the last of them is air below the box
            slices.append(Slice(0.2 * style.em, lambda x, y: [], slices[-1].at, before=NEVER))
        return spaced(slices, 0.75 * style.em)


@dataclass(frozen=True)
class Divider:
    at: Span

    def cut(self, style: Style, width: float) -> list[Slice]:
        def draw(x: float, y: float) -> list[Item]:
            y += style.em / 2
            return [
                rule(x + width / 4, y, width / 2, style.colours.trim),
                diamond(x + width / 2, y, 0.6 * style.em, style),
            ]

        return [Slice(style.em, draw, self.at, 0.55 * style.em, AVOID)]


@dataclass(frozen=True)
class Contents:
    headings: Sequence[Heading]  # the reader goes on adding to it
    depth: int
    fonts: FontStack

    def cut(self, style: Style, width: float) -> list[Slice]:
        listed = [heading for heading in self.headings if heading.level < self.depth and heading.words.plain]
        style, half = style.sized(0.96), (width - 1.5 * style.em) / 2
        rows = [self._row(heading, style, half) for heading in listed]
        if all(row.height < 1.5 * style.em * style.leading for row in rows) and 6 <= len(rows) <= 40:
            count = (len(rows) + 1) // 2
            pairs = zip(rows, rows[count:], strict=False)
            rows = [beside(left, right, width - half) for left, right in pairs] + rows[len(rows) - count : count]
        else:
            rows = [self._row(heading, style, width) for heading in listed]
        return spaced([row._replace(before=AVOID if n else 0) for n, row in enumerate(rows)], 0.7 * style.em)

    def _row(self, heading: Heading, style: Style, width: float) -> Slice:
        em, at = style.em, heading.words.at
        indent = heading.level * em
        title = Passage([Inline(heading.words.plain)], self.fonts)
        text = lines(Words(title, "", at), style, width - indent - 2 * em)
        height = height_of(text)

        def draw(x: float, y: float) -> list[Item]:
            number = Inline(str(style.page_numbers.get(heading.anchor.name, 1)))
            page_number = Passage([number], self.fonts, bold=True, among_chinese=title.chinese)
            last = y + height - em * style.leading
            start = indent + (title.widths(width - indent - 2 * em, em)[-1] + 0.4) * em
            dots = rule(
                x + start, last + em * (style.leading / 2 + 0.3), width - start - 1.4 * em, style.colours.trim, 0.25
            )
            return [
                *drawn(text, x + indent, y),
                dots._replace(dash=(0.25, 0.9)),
                *drawn(lines(Words(page_number, "", at), style, width, style.colours.accent, 1), x, last),
                Link(Box(x, y, width, height), f"#{heading.anchor.name}"),
            ]

        return Slice(height, draw, at)
