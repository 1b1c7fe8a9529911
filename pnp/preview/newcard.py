"""New cards, each like an old one. They make an extension file, which is tried as unsaved text and never written."""

import hashlib
import re
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath
from typing import Any

import msgspec
import yaml

from pnp.core import bundled
from pnp.core.diagnostics import Diagnostic, Fault, Report
from pnp.core.messages import msg
from pnp.game.locate import locate
from pnp.game.model import Card, Game
from pnp.pipeline import documents
from pnp.pipeline.opening import open_game, read_game
from pnp.preview.cards import BLEED, shown_in
from pnp.preview.engine import Engine
from pnp.preview.extensions import header, objection, only_new, zipped
from pnp.preview.faults import PageDiagnostic
from pnp.preview.image_store import Json
from pnp.preview.pages import built_pdf
from pnp.preview.request import PageRequest
from pnp.source import files
from pnp.source.filesystem import Files

_FOLDER = Path(tempfile.gettempdir(), "pnp-unsaved")  # it is never made
_EXTENSION = _FOLDER / "new-cards.yaml"
_MOST_MODELS_TRIED = 40


class NewCard(msgspec.Struct):
    like: str
    name: str
    text: str
    copies: int | str = 1  # as it was typed
    fields: dict[str, str] = {}
    pictures: dict[str, str] = {}  # by field, as `keep_picture` named them


class Form(NewCard):
    """The card that is being typed, with the others of its set."""

    others: list[NewCard] = []


class NewCards:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._pictures: dict[str, bytes] = {}
        self._recent: list[Json] = []  # held, so that their pictures can still be fetched

    def keep_picture(self, name: str, data: bytes) -> str:
        """Returns the name that the extension knows it by."""
        given = PurePosixPath(name)
        if given.suffix.lower() not in files.PICTURE.suffixes:
            message = msg("files.unsupported", name=name, noun=files.PICTURE.noun)
            raise Fault("file-kind", message, hint=msg("preview.picture_kinds"))
        stem = re.sub(r"\W+", "-", given.stem)[:40].strip("-_") or "picture"
        kept = f"{stem}-{hashlib.sha256(data).hexdigest()[:6]}{given.suffix.lower()}"
        self._pictures[kept] = data
        return kept

    def first_model(self, asked: PageRequest, cards: Iterable[Json]) -> str | None:
        """A card of which the rules allow one more. One with many pictures is preferred: it was made to be varied."""
        ids = [card["id"] for card in sorted(cards, key=lambda card: -len(card["blanks"]["pictures"]))]
        with suppress(Fault):
            game = read_game(asked.game, Report(), asked.choice)
            models = {card.id: card for card in game.all_cards}
            for like in ids[:_MOST_MODELS_TRIED]:
                if like in models and not objection(game, models[like]):
                    return str(like)
        return next(iter(ids), None)

    def state(self, asked: PageRequest, form: Form) -> Json:
        if not _is_count(form.copies):
            return {"card": None, "ok": False, "diagnostics": [PageDiagnostic(_no_count().diagnostic, "copies")]}
        report, typed, card, choice = Report(), None, None, only_new(asked)
        with report.catching(), self._unsaved(asked, form):
            checked_game = open_game(_EXTENSION, choice, report, asked.checks)
            added = [each for each in checked_game.selection if each.at().file == _EXTENSION]
            if len(added) > len(form.others):
                typed = max(added, key=lambda each: each.at().line or 0)
                shown = shown_in(self._engine.laid_out(checked_game, choice, BLEED, report), self._engine)
                card = next(each.json for each in shown.values() if each.card is typed)
                self._recent = [*self._recent[-7:], card]
        # A card that could not be read also makes `--only new` fail.
        said = [each for each in report.diagnostics if each.code != "only" or len(report.errors) == 1]
        return {"card": card, "ok": not report.errors, "diagnostics": [_in_form(each, form, typed) for each in said]}

    def sheet(self, asked: PageRequest, form: Form) -> tuple[str, bytes]:
        path, _ = self._checked(asked, form)
        with self._unsaved(asked, form, path):
            return built_pdf(path, only_new(asked), asked, documents.CARDS)

    def extension(self, asked: PageRequest, form: Form) -> tuple[str, bytes]:
        """The file alone, or a ZIP of it with its pictures."""
        path, game = self._checked(asked, form)
        data = (header(path.name, asked, game) + _extension_text(asked, form)).encode()
        if not (pictures := self._pictures_of(form)):
            return path.name, data
        return f"{path.stem}.zip", zipped({path.name: data, **pictures})

    def _checked(self, asked: PageRequest, form: Form) -> tuple[Path, Game]:
        """A path for the file, named after the card if there is only one. Raises InputError unless it would build."""
        report, choice = Report(), only_new(asked)
        with report.stopping(), self._unsaved(asked, form):
            checked_game = open_game(_EXTENSION, choice, report, asked.checks)
            self._engine.laid_out(checked_game, choice, BLEED, report)
        report.verdict()
        path = _EXTENSION if form.others else _EXTENSION.with_stem(next(iter(checked_game.selection)).id)
        return path, checked_game.game

    @contextmanager
    def _unsaved(self, asked: PageRequest, form: Form, path: Path = _EXTENSION) -> Iterator[None]:
        if not all(_is_count(card.copies) for card in (*form.others, form)):
            raise _no_count()
        pictures = {_FOLDER / name: data for name, data in self._pictures_of(form).items()}
        with Files({path: _extension_text(asked, form).encode(), **pictures}).in_use():
            yield

    def _pictures_of(self, form: Form) -> dict[str, bytes]:
        names = sorted({name for card in (*form.others, form) for name in card.pictures.values()})
        for name in names:
            if name not in self._pictures:
                raise Fault("file-missing", msg("preview.picture_gone", name=name), hint=msg("preview.choose_again"))
        return {name: self._pictures[name] for name in names}


def _is_count(copies: int | str) -> bool:
    return bool(re.fullmatch(r"\d{1,9}", str(copies).strip())) and int(copies) > 0


def _no_count() -> Fault:
    return Fault("wrong-value", msg("preview.copies"))


def _in_form(diagnostic: Diagnostic, form: Form, card: Card | None) -> PageDiagnostic:
    """With the field that it is about, in place of a line in a file that the user has never seen."""
    at = diagnostic.at
    if not at or at.file.parent != _FOLDER:
        return PageDiagnostic(diagnostic)
    fields = [field for field, name in form.pictures.items() if name == at.file.name]
    fields += [key for key, value in card.entry.items() if value.at == at] if card else []
    return PageDiagnostic(diagnostic._replace(at=None), next(iter(fields), None))


def _extension_text(asked: PageRequest, form: Form) -> str:
    def entry(card: NewCard) -> dict[str, Any]:
        copies = {"copies": int(card.copies)} if int(card.copies) != 1 else {}
        return {"like": card.like, "name": card.name, "text": card.text, **copies, **card.fields, **card.pictures}

    game_id, base = locate(asked.game)
    extension = {
        "extends": game_id if base == bundled.GAMES / game_id / "game.yaml" else base.as_posix(),
        "add": [entry(card) for card in (*form.others, form)],
    }
    return yaml.safe_dump(extension, allow_unicode=True, sort_keys=False, width=110)
