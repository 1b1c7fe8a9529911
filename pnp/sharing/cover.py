"""The picture for a game's page on the web: its name, its cover art, and a hand of its cards."""

import io
from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import chain

from pnp.core.geometry import Box, Size, shift, turn
from pnp.core.messages import joined, msg
from pnp.elements.shadow import Shadow
from pnp.frame import BLACK, WHITE, Art, Colour, Frame, Group, Item, Picture, Shading, Shape, rectangle
from pnp.frame.colour import contrast, over
from pnp.frame.cut import CARD_CORNER
from pnp.frame.display import ARCH, ARCH_FRAME, centred, cut_out, in_arch
from pnp.frame.fitting import fitted
from pnp.frame.outlines import rounded
from pnp.game.pieces import count_pieces
from pnp.game.rules import spell_players
from pnp.game.setups import player_counts
from pnp.pdf.images import ImageCache
from pnp.pdf.raster import Renderer
from pnp.pdf.writer import write_pdf
from pnp.pipeline.deck import LaidOutDeck
from pnp.sharing.contents import split_optional
from pnp.sheets.boxart import cover_art, ground_of, have_arches
from pnp.sheets.impose import Piece
from pnp.sheets.lettering import lettering

PIXELS = (1260, 1000)  # twice what itch.io asks for
_PAGE = Box(0, 0, 252, 200)
_STAGE = Box(10, 50, 232, 124)  # between the title and the line of facts
_MIDDLE = _PAGE.width / 2
_BESIDE_ART = ((-83, 22, -8), (83, 22, 8), (-78, -18, -14), (78, -18, 14))  # x, y and degrees; the front two first


def facts(deck: LaidOutDeck) -> str:
    counts = player_counts(deck.game) if deck.game.rules and deck.game.rules.players else ()
    players = msg("release.players", players=spell_players(counts), count=max(counts)) if counts else None
    pieces = count_pieces(piece.card.form.role for piece in split_optional(deck)[0])
    return joined(msg("release.print_and_play"), players, pieces, between=" · ").in_language(deck.lang)


