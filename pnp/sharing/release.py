"""`pnp release`: the whole game as one ZIP, for other people to print."""

import io
import os
import re
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

from pnp.core.diagnostics import Diagnostic, Fault, Report, Span
from pnp.core.messages import ENGLISH, listed, msg
from pnp.core.options import Choice, Printing
from pnp.core.progress import Progress, silent, tracked
from pnp.frame import Frame
from pnp.game.model import Game
from pnp.pdf import seal
from pnp.pdf.writer import About, write_pdf
from pnp.pipeline import output
from pnp.pipeline.deck import LaidOutDeck, lay_out_deck
from pnp.pipeline.documents import Pdf, has_rulebook
from pnp.pipeline.opening import Check, GameName, open_game
from pnp.sharing.contents import Folder, edition_names, language_name, make_folder, paper_name
from pnp.sharing.cover import cover, cover_png
from pnp.sharing.guide import guide
from pnp.text.words import HANGUL, has_han

PAPERS = (Printing(paper="a4"), Printing(paper="letter"))
_FIXED_DATE = (2000, 1, 1, 0, 0, 0)
_KANA = re.compile("[\u3041-\u30fa]")


class Release(NamedTuple):
    game: Game
    data: bytes  # the ZIP
    files: list[dict[str, Any]]  # each with its `name` in the ZIP, its `kind`, and what it is for
    diagnostics: tuple[Diagnostic, ...]  # warnings
    notes: list[str]  # what it lacks, each a Message

    @property
    def file_name(self) -> str:
        return f"{self.game.id}-print-and-play.zip"


class _File(NamedTuple):
    entry: dict[str, Any]
    content: Pdf | Frame  # a Frame is a cover
    deck: LaidOutDeck


def make_release(
    game: GameName,
    choice: Choice | None = None,
    papers: Sequence[Printing] = PAPERS,
    *,
    out: Path | None = None,
    strict: bool = False,
    checks: Iterable[Check] = (),
    progress: Progress = silent,
) -> Release:
    """Checks all that `validate` does, on each paper, and writes nothing. Raises InputError.

    The papers differ in nothing else. With `out`, a file that is in its way is found before the long work.
    """
    choice, report = choice or Choice(), Report()
    with report.stopping():
        checked = open_game(game, choice, report, checks, every_deck=True)
        loaded, folders, cache = checked.game, list[Folder](), None
        if out:
            _check_place(out, loaded)
        languages = [loaded.language(choice.lang)] if choice.lang else loaded.languages or [_written_in(loaded)]
        editions = [loaded.edition(choice.edition).id] if choice.edition else list(loaded.editions)
        bleed, dpi, book = papers[0].bleed, papers[0].dpi, has_rulebook(loaded, papers[0], False)
        looks = list(product(languages, editions))
        for lang, edition in tracked(looks, len(looks), msg("release.checking"), progress):
            each = replace(choice, lang=lang, edition=edition)
            deck = lay_out_deck(checked, each, bleed, report, image_cache=cache, dpi=dpi, whole_box=book, trees=False)
            folders += [make_folder(deck, each, printing, report) for printing in papers if deck.pieces]
            cache = deck.image_cache
        if report.errors:  # the guide and the cover need whole decks
            report.verdict(strict=strict)
        files = list(_files(folders, report))
        for file in files:
            pages = file.content.pages if isinstance(file.content, Pdf) else [file.content]
            for fault in file.deck.image_cache.prepare(pages).values():
                report.add(fault.diagnostic)
        diagnostics = report.verdict(strict=strict)
        data = _zip(loaded, tracked(files, len(files), msg("release.writing"), progress))
    return Release(loaded, data, [file.entry for file in files], diagnostics, list(_notes(loaded, folders)))


def save_release(release: Release, path: Path) -> None:
    """Raises a Fault, and leaves the earlier release as it was."""
    _check_place(path, release.game)
    output.write_file(path, release.data, msg("release.cannot_write_hint"))


def _check_place(path: Path, game: Game) -> None:
    output.check_file(path, msg("release.cannot_write_hint"))
    if os.path.lexists(path):
        with suppress(OSError, zipfile.BadZipFile), zipfile.ZipFile(path) as earlier:
            if earlier.comment.startswith(_heading(game)):
                return
        raise Fault("output", msg("release.other_game", path=path), Span(path), msg("release.other_game_hint"))


def _heading(game: Game) -> bytes:
    return " ".join(game.name[ENGLISH].split())[:200].encode() + b"\n"


def _written_in(game: Game) -> str:
    """The language of a game that names none. Using the computer's would make the ZIP differ between machines."""
    texts = [card.name[ENGLISH] + card.text[ENGLISH] for card in game.all_cards]
    chinese = [text for text in texts if has_han(text) and not (_KANA.search(text) or HANGUL.search(text))]
    return "zh-TW" if 2 * len(chinese) > len(texts) else ENGLISH


def _files(folders: Sequence[Folder], report: Report) -> Iterator[_File]:
    """By language, then paper, then edition. Where there is nothing to choose, there is no folder."""
    languages = list(dict.fromkeys(folder.deck.lang for folder in folders))
    for lang in languages:
        own = [folder for folder in folders if folder.deck.lang == lang]
        deck, home = own[0].deck, f"{language_name(lang)}/" if len(languages) > 1 else ""
        editions = edition_names(deck.game, list(dict.fromkeys(folder.deck.edition.id for folder in own)), lang)
        name, picture = (home + msg(key).in_language(lang) for key in ("release.guide", "release.cover"))
        about = About(msg("release.guide_title", game=deck.game.name[lang]).in_language(lang), lang, "none")
        page = guide(own, list(editions.values()), report)
        yield _File({"name": f"{name}.pdf", "kind": "guide", "lang": lang}, Pdf([page], about), deck)
        yield _File({"name": f"{picture}.png", "kind": "cover", "lang": lang}, cover(deck), deck)
        for deck, printing, printables in own:
            place = f"{home}{paper_name(printing)}/" + (f"{editions[deck.edition.id]}/" if len(editions) > 1 else "")
            for each in printables:
                entry = {"name": f"{place}{each.name}.pdf", "kind": each.kind, "lang": lang, "sheets": each.sheets}
                yield _File(entry | {"edition": deck.edition.id, "paper": printing.paper_option}, each.pdf, deck)


def _zip(game: Game, files: Iterable[_File]) -> bytes:
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for entry, content, deck in files:
            info = zipfile.ZipInfo(entry["name"], _FIXED_DATE)
            info.create_system, info.external_attr = 3, 0o100644 << 16  # a plain file, alike on every system
            if isinstance(content, Pdf):
                archive.writestr(info, write_pdf(*content, deck.image_cache), zipfile.ZIP_DEFLATED)
            else:
                archive.writestr(info, cover_png(content, deck.image_cache))
        archive.comment = _heading(game) + seal.BLANK.encode()
    return seal.sealed(data.getvalue())


def _notes(game: Game, folders: Sequence[Folder]) -> Iterator[str]:
    if not game.rulebook:
        yield msg("release.no_rulebook")
    boxless = (paper_name(each.printing) for each in folders if all(file.kind != "box" for file in each.files))
    if papers := list(dict.fromkeys(boxless)):
        yield msg("release.no_box", papers=listed(papers, "or"))
    faces = (face for sides in folders[0].deck.faces.values() for face in sides.faces)
    if not (game.date or os.environ.get("SOURCE_DATE_EPOCH")) and any("build_date" in face.shown for face in faces):
        yield msg("release.todays_date")
