"""Faces for a build, which needs only their Frames: taken from the disk cache, or else laid out, checked and stored.

Only a face without any fault is stored, so every diagnostic comes from a fresh layout. A stored face is used again if
three things are the same: its own key (its card and its template), the deck's key (the rest of the game, and what
faces take from other cards), and all that was found on the disk while it was made.
"""

import hashlib
import os
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import fields
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from pnp.check.legibility import Legibility
from pnp.check.secrecy import Edge, edge_of
from pnp.core import cache
from pnp.core.diagnostics import Report
from pnp.frame import Art, Colour, Frame, Word
from pnp.game.languages import Localised
from pnp.game.model import Card, Edition, Game
from pnp.layout.stored_frames import CannotStore, FrameWriter, read_frames
from pnp.pipeline.noted_files import Findings, NotedFiles
from pnp.source.filesystem import current
from pnp.source.nodes import Text
from pnp.template.compile import CompiledTemplate
from pnp.template.face import Face, FaceLayout, Side
from pnp.template.faces import FaceMaker, Sides
from pnp.template.theme import Theme

# Every other field of a Game is in the deck's key.
_NOT_ON_FACES = ("cards", "optional_cards", "removed", "rules", "rulebook", "remarks")


class _Entry(msgspec.Struct, array_like=True, gc=False):
    """One face. The numbers are places in its Batch's lists."""

    shown: int
    frame: tuple[int, str] | None = None  # with its digest; a layout that was only tried, and fitted, has none
    edge: tuple[int, list[Colour] | None] | None = None  # of a secret card's front


class Batch(msgspec.Struct, array_like=True, eq=False):
    """Faces that were stored together."""

    faces: dict[bytes, _Entry]  # by key
    shown: list[frozenset[str]]
    data: bytes


class Stored(NamedTuple):
    """What the disk cache holds of a deck, and what a worker sends back."""

    deck_key: str
    findings: Findings
    batches: list[Batch]


class _Made(NamedTuple):
    key: bytes
    face: Face
    is_trial: bool
    edge: Edge | None


class Digests:
    """Each Frame's digest, worked out once."""

    def __init__(self) -> None:
        self._known: dict[int, tuple[str, Frame]] = {}  # by id

    def of(self, frame: Frame) -> str:
        if id(frame) not in self._known:
            self.note(frame, frame.digest())
        return self._known[id(frame)][0]

    def note(self, frame: Frame, digest: str) -> None:
        self._known[id(frame)] = digest, frame


class FaceCache:
    """For one game in one language and edition."""

    def __init__(self, game: Game, edition: Edition, lang: str, art: Mapping[str, Path], report: Report) -> None:
        self._report, self._files, before = report, NotedFiles(current()), report.count
        with self._files.in_use():
            self.theme = Theme(game, edition, report, lang)
            self._layout = _CachedLayout(game, lang, art)
            self._maker = FaceMaker(game, self.theme, lang, art, report, self._layout)
            rest = [getattr(game, each.name) for each in fields(game) if each.name not in _NOT_ON_FACES]
            shared = rest, game.field_names, edition, lang, self.theme.text_context.shared
        self.edges, self.digests = self._layout.edges, self._layout.digests
        self._deck_key = cache.key("faces", str(game.file.absolute()), _digest(shared))
        # Nothing is stored after a warning about the whole deck, or the next build would not give it again.
        self._is_quiet = report.count == before
        self._batches: list[Batch] = []
        self._new: set[Batch] = set()
        self._spare_faces = 2 * len(game.known_cards) + 100  # how many unused faces are kept
        self._is_changed = False

    def load(self) -> None:
        if data := cache.load(self._deck_key):
            self.take(msgspec.msgpack.decode(data, type=Stored))
            self._is_changed = False

    def take(self, stored: Stored) -> None:
        """Adds faces from the disk or from a worker, if they were made from the same game and the same files."""
        if stored.deck_key == self._deck_key and self._files.confirms(stored.findings):
            self._batches += stored.batches
            self._layout.stored.update({key: batch for batch in stored.batches for key in batch.faces})
            self._is_changed = True

    def save(self) -> None:
        """Also keeps the newest faces that were not used, since the next build may choose others or undo an edit."""
        if self._is_changed and self._files.is_steady:
            kept, room = list[Batch](), self._spare_faces
            for batch in reversed(self._batches):
                if batch in self._new or batch in self._layout.used or (room := room - len(batch.faces)) > 0:
                    kept.append(batch)
            with suppress(UnicodeError):  # a file's name may be no text
                cache.save(self._deck_key, msgspec.msgpack.encode(self.stored(kept[::-1])))

    def stored(self, batches: list[Batch]) -> Stored:
        return Stored(self._deck_key, self._files.findings, batches)

    def lay_out(self, cards: Iterable[Card], bleed: float) -> dict[Card, Sides]:
        """Only the faces that had to be laid out afresh have their trees."""
        before = self._report.count
        with self._files.in_use():
            laid = {card: self._maker.sides(card, bleed) for card in cards}
        self._is_quiet &= self._report.count == before
        return laid

    def store(self, legibility: Legibility) -> tuple[set[int], Batch | None]:
        """Checks the faces laid out since the last call, and stores those with no fault.

        Returns the ids of their trees, and the batch that they went in.
        """
        made, context = self._layout.take_made(), self.theme.text_context
        trees = {id(face.tree): face.tree for _, face, is_trial, _ in made if face.tree and not is_trial}
        faultless = {key for key, tree in trees.items() if not any(legibility.check(tree))}
        made = [each for each in made if each.is_trial or id(each.face.tree) in faultless]
        if context.looked_at_installed:
            self._files.note_installed_fonts()
        may_store = self._is_quiet and self._files.is_steady and not context.has_stand_ins
        batch = _batch_of(made, self.digests) if may_store else None
        if batch:
            self._batches.append(batch)
            self._new.add(batch)
            self._is_changed = True
        return faultless, batch


