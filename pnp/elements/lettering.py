"""Outlines and shadows on letters. They are drawn as shapes behind the text, so a reader finds the text once."""

from collections.abc import Callable, Iterator, Sequence
from typing import Annotated, NamedTuple

from pnp.core.geometry import shift
from pnp.elements import lengths, values
from pnp.elements.keys import Context, spec_of
from pnp.elements.shadow import Shadow
from pnp.frame import Colour, Group, Item, Shape, TextRun, leaves
from pnp.frame.glyphs import traced
from pnp.frame.text import EMBOLDEN
from pnp.source.nodes import Node, Table, Text
from pnp.source.spec import Spec, about

_RINGS = 6


class OutlineSpec(Spec):
    """A line around letters."""

    colour: Annotated[str, about("`ink` by default.")] = "ink"
    width: Annotated[str, about("How far it reaches outside the letters. 0.25 mm by default.")] = "0.25mm"


class LetterOutline(NamedTuple):
    colour: Colour
    width: float


def read_outline(node: Node, context: Context) -> LetterOutline | None:
    """A colour or a map."""
    spec = spec_of(OutlineSpec, node if isinstance(node, Table) else Table(node.at, {"colour": node}), context)
    colour = values.colour(Text(spec.colour, node.at), context)
    width = lengths.length(Text(spec.width, node.at), context)
    return LetterOutline(colour, width) if colour and width else None


def behind_letters(content: Sequence[Item], outline: LetterOutline | None, shadow: Shadow | None) -> Iterator[Item]:
    """Icons and emoji have edges of their own, and are left as they are."""
    runs = [
        (run, traced(run), place)
        for run, place in leaves(tuple(content))
        if isinstance(run, TextRun) and not run.words[0].face.invisible
    ]

    def thickened(colour: Colour, by: float) -> Group:
        """In one group, so that a clear colour is no darker where letters overlap."""
        solid, shapes = colour._replace(alpha=1), []
        for run, letters, place in runs:
            width = 2 * by + EMBOLDEN * run.size * run.words[0].face.embolden
            if letters:
                shapes.append(Group((Shape(letters, solid, solid if width else None, width),), place))
        return Group(tuple(shapes), opacity=colour.alpha)

    if shadow:
        yield Group(tuple(_shadow_rings(shadow, outline.width if outline else 0, thickened)), shift(shadow.x, shadow.y))
    if outline:
        yield thickened(*outline)


def _shadow_rings(shadow: Shadow, around: float, thickened: Callable[[Colour, float], Group]) -> Iterator[Group]:
    """From the widest and faintest inwards. Each adds just enough for the shadow to deepen smoothly."""
    count, clear = _RINGS if shadow.blur else 1, 1.0
    for n in range(1, count + 1):
        depth = shadow.colour.alpha * (n / count) ** 2
        colour = shadow.colour._replace(alpha=round(1 - (1 - depth) / clear, 3))
        yield thickened(colour, around + shadow.blur * (1 - n / count))
        clear = 1 - depth
