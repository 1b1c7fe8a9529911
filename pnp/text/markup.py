"""The markup of a card's text: emphasis, a few HTML tags and entities, line breaks, and `{names}`.

All else is printed as it was typed. Markdown would set `2*3*4` in italics and `**「弓」**字` not in bold, so a card's
few marks are read here.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache, reduce
from itertools import accumulate
from typing import Any, NamedTuple

import msgspec

from pnp.core import limits
from pnp.core.diagnostics import Fault
from pnp.core.geometry import PT
from pnp.core.messages import msg
from pnp.core.patterns import lazy_pattern
from pnp.frame import Art, Colour
from pnp.text.css import span_style


class Inline(NamedTuple):
    """A stretch of text in one style, or an icon."""

    text: str = ""
    bold: bool = False
    italic: bool = False
    icon: Art | None = None
    colour: Colour | None = None
    link: str | None = None
    underline: bool = False
    strike: bool = False
    scale: float = 1  # of the paragraph's size
    rise: float = 0  # ems of the paragraph's size, above the baseline


_BREAK = lazy_pattern(r"<br\s*/?>|(?<!\\)\\n|\r\n?", re.I)
_ENTITY = r"&(?:[A-Za-z][A-Za-z0-9]{1,31}|#[0-9]{1,7}|#[xX][0-9A-Fa-f]{1,6});"
_ATTRIBUTE = r"""\s+[\w-]+\s*=\s*(?:"[^"<>]*"|'[^'<>]*'|[^\s"'<>]+)"""
# A value, as in Unity's `<color=red>`, is part of the name: no such tag is known.
_TAG_NAME = r"[A-Za-z][A-Za-z0-9]*(?:=[^\s<>]{1,99})?"
_TAG = rf"<(?P<closing>/?)(?P<tag>{_TAG_NAME})(?P<attributes>(?:{_ATTRIBUTE}){{0,9}})\s*/?>"
_LITERAL = rf"\\(?P<literal>[*{{<]|\\(?=n)|(?={_ENTITY})&)"
_WIDE = "[^\0-\u2013\u2027-\u2e7f]"  # East Asian letters and signs, and the dashes, quotes and dots that they use
_TAGS = lazy_pattern(f"{_LITERAL}|{_TAG}")
_MARK = lazy_pattern(
    rf"{_LITERAL}|{_TAG}|(?P<entity>{_ENTITY})"
    # Stars count only at the edge of a Latin word or a number. Italic closes on a lone star, past any bold inside.
    # A lone star that stands for a number or a footnote, as in `(*)` and `*/*`, does not count.
    # Two stars or three count beside Chinese or its punctuation, whatever is on their other side.
    rf"|(?:(?<![A-Za-z0-9*])|(?<!\*)(?=\*{{2,3}}{_WIDE}))"
    r"(?!\*[)）\]/]|(?<=\")\*\")(?P<stars>\*{1,3})(?P<starred>[^\s*].{0,2000}?)"
    r"(?<![\s\\])(?!(?<=[(（\[/])\*(?!\*))(?:(?<!\*)|(?=\*\*))(?P=stars)"
    rf"(?:(?![A-Za-z0-9*])|(?:(?<={_WIDE}\*\*)|(?<={_WIDE}\*\*\*))(?!\*))"
    r"|(?<!\{)\{(?P<name>[\w-]+)\}(?!\})",
    re.S,
)
_MAYBE_MARKED = lazy_pattern(r"[\\<*{&\r]")
_MASK = str.maketrans(dict.fromkeys("\\<>*{}&", "\0"))
_SWITCHES = {
    **dict.fromkeys(("b", "strong"), "bold"),
    **dict.fromkeys(("i", "em"), "italic"),
    **dict.fromkeys(("u", "ins"), "underline"),
    **dict.fromkeys(("s", "strike", "del"), "strike"),
}
_RESIZED = {"sup": (0.65, 0.36), "sub": (0.65, -0.14), "small": (0.8, 0)}  # the scale and the rise
_KNOWN = {*_SWITCHES, *_RESIZED, "span"}
_SMALLEST, _LARGEST = 0.2, 20


class _Range(msgspec.Struct, frozen=True):
    """A stretch of the source. It changes the style of what is inside it, or else it is replaced by `content`."""

    start: int
    end: int
    restyle: Callable[[Inline], Inline] | None = None
    content: Callable[[Inline], list[Inline]] = lambda _: []


