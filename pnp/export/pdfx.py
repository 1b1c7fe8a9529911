"""PDF/X-1a:2003, a face to a page: one CMYK picture, under text that is still text."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from pnp.core.diagnostics import Report, cards_of
from pnp.core.geometry import PT, Box, Size, onto
from pnp.core.messages import msg
from pnp.core.progress import Progress
from pnp.export.flatten import Layers, layers_of
from pnp.export.inks import Inks, inks_for, is_near_black, separated
from pnp.export.rasterise import Raster, render_all, shop_raster
from pnp.export.result import Design, Result, file_name
from pnp.export.shops import Press, Shop
from pnp.frame import Art, Frame, Picture, Placed
from pnp.game.model import Card
from pnp.pdf.images import ImageCache
from pnp.pdf.photos import image_object
from pnp.pdf.writer import About, OutputIntent, write_pdf
from pnp.pictures.cache import digest
from pnp.pipeline.deck import LaidOutDeck

_SMALL = 18 * PT


def press_files(
    designs: Sequence[Design], laid_out: LaidOutDeck, shop: Shop, press: Press, report: Report, progress: Progress
) -> Result:
    """A file for each product, with two pages for each copy."""
    inks = inks_for(press)
    faces = dict.fromkeys(face for design in designs for face in (design.front, design.back_or_blank))
    layers = layers_of(list(faces), laid_out, progress)
    _check_black(designs, layers, report)
    documents: dict[str, list[Raster]] = {}
    places: dict[Card, dict[str, Any]] = {}
    order = ("back", "front") if press.back_first else ("front", "back")
    for design in designs:
        assert design.product
        name = f"{file_name(laid_out.game.id, design.product.name.lower())}.pdf"
        pages, sides = documents.setdefault(name, []), {"front": design.front, "back": design.back_or_blank}
        places[design.card] = {"file": name, "pages": [len(pages) + 1, len(pages) + 2 * design.copies]}
        pair = [shop_raster(sides[side], design.product.pixels, shop.dpi, is_back=side == "back") for side in order]
        pages += pair * design.copies
    files = ((name, _write(pages, layers, laid_out, press, inks, progress)) for name, pages in documents.items())
    return Result(list(documents), files, places)


def _check_black(designs: Sequence[Design], layers: Mapping[Frame, Layers], report: Report) -> None:
    drafts = cards_of(report.errors)  # their band lies over the text
    for design in designs:
        card, runs = design.card, (*layers[design.front].flattened, *layers[design.back_or_blank].flattened)
        if card.id not in drafts and any(run.size < _SMALL and is_near_black(run.colour) for run in runs):
            message, hint = msg("export.flattened", card=card.id), msg("export.flattened_hint")
            report.warn("text-flattened", message, card.at(), hint, card.id)


def _write(
    rasters: Sequence[Raster],
    layers: Mapping[Frame, Layers],
    laid_out: LaidOutDeck,
    press: Press,
    inks: Inks,
    progress: Progress,
) -> bytes:
    distinct, images, pages = list(dict.fromkeys(rasters)), ImageCache(), dict[Raster, Frame]()
    pictures = [raster._replace(face=layers[raster.face].picture) for raster in distinct]
    separate = partial(separated, table=inks.table, blacks=inks.blacks)
    made = render_all(pictures, separate, laid_out.image_cache, msg("export.rendering"), progress)
    for raster, data in zip(distinct, made, strict=True):
        art = Art(digest(data), Size(*raster.pixels), Path())
        if not images.get(art):
            images.add(art, image_object(raster.pixels, b"/DeviceCMYK/Filter/FlateDecode", data))
        pages[raster] = _page(raster, art, layers[raster.face].text)
    description = msg("export.intent", profile=press.icc.stem, most=press.most_ink)
    intent = OutputIntent(inks.of_text, inks.profile, press.condition, description)
    about = About(laid_out.game.name[laid_out.lang] or laid_out.game.id, laid_out.lang, press=intent)
    return write_pdf([pages[raster] for raster in rasters], about, images)


def _page(raster: Raster, art: Art, text: Frame) -> Frame:
    """A press's products have the same bleed on every side."""
    trim = Box(0, 0, *(text.size.turned if raster.degrees else text.size))
    bleed = (raster.page.size.width - trim.width) / 2
    items = Picture(art, trim.grown(bleed)), Placed(text, onto(text.size, trim, raster.degrees))
    return Frame(Size(trim.width, trim.height), items, bleed)
