"""A Frame's items as PDF drawing operators, in millimetres with y going down."""

from collections.abc import Callable
from functools import lru_cache

from pnp.core.geometry import IDENTITY, Transform
from pnp.frame import (
    CLOSE,
    MOVE,
    Art,
    Colour,
    Frame,
    Group,
    Item,
    Outline,
    Picture,
    Placed,
    Shape,
    TextRun,
    rectangle,
)
from pnp.pdf.document import Document
from pnp.pdf.images import ImageCache
from pnp.pdf.objects import ObjectWriter
from pnp.pdf.text import TextPainter

Ink = Callable[[Colour], tuple[float, ...]]  # a colour as three numbers for RGB, or four for CMYK


def rgb(colour: Colour) -> tuple[float, ...]:
    return colour[:3]


def numbers(*values: float) -> str:
    return " ".join([f"{value:.4f}".rstrip("0").rstrip(".") for value in values])


@lru_cache(maxsize=4096)
def _path(outline: Outline) -> str:
    operators, drawing = [], False
    for step in outline:
        if step == CLOSE:
            operators.append("h")
        elif step != MOVE:
            operators.append(f"{numbers(*step)} {'c' if len(step) == 6 else 'l' if drawing else 'm'}")
        drawing = len(step) > 1
    return " ".join(operators)


@lru_cache(maxsize=4096)
def _matrix(transform: Transform) -> str:
    return "" if transform == IDENTITY else numbers(*transform) + " cm "


class Painter:
    """Writes the content of pages, and adds what they use to the document, each thing once."""

    def __init__(self, document: Document, image_cache: ImageCache, ink: Ink = rgb) -> None:
        self._document, self._image_cache, self._ink = document, image_cache, ink
        self._object_writer = ObjectWriter(document)
        self._text = TextPainter(document, self._colour)
        self._colours: dict[Colour, tuple[str, str]] = {}
        self._forms: dict[Frame, str] = {}
        self._forms_by_identity: dict[int, tuple[Frame, str]] = {}
        # The ids of Frames that are placed only once. They go in their page's own stream, where they compress better.
        self.once: set[int] = set()

    def paint(self, items: tuple[Item, ...]) -> tuple[str, str]:
        """The operators, and the resource dictionary that they need."""
        operators: list[str] = []
        used: dict[str, dict[str, str]] = {"XObject": {}, "Font": {}, "ExtGState": {}}
        self._items(items, operators, used)
        kinds = (f"/{kind}<<{''.join(f'{k} {v}' for k, v in names.items())}>>" for kind, names in used.items() if names)
        return "\n".join(operators), f"<<{''.join(kinds)}>>"

    def finish(self) -> None:
        self._text.finish()

    def _items(self, items: tuple[Item, ...], out: list[str], used: dict[str, dict[str, str]]) -> None:
        for item in items:
            if isinstance(item, TextRun):
                out.append(self._text.paint(item, used))
            elif isinstance(item, Shape):
                out.append(self._shape(item, used))
            elif isinstance(item, Group):
                out.append("q " + _matrix(item.transform) + (_path(item.clip) + " W n" if item.clip else ""))
                self._items(item.items, out, used)
                out.append("Q")
            elif isinstance(item, Placed) and id(item.frame) in self.once:
                frame = item.frame
                out.append(f"q {_matrix(item.transform)}{_path(rectangle(frame.trim.grown(frame.bleed)))} W n")
                self._items(frame.items, out, used)
                out.append("Q")
            elif isinstance(item, Placed):
                out.append(_invoke(self._form(item.frame), item.transform, used))
            elif isinstance(item, Picture) and (reference := self._picture(item.art)):
                box = item.box
                out.append(_invoke(reference, Transform(box.width, 0, 0, -box.height, box.x, box.bottom), used))

    def _picture(self, art: Art) -> str | None:
        pdf_object = self._image_cache.get(art)  # a draft goes on without a damaged one
        return pdf_object and self._object_writer.reference(pdf_object).decode()

    def _form(self, frame: Frame) -> str:
        if id(frame) not in self._forms_by_identity:
            if not (reference := self._forms.get(frame)):
                operators, resources = self.paint(frame.items)
                box = frame.trim.grown(frame.bleed)
                keys = f"/Type/XObject/Subtype/Form/BBox[{numbers(box.x, box.y, box.right, box.bottom)}]"
                form = self._document.add_stream(f"{keys}/Resources{resources}", operators.encode())
                reference = self._forms[frame] = self._document.syntax(form)
            self._forms_by_identity[id(frame)] = frame, reference
        return self._forms_by_identity[id(frame)][1]

    def _colour(self, colour: Colour, stroking: bool, used: dict[str, dict[str, str]]) -> str:
        if colour not in self._colours:
            inks = self._ink(colour)
            operator = "rg" if len(inks) == 3 else "k"
            self._colours[colour] = f"{numbers(*inks)} {operator} ", f"{numbers(*inks)} {operator.upper()} "
        if colour.alpha == 1:
            return self._colours[colour][stroking]
        key = "CA" if stroking else "ca"
        name = f"/{key}{round(colour.alpha * 1000)}"
        used["ExtGState"][name] = f"<</{key} {numbers(colour.alpha)}>>"
        return f"{name} gs {self._colours[colour][stroking]}"

    def _shape(self, shape: Shape, used: dict[str, dict[str, str]]) -> str:
        paint = self._colour(shape.fill, False, used) if shape.fill else ""
        if shape.stroke:
            paint += f"{self._colour(shape.stroke, True, used)}{numbers(shape.stroke_width)} w 1 j "
            paint += f"[{numbers(*shape.dash)}] 0 d " if shape.dash else ""
        operator = ("B" if shape.stroke else "f") if shape.fill else "S" if shape.stroke else "n"
        return f"q {paint}{_path(shape.outline)} {operator} Q"


def _invoke(reference: str, transform: Transform, used: dict[str, dict[str, str]]) -> str:
    name = "/X" + reference.partition(" ")[0]
    used["XObject"][name] = reference
    return f"q {_matrix(transform)}{name} Do Q"
