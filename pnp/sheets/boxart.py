"""What is printed on a tuck box, in the game's colours and fonts."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path

from pnp.core.diagnostics import Fault, Report, Span
from pnp.core.geometry import Box, Size, onto
from pnp.core.messages import listed, msg
from pnp.frame import BLACK, WHITE, Art, Colour, Frame, Group, Item, Picture, Shape, leaves, rectangle
from pnp.frame.display import ARCH, ARCH_FRAME, centred, cut_out, in_arch
from pnp.frame.fitting import LEAST_DPI, dots_per_inch, fitted
from pnp.frame.outlines import SHAPES, rounded, stretched
from pnp.game.model import Game
from pnp.game.pictures import pictures_in
from pnp.sheets.impose import Piece, upright_front, upright_sizes
from pnp.sheets.lettering import lettering
from pnp.sheets.marks import LINE, segments
from pnp.sheets.net import BoxPart, Inside, Panel
from pnp.template.theme import Theme

BLEED = 1.5
_BORDER = 2.4
_LEAST_POINTS = 6
_MIDDLE = (0.5, 0.5)


class BoxArt:
    def __init__(
        self,
        game: Game,
        pieces: Sequence[Piece],
        other_fronts: Iterable[Frame],
        theme: Theme,
        lang: str,
        inside: Inside,
        report: Report,
    ) -> None:
        self._game, self._pieces, self._theme, self._lang, self._report = game, pieces, theme, lang, report
        self._fronts = {id(front): front for front in (*(piece.front for piece in pieces), *other_fronts)}.values()
        self._notch = inside.notch
        self._back = next((piece.back for piece in pieces if piece.back), None)
        self._ground = ground_of(pieces, theme)
        self._line = WHITE if _is_dark(self._ground) else BLACK

    def draw(self, part: BoxPart) -> list[Item]:
        items: list[Item] = [Shape(part.cut, self._ground, self._ground, 2 * BLEED)]
        for panel in part.panels:
            items.append(self._panel(panel))
        items.append(Shape(segments(part.folds), None, self._line, 0.12, (1, 1.5)))
        return [*items, Shape(part.cut, None, self._line, LINE)]

    def _panel(self, panel: Panel) -> Item:
        name, box = panel
        # Each reads upright on the folded box, seen from the front.
        rotation = {"side": 90, "glue": 90, "top": 180}.get(name, 0)
        size = Size(box.height, box.width) if rotation == 90 else Size(box.width, box.height)
        draw = {"front": self._front_wall, "back": self._back_wall, "glue": self._glue}.get(name, self._spine)
        return Group(tuple(draw(Box(0, 0, *size))), onto(size, box, rotation))

    def _front_wall(self, box: Box) -> Iterator[Item]:
        inner = box.grown(-2 * _BORDER)
        ribbon = Box(inner.x, inner.bottom - 0.15 * box.height, inner.width, 0.15 * box.height)
        top = self._notch + 1.5
        yield self._border(box, self._notch)
        yield from self._cover(Box(inner.x, top, inner.width, ribbon.y - top))
        yield Shape(stretched(SHAPES["ribbon"] or (), ribbon), self._colour("banner"), self._colour("ink"), 0.35)
        room = Box(ribbon.x + 0.07 * ribbon.width, ribbon.y + 0.5, 0.86 * ribbon.width, ribbon.height - 1)
        if not (title := self._title(room, self._colour("accent"))):
            self._report.warn("box-title", msg("box.long_name"), self._game.name.at, msg("box.shorten_name"))
        yield from title

    def _cover(self, room: Box) -> Iterator[Item]:
        art = cover_art(self._game, self._theme)
        if art is None:
            face = self._back or self._pieces[0].front
            scale = min(room.width / face.size.width, (room.height - 2) / face.size.height)
            yield from self._card(face, scale, room.x + room.width / 2, room.y + room.height / 2 - 1, 0)
            return
        if have_arches(self._fronts, self._theme):
            scale = min(room.width / ARCH.width, room.height / ARCH.height)
            width, height = ARCH.width * scale, ARCH.height * scale
            frame = Box(room.x + (room.width - width) / 2, room.bottom - height, width, height)
            picture, clipped = in_arch(art, frame)
            yield from (clipped, Picture(self._theme.picture(ARCH_FRAME), frame))
        else:
            yield (picture := Picture(art, fitted(art, room._replace(height=room.height - 2), "contain", _MIDDLE)))
        if (dpi := dots_per_inch(picture)) < LEAST_DPI - 0.5:
            message = msg("box.low_resolution", file=art.path.name, dpi=dpi)
            self._report.warn("low-resolution", message, Span(art.path), msg("box.least_dpi", dpi=LEAST_DPI))

    def _back_wall(self, box: Box) -> Iterator[Item]:
        inner = box.grown(-2 * _BORDER)
        panel = Box(inner.x, inner.bottom - 0.3 * box.height, inner.width, 0.3 * box.height)
        yield self._border(box)
        yield from self._fan(inner._replace(height=panel.y - inner.y))
        yield Shape(rounded(panel, 1.8), self._colour("paper"), self._colour("trim"), 0.35)
        ink, fonts = self._colour("ink"), self._theme.fonts("body")
        write = partial(lettering, least=_LEAST_POINTS, align=0.5, colour=ink, fonts=fonts)
        fitting = (write(text, panel.grown(-2), 10 if "\n" in text else 16) for text in self._contents())
        yield from next(filter(None, fitting), ())

    def _fan(self, room: Box) -> Iterator[Item]:
        """A fan of three cards from all through the deck."""
        cards = [piece for piece in self._pieces if not self._game.is_token(piece.card)] or self._pieces
        sized = zip(cards, upright_sizes(cards), strict=True)
        fronts = list({id(piece.front): (piece.front, size) for piece, size in sized}.values())
        places = dict.fromkeys((len(fronts) // 2, len(fronts) - 1, 0))
        slots = ((-1, 1, 0), (0.5, -0.5), (0,))[3 - len(places)]
        shown = [upright_front(*fronts[place]) for place in places]
        scale = min(min(0.53 * room.width / face.size.width, 0.86 * room.height / face.size.height) for face in shown)
        for face, slot in zip(shown, slots, strict=True):
            x, y = room.x + room.width * (0.5 + 0.18 * slot), room.y + room.height * (0.47 + 0.02 * abs(slot))
            yield from self._card(face, scale, x, y, 8 * slot)

    def _card(self, face: Frame, scale: float, x: float, y: float, degrees: float) -> list[Item]:
        return cut_out(face, centred(face, scale, x, y, degrees), self._colour("trim"), 0.3)

    def _contents(self) -> list[str]:
        """Ways to say what the box holds, from the fullest to the shortest."""
        game, lang = self._game, self._lang
        counts = Counter(piece.card.form.role for piece in self._pieces)
        kinds = (msg(f"pieces.{role}s", count=n).in_language(lang) for role, n in counts.items())
        total = " · ".join(kind.replace(" ", "\xa0") if len(counts) > 2 else kind for kind in kinds)
        decks = Counter(game.decks[piece.card.deck].name[lang] for piece in self._pieces)
        by_deck = listed(f"{name} ×{n}".replace(" ", "\xa0") for name, n in decks.items()).in_language(lang)
        return [f"{total}\n{by_deck}", total] if len(decks) > 1 and all(decks) else [total]

    def _spine(self, box: Box) -> Iterator[Item]:
        roomy = box.height >= 14
        if roomy:
            yield self._border(box)
        colour = self._colour("banner" if _is_dark(self._ground) else "ink")
        yield from self._title(box.grown(-2 * _BORDER if roomy else -1.2), colour, 20)

    def _glue(self, box: Box) -> Iterator[Item]:
        """Bare paper, since glue holds badly on ink."""
        bare = Box(box.height / 2, 1, box.width - box.height, box.height - 2)
        yield Shape(rectangle(bare), WHITE)
        words = msg("box.glue").in_language(self._lang)
        yield from lettering(words, bare, 8, least=_LEAST_POINTS, align=0.5, colour=Colour(0.4, 0.4, 0.4))

    def _border(self, box: Box, below: float = 0) -> Shape:
        """Open at the top, where a notch would cut through it."""
        x, y, width, height = edge = box.grown(-_BORDER)
        gap = 1.5 * below + _BORDER / 2
        middle = x + width / 2
        corners = (x + width, y), (x + width, y + height), (x, y + height), (x, y)
        outline = ((middle + gap, y), *corners, (middle - gap, y)) if below else rectangle(edge)
        return Shape(outline, None, self._colour("trim"), 0.4)

    def _title(self, room: Box, colour: Colour, points: float = 24) -> list[Item]:
        name, fonts = self._game.name, self._theme.fonts("title")
        text = name[self._lang]
        try:
            return lettering(text, room, points, least=_LEAST_POINTS, align=0.5, colour=colour, fonts=fonts, bold=True)
        except Fault as fault:
            raise fault.but(message=msg("box.in_name", problem=fault.diagnostic.message), at=name.at) from None

    def _colour(self, name: str) -> Colour:
        return self._theme.colours.get(name) or (BLACK if name in ("ink", "accent") else WHITE)


def cover_art(game: Game, theme: Theme) -> Art | None:
    """The picture called `cover` in the game's art. An extension's own comes before that of its base."""
    with_art = (Path(card.art).parent for card in game.cards if card.art and Path(card.art).is_absolute())
    for folder in dict.fromkeys([*(folder / "art" for folder in game.folders), *with_art]):
        if path := pictures_in(folder).get("cover"):
            return theme.picture(str(path))
    return None


def have_arches(fronts: Iterable[Frame], theme: Theme) -> bool:
    """Whether the cards' pictures are framed in arches. If so, a cover is too."""
    arch = theme.picture(ARCH_FRAME)
    return any(isinstance(item, Picture) and item.art == arch for front in fronts for item, _ in leaves(front.items))


def ground_of(pieces: Sequence[Piece], theme: Theme) -> Colour:
    own = next((piece.back.ground for piece in pieces if piece.back), None)
    # White is also what lies under a back that is all picture.
    return own if own and own != WHITE else theme.colours.get("ground") or WHITE


def _is_dark(colour: Colour) -> bool:
    return colour.lightness < 0.5
