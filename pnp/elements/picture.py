"""A picture."""

import math
from collections.abc import Iterator, Sequence
from typing import Any, Self

from pnp.core import limits
from pnp.core.diagnostics import Diagnostic
from pnp.core.geometry import Box, Size, Transform, turn
from pnp.core.messages import msg
from pnp.elements import lengths, values
from pnp.elements.content import Content
from pnp.elements.element import Element
from pnp.elements.geometry import SLACK, Arrangement, Overflow, Place, Room, Solver
from pnp.elements.keys import Context, key
from pnp.elements.tint import Tint, TintSpec, read_tint
from pnp.elements.whole_card import HEAVY_CROP, HEAVY_CROP_OF_BACK, Fitting, fitting
from pnp.frame import WHITE, Art, Colour, Group, Item, Mask, Picture, Shape, rectangle
from pnp.frame.fitting import LEAST_DPI, Focus, dots_per_inch, extended, fitted
from pnp.frame.outlines import rounded
from pnp.pdf.cut_card import CutCard
from pnp.pictures.ground import on_ground
from pnp.source.nodes import Node, Text, where
from pnp.source.spec import text_of
from pnp.text.emoji import EMOJI

_FITS = {
    "cover": "cover",
    "fill": "cover",
    "crop": "cover",
    "contain": "contain",
    "fit": "contain",
    "stretch": "stretch",
}
_DARK = 0.6
_ODD_SHAPE = 0.08  # the crop beyond which a cut-out picture was not drawn for this card
_PANEL_MARGIN = 0.055  # of the card's shorter side
_SEAM = 0.04  # tiles overlap by this much, or a hairline would show between them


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
    is_cropped_by_hand = False
    is_cut_out = False  # what is behind it shows through; known only where it matters
    mask_is_opaque = False
    light_ground: Colour | None = None  # for a dark drawing that is a whole card

    fit: str = key(
        values.one_of(_FITS),
        "`cover` crops it to fill the box, `contain` shows all of it, and `stretch` distorts it.",
        "cover",
    )
    focus: Focus = key(
        values.focus,
        "The point to crop around: `top`, `bottom left`, or across and down as in `30% 60%`. `top 2x` also zooms in.",
        Focus(),
    )
    bleed: float | None = key(lengths.unscaled, "How much of the picture's own edge lies outside the box.", None)
    tile: float = key(_tile, "The width of one copy, where copies of it fill the box.", 0)
    mirror: frozenset[str] = key(
        values.some_of("across", "down"), "`across` swaps left and right, and `down` top and bottom.", frozenset()
    )
    tint: Tint | Colour | None = key(
        read_tint,
        "A colour for all of a cut-out picture, or for the darks of an opaque one; or a map of `dark` and `light`.",
        None,
        typed_as=str | TintSpec,
    )
    mask: Art | None = key(
        _mask,
        "A picture that is stretched over the box. This one shows where that has ink or, if opaque, is light.",
        None,
    )

    whole_card: bool = key(
        values.flag,
        "`true`: it is a finished card. Its own bleed is recognised, it is turned to fit, and a heavy crop warns.",
        False,
    )

    @classmethod
    def of(cls, content: Content, keys: dict[str, Any]) -> Self:
        theme = content.card.context.theme
        name = content.text if where(content.text) else Text(content.text, content.at)
        keys = {"fit": "contain"} | keys if EMOJI.fullmatch(name.strip()) and not keys.get("whole_card") else keys
        return cls.showing(theme.picture(name, content.source.at.file.parent), content, keys)

    @classmethod
    def showing(cls, art: Art, content: Content, keys: dict[str, Any]) -> Self:
        """Looks at the pixels here, where a damaged file is the fault of one card."""
        picture = cls(**keys, art=art, is_cropped_by_hand=bool(keys.keys() & {"fit", "focus"}))
        if isinstance(art, CutCard) or not (isinstance(picture.tint, Colour) or picture.mask or picture.whole_card):
            return picture
        from pnp.pictures.edges import with_edges_filled
        from pnp.pictures.tone import tone_of

        is_jpeg = art.path.suffix.lower() in (".jpg", ".jpeg")
        picture.is_cut_out = not is_jpeg and tone_of(art).transparent
        picture.mask_is_opaque = bool(picture.mask and not tone_of(picture.mask).transparent)
        if picture.whole_card and not picture.is_cut_out:
            picture.art = with_edges_filled(art)
        elif picture.whole_card and tone_of(art).darkness > _DARK:
            picture.light_ground = content.card.context.theme.colour("paper")
        return picture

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
        if tint := self.tint:
            if not isinstance(tint, Tint):
                tint = Tint(tint, tint if self.is_cut_out else WHITE)
            items = [tint.of(items, shown)]
        if self.mask:
            mask = Mask(tuple(extended(Picture(self.mask, box), shown)), self.mask_is_opaque)
            items = [Group(tuple(items), mask=mask)]
        whole = self.is_plain_rectangle and self.fit == "contain" and not self.tile and self.focus.zoom == 1
        return items if whole else [Group(tuple(items), clip=self.edge(box, place))]

    def check(self, place: Place, content: Sequence[Item]) -> Iterator[Diagnostic]:
        whole = self._as_whole_card(place)
        field = "back" if self.label == "back" else "art"
        if whole and whole.cropped > (HEAVY_CROP_OF_BACK if field == "back" else HEAVY_CROP) and not self.is_cut_out:
            message = msg("elements.heavy_crop", name=self.art.path.name, part=whole.cropped)
            hint: str = msg("elements.heavy_crop_hint", field=field)
            yield Diagnostic("warning", "picture-cropped", message, self.at, hint)
        if self.art.svg or isinstance(self.art, CutCard) or not (picture := _first_picture(tuple(content), self.art)):
            return
        if (dpi := dots_per_inch(picture)) < LEAST_DPI - 0.5:
            wanted = " × ".join(f"{side * 300 / dpi:.0f}" for side in self.art.size)
            message = msg("elements.low_resolution", name=self.art.path.name, dpi=dpi)
            hint = msg("elements.low_resolution_hint", least=LEAST_DPI, pixels=wanted)
            yield Diagnostic("warning", "low-resolution", message, self.at, hint)

    def notes(self, place: Place) -> Iterator[str]:
        is_guessed = self.bleed is None and not isinstance(self.art, CutCard)
        if (whole := self._as_whole_card(place)) and whole.bleed and is_guessed:
            yield msg("elements.own_bleed", bleed=whole.bleed)
        if whole and whole.turned:
            yield msg("elements.turned")

    def _as_whole_card(self, place: Place) -> Fitting | None:
        if not self.whole_card or self.is_cropped_by_hand or self.tile:
            return None
        found = fitting(self.art, Size(place.inner.width, place.inner.height), self.bleed)
        # A figure on a clear background is never turned, and has no bleed of its own.
        return Fitting(False, 0, 1) if self.is_cut_out and (found.turned or found.cropped > _ODD_SHAPE) else found

    def _fitted(self, place: Place, shown: Box) -> list[Item]:
        box, whole = place.inner, self._as_whole_card(place)
        art = on_ground(self.art, place.ground) if place.ground else self.art
        if self.whole_card and self.is_cut_out and whole and whole.cropped > _ODD_SHAPE:
            return self._as_emblem(place)
        bleed, outer = whole.bleed if whole else self.bleed or 0, box.grown(place.bleed)
        if whole and whole.turned:  # with its top to the left, as a landscape card lies on a sheet
            quarter = turn(270, box.x + box.width / 2, box.y + box.height / 2)
            picture = Picture(art, fitted(art, quarter.bounds(box).grown(bleed), self.fit, self.focus))
            return [Group(tuple(extended(picture, quarter.bounds(outer))), quarter)]
        picture = Picture(art, fitted(art, box.grown(bleed), self.fit, self.focus))
        # It is carried on into the bleed only if it reaches the trim itself.
        if self.fit == "contain" or shown == box or not picture.box.holds(box, SLACK):
            return [picture]
        ground = [Shape(rectangle(shown), self.light_ground)] if self.light_ground and place.ground != WHITE else []
        return [*ground, *extended(picture, outer if self.mirror else shown)]

    def _as_emblem(self, place: Place) -> list[Item]:
        """The whole picture, clear of the cuts. A dark one stands on a light panel, unless the card is white."""
        margin = _PANEL_MARGIN * min(place.inner.width, place.inner.height)
        panel = place.inner.grown(-margin)
        picture = Picture(self.art, fitted(self.art, panel.grown(-margin), "contain"))
        needs_panel = self.light_ground and place.ground != WHITE
        return [Shape(rounded(panel, 0.7 * margin), self.light_ground), picture] if needs_panel else [picture]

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


def _first_picture(items: tuple[Item, ...], art: Art) -> Picture | None:
    for item in items:
        if isinstance(item, Picture) and item.art == art:
            return item
        if isinstance(item, Group) and (found := _first_picture(item.with_mask, art)):
            return found
    return None
