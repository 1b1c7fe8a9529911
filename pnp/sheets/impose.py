"""Cards become pages: each gets a place on a sheet, and its back the place behind that."""

from collections.abc import Collection, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from pnp.core.diagnostics import Report
from pnp.core.geometry import IDENTITY, Box, Size, around, onto
from pnp.core.messages import joined, msg
from pnp.core.options import Printing
from pnp.frame import WHITE, Colour, Frame, Item, Outline, Placed, Shape, rectangle
from pnp.game.model import Card
from pnp.sheets.fit import check_fit, check_offset, check_room_for_guides
from pnp.sheets.grid import Axis, Spot
from pnp.sheets.label import AIR, FOR_MARKS, LabelStrip, find_strip, label
from pnp.sheets.marks import LEAST_BLEED_FOR_TICKS, cutting_guides, dividing_lines, fold_line
from pnp.sheets.packing import Batch, Plan, Stack, divide, pack
from pnp.sheets.secret_decks import Place, deal

SIDEWAYS = 270  # how a landscape front lies on a portrait card: its top is at the card's left


class Piece(NamedTuple):
    """One physical card or token. Its front may lie sideways on it, and is then its back's size turned."""

    card: Card
    front: Frame
    back: Frame | None


class Position(NamedTuple):
    page: int  # from 1
    spot: Spot


class Placement(NamedTuple):
    card: Card
    front: Position
    back: Position | None


class Sheets(NamedTuple):
    pages: list[Frame]
    laid: list[Placement]  # size by size, and within a size in the order of the pieces
    two_sided: bool
    stacks: Mapping[Stack, int]  # what `sheets_needed` counts

    @property
    def total(self) -> int:
        return len(self.pages) // (2 if self.two_sided else 1)


def impose(
    pieces: Sequence[Piece],
    printing: Printing,
    title: str,
    lang: str,
    report: Report,
    secret_decks: Collection[str] = (),
) -> Sheets:
    if any(printing.back_offset) and printing.layout != "duplex":
        report.warn("unused-option", msg("sheets.offset_unused", layout=printing.layout), hint=msg("sheets.use_duplex"))
    if printing.layout == "single":
        return _singles(pieces)
    two_sided = printing.layout == "duplex" and any(piece.back for piece in pieces)
    uprights = upright_sizes(pieces)
    stacks = _stacks(pieces, uprights, secret_decks, printing, report)
    counts = {stack: len(own) for stack, own in stacks.items()}
    plans = pack(counts, printing)
    pages: list[Frame] = []
    placements: dict[int, Placement] = {}
    guides_for = cache(lambda plan: _guides(plan, printing))
    for number, (plan, spots) in enumerate(zip(plans, _spots(plans, stacks, pieces), strict=True), 1):
        page, fold, fronts, backs = len(pages) + 1, plan[0].grid.fold, [], []
        for n, spot in spots.items():
            card, front, back = pieces[n]
            spot, behind = spot.holding(uprights[n]), None
            if back and (fold or two_sided):
                behind = Position(page + two_sided, _behind(spot, fold, printing))
                backs.append((back, behind.spot))
            fronts.append((front, spot := _front_spot(front, uprights[n], spot)))
            placements[n] = Placement(card, Position(page, spot), behind)
        if not plan[1:]:  # a shared sheet is planned with room for both
            check_room_for_guides(plan[0].places[0].size, plan[0].grid, printing, report)
            if backs and two_sided:
                check_offset(plan[0].grid, printing, report)
        guides, strip = guides_for(tuple(plan))
        wordings = _wordings(title, number, len(plans), two_sided, len(plan) > 1, printing, lang)
        words = [label(strip, wordings)] if strip else []
        pages.append(Frame(printing.sheet, (*_side(fronts), *_side(backs if fold else ()), guides, *words)))
        if two_sided:  # even with no backs, or every later front would land on a back
            pages.append(Frame(printing.sheet, tuple(_side(backs) or _no_backs(spots.values(), printing, lang))))
    sizes = list(dict.fromkeys(stack.size for stack in stacks))
    order = sorted((sizes.index(stack.size), n) for stack, own in stacks.items() for n in own)
    return Sheets(pages, [placements[n] for _, n in order], two_sided, counts)


def upright_sizes(pieces: Sequence[Piece]) -> list[Size]:
    """Each piece's size with its back upright. One with no back is portrait, if any card like it in its deck is."""
    in_decks = {(piece.card.deck, (piece.back or piece.front).size) for piece in pieces}

    def upright(piece: Piece) -> Size:
        portrait = Size(*sorted(piece.front.size))
        if piece.back:
            return piece.back.size
        return portrait if (piece.card.deck, portrait) in in_decks else piece.front.size

    return [upright(piece) for piece in pieces]


def upright_front(front: Frame, upright: Size) -> Frame:
    """The front as it lies on the card while the back is upright."""
    spot = _front_spot(front, upright, Spot(Box(0, 0, *upright), 0))
    return front._replace(size=upright, items=(Placed(front, onto(front.size, *spot)),))


def _stacks(
    pieces: Sequence[Piece], uprights: Sequence[Size], secret: Collection[str], printing: Printing, report: Report
) -> dict[Stack, list[int]]:
    """The indexes of the pieces that fit the paper. A size and the same size turned are one."""
    sizes: dict[Size, Size] = {}
    stacks: dict[Stack, list[int]] = {}
    for n, (piece, upright) in enumerate(zip(pieces, uprights, strict=True)):
        size = sizes.setdefault(Size(*sorted(upright)), upright)
        stacks.setdefault(Stack(size, piece.card.deck if piece.card.deck in secret else None), []).append(n)
    fitting = set()
    for size in sizes.values():
        with report.catching():
            first = next(own[0] for stack, own in stacks.items() if stack.size == size)
            check_fit(pieces[first].card, size, printing)
            fitting.add(size)
    return {stack: own for stack, own in stacks.items() if stack.size in fitting}


