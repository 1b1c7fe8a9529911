"""A game as its files are now. It is read once for all the actions between two saves."""

from collections.abc import Mapping
from copy import copy
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from pnp.core.diagnostics import Fault, Report
from pnp.core.messages import msg
from pnp.core.options import Choice
from pnp.game.model import Card
from pnp.pipeline.opening import read_game
from pnp.preview.cards import BLEED
from pnp.preview.engine import Engine
from pnp.preview.image_store import Json
from pnp.preview.watcher import Watcher
from pnp.source.filesystem import saved_version
from pnp.template.face import Face
from pnp.template.faces import FaceMaker
from pnp.template.theme import Theme


class ReadGame:
    """The cards and the game's own keys, which a change to a template or a picture leaves as they are."""

    def __init__(self, name: str, choice: Choice, unsaved: Mapping[Path, bytes]) -> None:
        self.name, self.choice = name, choice
        self.files, self.report = Watcher(unsaved), Report()
        with self.files.in_use():
            self.game = read_game(name, self.report, choice)


class Reading:
    """Only a card's own faults come with its Face. The preview's full check follows each save, and finds the rest."""

    def __init__(self, read: ReadGame, unsaved: Mapping[Path, bytes], engine: Engine) -> None:
        self.name, self.choice, self.game, self._engine = read.name, read.choice, read.game, engine
        self.files, self.report = Watcher(unsaved), Report()
        self.files.files_read |= read.files.files_read
        self.files.folders_read |= read.files.folders_read
        self.files.contents |= read.files.contents
        for diagnostic in read.report.diagnostics:
            self.report.add(diagnostic)
        self.lang = self.game.language(self.choice.lang)

    @cached_property
    def theme(self) -> Theme:
        with self.files.in_use():
            return Theme(self.game, self.game.edition(self.choice.edition), self.report, self.lang)

    @cached_property
    def maker(self) -> FaceMaker:
        art = self.game.edition(self.choice.edition).art or {}
        return FaceMaker(self.game, self.theme, self.lang, art, self.report)

    @cached_property
    def _quick_maker(self) -> FaceMaker:
        return self.maker

    def card(self, index: int) -> Card:
        """By its place among all the game's cards, which typing does not change as it may change an id."""
        if not 0 <= index < len(self.game.all_cards):
            raise Fault("changed-on-disk", msg("studio.no_such_card"), hint=msg("studio.try_again"))
        return self.game.all_cards[index]

    def face(self, card: Card, back: bool = False) -> Face | None:
        with self.files.in_use():
            return self.maker.sides(card, BLEED).back if back else self.maker.front(card, BLEED)

    def quick_front(self, card: Card) -> Face:
        with self.files.in_use():
            return self._quick_maker.front(card, BLEED)

    def retyped(self, cards: Mapping[int, Card], saved: Mapping[Path, bytes]) -> "Reading":
        """As it is after a save that changed only those cards' words, without reading the game again."""
        every = [cards.get(index, card) for index, card in enumerate(self.game.all_cards)]
        boxed, after = len(self.game.cards), copy(self)
        after.game = replace(self.game, cards=tuple(every[:boxed]), optional_cards=tuple(every[boxed:]))
        after.files = Watcher()
        after.files.files_read = self.files.files_read | {path: saved_version(path) for path in saved}
        after.files.folders_read, after.files.contents = dict(self.files.folders_read), {**self.files.contents, **saved}
        vars(after).pop("maker", None)
        after.keep_templates_of(self)
        return after

    def picture(self, face: Face) -> Json:
        """What the page's `paint` takes."""
        return self._engine.picture(face, self.theme)

    def keep_templates_of(self, earlier: "Reading") -> None:
        """For `quick_front`, after a change to cards' values alone. A design may lag until the full check."""
        if (earlier.game.field_names, list(earlier.game.decks)) == (self.game.field_names, list(self.game.decks)):
            maker: FaceMaker = vars(earlier).get("maker") or earlier._quick_maker  # the former is newer, if it is made
            self._quick_maker = maker.for_game(self.game, self.report)
            self.files.files_read = earlier.files.files_read | self.files.files_read


class Reader:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._last: Reading | None = None
        self._game: ReadGame | None = None
        self.same_templates: Reading | None = None  # one since which only cards' values have changed

    def read(self, name: str, choice: Choice, unsaved: Mapping[Path, bytes]) -> Reading:
        if unsaved:
            return Reading(ReadGame(name, choice, unsaved), unsaved, self._engine)
        last = self._last
        if not last or (last.name, last.choice) != (name, choice) or last.files.changed():
            self._last = None  # in case the game cannot be read
            self._last = last = Reading(self._saved_game(name, choice), {}, self._engine)
            earlier, self.same_templates = self.same_templates, None
            if earlier and (earlier.name, earlier.choice) == (name, choice):
                last.keep_templates_of(earlier)
        return last

    def _saved_game(self, name: str, choice: Choice) -> ReadGame:
        read = self._game
        if not read or (read.name, read.choice) != (name, choice) or read.files.changed():
            self._game = None
            self._game = read = ReadGame(name, choice, {})
        return read
