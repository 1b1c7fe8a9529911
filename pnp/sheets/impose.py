"""Pieces become pages: each gets a place on a sheet, and its back the place behind that."""

from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from pnp.core.diagnostics import Report
from pnp.core.geometry import Box, Size, onto
from pnp.core.messages import joined, msg
from pnp.core.options import Printing
from pnp.frame import Frame, Outline, Placed
from pnp.frame.cut import transformed
from pnp.game.model import Card
from pnp.sheets.cutfile import CutFile
from pnp.sheets.cutouts import Cutout, cutouts_of, is_one_sided
from pnp.sheets.cutouts import Piece as Piece
from pnp.sheets.fit import check_fit, check_offset, check_room_for_guides, sheets_needed
from pnp.sheets.grid import Spot
from pnp.sheets.guides import guides_for, sheet_wordings
from pnp.sheets.joins import plan_page
from pnp.sheets.packing import Plan, Stack, pack
from pnp.sheets.secret_decks import Place, deal
from pnp.sheets.sides import no_backs_note, place_behind, side_of

SIDEWAYS = 270  # how a landscape front lies on a portrait card: its top is at the card's left


class Position(NamedTuple):
    page: int  # from 1, in the PDF of its stock
    spot: Spot


class Placement(NamedTuple):
    """Of a piece, or of one part of a board."""

    card: Card
    front: Position
    back: Position | None
    part: Box | None = None  # of a board: where it belongs on that
    strip: Position | None = None  # of a standee: its two faces with its feet


class Run(NamedTuple):
    """The pages that are printed on one stock."""

    pages: list[Frame]
    two_sided: bool
    folded: bool
    cut_files: list[CutFile]
    plan_pages: Sequence[Frame] = ()  # of the boards whose sheets have no room for a plan

    @property
    def sheets(self) -> int:
        return len(self.pages) // (2 if self.two_sided else 1)


class Sheets(NamedTuple):
    runs: Mapping[str, Run]  # by stock; the usual one is ""
    laid: list[Placement]  # size by size, and within a size in the order of the pieces; boards come last
    pieces: Sequence[Piece]
    secret_decks: Collection[str]

    @property
    def pages(self) -> list[Frame]:
        return [page for run in self.runs.values() for page in run.pages]

    @property
    def two_sided(self) -> bool:
        return any(run.two_sided for run in self.runs.values())

    @property
    def total(self) -> int:
        return sum(run.sheets for run in self.runs.values())

    def needed_with(self, printing: Printing) -> float:
        """How many sheets the same pieces would take with other options. Infinite if one does not fit."""
        firsts: dict[Hashable, Piece] = {}  # one stands for all that take the same room, which is much quicker
        alike = [firsts.setdefault(_room_taken(piece), piece) for piece in self.pieces]
        return sum(
            sheets_needed(_counts(_stacks(cutouts_of(group, own, "en"), self.secret_decks, own)), own)
            for pieces in _by_stock(alike).values()
            for group, own in _groups(pieces, printing)
        )


class _Sheet(NamedTuple):
    plan: Plan
    printing: Printing
    cutouts: Sequence[tuple[int, Cutout, Spot]]  # each with its place in `laid`, and lying with its back upright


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
    runs, laid = {}, list[Placement]()
    for stock, own in _by_stock(pieces).items():
        if printing.layout == "single":
            runs[stock], placements = _singles(cutouts_of(own, printing, lang), printing)
        else:
            sheets: list[_Sheet] = []
            for group, way in _groups(own, printing):
                first = sum(len(sheet.cutouts) for sheet in sheets)
                sheets += _planned(cutouts_of(group, way, lang), first, secret_decks, way, report)
            name = joined(title, stock, between=" · ") if stock else title
            runs[stock], placements = _printed(sheets, printing, name, lang, report)
        laid += placements
    return Sheets(runs, laid, pieces, secret_decks)


