"""The sheets and the rulebook as pictures, and as the PDFs that `pnp build` writes."""

import tempfile
from dataclasses import asdict, replace
from pathlib import Path

from pnp.core.diagnostics import Fault, InputError, Report
from pnp.core.geometry import PAPERS
from pnp.core.options import Choice, Printing
from pnp.pipeline import documents, jobs
from pnp.pipeline.documents import make_documents
from pnp.pipeline.opening import GameName, open_game
from pnp.preview import faults
from pnp.preview.bench import Bench
from pnp.preview.gallery import Json
from pnp.preview.wishes import Wish

_BOOKS = (documents.RULEBOOK, documents.BOOKLET)


class Pages:
    """Either the rulebook, or all else that a build prints. The last good pages stay."""

    def __init__(self, bench: Bench, *, rulebook: bool) -> None:
        self._bench, self._rulebook = bench, rulebook
        self._shown: Json = {"files": {}}
        self._good = False

    def state(self, wish: Wish, saves: int) -> Json:
        report, options, made = Report(), None, None
        try:
            with self._bench.sources.in_use(), report.stopping():
                printing, saved = wish.printing()
                options = _options(printing) | {"saved": saved}
                made = self._make(wish, _for(printing, self._rulebook), report, saves)
                diagnostics, good = report.verdict(draft=wish.draft), True
        except InputError as error:
            diagnostics, good = error.diagnostics, False
        if made and (good or not self._good):
            self._shown, self._good = made, good
        return self._shown | {
            "options": options,
            "ok": good,
            "kept": self._good and not good,
            "forgivable": bool(report.errors) and all(each.cards for each in report.errors),
            "diagnostics": faults.described(diagnostics),
        }

    def _make(self, wish: Wish, printing: Printing, report: Report, saves: int) -> Json:
        choice = _choice_for(wish.choice, self._rulebook)
        laid_out = self._bench.laid_out(
            open_game(wish.game, choice, report, wish.checks), choice, printing.bleed, report, saves, self._rulebook
        )
        sheets, pdfs = make_documents(laid_out, choice, printing, bool(choice.only_items), report)
        tokens = sum(laid_out.game.is_token(piece.card) for piece in laid_out.pieces)
        return {
            "files": {
                name: [self._bench.gallery.hang(page, laid_out.image_cache) for page in pdf.pages]
                for name, pdf in pdfs.items()
                if (name in _BOOKS) == self._rulebook
            },
            "cards": len(laid_out.pieces) - tokens,
            "tokens": tokens,
            "sheets": sheets.total,
            "two_sided": sheets.two_sided,
        }


def built_pdf(game: GameName, choice: Choice, wish: Wish, name: str) -> tuple[str, bytes]:
    """A real build from the files as they are now, and a name to save it by. Raises InputError as a build does."""
    printing = replace(_for(wish.printing()[0], name in _BOOKS), booklet=name == documents.BOOKLET)
    with tempfile.TemporaryDirectory(prefix="pnp-") as folder:
        choice = _choice_for(choice, name in _BOOKS)
        built = jobs.build(game, choice, printing, out=folder, draft=wish.draft, checks=wish.checks)
        if name not in built.documents.pdfs:
            raise Fault("file-missing", f"these options make no `{name}`")
        draft = "-draft" if any(each.forgiven for each in built.diagnostics) else ""
        return f"{built.game.id}{draft}-{name}", Path(folder, name).read_bytes()


def _for(printing: Printing, rulebook: bool) -> Printing:
    return replace(printing, rulebook=rulebook, booklet=False, box=printing.box and not rulebook)


def _choice_for(choice: Choice, rulebook: bool) -> Choice:
    """`--only` would leave the rulebook out."""
    return replace(choice, only=()) if rulebook else choice


def _options(printing: Printing) -> Json:
    paper = {"paper": printing.paper_option, "paper_name": printing.paper_name, "papers": list(PAPERS)}
    return asdict(printing) | paper
