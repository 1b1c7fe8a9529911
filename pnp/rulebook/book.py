"""A book that has been read, and is ready for any paper."""

from collections.abc import Sequence
from typing import NamedTuple

from pnp.frame import Frame
from pnp.rulebook.figures import Illustration
from pnp.rulebook.passages import Passages
from pnp.rulebook.slices import Block, Words
from pnp.template.theme import Theme


class Part(NamedTuple):
    """Blocks that start on a new page."""

    blocks: list[Block]
    one_page: bool = False


class Book(NamedTuple):
    title: Words
    picture: Illustration | None  # with one, the book has a cover
    blurb: Sequence[Block]  # for the cover
    cards: Sequence[Frame]  # to show under the title, where there is no cover
    parts: Sequence[Part]
    theme: Theme
    lang: str
    chinese: bool
    inherited: bool  # by an extension, whose author cannot shorten it
    passages: Passages
