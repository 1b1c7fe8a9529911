"""The Frame: a size and a list of positioned things. Cards, sheets and rulebook pages are all Frames.

Frames are immutable and compare by value.
"""

import hashlib
from collections.abc import Iterator
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

import msgspec

from pnp.core.geometry import IDENTITY, Box, Size, Transform
from pnp.frame.colour import BLACK as BLACK
from pnp.frame.colour import WHITE as WHITE
from pnp.frame.colour import Colour as Colour
from pnp.frame.text import Glyph as Glyph
from pnp.frame.text import TextRun as TextRun
from pnp.frame.text import Typeface as Typeface
from pnp.frame.text import Word as Word

_ENCODER = msgspec.msgpack.Encoder(enc_hook=attrgetter("key"))


# Each step is its points alone: none closes the figure, one starts or continues it, three make a Bézier curve.
# The first step, and any after a close or a MOVE, starts a new figure.
Outline = tuple[tuple[float, ...], ...]
CLOSE: tuple[float, ...] = ()
MOVE: tuple[float, ...] = (0,)


def rectangle(box: Box) -> Outline:
    return (box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom), CLOSE


class Art:
    """A picture, known by a digest of its content. A drawing has `svg` source that refers to nothing outside itself."""

    __slots__ = ("key", "path", "size", "svg")

    def __init__(self, digest: str, size: Size, path: Path, svg: str | None = None) -> None:
        self.key, self.path, self.svg = digest, path, svg
        self.size = size  # upright; in millimetres for a drawing, else in pixels

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Art) and self.key == other.key

    def __hash__(self) -> int:
        return hash(self.key)

    def __repr__(self) -> str:
        return f"Art({self.key!r})"


class Shape(NamedTuple):
    outline: Outline
    fill: Colour | None = None
    stroke: Colour | None = None
    stroke_width: float = 0.2
    dash: tuple[float, ...] = ()


class Picture(NamedTuple):
    """The whole of the art, stretched over the box."""

    art: Art
    box: Box


class Shading(NamedTuple):
    """Opaque colours that blend over the box. Before `place`, they run from x = 0 to 1, or out to a unit circle."""

    box: Box
    stops: tuple[tuple[float, Colour], ...]  # each with how far along it is; the first is at 0 and the last at 1
    place: Transform
    radial: bool = False


class Mask(NamedTuple):
    """Lets a Group show only where these items have ink; or, `by_lightness`, only as far as they are light."""

    items: tuple["Item", ...]
    by_lightness: bool = False


class Group(NamedTuple):
    """The clip and the mask are in the same coordinates as the items. The opacity is of all the items as one."""

    items: tuple["Item", ...]
    transform: Transform = IDENTITY
    clip: Outline | None = None
    opacity: float = 1
    mask: Mask | None = None

    @property
    def with_mask(self) -> tuple["Item", ...]:
        """All that must be ready to paint it."""
        return (*self.items, *self.mask.items) if self.mask else self.items


class Placed(NamedTuple):
    """Another Frame, cut off at its bleed. However often it is placed, a PDF stores it once."""

    frame: "Frame"
    transform: Transform


class Link(NamedTuple):
    """A box that leads to the Anchor `#name`, or to a web address."""

    box: Box
    target: str


class Anchor(NamedTuple):
    """A place that links can name. With a title, it is also a bookmark, at a level counted from 0."""

    name: str
    y: float
    title: str | None = None
    level: int = 0


Item = TextRun | Shape | Picture | Shading | Group | Placed | Link | Anchor


class Frame(NamedTuple):
    """`size` is the trim, whose top left is 0, 0. Ink may run `bleed` beyond it on every side."""

    size: Size
    items: tuple[Item, ...]
    bleed: float = 0
    ground: Colour | None = None  # of a card's face: its template's background, if that is one opaque colour
    cut: Outline | None = None  # of a piece that is no plain rectangle; it just fills the trim

    @property
    def trim(self) -> Box:
        return Box(0, 0, *self.size)

    def digest(self) -> str:
        """Equal for two Frames that print alike, in any run."""
        return hashlib.sha256(_ENCODER.encode(self)).hexdigest()[:20]


def leaves(items: tuple[Item, ...], transform: Transform = IDENTITY) -> Iterator[tuple[Item, Transform]]:
    """Everything inside the groups and placed Frames, in painting order, with where it ends up."""
    for item in items:
        if isinstance(item, Group | Placed):
            inner = item.transform if transform is IDENTITY else item.transform.then(transform)
            yield from leaves(item.items if isinstance(item, Group) else item.frame.items, inner)
        else:
            yield item, transform


def frames_in(items: tuple[Item, ...]) -> Iterator[Frame]:
    """The Frames that are placed among the items, however deep in groups."""
    for item in items:
        if isinstance(item, Placed):
            yield item.frame
        elif isinstance(item, Group):
            yield from frames_in(item.items)
