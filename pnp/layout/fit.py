"""Whether what is in a layout tree fits: in its box, beside its neighbours, and on the card."""

import math
from collections.abc import Iterator
from itertools import product

from pnp.core.diagnostics import Diagnostic
from pnp.core.geometry import PT, Box
from pnp.core.messages import listed, msg
from pnp.elements.element import Element
from pnp.elements.flow import Flow
from pnp.elements.geometry import SLACK, Overflow
from pnp.frame import Outline, TextRun, leaves
from pnp.frame.bounds import Point, bounds
from pnp.frame.cut import depth
from pnp.layout.tree import LayoutNode

_TOUCH = 0.25  # mm of overlap, as where two strokes meet, that is no collision


def check_fit(tree: LayoutNode, safe: float, card: str, cut: Outline | None = None) -> list[Diagnostic]:
    """A face that overflows is wrong all over, so only its first cause and its texts are reported."""
    found: list[Diagnostic] = []
    overfull, crowded, trim = False, set[LayoutNode](), tree.place.box
    safe_area = trim.grown(-safe)
    for node in tree.walk():
        if (overflow := node.arrangement.overflow) and node not in crowded:
            if not overfull or (overflow.culprit or node.element).size_of_text(0):
                found.append(_overflow(overflow.culprit or node.element, overflow, node.arrangement.shrink, card))
                overfull = True
            crowded.update(node.walk() if overflow.crowds_children else ())
        if node.content:
            found += node.element.check(node.place, node.content)
            # A box well inside the safe area cannot hold text that is outside it.
            if not overfull and node.is_text and (cut or not safe_area.holds(node.on_card(node.place.inner))):
                found += _near_the_edge(node, trim, safe, cut)
    return found if overfull else [*found, *_collisions(tree, (), card)]


def name_of(element: Element) -> str:
    """What a diagnostic calls an element, so that its designer can find it."""
    if element.id:
        return msg("layout.element_with_id", id=element.id)
    label = element.label or msg("elements.shape")
    if not (origin := element.origin):
        return label
    return msg("layout.element_on_line", label=label, line=origin.line, file=origin.file.name)


def _overflow(element: Element, by: Overflow, shrink: float, card: str) -> Diagnostic:
    amounts = [msg("layout.too_wide", by=by.wide)] * (by.wide >= SLACK)
    amounts += [msg("layout.too_tall", by=by.tall)] * (by.tall >= SLACK)
    how = listed(amounts, "and") if amounts else msg("layout.no_room")
    if size := element.size_of_text(shrink):
        how = msg("layout.at_smallest", how=how, size=size / PT)
    message = msg("layout.overflow", label=element.label or msg("elements.content"), card=card, how=how)
    return Diagnostic("error", "overflow", message, element.at, msg("layout.overflow_hint"))


def _near_the_edge(node: LayoutNode, trim: Box, safe: float, cut: Outline | None) -> Iterator[Diagnostic]:
    runs = [(run.box, place) for run, place in leaves(node.content, node.to_card) if isinstance(run, TextRun)]
    inks = [place.bounds(box) for box, place in runs]
    room = min((min(ink.x, ink.y, trim.right - ink.right, trim.bottom - ink.bottom) for ink in inks), default=safe)
    if cut:
        room = min(
            (depth(cut, place.point(*point)) for box, place in runs for point in _points_around(box)), default=safe
        )
    label, origin, hint = node.element.label, node.element.origin, msg("layout.safe_hint", safe=safe)
    if room < 0:
        yield Diagnostic("error", "off-card", msg("layout.off_card", label=label, by=-room), origin, hint)
    elif room < safe - 0.05:
        yield Diagnostic("warning", "safe-area", msg("layout.unsafe", label=label), origin, hint)


def _points_around(box: Box) -> Iterator[Point]:
    """Points along the edge of a line of text. Letters seldom reach into its corners, so those are left out."""
    corner = min(box.width, box.height) / 6
    steps = math.ceil(box.width / 3) or 1
    for n in range(steps + 1):
        yield from ((box.x + corner + (box.width - 2 * corner) * n / steps, y) for y in (box.y, box.bottom))
    yield from product((box.x, box.right), (box.y + corner, box.y + box.height / 2, box.bottom - corner))


def _collisions(node: LayoutNode, neighbours: tuple[LayoutNode, ...], card: str) -> Iterator[Diagnostic]:
    """An element that is larger than its row or column may hang out of it, but not onto a neighbour."""
    is_flow, box = isinstance(node.element, Flow), node.box
    for child in node.children:
        near = (*neighbours, *(each for each in node.children if each is not child)) if is_flow else neighbours
        if is_flow and _hangs_out(child, node) and "overlap" not in child.element.allow:
            yield from _landed_on(child, box, near, card)
        if child.children:
            yield from _collisions(child, near, card)


def _hangs_out(child: LayoutNode, parent: LayoutNode) -> bool:
    """A slanted element does not count, since its corners are bound to stick out."""
    return not child.element.rotate % 90 and not parent.box.holds(child.box, _TOUCH)


def _landed_on(child: LayoutNode, room: Box, neighbours: tuple[LayoutNode, ...], card: str) -> Iterator[Diagnostic]:
    others = [each for neighbour in neighbours for each in neighbour.walk() if "overlap" not in each.element.allow]
    inks = [(other, ink) for other in others if (ink := other.ink)]
    hits = [
        (node.is_text and part is node.content, node, other)
        for node in child.walk()
        for part in (node.content, node.behind + node.edge)
        if (own := bounds(part)) and not room.holds(own := node.on_card(own), _TOUCH)
        for other, ink in inks
        if ink.overlaps(own, _TOUCH)
    ]
    if not hits:
        return
    is_text, node, other = max(hits, key=lambda hit: hit[0])
    by = max(child.box.width - room.width, child.box.height - room.height, _TOUCH)
    message = msg("layout.hangs_out", card=card, name=name_of(node.element), by=by, other=name_of(other.element))
    at, hint = child.element.origin, msg("layout.hangs_out_hint")
    if is_text:
        yield Diagnostic("error", "overflow", message, at, hint)
    else:
        yield Diagnostic("warning", "overlap", message, at, hint)