def upright_sizes(pieces: Sequence[Piece]) -> list[Size]:
    """Each piece's size when its back is upright. A piece with no back is portrait if others in its deck are."""
    in_decks = {(piece.card.deck, (piece.back or piece.front).size) for piece in pieces}

    def without_back(piece: Piece) -> Size:
        portrait = Size(*sorted(piece.front.size))
        return portrait if (piece.card.deck, portrait) in in_decks else piece.front.size

    return [piece.back.size if piece.back else without_back(piece) for piece in pieces]


def upright_front(front: Frame, upright: Size) -> Frame:
    """The front as it lies on the card while the back is upright."""
    spot = _front_spot(front, upright, Spot(Box(0, 0, *upright), 0))
    place = onto(front.size, *spot)
    return front._replace(size=upright, items=(Placed(front, place),), cut=front.cut and transformed(front.cut, place))


def _room_taken(piece: Piece) -> Hashable:
    """Where a board is split depends on what is printed on it."""
    card, front, back = piece
    return card if card.form.role == "board" else (card.deck, card.form, front.size, front.cut, back and back.size)


def _by_stock(pieces: Sequence[Piece]) -> dict[str, list[Piece]]:
    stocks = sorted({piece.card.form.stock for piece in pieces})
    return {stock: [piece for piece in pieces if piece.card.form.stock == stock] for stock in stocks}


def _groups(pieces: Sequence[Piece], printing: Printing) -> list[tuple[Sequence[Piece], Printing]]:
    """Where sheets are folded, pieces that have no use for the fold get flat sheets of their own."""
    if printing.layout != "gutterfold":
        return [(pieces, printing)]
    folded, flat = ([piece for piece in pieces if is_one_sided(piece) == which] for which in (False, True))
    return [(folded, printing), (flat, replace(printing, layout="fronts"))]


def _stacks(cutouts: Sequence[Cutout], secret: Collection[str], printing: Printing) -> dict[Stack, list[int]]:
    """The cutouts' indexes, by stack. A size and the same size turned go in one stack."""
    sizes: dict[Size, Size] = {}
    stacks: dict[Stack, list[int]] = {}
    for n, (cutout, upright) in enumerate(zip(cutouts, upright_sizes([c.piece for c in cutouts]), strict=True)):
        size, deck = sizes.setdefault(Size(*sorted(upright)), upright), cutout.piece.card.deck
        stacks.setdefault(Stack(size, deck if deck in secret else None, cutout.spacing), []).append(n)
    if not any(stack.spacing.is_nested for stack in stacks):
        return stacks
    # Hexagons give up their straight cuts only to save a sheet.
    dense = {
        stack._replace(spacing=stack.spacing._replace(pattern="dense")) if stack.spacing.is_nested else stack: own
        for stack, own in stacks.items()
    }
    return min(stacks, dense, key=lambda way: sheets_needed(_counts(way), printing))


def _counts(stacks: Mapping[Stack, list[int]]) -> dict[Stack, int]:
    return {stack: len(own) for stack, own in stacks.items()}


def _planned(
    cutouts: Sequence[Cutout], first: int, secret: Collection[str], printing: Printing, report: Report
) -> Iterator[_Sheet]:
    """The sheets of those cutouts that fit the paper."""
    stacks, pieces = _stacks(cutouts, secret, printing), [cutout.piece for cutout in cutouts]
    kinds: list[Stack] = []
    for kind in dict.fromkeys(stack.kind for stack in stacks):
        with report.catching():
            check_fit(next(pieces[own[0]].card for stack, own in stacks.items() if stack.kind == kind), kind, printing)
            kinds.append(kind)
    stacks = {stack: own for stack, own in stacks.items() if stack.kind in kinds}
    order = sorted(
        (len(kinds) if pieces[n].card.form.role == "board" else kinds.index(stack.kind), n)
        for stack, own in stacks.items()
        for n in own
    )
    ranks, uprights = {n: rank for rank, (_, n) in enumerate(order, first)}, upright_sizes(pieces)
    plans = pack(_counts(stacks), printing)
    for plan, spots in zip(plans, _spots(plans, stacks, pieces), strict=True):
        yield _Sheet(plan, printing, [(ranks[n], cutouts[n], spot.holding(uprights[n])) for n, spot in spots.items()])


