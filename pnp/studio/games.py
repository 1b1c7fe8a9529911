"""The games that the page may open, and where new ones go. The page knows a game by a key, and never by its path."""

import hashlib
import json
import os
import re
from contextlib import suppress
from itertools import count
from pathlib import Path

import msgspec
from platformdirs import user_documents_dir

from pnp.core import bundled
from pnp.core.diagnostics import Fault
from pnp.core.settings import settings_folder
from pnp.studio.saving import Change, on_disk, save

_MOST_RECENT = 24


class _Settings(msgspec.Struct):
    recent: list[str] = []  # the latest first
    folder: str | None = None  # for new games


class Games:
    """The recent games are kept with the user's settings, so that a page's address still works after a restart."""

    def __init__(self) -> None:
        self._file, self._settings = settings_folder() / "studio.json", _Settings()
        with suppress(Fault, msgspec.DecodeError):
            self._settings = msgspec.json.decode(on_disk(self._file) or b"{}", type=_Settings)
        self.by_key = {key_of(game): game for game in self._settings.recent}

    @property
    def recent(self) -> list[str]:
        return [game for game in self._settings.recent if os.path.exists(game)]

    @property
    def folder(self) -> Path:
        """Where new games are made."""
        return Path(self._settings.folder or Path(user_documents_dir(), "pnp"))

    def choose_folder(self, folder: Path) -> None:
        self._settings.folder = str(folder)
        self._save()

    def remember(self, game: str) -> str:
        """Takes a built-in name or a full path, and returns its key."""
        if game not in bundled.game_names() and self._settings.recent[:1] != [game]:
            self.by_key[key_of(game)] = game
            self._settings.recent = list(dict.fromkeys([game, *self.recent]))[:_MOST_RECENT]
            self._save()
        return key_of(game)

    def forget(self, game: str) -> None:
        self._settings.recent = [each for each in self._settings.recent if each != game]
        self._save()

    def _save(self) -> None:
        with suppress(Fault):  # the studio works without the list
            save({self._file: Change(on_disk(self._file), json.dumps(msgspec.to_builtins(self._settings)).encode())})


def key_of(game: str) -> str:
    return game if game in bundled.game_names() else hashlib.sha256(os.fsencode(game)).hexdigest()[:12]


def file_name(name: str) -> str:
    """A user's words as a name that every file system takes."""
    plain = re.sub(r"\W+", "-", name.lower())[:60].strip("-_") or "cards"
    return f"{plain}-1" if re.fullmatch(r"con|prn|aux|nul|(com|lpt)\d", plain) else plain


def unused(path: Path) -> Path:
    """That path, or else the first of `name-2`, `name-3` and so on that nothing has."""
    numbered = (path if n == 1 else path.with_name(f"{path.stem}-{n}{path.suffix}") for n in count(1))
    return next(each for each in numbered if not os.path.lexists(each))
