"""One side of a sheet: its faces, and where the backs lie on the other."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain

from pnp.core.geometry import Size, Transform, around, onto
from pnp.core.messages import msg
from pnp.core.options import Printing
from pnp.frame import WHITE, Colour, Frame, Item, Outline, Placed, Shape, rectangle
from pnp.sheets.cutouts import Cutout
from pnp.sheets.grid import Axis, Spot
from pnp.sheets.label import FOR_MARKS, find_strip, label


def place_behind(spot: Spot, fold: Axis | None, printing: Printing) -> Spot:
    if fold:
        return spot.behind(printing.sheet, fold)
    box, rotation = spot.behind(printing.sheet, "vertical" if printing.flip == "long" else "horizontal")
    return Spot(box.moved(*printing.back_offset), rotation)


def side_of(faces: Sequence[tuple[Frame, Spot]]) -> list[Item]:
    """The faces, over one shape of their background colour. Without it, a pale hairline shows where two meet."""
    backgrounds: dict[Colour, list[Outline]] = {}
    placed = []
    for frame, spot in faces:
        place, cell = _lying(frame.size, frame.bleed, spot)
        placed.append(Placed(frame, place))
        if frame.ground and frame.ground != WHITE:
            backgrounds.setdefault(frame.ground, []).append(cell)
    return [*(Shape(tuple(chain(*cells)), ground) for ground, cells in backgrounds.items() if len(cells) > 1), *placed]


@lru_cache(maxsize=1024)
def _lying(size: Size, bleed: float, spot: Spot) -> tuple[Transform, Outline]:
    """What takes a face to that spot, and the outline of its bleed there. Every sheet has the same few."""
    return onto(size, *spot), rectangle(spot.box.grown(bleed))


def no_backs_note(laid: Sequence[tuple[Cutout, Spot]], printing: Printing, lang: str) -> list[Item]:
    """Words for a page with no backs, since a blank page looks like a fault and some printers skip one."""
    backs = around(place_behind(spot, None, printing).box for _, spot in laid).grown(printing.bleed)
    strip = find_strip(backs, printing.sheet, printing.margin, FOR_MARKS)
    if not strip and all(cutout.piece.card.form.role == "board" for cutout, _ in laid):
        # Words on its underside do a board no harm, though they would mark a card.
        strip = find_strip(backs.grown(-min(backs[2:]) / 3), printing.sheet, printing.margin, FOR_MARKS)
    wordings = [words.in_language(lang) for words in (msg("sheets.no_backs"), msg("sheets.no_backs_brief"))]
    return [label(strip, wordings, with_ruler=False)] if strip else []
