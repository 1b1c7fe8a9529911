"""The front of a book: a cover, or for a book with no picture a title over a hand of cards."""

from collections.abc import Sequence
from dataclasses import replace

from pnp.core.geometry import Box, Size
from pnp.frame import Frame, Item, Picture, Shape, rectangle
from pnp.frame.display import ARCH, ARCH_FRAME, centred, in_arch
from pnp.rulebook.book import Book
from pnp.rulebook.columns import draw_column
from pnp.rulebook.figures import Illustration, card_picture
from pnp.rulebook.prose import Prose, diamond, ribbon
from pnp.rulebook.slices import Slice, Style, height_of, padded, stack

_MEASURE = 36  # ems


def cover(book: Book, picture: Illustration, page: Size, style: Style) -> Frame | None:
    """None if the text leaves too little room for the picture."""
    border = Box(0, 0, *page).grown(-10)
    inner = border.grown(-0.045 * page.width)
    width = min(inner.width, _MEASURE * style.em)
    blocks = [replace(block, align=0.5) if isinstance(block, Prose) else block for block in book.blurb]
    blurb = stack(blocks, style, width)
    title = _title(book, style, inner.width, page.width / 13)
    room = inner.height - height_of(blurb) - title.height - 2 * style.em
    if room < 0.3 * page.height:
        return None
    shape = ARCH if picture.arched else picture.art.size
    scale = min(0.88 * inner.width / shape.width, room / shape.height)
    spare = room - scale * shape.height
    box = Box((page.width - scale * shape.width) / 2, inner.y + spare / 2, scale * shape.width, scale * shape.height)
    below = box.bottom + (-0.2 if picture.arched else style.em / 2)
    items: list[Item] = [
        Shape(rectangle(border), None, style.colours.trim, 0.7),
        Shape(rectangle(border.grown(-1.5)), None, style.colours.trim, 0.2),
        *(diamond(x, y, 6, style) for x in (border.x, border.right) for y in (border.y, border.bottom)),
        *(_window(book, picture, box) if picture.arched else [Picture(picture.art, box)]),
        *title.draw(inner.x, below),
        *draw_column(blurb, (page.width - width) / 2, below + title.height + style.em, 0, style),
    ]
    return Frame(page, tuple(items))


def title_block(book: Book, style: Style, width: float) -> Slice:
    title = _title(book, style, width, 2.3 * style.em)
    tall = 11 * style.em if book.cards else 0

    def draw(x: float, y: float) -> list[Item]:
        return _hand(book.cards, Box(x, y, width, tall), style) + title.draw(x, y + tall)

    return padded(title._replace(height=title.height + tall, draw=draw), bottom=style.em)


def _title(book: Book, style: Style, width: float, size: float) -> Slice:
    """As large as `size`, or down to half of it if that keeps it on one line."""
    length = max(book.title.passage.widths(1e6, 1), default=0) + 2.1
    return ribbon(book.title, replace(style, em=max(size / 2, min(size, width / length))), width)


def _window(book: Book, picture: Illustration, box: Box) -> list[Item]:
    _, glass = in_arch(picture.art, box)
    return [glass, Picture(book.theme.picture(ARCH_FRAME), box)]


def _hand(faces: Sequence[Frame], box: Box, style: Style) -> list[Item]:
    items: list[Item] = []
    for n, face in enumerate(faces):
        scale, step = 0.86 * box.height / max(face.size), n - (len(faces) - 1) / 2
        x, y = box.x + box.width / 2 + step * 0.52 * box.height, box.y + box.height * (0.46 + 0.025 * step**2)
        items += card_picture(face, centred(face, scale, x, y, 5 * step), style)
    return items
