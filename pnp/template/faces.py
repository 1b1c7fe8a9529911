"""The fronts and backs of a game's cards, in one language and edition."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from pnp.core.diagnostics import Diagnostic, Report
from pnp.core.geometry import Box, Size
from pnp.frame import Frame
from pnp.game.load import MAIN_DECK
from pnp.game.model import Card, Game
from pnp.layout.face import FaceLayout
from pnp.source import files
from pnp.source.nodes import Text, where
from pnp.template.compile import Compiled, compile_template
from pnp.template.fill import Filler
from pnp.template.load import Template, find_template, load_template
from pnp.template.theme import Theme

PICTURE_BACK = "picture-back"


class Face(NamedTuple):
    frame: Frame
    diagnostics: tuple[Diagnostic, ...] = ()  # of this face alone
    boxes: tuple[Box, ...] = ()  # where the template's elements went
    safe: float = 0
    shown: frozenset[str] = frozenset()  # the names that its template mentions


class Sides(NamedTuple):
    front: Face
    back: Face | None

    @property
    def faces(self) -> tuple[Face, ...]:
        return (self.front, self.back) if self.back else (self.front,)


class FaceMaker:
    """Faults in a template go to the report. Those of one card stay with its Face, in case it is not printed."""

    def __init__(self, game: Game, theme: Theme, lang: str, art: Mapping[str, Path], report: Report) -> None:
        self._game, self._theme, self._lang, self._art, self._report = game, theme, lang, art, report
        self._templates: dict[Path, Template | None] = {}
        self._compiled: dict[tuple[str, Path | None, Size], Compiled | None] = {}
        self._alike: dict[tuple[int, float, str], Face] = {}
        self._common = {
            "game_name": game.name[lang],
            "lang": lang,
            "words": {key: word[lang] for key, word in game.words.items()},
            "icons": list(game.icons),
        }

    def sides(self, card: Card, bleed: float, size: Size | None = None) -> Sides:
        return Sides(self.front(card, bleed, size), self.back(card, bleed, size))

    def front(self, card: Card, bleed: float, size: Size | None = None) -> Face:
        """With a `size`, the card is laid out again at that size."""
        return self._face(card, card.template, bleed, size or card.size)

    def back(self, card: Card, bleed: float, size: Size | None = None) -> Face | None:
        if card.back is None:
            return None
        is_picture = card.back.strip().lower().endswith(files.PICTURE.suffixes) or "://" in card.back
        return self._face(card, PICTURE_BACK if is_picture else card.back, bleed, size or card.size)

    def _face(self, card: Card, template: str, bleed: float, size: Size) -> Face:
        compiled = self._compile(template, size)
        return self._lay_out(card, compiled, bleed, size) if compiled else Face(Frame(size, (), bleed))

    def _lay_out(self, card: Card, compiled: Compiled, bleed: float, size: Size) -> Face:
        names = compiled.root.names
        # A template may call a column by its header, and not by the key that it was read as.
        headers = {own: key for own, key in self._game.headers.items() if own in names and key not in names}
        scope = self._scope(card, compiled.template, headers)
        # Cards that agree in all that the template mentions, as a deck's backs do, are laid out once.
        used = [(scope[name], _typed_in(scope[name])) for name in names if name in scope]
        key = id(compiled), bleed, repr(used)
        if face := self._alike.get(key):
            return face
        own = Report()
        layout = FaceLayout(size, bleed, compiled.safe, card.id, own)
        frame = layout.frame(Filler(compiled, card, self._theme, own).tree(scope))
        face = Face(frame, own.diagnostics, tuple(layout.boxes), compiled.safe, names.union(headers.values()))
        if not face.diagnostics:
            self._alike[key] = face
        return face

    def _scope(self, card: Card, template: Template, headers: Mapping[str, str]) -> dict[str, Any]:
        values = card.values(self._lang)
        painting = self._art.get(card.id)
        values["art"] = Text(str(painting), card.at()) if painting else card.art
        values["back"], values["copies"] = card.back, card.copies
        values = {own: values.get(key) for own, key in headers.items()} | values
        deck_name = "" if card.deck == MAIN_DECK else self._game.decks[card.deck].name[self._lang]
        fields = {**dict.fromkeys(self._game.field_names), **template.fields, **values}
        return {"card": fields, "deck_name": deck_name, **self._common, **fields}

    def _compile(self, name: str, size: Size) -> Compiled | None:
        key = str(name), _typed_in(name), size
        if key not in self._compiled:
            self._compiled[key] = None
            with self._report.catching():
                path = find_template(name, self._game.folders)
                if path not in self._templates:
                    self._templates[path] = None
                    self._templates[path] = load_template(path, self._game.folders, self._report)
                if template := self._templates[path]:
                    self._compiled[key] = compile_template(template, size, self._theme, self._report)
        return self._compiled[key]


def _typed_in(value: Any) -> Path | None:
    """The same file name means another file when it is typed somewhere else."""
    at = where(value)
    return at.file if at else None
