"""Watches the files that a game was read from, and tells when one is saved."""

import os
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path

import watchfiles

from pnp.source import files
from pnp.source.filesystem import Files, saved_names, saved_version

_SUFFIXES = files.CARD_LIST.suffixes + files.PICTURE.suffixes + files.FONT.suffixes + files.MARKDOWN.suffixes
_QUIET_MS = 10  # a save is taken to be over after this long
_LOOK_MS = 500  # network drives send no events, so the files are also looked at this often


class Watcher(Files):
    """A file stays watched once it has been read, since the engine caches some files and does not read them again."""

    def __init__(self, unsaved: Mapping[Path, bytes] | None = None) -> None:
        super().__init__(unsaved)
        self.contents: dict[Path, bytes] = {}  # of the YAML files and tables, as they were last read

    def read(self, path: Path) -> bytes:
        data = super().read(path)
        if path.suffix.lower() in files.CARD_LIST.suffixes:
            self.contents[path] = data
        return data

    def changed(self) -> bool:
        """Whether anything has changed since the last call. In a folder, only names that a game could use count."""
        versions, listings = self.files_read.copy(), self.folders_read.copy()
        saved = {path: now for path, then in versions.items() if (now := saved_version(path)) != then}
        listed = {path: names for path, then in listings.items() if (names := saved_names(path)) != then}
        self.files_read.update(saved)
        self.folders_read.update(listed)
        return bool(saved) or any(_usable(path, {*listings[path]} ^ {*names}) for path, names in listed.items())

    def watch(self, saved: Callable[[], object], stop: threading.Event) -> None:
        """Calls `saved` after each change. Folders are watched and not files, since many editors save by renaming."""
        while not stop.is_set():
            known = self._count()
            for _ in _events(self._folders(), stop):
                if self.changed():
                    saved()
                if self._count() != known:
                    break

    def _count(self) -> int:
        return len(self.files_read) + len(self.folders_read)

    def _folders(self) -> set[str]:
        real = map(os.path.realpath, [*self.files_read.copy(), *self.folders_read.copy()])
        return set(filter(os.path.isdir, (path if os.path.isdir(path) else os.path.dirname(path) for path in real)))


def _events(folders: set[str], stop: threading.Event) -> Iterator[object]:
    with suppress(OSError):  # a folder went while the watch was being set
        yield from watchfiles.watch(
            *folders,
            watch_filter=None,
            recursive=False,
            step=_QUIET_MS,
            debounce=_LOOK_MS,
            rust_timeout=_LOOK_MS,
            yield_on_timeout=True,
            ignore_permission_denied=True,
            stop_event=stop,
        )
    yield stop.wait(_LOOK_MS / 1000)


def _usable(folder: Path, names: Iterable[str]) -> bool:
    """Whether a game could use any of these. A name with no suffix may be that of a folder that is gone."""
    return any(
        name.lower().endswith(_SUFFIXES) or not Path(name).suffix or (folder / name).is_dir()
        for name in names
        if not name.startswith(files.LITTER)
    )
