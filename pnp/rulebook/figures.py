"""Pictures in a book: files, rows of cards with labels, and the entries of a card list."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from pnp.core.diagnostics import Span
from pnp.core.geometry import Box, Size, Transform, shift
from pnp.frame import Art, Frame, Item, Picture
from pnp.frame.display import cut_out
from pnp.rulebook.slices import (
    NEVER,
    SLIGHT,
    Block,
    Slice,
    Style,
    Words,
    beside,
    drawn,
    height_of,
    lines,
    padded,
    rule,
    stack,
)

_LARGEST_CARD = 7.8  # ems across
_THUMBNAIL = 4.5
_TWO_ENTRIES = 32  # ems
_FAN = {"down": (0.0, 0.27), "right": (0.36, 0.0)}  # how much of each covered card shows


def card_picture(face: Frame, place: Transform, style: Style) -> list[Item]:
    return cut_out(face, place, style.colours.quiet, 0.15, style.colours.paper)


def caption_of(words: Words | None, style: Style, width: float) -> list[Slice]:
    text = (
        lines(words, replace(style.sized(0.9), leading=0.95 * style.leading), width, style.colours.quiet, 0.5)
        if words
        else []
    )
    return [padded(each, top=0.3 * style.em * (n == 0))._replace(before=NEVER) for n, each in enumerate(text)]


@dataclass(frozen=True)
class Illustration:
    art: Art
    caption: Words | None
    at: Span
    arched: bool = False  # on a cover

    def cut(self, style: Style, width: float) -> list[Slice]:
        across, down = self.art.size
        own = across if self.art.svg else across * 25.4 / 96  # no larger than on a screen
        shown = min(width, own, 0.45 * style.tallest * across / down)
        height = shown * down / across

        def draw(x: float, y: float) -> list[Item]:
            return [Picture(self.art, Box(x + (width - shown) / 2, y, shown, height))]

        return [Slice(height, draw, self.at, 0.8 * style.em), *caption_of(self.caption, style, width)]


class Fan(NamedTuple):
    """Cards that overlap, the last on top."""

    faces: Sequence[Frame]
    label: Words | None
    way: str = "down"
    is_board: bool = False  # it may be as wide as the column

    def corners(self) -> list[tuple[float, float]]:
        """Faces of different sizes, such as a sideways front on its back, are centred on one line."""
        (right, down), (width, height) = _FAN[self.way], self.faces[0].size
        widest, tallest = (max(sides) for sides in zip(*(face.size for face in self.faces), strict=True))
        return [
            (n * right * width, (tallest - face.size.height) / 2)
            if right
            else ((widest - face.size.width) / 2, n * down * height)
            for n, face in enumerate(self.faces)
        ]

    @property
    def size(self) -> Size:
        boxes = [face.trim.moved(*corner) for face, corner in zip(self.faces, self.corners(), strict=True)]
        return Size(max(box.right for box in boxes), max(box.bottom for box in boxes))


@dataclass(frozen=True)
class CardRows:
    """Rows of cards, all to one scale."""

    fans: Sequence[Fan]
    across: int
    caption: Words | None
    at: Span

    def cut(self, style: Style, width: float) -> list[Slice]:
        cell = width / self.across
        sizes = [fan.size for fan in self.fans]
        widest = width if self.fans[0].is_board else _LARGEST_CARD * style.em * min(1, 3.1 / self.across)
        scale = min(
            0.92 * cell / max(size.width for size in sizes),
            0.4 * style.tallest / max(size.height for size in sizes),
            widest / max(fan.faces[0].size.width for fan in self.fans),
        )
        rows = [self.fans[start : start + self.across] for start in range(0, len(self.fans), self.across)]
        slices = [self._row(row, style, width, scale) for row in rows]
        slices[1:] = [each._replace(before=5 * SLIGHT) for each in slices[1:]]
        return slices + caption_of(self.caption, style, width)

    def _row(self, fans: Sequence[Fan], style: Style, width: float, scale: float) -> Slice:
        cell, small = width / self.across, replace(style.sized(0.88), leading=0.92 * style.leading)
        labels = [lines(fan.label, small, cell - 0.4 * style.em, align=0.5) if fan.label else [] for fan in fans]
        tall = scale * max(fan.size.height for fan in fans)

        def draw(x: float, y: float) -> list[Item]:
            items: list[Item] = []
            x += (width - cell * len(fans)) / 2
            for fan, label in zip(fans, labels, strict=True):
                left = x + (cell - scale * fan.size.width) / 2
                top = y + (0 if fan.way == "down" else (tall - scale * fan.size.height) / 2)
                for face, (right, down) in zip(fan.faces, fan.corners(), strict=True):
                    items += card_picture(face, shift(left + scale * right, top + scale * down, scale), style)
                items += drawn(label, x + 0.2 * style.em, y + tall + 0.3 * style.em)
                x += cell
            return items

        return Slice(tall + 0.3 * style.em + max(map(height_of, labels)), draw, self.at, 0.7 * style.em)


@dataclass(frozen=True)
class Entry:
    """A card in a card list: its picture, and beside it its name, its text and a note."""

    face: Frame
    name: Words
    text: Sequence[Block]

    def cut(self, style: Style, width: float) -> list[Slice]:
        em, small = style.em, replace(style.sized(0.93), leading=0.94 * style.leading)
        scale = _THUMBNAIL * em / max(self.face.size.width, self.face.size.height / 1.25)
        indent = scale * self.face.size.width + 0.7 * em
        below = [each._replace(gap=each.gap / 4) for each in stack(self.text, small, width - indent)]
        text = lines(self.name, small, width - indent) + below
        # A text that is far taller than the picture runs on below it, and may break there.
        first = text if height_of(text) < style.tallest / 3 else text[:8]

        def draw(x: float, y: float) -> list[Item]:
            picture = card_picture(self.face, shift(x, y + 0.15 * em, scale), style)
            line = rule(x + indent, y + small.em * small.leading, width - indent, style.colours.trim, 0.15)
            underlined = len(text) - len(below) == 1
            return [*picture, *[line] * underlined, *drawn(first, x + indent, y - 0.08 * em)]

        height = max(scale * self.face.size.height + 0.15 * em, height_of(first))
        return [Slice(height, draw, self.name.at, 0.55 * em), *(padded(each, indent) for each in text[len(first) :])]


@dataclass(frozen=True)
class CardList:
    entries: Sequence[Entry]

    def cut(self, style: Style, width: float) -> list[Slice]:
        """A wide column takes them in pairs, if their texts are short."""
        half = (width - style.em) / 2
        if width > _TWO_ENTRIES * style.em and len(self.entries) > 1:
            cells = stack(self.entries, style, half)
            if len(cells) == len(self.entries) and height_of(cells) < 7 * style.em * len(cells):
                pairs = [
                    beside(left, right, width - half) for left, right in zip(cells[::2], cells[1::2], strict=False)
                ]
                return pairs + cells[2 * len(pairs) :]
        return stack(self.entries, style, width)
