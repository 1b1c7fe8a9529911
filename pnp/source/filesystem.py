"""`Files`, through which the engine reads every file of a game.

A caller who wants to know what was read, or to try text that is not saved yet, runs the engine inside
`with Files(unsaved).in_use():`. That holds for its own thread alone, so several builds can run side by side.
"""

import os
from collections.abc import Hashable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path


class Files:
    """The disk, with `unsaved` laid over it. Those files need not exist on the disk, nor need their folders."""

    def __init__(self, unsaved: Mapping[Path, bytes] | None = None) -> None:
        self.unsaved = {_absolute(path): data for path, data in (unsaved or {}).items()}
        self.files_read: dict[Path, Hashable] = {}  # each with its version when it was first read
        self.folders_read: dict[Path, tuple[str, ...]] = {}  # each with the names that it had when first looked in

    @contextmanager
    def in_use(self) -> Iterator["Files"]:
        token = _in_use.set(self)
        try:
            yield self
        finally:
            _in_use.reset(token)

    def read(self, path: Path) -> bytes:
        """Raises OSError."""
        self.version(path)
        data = self._unsaved(path)
        return path.read_bytes() if data is None else data

    def version(self, path: Path) -> Hashable:
        """Differs whenever the file's content does. It counts as reading the file, since a cache asks only this."""
        if (data := self._unsaved(path)) is not None:
            return hash(data)
        version = saved_version(path)
        self.files_read.setdefault(_absolute(path), version)
        return version

    def size(self, path: Path) -> int:
        data = self._unsaved(path)
        return path.stat().st_size if data is None else len(data)

    def names(self, folder: Path) -> list[str]:
        """What a folder holds, in order; nothing if it cannot be read."""
        saved, folder = saved_names(folder), _absolute(folder)
        self.folders_read.setdefault(folder, saved)
        return sorted({*saved, *(path.relative_to(folder).parts[0] for path in self.unsaved if folder in path.parents)})

    def is_file(self, path: Path) -> bool:
        self._looked_for(path)
        return self._unsaved(path) is not None or os.path.isfile(path)

    def is_folder(self, path: Path) -> bool:
        self._looked_for(path)
        return os.path.isdir(path) or any(_absolute(path) in each.parents for each in self.unsaved)

    def exists(self, path: Path) -> bool:
        return self.is_file(path) or self.is_folder(path) or os.path.exists(path)

    def is_same(self, one: Path, other: Path) -> bool:
        return one.samefile(other) if os.path.exists(one) and os.path.exists(other) else one == other

    def _looked_for(self, path: Path) -> None:
        """A file that is missing now may be there later, so its folder counts as read."""
        if (folder := _absolute(path).parent) not in self.folders_read:
            self.folders_read[folder] = saved_names(folder)

    def _unsaved(self, path: Path) -> bytes | None:
        return self.unsaved.get(_absolute(path)) if self.unsaved else None


class _Disk(Files):
    """The default, which keeps no record. A record would grow for as long as the caller's program runs."""

    def version(self, path: Path) -> Hashable:
        return saved_version(path)

    def names(self, folder: Path) -> list[str]:
        return list(saved_names(folder))

    def _looked_for(self, path: Path) -> None:
        pass


_DISK = _Disk()
_in_use: ContextVar[Files] = ContextVar("files")


def current() -> Files:
    return _in_use.get(_DISK)


def saved_version(path: Path) -> Hashable:
    try:
        found = path.stat()
    except (OSError, ValueError):
        return None
    return found.st_mtime_ns, found.st_ctime_ns, found.st_size, found.st_ino


def saved_names(folder: Path) -> tuple[str, ...]:
    try:
        return tuple(sorted(os.listdir(folder)))
    except (OSError, ValueError):
        return ()


def _absolute(path: Path) -> Path:
    return Path(os.path.abspath(path))