def _batch_of(made: Sequence[_Made], digests: Digests) -> Batch | None:
    writer, shown, faces = FrameWriter(), dict[frozenset[str], int](), {}
    for key, face, is_trial, edge in made:
        with suppress(CannotStore):
            frame = None if is_trial else (writer.add(face.frame), digests.of(face.frame))
            own_edge = edge and (writer.add(edge.frame), edge.colours)
            faces[key] = _Entry(shown.setdefault(face.shown, len(shown)), frame, own_edge)
    with suppress(UnicodeError):
        return Batch(faces, [frozenset(map(str, names)) for names in shown], writer.data()) if faces else None
    return None


class _CachedLayout(FaceLayout):
    """Looks each face up among the stored ones before it lays it out."""

    def __init__(self, game: Game, lang: str, art: Mapping[str, Path]) -> None:
        super().__init__(game, lang, art)
        self.stored: dict[bytes, Batch] = {}
        self.used: dict[Batch, list[Frame]] = {}  # each with its Frames
        self._words: dict[str, Word] = {}
        self.edges: dict[Card, Edge] = {}
        self.digests = Digests()
        self._art, self._made = art, list[_Made]()
        self._template_keys: dict[int, tuple[CompiledTemplate, bytes]] = {}
        self._card_keys: dict[Card, bytes] = {}

    def face(self, card: Card, compiled: CompiledTemplate, side: Side, *, remember: bool = True) -> Face:
        if side.continued:
            return super().face(card, compiled, side, remember=remember)
        key, is_trial = self._key(card, compiled, side, remember), not remember
        if batch := self.stored.get(key):
            if batch not in self.used:
                self.used[batch] = read_frames(batch.data, self._words)
            entry, frames = batch.faces[key], self.used[batch]
            if entry.edge:
                self.edges[card] = Edge(frames[entry.edge[0]], entry.edge[1])
            frame = frames[entry.frame[0]] if entry.frame else Frame(side.size, ())
            if entry.frame:
                self.digests.note(frame, entry.frame[1])
            return Face(frame, None, (), compiled.safe, batch.shown[entry.shown], compiled.root.mentions.comparisons)
        face, edge = super().face(card, compiled, side, remember=remember), None
        if self._game.decks[card.deck].secret and not (is_trial or side.is_back):
            edge = self.edges[card] = edge_of(face)
        if face.is_sound and not (face.diagnostics or face.notes or face.rest):
            self._made.append(_Made(key, face, is_trial, edge))
        return face

    def take_made(self) -> list[_Made]:
        made, self._made = self._made, []
        self._alike.clear()  # or their trees would stay
        return made

    def _key(self, card: Card, compiled: CompiledTemplate, side: Side, remember: bool) -> bytes:
        if id(compiled) not in self._template_keys:
            self._template_keys[id(compiled)] = compiled, _digest((compiled.template, compiled.context.scale))
        if card not in self._card_keys:
            self._card_keys[card] = _digest(({**vars(card), "entry": card.entry.at.file}, self._art.get(card.id)))
        template, beyond = self._template_keys[id(compiled)][1], self.beyond_card(card, compiled)
        return _digest((template, self._card_keys[card], side, remember, beyond))


def _plain(value: Any) -> Any:
    """A value for a key. A text goes with its file, beside which pictures are looked for, but not with its line."""
    if isinstance(value, Text):
        return type(value).__name__, str(value), str(value.at.file), value.plain
    if isinstance(value, Localised):
        return value.texts
    if isinstance(value, Path | str):
        return str(value)
    return value.key if isinstance(value, Art) else (type(value).__name__, vars(value))


_ENCODER = msgspec.msgpack.Encoder(enc_hook=_plain)


def _digest(value: object) -> bytes:
    try:
        return hashlib.sha256(_ENCODER.encode(value)).digest()[:16]
    except (UnicodeError, OverflowError, TypeError):  # it cannot be encoded, so it gets a key that matches nothing
        return os.urandom(16)
