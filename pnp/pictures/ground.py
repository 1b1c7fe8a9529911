"""The faint white lattice over one flat colour, drawn without transparency.

Transparency makes some print systems turn a whole sheet into one bitmap.
"""

from functools import lru_cache

from pnp.core import bundled
from pnp.frame import Art, Colour
from pnp.pictures.cache import digest

_LATTICE = bundled.ART / "lattice.svg"
_LINES, _OPACITY = 'stroke="#fff" stroke-opacity=".13"', 0.13  # as they are in that file


def on_ground(art: Art, ground: Colour) -> Art:
    """The lattice in the opaque colour that it shows on that ground. Any other picture is returned as it is."""
    return _opaque(art, ground) if art.path == _LATTICE and ground.alpha == 1 else art


@lru_cache(maxsize=256)
def _opaque(art: Art, ground: Colour) -> Art:
    colour = bytes(round(255 * (level + (1 - level) * _OPACITY)) for level in ground[:3]).hex()
    svg = (art.svg or "").replace(_LINES, f'stroke="#{colour}"')
    return Art(digest(svg.encode()), art.size, art.path, svg)