def _spots(plans: Sequence[Plan], stacks: Mapping[Stack, list[int]], pieces: Sequence[Piece]) -> list[dict[int, Spot]]:
    """For each sheet, where its pieces lie, by their indexes."""
    places: dict[Stack, list[tuple[Place, Spot]]] = {stack: [] for stack in stacks}
    for sheet, plan in enumerate(plans):
        for grid, owners in plan:
            for n, stack in enumerate(owners):
                places[stack].append((Place(sheet, *divmod(n, grid.columns)), grid.spot(n)))
    spots: list[dict[int, Spot]] = [{} for _ in plans]
    for stack, own in stacks.items():
        if stack.secret_deck is not None:
            own = [own[n] for n in deal([pieces[n].card for n in own], [place for place, _ in places[stack]])]
        for n, (place, spot) in zip(own, places[stack], strict=True):
            spots[place.sheet][n] = spot
    return spots


def _front_spot(front: Frame, upright: Size, spot: Spot) -> Spot:
    return spot if front.size == upright else spot._replace(rotation=(spot.rotation + SIDEWAYS) % 360)


def _behind(spot: Spot, fold: Axis | None, printing: Printing) -> Spot:
    if fold:
        return spot.behind(printing.sheet, fold)
    box, rotation = spot.behind(printing.sheet, "vertical" if printing.flip == "long" else "horizontal")
    return Spot(box.moved(*printing.back_offset), rotation)


def _side(faces: Sequence[tuple[Frame, Spot]]) -> list[Item]:
    """Faces lie on one coat of their background. Without it, smoothing leaves a pale hairline where two meet."""
    coats: dict[Colour, list[Outline]] = {}
    for frame, spot in faces:
        if frame.ground and frame.ground != WHITE:
            coats.setdefault(frame.ground, []).append(rectangle(spot.box.grown(frame.bleed)))
    under = [Shape(tuple(s for cell in cells for s in cell), ground) for ground, cells in coats.items() if cells[1:]]
    return [*under, *(Placed(frame, onto(frame.size, *spot)) for frame, spot in faces)]


def _guides(plan: Sequence[Batch], printing: Printing) -> tuple[Placed, LabelStrip | None]:
    """A sheet's cutting guides, and the room that they leave for its label."""
    paper, margin, bleed, marks, first = printing.sheet, printing.margin, printing.bleed, printing.marks, plan[0].grid
    spots = [spot for batch in plan for spot in batch.spots]
    folded = [spot.behind(paper, first.fold) for spot in spots] if first.fold else []
    used = around(spot.box for spot in spots + folded).grown(bleed)
    strip = find_strip(used, paper, margin, FOR_MARKS)
    if marks == "none" or bleed >= LEAST_BLEED_FOR_TICKS:  # no cut depends on the marks in the margin
        strip = strip or find_strip(used, paper, margin, AIR)
    free, area = strip.rest if strip else Box(0, 0, *paper), first.area
    reach = Box(free.x, free.y, min(free.right, area.right) - free.x, min(free.bottom, area.bottom) - free.y)
    shares, cuts = divide(plan, reach)
    items: list[Item] = []
    if marks != "none":
        for batch, share in shares:
            items += cutting_guides(marks, [spot.box for spot in batch.spots], bleed, share)
        items += [dividing_lines(cuts)] if cuts else []
        items += [fold_line(first, free)] if first.fold else []
    return Placed(Frame(paper, tuple(items)), IDENTITY), strip


def _no_backs(spots: Collection[Spot], printing: Printing, lang: str) -> list[Item]:
    """A blank page looks like a fault, and some printers skip one."""
    backs = around(_behind(spot, None, printing).box for spot in spots).grown(printing.bleed)
    strip = find_strip(backs, printing.sheet, printing.margin, FOR_MARKS)
    wordings = [words.in_language(lang) for words in (msg("sheets.no_backs"), msg("sheets.no_backs_brief"))]
    return [label(strip, wordings, with_ruler=False)] if strip else []


def _singles(pieces: Sequence[Piece]) -> Sheets:
    """A face to a page. A sideways front is turned, since a shop wants both sides of a card on pages of one size."""
    pages: list[Frame] = []

    def add(face: Frame, upright: Size) -> Position:
        pages.append(upright_front(face, upright))
        return Position(len(pages), _front_spot(face, upright, Spot(Box(face.bleed, face.bleed, *upright), 0)))

    placements = [
        Placement(card, add(front, upright), back and add(back, upright))
        for (card, front, back), upright in zip(pieces, upright_sizes(pieces), strict=True)
    ]
    return Sheets(pages, placements, False, {})


def _wordings(
    title: str, number: int, total: int, two_sided: bool, shared: bool, printing: Printing, lang: str
) -> list[str]:
    """A sheet's label, from the fullest to the shortest."""
    parts = [msg("sheets.sheet_of", number=number, total=total), msg("sheets.actual_size")]
    brief = [f"{number}/{total}", "100%"]
    if two_sided:
        parts.append(msg(f"sheets.flip_{printing.flip}"))
        brief.append(msg(f"sheets.brief_flip_{printing.flip}"))
    elif printing.layout == "gutterfold":
        parts.append(msg("sheets.fold_and_glue"))
    divided = shared and printing.marks != "none" and printing.layout != "gutterfold"  # which is folded first
    fullest = [[title, *parts, msg("sheets.grey_first")]] if divided else []
    choices: list[Sequence[str]] = [*fullest, [title, *parts], parts, [title, *brief], brief, brief[:2]]
    return [joined(*choice, between=" · ").in_language(lang) for choice in choices]
