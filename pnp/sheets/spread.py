"""Cards spread out upright, as they will look once cut: preview.png, and the pictures in the docs."""

import math
from collections.abc import Sequence

from pnp.core.geometry import Box, Size, shift
from pnp.frame import Colour, Frame, Item, Placed, Shape, rectangle
from pnp.frame.cut import transformed
from pnp.frame.display import cut_out
from pnp.sheets.impose import Piece

_BACKGROUND = Colour(0.94, 0.925, 0.9)
_EDGE = Colour(0.6, 0.58, 0.55)
_GAP = 4
_LARGEST_BOARD = 130


def sample(pieces: Sequence[Piece], most: int = 10) -> list[Frame]:
    """Different fronts from all through the deck, and a back or two."""
    pieces = [_reduced(piece) if piece.card.form.role == "board" else piece for piece in pieces]
    fronts = list({id(piece.front): piece.front for piece in pieces}.values())
    backs = list(dict.fromkeys({id(piece.back): piece.back for piece in pieces if piece.back}.values()))
    backs = backs[: max(1, min(2, most - len(fronts)))]
    count = min(len(fronts), most - len(backs))
    shown = [fronts[n * len(fronts) // count] for n in range(count)]
    if pieces[-1].card.form.role == "board":
        shown[-1] = pieces[-1].front
    return shown + backs


def _reduced(board: Piece) -> Piece:
    """Its front alone, no larger than a few cards."""
    front = board.front
    place = shift(0, 0, min(1, _LARGEST_BOARD / max(front.size)))
    size = Size(*place.point(*front.size))
    small = Frame(size, (Placed(front, place),), front.bleed, cut=front.cut and transformed(front.cut, place))
    return Piece(board.card, small, None)


def spread(faces: Sequence[Frame], columns: int = 5) -> Frame:
    columns = math.ceil(len(faces) / math.ceil(len(faces) / columns))
    rows = [faces[start : start + columns] for start in range(0, len(faces), columns)]
    widths = [sum(face.size.width + _GAP for face in row) + _GAP for row in rows]
    items: list[Item] = []
    y = float(_GAP)
    for row, width in zip(rows, widths, strict=True):
        x, height = (max(widths) - width) / 2 + _GAP, max(face.size.height for face in row)
        for face in row:
            items += cut_out(face, shift(x, y + (height - face.size.height) / 2), _EDGE, 0.15)
            x += face.size.width + _GAP
        y += height + _GAP
    return Frame(Size(max(widths), y), (Shape(rectangle(Box(0, 0, max(widths), y)), _BACKGROUND), *items))
