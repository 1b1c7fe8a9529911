"""Worker processes, which never outlive their parent.

They are loky's, since multiprocessing would run the caller's script again in each process.
"""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker
from typing import Any, Generic, TypeVar

import loky

T = TypeVar("T")
_work: list[Callable[..., Any]] = []  # in a worker process: what its `start` gave


class Task(Generic[T]):
    def __init__(self, sent: "Future[Future[T]]") -> None:
        self._sent = sent

    def is_done(self) -> bool:
        return self._sent.done() and bool(self._sent.exception() or self._sent.result().done())

    def result(self) -> T:
        """Raises BrokenExecutor if a worker has died."""
        return self._sent.result().result()


def cores() -> int:
    """A frozen program would start itself again, and not Python."""
    return 1 if getattr(sys, "frozen", False) or not sys.executable else int(loky.cpu_count())


@contextmanager
def workers(count: int, start: Callable[..., Callable[..., T]], *arguments: Any) -> Iterator[Callable[..., Task[T]]]:
    """Gives a function that sends a task. Each worker calls `start` once, and then its result for each of its tasks.

    On the way out it waits for the tasks that were sent, so send only a few ahead.
    """
    workers_end, parents_end = multiprocessing.Pipe(duplex=False)
    with (
        workers_end,
        parents_end,
        loky.ProcessPoolExecutor(count, initializer=_start, initargs=(workers_end, start, arguments)) as pool,
        # Signals interrupt only the main thread, so none can leave a worker with half of what it starts with.
        ThreadPoolExecutor(1, initializer=_hold_ctrl_c) as sender,
    ):
        yield lambda *task: Task(sender.submit(pool.submit, _do, *task))


def _hold_ctrl_c() -> None:
    """Workers inherit this from the thread that starts them, so Ctrl-C cannot give a traceback while they load."""
    if sys.platform != "win32":
        resource_tracker.ensure_running()  # first, since starting it lets Ctrl-C through again
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])


def _start(parent: Any, start: Callable[..., Callable[..., Any]], arguments: tuple[Any, ...]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl-C
    threading.Thread(target=_exit_with, args=[parent], daemon=True).start()
    _work[:] = [start(*arguments)]


def _exit_with(parent: Any) -> None:
    """Nothing is ever sent, so this waits until the parent's end closes, as it does when the parent is killed."""
    with suppress(EOFError, OSError):
        parent.recv()
    os._exit(1)


def _do(*task: Any) -> Any:
    return _work[0](*task)
