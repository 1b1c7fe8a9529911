"""Text in columns, read downwards from the right. Chinese stands upright, and Latin words lie on their side."""

import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby

from pnp.core.geometry import Box, turn
from pnp.frame import Colour, Glyph, Group, Item, Typeface, Word
from pnp.text.chunks import Fragment, fragment, is_short_number
from pnp.text.drawing import draw_fragments, fragments_of
from pnp.text.lines import Line

_ASCENT = 0.88  # of a Han character's square
_LATIN_MIDDLE = 0.3  # ems above the baseline


def draw_columns(
    lines: Sequence[Line], box: Box, size: float, line_height: float, pitch: float, colour: Colour, valign: float
) -> list[Item]:
    """Each line as a column, from the right of the box."""
    items: list[Item] = []
    x = box.right - size * line_height / 2
    for line in lines:
        x -= line.above * size
        y = box.y + line.left * size + (box.height - line.extent * size) * valign
        for each in _stacked(fragments_of(line)):
            ink, own_size = each.ink, size * each.style.inline.scale
            if isinstance(ink, Word) and not ink.vertical and not is_short_number(ink.text):
                lying = draw_fragments([each], x, y + _LATIN_MIDDLE * own_size, size, colour)
                items.append(Group(tuple(lying), turn(90, x, y)))
            elif ink:
                across = ink.width * own_size if isinstance(ink, Word) else each.width * size
                upright = each._replace(width=across / size)
                items += draw_fragments([upright], x - across / 2, y + _ASCENT * own_size, size, colour)
            y += each.width * size
        x -= pitch + line.below * size
    return items


def _stacked(fragments: list[Fragment]) -> Iterator[Fragment]:
    """Upright neighbours become one word that runs downwards, so that they can be searched for together."""
    for (upright, _), alike in groupby(fragments, lambda each: (_stands_upright(each), each.look)):
        run = list(alike)
        if upright:
            words = [each.ink for each in run if isinstance(each.ink, Word)]
            column = _column(words[0].face, tuple(glyph for word in words for glyph in word.glyphs))
            yield fragment(column, sum(each.width for each in run), run[0].style)
        else:
            yield from run


def _stands_upright(each: Fragment) -> bool:
    if not isinstance(each.ink, Word):
        return False
    # A sign such as … may be wide or narrow, as its font has it.
    kinds = [(unicodedata.east_asian_width(glyph.text[0]), glyph.advance) for glyph in each.ink.glyphs if glyph.text]
    return each.ink.face.invisible or all(kind in "WF" or (kind == "A" and width > 0.9) for kind, width in kinds)


@lru_cache(maxsize=1024)
def _column(face: Typeface, glyphs: tuple[Glyph, ...]) -> Word:
    """One em wide, with each glyph centred under the one before."""
    placed, down = [], 0.0
    for n, glyph in enumerate(glyphs, 1):
        width = face.font.get_glyph_h_advance(glyph.id) / face.font.face.upem
        placed.append(glyph._replace(advance=float(n == len(glyphs)), dx=(1 - width) / 2, dy=-down))
        down += glyph.advance
    text, below = "".join(glyph.text for glyph in glyphs), 1 - _ASCENT - placed[-1].dy
    return Word(text, face, tuple(placed), _ASCENT, below, vertical=True, variant=f"|{down:.3f}")
