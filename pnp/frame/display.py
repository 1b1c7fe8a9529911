"""Cards and pictures put on show: in a rulebook, on a box or in preview.png."""

from pnp.core.geometry import IDENTITY, Box, Size, Transform, shift, turn
from pnp.frame import Art, Colour, Frame, Group, Item, Picture, Placed, Shape
from pnp.frame.cut import CARD_CORNER
from pnp.frame.fitting import fitted
from pnp.frame.outlines import SHAPES, rounded, stretched

ARCH_FRAME = "arch-frame.svg"
ARCH = Size(55, 56)  # the frame, whose opening is 2 in from its top and sides


def cut_out(face: Frame, place: Transform, edge: Colour, weight: float, paper: Colour | None = None) -> list[Item]:
    """The card as it looks once cut, with an edge of that weight at any scale."""
    outline, scale = face.cut or rounded(face.trim, CARD_CORNER), (place.a**2 + place.b**2) ** 0.5
    under = [Shape(outline, paper)] if paper else []
    card = Group((*under, Placed(face, IDENTITY)), place, outline)
    return [card, Group((Shape(outline, None, edge, weight / scale),), place)]


def centred(face: Frame, scale: float, x: float, y: float, degrees: float) -> Transform:
    return shift(x - scale * face.size.width / 2, y - scale * face.size.height / 2, scale).then(turn(degrees, x, y))


def in_arch(art: Art, frame: Box) -> tuple[Picture, Group]:
    """The picture as it fills the opening of an arch's frame, and the same picture clipped to that opening."""
    border = 2 * frame.width / ARCH.width
    opening = Box(frame.x + border, frame.y + border, frame.width - 2 * border, frame.height - border)
    picture = Picture(art, fitted(art, opening, "cover", (0.5, 0.5)))
    return picture, Group((picture,), clip=stretched(SHAPES["arch"] or (), opening))
