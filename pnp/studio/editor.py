"""What an action works with: the open game, and its files with the action's own changes laid over them."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from pnp.core import bundled
from pnp.core.diagnostics import Fault, Span
from pnp.core.messages import msg
from pnp.core.options import Choice
from pnp.game.cards import AUTO_TEMPLATE
from pnp.game.locate import locate
from pnp.game.model import Card, Game
from pnp.preview.request import PageRequest
from pnp.source import files
from pnp.source.filesystem import Files
from pnp.studio.games import Games, file_name, unused
from pnp.studio.reading import Reader, Reading
from pnp.studio.saving import Change, on_disk
from pnp.studio.splice.yaml_text import YamlText

KINDS = (files.CARD_LIST, files.PICTURE, files.FONT, files.PDF, files.MARKDOWN)


class Editor:
    """Nothing reaches the disk until the action has returned. All its changes are then saved as one step."""

    def __init__(self, asked: PageRequest, games: Games, reader: Reader, reading: Reading | None = None) -> None:
        self.asked, self.games, self._reader = asked, games, reader
        self.name = asked.game  # a built-in name or a full path; empty on the home page
        self.changes: dict[Path, Change] = {}
        self.retyped: dict[int, Card] = {}  # by index: cards as the changes leave them, if the action knows
        self.notes: list[str] = []  # Messages that the page shows
        self.seen: dict[Path, bytes] = dict(reading.files.contents) if reading else {}  # text files, as they were read
        self._new_folder: Path | None = None
        self._reading = reading

    @property
    def reading(self) -> Reading:
        """The game as it is with the changes so far, with its faults and its faces."""
        if not self._reading:
            self._reading = self._reader.read(self.name, self.asked.choice, self._unsaved())
            read = self._reading.files.contents.items()
            self.seen = {path: data for path, data in read if path not in self.changes} | self.seen
        return self._reading

    @property
    def game(self) -> Game:
        return self.reading.game

    def look_at(self, game: str, choice: Choice) -> Reading:
        """Reads a game other than the open one."""
        return self._reader.read(game, choice, {})

    @property
    def folder(self) -> Path | None:
        """The folder that edits are written in. A built-in game has none."""
        if self._new_folder or not self.name:
            return self._new_folder
        with self.with_changes():
            file = locate(self.name)[1]
        return None if _is_inside(file, bundled.GAMES) else file if file.is_dir() else file.parent

    def is_own(self, path: Path) -> bool:
        """Whether that file may be changed. A built-in one may not, nor one of a base game in another folder."""
        folder, shipped = self.folder, (bundled.GAMES, bundled.TEMPLATES, bundled.FONTS)
        return bool(folder and _is_inside(path, folder) and not any(_is_inside(path, each) for each in shipped))

    @contextmanager
    def with_changes(self) -> Iterator[None]:
        """Inside it, the engine reads the files as they are with the changes so far."""
        with Files(self._unsaved()).in_use():
            yield

    def read(self, path: Path) -> bytes:
        with self.with_changes():
            data = files.read(path, next(filter(partial(_is_kind, path), KINDS), files.CARD_LIST))
        if path not in self.changes:
            self.seen.setdefault(path, data)
        return data

    def write(self, path: Path, data: bytes, *, downloaded: bool = False) -> None:
        """Only a `downloaded` workbook may replace another."""
        before = self.changes[path].before if path in self.changes else self.seen.get(path) or on_disk(path)
        kind = next(filter(partial(_is_kind, Path(os.path.realpath(path))), KINDS), None)
        if not kind or not self.is_own(path) or (before and files.is_workbook(path) and not downloaded):
            raise Fault("cannot-edit", msg("studio.not_own", file=path.name), Span(path), msg("studio.edit_by_hand"))
        if len(data) > kind.most_bytes:
            message = msg("files.too_large", name=path.name, limit=kind.most_bytes // 10**6, noun=kind.noun)
            raise Fault("limit", message, hint=msg("files.make_smaller"))
        self.changes[path], self._reading = Change(before, data), None

    def yaml(self, path: Path) -> YamlText:
        """That file, to read or to edit. Each edit is a `write`, so use only one of these for a file at a time."""
        return YamlText(self.read(path), path, partial(self.write, path))

    def new_yaml(self, path: Path, keys: object) -> YamlText:
        text = YamlText(b"", path, partial(self.write, path))
        text.set((), keys)
        return text

    def start_game(self, title: str) -> Path:
        """Returns a new folder to write a game in. The page opens that game next."""
        self._new_folder = unused(self.games.folder / file_name(title))
        self.open(str(self._new_folder))
        return self._new_folder

    def open(self, game: str) -> None:
        """Makes the page go on with another game."""
        self.name, self._reading = game, None

    def game_file(self) -> YamlText:
        """The game's own file. A built-in game first gets an extension, and a bare table or a PDF a game file."""
        game, folder = self.game, self.folder
        if not folder:
            folder = self.start_game(f"my-{game.id}")
            self.notes.append(msg("studio.made_extension", folder=str(folder)))
            return self.new_yaml(folder / "game.yaml", {"extends": game.id})
        if game.file.suffix.lower() in files.YAML.suffixes and isinstance((own := self.yaml(game.file)).get(), dict):
            return own
        if game.file.is_dir():
            raise Fault("cannot-edit", msg("studio.only_pictures"), hint=msg("studio.drop_pictures"))
        alone = files.listing(folder, files.CARD_LIST) == [game.file]  # the folder stands for this game, and still must
        path = unused(folder / "game.yaml" if alone else game.file.with_suffix(".yaml"))
        self.notes.append(msg("studio.made_game_file", file=path.name, table=game.file.name))
        text = self.new_yaml(path, _same_game(game))
        self.open(str(folder if alone else path))
        return text

    def _unsaved(self) -> dict[Path, bytes]:
        return {path: after for path, (_, after) in self.changes.items() if after is not None}


def _same_game(game: Game) -> dict[str, object]:
    """The keys of a game file that prints what that table, list or PDF does."""
    if game.pictures:
        return {"extends": game.file.name}
    as_bare = {"guess_columns": True, "template": AUTO_TEMPLATE, "theme": "default"} if game.bare else {}
    return {"name": game.name[game.language(None)], "cards": game.file.name, **as_bare}


def _is_kind(path: Path, kind: files.Kind) -> bool:
    return path.suffix.lower() in kind.suffixes


def _is_inside(path: Path, folder: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))
