"""One running preview: the thread that the engine works on, the watcher, and what each open page is told."""

import asyncio
import threading
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import NamedTuple, TypeVar

from pnp.core.diagnostics import InputError
from pnp.preview.cards import Cards
from pnp.preview.engine import Engine, Superseded
from pnp.preview.faults import PageDiagnostic
from pnp.preview.image_store import Json
from pnp.preview.newcard import NewCards
from pnp.preview.pages import Pages
from pnp.preview.request import CommandLine, PageRequest

T = TypeVar("T")
_CHOICES_KEPT = 6
# Before the full check, so that the page can fetch the quick fronts and an editor can finish a save of several steps.
_PAUSE = 0.12
_TYPING_PAUSE = 0.9  # after an edit in the page, which has had its own quick fronts
_RULEBOOK_PAUSE = 1.5  # laying out a rulebook holds up the cards, so it waits until the saves have stopped


class Views(NamedTuple):
    cards: Cards
    pages: dict[str, Pages]  # by the page's name for them


class LivePreview:
    def __init__(self, command_line: CommandLine) -> None:
        self.command_line, self.engine = command_line, Engine()
        self._thread = ThreadPoolExecutor(1)  # the engine's caches are not thread-safe
        self.new_cards = NewCards(self.engine)
        self._views: dict[str, Views] = {}
        self._saved, self._stop = asyncio.Event(), threading.Event()
        self._typed_at = -_TYPING_PAUSE
        if command_line.game:
            self._check_game()

    def _check_game(self) -> None:
        """Raises InputError if the command line names no game or a wrong option, which no save could mend."""
        cards = self.views(PageRequest(self.command_line, {})).cards
        cards.state(self.engine.saves)
        errors = [each for each in cards.diagnostics if each.severity == "error"]
        no_game = any(each.code == "file-kind" and each.at and not each.at.line for each in errors)
        if errors and (no_game or not any(each.at for each in errors)):
            raise InputError(errors)

    def views(self, asked: PageRequest) -> Views:
        key = repr((asked.game, asked.choice))
        if key not in self._views:
            pages = {"print": Pages(self.engine, rulebook=False), "rulebook": Pages(self.engine, rulebook=True)}
            self._views[key] = Views(Cards(self.engine, asked), pages)
        self._views[key] = self._views.pop(key)  # the latest last
        if len(self._views) > _CHOICES_KEPT:
            del self._views[next(iter(self._views))]
        return self._views[key]

    async def run(self, job: Callable[..., T], *arguments: object) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, job, *arguments)

    async def run_first(self, job: Callable[..., T], *arguments: object) -> T:
        """For a short job, which then does not wait for a whole deck to be laid out."""
        result: Future[T] = Future()

        def work() -> None:
            if result.set_running_or_notify_cancel():
                try:
                    result.set_result(job(*arguments))
                except Exception as error:
                    result.set_exception(error)

        self.engine.urgent.append(work)
        self._thread.submit(self.engine.do_urgent_jobs)
        return await asyncio.wrap_future(result)

    def expect_edit(self) -> None:
        """The page itself is about to save a file, which the watcher may see before `edited` is called."""
        self._typed_at = time.monotonic()

    def edited(self) -> None:
        self.expect_edit()
        self.engine.watcher.changed()  # so that the watcher does not tell of it again
        self._wake()

    async def events(self, asked: PageRequest, view: str) -> AsyncIterator[tuple[str, object]]:
        """What a page should show, now and after each save."""
        cards, pages = self.views(asked)
        first = True
        while not self._stop.is_set():
            saves, saved = self.engine.saves, self._saved
            with suppress(Superseded):
                if not first:
                    typing = time.monotonic() - self._typed_at < _TYPING_PAUSE
                    if not typing and view == "cards" and (fronts := await self.run(cards.quick_fronts)):
                        yield "fronts", fronts
                    elif not typing:
                        yield "saved", None
                    if await _within(saved, _TYPING_PAUSE if typing else _PAUSE):
                        continue
                yield "cards", (state := await self.run(cards.state, saves))
                if view in pages:
                    # The variable keeps the pictures alive, should another tab choose other print options.
                    held = await self.run(pages[view].state, asked, saves)
                    yield "pages", held
                elif view == "cards" and not await _within(saved, _RULEBOOK_PAUSE):
                    yield "rulebook", await self.run(_rulebook_faults, self.views(asked), asked, state, saves)
            first = False
            await saved.wait()

    async def watch(self) -> None:
        """Until `stop`."""
        loop = asyncio.get_running_loop()
        await asyncio.to_thread(self.engine.watcher.watch, lambda: loop.call_soon_threadsafe(self._wake), self._stop)

    def stop(self) -> None:
        """Ends the watcher and the event streams, which would keep the server from stopping."""
        self._stop.set()
        self._wake()

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)

    def _wake(self) -> None:
        self.engine.saves += 1
        waiting, self._saved = self._saved, asyncio.Event()
        waiting.set()


async def _within(event: asyncio.Event, seconds: float) -> bool:
    with suppress(TimeoutError):
        await asyncio.wait_for(event.wait(), seconds)
    return event.is_set()


def _rulebook_faults(views: Views, asked: PageRequest, cards: Json, saves: int) -> list[PageDiagnostic]:
    """What only the rulebook has to say. The cards' own errors come first, as they may be the cause."""
    known = views.cards.diagnostics
    if not (cards["game"] and cards["game"]["rulebook"]) or any(each.severity == "error" for each in known):
        return []
    book, said = views.pages["rulebook"].state(asked, saves), {(each.code, each.at) for each in known}
    found: list[PageDiagnostic] = book["diagnostics"] if book["options"] else []
    return [each for each in found if (each.diagnostic.code, each.diagnostic.at) not in said]
