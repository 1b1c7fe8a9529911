"""A PNG for each side of each card, numbered so that the two sort together."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from pnp.core import limits
from pnp.core.diagnostics import Report
from pnp.core.messages import msg
from pnp.core.progress import Progress
from pnp.export.rasterise import Raster, raster_of, render_all, shop_raster, unchanged
from pnp.export.result import Design, Result, file_name
from pnp.export.target import Target
from pnp.export.transparency import clear_outside_cut
from pnp.game.model import Card
from pnp.pdf.images import ImageCache
from pnp.pdf.raster import png

NAME = re.compile(r"\d{3,}-.+-x\d+-(front|back)\.png")


def pictures(
    designs: Sequence[Design], target: Target, image_cache: ImageCache, report: Report, progress: Progress
) -> Result:
    rasters: dict[str, Raster] = {}
    places: dict[Card, dict[str, Any]] = {}
    digits = max(3, len(str(len(designs))))
    for number, design in enumerate(designs, 1):
        card = design.card
        stem = file_name(f"{number:0{digits}}", card.deck, card.id, f"x{design.copies}")
        sides = _sides(design, target)
        rasters |= {f"{stem}-{side}.png": raster for side, raster in sides.items()}
        places[card] = {side: f"{stem}-{side}.png" if side in sides else None for side in ("front", "back")}
        places[card]["pixels"] = list(sides["front"].pixels)
    for width, height in dict.fromkeys(raster.pixels for raster in rasters.values()):
        if width * height > limits.PIXELS:
            message = msg("export.too_many_pixels", width=width, height=height, limit=limits.PIXELS)
            report.error("limit", message, hint=msg("export.lower_dpi"))
    return Result(list(rasters), _files(rasters, target, image_cache, progress), places)


def _files(
    rasters: Mapping[str, Raster], target: Target, image_cache: ImageCache, progress: Progress
) -> Iterator[tuple[str, bytes]]:
    """A shaped piece is clear outside its cut, and keeps a bleed only if `--bleed` asks for one."""
    shaped = {name: raster for name, raster in rasters.items() if raster.face.cut and not target.shop}
    plain = {name: raster for name, raster in rasters.items() if name not in shaped}
    finish, doing = partial(png, dpi=target.resolution), msg("export.rendering")
    yield from zip(plain, render_all(list(plain.values()), finish, image_cache, doing, progress), strict=True)
    images = render_all(list(shaped.values()), unchanged, image_cache, doing, progress)
    for (name, raster), image in zip(shaped.items(), images, strict=True):
        yield name, finish(clear_outside_cut(image, raster, target.bleed or 0))


def _sides(design: Design, target: Target) -> dict[str, Raster]:
    dpi = target.resolution
    if design.product:
        return {
            "front": shop_raster(design.front, design.product.pixels, dpi, is_back=False),
            "back": shop_raster(design.back_or_blank, design.product.pixels, dpi, is_back=True),
        }
    faces = {"front": design.front, "back": design.back}
    return {side: raster_of(face, dpi, target.shown_bleed) for side, face in faces.items() if face}
