"""Chunks are broken into lines. All lengths are in ems."""

from collections.abc import Sequence
from itertools import dropwhile

import msgspec

from pnp.core.geometry import Box
from pnp.core.patterns import lazy_pattern
from pnp.text.chunks import Chunk, Style, hyphenated
from pnp.text.markup import Inline
from pnp.text.words import FREE, ICON, IN_NAME, IN_WORD

_BULLET = lazy_pattern(rf"(?:[-–—*+>»{ICON}]|\d{{1,2}}[.)]|[a-z][.)]) +|[•‣◦▪●○■□◆◇▶►★☆✓✔→※・①-⑳] *|\d{{1,2}}、")
_SLACK = 1e-9


class ParagraphStyle(msgspec.Struct, frozen=True):
    letter_spacing: float = 0
    paragraph_spacing: float = 0  # after each typed line break
    justify: bool = False
    hanging: bool = False  # the lines that follow a bullet are indented past it
    vertical: bool = False
    hyphenate: str | None = None  # the name of a dictionary


class Line(msgspec.Struct, frozen=True, gc=False):
    chunks: Sequence[Chunk]
    width: float
    left: float = 0  # how much of the width it must keep clear of, on each side
    right: float = 0
    above: float = 0  # more room than the line height gives
    below: float = 0
    full: bool = False  # it ends because the next word does not fit
    harm: int = FREE  # that the break at its end does

    @property
    def extent(self) -> float:
        """The width that it needs, with its indents."""
        return self.left + self.width + self.right


class Obstacles(msgspec.Struct, frozen=True):
    """Boxes that lines keep clear of, from the paragraph's top left."""

    boxes: tuple[Box, ...]
    line_height: float
    pitch: float

    def margins(self, room: float, top: float) -> tuple[float, float]:
        """What is left out on each side of the widest clear stretch of a line."""
        blocked = sorted(
            (b.x, b.right) for b in self.boxes if b.y < top + self.line_height - _SLACK and b.bottom > top + _SLACK
        )
        stretches, x = [], 0.0
        for left, right in (*blocked, (room, room)):
            stretches.append((x, max(x, min(left, room))))
            x = min(room, max(x, right))
        start, end = max(stretches, key=lambda each: each[1] - each[0])
        return start, room - end


