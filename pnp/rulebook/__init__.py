"""Rulebooks: Markdown and the game's data become blocks, the blocks are cut into slices, and the slices fill pages."""

from pnp.core.diagnostics import Report
from pnp.core.geometry import Size
from pnp.frame import Frame
from pnp.rulebook.book import Book
from pnp.rulebook.booklet import PAGES_TO_A_SHEET, fold, with_printing_note
from pnp.rulebook.gamedata import Sources
from pnp.rulebook.pages import make_pages
from pnp.rulebook.reader import read_book

__all__ = ["Sources", "make_booklet", "make_rulebook", "read_book"]


def make_rulebook(book: Book, paper: Size, report: Report) -> list[Frame]:
    return make_pages(book, paper, 1, report)


def make_booklet(book: Book, paper: Size, report: Report) -> list[Frame]:
    """The book is laid out again for half a sheet, so that its type stays readable."""
    half = Size(paper.height / 2, paper.width)
    return with_printing_note(fold(make_pages(book, half, PAGES_TO_A_SHEET, report)), book)
