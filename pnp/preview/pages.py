"""The sheets and the rulebook as pictures, and as the PDFs that `pnp build` writes."""

import tempfile
from dataclasses import asdict, replace
from pathlib import Path
from typing import get_args

from pnp.core.diagnostics import Fault, InputError, Report
from pnp.core.geometry import PAPERS
from pnp.core.messages import msg
from pnp.core.options import Choice, Printing
from pnp.game.pieces import Role
from pnp.pipeline import documents, jobs
from pnp.pipeline.documents import make_documents
from pnp.pipeline.opening import GameName, open_game
from pnp.preview import faults
from pnp.preview.engine import Engine
from pnp.preview.image_store import Json
from pnp.preview.request import PageRequest

_BOOKS = (documents.RULEBOOK, documents.BOOKLET)


class Pages:
    """Either the rulebook, or all else that a build prints. The last good pages stay."""

    def __init__(self, engine: Engine, *, rulebook: bool) -> None:
        self._engine, self._rulebook = engine, rulebook
        self._shown: Json = {"files": {}}
        self._good = False

    def state(self, asked: PageRequest, saves: int) -> Json:
        report, options, made = Report(), None, None
        try:
            with self._engine.watcher.in_use(), report.stopping():
                printing, saved = asked.printing()
                options = _options(printing) | {"saved": saved}
                made = self._make(asked, _for(printing, self._rulebook), report, saves)
                diagnostics, good = report.verdict(draft=asked.draft), True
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

    def _make(self, asked: PageRequest, printing: Printing, report: Report, saves: int) -> Json:
        choice = _choice_for(asked.choice, self._rulebook)
        laid_out = self._engine.laid_out(
            open_game(asked.game, choice, report, asked.checks), choice, printing.bleed, report, saves, self._rulebook
        )
        sheets, pdfs = make_documents(laid_out, choice, printing, bool(choice.only_items), report)
        roles = [piece.card.form.role for piece in laid_out.pieces]
        return {
            "files": {
                name: [self._engine.image_store.add(page, laid_out.image_cache) for page in pdf.pages]
                for name, pdf in pdfs.items()
                if (name in _BOOKS) == self._rulebook
            },
            "counts": {role: roles.count(role) for role in get_args(Role)},
            "sheets": sheets.total,
            "two_sided": sheets.two_sided,
            "two_sided_files": [documents.sheet_files(stock)[0] for stock, run in sheets.runs.items() if run.two_sided],
        }


def built_pdf(game: GameName, choice: Choice, asked: PageRequest, name: str) -> tuple[str, bytes]:
    """A real build from the files as they are now, and a name to save it by. Raises InputError as a build does."""
    printing = replace(_for(asked.printing()[0], name in _BOOKS), booklet=name == documents.BOOKLET)
    with tempfile.TemporaryDirectory(prefix="pnp-") as folder:
        choice = _choice_for(choice, name in _BOOKS)
        built = jobs.build(game, choice, printing, out=folder, draft=asked.draft, checks=asked.checks)
        if name == documents.CARDS and len(stocks := list(built.documents.sheets.runs)) == 1:
            name = documents.sheet_files(stocks[0])[0]
        if name not in built.documents.pdfs:
            raise Fault("file-missing", msg("preview.no_such_pdf", name=name))
        draft = "-draft" if any(each.forgiven for each in built.diagnostics) else ""
        lang = f"-{built.manifest['lang']}" if name in _BOOKS and len(built.game.languages) > 1 else ""
        return f"{built.game.id}{lang}{draft}-{name}", Path(folder, name).read_bytes()


def _for(printing: Printing, rulebook: bool) -> Printing:
    return replace(printing, rulebook=rulebook, booklet=False, box=printing.box and not rulebook)


def _choice_for(choice: Choice, rulebook: bool) -> Choice:
    """`--only` would leave the rulebook out."""
    return replace(choice, only=()) if rulebook else choice


def _options(printing: Printing) -> Json:
    paper = {"paper": printing.paper_option, "paper_name": printing.paper_name, "papers": list(PAPERS)}
    return asdict(printing) | paper
