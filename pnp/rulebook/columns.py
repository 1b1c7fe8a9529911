"""Drawing one column of slices."""

from collections.abc import Sequence
from itertools import groupby

from pnp.core.geometry import Box
from pnp.frame import Item, Shape
from pnp.frame.outlines import rounded
from pnp.rulebook.slices import Slice, Style, height_of

_CUT = 1.2
_STRETCH = 0.8  # the most that a gap grows, as a share of itself


def draw_column(slices: Sequence[Slice], x: float, y: float, room: float, style: Style) -> list[Item]:
    """The gaps stretch a little to reach the foot of `room`."""
    if slices and slices[0].header:
        slices = [slices[0].header._replace(panel=slices[0].panel), *slices]
    gaps = sum(each.gap for each in slices[1:])
    stretch = 1 + max(0, min(_STRETCH, (room - height_of(slices)) / gaps)) if gaps else 1
    y -= slices[0].gap * stretch if slices else 0
    items: list[Item] = []
    for panel, group in groupby(slices, lambda each: each.panel):
        boxed, inside = list(group), []
        top = y + boxed[0].gap * stretch
        for each in boxed:
            y += each.gap * stretch
            inside += each.draw(x, y)
            if each.anchor:
                inside.append(each.anchor._replace(y=y - 2))
            y += each.height
        if panel:  # one that a break has cut has no padding there
            top -= _CUT * (boxed[0] is slices[0] and bool(boxed[0].before))
            bottom = y + _CUT * (boxed[-1] is slices[-1])
            items.append(
                Shape(
                    rounded(Box(x + panel.x, top, panel.width, bottom - top), 1.8),
                    style.colours.paper,
                    style.colours.trim,
                    0.3,
                )
            )
        items += inside
    return items
