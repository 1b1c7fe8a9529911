"""A line becomes the items of a Frame: runs of text, icons, emoji, rules and links."""

from itertools import pairwise

from pnp.core.geometry import Box
from pnp.frame import Art, Colour, Item, Link, Picture, Shape, TextRun, Word, rectangle
from pnp.text.chunks import ICON_HEIGHT, ICON_MARGIN, Fragment
from pnp.text.direction import reordered
from pnp.text.emoji import glyph_picture, in_colour
from pnp.text.lines import Line

_RULE = 0.055  # ems thick
_UNDERLINE = 0.11  # ems from the baseline to the top of the rule
_STRIKE = -0.3


def fragments_of(line: Line, stretch: float = 0) -> list[Fragment]:
    """From left to right, with the spaces and gaps. `stretch` is shared among the spaces, or in Chinese the chunks."""
    chunks = line.chunks
    at_spaces = False
    if stretch:
        spaces = sum(1 for chunk in chunks[:-1] if chunk.space and chunk.fragments)
        at_spaces = bool(spaces) and not chunks[0].parts[0][1].setting.chinese
        stretch /= spaces if at_spaces else max(1, len(chunks) - 1)
    found = list(chunks[0].fragments)
    for before, chunk in pairwise(chunks):
        if before.space:
            found.append(before.space)
        if gap := chunk.gap + (0 if at_spaces and not (before.space and before.fragments) else stretch):
            found.append(Fragment(None, gap, before.parts[-1][1]))
        found += chunk.fragments
    levels = [each.style.level for each in found]
    return reordered(found, levels) if any(levels) else found


def draw_fragments(fragments: list[Fragment], x: float, y: float, size: float, colour: Colour) -> list[Item]:
    """From x, on the baseline y."""
    items: list[Item] = []
    rules: list[tuple[Box, Colour]] = []
    run: TextRun | None = None
    words, last_style = list[Word](), None
    for ink, width, style in fragments:
        inline = style.inline
        if style is not last_style:
            own_size, baseline, own_colour = size * inline.scale, y - inline.rise * size, inline.colour or colour
        continues = run and type(ink) is Word and ink.face is words[0].face and ink.rtl is words[0].rtl
        if run and not (continues and (style is last_style or run[1:4] == (baseline, own_size, own_colour))):
            items.append(run._replace(words=tuple(words)))
            run, words = None, []
        if isinstance(ink, Word):
            run = run or TextRun(x, baseline, own_size, own_colour, ())
            words.append(ink)
            if ink.face.invisible:
                items += _pictures(ink, x, baseline, own_size, own_colour)
        elif ink:
            items.append(_icon(ink, x, baseline, width * size, own_size, own_colour))
        if inline.link and ink:
            items.append(Link(Box(x, y - size, width * size, 1.3 * size), inline.link))
        if inline.underline:
            _add_rule(rules, Box(x, y + _UNDERLINE * size, width * size, _RULE * size), own_colour)
        if inline.strike:
            _add_rule(rules, Box(x, baseline + _STRIKE * own_size, width * size, _RULE * own_size), own_colour)
        x, last_style = x + width * size, style
    if run:
        items.append(run._replace(words=tuple(words)))
    # Under the letters, so that no check takes them for something that covers text.
    return [*(Shape(rectangle(box), fill) for box, fill in rules), *items] if rules else items


def _icon(art: Art, x: float, y: float, width: float, size: float, colour: Colour) -> Picture:
    top, margin = y - (ICON_HEIGHT - 0.22) * size, ICON_MARGIN * size
    return Picture(in_colour(art, colour), Box(x + margin, top, width - 2 * margin, ICON_HEIGHT * size))


def _pictures(word: Word, x: float, y: float, size: float, colour: Colour) -> list[Item]:
    pictures: list[Item] = []
    for glyph in word.glyphs:
        if found := glyph_picture(word.face, glyph.id):
            art, box = found
            left, top = x + (glyph.dx + box.x) * size, y + (box.y - glyph.dy) * size
            pictures.append(Picture(in_colour(art, colour), Box(left, top, box.width * size, box.height * size)))
        x += glyph.advance * size
    return pictures


def _add_rule(rules: list[tuple[Box, Colour]], box: Box, colour: Colour) -> None:
    """Joined to the one that it continues, since a viewer shows a seam between two."""
    for n in range(max(0, len(rules) - 2), len(rules)):
        last, own = rules[n]
        if (own, last.y) == (colour, box.y) and abs(last.right - box.x) < 1e-6:
            rules[n] = Box(last.x, last.y, box.right - last.x, last.height), colour
            return
    rules.append((box, colour))
