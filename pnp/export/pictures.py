"""A PNG for each side of each card, numbered so that the two sort together."""

import re
from collections.abc import Sequence
from functools import partial
from typing import Any

from pnp.core import limits
from pnp.core.diagnostics import Report
from pnp.core.progress import Progress
from pnp.export.parcel import Design, Parcel, file_name
from pnp.export.shots import Shot, developed, shop_shot, shot_of
from pnp.export.target import Target
from pnp.game.model import Card
from pnp.pdf.images import ImageCache
from pnp.pdf.raster import png

NAME = re.compile(r"\d{3,}-.+-x\d+-(front|back)\.png")


def pictures(
    designs: Sequence[Design], target: Target, image_cache: ImageCache, report: Report, progress: Progress
) -> Parcel:
    shots: dict[str, Shot] = {}
    places: dict[Card, dict[str, Any]] = {}
    digits = max(3, len(str(len(designs))))
    for number, design in enumerate(designs, 1):
        card = design.card
        stem = file_name(f"{number:0{digits}}", card.deck, card.id, f"x{design.copies}")
        sides = _sides(design, target)
        shots |= {f"{stem}-{side}.png": shot for side, shot in sides.items()}
        places[card] = {side: f"{stem}-{side}.png" if side in sides else None for side in ("front", "back")}
        places[card]["pixels"] = list(sides["front"].pixels)
    for width, height in dict.fromkeys(shot.pixels for shot in shots.values()):
        if width * height > limits.PIXELS:
            message = f"a picture of {width:,} × {height:,} pixels is over the limit of {limits.PIXELS:,}"
            report.error("limit", message, hint="choose a lower --dpi")
    made = developed(
        list(shots.values()), partial(png, dpi=target.resolution), image_cache, "Rendering cards", progress
    )
    return Parcel(list(shots), zip(shots, made, strict=True), places)


def _sides(design: Design, target: Target) -> dict[str, Shot]:
    dpi = target.resolution
    if design.product:
        return {
            "front": shop_shot(design.front, design.product.pixels, dpi, is_back=False),
            "back": shop_shot(design.back_or_blank, design.product.pixels, dpi, is_back=True),
        }
    faces = {"front": design.front, "back": design.back}
    return {side: shot_of(face, dpi, target.shown_bleed) for side, face in faces.items() if face}
