"""A picture in other colours."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

from pnp.core.geometry import Box
from pnp.core.messages import msg
from pnp.elements import values
from pnp.elements.keys import Context, spec_of
from pnp.frame import Colour, Group, Item, Mask, Shape, rectangle
from pnp.source.nodes import Node, Table, Text
from pnp.source.spec import Spec, about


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


def read_tint(node: Node, context: Context) -> Tint | Colour | None:
    if not isinstance(node, Table):
        return values.colour(node, context)
    spec = spec_of(TintSpec, node, context)
    dark, light = (values.colour(Text(each, node.at), context) for each in (spec.dark, spec.light))
    if not (dark and light):
        raise ValueError(msg("values.tint_needs_colours"))
    return Tint(dark, light)
