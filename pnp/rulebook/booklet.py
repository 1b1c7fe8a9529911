"""Pages side by side on sheets, in the order that reads right once the stack is folded and stapled."""

from collections.abc import Sequence

from pnp.core.geometry import PT, Box, Size, shift
from pnp.core.messages import msg
from pnp.frame import Colour, Frame, Group
from pnp.rulebook.book import Book
from pnp.text.markup import Inline
from pnp.text.paragraph import Paragraph

PAGES_TO_A_SHEET = 4


def fold(pages: Sequence[Frame]) -> list[Frame]:
    """Each sheet's outside and then its inside, from the outermost in. The sheet turns about its short edge."""
    width, height = pages[0].size
    count = len(pages) + -len(pages) % PAGES_TO_A_SHEET
    sides = []
    for side in range(count // 2):
        pair = (side, count - 1 - side) if side % 2 else (count - 1 - side, side)
        halves = (Group(pages[n].items, shift(half * width, 0)) for half, n in enumerate(pair) if n < len(pages))
        sides.append(Frame(Size(2 * width, height), tuple(halves)))
    return sides


def with_printing_note(sides: Sequence[Frame], book: Book) -> list[Frame]:
    """A line at the top of the back page, for whoever prints the file far from the terminal that said how."""
    first, *others = sides
    room, size = Box(0, 5.5, first.size.width / 2, 3.2), 7 * PT
    words = Paragraph([Inline(msg("rulebook.booklet_note").in_language(book.lang))], book.theme.fonts("body"))
    lines = words.lines(room.width, size)
    note = [] if lines[1:] else words.draw(lines, room, size, 1.2, Colour(0.4, 0.4, 0.4), 0.5)  # tiny paper has no room
    return [first._replace(items=(*first.items, *note)), *others]
