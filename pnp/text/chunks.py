"""Text becomes chunks: shaped stretches between the places where a line may break.

Widths are in ems, so any size can use them.
"""

import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, pairwise, repeat
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from pnp.core.patterns import lazy_pattern
from pnp.frame import Art, Typeface, Word
from pnp.text.direction import levels_of
from pnp.text.fontfile import Shaping
from pnp.text.itemise import UNSHAPED, Setting, shaped, space_after
from pnp.text.markup import Inline
from pnp.text.words import ICON, has_han, hyphen_places, segments

ICON_HEIGHT = 1.15
ICON_MARGIN = 0.08
_HAN_LATIN_GAP = 0.125  # clreq allows up to a quarter
_IGNORED = lazy_pattern("[\ufe00-\ufe0d\ufeff\ufffc\U000e0100-\U000e01ef]")


class Style:
    """All that decides how a stretch of text is set. Equal ones are one object, which is quick to look up."""

    __slots__ = ("inline", "level", "rtl", "setting")

    def __init__(self, setting: Setting, inline: Inline, level: int, rtl: bool) -> None:
        self.setting, self.inline = setting, inline
        self.level, self.rtl = level, rtl  # its own bidirectional level, and the direction of its paragraph


_style = lru_cache(maxsize=4096)(Style)
Parts = tuple[tuple[str, Style], ...]


class Fragment(NamedTuple):
    """A word or part of one, an icon, or with no ink a gap."""

    ink: Word | Art | None
    width: float
    style: Style
    look: tuple[Inline, Typeface | None, int]  # neighbours that agree in this are drawn as one run


def fragment(ink: Word | Art | None, width: float, style: Style) -> Fragment:
    return Fragment(ink, width, style, (style.inline, ink.face if isinstance(ink, Word) else None, style.level))


class Chunk(msgspec.Struct, frozen=True):
    text: str
    parts: Parts
    fragments: tuple[Fragment, ...]
    width: float
    space: Fragment | None  # after it, and dropped at the end of a line
    ends_line: bool
    first: str  # "han", "latin" or "", like `last`
    last: str
    gap: float = 0  # before it, and dropped at the start of a line
    whole: "Chunk | None" = None  # if it ends in a hyphen, what it was cut from

    @property
    def rtl(self) -> bool:
        """Whether its paragraph runs from right to left."""
        return self.parts[0][1].rtl


def cleaned(inline: Inline) -> str:
    text = ICON if inline.icon else inline.text.replace("\t", " ")
    return text if text.isascii() or inline.icon else unicodedata.normalize("NFC", _IGNORED.sub("", text))


def make_chunks(inlines: Sequence[Inline], texts: Sequence[str], setting: Setting) -> list[Chunk]:
    """`texts` are those of the inlines, cleaned."""
    whole, chinese = "".join(texts), setting.chinese
    styles = [_style(setting, Inline("", *inline[1:]), 0, False) for inline in inlines]
    if len(styles) == 1 and not setting.bidirectional:
        chunks = list(map(_plain_chunk, segments(whole, chinese, setting.korean), repeat(styles[0])))
    else:
        owners: list[Style] = []
        for text, style in zip(texts, styles, strict=True):
            owners += [style] * len(text)
        if setting.bidirectional:
            levels = levels_of(whole, setting.stack.context.lang)
            owners = [_style(setting, own.inline, *level) for own, level in zip(owners, levels, strict=True)]
        chunks, end = [], 0
        for segment in segments(whole, chinese, setting.korean):
            chunks.append(_chunk(_parts(segment, owners[end : (end := end + len(segment))])))
    for n, (before, after) in enumerate(pairwise(chunks) if chinese else (), 1):
        if before.last != after.first and before.last and after.first and not before.space:
            upright = setting.vertical and (is_short_number(before.text) or is_short_number(after.text))
            chunks[n] = after if upright else replace(after, gap=_HAN_LATIN_GAP)
    return chunks


def hyphenated(chunk: Chunk, lang: str | None) -> Iterator[tuple[Chunk, Chunk]]:
    """The ways to cut it in two with a hyphen, from the latest place to the earliest."""
    if places := hyphen_places(chunk.text, lang):
        owners = [style for text, style in chunk.parts for _ in text]
        for at in reversed(places):
            if not owners[at - 1].inline.icon:
                head = _chunk(_parts(chunk.text[:at] + "-", [*owners[:at], owners[at - 1]]))
                yield replace(head, gap=chunk.gap, whole=chunk), _chunk(_parts(chunk.text[at:], owners[at:]))


def _parts(text: str, owners: list[Style]) -> Parts:
    """`owners` has the style of each character."""
    if owners.count(owners[0]) == len(owners):
        return ((text, owners[0]),)
    runs = groupby(zip(text, owners, strict=True), key=lambda pair: pair[1])
    return tuple([("".join([character for character, _ in run]), style) for style, run in runs])


@lru_cache(maxsize=50_000)
def _plain_chunk(text: str, style: Style) -> Chunk:
    return _chunk(((text, style),))


@lru_cache(maxsize=50_000)
def _chunk(parts: Parts) -> Chunk:
    whole = "".join([text for text, _ in parts])
    body = whole.rstrip(" \n\u2028\u2029\u200b")
    fragments: list[Fragment] = []
    start = 0
    for text, style in parts:
        end = min(start + len(text), len(body))
        fragments += _fragments(body[start:end], style, body[:start], body[end:])
        start += len(text)
    space = None
    if spaces := whole[len(body) :].count(" "):
        style = parts[-1][1]
        word = space_after(body, spaces, style.setting, style.inline.bold, style.inline.italic, style.level % 2 == 1)
        space = fragment(word, word.width * style.inline.scale, style)
    width, letters = sum([each.width for each in fragments]), UNSHAPED.sub("", body)
    ends_line = whole[-1] in "\n\u2028\u2029"
    return Chunk(whole, parts, tuple(fragments), width, space, ends_line, _kind(letters[:1]), _kind(letters[-1:]))


def _fragments(text: str, style: Style, before: str, after: str) -> list[Fragment]:
    inline, setting = style.inline, style.setting
    if icon := inline.icon:
        width = ICON_HEIGHT * icon.size.width / icon.size.height + 2 * ICON_MARGIN
        return [fragment(icon, width * inline.scale, style)] * len(text)
    shaping = Shaping(setting.stack.context.lang, spacing=setting.spacing, upright=setting.vertical)
    if style.level % 2:
        shaping = shaping._replace(rtl=True, before=before, after=after)
    words = shaped(text, setting, inline.bold, inline.italic, shaping)
    square = 1 + setting.spacing
    widths = ((word, square if setting.vertical and is_short_number(word.text) else word.width) for word in words)
    return [fragment(word, width * inline.scale, style) for word, width in widths]


def is_short_number(text: str) -> bool:
    """In vertical text it stands upright, in the room of one character."""
    return len(text) < 3 and text.isascii() and text.isdigit()


def _kind(character: str) -> str:
    return "han" if has_han(character) else "latin" if character.isalnum() else ""