class LineBreaker:
    """Fills each line in turn. `costs` has the harm of a break before each chunk; `spared` is the least to avoid."""

    def __init__(
        self,
        chunks: list[Chunk],
        style: ParagraphStyle,
        hyphens: bool,
        costs: Sequence[int] = (),
        spared: int = IN_WORD,
    ) -> None:
        self._chunks, self._costs = chunks.copy() if hyphens else chunks, list(costs)
        self._style, self._hyphens, self._spared = style, hyphens, spared

    def lines(self, room: float, obstacles: Obstacles | None = None) -> list[Line]:
        lines: list[Line] = []
        chunks, style = self._chunks, self._style
        start, top, above, indent, opens = 0, 0.0, 0.0, 0.0, True
        while start < len(chunks):
            left, right = obstacles.margins(room, top + above) if obstacles else (0, 0)
            if obstacles and left + right > 0 and self._least_width(start) > room - left - right - indent:
                above += obstacles.pitch
                continue
            left, right = (left, right + indent) if indent and chunks[start].rtl else (left + indent, right)
            # The space after a line's last letter is no part of it.
            end, width = self._fill(start, room - left - right + style.letter_spacing)
            own, full = chunks[start:end], end < len(chunks) and not chunks[end - 1].ends_line
            harm = self._costs[end] if full and self._costs else FREE
            lines.append(Line(own, max(0, width - style.letter_spacing), left, right, above, 0, full, harm))
            if not full:
                indent = 0
            elif opens and style.hanging:
                indent = _bullet_width(own)
            top += above + obstacles.pitch if obstacles else 0
            start, opens, above = end, not full, 0 if full else style.paragraph_spacing
        return lines

    def _fill(self, start: int, room: float) -> tuple[int, float]:
        """Where the line that starts there ends, and its width."""
        chunks, room = self._chunks, room + _SLACK
        chunk = chunks[start]
        if self._hyphens and chunk.width > room and self._hyphenate(start, room, forced=True):
            return start + 1, chunks[start].width
        width = chunk.width
        for n in range(start + 1, len(chunks)):
            if chunk.ends_line:
                return n, width
            space, chunk = chunk.space, chunks[n]
            used = width + (space.width if space else 0) + chunk.gap
            if used + chunk.width > room:
                if self._hyphens and self._hyphenate(n, room - used):
                    return n + 1, used + chunks[n].width
                cut = self._best_cut(start, n, room)
                return cut, width if cut == n else width_of(chunks[start:cut])
            width = used + chunk.width
        return len(chunks), width

    def _best_cut(self, start: int, n: int, room: float) -> int:
        """Chunk n does not fit. The line ends before it, or earlier if that keeps a word or a name whole."""
        chunks = self._chunks
        if chunks[n].first != "han" and not self._costs:
            return n
        # One character should not be alone on the last line.
        strands = chunks[n].first == "han" and (chunks[n].ends_line or n == len(chunks) - 1) and n - start > 2
        latest = (n - 1, n) if strands and width_of(chunks[n - 1 : n + 1]) <= room else (n,)
        for harm in range(self._spared, IN_NAME + 1) if self._costs else ():
            for last in latest:
                cut = next((at for at in range(last, start, -1) if self._costs[at] < harm), None)
                if cut and width_of(chunks[cut : self._next_cut(n, harm)]) <= room:
                    return cut
        return latest[0]

    def _next_cut(self, n: int, harm: int) -> int:
        return next((at for at in range(n + 1, len(self._chunks)) if self._costs[at] < harm), len(self._chunks))

    def _hyphenate(self, n: int, room: float, *, forced: bool = False) -> bool:
        """Cuts chunk n in two, so that the first part fits; if forced, else as early as it can."""
        found = None
        for head, tail in hyphenated(self._chunks[n], self._style.hyphenate):
            found = (head, tail) if forced or head.width <= room else None
            if head.width <= room:
                break
        if found:
            self._chunks[n : n + 1] = found
            self._costs[n + 1 : n + 1] = [FREE] * bool(self._costs)
        return bool(found)

    def _least_width(self, n: int) -> float:
        cuts = hyphenated(self._chunks[n], self._style.hyphenate) if self._hyphens else ()
        return min([self._chunks[n].width, *(head.width for head, _ in cuts)])


def width_of(chunks: Sequence[Chunk]) -> float:
    spaces = sum([chunk.space.width for chunk in chunks[:-1] if chunk.space])
    return sum([chunk.gap + chunk.width for chunk in chunks]) - chunks[0].gap + spaces


def inlines_of(lines: Sequence[Line]) -> list[Inline]:
    """Their text as it was typed, to be set anew in another place."""
    parts: list[tuple[str, Style]] = []
    cut = False
    for chunk in (chunk for line in lines for chunk in line.chunks):
        parts += () if cut else (chunk.whole or chunk).parts
        cut = chunk.whole is not None
    # Icons that are alike and side by side share a part.
    inlines = [
        style.inline._replace(text=each) for text, style in parts for each in (text if style.inline.icon else [text])
    ]
    return list(dropwhile(lambda inline: inline.text.isspace(), inlines))


def _bullet_width(line: Sequence[Chunk]) -> float:
    """From the start of the line to the first word after its bullet; 0 if it has none."""
    for n in range(1, min(len(line), 3)):
        if _BULLET.fullmatch("".join(chunk.text for chunk in line[:n]).lstrip(" ")):
            return width_of(line[: n + 1]) - line[n].width
    return 0
