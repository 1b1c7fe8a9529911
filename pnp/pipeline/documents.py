"""The files that a build makes from a laid-out deck: first as Frames, which can have faults, then as bytes."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from pnp.check.faces import check_faces
from pnp.core import cache
from pnp.core.diagnostics import Report
from pnp.core.messages import msg
from pnp.core.options import Choice, Printing
from pnp.core.progress import Progress, silent
from pnp.frame import Frame, frames_in
from pnp.game.model import Game
from pnp.pdf.writer import About, write_pdf
from pnp.pipeline.deck import LaidOutDeck
from pnp.sheets.cutfile import CutFile
from pnp.sheets.impose import Piece, Run, Sheets, impose
from pnp.sheets.spread import sample, spread
from pnp.template.draft import marked
from pnp.template.face import Face

CARDS = "cards.pdf"
RULEBOOK = "rulebook.pdf"
BOOKLET = "rulebook-booklet.pdf"
BOX = "box.pdf"
BOARD_PLAN = "board-plan.pdf"
PREVIEW = "preview.png"
_PREVIEW_PIXELS = 1000


class Pdf(NamedTuple):
    pages: list[Frame]
    about: About


class Documents(NamedTuple):
    sheets: Sheets
    pdfs: dict[str, Pdf]  # by file name

    @property
    def names(self) -> list[str]:
        return [*self.pdfs, *self.cut_files, PREVIEW] if self.pdfs else []

    @property
    def cut_files(self) -> dict[str, CutFile]:
        return {
            f"{_with_stock('cut', stock)}-{number:02}.svg": cut_file
            for stock, run in self.sheets.runs.items()
            for number, cut_file in enumerate(run.cut_files, 1)
        }


def sheet_files(stock: str) -> tuple[str, str, str]:
    """The names of one stock's sheets: all of them, their fronts, and their backs."""
    stem = _with_stock("cards", stock)
    return f"{stem}.pdf", f"{stem}-fronts.pdf", f"{stem}-backs.pdf"


def has_rulebook(game: Game, printing: Printing, partial: bool) -> bool:
    return bool(game.rulebook) and printing.rulebook and not partial


def make_documents(
    laid_out: LaidOutDeck,
    choice: Choice,
    printing: Printing,
    partial: bool,
    report: Report,
    boxed: list[Piece] | None = None,
) -> Documents:
    """A `partial` build, of just some cards, has no rulebook. The box holds `boxed`, or else what is printed."""
    title, lang = laid_out.game.name[laid_out.lang], laid_out.lang
    secret = {deck.id for deck in laid_out.game.decks.values() if deck.secret}
    sheets = impose(laid_out.pieces, printing, title, lang, report, secret)
    if not laid_out.pieces:
        return Documents(sheets, {})
    pdfs = dict(pdf for stock, run in sheets.runs.items() for pdf in _sheet_pdfs(stock, run, printing, title, lang))
    if plans := [page for run in sheets.runs.values() for page in run.plan_pages]:
        pdfs[BOARD_PLAN] = Pdf(plans, About(msg("pieces.plan_of", name=title).in_language(lang), lang, "none"))
    if has_rulebook(laid_out.game, printing, partial):
        with report.catching():
            pdfs |= _rulebooks(laid_out, choice, printing, report)
    elif printing.booklet:
        report.warn("unused-option", msg("pipeline.no_booklet"), hint=msg("pipeline.leave_it_out"))
    if printing.box:
        from pnp.sheets.tuckbox import tuck_boxes

        fronts = [sides.front.frame for sides in laid_out.faces.values()]
        with report.catching():
            pages = tuck_boxes(laid_out.game, boxed or laid_out.pieces, laid_out.theme, lang, printing, report, fronts)
            pdfs[BOX] = Pdf(pages, About(msg("pipeline.box", title=title).in_language(lang), lang, "none"))
    known = {each.message for each in report.errors}  # a card's picture that is damaged has been reported with the card
    pages = [page for name in (RULEBOOK, BOX) if name in pdfs for page in pdfs[name].pages]
    for fault in laid_out.image_cache.prepare(pages).values():
        if fault.diagnostic.message not in known:
            report.add(fault.diagnostic)
    return Documents(sheets, pdfs)


