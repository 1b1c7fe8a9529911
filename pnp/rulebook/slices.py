"""A slice is a strip of a column that no break may split: a line, a table's row, a picture."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise
from typing import NamedTuple, Protocol

from pnp.core.diagnostics import Report, Span
from pnp.frame import Anchor, Colour, Item, Shape
from pnp.rulebook.palette import Palette
from pnp.rulebook.passages import Passage

# What a break costs, where leaving a tenth of a column empty costs 0.01.
SLIGHT = 0.002
LONE = 0.16
AVOID = 0.2
NEVER = 10.0

_SHORT = 3  # lines: a paragraph that cannot stand by itself
_WHOLE = 0.75  # a callout that takes less of a column than this is never split

Draw = Callable[[float, float], list[Item]]  # given the top left; called only for the layout that is kept


@dataclass(frozen=True)
class Style:
    em: float  # the size of the text, which all other sizes follow
    leading: float
    tallest: float  # the height of column that pictures are sized for
    colours: Palette
    page_numbers: dict[str, int]  # each anchor's page, known by the time that anything is drawn
    report: Report

    def sized(self, factor: float) -> "Style":
        return replace(self, em=self.em * factor)


class CalloutBox(NamedTuple):
    """The box behind a callout's slices."""

    owner: int
    x: float
    width: float


class Slice(NamedTuple):
    height: float
    draw: Draw
    at: Span
    gap: float = 0  # above it; dropped at the top of a column, and stretched to fill one
    before: float = 0  # the cost of a break before it
    after: float = 0
    header: "Slice | None" = None  # repeated above it if it starts a column
    panel: CalloutBox | None = None
    anchor: Anchor | None = None


class Block(Protocol):
    def cut(self, style: Style, width: float) -> list[Slice]: ...


class Words(NamedTuple):
    passage: Passage
    plain: str
    at: Span


def lines(
    words: Words, style: Style, width: float, colour: Colour | None = None, align: float = 0, even: bool = False
) -> list[Slice]:
    """A slice for each line. Neither the first nor the last is ever left alone in a column."""
    breaking, height = (width, style.em, even or align == 0.5), style.em * style.leading
    count, ink = len(words.passage.widths(*breaking)), colour or style.colours.ink
    costs = {1: NEVER, count - 1: NEVER, 0: 0}
    return [
        Slice(height, partial(words.passage.draw, (breaking, n, height, ink, align)), words.at, 0, costs.get(n, SLIGHT))
        for n in range(count)
    ]


def stack(blocks: Iterable[Block], style: Style, width: float) -> list[Slice]:
    cuts = [own for block in blocks if (own := block.cut(style, width))]
    for own in cuts:
        _keep_whole(own, style)
    for n, (above, own) in enumerate(pairwise(cuts)):
        following = cuts[n + 2] if n + 2 < len(cuts) else []
        if heading := above[-1].anchor:  # a heading is nearer to its own text than to any other
            own[0] = own[0]._replace(gap=min(own[0].gap, 0.4 * style.em))
            if following and _introduces(heading, own, following[0], style):
                _tie(following, 0, 2 * AVOID)
        elif following and following[0].anchor and _is_short(own, style):  # a section's last words stay with it
            _tie(own, 0, LONE / 4)
    return [each for own in cuts for each in own]


def _tie(slices: list[Slice], n: int, cost: float) -> None:
    if slices[n].before < cost:
        slices[n] = slices[n]._replace(before=cost)


def _keep_whole(own: list[Slice], style: Style) -> None:
    """A callout stays whole if it can, and a list leaves neither its first nor its last entry alone."""
    if own[0].panel and height_of(own) < _WHOLE * style.tallest:
        for n in range(1, len(own)):
            _tie(own, n, NEVER)
    elif entries := [n for n, each in enumerate(own) if n and each.gap and each.before <= SLIGHT]:  # not a figure's
        _tie(own, entries[0], LONE / 2)
        _tie(own, entries[-1], LONE)


def _is_short(own: Sequence[Slice], style: Style) -> bool:
    return len(own) <= _SHORT and all(each.height == style.em * style.leading for each in own)


def _introduces(heading: Anchor, own: Sequence[Slice], following: Slice, style: Style) -> bool:
    """Two lines do not hold a heading, and nor do three that lead into a table, a figure or a card list."""
    if following.anchor and following.anchor.level <= heading.level:
        return False
    return _is_short(own, style) and (len(own) < _SHORT or not _is_short([following], style))


def spaced(slices: list[Slice], gap: float) -> list[Slice]:
    return [slices[0]._replace(gap=gap), *slices[1:]] if slices else []


def height_of(slices: Sequence[Slice]) -> float:
    return sum(each.gap + each.height for each in slices) - slices[0].gap if slices else 0


def drawn(slices: Sequence[Slice], x: float, y: float) -> list[Item]:
    items: list[Item] = []
    for n, each in enumerate(slices):
        y += each.gap if n else 0
        items += each.draw(x, y)
        y += each.height
    return items


def padded(strip: Slice, left: float = 0, top: float = 0, bottom: float = 0) -> Slice:
    return strip._replace(
        height=top + strip.height + bottom,
        draw=lambda x, y: strip.draw(x + left, y + top),
        header=strip.header and padded(strip.header, left),
        panel=strip.panel and strip.panel._replace(x=strip.panel.x + left),
    )


def overlaid(strip: Slice, draw: Draw) -> Slice:
    return strip._replace(draw=lambda x, y: draw(x, y) + strip.draw(x, y))


def beside(left: Slice, right: Slice, step: float) -> Slice:
    both = left._replace(height=max(left.height, right.height))
    return both._replace(draw=lambda x, y: left.draw(x, y) + right.draw(x + step, y))


def rule(x: float, y: float, width: float, colour: Colour, weight: float = 0.2) -> Shape:
    return Shape(((x, y), (x + width, y)), None, colour, weight)
