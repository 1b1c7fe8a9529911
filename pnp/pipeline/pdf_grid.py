"""Where the cards lie on one page of a PDF: by its cut marks, the cards' own outlines, or the gaps between them."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, islice, pairwise, product
from statistics import fmean
from typing import Literal, NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageStat

from pnp.core.geometry import CARD_SIZES, Box, Size, around
from pnp.game.ready_made import SHOP_BLEEDS, usual_size
from pnp.pdf.drawn import Drawn

Axis = Literal["vertical", "horizontal"]
Run = tuple[float, float]  # the start and the end of a column or a row
AXES: tuple[Axis, Axis] = "vertical", "horizontal"
PER_MM = 3
_SMALLEST = 20  # mm along a card; anything narrower is a gutter
_LARGEST = Size(135, 185)  # a page that is larger is a sheet
_ALIKE = 0.5  # mm
_BLEED = 5.5  # mm of ink that may surround a card whose cuts are marked
_OWN_STYLE = 0.9  # of the distance to another style
_STRAY = 0.012  # of the page: a heading and a page number


class Layout(NamedTuple):
    cells: Sequence[Box]
    found_by: str  # marks, outlines, gaps, page, grid or middle
    bleed: float = 0  # that is known to surround each card
    fold: Axis | None = None  # with the backs on its other side

    @property
    def grid(self) -> tuple[int, int]:
        return len({round(cell.x) for cell in self.cells}), len({round(cell.y) for cell in self.cells})

    @property
    def is_inside_its_cards(self) -> bool:
        """Outlines of an odd size that are spaced as usual cards would be are probably frames, and not cuts."""
        if self.found_by != "outlines" or min(self.grid) < 2 or usual_size(Size(*self.cells[0][2:]), slack=1.5):
            return False
        across, down = (
            (max(cell[side] for cell in self.cells) - min(cell[side] for cell in self.cells)) / (count - 1)
            for side, count in enumerate(self.grid)
        )
        return bool(usual_size(Size(across, down), slack=1.5))

    def agrees_with(self, grid: tuple[int, int], paper: Size) -> bool:
        """A part-empty page has fewer cards, on the grid that would fill it."""
        sides = zip(self.grid, grid, self.cells[0][2:], paper, strict=True)
        return self.grid == grid or all(own <= n == (length + 1) // side for own, n, side, length in sides)


class Page:
    def __init__(self, size: Size, trim: Box, picture: Image.Image, drawn: Drawn) -> None:
        self.size, self.trim, self.drawn, self._picture = size, trim, drawn, picture.reduce(2)
        self._per_mm = picture.width / size.width
        self._ink = picture.convert("L").point(lambda level: 255 * (level < 248))
        left, top, right, bottom = self._ink.getbbox() or (0, 0, 0, 0)
        self.inked_area = (right - left) * (bottom - top) * _share(self._ink)
        self.is_blank = not self.inked_area

    def is_filled(self, cell: Box) -> bool:
        """Whether it holds more than cut marks and an outline."""
        return bool(self._ink.crop(self._pixels(cell.grown(-2))).getbbox())

    def thumbnail(self, cell: Box) -> Image.Image:
        left, top, right, bottom = (side // 2 for side in self._pixels(cell.grown(-2)))
        return self._picture.crop((left, top, right, bottom)).resize((16, 16), Image.Resampling.BILINEAR)

    def rotation(self, cells: Sequence[Box]) -> int:
        """How far clockwise nearly all the text on these cards is turned."""
        turns = Counter(turn for x, y, turn in self.drawn.texts if any(c.holds(Box(x, y, 0, 0)) for c in cells))
        return next((turn for turn, count in turns.items() if count > 0.7 * turns.total()), 0)

    def mirrored(self, cell: Box, axis: Axis) -> Box:
        if axis == "vertical":
            return cell._replace(x=self.size.width - cell.right)
        return cell._replace(y=self.size.height - cell.bottom)

    def is_covered_by(self, cells: Sequence[Box], reach: float = _BLEED) -> bool:
        """Whether there is next to nothing between or beside the cells, and little on the rest of the page."""
        stray = self._outside(cells, reach)
        near = stray.crop(self._pixels(around(cells).grown(3)))
        return _share(stray) < _STRAY and _share(near) < _STRAY / 2

    def has_more_than(self, cells: Sequence[Box]) -> bool:
        """Whether something solid, which no line or small text is, lies outside the cells."""
        solid = self._outside(cells, _BLEED).reduce(PER_MM).filter(ImageFilter.MinFilter(5))
        return any(solid.histogram()[200:])

    def inked_runs(self, axis: Axis, least: float) -> list[Run]:
        """The columns, or the rows, of which more than that share is ink."""
        size = (self._ink.width, 1) if axis == "vertical" else (1, self._ink.height)
        inked = bytes(level > 255 * least for level in self._ink.resize(size, Image.Resampling.BOX).tobytes())
        # The pixel at each end is only partly covered.
        runs = ((run.start() + 0.5, run.end() - 0.5) for run in re.finditer(b"\1+", inked))
        return [(start / self._per_mm, end / self._per_mm) for start, end in runs]

    def _outside(self, cells: Sequence[Box], reach: float) -> Image.Image:
        stray = self._ink.copy()
        for cell in cells:
            ImageDraw.Draw(stray).rectangle(self._pixels(cell.grown(reach)), 0)
        return stray

    def _pixels(self, box: Box) -> tuple[int, int, int, int]:
        left, top, right, bottom = (round(side * self._per_mm) for side in (box.x, box.y, box.right, box.bottom))
        return left, top, max(right, left + 2), max(bottom, top + 2)


def look_alike(one: Image.Image, other: Image.Image) -> bool:
    return not any(ImageChops.difference(one, other).convert("L").histogram()[24:])


def are_two_styles(some: Sequence[Image.Image], others: Sequence[Image.Image]) -> bool:
    """Whether every thumbnail is clearly more like those of its own group than like those of the other."""

    def distance(look: Image.Image, group: Sequence[Image.Image]) -> float:
        return fmean(sum(ImageStat.Stat(ImageChops.difference(look, each)).mean) for each in group if each is not look)

    return min(len(some), len(others)) > 2 and all(
        distance(look, own) < _OWN_STYLE * distance(look, other)
        for own, other in ((some, others), (others, some))
        for look in own
    )


def find_layout(page: Page) -> Layout | None:
    if page.is_blank:
        return None
    if _is_card_sized(page.trim):
        return _whole_page(page)
    return _by_marks(page) or _by_outlines(page) or _by_gaps(page)


def divided(page: Page, columns: int, rows: int) -> Layout:
    """What is printed on the page, in equal parts. Cards with no edges are taken to be standard, and in its middle."""
    if (columns, rows) == (1, 1):
        return _whole_page(page)
    axes: list[list[Run]] = []
    for axis, count, length in zip(AXES, (columns, rows), page.size, strict=True):
        edges = page.inked_runs(axis, 0.4) or [(0, length)]
        start, end = (edges[0][0], edges[-1][1]) if edges[-1][1] - edges[0][0] >= 8 * count else (0, length)
        apart = _equal([run for run in page.inked_runs(axis, 0.15) if run[1] - run[0] >= _SMALLEST], 1)
        axes.append(apart if len(apart) == count else _parts(start, end, count))
    cells = _cells(*axes)
    if not usual_size(Size(*cells[0][2:]), (0, *SHOP_BLEEDS), 1.5):
        for card in (CARD_SIZES["standard"], CARD_SIZES["standard"].turned):
            x, y = (page.size.width - columns * card.width) / 2, (page.size.height - rows * card.height) / 2
            centred = _cells(_parts(x, page.size.width - x, columns), _parts(y, page.size.height - y, rows))
            if min(x, y) >= 0 and page.is_covered_by(centred, 0.5):
                return Layout(centred, "middle")
    return _trimmed(cells, "grid")


def _is_card_sized(box: Box) -> bool:
    return min(box[2:]) <= _LARGEST.width and max(box[2:]) <= _LARGEST.height


def _whole_page(page: Page) -> Layout:
    trim = page.trim
    room = min(trim.x, trim.y, page.size.width - trim.right, page.size.height - trim.bottom)
    return Layout([trim], "page", min(room, 3)) if room > _ALIKE else _trimmed([trim], "page")


def _trimmed(cells: Sequence[Box], found_by: str) -> Layout:
    """Cells that are a usual card and its bleed lose the bleed."""
    usual = usual_size(Size(*cells[0][2:]), (0, *SHOP_BLEEDS))
    if not usual or not usual[1]:
        return Layout(cells, found_by)
    return Layout([_centred(usual[0], cell) for cell in cells], found_by, usual[1] - 0.01)


def _centred(size: Size, cell: Box) -> Box:
    return Box(cell.x + (cell.width - size.width) / 2, cell.y + (cell.height - size.height) / 2, *size)


def _by_marks(page: Page) -> Layout | None:
    upright = [(x, y, bottom) for x, y, right, bottom in page.drawn.lines if right - x < bottom - y]
    level = [(y, x, right) for x, y, right, bottom in page.drawn.lines if right - x >= bottom - y]
    for columns, rows in product(islice(_cuts(upright), 4), islice(_cuts(level), 4)):
        cells = _cells(columns, rows)
        if not _is_card_sized(cells[0]):
            continue
        if usual := usual_size(Size(*cells[0][2:]), slack=0.25):  # lines may run just outside the cuts
            cells = [_centred(usual[0], cell) for cell in cells]
        for fold in AXES:
            backs = [page.mirrored(cell, fold) for cell in cells]
            beside = not around(backs).overlaps(around(cells), _ALIKE) and any(map(page.is_filled, backs))
            if beside and not page.is_covered_by(cells) and page.is_covered_by(cells + backs):
                return Layout(cells, "marks", fold=fold)
        if page.is_covered_by(cells):
            return Layout(cells, "marks")
    return None


def _cuts(lines: Iterable[tuple[float, float, float]]) -> Iterator[list[Run]]:
    """Ways to cut along one axis, the outermost first. The marks of one grid all start, or all end, level."""
    spans: dict[float, Run] = {}
    for at, start, end in lines:
        first, last = spans.get(round(at, 2), (start, end))
        spans[round(at, 2)] = min(first, start), max(last, end)
    groups: dict[tuple[int, int], list[float]] = defaultdict(list)
    for at, (start, end) in spans.items():
        if end - start >= _SMALLEST:
            groups[0, round(start)].append(at)
            groups[1, round(end)].append(at)
    for cuts in sorted(groups.values(), key=lambda cuts: min(spans[at][0] - spans[at][1] for at in cuts)):
        if runs := _equal([(a, b) for a, b in pairwise(sorted(cuts)) if b - a >= _SMALLEST], _ALIKE):
            yield runs


def _by_outlines(page: Page) -> Layout | None:
    by_size: dict[tuple[int, int], dict[tuple[int, int], Box]] = defaultdict(dict)
    for box in page.drawn.boxes:
        if min(box[2:]) >= _SMALLEST and _is_card_sized(box) and Box(0, 0, *page.size).holds(box, _ALIKE):
            size = round(box.width + 0.25), round(box.height + 0.25)
            by_size[size].setdefault((round(box.y + 0.25), round(box.x + 0.25)), box)
    for size in sorted(by_size, key=lambda size: -math.prod(size) * len(by_size[size]))[:8]:
        cells = [box for _, box in sorted(by_size[size].items())]
        apart = len(cells) <= 200 and not any(a.overlaps(b, 1) for a, b in combinations(cells, 2))
        if apart and page.is_covered_by(cells, 1):
            return _trimmed(cells, "outlines")
    return None


def _by_gaps(page: Page) -> Layout | None:
    runs = [_equal([run for run in page.inked_runs(axis, 0.05) if run[1] - run[0] >= _SMALLEST], 1) for axis in AXES]
    cells = _cells(*runs)
    # Cards that touch look like one large card, so only a usual size is believed.
    if cells and usual_size(Size(*cells[0][2:]), (0, *SHOP_BLEEDS), 1.5) and page.is_covered_by(cells, 1):
        return _trimmed(cells, "gaps")
    return None


def _equal(runs: list[Run], slack: float) -> list[Run]:
    lengths = [end - start for start, end in runs]
    return runs if runs and max(lengths) - min(lengths) <= slack else []


def _parts(start: float, end: float, count: int) -> list[Run]:
    return list(pairwise(start + (end - start) * n / count for n in range(count + 1)))


def _cells(columns: Sequence[Run], rows: Sequence[Run]) -> list[Box]:
    return [Box(x, y, right - x, bottom - y) for y, bottom in rows for x, right in columns]


def _share(mask: Image.Image) -> float:
    return ImageStat.Stat(mask).mean[0] / 255