def render(documents: Documents, laid_out: LaidOutDeck, progress: Progress = silent) -> Iterator[tuple[str, bytes]]:
    table = spread(sample(laid_out.pieces, 8), 4)
    dpi = min(150, _PREVIEW_PIXELS * 25.4 / max(table.size))
    with ThreadPoolExecutor(1) as beside:  # pdfium and Pillow let go of the GIL
        preview = beside.submit(_picture_of, write_pdf([table], image_cache=laid_out.image_cache), dpi)
        for name, pdf in documents.pdfs.items():
            yield name, write_pdf(pdf.pages, pdf.about, laid_out.image_cache, progress)
        yield from ((name, cut_file.svg()) for name, cut_file in documents.cut_files.items())
        yield PREVIEW, preview.result()


def _picture_of(pdf: bytes, dpi: float) -> bytes:
    def draw() -> bytes:
        from pnp.pdf.raster import png, rasterise

        return png(next(rasterise(pdf, dpi)))

    return cache.kept(cache.key("preview", pdf, dpi), draw)


def _with_stock(stem: str, stock: str) -> str:
    return f"{stem}-{stock}" if stock else stem


def _sheet_pdfs(stock: str, run: Run, printing: Printing, title: str, lang: str) -> Iterator[tuple[str, Pdf]]:
    whole, fronts, backs = sheet_files(stock)
    title = f"{title} · {stock}" if stock else title
    duplex = printing.flip if run.two_sided else "none"
    yield whole, Pdf(run.pages, About(title, lang, None if printing.layout == "single" else duplex))
    if (printing.manual_duplex or printing.reverse_backs) and run.two_sided:
        yield fronts, Pdf(run.pages[::2], About(msg("pipeline.fronts", title=title).in_language(lang), lang, "none"))
        pages = run.pages[1::2][:: -1 if printing.reverse_backs else 1]
        yield backs, Pdf(pages, About(msg("pipeline.backs", title=title).in_language(lang), lang, "none"))


def _rulebooks(laid_out: LaidOutDeck, choice: Choice, printing: Printing, report: Report) -> dict[str, Pdf]:
    from pnp.rulebook import Sources, make_booklet, make_rulebook, read_book

    def as_shown(face: Face) -> Frame:
        faulty = any(diagnostic.severity == "error" for diagnostic in face.diagnostics)
        return marked(face.frame, laid_out.lang) if faulty else face.frame

    frames = {id(face): as_shown(face) for sides in laid_out.faces.values() for face in sides.faces}
    fronts = {card: frames[id(front)] for card, (front, _) in laid_out.faces.items()}
    backs = {card: frames[id(back)] for card, (_, back) in laid_out.faces.items() if back}
    game, lang = laid_out.game, laid_out.lang
    sources = Sources(game, laid_out.theme, lang, laid_out.edition, choice.player_counts, fronts, backs)
    title = msg("pipeline.rulebook", title=game.name[lang]).in_language(lang)
    book = read_book(sources, report)
    pdfs = {RULEBOOK: Pdf(make_rulebook(book, printing.sheet, report), About(title, laid_out.lang, "long", True))}
    if printing.booklet:
        pdfs[BOOKLET] = Pdf(make_booklet(book, printing.sheet, report), About(title, laid_out.lang, "short"))
    book.passages.save()
    # The book also shows cards that --players leaves off the sheets, and those have not been checked yet.
    placed = {id(frame) for page in pdfs[RULEBOOK].pages for frame in frames_in(page.items)}
    on_sheets = {piece.card for piece in laid_out.pieces}
    shown = {
        card: [face for face in sides.faces if id(frames[id(face)]) in placed]
        for card, sides in laid_out.faces.items()
        if card not in on_sheets
    }
    check_faces(game, shown, lang, laid_out.image_cache, report)
    return pdfs