def _ignore(*_: object) -> None:
    return None


@dataclass
class Markup:
    """Reads markup. `{name}` is the `icon` of that name, else its `phrase`, which is markup too, else as typed."""

    icon: Callable[[str], Art | None]
    phrase: Callable[[str], str | None] = _ignore
    colour: Callable[[str], Colour | None] = _ignore  # may raise a Fault
    replace: Mapping[str, str] = field(default_factory=dict)
    warn: Callable[[str, str, str], None] = _ignore  # with a code, a message and a hint
    unknown_name: Callable[[str], None] = _ignore
    size: float = 9 * PT  # of the text, in millimetres
    _open: list[str] = field(default_factory=list, init=False)  # the phrases that are being read
    _length: int = field(default=0, init=False)

    def read(self, text: str | Sequence[tuple[str, bool]]) -> list[Inline]:
        """A text, or the parts of a template's text, each with whether it came from a field.

        A field's marks pair only with its own, and the template's with the template's.
        """
        parts = [(text, False)] if isinstance(text, str) else text
        if not self.replace and not _MAYBE_MARKED.search(whole := "".join([part for part, _ in parts])):
            return [Inline(whole.strip())]
        self._length = 0
        return self._read([(self._replaced(part), is_field) for part, is_field in parts], Inline())

    def _replaced(self, text: str) -> str:
        if marks := sorted(filter(None, self.replace), key=len, reverse=True):
            self._count(sum(text.count(mark) * len(self.replace[mark]) for mark in marks))
            text = re.sub("|".join(map(re.escape, marks)), lambda mark: self.replace[mark[0]], text)
        return text

    def _count(self, length: int) -> None:
        self._length += length
        if self._length > limits.FACE_TEXT:
            raise Fault("limit", msg("text.too_long", limit=limits.FACE_TEXT), hint=msg("text.too_long_hint"))

    def _read(self, parts: Sequence[tuple[str, bool]], base: Inline) -> list[Inline]:
        parts = [(_BREAK.sub("\n", part), is_field) for part, is_field in parts]
        whole = "".join(part for part, _ in parts)
        ranges = list(self._ranges("".join(part.translate(_MASK) if is_field else part for part, is_field in parts), 0))
        for (part, is_field), start in zip(
            parts, accumulate((len(part) for part, _ in parts), initial=0), strict=False
        ):
            ranges += self._ranges(part, start) if is_field else ()
        if not self._open and whole != whole.strip():
            ranges += _Range(0, len(whole) - len(whole.lstrip())), _Range(len(whole.rstrip()), len(whole))
        return _applied(whole, ranges, base)

    def _ranges(self, text: str, offset: int) -> Iterator[_Range]:
        return self._marks(text, offset, _closing_tags(text, offset) if "</" in text else {}, 0)

    def _marks(self, text: str, offset: int, closers: Mapping[int, tuple[int, int]], depth: int) -> Iterator[_Range]:
        done = 0
        while mark := _MARK.search(text, done):
            start, done = offset + mark.start(), mark.end()
            inner, restyle = None, None
            if mark["tag"] and (closer := closers.get(start)) and closer[1] <= offset + len(text):
                inner, done = (mark.end(), closer[0] - offset), closer[1] - offset
                restyle = self._tag_style(mark)
            elif mark["stars"] and (not closers or _is_balanced(mark, offset, closers)):
                inner, restyle = mark.span("starred"), _STARS[mark["stars"]]
            elif mark["stars"]:
                done = mark.end("stars")
            elif content := self._content(mark):
                yield _Range(start, offset + done, content=content)
            if inner:
                yield from (_Range(start, offset + inner[0]), _Range(offset + inner[1], offset + done))
                yield _Range(offset + inner[0], offset + inner[1], restyle)
                if depth == limits.NESTING:
                    raise Fault("limit", msg("text.too_deep", limit=limits.NESTING), hint=msg("text.too_deep_hint"))
                yield from self._marks(text[slice(*inner)], offset + inner[0], closers, depth + 1)

    def _content(self, mark: re.Match[str]) -> Callable[[Inline], list[Inline]] | None:
        """What is printed for a mark that holds no text. None prints it as typed."""
        if name := mark["name"]:
            return lambda style: self._named(name, style)
        if text := mark["literal"] or (mark["entity"] and _entity(mark["entity"])):
            return lambda style: [style._replace(text=text)]
        if mark["entity"]:
            self.warn("unknown-markup", msg("text.unknown_entity", mark=mark[0]), msg("text.unknown_entity_hint"))
        elif mark["tag"].lower() in _KNOWN:
            self.warn("unknown-markup", msg("text.unpaired_tag", mark=mark[0]), msg("text.unpaired_tag_hint"))
        elif not mark["closing"]:
            self.warn("unknown-markup", msg("text.unknown_tag", mark=mark[0]), msg("text.unknown_tag_hint"))
        return None

    def _named(self, name: str, style: Inline) -> list[Inline]:
        if art := self.icon(name):
            return [style._replace(icon=art)]
        phrase = self.phrase(name)
        if phrase is None:
            self.unknown_name(name)
        elif name in self._open or len(self._open) == limits.NESTING // 8:
            self.warn("unknown-markup", msg("text.name_loop", name=name), msg("text.name_loop_hint"))
        else:
            self._count(len(phrase) + 1)
            self._open.append(name)
            try:
                return self._read([(self._replaced(phrase.strip()), False)], style)
            finally:
                self._open.pop()
        return [style._replace(text=f"{{{name}}}")]

    def _tag_style(self, mark: re.Match[str]) -> Callable[[Inline], Inline]:
        tag = mark["tag"].lower()
        if tag in _SWITCHES:
            return _switch(_SWITCHES[tag])
        if tag in _RESIZED:
            scale, rise = _RESIZED[tag]
            return lambda old: _scaled(old._replace(rise=old.rise + rise * old.scale), old.scale * scale)
        span = span_style(mark["attributes"], self.colour, self.warn)
        return lambda old: _scaled(old._replace(**span.keys), span.size / self.size or old.scale * span.scale)


