"""A book's paragraphs. The disk cache keeps their lines, so only those that an edit changes are set again."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path

import msgspec

from pnp.core import cache
from pnp.core.geometry import Box, Size, shift
from pnp.frame import Colour, Frame, Item, Link, Picture, Shape, TextRun
from pnp.frame.cut import transformed
from pnp.layout.stored_frames import CannotStore, FrameWriter, read_frames
from pnp.source import files
from pnp.source.filesystem import saved_version
from pnp.template.theme import Theme
from pnp.text.fontfile import FontFile
from pnp.text.fonts import FontStack
from pnp.text.markup import Inline
from pnp.text.paragraph import Paragraph

_Breaking = tuple[float, float, bool]  # the width, the size, and whether the lines are balanced
_Drawing = tuple[_Breaking, int, float, Colour, float]  # then which line, its height, its colour and its alignment
_Entry = tuple[bool, dict[_Breaking, list[float]], dict[_Drawing, int]]  # with the places of the lines' Frames
_Stored = dict[str, _Entry]
_WORTH_SAVING = 0.05  # of a book's passages; fewer are set again sooner than the book is stored


class Passage:
    """A Paragraph that is made only when something new is asked of it. Asking may raise its Fault."""

    def __init__(
        self, inlines: Sequence[Inline], fonts: FontStack, bold: bool = False, *, among_chinese: bool = False
    ) -> None:
        self._make = partial(Paragraph, inlines, fonts, bold, among_chinese=among_chinese)
        self.is_new = False
        self.broken: dict[_Breaking, list[float]] = {}
        self.drawn: dict[_Drawing, tuple[Item, ...]] = {}  # with the line's top left at 0, 0

    @cached_property
    def paragraph(self) -> Paragraph:
        self.is_new = True
        return self._make()

    @cached_property
    def chinese(self) -> bool:
        return self.paragraph.chinese

    def widths(self, width: float, size: float, balanced: bool = False) -> list[float]:
        """Of its lines, in ems."""
        if (key := (width, size, balanced)) not in self.broken:
            self.broken[key] = [line.width for line in self.paragraph.lines(width, size, balanced=balanced)]
        return self.broken[key]

    def draw(self, drawing: _Drawing, x: float, y: float) -> list[Item]:
        if drawing not in self.drawn:
            (width, size, balanced), number, height, colour, align = drawing
            line = self.paragraph.lines(width, size, balanced=balanced)[number]
            size = min(size, width / line.width) if line.width else size  # one word can be wider than the column
            items = self.paragraph.draw([line], Box(0, 0, width, height), size, height / size, colour, align)
            self.drawn[drawing] = tuple(items)
        return [_moved(item, x, y) for item in self.drawn[drawing]]

    def stored(self, writer: FrameWriter) -> _Entry:
        places = {drawing: writer.add(Frame(Size(0, 0), items)) for drawing, items in self.drawn.items()}
        return self.chinese, self.broken, places


def _moved(item: Item, x: float, y: float) -> Item:
    if isinstance(item, TextRun):
        return TextRun(item.x + x, item.y + y, *item[2:])
    if isinstance(item, Shape):
        return item._replace(outline=transformed(item.outline, shift(x, y)))
    assert isinstance(item, Picture | Link)
    return item._replace(box=item.box.moved(x, y))


def _version(font: FontFile) -> str | bytes:
    """An installed font may be very large, so it is known by its size and time."""
    return ascii(saved_version(font.path)) if font.installed else files.read(font.path, files.FONT)


class Passages:
    """All those of one book. A passage with a fault is never stored, so every diagnostic comes from a fresh one."""

    def __init__(self, game_file: Path, theme: Theme, among_chinese: bool) -> None:
        self._theme, self._among_chinese, context = theme, among_chinese, theme.text_context
        fonts = [_version(file) for family in context.own_families for file in family.files]
        shared = ascii((game_file.absolute(), context.lang, context.emoji, context.own_families, context.shared))
        self._key = cache.key("passages", shared, among_chinese, *fonts)
        self._used: dict[str, Passage] = {}
        self._stored: _Stored = {}
        self._frames: list[Frame] = []
        if data := cache.load(self._key):
            self._stored, frames = msgspec.msgpack.decode(data, type=tuple[_Stored, bytes])
            self._frames = read_frames(frames, {})

    def get(self, inlines: Sequence[Inline], font: str, bold: bool) -> Passage:
        """Raises a Fault, with no place, for a character that cannot be set."""
        fonts = self._theme.fonts(font)
        key = cache.key(ascii([tuple(each) for each in inlines]), fonts.key, bold)
        if key in self._used:
            return self._used[key]
        passage = Passage(inlines, fonts, bold, among_chinese=self._among_chinese)
        if key in self._stored:
            passage.chinese, passage.broken, places = self._stored[key]
            passage.drawn = {drawing: self._frames[place].items for drawing, place in places.items()}
        else:
            passage.chinese = passage.paragraph.chinese  # now, so that any fault is raised here
        if all(each.icon.svg for each in inlines if each.icon):  # a photo is read from its file, which may move
            self._used[key] = passage
        return passage

    def save(self) -> None:
        """Not if fonts are borrowed, since which one depends on what is installed and on which text came first."""
        new = sum(passage.is_new for passage in self._used.values())
        if new <= _WORTH_SAVING * len(self._used) or self._theme.text_context.borrows:
            return
        writer = FrameWriter()
        with suppress(CannotStore, UnicodeError):
            stored = {key: passage.stored(writer) for key, passage in self._used.items()}
            cache.save(self._key, msgspec.msgpack.encode((stored, writer.data())))
