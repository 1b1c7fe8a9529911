"""A Frame's items as PDF drawing operators, in millimetres with y going down."""

from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise

from pnp.core.geometry import IDENTITY, Box, Size, Transform
from pnp.frame import (
    Art,
    Colour,
    Frame,
    Group,
    Item,
    Picture,
    Placed,
    Shading,
    Shape,
    TextRun,
    rectangle,
)
from pnp.frame.bounds import bounds
from pnp.pdf.document import Document
from pnp.pdf.images import ImageCache
from pnp.pdf.objects import ObjectWriter
from pnp.pdf.operators import numbers, path_operators
from pnp.pdf.text import Resources, TextPainter

Ink = Callable[[Colour], tuple[float, ...]]  # a colour as three numbers for RGB, or four for CMYK


def rgb(colour: Colour) -> tuple[float, ...]:
    return colour[:3]


@lru_cache(maxsize=4096)
def _matrix(transform: Transform) -> str:
    return "" if transform == IDENTITY else numbers(*transform) + " cm "


@lru_cache(maxsize=256)
def _clip(size: Size, bleed: float) -> str:
    return path_operators(rectangle(Box(0, 0, *size).grown(bleed))) + " W n"


class Painter:
    """Writes the content of pages, and adds what they use to the document, each thing once."""

    def __init__(self, document: Document, image_cache: ImageCache, ink: Ink = rgb) -> None:
        self._document, self._image_cache, self._ink = document, image_cache, ink
        self._object_writer = ObjectWriter(document)
        self._text = TextPainter(document, self._colour)
        self._colours: dict[Colour, tuple[str, str]] = {}
        self._shapes: dict[Shape, str] = {}  # those that need no resources
        self._forms: dict[Frame, str] = {}
        self._groups: dict[tuple[tuple[Item, ...], Box], str] = {}
        self._shadings: dict[tuple[tuple[tuple[float, Colour], ...], bool], str] = {}
        self._forms_by_identity: dict[int, tuple[Frame, str]] = {}
        # The ids of Frames that are placed only once. They go in their page's own stream, where they compress better.
        self.once: set[int] = set()

    def paint(self, items: tuple[Item, ...]) -> tuple[str, str]:
        """The operators, and the resource dictionary that they need."""
        operators: list[str] = []
        used: Resources = {"XObject": {}, "Font": {}, "ExtGState": {}, "Shading": {}}
        self._items(items, operators, used)
        kinds = (f"/{kind}<<{''.join(f'{k} {v}' for k, v in names.items())}>>" for kind, names in used.items() if names)
        return "\n".join(operators), f"<<{''.join(kinds)}>>"

    def finish(self) -> None:
        self._text.finish()

    def _items(self, items: tuple[Item, ...], out: list[str], used: Resources) -> None:
        for item in items:
            if isinstance(item, TextRun):
                out.append(self._text.paint(item, used))
            elif isinstance(item, Shape):
                out.append(self._shapes.get(item) or self._shape(item, used))
            elif isinstance(item, Group):
                out.append("q " + _matrix(item.transform) + (path_operators(item.clip) + " W n" if item.clip else ""))
                if item.mask or item.opacity < 1:
                    out.append(self._see_through(item, used))
                else:
                    self._items(item.items, out, used)
                out.append("Q")
            elif isinstance(item, Shading):
                out.append(self._shading(item, used))
            elif isinstance(item, Placed) and id(item.frame) in self.once:
                frame = item.frame
                out.append(f"q {_matrix(item.transform)}{_clip(frame.size, frame.bleed)}")
                self._items(frame.items, out, used)
                out.append("Q")
            elif isinstance(item, Placed):
                out.append(_invoke(self._form(item.frame), item.transform, used))
            elif isinstance(item, Picture) and (reference := self._picture(item.art)):
                box = item.box
                out.append(_invoke(reference, Transform(box.width, 0, 0, -box.height, box.x, box.bottom), used))

    def _see_through(self, group: Group, used: Resources) -> str:
        if not (box := bounds(group.with_mask)):
            return ""
        box = box.grown(1)  # a slanted letter may reach a little past its own box
        state, name = f"/ca {numbers(group.opacity)}/CA {numbers(group.opacity)}", f"/O{round(group.opacity * 1000)}"
        if group.mask:
            mask, kind = self._group(group.mask.items, box), "Luminosity" if group.mask.by_lightness else "Alpha"
            state += f"/SMask<</Type/Mask/S/{kind}/G {mask}>>"
            name += kind[0] + mask.partition(" ")[0]
        used["ExtGState"][name] = f"<<{state}>>"
        return f"{name} gs {_invoke(self._group(group.items, box), IDENTITY, used)}"

    def _group(self, items: tuple[Item, ...], box: Box) -> str:
        """A transparency group, whose items are painted together before they meet what is behind them."""
        if (items, box) not in self._groups:
            self._groups[items, box] = self._add_form(items, box, "/Group<</S/Transparency/I true/CS/DeviceRGB>>")
        return self._groups[items, box]

    def _add_form(self, items: tuple[Item, ...], box: Box, keys: str = "") -> str:
        operators, resources = self.paint(items)
        keys = f"/Type/XObject/Subtype/Form/BBox[{numbers(box.x, box.y, box.right, box.bottom)}]{keys}"
        return self._document.syntax(self._document.add_stream(f"{keys}/Resources{resources}", operators.encode()))

    def _shading(self, shading: Shading, used: Resources) -> str:
        if (key := (shading.stops, shading.radial)) not in self._shadings:
            self._shadings[key] = self._document.syntax(self._document.add(_shading_dictionary(shading)))
        name = "/S" + self._shadings[key].partition(" ")[0]
        used["Shading"][name] = self._shadings[key]
        return f"q {path_operators(rectangle(shading.box))} W n {_matrix(shading.place)}{name} sh Q"

    def _picture(self, art: Art) -> str | None:
        pdf_object = self._image_cache.get(art)  # a draft goes on without a damaged one
        return pdf_object and self._object_writer.reference(pdf_object).decode()

    def _form(self, frame: Frame) -> str:
        if id(frame) not in self._forms_by_identity:
            if not (reference := self._forms.get(frame)):
                reference = self._forms[frame] = self._add_form(frame.items, frame.trim.grown(frame.bleed))
            self._forms_by_identity[id(frame)] = frame, reference
        return self._forms_by_identity[id(frame)][1]

    def _colour(self, colour: Colour, stroking: bool, used: Resources) -> str:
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

    def _shape(self, shape: Shape, used: Resources) -> str:
        paint = self._colour(shape.fill, False, used) if shape.fill else ""
        if shape.stroke:
            paint += f"{self._colour(shape.stroke, True, used)}{numbers(shape.stroke_width)} w 1 j "
            paint += f"[{numbers(*shape.dash)}] 0 d " if shape.dash else ""
        operator = ("B" if shape.stroke else "f") if shape.fill else "S" if shape.stroke else "n"
        painted = f"q {paint}{path_operators(shape.outline)} {operator} Q"
        if " gs " not in paint:
            self._shapes[shape] = painted
        return painted


def _shading_dictionary(shading: Shading) -> str:
    # A step of no length makes a sharp change of colour by being left out.
    steps = [(start, a, b) for (start, a), (end, b) in pairwise(shading.stops) if end - start > 1e-4]
    blends = "".join(
        f"<</FunctionType 2/Domain[0 1]/C0[{numbers(*a[:3])}]/C1[{numbers(*b[:3])}]/N 1>>" for _, a, b in steps
    )
    joints = numbers(*(start for start, _, _ in steps[1:]))
    function = f"<</FunctionType 3/Domain[0 1]/Functions[{blends}]/Bounds[{joints}]/Encode[{'0 1 ' * len(steps)}]>>"
    kind = "/ShadingType 3/Coords[0 0 0 0 0 1]" if shading.radial else "/ShadingType 2/Coords[0 0 1 0]"
    return f"<<{kind}/ColorSpace/DeviceRGB/Extend[true true]/Function{function}>>"


def _invoke(reference: str, transform: Transform, used: Resources) -> str:
    name = "/X" + reference.partition(" ")[0]
    used["XObject"][name] = reference
    return f"q {_matrix(transform)}{name} Do Q"
