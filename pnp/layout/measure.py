"""How large elements want to be. `shrink` is how much has been taken off the size of their text."""

import math
from collections.abc import Iterator

from pnp.core.geometry import PT
from pnp.layout.elements import Element, Extent

SHRINK_STEP = 0.25 * PT


def text_size(element: Element, shrink: float) -> float:
    return max(element.size - shrink, min(element.min_size, element.size))


def shrinks(element: Element, start: float) -> Iterator[float]:
    """From `start` to where all the text inside is at its floor."""
    yield start
    spare = _spare(element) - start
    steps = min(math.ceil(spare / SHRINK_STEP - 1e-6), 40)
    for step in range(1, steps + 1):
        yield start + spare * step / steps


def _spare(element: Element) -> float:
    own = element.size - element.min_size if element.text else 0
    return max([own, *map(_spare, element.children)])


def fixed(extent: Extent | None, parent: float) -> float | None:
    """The length, if it does not depend on content or on siblings."""
    return extent.within(parent) if extent and extent.unit in ("mm", "%") else None


def share(extent: Extent | None) -> float:
    return extent.value if extent and extent.unit == "fr" else 0


def is_auto(extent: Extent | None) -> bool:
    return extent is not None and extent.unit == "auto"


def aspect_of(element: Element) -> float | None:
    return element.aspect or (element.picture.size.width / element.picture.size.height if element.picture else None)


def natural_width(element: Element, room: float, height: float, shrink: float) -> float:
    """With no line wrapped that need not be."""
    if (width := fixed(element.width, room)) is not None:
        return width
    height = fixed(element.height, height) or height
    if aspect := aspect_of(element):
        return height * aspect
    top, right, bottom, left = element.padding
    if element.text:
        size = text_size(element, shrink)
        lines = element.text.lines(room - left - right, size)
        return max((line.width for line in lines), default=0) * size + left + right + 1e-6
    widths = [natural_width(child, room - left - right, height - top - bottom, shrink) for child in element.children]
    inner = sum(widths) + gaps(element) if element.flow == "row" else max(widths, default=0)
    return inner + left + right


def natural_height(element: Element, width: float, room: float, shrink: float) -> float:
    """At that width, in a parent of height `room`."""
    if (height := fixed(element.height, room)) is not None:
        return height
    least = fixed(element.min_height, room) or 0
    if share(element.height) and not (element.text or element.children):
        return least
    if aspect := aspect_of(element):
        return max(least, width / aspect)
    top, right, bottom, left = element.padding
    width -= left + right
    if element.text:
        size = text_size(element, shrink)
        inner = element.text.height(len(element.text.lines(width, size)), size, element.line_height)
    else:
        if element.flow == "row":
            widths = row_widths(element, width, room, shrink)
        else:
            widths = [cross_width(child, width, room, shrink) for child in element.children]
        heights = [natural_height(c, w, room, shrink) for c, w in zip(element.children, widths, strict=True)]
        inner = sum(heights) + gaps(element) if element.flow == "column" else max(heights, default=0)
    return max(least, inner + top + bottom)


def gaps(element: Element) -> float:
    return element.gap * max(0, len(element.children) - 1)


def cross_width(child: Element, room: float, height: float, shrink: float) -> float:
    """A column's child is as wide as the column unless it says otherwise."""
    if is_auto(child.width):
        return min(room, natural_width(child, room, height, shrink))
    width = fixed(child.width, room)
    return room if width is None else width


def row_widths(row: Element, room: float, height: float, shrink: float) -> list[float]:
    """Fixed widths first; then content, whose text wraps if it must; then shares of the rest."""
    widths = [0 if share(child.width) else natural_width(child, room, height, shrink) for child in row.children]
    spare = room - gaps(row) - sum(widths)
    shares = sum(share(child.width) for child in row.children)
    if spare >= 0:
        return [
            w + (spare * share(c.width) / shares if shares else 0) for c, w in zip(row.children, widths, strict=True)
        ]
    soft = [width if _is_soft(child, room) else 0 for child, width in zip(row.children, widths, strict=True)]
    if crowded(row, room):  # none gives up the room for its longest word while another has some to spare
        slack = [
            max(0, give - least_width(child, room, height, shrink))
            for child, give in zip(row.children, soft, strict=True)
        ]
        soft = slack if sum(slack) >= -spare else soft
    squeeze = min(1, -spare / sum(soft)) if any(soft) else 0
    return [width - give * squeeze for width, give in zip(widths, soft, strict=True)]


def _is_soft(child: Element, room: float) -> bool:
    return fixed(child.width, room) is None and not aspect_of(child)


def crowded(row: Element, room: float) -> bool:
    """Whether several of its elements compete for its width, so that no one of them is to blame."""
    return sum(_is_soft(child, room) and not share(child.width) for child in row.children) > 1


def least_width(element: Element, room: float, height: float, shrink: float) -> float:
    """With every line wrapped that can be."""
    if share(element.width):
        return 0
    if not _is_soft(element, room):
        return natural_width(element, room, height, shrink)
    if element.text:
        return natural_width(element, 0, height, shrink)
    top, right, bottom, left = element.padding
    height = (fixed(element.height, height) or height) - top - bottom
    widths = [least_width(child, room - left - right, height, shrink) for child in element.children]
    return (sum(widths) + gaps(element) if element.flow == "row" else max(widths, default=0)) + left + right
