"""Splits a face into what becomes one picture, since PDF/X-1a has no transparency, and the text that stays on top."""

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import count
from typing import NamedTuple

from PIL import Image, ImageChops

from pnp.core.geometry import Box
from pnp.core.messages import msg
from pnp.core.progress import Progress
from pnp.export.rasterise import raster_of, render_all, unchanged
from pnp.frame import Colour, Frame, Group, Item, Placed, TextRun, leaves, rectangle
from pnp.frame.bounds import bounds
from pnp.layout.marks import Reach, marks_of, reach
from pnp.layout.tree import LayoutNode
from pnp.pipeline.deck import LaidOutDeck

_PROBE_DPI = 100
_PROBE_INK = Colour(1, 0, 1)  # unlike anything that a card is likely to lay over its text
_VISIBLE = 24  # of 255


class Layers(NamedTuple):
    picture: Frame
    text: Frame
    flattened: tuple[TextRun, ...]  # the text in the picture: it is see-through, is masked or lies under something


def layers_of(faces: Sequence[Frame], laid_out: LaidOutDeck, progress: Progress) -> dict[Frame, Layers]:
    """Where the layout tree cannot rule out that text is covered, the text is rendered in its place and on top."""
    trees = {face.frame: face.tree for sides in laid_out.faces.values() for face in sides.faces}
    doubtful = [face for face in faces if not (tree := trees.get(face)) or _may_cover_text(tree)]
    probes = {face: pair for face in doubtful if (pair := _probes(face))}
    rasters = [raster_of(probe, _PROBE_DPI) for pair in probes.values() for probe in pair]
    images = render_all(rasters, unchanged, laid_out.image_cache, msg("export.checking_text"), progress)
    pairs = zip(probes, zip(images, images, strict=True), strict=True)
    covered = {face: set(_covered(face, ImageChops.difference(*pair))) for face, pair in pairs}
    return {face: _split(face, covered.get(face, ())) for face in faces}


def _may_cover_text(tree: LayoutNode) -> bool:
    marks = marks_of(tree)
    for n, mark in enumerate(marks):
        if mark.is_text:
            own = [(item, place.bounds(box)) for item, place in leaves((mark.on_card,)) if (box := bounds([item]))]
            others = [box for item, box in own if not isinstance(item, TextRun)]  # such as icons and underlines
            for box in (box for item, box in own if isinstance(item, TextRun)):
                if any(map(box.overlaps, others)) or any(reach(each, box) is not Reach.NONE for each in marks[n + 1 :]):
                    return True
    return False


def _runs(face: Frame) -> dict[int, tuple[TextRun, Box]]:
    """The face's runs of text with their boxes, by their number among its leaves."""
    found = enumerate(leaves(face.items))
    return {n: (item, place.bounds(item.box)) for n, (item, place) in found if isinstance(item, TextRun)}


def _solid_runs(face: Frame) -> set[int]:
    """The numbers of the runs that are opaque, and are not in a see-through or masked group."""

    def solid(items: tuple[Item, ...], plain: bool) -> Iterator[bool]:
        for item in items:
            if isinstance(item, Group):
                yield from solid(item.items, plain and item.opacity == 1 and not item.mask)
            elif isinstance(item, Placed):
                yield from solid(item.frame.items, plain)
            else:
                yield plain and isinstance(item, TextRun) and item.colour.alpha == 1

    return {n for n, is_solid in enumerate(solid(face.items, True)) if is_solid}


def _probes(face: Frame) -> tuple[Frame, Frame] | None:
    """Two frames that differ only where text is covered: one painted in its own order, one with the text last."""
    solid = _solid_runs(face)
    later = set(range(min(solid), sum(1 for _ in leaves(face.items)))) - solid if solid else set()
    if not later:
        return None

    def in_probe_ink(n: int, item: Item) -> Item:
        return item._replace(colour=_PROBE_INK) if n in solid and isinstance(item, TextRun) else item

    on_top = _only(face, later).items + _only(face, solid, in_probe_ink).items
    return _only(face, solid | later, in_probe_ink), face._replace(items=on_top)


def _covered(face: Frame, difference: Image.Image) -> Iterator[int]:
    scale = _PROBE_DPI / 25.4
    for n, (_, box) in _runs(face).items():
        patch = difference.crop((box.x * scale, box.y * scale, box.right * scale, box.bottom * scale))
        if max(patch.tobytes(), default=0) > _VISIBLE:
            yield n


def _split(face: Frame, covered: Collection[int]) -> Layers:
    runs, solid, flat = _runs(face), _solid_runs(face), dict[int, Box]()
    for n, (_, box) in reversed(runs.items()):
        if n in covered or n not in solid or any(box.overlaps(above) for above in flat.values()):
            flat[n] = box
    lifted = runs.keys() - flat.keys()
    rest = {n for n, _ in enumerate(leaves(face.items))} - lifted
    flattened = tuple(run for run in (runs[n][0] for n in flat) if not run.words[0].face.invisible)
    return Layers(_only(face, rest), _only(face, lifted), flattened)


def _only(face: Frame, wanted: Collection[int], change: Callable[[int, Item], Item] = lambda _, item: item) -> Frame:
    """The face with just the leaves of those numbers, each still turned and clipped as it was."""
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
