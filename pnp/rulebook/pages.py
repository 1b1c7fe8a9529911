"""A book on pages. Its type is made a little larger or smaller where that fills them better."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, islice, pairwise, repeat
from typing import NamedTuple

from pnp.core.diagnostics import Report
from pnp.core.geometry import PT, Box, Size, shift
from pnp.core.messages import msg
from pnp.frame import Frame, Group, Item
from pnp.rulebook.book import Book, Part
from pnp.rulebook.breaks import Breaker
from pnp.rulebook.columns import draw_column
from pnp.rulebook.cover import cover, title_block
from pnp.rulebook.palette import palette
from pnp.rulebook.passages import Passage
from pnp.rulebook.slices import Slice, Style, Words, drawn, lines, rule, stack
from pnp.text.markup import Inline

_SMALLEST_PAGE = Size(130, 185)  # a smaller one is a reduction of this
_COLUMN = 95  # with its gutter
_LEAST, _MOST = 0.91, 1.1  # how far the type may stray from its usual size
_GROWTH = 1.65  # a text's height goes about as this power of its size
_FULL = 0.8  # text that would fill less of its pages than this is not spread over them
_GOOD = 0.022  # a cost for each column that ends the search
_PATIENCE = 1.12  # and how it grows with each size that has been tried
_PICTURES = 0.64  # on a page of one column, pictures are sized for this share of it, so that they leave smaller holes
_BLANK = 0.05  # the cost of a page with nothing on it
_ODD = 0.018  # and of leaving the back of the last sheet unused
_SMALLEST_TYPE = 7.5 * PT


class Flow(NamedTuple):
    """One part, in columns."""

    style: Style
    across: int
    columns: list[Sequence[Slice]]
    cost: float
    fill: float  # the share of its pages that it covers
    head: Slice | None

    @property
    def pages(self) -> int:
        return len(self.columns) // self.across


class Attempt(NamedTuple):
    cost: float  # for each column
    flows: list[Flow]


def make_pages(book: Book, paper: Size, multiple: int, report: Report) -> list[Frame]:
    """Their number is a multiple of `multiple`."""
    scale = min(1, paper.width / _SMALLEST_PAGE.width, paper.height / _SMALLEST_PAGE.height)
    pages = _Pager(book, Size(paper.width / scale, paper.height / scale), report).pages(multiple)
    if scale == 1:
        return pages
    if scale < 0.75:
        report.warn("rulebook-fit", msg("rulebook.small_type", paper=paper), hint=msg("rulebook.larger_paper"))
    return [Frame(paper, (Group(page.items, shift(0, 0, scale)),)) for page in pages]


def _sizes(length: float, others: int, multiple: int) -> list[float]:
    """Factors at which a text of this many pages should nearly fill some number of them, the likeliest first."""
    counts = range(max(1, math.floor(length) - multiple), math.ceil(length) + multiple + 1)
    fitting = [
        (0.94 * count / length) ** (1 / _GROWTH) for count in counts if length and not (count + others) % multiple
    ]
    nearest = sorted(fitting, key=lambda factor: abs(factor - 1))[:2]
    factors = [factor * nudge for factor in nearest for nudge in (1, 0.975, 1.015, 0.95)]
    within = (min(_MOST, max(_LEAST, factor)) for factor in factors if _LEAST - 0.05 < factor < _MOST + 0.08)
    return [factor for factor in dict.fromkeys(round(each, 2) for each in within) if factor != 1]


class _Pager:
    def __init__(self, book: Book, page: Size, report: Report) -> None:
        self.book, self.page, self.report = book, page, report
        margin = min(14, 0.078 * page.width)
        self.area = Box(margin, margin, page.width - 2 * margin, page.height - margin - 17)
        self.gutter = margin / 2 if page.width > 160 else margin / 3
        self.across = max(1, round(self.area.width / _COLUMN))
        points = (9.6 if book.chinese else 10.5) * (1 if self.across > 1 else 0.96)
        leading = 1.55 if book.chinese else 1.26
        tallest = self.area.height * (1 if self.across > 1 else _PICTURES)
        self.style = Style(points * PT, leading, tallest, palette(book.theme), {}, report)

    def pages(self, multiple: int) -> list[Frame]:
        book, parts = self.book, list(self.book.parts)
        front = self._cover()
        if not front and (book.picture or book.blurb):
            opening = [*filter(None, [book.picture]), *book.blurb]
            flowing = parts and not parts[0].one_page
            parts[: 1 if flowing else 0] = [Part(opening + (parts[0].blocks if flowing else []))]
        flows = self._flows(parts or ([] if front else [Part([])]), bool(front), multiple)
        blanks = -(bool(front) + sum(flow.pages for flow in flows)) % multiple
        # Blank pages go before a last page that stands alone, which is then the back cover.
        blanks_before = len(flows) - 1 if len(parts) > 1 and parts[-1].one_page else len(flows)
        first, firsts = 1 + bool(front), []
        for n, flow in enumerate(flows):
            firsts.append(first := first + blanks * (n == blanks_before))
            for k, column in enumerate(flow.columns):
                self.style.page_numbers.update(
                    (each.anchor.name, first + k // flow.across) for each in column if each.anchor
                )
            first += flow.pages
            for diagnostic in flow.style.report.diagnostics:
                self.report.add(diagnostic)
        pages = [self._cover() or front] if front else []  # again, since it may hold the contents
        for flow, first in zip(flows, firsts, strict=True):
            pages += [Frame(self.page, ())] * (first - 1 - len(pages))
            pages += [self._page(flow, n, first + n) for n in range(flow.pages)]
        return pages + [Frame(self.page, ())] * (-len(pages) % multiple)

    def _cover(self) -> Frame | None:
        style = self.style.sized(1.1 if self.across > 1 else 0.95)
        return cover(self.book, self.book.picture, self.page, style) if self.book.picture else None

    def _flows(self, parts: Sequence[Part], covered: bool, multiple: int) -> list[Flow]:
        alone = {n: self._one_page(part, n == 0 and not covered) for n, part in enumerate(parts) if part.one_page}
        tried = [self._attempt(parts, alone, covered, multiple, 1)]
        free = [flow for n, flow in enumerate(tried[0].flows) if n not in alone]
        if free:
            main = max(free, key=lambda flow: flow.pages)
            others = covered + sum(flow.pages for flow in tried[0].flows) - main.pages
            for factor in _sizes(main.fill * main.pages, others, multiple):
                if min(each.cost for each in tried) < _GOOD * _PATIENCE ** (len(tried) - 1):
                    break
                tried.append(self._attempt(parts, alone, covered, multiple, factor))
        return min(tried, key=lambda each: each.cost).flows

    def _attempt(
        self, parts: Sequence[Part], alone: Mapping[int, Flow], covered: bool, multiple: int, factor: float
    ) -> Attempt:
        style = replace(self.style.sized(factor), report=Report())

        def flow(n: int, pages: int = 0) -> Flow:
            return self._flow(parts[n], style, self.across, n == 0 and not covered, pages)

        flows = [alone.get(n) or flow(n) for n in range(len(parts))]
        free = [n for n in range(len(parts)) if n not in alone]
        blanks = -(covered + sum(each.pages for each in flows)) % multiple
        if blanks and free:
            n = max(free, key=lambda n: flows[n].pages)
            if flows[n].fill * flows[n].pages >= _FULL * (flows[n].pages + blanks):
                flows[n], blanks = flow(n, flows[n].pages + blanks), 0
        cost = sum(flows[n].cost for n in free) / (sum(len(flows[n].columns) for n in free) or 1)
        cost += _ODD * ((covered + sum(each.pages for each in flows)) % 2)
        return Attempt(cost + _BLANK * blanks + len(style.report.errors) + 0.05 * abs(factor - 1), flows)

    def _one_page(self, part: Part, titled: bool) -> Flow:
        """In the largest type that keeps it on one page."""
        across, largest = min(self.across, 2), 0.6 + 0.4 * self.across
        style = replace(self.style.sized(largest), leading=0.95 * self.style.leading)
        while True:
            flow = self._flow(part, replace(style, report=Report()), across, titled)
            if flow.pages == 1 and not flow.style.report.errors:
                return flow
            if style.em <= _SMALLEST_TYPE:
                break
            smaller = max(0.93, min(0.97, (flow.fill * flow.pages) ** -0.5))
            if across == 1 and flow.fill * flow.pages > 1.2:  # small type wastes less room in narrow columns
                across = 2
            style = replace(style, em=max(_SMALLEST_TYPE, style.em * smaller))
        if not self.book.inherited:
            message = msg("rulebook.over_one_page", page=self.page)
            hint = msg("rulebook.over_one_page_hint")
            self.report.warn("rulebook-fit", message, next(chain(*flow.columns)).at, hint)
        return self._flow(part, replace(self.style, report=Report()), self.across, titled)

    def _width(self, across: int) -> float:
        return (self.area.width - self.gutter * (across - 1)) / across

    def _flow(self, part: Part, style: Style, across: int, titled: bool, pages: int = 0) -> Flow:
        slices = stack(part.blocks, style, self._width(across))
        for each in slices:
            if each.height + (each.header.height if each.header else 0) > self.area.height:
                style.report.error("rulebook-fit", msg("rulebook.too_tall"), each.at, msg("rulebook.too_tall_hint"))
        head = title_block(self.book, style, self.area.width) if titled else None
        breaker = Breaker(slices)
        pages = pages or max(1, math.ceil(breaker.fewest(self._rooms(head, across)) / across))
        rooms = list(islice(self._rooms(head, across), pages * across))
        fill = breaker.height / sum(rooms)
        way = breaker.best(rooms, across if fill < _FULL else 0)
        cost = way.cost + (0.1 * len(rooms) * (1 - fill) if fill < _FULL and pages > 1 else 0)
        return Flow(style, across, [slices[a:b] for a, b in pairwise((0, *way.ends))], cost, fill, head)

    def _rooms(self, head: Slice | None, across: int) -> Iterator[float]:
        return chain(repeat(self.area.height - (head.height if head else 0), across), repeat(self.area.height))

    def _page(self, flow: Flow, n: int, page_number: int) -> Frame:
        area, head = self.area, flow.head if n == 0 else None
        items = head.draw(area.x, area.y) if head else []
        top = area.y + (head.height if head else 0)
        room = 0 if flow.fill < _FULL and n == flow.pages - 1 else area.bottom - top
        for k, column in enumerate(flow.columns[n * flow.across : (n + 1) * flow.across]):
            items += draw_column(column, area.x + k * (self._width(flow.across) + self.gutter), top, room, flow.style)
        return Frame(self.page, (*items, *self._footer(page_number)))

    def _footer(self, page_number: int) -> list[Item]:
        """The number is at the outer edge."""
        area, title, style = self.area, self.book.title, replace(self.style, em=8.5 * PT, leading=1.3)
        number = Words(Passage([Inline(str(page_number))], self.book.theme.fonts("body"), bold=True), "", title.at)
        colours, side = style.colours, page_number % 2
        return [
            rule(area.x, area.bottom + 4, area.width, colours.trim),
            *drawn(lines(title, style, area.width - 20, colours.quiet, 0.5)[:1], area.x + 10, area.bottom + 5),
            *drawn(lines(number, style.sized(1.15), area.width, colours.accent, side), area.x, area.bottom + 4.7),
        ]
