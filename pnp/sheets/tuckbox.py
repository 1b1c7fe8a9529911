"""One tuck box for all that a build prints: its size, and its parts on the paper."""

import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Sequence

from pnp.core.diagnostics import Fault, Report
from pnp.core.geometry import Box, Size, onto, shift
from pnp.core.messages import joined, msg
from pnp.core.options import Printing
from pnp.frame import Frame, Group, Item
from pnp.game.model import Game
from pnp.sheets.boxart import BLEED, BoxArt
from pnp.sheets.fit import paper_that_fits, use_one_of
from pnp.sheets.impose import Piece
from pnp.sheets.label import AIR, find_strip, label
from pnp.sheets.net import HALVES, WHOLE, BoxPart, Inside, flatten
from pnp.sheets.standees import foot_of
from pnp.template.theme import Theme

CLEARANCE = 1.5  # each way, for the folds' own thickness and for a hand-cut deck
SLEEVE = Inside(4, 4, 0.25)  # what a sleeve adds to one card
STOCK = 1  # how thick a piece with a stock of its own is taken to be
LEAST_DEPTH = 8  # a narrower wall is too hard to fold and glue


def tuck_boxes(
    game: Game,
    pieces: Sequence[Piece],
    theme: Theme,
    lang: str,
    printing: Printing,
    report: Report,
    other_fronts: Iterable[Frame] = (),
) -> list[Frame]:
    """A page for each part of the box. `other_fronts` are of cards that it does not hold, but takes its look from."""
    left_out = {piece.card for piece in not_in_box(pieces)}
    if not (pieces := [piece for piece in pieces if piece.card not in left_out]):
        raise Fault("paper", msg("box.only_boards"), hint=msg("pipeline.leave_it_out"))
    cards = [piece.front.size for piece in pieces if not game.is_token(piece.card)]
    tokens = [
        _flat_size(piece) for piece in pieces if game.is_token(piece.card) for _ in range(_layers(piece, printing))
    ]
    inside = inside_for(cards, tokens, printing)
    parts = parts_for(inside, printing)
    if not parts:
        raise _too_large(inside, cards, tokens, printing)
    art = BoxArt(game, pieces, other_fronts, theme, lang, inside, report)
    return [
        _page(part, art.draw(part), _wordings(game.name[lang], n, len(parts), lang), printing)
        for n, part in enumerate(parts, 1)
    ]


def not_in_box(pieces: Sequence[Piece]) -> list[Piece]:
    """The boards that are larger than every card and token."""
    others = [_flat_size(piece) for piece in pieces if piece.card.form.role != "board"]
    room = Box(0, 0, max((size.width for size in others), default=0), max((size.height for size in others), default=0))
    return [piece for piece in pieces if not room.holds(Box(0, 0, *sorted(piece.front.size)))]


def _flat_size(piece: Piece) -> Size:
    """Portrait. A standee has its feet folded down."""
    width, height = size = piece.front.size
    return Size(*sorted((width, height + foot_of(size)) if piece.card.form.role == "standee" else size))


def _layers(piece: Piece, printing: Printing) -> int:
    """How many cards it is as thick as."""
    form = piece.card.form
    return (math.ceil(STOCK / printing.card_thickness) if form.stock else 1) * (2 if form.role == "standee" else 1)


def inside_for(cards: Sequence[Size], tokens: Sequence[Size], printing: Printing) -> Inside:
    """Cards of all sizes stand in one stack. Tokens lie loose beside it, so they get twice their room."""
    sleeve = SLEEVE if printing.sleeved else Inside(0, 0, 0)
    faces = [(min(size) + sleeve.width, max(size) + sleeve.height) for size in set(cards)]
    faces += [(min(size), max(size)) for size in set(tokens)]
    width, height = max(face[0] for face in faces), max(face[1] for face in faces)
    layers = sum(math.ceil(n / ((width // min(size)) * (height // max(size)))) for size, n in Counter(tokens).items())
    depth = len(cards) * (printing.card_thickness + sleeve.depth) + 2 * layers * printing.card_thickness
    return Inside(width + CLEARANCE, height + CLEARANCE, max(LEAST_DEPTH, depth + CLEARANCE))


def parts_for(inside: Inside, printing: Printing) -> list[BoxPart]:
    """One part if the paper holds the box whole, else two. None at all if it cannot hold even those."""
    for split in ((WHOLE,), HALVES):
        parts = [flatten(inside, walls) for walls in split]
        if all(_rotation(part, printing) is not None for part in parts):
            return parts
    return []


def _inked(part: BoxPart) -> Box:
    return part.bounds.grown(BLEED)


def _rotation(part: BoxPart, printing: Printing) -> int | None:
    room, (_, _, width, height) = Box(0, 0, *printing.sheet).grown(-printing.margin), _inked(part)
    ways = ((0, width, height), (90, height, width))
    return next((rotation for rotation, across, down in ways if across <= room.width and down <= room.height), None)


def _page(part: BoxPart, items: Sequence[Item], wordings: Sequence[str], printing: Printing) -> Frame:
    paper, inked = printing.sheet, _inked(part)
    centred = onto(Size(inked.width, inked.height), Box(0, 0, *paper), _rotation(part, printing) or 0)
    place = shift(-inked.x, -inked.y).then(centred)
    strip = find_strip(place.bounds(inked), paper, printing.margin, AIR)
    return Frame(paper, (Group(tuple(items), place), *([label(strip, wordings)] if strip else ())))


def _wordings(title: str, number: int, total: int, lang: str) -> list[str]:
    name = msg("box.part", number=number) if total > 1 else msg("box.box")
    parts = [name, msg("box.actual_size"), msg("box.cut_and_fold")]
    return [joined(*choice, between=" · ").in_language(lang) for choice in ([title, *parts], parts, parts[:2])]


def _too_large(inside: Inside, cards: Sequence[Size], tokens: Sequence[Size], printing: Printing) -> Fault:
    def fits(other: Printing, count: int = len(cards)) -> bool:
        # The largest first, so that any choice of that many will do.
        some = [Size(max(map(min, cards)), max(map(max, cards)))] * count if cards else []
        return bool(parts_for(inside_for(some, tokens, other), other))

    _, _, *least = _inked(flatten(inside, HALVES[0])).grown(printing.margin)
    ways = [f"--paper {paper_that_fits(printing, fits, Size(*least))}"]
    if most := bisect_left(range(1, len(cards)), True, key=lambda count: not fits(printing, count)):
        ways.append(msg("box.fewer_cards", count=most))
    size = " × ".join(f"{side:.0f}" for side in inside)
    return Fault("paper", msg("box.too_large", size=size, paper=printing.paper_name), hint=use_one_of(*ways))
