"""Text as outlines."""

from collections.abc import Iterable
from functools import lru_cache

from pnp.frame import Glyph, Outline, TextRun, Typeface
from pnp.frame.outlines import drawn_outline
from pnp.frame.text import SLANT


def traced(run: TextRun, only: Iterable[Glyph] | None = None) -> Outline:
    """The outlines of its glyphs, or of only some of them, where they are printed."""
    face, x, steps = run.words[0].face, run.x, list[tuple[float, ...]]()
    wanted, slant = None if only is None else set(only), SLANT * face.slant
    for glyph in (glyph for word in run.words for glyph in word.glyphs):
        for step in _glyph_outline(face, glyph.id) if wanted is None or glyph in wanted else ():
            points = [(across + glyph.dx, up + glyph.dy) for across, up in zip(step[::2], step[1::2], strict=False)]
            placed = [(x + (across + slant * up) * run.size, run.y - up * run.size) for across, up in points]
            steps.append(sum(placed, ()) or step)
        x += glyph.advance * run.size
    return tuple(steps)


@lru_cache(maxsize=4096)
def _glyph_outline(face: Typeface, glyph: int) -> Outline:
    """In ems, with y going up."""
    return drawn_outline(lambda pen: face.font.draw_glyph_with_pen(glyph, pen), face.font.face.upem)
