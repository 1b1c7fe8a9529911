"""A theme's colours, made fit for white paper: a card may have pale text on a dark ground, and a page may not."""

from typing import NamedTuple

from pnp.frame import BLACK, WHITE, Colour
from pnp.template.theme import Theme


class Palette(NamedTuple):
    ink: Colour
    accent: Colour
    quiet: Colour
    trim: Colour
    paper: Colour
    banner: Colour


def palette(theme: Theme) -> Palette:
    ink, accent, quiet = (readable(theme.colour(name) or BLACK) for name in ("ink", "accent", "quiet"))
    trim = _within(theme.colour("trim") or quiet, 0, 0.75)
    # Callouts are large, and so take little ink only if they are very pale.
    paper, banner = _within(theme.colour("paper") or WHITE, 0.965, 1), _within(theme.colour("banner") or WHITE, 0.85, 1)
    return Palette(ink, accent, quiet, trim, paper, banner)


def readable(colour: Colour) -> Colour:
    """Dark enough for text."""
    return _within(colour, 0, 0.4)


def _within(colour: Colour, darkest: float, palest: float) -> Colour:
    """Mixed with white or black, until its lightness is in that range."""
    levels, lightness = colour[:3], colour.lightness
    if lightness < darkest:
        return Colour(*(1 - (1 - level) * (1 - darkest) / (1 - lightness) for level in levels))
    return Colour(*(level * min(1, palest / lightness) for level in levels)) if lightness else BLACK
