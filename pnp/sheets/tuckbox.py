"""One tuck box for all that a build prints: its size, and its parts on the paper."""

import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence

from pnp.core.diagnostics import Fault, Report
from pnp.core.geometry import Box, Size, onto, shift
from pnp.core.options import Printing
from pnp.core.phrases import counted, phrase
from pnp.frame import Frame, Group, Item
from pnp.game.model import Game
from pnp.sheets.boxart import BLEED, BoxArt
from pnp.sheets.fit import paper_that_fits
from pnp.sheets.impose import Piece
from pnp.sheets.label import AIR, find_band, label
from pnp.sheets.net import HALVES, WHOLE, Inside, Part, flatten
from pnp.template.theme import Theme

PLAY = 1.5  # each way, for the folds' own thickness and for a hand-cut deck
SLEEVE = Inside(4, 4, 0.25)  # what a sleeve adds to one card
LEAST_DEPTH = 8  # a narrower wall is too hard to fold and glue


def tuck_boxes(
    game: Game, pieces: Sequence[Piece], theme: Theme, lang: str, printing: Printing, report: Report
) -> list[Frame]:
    """A page for each part of the box."""
    cards = [piece.front.size for piece in pieces if not game.is_token(piece.card)]
    tokens = [piece.front.size for piece in pieces if game.is_token(piece.card)]
    inside = inside_for(cards, tokens, printing)
    parts = parts_for(inside, printing)
    if not parts:
        raise _too_large(inside, cards, tokens, printing)
    art = BoxArt(game, pieces, theme, lang, inside, report)
    return [
        _page(part, art.draw(part), _wordings(game.name[lang], n, len(parts), lang), printing)
        for n, part in enumerate(parts, 1)
    ]


def inside_for(cards: Sequence[Size], tokens: Sequence[Size], printing: Printing) -> Inside:
    """Cards of all sizes stand in one stack. Tokens lie loose beside it, so they get twice their room."""
    sleeve = SLEEVE if printing.sleeved else Inside(0, 0, 0)
    faces = [(min(size) + sleeve.width, max(size) + sleeve.height) for size in set(cards)]
    faces += [(min(size), max(size)) for size in set(tokens)]
    width, height = max(face[0] for face in faces), max(face[1] for face in faces)
    layers = sum(math.ceil(n / ((width // min(size)) * (height // max(size)))) for size, n in Counter(tokens).items())
    depth = len(cards) * (printing.card_thickness + sleeve.depth) + 2 * layers * printing.card_thickness
    return Inside(width + PLAY, height + PLAY, max(LEAST_DEPTH, depth + PLAY))


def parts_for(inside: Inside, printing: Printing) -> list[Part]:
    """In one piece if the paper holds it, else in two. None, if it holds not even those."""
    for split in ((WHOLE,), HALVES):
        parts = [flatten(inside, walls) for walls in split]
        if all(_rotation(part, printing) is not None for part in parts):
            return parts
    return []


def _inked(part: Part) -> Box:
    return part.bounds.grown(BLEED)


def _rotation(part: Part, printing: Printing) -> int | None:
    room, (_, _, width, height) = Box(0, 0, *printing.sheet).grown(-printing.margin), _inked(part)
    ways = ((0, width, height), (90, height, width))
    return next((rotation for rotation, across, down in ways if across <= room.width and down <= room.height), None)


def _page(part: Part, items: Sequence[Item], wordings: Sequence[str], printing: Printing) -> Frame:
    paper, inked = printing.sheet, _inked(part)
    centred = onto(Size(inked.width, inked.height), Box(0, 0, *paper), _rotation(part, printing) or 0)
    place = shift(-inked.x, -inked.y).then(centred)
    band = find_band(place.bounds(inked), paper, printing.margin, AIR)
    return Frame(paper, (Group(tuple(items), place), *([label(band, wordings)] if band else ())))


def _wordings(title: str, number: int, total: int, lang: str) -> list[str]:
    parts = [
        phrase(lang, f"box, part {number} of 2", f"牌盒 {number}／2") if total > 1 else phrase(lang, "box", "牌盒")
    ]
    parts.append(phrase(lang, "print at 100%", "以 100% 列印"))
    parts.append(phrase(lang, "cut the solid line, fold the dashes", "實線裁切，虛線摺疊"))
    return [" · ".join(choice) for choice in ([title, *parts], parts, parts[:2])]


def _too_large(inside: Inside, cards: Sequence[Size], tokens: Sequence[Size], printing: Printing) -> Fault:
    def fits(other: Printing, count: int = len(cards)) -> bool:
        # The largest first, so that any choice of that many will do.
        some = [Size(max(map(min, cards)), max(map(max, cards)))] * count if cards else []
        return bool(parts_for(inside_for(some, tokens, other), other))

    _, _, *least = _inked(flatten(inside, HALVES[0])).grown(printing.margin)
    ways = [f"--paper {paper_that_fits(printing, fits, Size(*least))}"]
    if most := bisect_left(range(1, len(cards)), True, key=lambda count: not fits(printing, count)):
        ways.append(f"--only, to make a box for up to {counted(most, 'card')} at a time")
    size = " × ".join(f"{side:.0f}" for side in inside)
    message = f"a box of {size} mm does not fit on {printing.paper_name} paper, even in two parts"
    return Fault("paper", message, hint=f"use {', or '.join(ways)}")
