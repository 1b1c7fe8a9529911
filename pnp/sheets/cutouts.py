"""Pieces as they lie on paper: a card or a token as it is, a standee unfolded, and a large board in parts."""

from collections.abc import Sequence
from typing import NamedTuple

from pnp.core.geometry import Box, shift
from pnp.core.options import Printing
from pnp.frame import Frame, Group, Item, Outline, rectangle
from pnp.frame.cut import CARD_CORNER, intersection, transformed, within_bleed
from pnp.frame.outlines import rounded
from pnp.game.model import Card
from pnp.sheets.boards import Split, part_of, split
from pnp.sheets.grid import PLAIN, Spacing, grid_for
from pnp.sheets.joins import join_notes
from pnp.sheets.marks import outline_guide
from pnp.sheets.standees import Standee, fold_marks, unfold

_SPACINGS = {
    "rectangle": PLAIN,
    "rounded": Spacing("box", least=1),
    "circle": Spacing("outline", least=2.5),  # for the jaws of a punch
    "hexagon": Spacing("point_to_point", least=1),
    "path": Spacing("outline", least=1.5),
}
_STANDEE = Spacing("box", least=2)


class Piece(NamedTuple):
    """One physical card or token. Its front may lie sideways on it, and is then its back's size turned."""

    card: Card
    front: Frame
    back: Frame | None


class BoardPart(NamedTuple):
    of: Split
    number: int  # from 1


class Cutout(NamedTuple):
    """One thing to cut out of a sheet. Its outline and its guides lie as its front does."""

    piece: Piece
    outline: Outline  # what a cutting machine follows
    spacing: Spacing
    guides: tuple[Item, ...] = ()
    standee: Standee | None = None
    part: BoardPart | None = None


def cutouts_of(pieces: Sequence[Piece], printing: Printing, lang: str) -> list[Cutout]:
    made: dict[Card, list[Cutout]] = {}
    for piece in pieces:
        if piece.card not in made:
            made[piece.card] = _cutouts(piece, printing, lang)
    return [cutout for piece in pieces for cutout in made[piece.card]]


def is_one_sided(piece: Piece) -> bool:
    """Whether it is a standee or a board that has no use for the other half of a folded sheet."""
    return piece.card.form.role == "standee" or (piece.card.form.role == "board" and not piece.back)


def _cutouts(piece: Piece, printing: Printing, lang: str) -> list[Cutout]:
    card, front, back = piece
    spacing, guides, standee = _SPACINGS[card.form.shape], list[Item](), None
    if card.form.role == "standee":
        standee, spacing = unfold(front, back), _STANDEE
        front, back, guides = standee.strip, None, fold_marks(standee, spacing.room(printing.bleed))
    may_split = card.form.role == "board" and printing.layout != "single"
    if may_split and not grid_for(front.size, printing, spacing).capacity and (way := split(front, printing)):
        return [_part(piece, BoardPart(way, n), printing, lang) for n in range(1, len(way.parts) + 1)]
    # Hexagons get their guides from the sheet, since those depend on how they lie.
    if front.cut and printing.marks != "none" and not spacing.is_nested:
        guides += outline_guide(front.cut)
    corner = CARD_CORNER if card.form.role == "card" and not card.form.cut else 0
    piece = Piece(card, within_bleed(front), back and within_bleed(back))
    return [Cutout(piece, front.cut or rounded(front.trim, corner), spacing, tuple(guides), standee)]


def _part(board: Piece, part: BoardPart, printing: Printing, lang: str) -> Cutout:
    (card, front, back), (way, number) = board, part
    box, guides = way.parts[number - 1], list[Item]()
    outline, to_part = rectangle(box), shift(-box.x, -box.y)
    if front.cut:
        outline = intersection(front.cut, outline) or outline
        if printing.marks != "none":
            guides.append(Group(tuple(outline_guide(front.cut)), to_part, rectangle(box.grown(1))))
    guides += join_notes(way, number, card.name[lang] or card.id, way.spacing.room(printing.bleed), lang)
    behind = Box(front.size.width - box.right, *box[1:])
    piece = Piece(card, part_of(front, box), back and part_of(back, behind))
    return Cutout(piece, transformed(outline, to_part), way.spacing, tuple(guides), part=part)
