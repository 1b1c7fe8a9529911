"""What some work found on the disk, so that a later build can tell whether it would find the same."""

import hashlib
from collections.abc import Callable, Hashable
from contextlib import suppress
from pathlib import Path
from typing import Any

from pnp.core import bundled
from pnp.source.files import LITTER
from pnp.source.filesystem import Files, saved_version
from pnp.text.installed import installed_files

Findings = dict[tuple[str, str], Any]  # the answer to each question about each path


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _without_litter(names: list[str]) -> list[str]:
    return [name for name in names if not name.startswith(LITTER)]


_QUESTIONS: dict[str, Callable[[Files, Path], Any]] = {
    "is_file": lambda files, path: files.is_file(path),
    "is_folder": lambda files, path: files.is_folder(path),
    "exists": lambda files, path: files.exists(path),
    "names": lambda files, path: _without_litter(files.names(path)),
    "size": lambda files, path: files.size(path),
    "content": lambda files, path: _digest(files.read(path)),
    "installed_fonts": lambda *_: _digest(ascii([(f.path, saved_version(f.path)) for f in installed_files()]).encode()),
}


class NotedFiles(Files):
    """Passes each question on to the Files below, and notes the answer."""

    def __init__(self, below: Files) -> None:
        super().__init__(below.unsaved)
        self._below = below
        self.findings: Findings = {}
        self.is_steady = True  # no file was unreadable, and none changed between two questions

    def confirms(self, findings: Findings) -> bool:
        """Whether the disk still gives those answers. If so, they are added to its own findings."""
        try:
            now = dict(self.findings)
            for asked, answer in findings.items():
                if asked not in now:
                    now[asked] = _QUESTIONS[asked[0]](self._below, Path(asked[1]))
                if now[asked] != answer:
                    return False
        except OSError:
            return False
        self.findings = now
        return True

    def note_installed_fonts(self) -> None:
        """The system's fonts are not read through Files, so they are noted apart."""
        if ("installed_fonts", "") not in self.findings:
            self._ask("installed_fonts", "")

    def read(self, path: Path) -> bytes:
        try:
            data = self._below.read(path)
        except OSError:
            self.is_steady = False
            raise
        self._note("content", path, _digest(data))
        return data

    def version(self, path: Path) -> Hashable:
        if path.parent != bundled.FONTS and ("content", str(path)) not in self.findings:  # pnp's own are in every key
            with suppress(OSError):
                self.read(path)
        return self._below.version(path)

    def size(self, path: Path) -> int:
        return int(self._ask("size", path))

    def names(self, folder: Path) -> list[str]:
        self._note("names", folder, _without_litter(names := self._below.names(folder)))
        return names

    def is_file(self, path: Path) -> bool:
        return bool(self._ask("is_file", path))

    def is_folder(self, path: Path) -> bool:
        return bool(self._ask("is_folder", path))

    def exists(self, path: Path) -> bool:
        return bool(self._ask("exists", path))

    def _ask(self, question: str, path: Path | str) -> Any:
        self._note(question, path, answer := _QUESTIONS[question](self._below, Path(path)))
        return answer

    def _note(self, question: str, path: Path | str, answer: Any) -> None:
        self.is_steady &= self.findings.setdefault((question, str(path)), answer) == answer
