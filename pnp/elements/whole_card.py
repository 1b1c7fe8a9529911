"""Fits a picture that is a whole card. Its proportions show whether it was made with bleed, or lies sideways."""

from typing import NamedTuple

from pnp.core.geometry import Size
from pnp.frame import Art
from pnp.pdf.cut_card import CutCard

_BLEEDS = 2.2, 4.0  # mm; shops ask for 3 mm or an eighth of an inch, on a card that may be a little larger than ours
_SHOP_DPI = 300
_ALIKE = 0.008  # proportions that differ by less are the same
HEAVY_CROP = 0.2
HEAVY_CROP_OF_BACK = 0.45  # a back is often a pattern, or an emblem in the middle of a square


class Fitting(NamedTuple):
    turned: bool
    bleed: float  # the picture's own
    cropped: float  # the part of it that is lost, beyond that bleed


def fitting(art: Art, card: Size, bleed: float | None) -> Fitting:
    """`bleed` is what its designer says that it has. A picture is turned only if most of it is then kept."""
    upright, turned = (_fitting(art, size, bleed, size is not card) for size in (card, card.turned))
    return turned if upright.cropped > HEAVY_CROP >= turned.cropped else upright


def _fitting(art: Art, card: Size, bleed: float | None, turned: bool) -> Fitting:
    bleed = _own_bleed(art, card) if bleed is None else bleed
    ratio = art.size.width / art.size.height / ((card.width + 2 * bleed) / (card.height + 2 * bleed))
    return Fitting(turned, bleed, 1 - min(ratio, 1 / ratio))


def _own_bleed(art: Art, card: Size) -> float:
    if isinstance(art, CutCard):
        return art.bleed_on(card)
    aspect = art.size.width / art.size.height
    if abs(aspect / (card.width / card.height) - 1) > _ALIKE:
        bleed = (card.width - aspect * card.height) / (2 * (aspect - 1)) if aspect != 1 else 0
    else:  # with bleed, a square card is still square, and only its size can tell
        width = art.size.width * (1 if art.svg else 25.4 / _SHOP_DPI)
        bleed = (width - card.width) / 2 if card.width == card.height else 0
    return bleed if _BLEEDS[0] <= bleed <= _BLEEDS[1] else 0