def _printed(
    sheets: Sequence[_Sheet], printing: Printing, title: str, lang: str, report: Report
) -> tuple[Run, list[Placement]]:
    has_backs = any(cutout.piece.back for sheet in sheets for _, cutout, _ in sheet.cutouts)
    folded = any(sheet.plan[0].grid.fold for sheet in sheets)
    run, placements = Run([], printing.layout == "duplex" and has_backs, folded, []), dict[int, Placement]()
    with_plan = set[Card]()
    for number, (plan, own, cutouts) in enumerate(sheets, 1):
        page, fold, laid, backs = len(run.pages) + 1, plan[0].grid.fold, [], []
        for rank, cutout, spot in cutouts:
            (_, front, back), behind = cutout.piece, None
            if back and (fold or run.two_sided):
                behind = Position(page + run.two_sided, place_behind(spot, fold, own))
                backs.append((back, behind.spot))
            lying = Size(spot.box.width, spot.box.height)
            spot = _front_spot(front, lying.turned if spot.rotation else lying, spot)
            laid.append((cutout, spot))
            placements[rank] = _placement(cutout, Position(page, spot), behind)
        if len(plan) == 1:  # a shared sheet is planned with room for both
            check_room_for_guides(plan[0].places[0].size, plan[0].grid, own, report)
            if backs and run.two_sided:
                check_offset(plan[0].grid, own, report)
        wordings = sheet_wordings(title, number, len(sheets), run.two_sided, len(plan) > 1, own, lang)
        faces = side_of([(cutout.piece.front, spot) for cutout, spot in laid]) + side_of(backs if fold else ())
        guides, boards = guides_for(plan, laid, wordings, own, lang)
        with_plan |= boards
        run.pages.append(Frame(own.sheet, (*faces, *guides)))
        if run.two_sided:  # even with no backs, or every later front would land on a back
            run.pages.append(Frame(own.sheet, tuple(side_of(backs) or no_backs_note(laid, own, lang))))
        if own.cut_file:
            run.cut_files.append(CutFile(own.sheet, [_outline(cutout, spot) for cutout, spot in laid]))
    splits = {each.piece.card: each.part.of for sheet in sheets for _, each, _ in sheet.cutouts if each.part}
    plan_pages = [
        plan_page(way, card.name[lang] or card.id, printing.sheet, printing.margin, lang)
        for card, way in splits.items()
        if card not in with_plan
    ]
    return run._replace(plan_pages=plan_pages), [placements[rank] for rank in sorted(placements)]


def _placement(cutout: Cutout, front: Position, back: Position | None) -> Placement:
    card, face, _ = cutout.piece
    if standee := cutout.standee:
        place, turned = onto(face.size, *front.spot), front.spot.rotation
        faces = Spot(place.bounds(standee.front), turned), Spot(place.bounds(standee.back), (turned + 180) % 360)
        return Placement(card, Position(front.page, faces[0]), Position(front.page, faces[1]), strip=front)
    if cutout.part:
        return Placement(card, front, back, cutout.part.of.parts[cutout.part.number - 1])
    return Placement(card, front, back, face.trim if card.form.role == "board" else None)


def _outline(cutout: Cutout, spot: Spot) -> Outline:
    return transformed(cutout.outline, onto(cutout.piece.front.size, *spot))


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


def _singles(cutouts: Sequence[Cutout], printing: Printing) -> tuple[Run, list[Placement]]:
    """A face to a page. A sideways front is turned, since a shop wants both sides of a card on pages of one size."""
    run, placements = Run([], False, False, []), []

    def add(face: Frame, upright: Size) -> Position:
        run.pages.append(upright_front(face, upright))
        return Position(len(run.pages), _front_spot(face, upright, Spot(Box(face.bleed, face.bleed, *upright), 0)))

    for cutout, upright in zip(cutouts, upright_sizes([each.piece for each in cutouts]), strict=True):
        _, front, back = cutout.piece
        position = add(front, upright)
        placements.append(_placement(cutout, position, back and add(back, upright)))
        if printing.cut_file:
            page = Size(*(side + 2 * front.bleed for side in upright))
            run.cut_files.append(CutFile(page, [_outline(cutout, position.spot)]))
    return run, placements
