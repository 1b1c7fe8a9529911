"""What every kind of element has: a place, a shape and its paint. An element that holds nothing is just that."""

import math
from collections.abc import Iterator, Sequence
from typing import Any, ClassVar, Self

from pnp.core.diagnostics import Diagnostic, Span
from pnp.core.geometry import PT, Box
from pnp.elements import lengths, values
from pnp.elements.content import Content
from pnp.elements.geometry import SLACK, Arrangement, Place, Room, Solver
from pnp.elements.gradient import Gradient, GradientSpec, Paint, paint
from pnp.elements.keys import Key, key
from pnp.elements.lengths import Extent, Sides
from pnp.elements.shadow import Shadow, ShadowSpec, read_shadow
from pnp.frame import Colour, Group, Item, Mask, Outline, Shape, rectangle
from pnp.frame.bounds import outline_bounds
from pnp.frame.outlines import rounded, stretched

_SHRINK_STEP = 0.25 * PT
_MOST_SHRINK_STEPS = 40
_NONE: Sides = (0, 0, 0, 0)


class Element:
    """One element of one face, with every expression worked out. It is not changed once it is made."""

    holds: ClassVar[str] = ""  # the key that makes an element one of this kind
    holds_children: ClassVar[bool] = False
    keys: ClassVar[dict[str, Key]] = {}

    id: str | None = None
    origin: Span | None = None  # where it is typed in its template
    at: Span | None = None  # where its content is typed; on a face with no fault, perhaps on a card that is alike
    label: str = ""  # what a diagnostic calls its content
    children: tuple["Element", ...] = ()

    x: Extent | None = key(lengths.offset, "A layer's distance from its parent's left.", None)
    y: Extent | None = key(lengths.offset, "A layer's distance from its parent's top.", None)
    right: Extent | None = key(lengths.offset, "A layer's distance from its parent's right.", None)
    bottom: Extent | None = key(lengths.offset, "A layer's distance from its parent's bottom.", None)
    width: Extent | None = key(lengths.extent, "A length, a percentage, a share such as `1fr`, or `auto`.", None)
    height: Extent | None = key(lengths.extent, "A length, a percentage, a share such as `1fr`, or `auto`.", None)
    min_height: Extent | None = key(lengths.extent, "The least height of an `auto` or shared element.", None)
    aspect: float | None = key(values.number(0.01, 100), "Its width over its height, such as `1` or `4/3`.", None)
    rotate: float = key(values.number(), "Degrees clockwise about its middle.", 0)
    padding: Sides = key(
        lengths.sides,
        "Room inside its edge: one length; or top-and-bottom and sides; or top, right, bottom and left.",
        _NONE,
        typed_as=str | list[str],
    )
    align: float | None = key(values.align, "`left`, `centre` or `right`: where its content goes.", None)
    valign: float | None = key(values.valign, "`top`, `middle` or `bottom`.", None)

    shape: Outline | None = key(
        values.shape,
        "`rect`, `ellipse`, `diamond`, `hexagon`, `shield`, `ribbon`, `arch`, or an SVG path from 0 to 100 each way.",
        None,
    )
    radius: Sides = key(
        lengths.corners,
        "The rounding of a rectangle's corners: one length, or four, clockwise from the top left.",
        _NONE,
        typed_as=str | list[str],
    )
    fill: Paint = key(paint, "The colour or gradient behind it.", None, typed_as=str | GradientSpec)
    stroke: Paint = key(paint, "The colour or gradient of its edge.", None, typed_as=str | GradientSpec)
    stroke_width: float = key(lengths.length, "The thickness of its edge. 0.3 mm by default.", 0.3)
    dash: Sequence[float] = key(
        lengths.lengths, "The lengths of the dashes in its edge, and of the gaps.", (), typed_as=str | list[str]
    )
    opacity: float = key(values.fraction, "From 0, which is clear, to 1, for it and all inside it as one.", 1)
    shadow: Shadow | None = key(read_shadow, "`true`, a colour or a map: its shadow.", None, typed_as=str | ShadowSpec)
    allow: frozenset[str] = key(
        values.some_of("overlap", "faint"),
        "`overlap`, `faint` or both: that is meant here and in all inside it, and needs no warning.",
        frozenset(),
        typed_as=str | list[str],
        inherited=True,
    )
    counts: bool = key(
        values.flag, "`false` for a version stamp or a date: a change in it is no reason to print the card again.", True
    )

    def __init__(self, **given: Any) -> None:
        self.__dict__ = given  # all else is the class's default, which keeps a large deck small

    def __init_subclass__(cls) -> None:
        _gather_keys(cls)

    @classmethod
    def of(cls, content: Content, keys: dict[str, Any]) -> Self | None:
        """For a kind that holds a text or a file. None leaves it out. Raises a Fault, or adds to the card's report."""
        raise NotImplementedError

    @property
    def is_self_contained(self) -> bool:
        """Whether its keys and its content are all that it depends on, so that cards can share it."""
        return True

    # Measuring. The solver sees to an element's own size, padding and turn, so these deal with its content alone.

    @property
    def content_aspect(self) -> float | None:
        return None

    @property
    def needs_room(self) -> bool:
        """Whether a share such as `1fr` must give it at least the room for its content."""
        return bool(self.children)

    @property
    def avoided(self) -> Sequence[str]:
        """The ids of the elements whose places it needs to know."""
        return ()

    def content_width(self, solver: Solver, room: Room, least: bool) -> float:
        return 0

    def arrange(self, solver: Solver, room: Room, measuring: bool) -> Arrangement:
        """Lays its content out in the room. When `measuring`, its height is not known yet, and nothing shrinks."""
        return Arrangement(height=0, shrink=room.shrink)

    def most_shrink(self) -> float:
        return max([child.most_shrink() for child in self.children], default=0)

    def shrinks(self, start: float) -> Iterator[float]:
        """The amounts of shrinking to try, from `start` to where all the text inside is at its least size."""
        yield start
        spare = self.most_shrink() - start
        steps = min(math.ceil(spare / _SHRINK_STEP - 1e-6), _MOST_SHRINK_STEPS)
        for step in range(1, steps + 1):
            yield start + spare * step / steps

    def size_of_text(self, shrink: float) -> float | None:
        """None unless it is a text."""
        return None

    def walk(self) -> Iterator["Element"]:
        yield self
        for child in self.children:
            yield from child.walk()

    # Painting.

    @property
    def is_plain_rectangle(self) -> bool:
        return not self.shape and not any(self.radius)

    @property
    def halos(self) -> Sequence[Colour]:
        """Colours that are painted round its letters, and so set them off from what is behind."""
        return ()

    def edge(self, box: Box, place: Place) -> Outline:
        return rectangle(place.bled(box)) if self.is_plain_rectangle else self._grown_edge(box, 0)

    def paint_content(self, place: Place, arrangement: Arrangement) -> Sequence[Item]:
        return ()

    def check(self, place: Place, content: Sequence[Item]) -> Iterator[Diagnostic]:
        """Faults in its content as it was painted."""
        return iter(())

    def notes(self, place: Place) -> Iterator[str]:
        """What was decided for the designer, to be said in a build's summary."""
        return iter(())

    def paint_behind(self, place: Place, content: Sequence[Item]) -> list[Item]:
        """Its shadow and its fill. A box with no area has neither, though a PDF reader would show a hairline."""
        box, items = place.box, list[Item]()
        if min(box.width, box.height) < SLACK / 10:
            return items
        if self.shadow and (self.fill or not content):
            under = place.bled(box) if self.is_plain_rectangle else box
            items.append(self.shadow.of_outline(lambda by: self._grown_edge(under, by)))
        elif self.shadow:
            items += self.shadow.of_ink(tuple(content))
        if isinstance(self.fill, Gradient):
            edge = self.edge(box, place)
            items.append(Group((self.fill.over(box, outline_bounds(edge)),), clip=edge))
        elif self.fill:
            items.append(Shape(self.edge(box, place), self.fill))
        return items

    def paint_edge(self, place: Place) -> list[Item]:
        if not self.stroke:
            return []
        edge, dash = self.edge(place.box, place), tuple(self.dash) if sum(self.dash) > 0.05 else ()
        if not isinstance(self.stroke, Gradient):
            return [Shape(edge, None, self.stroke, self.stroke_width, dash)]
        line = Shape(edge, None, Colour(0, 0, 0), self.stroke_width, dash)
        painted = outline_bounds(edge).grown(self.stroke_width)
        return [Group((self.stroke.over(place.box, painted),), mask=Mask((line,)))]

    def _grown_edge(self, box: Box, by: float) -> Outline:
        box = box.grown(max(by, -min(box.width, box.height) / 2)) if by else box
        if self.shape:
            return stretched(self.shape, box)
        a, b, c, d = (max(0, radius + by) for radius in self.radius)
        return rounded(box, (a, b, c, d))


def _gather_keys(kind: type[Element]) -> None:
    """Moves each attribute that was declared with `key` into `keys`, and puts its default in its place."""
    own = {name: value for name, value in vars(kind).items() if isinstance(value, Key)}
    kind.keys = kind.keys | own
    for name, declared in own.items():
        setattr(kind, name, declared.default)


_gather_keys(Element)
