"""The engine as the preview uses it: what it reads is watched, and converted pictures last from save to save."""

from collections import deque
from collections.abc import Callable
from contextvars import Context
from functools import partial
from pathlib import Path

from pnp.core.diagnostics import Report
from pnp.core.options import Choice
from pnp.pdf.images import PRINT_DPI, ImageCache
from pnp.pipeline.deck import LaidOutDeck, lay_out_deck
from pnp.pipeline.opening import CheckedGame
from pnp.preview.image_store import ImageStore, Json
from pnp.preview.watcher import Watcher
from pnp.template.face import Face
from pnp.template.theme import Theme

_PICTURES_HELD = 200


class Superseded(Exception):
    """Another file was saved during this work, so its result is no longer wanted."""


class Engine:
    def __init__(self) -> None:
        self.watcher, self.image_store = Watcher(), ImageStore()
        self.saves = 0
        self.readable: dict[str, dict[Path, bytes]] = {}  # by game: its files when all its cards could last be read
        self.urgent: deque[Callable[[], object]] = deque()  # jobs that are done between two cards of a long one
        self._held: deque[Json] = deque(maxlen=_PICTURES_HELD)
        self._image_cache: ImageCache | None = None
        self._font_folders: list[Path] = []

    def laid_out(
        self,
        game: CheckedGame,
        choice: Choice,
        bleed: float,
        report: Report,
        saves: int | None = None,
        book: bool = False,
    ) -> LaidOutDeck:
        """Stops early if another file is saved meanwhile, when given the count of `saves` so far."""
        self.do_urgent_jobs()
        lay_out = partial(lay_out_deck, game, choice, bleed, report, self._until_after(saves), whole_box=book)
        laid_out = lay_out(image_cache=self._image_cache)
        if self._image_cache and laid_out.theme.font_folders != self._font_folders:  # the text in drawings uses these
            laid_out = lay_out()
        self._image_cache, self._font_folders = laid_out.image_cache, laid_out.theme.font_folders
        return laid_out

    def picture(self, face: Face, theme: Theme) -> Json:
        """Of a face that belongs to no laid-out deck. It can be fetched until many more have been made."""
        if not self._image_cache or theme.font_folders != self._font_folders:
            self._image_cache, self._font_folders = ImageCache(PRINT_DPI, theme.font_folders), theme.font_folders
        self._held.append(self.image_store.add(face.frame, self._image_cache, face))
        return self._held[-1]

    def do_urgent_jobs(self) -> None:
        while self.urgent:
            Context().run(self.urgent.popleft())  # or it would read through the long job's Files

    def _until_after(self, saves: int | None) -> Callable[..., None]:
        def progress(*_: object) -> None:
            self.do_urgent_jobs()
            if saves is not None and saves != self.saves:
                raise Superseded

        return progress
