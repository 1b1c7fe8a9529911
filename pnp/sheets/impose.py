"""Cards become pages. Each size has sheets of its own, so that every cut runs straight across."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from pnp.core.diagnostics import Report
from pnp.core.geometry import IDENTITY, Box, Size, around, onto
from pnp.core.options import Marks, Printing
from pnp.core.phrases import phrase
from pnp.frame import WHITE, Colour, Frame, Item, Outline, Placed, Shape, rectangle
from pnp.game.model import Card
from pnp.sheets.fit import check_offset, checked_grid
from pnp.sheets.grid import Axis, Grid, Spot
from pnp.sheets.label import AIR, FOR_MARKS, Band, find_band, label
from pnp.sheets.marks import LEAST_BLEED_FOR_TICKS, cutting_guides, fold_line


class Piece(NamedTuple):
    """One physical card or token."""

    card: Card
    front: Frame
    back: Frame | None


class Position(NamedTuple):
    page: int  # from 1
    spot: Spot


class Laid(NamedTuple):
    card: Card
    front: Position
    back: Position | None


class Sheets(NamedTuple):
    pages: list[Frame]
    laid: list[Laid]
    two_sided: bool

    @property
    def total(self) -> int:
        return len(self.pages) // (2 if self.two_sided else 1)


def impose(pieces: Sequence[Piece], printing: Printing, title: str, lang: str, report: Report) -> Sheets:
    if any(printing.back_offset) and printing.layout != "duplex":
        message = f"--back-offset does nothing, as the {printing.layout} layout prints no second side"
        report.warn("unused-option", message, hint="leave it out, or use --layout duplex")
    if printing.layout == "single":
        return _singles(pieces)
    sheets = Sheets([], [], printing.layout == "duplex" and any(piece.back for piece in pieces))
    loads, guides_for = _loads(pieces, printing, report), cache(_guides)
    for number, (grid, load) in enumerate(loads, 1):
        guides, band = guides_for(grid, len(load), printing.sheet, printing.margin, printing.marks)
        fronts, backs = _lay(sheets, grid, load, printing)
        wordings = _wordings(title, number, len(loads), sheets.two_sided, printing, lang)
        words = [label(band, wordings)] if band else []
        sheets.pages.append(Frame(printing.sheet, (*fronts, *(backs if grid.fold else ()), guides, *words)))
        if sheets.two_sided:  # even with no backs, or every later front would land on a back
            sheets.pages.append(Frame(printing.sheet, tuple(backs or _no_backs(grid, len(load), printing, lang))))
    return sheets


def ground_of(frame: Frame) -> Colour | None:
    """The colour that lies under the whole of a face, if one does."""
    first = frame.items[0] if frame.items else None
    whole = isinstance(first, Shape) and first.outline == rectangle(frame.trim.grown(frame.bleed))
    return first.fill if isinstance(first, Shape) and whole and first.fill and first.fill.alpha == 1 else None


def _loads(pieces: Sequence[Piece], printing: Printing, report: Report) -> list[tuple[Grid, list[Piece]]]:
    by_size: dict[Size, list[Piece]] = {}
    for piece in pieces:
        by_size.setdefault(piece.front.size, []).append(piece)
    loads: list[tuple[Grid, list[Piece]]] = []
    for size, alike in by_size.items():
        with report.catching():
            grid = checked_grid(alike[0].card, size, printing, report)
            if printing.layout == "duplex" and any(piece.back for piece in alike):
                check_offset(grid, printing, report)
            loads += ((grid, alike[start : start + grid.capacity]) for start in range(0, len(alike), grid.capacity))
    return loads


def _lay(sheets: Sheets, grid: Grid, load: Sequence[Piece], printing: Printing) -> tuple[list[Item], list[Item]]:
    """The next sheet's fronts and backs. Notes in `sheets` where each card is."""
    paper, page = printing.sheet, len(sheets.pages) + 1
    fronts, backs = [], []
    for place, piece in enumerate(load):
        spot, back = grid.spot(place), None
        fronts.append((piece.front, spot))
        if piece.back and (grid.fold or sheets.two_sided):
            behind = spot.behind(paper, grid.fold or _axis(printing))
            if not grid.fold:
                behind = behind._replace(box=behind.box.moved(*printing.back_offset))
            backs.append((piece.back, behind))
            back = Position(page + sheets.two_sided, behind)
        sheets.laid.append(Laid(piece.card, Position(page, spot), back))
    return _side(fronts), _side(backs)