def sample_fronts(pieces: Sequence[Piece], most: int) -> list[Frame]:
    """Different fronts from all through the game. It prefers cards to other pieces, and an extension's own cards."""
    cards = [piece for piece in pieces if piece.card.form.role == "card"]
    cards = cards or [piece for piece in pieces if piece.card.form.role != "board"] or list(pieces)
    cards = [piece for piece in cards if piece.card.new] or cards
    fronts = list({piece.card.id: piece.front for piece in cards}.values())
    count = min(most, len(fronts))
    return [fronts[n * len(fronts) // count] for n in range(count)]


def cover(deck: LaidOutDeck) -> Frame:
    theme, pieces = deck.theme, split_optional(deck)[0]
    ground = ground_of(pieces, theme)
    dark = contrast(ground, WHITE) > contrast(ground, BLACK)
    trim = theme.colours.get("trim") or WHITE
    preferred = (theme.colours.get(name) for name in (("banner", "paper") if dark else ("accent", "ink")))
    ink = next((each for each in preferred if each and contrast(each, ground) >= 5), WHITE if dark else BLACK)
    items = [*_backdrop(ground, dark), Shape(rectangle(_PAGE.grown(-5)), None, trim, 0.7)]
    items += _stage(deck, pieces, ground, trim)
    title, line = Box(16, 10, 220, 38), Box(14, 179, 224, 13)
    name, fonts = deck.game.name[deck.lang], theme.fonts("title")
    shadow = [(BLACK._replace(alpha=0.45), 0.8)] if dark else []
    for colour, drop in (*shadow, (ink, 0)):
        items += lettering(name, title.moved(0, drop), 86, least=10, align=0.5, colour=colour, fonts=fonts, bold=True)
    items += lettering(facts(deck), line, 22, least=10, align=0.5, colour=ink, fonts=theme.fonts("body"), bold=True)
    return Frame(Size(_PAGE.width, _PAGE.height), tuple(items))


def cover_png(frame: Frame, image_cache: ImageCache) -> bytes:
    with closing(Renderer(write_pdf([frame], image_cache=image_cache))) as renderer:
        # Drawn larger and then reduced, for smooth edges on the tilted cards.
        picture = renderer.at_size(0, (2 * PIXELS[0], 2 * PIXELS[1])).reduce(2)
    picture.save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def _backdrop(ground: Colour, dark: bool) -> Iterator[Item]:
    """A pool of light in the middle, with faint rays."""
    glow, edge = over(WHITE._replace(alpha=0.28), ground), over(BLACK._replace(alpha=0.55 if dark else 0.15), ground)
    yield Shading(_PAGE, ((0, glow), (0.5, ground), (1, edge)), shift(_MIDDLE, 125, 175), radial=True)
    ray = Shape(((0, 0), (-16, -250), (16, -250), ()), WHITE._replace(alpha=0.04 if dark else 0.15))
    rays = (Group((ray,), turn(15 * n).then(shift(_MIDDLE, 125))) for n in range(24))
    yield Group(tuple(rays), clip=rectangle(_PAGE))


def _stage(deck: LaidOutDeck, pieces: Sequence[Piece], ground: Colour, trim: Colour) -> Iterator[Item]:
    art = cover_art(deck.game, deck.theme)
    hand = sample_fronts(pieces, 4 if art else 5)
    back = next((piece.back for piece in pieces if piece.front is hand[0]), None)
    if back and len(hand) % 2 == bool(art):  # art stands between pairs, and a fan has a middle card
        hand = [back, *hand] if len(hand) < 4 else [*hand, back]
    if art:
        sides = [_lying(face, Size(54, 74), *place) for face, place in zip(hand, _BESIDE_ART, strict=False)]
        yield from chain(*sides[2:], _art(art, deck, ground, trim), *sides[:2])
    else:
        yield from _fan(hand)
    small = [piece for piece in pieces if piece.card.form.role in ("token", "standee")]
    if small and any(piece.card.form.role == "card" for piece in pieces) and not (art and _is_arched(deck)):
        tokens = sample_fronts(small, 4)
        for n, face in enumerate(tokens):
            side = min(30, 1.2 * max(face.size))
            yield from _lying(face, Size(side, side), 28 * (n - (len(tokens) - 1) / 2), 49, (-8, 6)[n % 2])


def _fan(hand: Sequence[Frame]) -> Iterator[Item]:
    step = min(60, 144 / max(1, len(hand) - 1))
    room = Size(70, 96) if len(hand) > 3 else Size(84 if hand[1:] else 190, 108)
    across = [step * (n - (len(hand) - 1) / 2) for n in range(len(hand))]
    for x, face in sorted(zip(across, hand, strict=True), key=lambda each: -abs(each[0])):
        yield from _lying(face, room, x, x**2 / 520 - 5, x / 6.5)


def _is_arched(deck: LaidOutDeck) -> bool:
    return have_arches((sides.front.frame for sides in deck.faces.values()), deck.theme)


def _art(art: Art, deck: LaidOutDeck, ground: Colour, trim: Colour) -> Iterator[Item]:
    if _is_arched(deck):
        width = _STAGE.height * ARCH.width / ARCH.height
        frame = Box(_MIDDLE - width / 2, _STAGE.y, width, _STAGE.height)
        yield from (in_arch(art, frame)[1], Picture(deck.theme.picture(ARCH_FRAME), frame))
        return
    box = fitted(art, Box(0, 0, 136, 116), "contain", (0, 0))
    framed = Shape(rectangle(box), ground), Picture(art, box), Shape(rounded(box, CARD_CORNER), None, trim, 2.4)
    yield from _lying(Frame(size := Size(box.width, box.height), framed), size, 0, -3, 0)


def _lying(face: Frame, room: Size, x: float, y: float, degrees: float) -> Iterator[Item]:
    """A face with its shadow, `x` and `y` from the middle of the stage."""
    scale = min(room.width / face.size.width, room.height / face.size.height)
    place = centred(face, scale, _MIDDLE + x, _STAGE.y + _STAGE.height / 2 + y, degrees)
    shadow = Shadow(BLACK._replace(alpha=0.5), 0, 1.2 / scale, 2.2 / scale)
    yield Group(tuple(shadow.of_ink((Shape(face.cut or rounded(face.trim, CARD_CORNER), BLACK),))), place)
    yield from cut_out(face, place, BLACK._replace(alpha=0.5), 0.2, WHITE)
