"""Colours."""

from functools import lru_cache
from typing import NamedTuple


class Colour(NamedTuple):
    """sRGB and opacity, each from 0 to 1."""

    red: float
    green: float
    blue: float
    alpha: float = 1

    @property
    def lightness(self) -> float:
        return 0.3 * self.red + 0.59 * self.green + 0.11 * self.blue


BLACK = Colour(0, 0, 0)
WHITE = Colour(1, 1, 1)


def luminance(colour: Colour) -> float:
    """The light that it gives, as WCAG defines it."""
    red, green, blue = (part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in colour[:3])
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@lru_cache(maxsize=4096)
def contrast(one: Colour, other: Colour) -> float:
    """WCAG's ratio: 1 for two colours that are equally light, and 21 for black and white."""
    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


def over(top: Colour, under: Colour) -> Colour:
    """How a colour looks on an opaque one."""
    if top.alpha == 1:
        return top
    return Colour(*(own * top.alpha + other * (1 - top.alpha) for own, other in zip(top[:3], under[:3], strict=True)))
