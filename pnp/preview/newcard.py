"""A new card like another: an extension file, which is written and tried in a temporary folder."""

import hashlib
import io
import re
import zipfile
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import Any

import msgspec
import yaml

from pnp.core import bundled
from pnp.core.diagnostics import Fault, Report
from pnp.core.options import Choice
from pnp.core.phrases import phrase
from pnp.game.locate import locate
from pnp.game.model import Game
from pnp.pipeline import documents
from pnp.pipeline.opening import open_game
from pnp.preview import faults
from pnp.preview.bench import Bench
from pnp.preview.cards import BLEED, shown_in
from pnp.preview.gallery import Json
from pnp.preview.pages import built_pdf
from pnp.preview.wishes import Wish
from pnp.source import files

_TRIAL = "new-card.yaml"


class Form(msgspec.Struct):
    like: str
    name: str
    text: str
    copies: int = 1
    fields: dict[str, str] = {}
    pictures: dict[str, str] = {}  # by field, as `keep_picture` named them


class NewCards:
    def __init__(self, bench: Bench, folder: Path) -> None:
        self._bench, self._folder = bench, folder
        self._pictures: set[str] = set()
        self._recent: list[Json] = []  # held, so that their pictures can still be fetched

    def keep_picture(self, name: str, data: bytes) -> str:
        """Returns the name that the extension knows it by."""
        given = PurePosixPath(name)
        if given.suffix.lower() not in files.PICTURE.suffixes:
            raise Fault("file-kind", f"`{name}` is not a picture that pnp reads", hint="use PNG, JPEG, WebP or SVG")
        stem = re.sub(r"\W+", "-", given.stem)[:40].strip("-_") or "picture"
        kept = f"{stem}-{hashlib.sha256(data).hexdigest()[:6]}{given.suffix.lower()}"
        (self._folder / kept).write_bytes(data)
        self._pictures.add(kept)
        return kept

    def state(self, wish: Wish, form: Form) -> Json:
        report, card, choice = Report(), None, _only_new(wish)
        with report.catching():
            checked_game = open_game(self._write(wish, form), choice, report, wish.checks)
            # Without the new card, `only` has failed and left all of them.
            if any(each.new for each in checked_game.selection):
                shown = shown_in(self._bench.laid_out(checked_game, choice, BLEED, report), self._bench)
                card = next(iter(shown.values())).json
                self._recent = [*self._recent[-7:], card]
        # Lines of a file that the user has not seen would only puzzle.
        said = [
            each._replace(at=None) if each.at and each.at.file.parent == self._folder else each
            for each in report.diagnostics
            if card or each.code != "only" or len(report.errors) == 1
        ]
        return {"card": card, "ok": not report.errors, "diagnostics": faults.described(said)}

    def sheet(self, wish: Wish, form: Form) -> tuple[str, bytes]:
        path, _ = self._checked(wish, form)
        try:
            return built_pdf(path, _only_new(wish), wish, documents.CARDS)
        finally:
            path.unlink()

    def extension(self, wish: Wish, form: Form) -> tuple[str, bytes]:
        """The file alone, or a ZIP of it with its pictures."""
        path, game = self._checked(wish, form)
        text = _header(path.name, wish.choice, game.language(wish.choice.lang)) + path.read_text(encoding="utf-8")
        path.unlink()
        if not form.pictures:
            return path.name, text.encode()
        with zipfile.ZipFile(data := io.BytesIO(), "w") as packed:
            packed.writestr(path.name, text)
            for picture in sorted(set(form.pictures.values())):
                packed.write(self._folder / picture, picture)
        return f"{path.stem}.zip", data.getvalue()

    def _checked(self, wish: Wish, form: Form) -> tuple[Path, Game]:
        """The file, named after the card. Raises InputError unless it would build."""
        report, choice = Report(), _only_new(wish)
        with report.stopping():
            checked_game = open_game(trial := self._write(wish, form), choice, report, wish.checks)
            self._bench.laid_out(checked_game, choice, BLEED, report)
        report.verdict()
        return trial.replace(trial.with_stem(next(iter(checked_game.selection)).id)), checked_game.game

    def _write(self, wish: Wish, form: Form) -> Path:
        if not self._pictures.issuperset(form.pictures.values()):
            raise Fault("file-missing", "the preview no longer has this picture", hint="choose it again")
        game_id, base = locate(wish.game)
        card: dict[str, Any] = {"like": form.like, "name": form.name, "text": form.text}
        card |= {"copies": form.copies} if form.copies != 1 else {}
        extension = {
            "extends": game_id if base == bundled.GAMES / game_id / "game.yaml" else base.as_posix(),
            "add": [card | form.fields | form.pictures],
        }
        path = self._folder / _TRIAL
        path.write_text(yaml.safe_dump(extension, allow_unicode=True, sort_keys=False, width=110), encoding="utf-8")
        return path


def _only_new(wish: Wish) -> Choice:
    return replace(wish.choice, only="new", players=None)


def _header(name: str, choice: Choice, lang: str) -> str:
    flags = [f"--lang {lang}", *([f"--encoding {choice.encoding}"] if choice.encoding else [])]
    flags += (f'--column "{field}={header}"' for field, header in choice.columns.items())
    command = " ".join(f"pnp build {name} {' '.join(flags)}".split())
    return phrase(
        lang,
        f"# Print the new card:       {command} --only new\n# Print the game with it:   {command}\n",
        f"# 只印新卡牌：{command} --only new\n# 連同整套遊戲一起印：{command}\n",
    )