def _axis(printing: Printing) -> Axis:
    return "vertical" if printing.flip == "long" else "horizontal"


def _side(faces: Sequence[tuple[Frame, Spot]]) -> list[Item]:
    """Faces lie on one coat of their ground. Without it, smoothing leaves a pale hairline where two meet."""
    coats: dict[Colour, list[Outline]] = {}
    for frame, spot in faces:
        if (ground := ground_of(frame)) and ground != WHITE:
            coats.setdefault(ground, []).append(rectangle(spot.box.grown(frame.bleed)))
    under = [Shape(tuple(s for cell in cells for s in cell), ground) for ground, cells in coats.items() if cells[1:]]
    return [*under, *(Placed(frame, onto(frame.size, spot.box, spot.rotation)) for frame, spot in faces)]


def _guides(grid: Grid, count: int, paper: Size, margin: float, marks: Marks) -> tuple[Placed, Band | None]:
    """A sheet's cutting guides, and the room that they leave for its label."""
    spots = [grid.spot(place) for place in range(count)]
    folded = [spot.behind(paper, grid.fold) for spot in spots] if grid.fold else []
    used = around(spot.box for spot in spots + folded).grown(grid.bleed)
    band = find_band(used, paper, margin, FOR_MARKS)
    if marks == "none" or grid.bleed >= LEAST_BLEED_FOR_TICKS:  # no cut depends on the marks in the margin
        band = band or find_band(used, paper, margin, AIR)
    free, area = band.rest if band else Box(0, 0, *paper), grid.area
    reach = Box(free.x, free.y, min(free.right, area.right) - free.x, min(free.bottom, area.bottom) - free.y)
    items = cutting_guides(marks, [spot.box for spot in spots], grid.bleed, reach)
    if grid.fold and marks != "none":
        items.append(fold_line(grid, free))
    return Placed(Frame(paper, tuple(items)), IDENTITY), band


def _no_backs(grid: Grid, count: int, printing: Printing, lang: str) -> list[Item]:
    """A blank page looks like a fault, and some printers skip one."""
    backs = around(grid.spot(place).behind(printing.sheet, _axis(printing)).box for place in range(count))
    band = find_band(backs.moved(*printing.back_offset).grown(grid.bleed), printing.sheet, printing.margin, FOR_MARKS)
    words = phrase(lang, "This sheet has no backs. Print this page too.", "這張沒有牌背，此頁仍須一併列印。")
    return [label(band, [words, phrase(lang, "No backs", "無牌背")], measured=False)] if band else []


def _singles(pieces: Sequence[Piece]) -> Sheets:
    sheets = Sheets([], [], False)

    def add(frame: Frame) -> Position:
        sheets.pages.append(frame._replace(items=(Placed(frame, IDENTITY),)))
        return Position(len(sheets.pages), Spot(frame.trim.moved(frame.bleed, frame.bleed), 0))

    for piece in pieces:
        sheets.laid.append(Laid(piece.card, add(piece.front), piece.back and add(piece.back)))
    return sheets


def _wordings(title: str, number: int, total: int, two_sided: bool, printing: Printing, lang: str) -> list[str]:
    """From the fullest to the shortest."""
    parts = [phrase(lang, f"sheet {number} of {total}", f"第 {number} 張，共 {total} 張")]
    parts.append(phrase(lang, "print at 100%", "以 100% 實際大小列印"))
    brief = [f"{number}/{total}", "100%"]
    if two_sided:
        edge = "長" if printing.flip == "long" else "短"
        parts.append(phrase(lang, f"flip on the {printing.flip} edge", f"雙面列印，{edge}邊翻轉"))
        brief.append(phrase(lang, f"{printing.flip}-edge flip", f"{edge}邊翻轉"))
    elif printing.layout == "gutterfold":
        parts.append(phrase(lang, "fold in half, glue, then cut", "對摺、黏合後再裁切"))
    choices = [title, *parts], parts, [title, *brief], brief, brief[:2]
    return [" · ".join(choice) for choice in choices]
