"""Rulebooks: Markdown and the game's data become blocks, the blocks are cut into slices, and the slices fill pages."""

from pnp.core.diagnostics import Report
from pnp.core.geometry import Size
from pnp.frame import Frame
from pnp.rulebook.booklet import PAGES_TO_A_SHEET, fold
from pnp.rulebook.facts import Sources
from pnp.rulebook.pages import make_pages
from pnp.rulebook.reader import read_book

__all__ = ["Sources", "make_booklet", "make_rulebook"]


def make_rulebook(sources: Sources, paper: Size, report: Report) -> list[Frame]:
    return make_pages(read_book(sources, report), paper, 1, report)


def make_booklet(sources: Sources, paper: Size, report: Report) -> list[Frame]:
    """The book is laid out again for half a sheet, so that its type stays readable."""
    half = Size(paper.height / 2, paper.width)
    return fold(make_pages(read_book(sources, report), half, PAGES_TO_A_SHEET, report))
