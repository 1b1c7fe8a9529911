"""A build lays its cards out a batch at a time, and keeps only the Frame of a face that has no faults.

For a large deck, workers take batches from the end while this process goes on from the start. They only fill its
FaceCache. Every card still passes through here in order, so nothing that is printed or said depends on them.
"""

import gc
from collections.abc import Callable, Container, Mapping, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from pnp.check.legibility import Legibility
from pnp.core.diagnostics import Report
from pnp.core.messages import msg
from pnp.core.progress import Progress, tracked
from pnp.frame import Frame
from pnp.game.model import Card, Edition, Game
from pnp.pdf.images import ImageCache
from pnp.pipeline.face_cache import FaceCache, Stored
from pnp.source.filesystem import Files, current
from pnp.template.face import Face
from pnp.template.faces import Sides

if TYPE_CHECKING:
    from pnp.core.workers import Task

BATCH = 100  # cards
_BATCHES_PER_WORKER = 10  # fewer are done before it has started
_CORES_LEFT = 2  # on a machine with two, a worker saved about a seventh of the time, for a third more memory
_MOST_WORKERS = 7  # this process could not keep up with more


class Work(NamedTuple):
    """All that a worker needs."""

    game: Game
    edition: Edition
    lang: str
    art: Mapping[str, Path]
    bleed: float
    dpi: float
    batches: Sequence[Sequence[Card]]


def in_batches(cards: Sequence[Card]) -> list[Sequence[Card]]:
    return [cards[start : start + BATCH] for start in range(0, len(cards), BATCH)]


def lay_out_batches(
    work: Work, printed: Container[Card], cache: FaceCache, image_cache: ImageCache, progress: Progress
) -> dict[Card, Sides]:
    """Each batch holds either cards that are `printed` on the sheets, or cards that are not."""
    faces, total = dict[Card, Sides](), sum(map(len, work.batches))
    # A card that is not printed must not raise the resolution of a picture that is.
    legibility = {True: Legibility(image_cache), False: Legibility(ImageCache(work.dpi, cache.theme.font_folders))}
    frames: dict[str, Frame] = {}  # by digest

    def slimmed(face: Face, faultless: set[int]) -> Face:
        """Drops a faultless face's tree, and makes equal Frames one object, since a PDF shares them by identity."""
        frame = frames.setdefault(cache.digests.of(face.frame), face.frame)
        if id(face.tree) in faultless:
            return face._replace(frame=frame, tree=None)
        return face if frame is face.frame else face._replace(frame=frame)

    def overall_progress(doing: str, done: int, total: int) -> None:
        progress(doing, len(faces) + done, total)

    cache.load()
    with _Workers(work) as workers:
        for number, cards in enumerate(work.batches):
            if stored := workers.result(number):
                cache.take(stored)
            laid = cache.lay_out(tracked(cards, total, msg("pipeline.laying_out"), overall_progress), work.bleed)
            if is_printed := cards[0] in printed:  # together, and not one by one as the check comes to need them
                image_cache.prepare_once([face.frame for sides in laid.values() for face in sides.faces], progress)
            faultless, new = cache.store(legibility[is_printed])
            for card, (front, back) in laid.items():
                faces[card] = Sides(slimmed(front, faultless), back and slimmed(back, faultless))
            workers.send_more(number, worth_starting=bool(new and len(new.faces) > len(cards) / 2))
    cache.save()
    return faces


class _Workers(ExitStack):
    """If they fail in any way, their batches are laid out here instead."""

    def __init__(self, work: Work) -> None:
        super().__init__()
        self._work, self._unsent, self._count = work, len(work.batches), 0
        self._send: Callable[[int], Task[Stored]] | None = None
        self._tasks: dict[int, Task[Stored]] = {}

    def result(self, number: int) -> Stored | None:
        with suppress(Exception):
            return self._tasks.pop(number).result() if number in self._tasks else None
        return None

    def send_more(self, number: int, *, worth_starting: bool) -> None:
        """Keeps each worker one batch ahead. This process does the few after `number` itself, which beats waiting."""
        if not self._send and worth_starting and (wanted := (self._unsent - number) // _BATCHES_PER_WORKER):
            from pnp.core.workers import cores, workers

            if (count := min(wanted, cores() - _CORES_LEFT, _MOST_WORKERS)) > 0:
                with suppress(OSError, NotImplementedError):  # a sandbox may have no semaphores
                    self._send = self.enter_context(workers(count, _start, self._work, current().unsaved))
                    self._count = count
        busy = sum(not task.is_done() for task in self._tasks.values())
        while self._send and busy < 2 * self._count and self._unsent > number + 3:
            self._unsent, busy = self._unsent - 1, busy + 1
            self._tasks[self._unsent] = self._send(self._unsent)


def _start(work: Work, unsaved: Mapping[Path, bytes]) -> Callable[[int], Stored]:
    gc.set_threshold(500_000, 50, 100)  # as in the command line
    with Files(unsaved).in_use() as files:
        cache = FaceCache(work.game, work.edition, work.lang, work.art, Report())
    legibility = Legibility(ImageCache(work.dpi, cache.theme.font_folders))

    def lay_out(number: int) -> Stored:
        with files.in_use():
            cache.lay_out(work.batches[number], work.bleed)
            _, batch = cache.store(legibility)
        return cache.stored([batch] if batch else [])

    return lay_out
