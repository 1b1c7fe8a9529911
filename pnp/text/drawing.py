"""A line becomes the items of a Frame: runs of text, icons, emoji, rules and links."""

from collections.abc import Iterator
from itertools import groupby, pairwise
from operator import attrgetter
from typing import cast

from pnp.core.geometry import Box
from pnp.frame import Art, Colour, Item, Link, Picture, Shape, TextRun, Word, rectangle
from pnp.text.chunks import ICON_HEIGHT, ICON_MARGIN, Fragment, fragment
from pnp.text.direction import reordered
from pnp.text.emoji import glyph_picture, in_colour
from pnp.text.lines import Line

_RULE = 0.055  # ems thick
_UNDERLINE = 0.11  # ems from the baseline to the top of the rule
_STRIKE = -0.3
_LOOK = attrgetter("look")


def fragments_of(line: Line, stretch: float = 0) -> list[Fragment]:
    """From left to right, with the spaces and gaps. `stretch` is shared among the spaces, or in Chinese the chunks."""
    chunks, setting = line.chunks, line.chunks[0].parts[0][1].setting
    at_spaces = False
    if stretch:
        spaces = sum(1 for chunk in chunks[:-1] if chunk.space and chunk.fragments)
        at_spaces = bool(spaces) and not setting.chinese
        stretch /= spaces if at_spaces else max(1, len(chunks) - 1)
    found = list(chunks[0].fragments)
    for before, chunk in pairwise(chunks):
        if before.space:
            found.append(before.space)
        if gap := chunk.gap + (0 if at_spaces and not (before.space and before.fragments) else stretch):
            found.append(fragment(None, gap, before.parts[-1][1]))
        found += chunk.fragments
    return reordered(found, [each.style.level for each in found]) if setting.bidirectional else found


def draw_fragments(fragments: list[Fragment], x: float, y: float, size: float, colour: Colour) -> list[Item]:
    """From x, on the baseline y."""
    items: list[Item] = []
    rules: list[tuple[Box, Colour]] = []
    for (inline, face, _), alike in groupby(fragments, _LOOK):
        start, inks = x, []
        own_size, baseline, own_colour = size * inline.scale, y - inline.rise * size, inline.colour or colour
        for ink, width, _, _ in alike:
            if not face and isinstance(ink, Art):
                items.append(_icon(ink, x, baseline, width * size, own_size, own_colour))
            inks.append(ink)
            x += width * size
        if face:
            run = TextRun(start, baseline, own_size, own_colour, cast("tuple[Word, ...]", tuple(inks)))
            items += (*_pictures(run), run) if face.invisible else (run,)
        if inline.link:
            items.append(Link(Box(start, y - size, x - start, 1.3 * size), inline.link))
        if inline.underline:
            _add_rule(rules, Box(start, y + _UNDERLINE * size, x - start, _RULE * size), own_colour)
        if inline.strike:
            _add_rule(rules, Box(start, baseline + _STRIKE * own_size, x - start, _RULE * own_size), own_colour)
    # Under the letters, so that no check takes them for something that covers text.
    return [*(Shape(rectangle(box), fill) for box, fill in rules), *items] if rules else items


def _icon(art: Art, x: float, y: float, width: float, size: float, colour: Colour) -> Picture:
    top, margin = y - (ICON_HEIGHT - 0.22) * size, ICON_MARGIN * size
    return Picture(in_colour(art, colour), Box(x + margin, top, width - 2 * margin, ICON_HEIGHT * size))


def _pictures(run: TextRun) -> Iterator[Picture]:
    x, size = run.x, run.size
    for glyph in (glyph for word in run.words for glyph in word.glyphs):
        if found := glyph_picture(run.words[0].face, glyph.id):
            art, box = found
            left, top = x + (glyph.dx + box.x) * size, run.y + (box.y - glyph.dy) * size
            yield Picture(in_colour(art, run.colour), Box(left, top, box.width * size, box.height * size))
        x += glyph.advance * size


def _add_rule(rules: list[tuple[Box, Colour]], box: Box, colour: Colour) -> None:
    """Joined to the one that it continues, since a viewer shows a seam between two."""
    for n in range(max(0, len(rules) - 2), len(rules)):
        last, own = rules[n]
        if (own, last.y) == (colour, box.y) and abs(last.right - box.x) < 1e-6:
            rules[n] = Box(last.x, last.y, box.right - last.x, last.height), colour
            return
    rules.append((box, colour))
