"""The element tree: a template with every expression worked out. Lengths are in millimetres."""

from typing import Literal, NamedTuple

import msgspec

from pnp.core.diagnostics import Span
from pnp.core.geometry import PT
from pnp.frame import BLACK, Art, Colour, Outline
from pnp.text.paragraph import Paragraph


class Extent(NamedTuple):
    """A length, a percentage of the parent, a share of what is left, or the content's own size."""

    value: float
    unit: Literal["mm", "%", "fr", "auto"] = "mm"

    def within(self, parent: float) -> float:
        return self.value * parent / 100 if self.unit == "%" else self.value


class Element(msgspec.Struct, frozen=True, kw_only=True):
    origin: Span | None = None  # where it is in its template
    at: Span | None = None  # where its content was typed
    label: str = "content"  # what a diagnostic calls it

    # Its place in its parent.
    x: Extent | None = None
    y: Extent | None = None
    right: Extent | None = None
    bottom: Extent | None = None
    width: Extent | None = None
    height: Extent | None = None
    min_height: Extent | None = None
    aspect: float | None = None
    rotate: float = 0

    # Its own paint. `shape` is drawn in a unit square; None is a rectangle.
    shape: Outline | None = None
    radius: float = 0
    fill: Colour | None = None
    stroke: Colour | None = None
    stroke_width: float = 0.3

    # Its content. Alignments run from 0 to 1.
    padding: tuple[float, float, float, float] = (0, 0, 0, 0)  # top, right, bottom, left
    align: float | None = None
    valign: float | None = None
    flow: Literal["layers", "column", "row"] = "layers"
    children: tuple["Element", ...] = ()
    gap: float = 0

    text: Paragraph | None = None
    size: float = 9 * PT
    min_size: float = 8 * PT
    line_height: float = 1.2
    colour: Colour = BLACK

    picture: Art | None = None
    fit: str = "cover"
    focus: tuple[float, float] = (0.5, 0.5)
    picture_bleed: float = 0
