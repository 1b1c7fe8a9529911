"""A picture."""

import math
from collections.abc import Iterator, Sequence
from typing import Annotated, Any, NamedTuple, Self

from pnp.core import limits
from pnp.core.diagnostics import Diagnostic
from pnp.core.geometry import Box, Transform
from pnp.core.messages import msg
from pnp.elements import lengths, values
from pnp.elements.content import Content
from pnp.elements.element import Element
from pnp.elements.geometry import SLACK, Arrangement, Overflow, Place, Room, Solver
from pnp.elements.keys import Context, key, spec_of
from pnp.frame import Art, Colour, Group, Item, Mask, Picture, Shape, rectangle
from pnp.frame.fitting import LEAST_DPI, dots_per_inch, extended, fitted
from pnp.source.nodes import Node, Table, Text, where
from pnp.source.spec import Spec, about, text_of

_FITS = {
    "cover": "cover",
    "fill": "cover",
    "crop": "cover",
    "contain": "contain",
    "fit": "contain",
    "stretch": "stretch",
}
_SEAM = 0.04  # tiles overlap by this much, or a hairline would show between them


class TintSpec(Spec):
    """New colours for a picture, which keeps its light and shade."""

    dark: Annotated[str, about("What black becomes. Black by default.")] = "black"
    light: Annotated[str, about("What white becomes. White by default.")] = "white"


class Tint(NamedTuple):
    dark: Colour
    light: Colour

    def of(self, items: Sequence[Item], box: Box) -> Item:
        colours: list[Item] = [Shape(rectangle(box), self.dark)]
        if self.light != self.dark:
            colours.append(Group((Shape(rectangle(box), self.light),), mask=Mask(tuple(items), by_lightness=True)))
        return Group(tuple(colours), mask=Mask(tuple(items)))


def _tint(node: Node, context: Context) -> Tint | Colour | None:
    if not isinstance(node, Table):
        return values.colour(node, context)
    spec = spec_of(TintSpec, node, context)
    dark, light = (values.colour(Text(each, node.at), context) for each in (spec.dark, spec.light))
    if not (dark and light):
        raise ValueError(msg("values.tint_needs_colours"))
    return Tint(dark, light)


def _mask(node: Node, context: Context) -> Art | None:
    return context.theme.picture(text_of(node))


def _tile(node: Node, context: Context) -> float:
    if (width := lengths.length(node, context)) < 0.5:
        raise ValueError(msg("values.too_small", text=text_of(node)))
    return width


