"""A game, checked and laid out card by card: all that building, exporting and previewing have in common."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from pnp.check.faces import check_deck
from pnp.check.secrecy import check_secrecy
from pnp.core.diagnostics import Fault, Report, cards_of
from pnp.core.geometry import Size
from pnp.core.messages import msg
from pnp.core.options import Choice
from pnp.core.progress import Progress, silent, tracked
from pnp.game.model import Card, Edition, Game
from pnp.game.pictures import card_pictures, warn_of_unused_pictures
from pnp.pdf.images import PRINT_DPI, ImageCache
from pnp.pipeline.batches import Work, in_batches, lay_out_batches
from pnp.pipeline.face_cache import Digests, FaceCache
from pnp.pipeline.opening import CheckedGame
from pnp.sheets.impose import Piece
from pnp.source import files
from pnp.template.draft import marked
from pnp.template.faces import FaceMaker, Sides
from pnp.template.theme import Theme


@dataclass(frozen=True)
class LaidOutDeck:
    game: Game
    lang: str
    edition: Edition
    theme: Theme
    art: Mapping[str, Path]  # pictures that replace cards' own, by id
    faces: Mapping[Card, Sides]  # of the chosen cards, and of any others that were needed
    image_cache: ImageCache
    pieces: list[Piece]  # one for each physical copy
    notes: tuple[str, ...]  # what was decided for the designer
    digests: Digests


def lay_out_deck(
    checked: CheckedGame,
    choice: Choice,
    bleed: float,
    report: Report,
    progress: Progress = silent,
    *,
    image_cache: ImageCache | None = None,
    dpi: float = PRINT_DPI,
    sizes: Mapping[Size, Size] | None = None,
    whole_box: bool = False,
    trees: bool = True,
) -> LaidOutDeck:
    """Lays out the chosen cards, checks them, and marks those with faults as drafts.

    `sizes` gives, for a card's size, another to lay it out at. `whole_box` also lays out the cards that are not chosen,
    for a rulebook. Without `trees`, faces may come from the disk cache or from other cores; they then have no layout
    trees, and `sizes` is ignored.
    """
    game, chosen = checked.game, checked.selection
    lang, edition = game.language(choice.lang), game.edition(choice.edition)
    art = {**(edition.art or {}), **_art_option(game, choice.art, report)}
    needed = game.known_cards if whole_box else [card for card in game.all_cards if game.decks[card.deck].secret]
    others = [card for card in needed if card not in chosen]
    face_cache = None if trees else FaceCache(game, edition, lang, art, report)
    theme = face_cache.theme if face_cache else Theme(game, edition, report, lang)
    image_cache = image_cache or ImageCache(dpi, theme.font_folders)
    if face_cache:
        work = Work(game, edition, lang, art, bleed, dpi, in_batches(list(chosen)) + in_batches(others))
        faces = lay_out_batches(work, chosen, face_cache, image_cache, progress)
    else:
        cards, maker = [*chosen, *others], FaceMaker(game, theme, lang, art, report)
        faces = {
            card: maker.sides(card, bleed, (sizes or {}).get(card.size))
            for card in tracked(cards, len(cards), msg("pipeline.laying_out"), progress)
        }
    printed = {card: faces[card].faces for card in chosen}
    check_deck(game, printed, lang, image_cache, report, progress)
    check_secrecy(game, faces, face_cache.edges if face_cache else {}, image_cache, report)
    faulty, pieces = cards_of(report.errors), list[Piece]()
    for card, copies in chosen.items():
        front, back = faces[card]
        frame = marked(front.frame, lang) if card.id in faulty else front.frame
        pieces += [Piece(card, frame, back and back.frame)] * copies
    notes = dict.fromkeys(note for own in printed.values() for face in own for note in face.notes)
    digests = face_cache.digests if face_cache else Digests()
    return LaidOutDeck(game, lang, edition, theme, art, faces, image_cache, pieces, tuple(notes), digests)


def _art_option(game: Game, folder: str | os.PathLike[str] | None, report: Report) -> dict[str, Path]:
    """`--art`: pictures by card id."""
    if folder is None:
        return {}
    try:
        home = files.find_folder(os.fspath(folder), [Path.cwd()])
    except Fault as fault:
        report.add(fault.diagnostic)
        return {}
    warn_of_unused_pictures(home, game.all_cards, report, only_for_cards=True)
    return card_pictures(home)
