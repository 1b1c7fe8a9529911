"""A PDF of finished cards as a game: which pages hold faces, which hold their backs, and what is doubtful."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from pathlib import Path

from PIL import Image

from pnp.core.diagnostics import Fault, Report, Span
from pnp.core.geometry import Box, Size
from pnp.core.messages import listed, msg
from pnp.core.options import Choice
from pnp.frame import Art, Frame, Picture
from pnp.game.ready_made import ReadyMade, card_entry, usual_size
from pnp.pdf.cut_card import CutCard
from pnp.pdf.foreign import read_pdf
from pnp.pdf.raster import Renderer
from pnp.pdf.writer import write_pdf
from pnp.pictures.cache import digest
from pnp.pipeline.pdf_grid import AXES, PER_MM, Axis, Layout, Page, are_two_styles, divided, find_layout, look_alike
from pnp.source import files
from pnp.source.nodes import Table

_MOST_PIXELS = 1500  # along a page
_OUT_OF_PLACE = 8  # mm that a back may lie from where its front is
_MANY = 60  # different pictures; there is no need to count further


def cut_pdf(path: Path, choice: Choice, report: Report) -> ReadyMade:
    """Raises a Fault if the file cannot be read, or no cards are found in it."""
    return _Cutter(path, choice, report).cut()


class _Cutter:
    def __init__(self, path: Path, choice: Choice, report: Report) -> None:
        self._path, self._choice, self._report = path, choice, report
        data = files.read(path, files.PDF)
        self._pdf, self._key = read_pdf(data, path), digest(data)
        self._pages = list(self._rendered_pages())
        self._guessed: set[int] = set()  # pages that lack the marks or outlines which the others have
        self._layouts = self._find_layouts()
        if not choice.back_pages:
            self._find_unmarked_fold()
        self._pictures: dict[str, Art] = {}
        self._doubts: dict[str, list[int]] = defaultdict(list)  # the pages of each

    def cut(self) -> ReadyMade:
        with_cards = [n for n in range(len(self._pages)) if self._filled(n)]
        if not with_cards:
            message = msg("cut.no_grid", name=self._path.name)
            raise Fault("pdf-grid", message, Span(self._path), msg("cut.no_grid_hint"))
        way = self._choice.back_pages or self._pdf.flip
        fronts = list(range(0 if way in ("long", "short") else with_cards[0], with_cards[-1] + 1, 2))
        way = way or self._guess_backs(fronts, with_cards)
        if way == "last":
            backs = dict.fromkeys(with_cards[:-1], with_cards[-1])
        else:
            backs = {} if way == "none" else {n: n + 1 for n in fronts if n in with_cards and n + 1 < len(self._pages)}
        faces = [n for n in with_cards if n not in backs.values()]
        cards = [card for n in faces for card in self._cards(n, backs.get(n), way)]
        used = {*faces, *backs.values()}
        self._doubts["skipped"] = [n for n, page in enumerate(self._pages) if n not in used and not page.is_blank]
        self._doubts["notes"] = [n for n in sorted(used) if self._pdf.pages[n].has_notes]
        self._doubts["layers"] = faces if self._pdf.hides_layers else []
        for why, pages in self._doubts.items():
            if pages:
                message = msg(f"cut.doubt_{why}", pages=_numbers(pages))
                self._report.warn("pdf-cut", message, Span(self._path), msg(f"cut.doubt_{why}_hint"))
        return ReadyMade(cards, list(self._remarks(faces, backs)), self._pictures)

    def _rendered_pages(self) -> Iterator[Page]:
        """The pages as they will be printed: pdfium sees only pnp's own copy of them."""
        frames = []
        for n, page in enumerate(self._pdf.pages):
            whole = Box(0, 0, *page.size)
            frames.append(
                Frame(page.size, (Picture(CutCard(f"{self._key}-{n}", self._path, page.form, whole), whole),))
            )
        with closing(Renderer(write_pdf(frames))) as renderer:
            for n, page in enumerate(self._pdf.pages):
                picture = renderer.at_dpi(n, 25.4 * min(PER_MM, _MOST_PIXELS / max(page.size)))
                yield Page(page.size, page.trim, picture, renderer.drawn(n))

    def _find_layouts(self) -> list[Layout | None]:
        found = [find_layout(page) for page in self._pages]
        if not (grid := self._choice.grid):
            return found
        agreeing = [
            own for own, page in zip(found, self._pages, strict=True) if own and own.agrees_with(grid, page.size)
        ]
        fullest = max(self._pages, key=lambda page: page.inked_area)
        model = max(agreeing, key=lambda own: len(own.cells)) if agreeing else divided(fullest, *grid)
        for n, (page, own) in enumerate(zip(self._pages, found, strict=True)):
            if not (own and all(abs(a - b) < 1 for a, b in zip(own.cells[0][2:], model.cells[0][2:], strict=True))):
                found[n] = model if page.size == fullest.size else divided(page, *grid)
                if model.found_by in ("marks", "outlines"):
                    self._guessed.add(n)
        return found

    def _find_unmarked_fold(self) -> None:
        """Finds sheets that are to be folded: different cards on one half, and one same picture opposite each."""
        cells = [(n, cell) for n in range(len(self._pages)) for cell in self._filled(n)]
        if any(layout and layout.found_by != "outlines" for layout in self._layouts):
            return
        for side, axis in enumerate(AXES):
            fronts = [(n, cell) for n, cell in cells if cell[side] + cell[side + 2] < self._pages[n].size[side] / 2 + 1]
            if not fronts or 2 * len(fronts) != len(cells):
                continue
            opposite = [(n, self._pages[n].mirrored(cell, axis)) for n, cell in fronts]
            faces, backs = self._distinct_thumbnails(fronts), self._distinct_thumbnails(opposite)
            all_there = all(self._pages[n].is_filled(cell) for n, cell in opposite)
            if all_there and len(backs) == 1 < len(faces) and not _shared(faces, backs):
                for n, layout in enumerate(self._layouts):
                    own = [cell for page, cell in fronts if page == n]
                    self._layouts[n] = layout._replace(cells=own, fold=axis) if layout and own else None
                return

    def _filled(self, n: int) -> list[Box]:
        layout = self._layouts[n]
        return [cell for cell in layout.cells if self._pages[n].is_filled(cell)] if layout else []

    def _back_of(self, cell: Box, n: int, axis: Axis) -> Box:
        """Where, on page `n`, the back lies of a card that is in that cell on the page before."""
        page, layout = self._pages[n], self._layouts[n]
        if layout and layout.found_by == "page":
            return layout.cells[0]
        box = page.mirrored(cell, axis)
        near = (own for own in (layout.cells if layout else ()) if box.grown(_OUT_OF_PLACE).holds(own))
        return next((own for own in near if abs(own.width - box.width) + abs(own.height - box.height) < 1), box)

    def _guess_backs(self, fronts: Sequence[int], with_cards: Sequence[int]) -> str:
        """Guesses `--back-pages`. Backs repeat where faces differ, and on a part-filled page they mirror the fronts."""
        if any(layout and layout.fold for layout in self._layouts):
            return "none"
        if fronts[-1] + 1 < len(self._pages) and all(map(self._filled, fronts)):
            places = [(n + 1, self._back_of(cell, n + 1, "vertical")) for n in fronts for cell in self._filled(n)]
            if all(self._pages[n].is_filled(cell) for n, cell in places):
                faces, backs = (
                    self._distinct_thumbnails((n, cell) for n in fronts for cell in self._filled(n)),
                    self._distinct_thumbnails(places),
                )
                few = len(backs) <= max(1, len(places) // 3) and len(places) > 1 and not _shared(faces, backs)
                last = fronts[-1]
                moved = not all(self._pages[last + 1].is_filled(cell) for cell in self._filled(last))
                if moved or (few and len(backs) < len(faces) and len(backs) < _MANY):
                    return "long" if self._pages[last].size.width <= self._pages[last].size.height else "short"
                if few or self._pages_come_in_pairs(fronts, faces, backs):
                    self._doubts["backs"] = [n + 1 for n in fronts]
                    return "none"
        *others, last = with_cards
        ending = self._distinct_thumbnails((last, cell) for cell in self._filled(last))
        if others and len(ending) == 1 and len(self._filled(last)) >= max(2, len(self._filled(others[0]))):
            earlier = self._distinct_thumbnails((n, cell) for n in others for cell in self._filled(n))
            self._doubts["backs"] = [] if _shared(earlier, ending) else [last]
        return "none"

    def _pages_come_in_pairs(self, fronts: Sequence[int], faces: list[Image.Image], backs: list[Image.Image]) -> bool:
        """Backs that all differ still share a style, and leave the same places empty as their fronts."""
        counts = [len(self._filled(n)) for n in fronts]
        if any(count != len(self._filled(n + 1)) for n, count in zip(fronts, counts, strict=True)):
            return False
        return min(counts) < max(counts) or are_two_styles(faces, backs)

    def _distinct_thumbnails(self, cells: Iterable[tuple[int, Box]]) -> list[Image.Image]:
        found: list[Image.Image] = []
        for n, cell in cells:
            if len(found) < _MANY and not _shared([thumbnail := self._pages[n].thumbnail(cell)], found):
                found.append(thumbnail)
        return found

    def _cards(self, n: int, back_page: int | None, way: str) -> Iterator[Table]:
        page, layout, cells = self._pages[n], self._layouts[n], self._filled(n)
        assert layout
        rotation, upright_page = page.rotation(cells), page.size.width <= page.size.height
        flips_sideways = layout.found_by == "page" or way == "last" or (way == "long") == upright_page
        axis: Axis = layout.fold or ("vertical" if flips_sideways else "horizontal")
        behind = [] if back_page is None else [self._back_of(cell, back_page, axis) for cell in cells]
        if layout.fold:
            back_page, behind = n, [page.mirrored(cell, axis) for cell in cells]
        elif back_page is not None and way == "last":
            behind = self._filled(back_page)[:1] * len(cells)
        elif back_page is not None and layout.found_by != "page":
            spare = [self._back_of(cell, back_page, axis) for cell in layout.cells]
            if self._pages[back_page].has_more_than([*spare, *self._filled(back_page)]):
                self._doubts["outside"].append(back_page)
        if layout.found_by != "page" and page.has_more_than([*layout.cells, *(behind if layout.fold else ())]):
            self._doubts["outside"].append(n)
        trim = Size(*(round(side, 1) for side in cells[0][2:]))
        is_odd = layout.found_by == "grid" and not usual_size(trim, slack=1.5)
        asked = self._choice.grid or layout.grid
        is_overruled = any(own > most for own, most in zip(layout.grid, asked, strict=True))
        if is_odd or is_overruled or layout.is_inside_its_cards or layout.found_by == "middle" or n in self._guessed:
            self._doubts["edges"].append(n)
        if layout.found_by in ("gaps", "grid") and (usual := usual_size(trim)):  # measured only to a pixel
            trim = usual[0]
        size = None if self._choice.size else trim.turned if rotation % 180 else trim
        for number, cell in enumerate(cells, 1):
            name = f"p{n + 1}" if layout.found_by == "page" else f"p{n + 1}-{number}"
            art, back = self._picture(name, n, cell, layout.bleed, rotation), None
            if back_page is not None and not self._choice.back:
                own, box, back = self._layouts[back_page], behind[number - 1], "none"
                if self._pages[back_page].is_filled(box):
                    turned = (-rotation if axis == "vertical" else 180 - rotation) % 360
                    bleed = own.bleed if own and box in own.cells else 0
                    back = self._picture(f"{name}-back", back_page, box, bleed, turned)
            yield card_entry(self._path, size, id=name, name=name, art=art, back=back)

    def _picture(self, name: str, n: int, trim: Box, bleed: float, rotation: int) -> str:
        form = self._pdf.pages[n].form
        self._pictures[name] = CutCard(f"{self._key}-{n}", self._path, form, trim, bleed, rotation)
        return name

    def _remarks(self, faces: Sequence[int], backs: dict[int, int]) -> Iterator[str]:
        alike: dict[tuple[str, str], list[int]] = defaultdict(list)
        layouts = {n: layout for n in faces if (layout := self._layouts[n])}
        for n, layout in layouts.items():
            size = Size(*layout.cells[0][2:])
            alike[str(size.turned if self._pages[n].rotation(layout.cells) % 180 else size), layout.found_by].append(n)
        for (measures, found_by), pages in alike.items():
            columns, rows = max(layouts[n].grid for n in pages)
            how = msg(f"cut.by_{found_by}", columns=columns, rows=rows)
            yield msg("cut.found", count=sum(len(self._filled(n)) for n in pages), size=measures, how=how)
        is_folded = any(layout.fold for layout in layouts.values())
        if self._choice.back and (backs or is_folded):
            yield msg("cut.backs_replaced")
        elif is_folded:
            yield msg("cut.backs_folded")
        elif backs:
            yield msg("cut.backs_on", pages=_numbers(backs.values()))
        elif not self._choice.back:
            yield msg("cut.no_backs")


def _shared(some: Sequence[Image.Image], others: Sequence[Image.Image]) -> bool:
    return any(look_alike(one, other) for one in some for other in others)


def _numbers(pages: Iterable[int]) -> str:
    numbers = [n + 1 for n in sorted(set(pages))]
    shown = numbers if len(numbers) <= 12 else [*numbers[:10], "…", numbers[-1]]
    return msg("cut.pages", count=len(numbers), numbers=listed(shown))
