"""Pages become a PDF file. The same pages always give the same bytes."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from pnp import __version__
from pnp.core.geometry import PT, Box, Transform
from pnp.core.messages import msg
from pnp.core.progress import Progress, silent, tracked
from pnp.frame import Anchor, Frame, Link, Placed, leaves
from pnp.pdf.content import Ink, Painter, rgb
from pnp.pdf.document import Document, Ref, string
from pnp.pdf.images import ImageCache
from pnp.pdf.operators import numbers

_DUPLEX = {"long": "/DuplexFlipLongEdge", "short": "/DuplexFlipShortEdge", "none": "/Simplex", None: None}
_MANY_PAGES = 50
_FIXED_DATE = "(D:20000101000000Z)"  # PDF/X asks for dates, and the same cards must give the same bytes


class OutputIntent(NamedTuple):
    """The press that a PDF/X-1a file is for. Its pages must hold only CMYK pictures, and nothing see-through."""

    ink: Ink
    profile: bytes
    condition: str | None  # its name in the ICC's registry, if it has one
    description: str


class About(NamedTuple):
    """What a PDF says of itself."""

    title: str = ""
    lang: str = "en"
    duplex: Literal["long", "short", "none"] | None = None  # what the print dialog should offer
    navigable: bool = False  # whether the pages have Links and Anchors
    press: OutputIntent | None = None


def write_pdf(
    pages: Sequence[Frame],
    about: About | None = None,
    image_cache: ImageCache | None = None,
    progress: Progress = silent,
) -> bytes:
    """A page is its Frame with its bleed, and the Frame's own size is the TrimBox."""
    about, image_cache = about or About(), image_cache or ImageCache()
    image_cache.prepare(pages, progress)
    document = Document((1, 4) if about.press else (1, 7))
    painter = Painter(document, image_cache, about.press.ink if about.press else rgb)
    uses = Counter(id(item.frame) for page in pages for item in page.items if isinstance(item, Placed))
    painter.once = {frame for frame, count in uses.items() if count == 1}
    tree: dict[str, Any] = {"Type": "/Pages", "Count": len(pages)}
    parent = document.add(tree)
    fingerprint = hashlib.sha256()
    dictionaries, contents = [], dict[bytes, Ref]()
    for frame in tracked(pages, len(pages), msg("output.writing_pages"), progress):
        operators, resources = painter.paint(frame.items)
        start, boxes = _page_setup(frame._replace(items=()))
        content = f"{start}\n{operators}".encode()
        fingerprint.update(digest := hashlib.sha256(content).digest())
        if digest not in contents:
            contents[digest] = document.add_stream("", content, quickly=len(pages) > _MANY_PAGES)
        keys = {"Type": "/Page", "Parent": parent, "Resources": resources, "Contents": contents[digest]}
        dictionaries.append(keys | boxes)
    painter.finish()
    tree["Kids"] = refs = [document.add(keys) for keys in dictionaries]
    catalog = {
        "Pages": parent,
        "Lang": string(about.lang),
        # "Fit to page" is the commonest way to ruin a deck.
        "ViewerPreferences": {"PrintScaling": "/None", "Duplex": _DUPLEX[about.duplex], "DisplayDocTitle": "true"},
        "Outlines": _navigation(document, pages, dictionaries, refs) if about.navigable else None,
    }
    info = {"Title": string(about.title), "Creator": string(f"pnp {__version__}"), "Producer": string("ReportLab")}
    if about.press:  # the viewer preferences above are newer than PDF 1.4
        catalog |= {"ViewerPreferences": None, "OutputIntents": [_intent(document, about.press)]}
        info |= {"CreationDate": _FIXED_DATE, "ModDate": _FIXED_DATE, "Trapped": "/False"}
        info["GTS_PDFXVersion"] = "(PDF/X-1a:2003)"
    return document.save(catalog, info, fingerprint.digest())


def _intent(document: Document, press: OutputIntent) -> dict[str, Any]:
    return {
        "Type": "/OutputIntent",
        "S": "/GTS_PDFX",
        "OutputConditionIdentifier": string(press.condition or "Custom"),
        "RegistryName": press.condition and "(http://www.color.org)",
        "Info": string(press.description),
        "DestOutputProfile": document.add_stream("/N 4", press.profile),
    }


def _to_points(page: Frame) -> Transform:
    return Transform(1 / PT, 0, 0, -1 / PT, page.bleed / PT, (page.size.height + page.bleed) / PT)


def _rectangle(page: Frame, box: Box) -> list[float]:
    box = _to_points(page).bounds(box)
    return [round(value, 4) + 0.0 for value in (box.x, box.y, box.right, box.bottom)]


@lru_cache(maxsize=16)
def _page_setup(page: Frame) -> tuple[str, dict[str, Any]]:
    """Its first operator, and its boxes."""
    media, trim = (f"[{numbers(*_rectangle(page, box))}]" for box in (page.trim.grown(page.bleed), page.trim))
    start = " ".join(f"{value:.8f}" for value in _to_points(page)) + " cm"
    return start, {"MediaBox": media, "BleedBox": media, "TrimBox": trim}


def _navigation(
    document: Document, pages: Sequence[Frame], dictionaries: list[dict[str, Any]], refs: list[Ref]
) -> Ref | None:
    """Adds the links to their pages, and returns the bookmarks."""
    found = [(n, item, place) for n, page in enumerate(pages) for item, place in leaves(page.items)]
    anchors = [
        (item, [refs[n], "/XYZ", 0, place.then(_to_points(pages[n])).point(0, item.y)[1], "null"])
        for n, item, place in found
        if isinstance(item, Anchor)
    ]
    places = {f"#{anchor.name}": destination for anchor, destination in anchors}
    for n, item, place in found:
        if isinstance(item, Link) and (item.target in places or not item.target.startswith("#")):
            link: dict[str, Any] = {"Type": "/Annot", "Subtype": "/Link", "Border": [0, 0, 0]}
            if item.target in places:
                link["Dest"] = places[item.target]
            else:
                link["A"] = {"S": "/URI", "URI": string(item.target)}
            link["Rect"] = _rectangle(pages[n], place.bounds(item.box))
            dictionaries[n].setdefault("Annots", []).append(document.add(link))
    return _bookmarks(document, [(anchor, destination) for anchor, destination in anchors if anchor.title])


def _bookmarks(document: Document, anchors: list[tuple[Anchor, list[Any]]]) -> Ref | None:
    if not anchors:
        return None
    root: dict[str, Any] = {"Type": "/Outlines"}
    open_nodes = [(-1, root, document.add(root))]  # the chain of parents, each with its level
    last_child: dict[int, dict[str, Any]] = {}
    for anchor, destination in anchors:
        while open_nodes[-1][0] >= anchor.level:
            open_nodes.pop()
        _, parent, parent_ref = open_nodes[-1]
        node = {
            "Title": string(anchor.title or ""),
            "Parent": parent_ref,
            "Dest": destination,
            "Prev": parent.get("Last"),
        }
        ref = document.add(node)
        if id(parent) in last_child:
            last_child[id(parent)]["Next"] = ref
        last_child[id(parent)], parent["Last"] = node, ref
        parent.setdefault("First", ref)
        parent["Count"] = parent.get("Count", 0) + (1 if parent is root else -1)  # negative: it starts folded
        open_nodes.append((anchor.level, node, ref))
    return open_nodes[0][2]
