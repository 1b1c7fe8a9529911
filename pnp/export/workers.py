"""Renders a PDF's pages in several processes."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor
from typing import TypeVar

from PIL import Image

from pnp.core.diagnostics import Fault
from pnp.core.messages import msg
from pnp.core.workers import Task, cores, workers
from pnp.pdf.raster import Renderer

T = TypeVar("T")
Finish = Callable[[Image.Image], T]  # runs in the worker, so it must be picklable
_PIXELS_PER_WORKER = 4_000_000  # these take about as long to render as a process takes to start


def workers_for(sizes: Sequence[tuple[int, int]]) -> int:
    pixels = sum(width * height for width, height in sizes)
    return min(cores(), len(sizes), pixels // _PIXELS_PER_WORKER)


def render_in_workers(pdf: bytes, sizes: Sequence[tuple[int, int]], finish: Finish[T], count: int) -> Iterator[T]:
    waiting: deque[Task[T]] = deque()
    try:
        with workers(count, _start, pdf, finish) as send:
            for page in enumerate(sizes):
                waiting.append(send(*page))
                if len(waiting) > 3 * count:  # or a large deck's pictures would all wait in memory
                    yield waiting.popleft().result()
            while waiting:
                yield waiting.popleft().result()
    except BrokenExecutor:
        raise Fault("out-of-memory", msg("export.no_memory"), hint=msg("export.no_memory_hint")) from None


def _start(pdf: bytes, finish: Finish[T]) -> Callable[[int, tuple[int, int]], T]:
    renderer = Renderer(pdf)
    return lambda number, pixels: finish(renderer.at_size(number, pixels))
