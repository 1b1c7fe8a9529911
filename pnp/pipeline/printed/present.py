"""The game as it is now, in a record's form. Faces have no bleed, and lack the elements that do not count."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import PureWindowsPath
from typing import NamedTuple

from pnp.core.diagnostics import Report
from pnp.core.geometry import Size
from pnp.design.gallery import has_design
from pnp.design.order import once_printed
from pnp.frame import Frame, Group, Item, Picture, Placed, leaves
from pnp.game.model import Card
from pnp.pipeline.deck import LaidOutDeck
from pnp.pipeline.printed.look import digest, look_of, words_of
from pnp.pipeline.printed.record import Entry, Rulebook, Side
from pnp.source.expressions import EVERY_FIELD
from pnp.source.nodes import printed
from pnp.template.face import Face
from pnp.template.faces import FaceMaker, Sides

_BOOK_PAPER = Size(210, 297)  # whatever it was printed on


class Present(NamedTuple):
    entries: Mapping[Card, Entry]  # every card of the game, chosen or not
    frames: Mapping[str, Frame]  # by look
    rulebook: Rulebook | None
    order: Mapping[str, Sequence[Sequence[str]]]  # `Game.printed_order`, once today's cards are on paper


def present(laid_out: LaidOutDeck) -> Present:
    """Reports no faults. Those of the chosen cards have been reported, and those of others must not stop the job."""
    game, lang = laid_out.game, laid_out.lang
    maker = FaceMaker(game, laid_out.theme, lang, laid_out.art, Report())
    # Only a face's tree tells which of its elements count.
    ready = {
        card: sides for card, sides in laid_out.faces.items() if all(f.tree and not f.frame.bleed for f in sides.faces)
    }
    faces = {card: ready.get(card) or maker.sides(card, 0) for card in game.known_cards}
    frames, seen = dict[str, Frame](), dict[int, Side]()

    def side(face: Face) -> Side:
        if id(face) not in seen:  # most backs are one Face
            frame = face.counted_frame
            seen[id(face)] = Side(look := look_of(frame), words_of(frame.items))
            frames[look] = frame
        return seen[id(face)]

    def entry(card: Card) -> Entry:
        front, back = faces[card]
        return Entry(
            id=card.id,
            deck=card.deck,
            name=" ".join(card.name[lang].split()),
            copies=card.copies,
            role=card.form.role,
            stock=card.form.stock,
            size=(round(card.size.width, 2), round(card.size.height, 2)),
            sheet=card.at().sheet and str(card.at().sheet),
            fields=_fields(card, faces[card], lang),
            front=side(front),
            back=back and side(back),
        )

    entries = {card: entry(card) for card in game.all_cards if card.copies}
    shown = {key for entry in entries.values() for key in entry.fields}
    order = once_printed(game, shown) if has_design(game) else {}
    return Present(entries, frames, _rulebook(laid_out, faces) if game.rulebook else None, order)


def _fields(card: Card, sides: Sides, lang: str) -> dict[str, str]:
    """The fields that its templates print. A picture is given by its file's name, which is the same on any machine."""
    shown = frozenset().union(*(face.shown for face in sides.faces))
    values = {"name": None, "text": None} | card.values(lang) | {"art": PureWindowsPath(card.art or "").name}
    wanted = (key for key in values if key in shown or (EVERY_FIELD in shown and not key.startswith("_")))
    return {str(key): text for key in wanted if key not in ("id", "deck") and (text := str(printed(values[key])))}


def _rulebook(laid_out: LaidOutDeck, faces: Mapping[Card, Sides]) -> Rulebook:
    """Without its pictures of cards, or it would change with every card that it shows."""
    from pnp.rulebook import Sources, make_rulebook, read_book

    fronts = {card: front.frame for card, (front, _) in faces.items()}
    backs = {card: back.frame for card, (_, back) in faces.items() if back}
    sources = Sources(laid_out.game, laid_out.theme, laid_out.lang, laid_out.edition, None, fronts, backs)
    items: tuple[Item, ...] = ()
    with (report := Report()).catching():
        pages = make_rulebook(read_book(sources, report), _BOOK_PAPER, report)
        items = tuple(item for page in pages for item in _without_cards(page.items))
    pictures = {item.art.key for item, _ in leaves(items) if isinstance(item, Picture)}
    return Rulebook(digest("".join(words_of(items).split())), digest(sorted(pictures)))


def _without_cards(items: tuple[Item, ...]) -> Iterator[Item]:
    for item in items:
        if isinstance(item, Group):
            yield from _without_cards(item.items)
        elif not isinstance(item, Placed):
            yield item
