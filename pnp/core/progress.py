"""How long work tells its caller that it is moving."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")
Progress = Callable[[str, int, int], None]  # what is being done, how many are done, out of how many


def silent(doing: str, done: int, total: int) -> None:
    """The Progress of a caller who does not care."""


def tracked(items: Iterable[T], total: int, doing: str, progress: Progress) -> Iterator[T]:
    for done, item in enumerate(items, 1):
        yield item
        progress(doing, done, total)
