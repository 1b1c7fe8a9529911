"""Text becomes chunks: shaped stretches that no line break may split. Widths are in ems, so any size can use them."""

import itertools
import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from icu4py.breakers import LineBreaker

from pnp.core.diagnostics import Fault
from pnp.frame import Art, Colour, Word
from pnp.text.fonts import Font, FontStack
from pnp.text.markup import Inline

ICON_HEIGHT = 1.15
ICON_MARGIN = 0.08
_HAN_LATIN_GAP = 0.125  # clreq allows up to a quarter
_ICON = "\ufffc"
_HAN = re.compile("[\u2e80-\u2fdf\u3040-\u30ff\u3105-\u312f\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff]")
_AMOUNT = re.compile(f"[0-9A-Za-z]{_ICON}")  # `2{coin}` stays on one line
_INVISIBLE = re.compile("[\u00ad\u200e\u200f\u202a-\u202e\u2066-\u2069\ufe00-\ufe0f\ufeff\ufffc\U000e0100-\U000e01ef]")
_WIDE_IN_CHINESE = "—…·‧"
# clreq's "basic" level also keeps connectors and interpuncts, which Unicode lets go, off a line's start.
_NEVER_FIRST = frozenset("·‧・～–—／")


class Piece(NamedTuple):
    ink: Word | Art
    width: float
    colour: Colour | None = None
    link: str | None = None


class Chunk(NamedTuple):
    pieces: tuple[Piece, ...]
    width: float
    space: Piece | None  # after it, and dropped at the end of a line
    ends_line: bool
    first: str  # "han", "latin" or "", like `last`
    last: str
    gap: float = 0  # before it, and dropped at the start of a line


def has_han(text: str) -> bool:
    return not text.isascii() and bool(_HAN.search(text))


def make_chunks(inlines: Sequence[Inline], stack: FontStack, bold: bool, italic: bool) -> list[Chunk]:
    texts = [_ICON if inline.icon else _cleaned(inline.text) for inline in inlines]
    whole = "".join(texts)
    chinese = has_han(whole)
    styles = [
        (inline.bold or bold, inline.italic or italic, inline.icon, inline.colour, inline.link) for inline in inlines
    ]
    if len(inlines) == 1:
        chunks = [_chunk(((part, *styles[0]),), stack, chinese) for part in _segments(whole, chinese)]
    else:
        owners = (n for n, text in enumerate(texts) for _ in text)
        chunks = []
        for segment in _segments(whole, chinese):
            runs = itertools.groupby(zip(segment, owners, strict=False), key=lambda pair: pair[1])
            chunks.append(_chunk(tuple(("".join(c for c, _ in run), *styles[n]) for n, run in runs), stack, chinese))
    for n in range(1, len(chunks) if chinese else 0):
        before, after = chunks[n - 1], chunks[n]
        if before.last != after.first and before.last and after.first and not before.space:
            chunks[n] = after._replace(gap=_HAN_LATIN_GAP)
    return chunks


def _cleaned(text: str) -> str:
    text = text.replace("\t", " ")
    return text if text.isascii() else unicodedata.normalize("NFC", _INVISIBLE.sub("", text))


def _segments(text: str, chinese: bool) -> list[str]:
    if text.isascii() and text.isalnum():
        return [text]
    found = list(LineBreaker(text, "zh_TW@lb=strict" if chinese else "en"))
    if _ICON not in text and (not chinese or _NEVER_FIRST.isdisjoint(text)):
        return found
    segments: list[str] = []
    for segment in found:
        seam = segments[-1][-1] + segment[0] if segments else "\n\n"
        if _AMOUNT.fullmatch(seam) or (chinese and seam[1] in _NEVER_FIRST and seam[0] not in " \n"):
            segments[-1] += segment
        else:
            segments.append(segment)
    return segments


_Part = tuple[str, bool, bool, Art | None, Colour | None, str | None]


@lru_cache(maxsize=50_000)
def _chunk(parts: tuple[_Part, ...], stack: FontStack, chinese: bool) -> Chunk:
    whole = "".join(part[0] for part in parts)
    body = whole.rstrip(" \n\u2028\u2029\u200b")
    pieces: list[Piece] = []
    left = len(body)
    for text, bold, italic, icon, colour, link in parts:
        if icon:
            pieces.append(Piece(icon, ICON_HEIGHT * icon.size.width / icon.size.height + 2 * ICON_MARGIN, None, link))
        else:
            pieces += (
                Piece(word, word.width, colour, link) for word in _words(text[:left], stack, bold, italic, chinese)
            )
        left = max(0, left - len(text))
    space = None
    if spaces := whole[len(body) :].count(" "):
        _, bold, italic, _, colour, link = parts[-1]
        word = next(stack.fonts(bold, italic)).word(" " * spaces)
        space = Piece(word, word.width, colour, link)
    width = sum(piece.width for piece in pieces)
    return Chunk(tuple(pieces), width, space, whole[-1] in "\n\u2028\u2029", _script(body[:1]), _script(body[-1:]))


def _script(character: str) -> str:
    return "han" if has_han(character) else "latin" if character.isalnum() else ""


def _words(text: str, stack: FontStack, bold: bool, italic: bool, chinese: bool) -> Iterator[Word]:
    """Each run of letters comes whole from one font if any has it, so that a word does not change face halfway."""
    for character in "" if text.isascii() else text:
        if unicodedata.bidirectional(character) in ("R", "AL"):
            message = f"`{character}` is written from right to left, which pnp does not support"
            raise Fault("right-to-left", message, hint="put such text in a picture")
    runs = [
        (font, cluster)
        for letters, run in itertools.groupby(text, lambda c: unicodedata.category(c)[0] in "LM" or c in "\u200c\u200d")
        for cluster, font in _fonts_for("".join(run), letters, stack, bold, italic, chinese)
    ]
    for font, same in itertools.groupby(runs, lambda pair: pair[0]):
        yield font.word("".join(cluster for _, cluster in same))


def _fonts_for(
    run: str, letters: bool, stack: FontStack, bold: bool, italic: bool, chinese: bool
) -> Iterator[tuple[str, Font]]:
    if letters and (font := next((each for each in stack.fonts(bold, italic) if each.has(run)), None)):
        yield run, font
        return
    for character in run:
        needs = character + "。" if chinese and character in _WIDE_IN_CHINESE else character
        font = next((each for each in stack.fonts(bold, italic) if each.has(needs)), None)
        if font is None or unicodedata.category(character) == "Cc":
            shown = f"`{character}` " if character.isprintable() else ""
            name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
            hint = "remove it, use an icon, or add a font that has it: `fonts: {extra: MyFont.ttf}`"
            raise Fault("missing-glyph", f"no font has the character {shown}({name})", hint=hint)
        yield character, font
