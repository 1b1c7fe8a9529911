"""One running studio: it carries out the page's actions, saves what they change, and can take that back."""

import hashlib
import secrets
import threading
from collections import defaultdict
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

import msgspec

from pnp.core.diagnostics import Fault
from pnp.core.messages import translated
from pnp.preview.engine import Engine
from pnp.preview.image_store import Json
from pnp.preview.request import PageRequest
from pnp.studio.action import Action, Arguments, Download
from pnp.studio.editor import Editor
from pnp.studio.games import Games, key_of
from pnp.studio.history import History, Step
from pnp.studio.reading import Reader, Reading
from pnp.studio.saving import changed_on_disk

_MOST_REDRAWN = 40


class Envelope(msgspec.Struct):
    """What the page sends with every action."""

    arguments: msgspec.Raw = msgspec.field(default_factory=lambda: msgspec.Raw(b"{}"))
    versions: dict[str, str] = {}  # of the files as the page last saw them
    group: str = ""  # see Step
    redraw: list[int] = []  # the cards whose fronts it wants at once, should anything change


class Studio:
    def __init__(self, engine: Engine, games: Games, before_saving: Callable[[], object]) -> None:
        self._before_saving = before_saving
        self.secret = secrets.token_urlsafe(24)
        self.games, self.reader = games, Reader(engine)
        self._histories: defaultdict[str, History] = defaultdict(History)
        self._typing: tuple[str, Reading] | None = None  # a run of keys in one cell, and the game after the last
        self._saving = threading.Lock()  # a slow action runs on a thread of its own

    def carry_out(self, action: Action, arguments: Arguments, asked: PageRequest, sent: Envelope) -> Json | Download:
        editor = Editor(asked, self.games, self.reader, self._after_last_key(asked, sent))
        earlier = editor.reading if arguments.only_cards else None
        result = action(editor, arguments)
        if isinstance(result, Download):
            return result
        changes = {path: change for path, change in editor.changes.items() if change.before != change.after}
        for path, (before, _) in changes.items():
            if before is not None and sent.versions.get(_name(path), _version(before)) != _version(before):
                raise changed_on_disk(path)
        step, retyped = Step(changes, asked.game, editor.name, sent.group) if changes else None, None
        if step:
            with self._saving:
                self._before_saving()
                self._histories[asked.game or editor.name].add(step)
            if earlier and editor.retyped and sent.group and editor.name == asked.game:
                retyped = earlier.retyped(editor.retyped, {path: after or b"" for path, (_, after) in changes.items()})
                self._typing = sent.group, retyped
            self.reader.same_templates = retyped or earlier
        answer = {"result": result, "notes": [translated(note, asked.language) for note in editor.notes]}
        # Cards can be drawn only on the engine's thread, so those of a slow action come with the full check.
        fronts = self._fronts(editor.name, asked, sent, retyped) if step and not arguments.slow else []
        return self._answer(editor.name, step, editor.seen, fronts) | answer

    def _after_last_key(self, asked: PageRequest, sent: Envelope) -> Reading | None:
        """The game as the last key left it, if this action goes on typing and nothing else has been saved."""
        if not self._typing or self._typing[0] != sent.group:
            return None
        (_, reading), self._typing = self._typing, None
        is_same_game = (reading.name, reading.choice) == (asked.game, asked.choice)
        return reading if is_same_game and not reading.files.changed() else None

    def undo(self, asked: PageRequest, sent: Envelope) -> Json:
        return self._take_back(self._histories[asked.game].undo, asked, sent)

    def redo(self, asked: PageRequest, sent: Envelope) -> Json:
        return self._take_back(self._histories[asked.game].redo, asked, sent)

    def redraw(self, asked: PageRequest, sent: Envelope) -> Json:
        return self._answer(asked.game, None, {}, self._fronts(asked.game, asked, sent))

    def _take_back(self, take: Callable[[], Step | None], asked: PageRequest, sent: Envelope) -> Json:
        with self._saving:
            self._before_saving()
            step, self.reader.same_templates = take(), None
        game = step.game_after if step else asked.game
        return self._answer(game, step, {}, self._fronts(game, asked, sent))

    def _answer(self, game: str, step: Step | None, seen: Mapping[Path, bytes], fronts: list[Json]) -> Json:
        if step:
            seen = {**seen, **{path: after or b"" for path, (_, after) in step.changes.items()}}
            if not step.game_before:
                self._histories.pop(game)  # making a game is not an edit of it
            elif game != step.game_before:
                self._histories[game] = self._histories.pop(step.game_before)
        history = self._histories[game]
        return {
            "result": None,
            "notes": [],
            "game": self.games.remember(game) if game else None,
            "saved": bool(step),
            "versions": {_name(path): _version(data) for path, data in seen.items()},
            "fronts": fronts,
            "can_undo": bool(history.done),
            "can_redo": bool(history.undone),
        }

    def _fronts(self, game: str, asked: PageRequest, sent: Envelope, reading: Reading | None = None) -> list[Json]:
        """The cards that the page asked to have redrawn. If there are none, the full check will say why."""
        if not (game and sent.redraw):
            return []
        with suppress(Fault):
            reading = reading or self.reader.read(game, asked.choice, {})
            indexes = [each for each in sent.redraw[:_MOST_REDRAWN] if each < len(reading.game.all_cards)]
            faces = {index: reading.quick_front(reading.card(index)) for index in indexes}
            if all(each.cards for each in reading.report.errors):  # or a file is broken, and the last good cards stay
                return [{"index": index, "front": reading.picture(face)} for index, face in faces.items()]
        return []


def _name(path: Path) -> str:
    return key_of(str(path))


def _version(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]
