"""Parts of a face as pixels, for what geometry cannot tell: the shapes of letters, and what a picture shows."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache

from PIL import Image, ImageChops, ImageFilter

from pnp.core.geometry import Box, Size, Transform, shift
from pnp.frame import BLACK, Colour, Frame, Group, Item, Picture, Shape, TextRun, leaves, rectangle
from pnp.frame.colour import contrast, luminance, over
from pnp.layout.marks import Mark
from pnp.pdf.images import ImageCache
from pnp.pdf.raster import pictures_of

Pixels = tuple[int, int, int, int]  # left, top, right and bottom
_PER_MM = 8
_LONGEST_SIDE = 2400
_LINEAR = [round(255 * luminance(Colour(level / 255, level / 255, level / 255))) for level in range(256)]
_GREYS = [Colour(*[next(n for n, own in enumerate(_LINEAR) if own >= light) / 255] * 3) for light in range(256)]
_SOLID = 140  # of 255: a pixel that is more ink than not


class Renderer:
    """What many cards share, such as a frame's picture, is rendered once."""

    def __init__(self, image_cache: ImageCache) -> None:
        self._image_cache = image_cache
        self.light, self.ink = lru_cache(maxsize=16)(self._light), lru_cache(maxsize=32)(self._ink)

    def _light(self, items: tuple[Item, ...], region: Pixels, per_mm: float) -> Image.Image:
        """The luminance of the items on white paper."""
        (image,) = self._render([items], region, per_mm)
        return image.point(_LINEAR * 3).convert("L", (0.2126, 0.7152, 0.0722, 0))

    def _ink(self, item: Item, region: Pixels, per_mm: float) -> Image.Image:
        """White where the item is mostly opaque, which is where it looks the same on white and on black."""
        black = Shape(rectangle(Box(-1e4, -1e4, 2e4, 2e4)), BLACK)
        clear = ImageChops.difference(*self._render([(item,), (black, item)], region, per_mm)).convert("L")
        return clear.point([255 * (255 - level >= _SOLID) for level in range(256)])

    def _render(self, pages: Iterable[tuple[Item, ...]], region: Pixels, per_mm: float) -> list[Image.Image]:
        left, top, right, bottom = (side / per_mm for side in region)
        frames = [Frame(Size(right - left, bottom - top), (Group(items, shift(-left, -top)),)) for items in pages]
        return pictures_of(frames, per_mm * 25.4 * (1 - 1e-5), self._image_cache)  # sizes are rounded up


class Letters:
    """The ink of one text. It is rendered only if something is found in its box."""

    def __init__(self, text: Mark, trim: Box, renderer: Renderer) -> None:
        self._text, self._renderer = text, renderer
        self._per_mm = min(_PER_MM, _LONGEST_SIDE / max(trim.width, trim.height))
        self._card = self._pixels(trim)
        left, top, right, bottom = self._pixels(text.box.grown(0.3))
        self._region = max(left, 0), max(top, 0), min(right, self._card[2]), min(bottom, self._card[3])
        self.on_card = self._region[0] < self._region[2] and self._region[1] < self._region[3]

    def area_shared_with(self, other: Mark, *, nearly: bool = False) -> float:
        """In square millimetres. With `nearly`, the other's letters are two pixels fatter all round."""
        theirs = self._renderer.ink(_solid(other), self._region, self._per_mm)
        if nearly and theirs.getbbox():
            theirs = theirs.filter(ImageFilter.MaxFilter(5))
        return _count(ImageChops.darker(self._ink(), theirs)) / self._per_mm**2 if theirs.getbbox() else 0

    def share_under(self, other: Mark) -> float:
        """Of the letter that is most hidden."""
        return self._worst_letter(self._renderer.ink(other.on_card, self._card, self._per_mm).crop(self._region))

    def share_faint(self, behind: Iterable[Mark], colour: Colour, least: float, runs: list[TextRun]) -> float:
        """Of the letter of those runs that is most lost against what is behind it."""
        light = self._renderer.light(tuple(mark.on_card for mark in behind), self._card, self._per_mm)
        return self._worst_letter(light.crop(self._region).point(_faint_levels(colour, least)), runs)

    def _ink(self) -> Image.Image:
        return self._renderer.ink(_solid(self._text), self._region, self._per_mm)

    def _worst_letter(self, spoilt: Image.Image, runs: list[TextRun] | None = None) -> float:
        if not spoilt.getbbox():
            return 0
        ink, (x, y, _, _) = self._ink(), self._region
        spoilt, worst = ImageChops.darker(ink, spoilt), 0.0
        for box in _letter_boxes(self._text, runs) if spoilt.getbbox() else ():
            left, top, right, bottom = self._pixels(box)
            if (whole := _count(ink.crop(cell := (left - x, top - y, right - x, bottom - y)))) >= 4:
                worst = max(worst, _count(spoilt.crop(cell)) / whole)
        return worst

    def _pixels(self, box: Box) -> Pixels:
        x, y, right, bottom = (side * self._per_mm for side in (box.x, box.y, box.right, box.bottom))
        return math.floor(x), math.floor(y), math.ceil(right), math.ceil(bottom)


@lru_cache(maxsize=256)
def _faint_levels(colour: Colour, least: float) -> list[int]:
    return [255 * (contrast(over(colour, grey), grey) < least) for grey in _GREYS]


def _count(mask: Image.Image) -> int:
    return mask.histogram()[255]


def _solid(text: Mark) -> Item:
    """Its letters and icons alone, however faint they are."""
    parts = [
        Group((item._replace(colour=BLACK) if isinstance(item, TextRun) else item,), place)
        for item, place in leaves(text.items, text.node.to_card)
        if isinstance(item, TextRun | Picture)
    ]
    return Group(tuple(parts))


def _letter_boxes(text: Mark, runs: list[TextRun] | None) -> Iterator[Box]:
    """With its icons. Of some runs, only the letters and digits: a lost comma does not make a text unreadable."""
    for item, place in leaves(text.items, text.node.to_card):
        if isinstance(item, Picture) and runs is None:
            yield place.bounds(item.box)
        elif isinstance(item, TextRun) and (runs is None or item in runs):
            yield from _glyph_boxes(item, place, runs is not None and any(map(str.isalnum, item.text)))


def _glyph_boxes(run: TextRun, place: Transform, letters_only: bool) -> Iterator[Box]:
    x, line = run.x, run.box
    for glyph in (glyph for word in run.words for glyph in word.glyphs):
        if glyph.advance > 0 and not glyph.text.isspace() and (glyph.text.isalnum() or not letters_only):
            yield place.bounds(Box(x, line.y, glyph.advance * run.size, line.height))
        x += glyph.advance * run.size
