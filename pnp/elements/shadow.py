"""Shadows. PDF has no blur, so a soft one is many faint copies, and stays a vector drawing."""

import math
from collections.abc import Callable
from typing import Annotated, NamedTuple

from pnp.core.geometry import shift
from pnp.elements import lengths, values
from pnp.elements.keys import Context, spec_of
from pnp.frame import Colour, Group, Item, Mask, Outline, Shape, rectangle
from pnp.frame.bounds import bounds
from pnp.source.nodes import Node, Table, Text
from pnp.source.spec import Spec, about

_RINGS = 12
_COPIES = 12
_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))


class ShadowSpec(Spec):
    """A shadow behind an element."""

    colour: Annotated[str, about("Half-clear black by default.")] = "#00000080"
    x: Annotated[str, about("How far to the right it falls. 0.4 mm by default.")] = "0.4mm"
    y: Annotated[str, about("How far down it falls. 0.4 mm by default.")] = "0.4mm"
    blur: Annotated[str, about("How far each side of its edge it fades. 0 is sharp; 0.5 mm by default.")] = "0.5mm"


class Shadow(NamedTuple):
    colour: Colour
    x: float
    y: float
    blur: float

    def of_outline(self, grown_by: Callable[[float], Outline]) -> Item:
        reaches = [self.blur * (1 - 2 * (n + 0.5) / _RINGS) for n in range(_RINGS)] if self.blur else [0]
        rings, clear = [], 1.0
        for n, reach in enumerate(reaches, 1):
            # Each ring adds just enough for the shadow to deepen along a smooth curve.
            depth = self.colour.alpha * (1 - math.cos(math.pi * n / len(reaches))) / 2
            rings.append(Shape(grown_by(reach), self.colour._replace(alpha=round(1 - (1 - depth) / clear, 3))))
            clear = 1 - depth
        return Group(tuple(rings), shift(self.x, self.y))

    def of_ink(self, items: tuple[Item, ...]) -> list[Item]:
        """For a picture, whose outline only its ink knows."""
        if not (box := bounds(items)):
            return []
        count = _COPIES if self.blur else 1
        faint = self.colour._replace(alpha=round(1 - (1 - min(self.colour.alpha, 0.98)) ** (1 / count), 3))
        copy = Group((Shape(rectangle(box), faint),), mask=Mask(items))
        spiral = [(self.blur * math.sqrt((n + 0.5) / count), n * _GOLDEN_ANGLE) for n in range(count)]
        return [Group((copy,), shift(self.x + far * math.cos(to), self.y + far * math.sin(to))) for far, to in spiral]


def read_shadow(node: Node, context: Context) -> Shadow | None:
    """`true`, a colour, or a map."""
    if not isinstance(node, Table):
        try:
            if not values.flag(node, context):
                return None
            node = Table(node.at)
        except ValueError:
            node = Table(node.at, {"colour": node})
    spec = spec_of(ShadowSpec, node, context)
    x, y = (lengths.signed_length(Text(each, node.at), context) for each in (spec.x, spec.y))
    colour = values.colour(Text(spec.colour, node.at), context)
    return Shadow(colour, x, y, lengths.length(Text(spec.blur, node.at), context)) if colour else None
