"""The PDFs of a release, for one language and edition on one paper, and what each is called."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from pnp.core.diagnostics import Fault, Report
from pnp.core.messages import catalogue_for, joined, msg, translated
from pnp.core.options import Choice, Printing
from pnp.game.model import Game
from pnp.pdf.writer import About
from pnp.pipeline import documents
from pnp.pipeline.deck import LaidOutDeck
from pnp.pipeline.documents import Pdf
from pnp.sheets.impose import Piece
from pnp.sheets.tuckbox import not_in_box, tuck_boxes

Kind = Literal["pieces", "optional", "plan", "rulebook", "box"]
_UNSAFE = re.compile(r'[\x00-\x1f\x7f<>:"/\\|?*\u202a-\u202e\u2066-\u2069]')
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.I)


class Printable(NamedTuple):
    name: str  # of its file, without the suffix
    kind: Kind
    pdf: Pdf
    pieces: Sequence[Piece] = ()  # that it prints; for a box, those that it is too small for
    stock: str = ""
    folded: bool = False
    in_parts: bool = False  # it has a board that takes several sheets

    @property
    def two_sided(self) -> bool:
        return self.pdf.about.duplex in ("long", "short") and len(self.pdf.pages) > 1

    @property
    def sheets(self) -> int:
        return math.ceil(len(self.pdf.pages) / (2 if self.two_sided else 1))


class Folder(NamedTuple):
    """All that one person prints."""

    deck: LaidOutDeck
    printing: Printing
    files: list[Printable]


def make_folder(deck: LaidOutDeck, choice: Choice, printing: Printing, report: Report) -> Folder:
    main, optional = split_optional(deck)
    files = list(_sheets(replace(deck, pieces=main), choice, printing, None, report))
    files += _box(deck, main, printing, report)
    for deck_id, pieces in optional.items():
        name = deck.game.decks[deck_id].name[deck.lang] or deck_id
        files += _sheets(replace(deck, pieces=pieces), choice, printing, name, report)
    names = file_names([each.name for each in files], deck.lang)
    return Folder(deck, printing, [each._replace(name=name) for each, name in zip(files, names, strict=True)])


def split_optional(deck: LaidOutDeck) -> tuple[list[Piece], dict[str, list[Piece]]]:
    """What the game needs, and each optional deck by id."""
    extras, optional = set(deck.game.optional_cards), dict[str, list[Piece]]()
    if not (main := [piece for piece in deck.pieces if piece.card not in extras]):
        return deck.pieces, {}
    for piece in deck.pieces:
        if piece.card in extras:
            optional.setdefault(piece.card.deck, []).append(piece)
    return main, optional


def _sheets(
    deck: LaidOutDeck, choice: Choice, printing: Printing, optional: str | None, report: Report
) -> Iterator[Printable]:
    def named(*parts: str) -> str:
        return joined(*((msg("release.optional"), optional) if optional else ()), *parts, between=" - ")

    made = documents.make_documents(deck, choice, printing, bool(optional), report)
    for stock, run in made.sheets.runs.items():
        pieces = [piece for piece in deck.pieces if piece.card.form.stock == stock]
        roles = {piece.card.form.role for piece in pieces}
        if len(roles) == 1:
            what = msg(f"release.{roles.pop()}s")
        else:
            what = msg("release.cards_and_pieces" if "card" in roles else "release.pieces")
        own = [laid for laid in made.sheets.laid if laid.card.form.stock == stock]
        parts = any(laid.part and laid.part[2:] != laid.card.size for laid in own)
        pdf, name = made.pdfs[documents.sheet_files(stock)[0]], named("" if optional else what, stock)
        yield Printable(name, "optional" if optional else "pieces", pdf, pieces, stock, run.folded, parts)
    if plan := made.pdfs.get(documents.BOARD_PLAN):
        yield Printable(named(msg("release.plan")), "plan", plan)
    if book := made.pdfs.get(documents.RULEBOOK):
        yield Printable(msg("release.rulebook"), "rulebook", book)


def _box(deck: LaidOutDeck, pieces: Sequence[Piece], printing: Printing, report: Report) -> Iterator[Printable]:
    """Nothing, if the pieces fit no box that the paper holds."""
    fronts = [sides.front.frame for sides in deck.faces.values()]
    try:
        pages = tuck_boxes(deck.game, pieces, deck.theme, deck.lang, printing, report, fronts)
    except Fault as fault:
        if fault.diagnostic.code != "paper":
            report.add(fault.diagnostic)
        return
    title = msg("pipeline.box", title=deck.game.name[deck.lang]).in_language(deck.lang)
    yield Printable(msg("release.box"), "box", Pdf(pages, About(title, deck.lang, "none")), not_in_box(pieces))


def file_names(wanted: Sequence[str], lang: str) -> list[str]:
    """Each in that language, different from the others, and one that any system allows."""
    names: dict[str, str] = {}
    for text in wanted:
        stem = " ".join(_UNSAFE.sub(" ", translated(text, lang)).split())[:60].strip(". ")
        name = stem = f"{stem}_".replace(".", "_") if not stem or _DEVICE.fullmatch(stem) else stem
        number = 1
        while name.casefold() in names:
            number += 1
            name = f"{stem} {number}"
        names[name.casefold()] = name
    return list(names.values())


def language_name(lang: str) -> str:
    """With its tag, for those who cannot read it."""
    return f"{msg('release.language').in_language(lang)} ({lang})" if catalogue_for(lang) == lang else lang


def paper_name(printing: Printing) -> str:
    return "US Letter" if printing.paper_option == "letter" else printing.paper_name


def edition_names(game: Game, ids: Sequence[str], lang: str) -> dict[str, str]:
    return dict(zip(ids, file_names([game.editions[key].name[lang] or key for key in ids], lang), strict=True))