@cache
def _switch(*keys: str) -> Callable[[Inline], Inline]:
    on: dict[str, Any] = dict.fromkeys(keys, True)
    return lru_cache(maxsize=256)(lambda old: old._replace(**on))


_STARS = {"*": _switch("italic"), "**": _switch("bold"), "***": _switch("bold", "italic")}


def _scaled(style: Inline, scale: float) -> Inline:
    return style._replace(scale=min(max(scale, _SMALLEST), _LARGEST))


def _entity(typed: str) -> str | None:
    import html
    from html.entities import html5

    text = html.unescape(typed) if typed[1] == "#" else html5.get(typed[1:])
    return None if text == "\ufffd" else text


def _closing_tags(text: str, offset: int) -> dict[int, tuple[int, int]]:
    """Where each known tag that is closed starts, and from where to where its closing tag is."""
    closers, unclosed = {}, dict[str, list[int]]()
    for mark in _TAGS.finditer(text):
        if (tag := (mark["tag"] or "").lower()) in _KNOWN:
            if not mark["closing"]:
                unclosed.setdefault(tag, []).append(offset + mark.start())
            elif unclosed.get(tag):
                closers[unclosed[tag].pop()] = offset + mark.start(), offset + mark.end()
    return closers


def _is_balanced(stars: re.Match[str], offset: int, closers: Mapping[int, tuple[int, int]]) -> bool:
    """Whether each tag that opens between the stars also closes there."""
    tags = (closers.get(offset + tag.start()) for tag in _TAGS.finditer(stars.string, *stars.span("starred")))
    return all(closer[1] <= offset + stars.end("starred") for closer in tags if closer)


def _applied(text: str, ranges: list[_Range], base: Inline) -> list[Inline]:
    found: list[Inline] = []
    around: list[_Range] = []  # the outermost first
    # Where a style ends, a range of no length makes the text break off.
    ends = [_Range(end, end) for end in {len(text), *(each.end for each in ranges if each.restyle)}]
    done, style = 0, base
    for each in sorted(ranges + ends, key=lambda each: (each.start, not each.restyle, -each.end)):
        if each.start > done:
            found.append(Inline(text[done : each.start], *style[1:]))
            done = each.start
        if around or each.restyle:
            around = [one for one in (*around, each) if one.restyle and one.end > done]
            style = reduce(lambda old, one: one.restyle(old) if one.restyle else old, around, base)
        if not each.restyle:
            found += each.content(style) if each.start == done else ()
            done = max(done, each.end)
    return found
