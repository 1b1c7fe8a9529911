"""PDF/X-1a:2003, a face to a page: one CMYK picture, under text that is still text."""

import hashlib
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from pnp import __version__
from pnp.core.diagnostics import Report, cards_of
from pnp.core.geometry import PT
from pnp.core.progress import Progress
from pnp.export.flatten import Layers, layers_of
from pnp.export.inks import inks_for, is_near_black, separated
from pnp.export.parcel import Design, Parcel, file_name
from pnp.export.shops import Press, Shop
from pnp.export.shots import Shot, developed, shop_shot
from pnp.frame import Frame
from pnp.game.model import Card
from pnp.pdf.content import Painter, numbers
from pnp.pdf.document import Document, string
from pnp.pipeline.deck import LaidOutDeck

_DATE = "(D:20000101000000Z)"  # the standard asks for dates, and the same cards must give the same bytes
_SMALL = 18 * PT


def press_files(
    designs: Sequence[Design], laid_out: LaidOutDeck, shop: Shop, press: Press, report: Report, progress: Progress
) -> Parcel:
    """A file for each product, with two pages for each copy."""
    faces = dict.fromkeys(face for design in designs for face in (design.front, design.back_or_blank))
    layers = layers_of(list(faces), laid_out.image_cache, progress)
    _check_black(designs, layers, report)
    books: dict[str, list[Shot]] = {}
    places: dict[Card, dict[str, Any]] = {}
    order = ("back", "front") if press.back_first else ("front", "back")
    for design in designs:
        assert design.product
        name = f"{file_name(laid_out.game.id, design.product.name.lower())}.pdf"
        pages, sides = books.setdefault(name, []), {"front": design.front, "back": design.back_or_blank}
        places[design.card] = {"file": name, "pages": [len(pages) + 1, len(pages) + 2 * design.copies]}
        pair = [shop_shot(sides[side], design.product.pixels, shop.dpi, is_back=side == "back") for side in order]
        pages += pair * design.copies
    files = ((name, _write(pages, layers, laid_out, press, progress)) for name, pages in books.items())
    return Parcel(list(books), files, places)


def _check_black(designs: Sequence[Design], layers: Mapping[Frame, Layers], report: Report) -> None:
    drafts = cards_of(report.errors)  # their band lies over the text
    for design in designs:
        card, runs = design.card, (*layers[design.front].flattened, *layers[design.back_or_blank].flattened)
        if card.id not in drafts and any(run.size < _SMALL and is_near_black(run.colour) for run in runs):
            message = f"`{card.id}` has small black text that is see-through or covered, so it prints in four inks"
            hint = "give the text a solid colour, and put it last among the template's layers"
            report.warn("text-flattened", message, card.at(), hint, card.id)


def _write(
    pages: Sequence[Shot], layers: Mapping[Frame, Layers], laid_out: LaidOutDeck, press: Press, progress: Progress
) -> bytes:
    document, inks, fingerprint = Document((1, 4)), inks_for(press), hashlib.sha256()
    painter = Painter(document, laid_out.image_cache, inks.of_text)
    tree: dict[str, Any] = {"Type": "/Pages", "Count": len(pages)}
    parent, images, keys = document.add(tree), dict[bytes, str](), dict[Shot, dict[str, Any]]()
    distinct = list(dict.fromkeys(pages))
    pictures = [shot._replace(face=layers[shot.face].picture) for shot in distinct]
    made = developed(pictures, partial(separated, table=inks.table), laid_out.image_cache, "Rendering cards", progress)
    for shot, data in zip(distinct, made, strict=True):
        if data not in images:
            images[data] = document.syntax(document.add_stream(_image_keys(shot), data, packed=True))
        page = shot._replace(face=layers[shot.face].text).page
        operators, resources = painter.paint(page.items)
        form = f"/Type/XObject/Subtype/Form/BBox[{numbers(0, 0, *page.size)}]/Resources{resources}"
        text = document.syntax(document.add_stream(form, operators.encode()))
        fingerprint.update(data + operators.encode())
        keys[shot] = {"Resources": {"XObject": {"Art": images[data], "Text": text}}, **_boxes(shot)}
        keys[shot]["Contents"] = document.add_stream("", _content(page))
    painter.finish()
    tree["Kids"] = [document.add({"Type": "/Page", "Parent": parent, **keys[shot]}) for shot in pages]
    catalog = {"Pages": parent, "Lang": string(laid_out.lang), "OutputIntents": [_intent(document, press)]}
    info = {
        **{
            "Title": string(laid_out.game.name[laid_out.lang] or laid_out.game.id),
            "Creator": string(f"pnp {__version__}"),
        },
        **{"CreationDate": _DATE, "ModDate": _DATE, "Trapped": "/False", "GTS_PDFXVersion": "(PDF/X-1a:2003)"},
    }
    return document.save(catalog, info, fingerprint.digest())


def _image_keys(shot: Shot) -> str:
    size = "/Width {}/Height {}".format(*shot.pixels)
    return f"/Type/XObject/Subtype/Image{size}/BitsPerComponent 8/ColorSpace/DeviceCMYK/Filter/FlateDecode"


def _content(page: Frame) -> bytes:
    width, height = (side / PT for side in page.size)
    to_mm = f"{1 / PT:.8f} 0 0 {-1 / PT:.8f} 0 {numbers(height)}"
    return f"q {numbers(width, 0, 0, height, 0, 0)} cm /Art Do Q q {to_mm} cm /Text Do Q".encode()


def _boxes(shot: Shot) -> dict[str, str]:
    width, height = (side * 72 / shot.dpi for side in shot.pixels)
    trim = shot.face.size.turned if shot.degrees else shot.face.size
    x, y = (width - trim.width / PT) / 2, (height - trim.height / PT) / 2
    media = f"[{numbers(0, 0, width, height)}]"
    return {"MediaBox": media, "BleedBox": media, "TrimBox": f"[{numbers(x, y, width - x, height - y)}]"}


def _intent(document: Document, press: Press) -> dict[str, Any]:
    return {
        **{"Type": "/OutputIntent", "S": "/GTS_PDFX", "OutputConditionIdentifier": string(press.condition)},
        "RegistryName": "(http://www.color.org)",
        "Info": string(f"{press.icc.stem}, at most {press.most_ink}% ink"),
        "DestOutputProfile": document.add_stream("/N 4", press.icc.read_bytes()),
    }
