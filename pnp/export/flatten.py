"""Parts a face into what becomes one picture, since PDF/X-1a has no transparency, and the text that stays on top."""

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import count
from typing import NamedTuple

from PIL import Image, ImageChops

from pnp.core.geometry import Box
from pnp.core.messages import msg
from pnp.core.progress import Progress
from pnp.export.rasterise import raster_of, render_all, unchanged
from pnp.frame import Colour, Frame, Group, Item, Placed, TextRun, leaves, rectangle
from pnp.pdf.images import ImageCache

_PROBE_DPI = 100
_PROBE_INK = Colour(1, 0, 1)  # unlike anything that a card is likely to lay over its text
_VISIBLE = 24  # of 255


class Layers(NamedTuple):
    picture: Frame
    text: Frame
    flattened: tuple[TextRun, ...]  # text that is in the picture, as it is see-through or lies under something


def layers_of(faces: Sequence[Frame], image_cache: ImageCache, progress: Progress) -> dict[Frame, Layers]:
    """Whether something covers text is seen by rendering it in its place and on top: a border's box says nothing."""
    probes = {face: pair for face in faces if (pair := _probes(face))}
    rasters = [raster_of(probe, _PROBE_DPI) for pair in probes.values() for probe in pair]
    images = render_all(rasters, unchanged, image_cache, msg("export.checking_text"), progress)
    pairs = zip(probes, zip(images, images, strict=True), strict=True)
    covered = {face: set(_covered(face, ImageChops.difference(*pair))) for face, pair in pairs}
    return {face: _parted(face, covered.get(face, ())) for face in faces}


def _runs(face: Frame) -> dict[int, tuple[TextRun, Box]]:
    """By their number among the leaves."""
    found = enumerate(leaves(face.items))
    return {n: (item, place.bounds(item.box)) for n, (item, place) in found if isinstance(item, TextRun)}


def _probes(face: Frame) -> tuple[Frame, Frame] | None:
    """All that is painted from the first text on: as it is, and with the text last."""
    solid = {n for n, (run, _) in _runs(face).items() if run.colour.alpha == 1}
    later = set(range(min(solid), sum(1 for _ in leaves(face.items)))) - solid if solid else set()
    if not later:
        return None

    def loud(n: int, item: Item) -> Item:
        return item._replace(colour=_PROBE_INK) if n in solid and isinstance(item, TextRun) else item

    on_top = _only(face, later).items + _only(face, solid, loud).items
    return _only(face, solid | later, loud), face._replace(items=on_top)


def _covered(face: Frame, difference: Image.Image) -> Iterator[int]:
    scale = _PROBE_DPI / 25.4
    for n, (_, box) in _runs(face).items():
        patch = difference.crop((box.x * scale, box.y * scale, box.right * scale, box.bottom * scale))
        if max(patch.tobytes(), default=0) > _VISIBLE:
            yield n


def _parted(face: Frame, covered: Collection[int]) -> Layers:
    runs, flat = _runs(face), dict[int, Box]()
    for n, (run, box) in reversed(runs.items()):
        if n in covered or run.colour.alpha < 1 or any(box.overlaps(above) for above in flat.values()):
            flat[n] = box
    lifted = runs.keys() - flat.keys()
    rest = {n for n, _ in enumerate(leaves(face.items))} - lifted
    return Layers(_only(face, rest), _only(face, lifted), tuple(runs[n][0] for n in flat))


def _only(face: Frame, wanted: Collection[int], change: Callable[[int, Item], Item] = lambda _, item: item) -> Frame:
    """With just the leaves of those numbers, each still turned and clipped as it was."""
    numbers = count()

    def sift(items: tuple[Item, ...]) -> Iterator[Item]:
        for item in items:
            if isinstance(item, Placed):
                item = Group(item.frame.items, item.transform, rectangle(item.frame.trim.grown(item.frame.bleed)))
            if isinstance(item, Group):
                if inner := tuple(sift(item.items)):
                    yield item._replace(items=inner)
            elif (n := next(numbers)) in wanted:
                yield change(n, item)

    return face._replace(items=tuple(sift(face.items)))
