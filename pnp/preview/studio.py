"""One running preview: the thread that the engine works on, the watcher, and what each open page is told."""

import asyncio
import tempfile
import threading
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

from pnp.core.diagnostics import Diagnostic
from pnp.preview.bench import Bench, Overtaken
from pnp.preview.cards import Cards
from pnp.preview.newcard import NewCards
from pnp.preview.pages import Pages
from pnp.preview.wishes import Setting, Wish

T = TypeVar("T")
_CHOICES_KEPT = 6
# Between the sketch and the full check: the page fetches its picture, and an editor finishes a save of several steps.
_PAUSE = 0.12


class Views(NamedTuple):
    cards: Cards
    pages: dict[str, Pages]  # by the page's name for them


class Studio:
    def __init__(self, setting: Setting) -> None:
        self.setting, self.bench = setting, Bench()
        self._engine = ThreadPoolExecutor(1)  # its caches are not thread-safe
        self._folder = tempfile.TemporaryDirectory(prefix="pnp-")
        self.new_cards = NewCards(self.bench, Path(self._folder.name))
        self._views: dict[str, Views] = {}
        self._saved, self._stop = asyncio.Event(), threading.Event()

    def first_look(self) -> tuple[Diagnostic, ...]:
        """Before it is served: what there is to say of the game on the command line."""
        if not self.setting.game:
            return ()
        cards = self.views(Wish(self.setting, {})).cards
        cards.state(self.bench.saves)
        return cards.diagnostics

    def views(self, wish: Wish) -> Views:
        key = repr((wish.game, wish.choice))
        if key not in self._views:
            pages = {"print": Pages(self.bench, rulebook=False), "rulebook": Pages(self.bench, rulebook=True)}
            self._views[key] = Views(Cards(self.bench, wish), pages)
        self._views[key] = self._views.pop(key)  # the latest last
        if len(self._views) > _CHOICES_KEPT:
            del self._views[next(iter(self._views))]
        return self._views[key]

    async def run(self, job: Callable[..., T], *arguments: object) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._engine, job, *arguments)

    async def news(self, wish: Wish, view: str) -> AsyncIterator[tuple[str, object]]:
        """What a page should show, now and after each save."""
        cards, pages = self.views(wish)
        first = True
        while not self._stop.is_set():
            saves, saved = self.bench.saves, self._saved
            with suppress(Overtaken):
                if not first:
                    if view == "cards" and (sketch := await self.run(cards.sketch)):
                        yield "sketch", sketch
                    with suppress(TimeoutError):
                        await asyncio.wait_for(saved.wait(), _PAUSE)
                        continue
                yield "cards", await self.run(cards.state, saves)
                if view in pages:
                    # Held, or another tab's print options would take these pictures down.
                    held = await self.run(pages[view].state, wish, saves)
                    yield "pages", held
            first = False
            await saved.wait()

    async def watch(self) -> None:
        """Until `stop`."""
        loop = asyncio.get_running_loop()
        await asyncio.to_thread(self.bench.sources.watch, lambda: loop.call_soon_threadsafe(self._wake), self._stop)

    def stop(self) -> None:
        """Ends the watch and the news, which would keep the server waiting."""
        self._stop.set()
        self._wake()

    def close(self) -> None:
        self._engine.shutdown(cancel_futures=True)
        self._folder.cleanup()

    def _wake(self) -> None:
        self.bench.saves += 1
        waiting, self._saved = self._saved, asyncio.Event()
        waiting.set()
