"""Pages side by side on sheets, in the order that reads right once the stack is folded and stapled."""

from collections.abc import Sequence

from pnp.core.geometry import Size, shift
from pnp.frame import Frame, Group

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
