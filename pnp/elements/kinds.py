"""The kinds of element, by the key that each holds, and all their keys."""

from pnp.elements.column import Column
from pnp.elements.element import Element
from pnp.elements.grid import GridElement
from pnp.elements.icon import Icon
from pnp.elements.layers import Layers
from pnp.elements.picture import PictureElement
from pnp.elements.row import Row
from pnp.elements.text import TextElement

KINDS: dict[str, type[Element]] = {
    kind.holds: kind for kind in (TextElement, PictureElement, Icon, Column, Row, GridElement, Layers)
}
# Any element may have any key, and ignores those of other kinds: a template that extends another can change its kind.
KEYS = {name: key for kind in reversed(KINDS.values()) for name, key in kind.keys.items()}
