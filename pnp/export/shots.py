"""Faces as pictures of an exact size, each rendered once, on all cores."""

import signal
from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

import loky
import pypdfium2
from PIL import Image

from pnp.core.diagnostics import Fault
from pnp.core.geometry import Box, Size, onto
from pnp.core.progress import Progress, tracked
from pnp.frame import Frame, Placed
from pnp.pdf.images import ImageCache
from pnp.pdf.writer import write_pdf

T = TypeVar("T")
Finish = Callable[[Image.Image], T]  # runs in the worker, so it must be picklable
_WORTH_A_WORKER = 4_000_000  # pixels, which take about as long to render as a process takes to start
_worker: list[Any] = []  # in a worker process: its document and its Finish


class Shot(NamedTuple):
    """A face in the middle of a picture, at its true scale, turned clockwise. Its bleed must reach past the edges."""

    face: Frame
    pixels: tuple[int, int]
    dpi: float
    degrees: int = 0

    @property
    def page(self) -> Frame:
        size = Size(*(side * 25.4 / self.dpi for side in self.pixels))
        return Frame(size, (Placed(self.face, onto(self.face.size, Box(0, 0, *size), self.degrees)),))


def shot_of(face: Frame, dpi: float, bleed: float = 0) -> Shot:
    width, height = (max(1, round((side + 2 * bleed) * dpi / 25.4)) for side in face.size)
    return Shot(face, (width, height), dpi)


def shop_shot(face: Frame, pixels: tuple[int, int], dpi: float, *, is_back: bool) -> Shot:
    """Shops take cards upright. A wide card's back turns the other way, so that both tops are on one edge."""
    return Shot(face, pixels, dpi, (270 if is_back else 90) if face.size.width > face.size.height else 0)


def developed(
    shots: Sequence[Shot], finish: Finish[T], image_cache: ImageCache, doing: str, progress: Progress
) -> Iterator[T]:
    """What `finish` makes of each, in order. One that comes again is kept until its last turn."""
    pages: dict[Shot, int] = {}
    turns = [pages.setdefault(shot, len(pages)) for shot in shots]
    if not pages:
        return
    pdf = write_pdf([shot.page for shot in pages], image_cache=image_cache)
    rendered = tracked(_rendered(pdf, [shot.pixels for shot in pages], finish), len(pages), doing, progress)
    left, kept = Counter(turns), dict[int, T]()
    for page in turns:
        if page not in kept:
            kept[page] = next(rendered)
        left[page] -= 1
        yield kept[page] if left[page] else kept.pop(page)
    next(rendered, None)  # lets the workers go


def unchanged(image: Image.Image) -> Image.Image:
    return image


def _rendered(pdf: bytes, sizes: list[tuple[int, int]], finish: Finish[T]) -> Iterator[T]:
    workers = min(loky.cpu_count(), len(sizes), sum(width * height for width, height in sizes) // _WORTH_A_WORKER)
    if workers < 2:
        with pypdfium2.PdfDocument(pdf) as document:
            yield from (_render(document, finish, *page) for page in enumerate(sizes))
        return
    # pdfium is not thread-safe. loky starts processes alike on every system, and unlike multiprocessing
    # it does not run the caller's script again in each.
    pool = loky.ProcessPoolExecutor(workers, initializer=_start_worker, initargs=(pdf, finish))
    waiting: deque[Any] = deque()
    try:
        for page in enumerate(sizes):
            waiting.append(pool.submit(_work, *page))
            if len(waiting) > 3 * workers:  # or a large deck's pictures would all wait in memory
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    except loky.BrokenProcessPool:
        hint = "close other programs, or ask for less with --dpi or --only"
        raise Fault("out-of-memory", "rendering was stopped, most likely for lack of memory", hint=hint) from None
    finally:
        for future in waiting:
            future.cancel()
        pool.shutdown()


def _start_worker(pdf: bytes, finish: Finish[Any]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to answer
    _worker[:] = pypdfium2.PdfDocument(pdf), finish


def _work(number: int, pixels: tuple[int, int]) -> Any:
    document, finish = _worker
    return _render(document, finish, number, pixels)


def _render(document: Any, finish: Finish[T], number: int, pixels: tuple[int, int]) -> T:
    page = document[number]
    # The size in pixels is rounded up, and the page is then fitted to it exactly.
    scale = min((side - 0.01) / points for side, points in zip(pixels, page.get_size(), strict=True))
    image = page.render(scale=scale, rev_byteorder=True).to_pil().convert("RGB")
    page.close()
    return finish(image)
