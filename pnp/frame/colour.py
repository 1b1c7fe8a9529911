"""Colours."""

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
