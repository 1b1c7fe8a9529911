"""What tells how a board's parts go together: words beside each join, and a small plan."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from itertools import product

from pnp.core.diagnostics import Fault
from pnp.core.geometry import PT, Box, Size, around, shift, turn
from pnp.core.messages import joined, msg
from pnp.frame import BLACK, WHITE, Colour, Frame, Group, Item, Shape, rectangle
from pnp.sheets.boards import Split
from pnp.sheets.lettering import lettering

_BAND = 2.6
_LONGEST_NOTE = 64
_PAGE_PLAN_SIDES = 120, 80
_PLAN_SIDES = 45, 32, 22, 14, 10
_CAPTION = Size(24, 4)
_SHADE = Colour(0.78, 0.78, 0.78)


def join_notes(way: Split, number: int, name: str, room: float, lang: str) -> list[Item]:
    """For the part of that number, from 1: a note at the outer edge of the room beside each join."""
    (_, _, width, height), across = way.parts[number - 1], len(way.xs) - 1
    row, column = divmod(number - 1, across)
    sides = (
        (row > 0, number - across, width, shift(width / 2, -room)),
        (row < len(way.ys) - 2, number + across, width, shift(width / 2, height + room - _BAND)),
        (column > 0, number - 1, height, turn(-90).then(shift(-room, height / 2))),
        (column < across - 1, number + 1, height, turn(90).then(shift(width + room, height / 2))),
    )
    notes: list[Item] = []
    for is_join, other, side, place in sides:
        if is_join:
            length = min(_LONGEST_NOTE, side - 4)
            band, meets = Box(-length / 2, 0, length, _BAND), msg("pieces.meets", part=number, other=other)
            wordings = [joined(name, meets, between=" · ").in_language(lang), meets.in_language(lang)]
            words = _first_that_fits([*wordings, f"{number} | {other}"], Box(band.x + 4, 0, length - 4, _BAND), 6)
            notes.append(Group((Shape(rectangle(band), WHITE), *words), place))
            # A sheet may have no room for a larger plan.
            notes += _drawn(way, place.bounds(Box(band.x + 1, 0, _BAND, _BAND).grown(-0.2)), {number}, BLACK, 0.08)
    return notes


def plan_page(way: Split, name: str, paper: Size, margin: float, lang: str) -> Frame:
    """For a board whose sheets have no room for a plan."""
    drawing = plan(way, (), name, Box(0, 0, *paper).grown(-margin - 5), (), lang, _PAGE_PLAN_SIDES + _PLAN_SIDES)
    return Frame(paper, (drawing,) if drawing else ())


def plan(
    way: Split,
    here: Collection[int],
    name: str,
    free: Box,
    taken: Sequence[Box],
    lang: str,
    sides: Sequence[float] = _PLAN_SIDES,
) -> Group | None:
    """The parts by number, with those on this sheet shaded. It is as large as the free paper allows."""
    board = Size(way.xs[-1], way.ys[-1])
    xs, ys = (sorted({free[n], *(box[n] + box[n + 2] + 1 for box in taken)}) for n in (0, 1))
    for side, is_beside, y, x in product(sides, (False, True), ys, xs):
        drawing = Box(x, y, *(each * side / max(board) for each in board))
        corner = (drawing.right + 1.5, y) if is_beside else (x, drawing.bottom)
        whole = around([drawing, caption := Box(*corner, max(side, _CAPTION.width), _CAPTION.height)])
        if free.holds(whole) and not any(box.overlaps(whole.grown(0.9)) for box in taken):
            items, scale = _drawn(way, drawing, here, _SHADE, 0.2), side / max(board)
            for number, part in enumerate(way.parts, 1):
                cell = shift(drawing.x, drawing.y, scale).bounds(part)
                points = min(9, min(cell[2:]) / PT)
                items += lettering(str(number), cell, points, least=points / 2, align=0.5)
            captions = [msg("pieces.plan_of", name=name).in_language(lang), msg("pieces.plan").in_language(lang)]
            return Group((*items, *_first_that_fits(captions, caption, 7.5, 0)))
    return None


def _drawn(way: Split, box: Box, filled: Collection[int], fill: Colour, weight: float) -> list[Item]:
    place = shift(box.x, box.y, min(box.width / way.xs[-1], box.height / way.ys[-1]))
    return [
        Shape(rectangle(place.bounds(part)), fill if number in filled else None, BLACK, weight)
        for number, part in enumerate(way.parts, 1)
    ]


def _first_that_fits(wordings: Sequence[str], box: Box, points: float, align: float = 0.5) -> list[Item]:
    for wording in wordings:
        with suppress(Fault):  # a board's name may use characters that only the game's own fonts have
            if words := lettering(wording, box, points, least=5, align=align):
                return words
    return []
