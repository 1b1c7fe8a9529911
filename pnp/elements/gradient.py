"""A fill or a stroke that blends from colour to colour."""

import math
import re
from itertools import pairwise
from typing import Annotated, NamedTuple

from pnp.core.geometry import Box, Transform
from pnp.core.messages import msg
from pnp.elements import values
from pnp.elements.keys import Context, spec_of
from pnp.frame import Colour, Group, Item, Mask, Shading
from pnp.source.nodes import Node, Table, Text
from pnp.source.spec import Spec, about

_STOP = re.compile(r"(.*\S)\s+([0-9.]+)%")
_MOST_STOPS = 100


class GradientSpec(Spec, kw_only=True):
    """Colours that blend into each other."""

    gradient: Annotated[list[str], about("Two colours or more. Each may say how far along it is: `gold 30%`.")]
    angle: Annotated[str, about("0 runs from left to right, and 90, the default, from top to bottom.")] = "90"
    radial: Annotated[str, about("`true` runs from `centre` out to the farthest corner.")] = "false"
    centre: Annotated[str, about("Where a radial one starts: `top`, `bottom left`, or as in `30% 60%`.")] = "centre"


class Gradient(NamedTuple):
    stops: tuple[tuple[float, Colour], ...]
    angle: float
    centre: tuple[float, float] | None  # of a radial one

    def over(self, box: Box, painted: Box) -> Item:
        """It runs across the box, and its end colours go on to the edges of `painted`."""
        place, radial = self._place(box), self.centre is not None
        colours = Shading(painted, tuple((at, colour._replace(alpha=1)) for at, colour in self.stops), place, radial)
        if all(colour.alpha == 1 for _, colour in self.stops):
            return colours
        greys = tuple((at, Colour(colour.alpha, colour.alpha, colour.alpha)) for at, colour in self.stops)
        return Group((colours,), mask=Mask((colours._replace(stops=greys),), by_lightness=True))

    def _place(self, box: Box) -> Transform:
        width, height = max(box.width, 0.01), max(box.height, 0.01)
        if self.centre:
            x, y = self.centre
            reach = math.hypot(max(x, 1 - x), max(y, 1 - y))
            return Transform(reach * width, 0, 0, reach * height, box.x + x * width, box.y + y * height)
        cos, sin = math.cos(math.radians(self.angle)), math.sin(math.radians(self.angle))
        run = abs(width * cos) + abs(height * sin)  # from corner to corner, as in CSS
        dx, dy = run * cos, run * sin
        return Transform(dx, dy, -dy, dx, box.x + (width - dx) / 2, box.y + (height - dy) / 2)


Paint = Colour | Gradient | None


def paint(node: Node, context: Context) -> Paint:
    if not isinstance(node, Table):
        return values.colour(node, context)
    spec = spec_of(GradientSpec, node, context)
    if not 2 <= len(spec.gradient) <= _MOST_STOPS:
        raise ValueError(msg("values.gradient_stops", most=_MOST_STOPS))
    typed = [_STOP.fullmatch(stop) or (None, stop, None) for stop in spec.gradient]
    colours = [values.colour(Text(stop[1] or "", node.at), context) for stop in typed]
    places = [values.parse_number(stop[2], 0, 100) / 100 if stop[2] else None for stop in typed]
    radial = values.flag(Text(spec.radial, node.at), context) or "centre" in spec.given
    centre = values.point(Text(spec.centre, node.at), context) if radial else None
    return Gradient(_stops(_spread(places), colours), values.parse_number(spec.angle), centre)


def _spread(places: list[float | None]) -> list[float]:
    """Those that are not given lie evenly between those that are. None lies before an earlier one."""
    known = {0: 0.0, len(places) - 1: 1.0} | {n: place for n, place in enumerate(places) if place is not None}
    found = [known[0]]
    for before, after in pairwise(sorted(known)):
        start, rise = found[-1], max(0, known[after] - found[-1])
        found += (start + rise * (n - before) / (after - before) for n in range(before + 1, after + 1))
    return found


def _stops(places: list[float], colours: list[Colour | None]) -> tuple[tuple[float, Colour], ...]:
    """`none` is each of its neighbours, made clear, so that a colour fades out without turning grey."""
    stops = []
    for n, (place, colour) in enumerate(zip(places, colours, strict=True)):
        near = [each._replace(alpha=0) for each in colours[max(0, n - 1) : n + 2] if each] or [Colour(0, 0, 0, 0)]
        stops += [(place, each) for each in ([colour] if colour else near)]
    return (0, stops[0][1]), *stops, (1, stops[-1][1])