class PictureElement(Element):
    """An SVG, PNG, JPEG or WebP file."""

    holds = "picture"
    art: Art

    fit: str = key(
        values.one_of(_FITS),
        "`cover` crops it to fill the box, `contain` shows all of it, and `stretch` distorts it.",
        "cover",
    )
    focus: tuple[float, float] = key(
        values.point, "The point to crop around: `top`, `bottom left`, or across and down as in `30% 60%`.", (0.5, 0.5)
    )
    bleed: float = key(lengths.unscaled, "How much of the picture's own edge lies outside the box.", 0)
    tile: float = key(_tile, "The width of one copy, where copies of it fill the box.", 0)
    mirror: frozenset[str] = key(
        values.some_of("across", "down"), "`across` swaps left and right, and `down` top and bottom.", frozenset()
    )
    tint: Tint | Colour | None = key(
        _tint,
        "A colour for all of a cut-out picture, or for the darks of an opaque one; or a map of `dark` and `light`.",
        None,
        typed_as=str | TintSpec,
    )
    mask: Art | None = key(
        _mask,
        "A picture that is stretched over the box. This one shows where that has ink or, if opaque, is light.",
        None,
    )

    @classmethod
    def of(cls, content: Content, keys: dict[str, Any]) -> Self:
        name = content.text if where(content.text) else Text(content.text, content.at)
        if content.card.context.theme.is_emoji(name):
            keys = {"fit": "contain"} | keys
        return cls(**keys, art=content.card.context.theme.picture(name, content.source.at.file.parent))

    @property
    def content_aspect(self) -> float | None:
        return None if self.tile else self.art.size.width / self.art.size.height

    def arrange(self, solver: Solver, room: Room, measuring: bool) -> Arrangement:
        asked_for_none = lengths.Extent() in (self.width, self.height)
        squeezed_out = min(room.width, room.height) < SLACK and not asked_for_none
        return Arrangement(height=0, shrink=room.shrink, overflow=Overflow() if squeezed_out else None)

    def paint_content(self, place: Place, arrangement: Arrangement) -> Sequence[Item]:
        box = place.inner
        if min(box.width, box.height) < SLACK:
            return ()
        shown = place.bled(box) if self.is_plain_rectangle else box
        items = self._tiles(box, shown) if self.tile else self._fitted(place, shown)
        if self.mirror:
            across, down = (-1 if way in self.mirror else 1 for way in ("across", "down"))
            x, y = (1 - across) * (box.x + box.width / 2), (1 - down) * (box.y + box.height / 2)
            items = [Group(tuple(items), Transform(across, 0, 0, down, x, y))]
        if self.tint:
            items = [self._tint(self.tint).of(items, shown)]
        if self.mask:
            mask = Mask(tuple(extended(Picture(self.mask, box), shown)), not _is_cut_out(self.mask))
            items = [Group(tuple(items), mask=mask)]
        whole = self.is_plain_rectangle and self.fit == "contain" and not self.tile
        return items if whole else [Group(tuple(items), clip=self.edge(box, place))]

    def check(self, place: Place, content: Sequence[Item]) -> Iterator[Diagnostic]:
        if self.art.svg or not (picture := _first_picture(tuple(content), self.art)):
            return
        if (dpi := dots_per_inch(picture)) < LEAST_DPI - 0.5:
            wanted = " × ".join(f"{side * 300 / dpi:.0f}" for side in self.art.size)
            message = msg("elements.low_resolution", name=self.art.path.name, dpi=dpi)
            hint = msg("elements.low_resolution_hint", least=LEAST_DPI, pixels=wanted)
            yield Diagnostic("warning", "low-resolution", message, self.at, hint)

    def _fitted(self, place: Place, shown: Box) -> list[Item]:
        box = place.inner
        picture = Picture(self.art, fitted(self.art, box.grown(self.bleed), self.fit, self.focus))
        # It is carried on into the bleed only if it reaches the trim itself.
        if self.fit == "contain" or shown == box or not picture.box.holds(box, SLACK):
            return [picture]
        return extended(picture, box.grown(place.bleed) if self.mirror else shown)

    def _tiles(self, box: Box, shown: Box) -> list[Item]:
        """One is in the middle of the box, so that a back's pattern is the same either way up."""
        ratio = self.art.size.height / self.art.size.width
        width = max(self.tile, math.sqrt(shown.width * shown.height / ratio / limits.ELEMENTS))
        height, reach = width * ratio, max(shown.width - box.width, shown.height - box.height)
        first = Box(box.x + (box.width - width) / 2, box.y + (box.height - height) / 2, width, height).grown(_SEAM)
        across = math.ceil((box.width / 2 + reach) / width - 0.5)
        down = min(math.ceil((box.height / 2 + reach) / height - 0.5), limits.ELEMENTS)
        steps = ((x * width, y * height) for y in range(-down, down + 1) for x in range(-across, across + 1))
        return [Picture(self.art, first.moved(x, y)) for x, y in steps]

    def _tint(self, tint: Tint | Colour) -> Tint:
        if isinstance(tint, Tint):
            return tint
        return Tint(tint, tint if _is_cut_out(self.art) else Colour(1, 1, 1))


def _is_cut_out(art: Art) -> bool:
    return art.path.suffix.lower() not in (".jpg", ".jpeg")


def _first_picture(items: tuple[Item, ...], art: Art) -> Picture | None:
    for item in items:
        if isinstance(item, Picture) and item.art == art:
            return item
        if isinstance(item, Group) and (found := _first_picture(item.with_mask, art)):
            return found
    return None
