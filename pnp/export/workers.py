"""Renders a PDF's pages in several processes, which never outlive their parent."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

import loky
from PIL import Image

from pnp.core.diagnostics import Fault
from pnp.core.messages import msg
from pnp.pdf.raster import Renderer

T = TypeVar("T")
Finish = Callable[[Image.Image], T]  # runs in the worker, so it must be picklable
_PIXELS_PER_WORKER = 4_000_000  # these take about as long to render as a process takes to start
_worker: list[Any] = []  # in a worker process: its Renderer and its Finish


def workers_for(sizes: Sequence[tuple[int, int]]) -> int:
    pixels = sum(width * height for width, height in sizes)
    return min(int(loky.cpu_count()), len(sizes), pixels // _PIXELS_PER_WORKER)


def render_in_workers(pdf: bytes, sizes: Sequence[tuple[int, int]], finish: Finish[T], workers: int) -> Iterator[T]:
    """With loky, since multiprocessing would run the caller's script again in each process."""
    workers_end, parents_end = multiprocessing.Pipe(duplex=False)
    pool = loky.ProcessPoolExecutor(workers, initializer=_start, initargs=(pdf, finish, workers_end))
    waiting: deque[Any] = deque()
    try:
        for page in enumerate(sizes):
            with _holding_ctrl_c(), _holding_termination():
                waiting.append(pool.submit(_work, *page))
            if len(waiting) > 3 * workers:  # or a large deck's pictures would all wait in memory
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    except loky.BrokenProcessPool:
        raise Fault("out-of-memory", msg("export.no_memory"), hint=msg("export.no_memory_hint")) from None
    finally:
        with workers_end, parents_end:
            for future in waiting:
                future.cancel()
            pool.shutdown()


@contextmanager
def _holding_ctrl_c() -> Iterator[None]:
    """A worker that starts meanwhile inherits the mask, so Ctrl-C cannot give a traceback while it loads."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


@contextmanager
def _holding_termination() -> Iterator[None]:
    """SIGTERM waits until a worker has been sent all that it starts with, or that worker would give a traceback."""
    if threading.current_thread() is not threading.main_thread() or not callable(signal.getsignal(signal.SIGTERM)):
        yield
        return
    held: list[int] = []
    before = signal.signal(signal.SIGTERM, lambda number, frame: held.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)
        if held:
            signal.raise_signal(signal.SIGTERM)


def _start(pdf: bytes, finish: Finish[Any], parent: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl-C
    threading.Thread(target=_exit_with, args=[parent], daemon=True).start()
    _worker[:] = Renderer(pdf), finish


def _exit_with(parent: Any) -> None:
    """Nothing is ever sent, so this waits until the parent's end closes, as it does when the parent is killed."""
    with suppress(EOFError, OSError):
        parent.recv()
    os._exit(1)


def _work(number: int, pixels: tuple[int, int]) -> Any:
    renderer, finish = _worker
    return finish(renderer.at_size(number, pixels))
