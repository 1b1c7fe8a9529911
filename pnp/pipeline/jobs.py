"""The way from a game's files to its PDFs. `validate` is `build` without the writing."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pnp.check.rules import Dealt
from pnp.core.diagnostics import Diagnostic, Fault, Report, Span
from pnp.core.messages import msg
from pnp.core.options import Choice, Printing
from pnp.core.progress import Progress, silent
from pnp.game.model import Game
from pnp.pipeline import manifest, output
from pnp.pipeline.deck import LaidOutDeck, lay_out_deck
from pnp.pipeline.documents import Documents, has_rulebook, make_documents, render
from pnp.pipeline.earlier import last_record
from pnp.pipeline.opening import Check, GameName, open_game
from pnp.source.filesystem import current

if TYPE_CHECKING:
    from pnp.pipeline.printed.changes import Changes


@dataclass(frozen=True)
class Built:
    game: Game
    folder: Path
    manifest: dict[str, Any]  # as in manifest.json; it lists no files if `changed` found nothing to print
    diagnostics: tuple[Diagnostic, ...]  # warnings
    documents: Documents
    cleared: output.Cleared  # the last build's files that this one does not make
    notes: tuple[str, ...]  # what was decided for the designer, each a Message
    changes: "Changes | None" = None  # with `changed`, if `pnp printed` has recorded what is on paper


@dataclass(frozen=True)
class Validated:
    game: Game
    diagnostics: tuple[Diagnostic, ...]  # warnings
    setups: list[Dealt]
    languages: tuple[str, ...]
    editions: tuple[str, ...]
    pieces: int


def build(
    game: GameName,
    choice: Choice | None = None,
    printing: Printing | None = None,
    *,
    out: str | os.PathLike[str] | None = None,
    changed: bool = False,
    draft: bool = False,
    strict: bool = False,
    checks: Iterable[Check] = (),
    progress: Progress = silent,
) -> Built:
    """Writes the PDFs, the preview and the manifest. Raises InputError, having written nothing, if it cannot."""
    choice, printing, report = choice or Choice(), printing or Printing(), Report()
    with report.stopping():
        checked = open_game(game, choice, report, checks)
        partial = changed or bool(choice.only_items)
        book = has_rulebook(checked.game, printing, partial)
        laid_out = lay_out_deck(
            checked, choice, printing.bleed, report, progress, dpi=printing.dpi, whole_box=book, trees=False
        )
        folder = _folder(out, checked.game)
        earlier = manifest.prints_in(last_record(folder)) if partial else {}
        looks = manifest.looks_of(laid_out)
        prints = manifest.prints_of(laid_out.pieces, looks, earlier)
        boxed = laid_out.pieces  # the box must hold all the cards, and not only the changed ones
        changes = _since_printed(laid_out, choice) if changed else None
        if changes:
            laid_out = replace(laid_out, pieces=changes.pieces_to_print(laid_out.pieces))
        elif changed:
            laid_out = replace(laid_out, pieces=manifest.changed(laid_out.pieces, looks, earlier))
        documents = make_documents(laid_out, choice, printing, partial, report, boxed)
        diagnostics = report.verdict(strict=strict, draft=draft)
        record = manifest.make_manifest(laid_out, choice.player_counts, printing, documents, prints)
        files = render(documents, laid_out, progress)
        cleared = output.publish(folder, files, record) if laid_out.pieces else output.Cleared()
    return Built(checked.game, folder, record, diagnostics, documents, cleared, laid_out.notes, changes)


def validate(
    game: GameName,
    choice: Choice | None = None,
    printing: Printing | None = None,
    *,
    out: str | os.PathLike[str] | None = None,
    draft: bool = False,
    strict: bool = False,
    checks: Iterable[Check] = (),
    progress: Progress = silent,
) -> Validated:
    """Checks every language and edition, unless the choice names one. Raises InputError with all the faults."""
    choice, printing, report = choice or Choice(), printing or Printing(), Report()
    with report.stopping():
        checked = open_game(game, choice, report, checks, every_deck=True)
        own = checked.game.language(choice.lang)
        languages = (own,) if choice.lang else checked.game.languages or (own,)
        editions = (choice.edition,) if choice.edition else tuple(checked.game.editions)
        partial, image_cache = bool(choice.only_items), None
        book = has_rulebook(checked.game, printing, partial)
        for edition, lang in product(editions, languages):
            each = replace(choice, lang=lang, edition=edition)
            laid_out = lay_out_deck(
                checked,
                each,
                printing.bleed,
                report,
                progress,
                image_cache=image_cache,
                dpi=printing.dpi,
                whole_box=book,
                trees=False,
            )
            documents, image_cache = make_documents(laid_out, each, printing, partial, report), laid_out.image_cache
        output.check_folder(_folder(out, checked.game), documents.names)
    diagnostics = report.verdict(strict=strict, draft=draft)
    # Every optional deck was checked, but the count is of what a build would print.
    asked = choice.with_decks or choice.only_items
    unasked = {card for card in checked.game.optional_cards if not (asked or card.new)}
    pieces = sum(piece.card not in unasked for piece in laid_out.pieces)
    return Validated(checked.game, diagnostics, checked.dealt, languages, editions, pieces)


def _since_printed(laid_out: LaidOutDeck, choice: Choice) -> "Changes | None":
    from pnp.pipeline.printed import changes, record

    found = record.read(record.path_to_read(laid_out.game))
    return found and changes.compare(laid_out, choice, found)


def _folder(out: str | os.PathLike[str] | None, game: Game) -> Path:
    folder = Path("build", game.id) if out is None else Path(out)
    beside = game.pictures and current().is_same(folder, game.file.parent)
    if beside and game.file.name in last_record(folder).get("files", ()):
        raise Fault("output", msg("cut.over_itself", name=game.file.name), Span(game.file), msg("cut.over_itself_hint"))
    return folder
