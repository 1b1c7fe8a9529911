"""A new deck, extension or game: a copy of a starter or of a built-in game, with schemas for an editor."""

import os
import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from pnp.core import bundled
from pnp.core.diagnostics import Fault, Report, Span, did_you_mean
from pnp.core.messages import listed, msg
from pnp.game.load import load_game
from pnp.source import files
from pnp.starters import schemas
from pnp.starters.from_table import game_from_table, is_table

STARTERS = Path(__file__).parent / "files"
_MAIN = Path("game.yaml")
_RULEBOOKS = "rulebook"
Contents = dict[Path, bytes]


def kinds() -> list[str]:
    return sorted({path.stem for path in STARTERS.iterdir()})


def new(kind: str, path: Path, base: str | None = None, design: str | None = None) -> list[Path]:
    """Writes the files and returns the user's own among them. Raises a Fault, having written nothing, if it cannot."""
    suffix = path.suffix.lower()
    if suffix in files.CARD_LIST.suffixes:
        folder, contents = path.parent, {Path(path.name): _starter_file(kind, path)}
    elif base and is_table(base):
        folder, contents = path, game_from_table(base, path, design)
    elif base:
        folder, contents = path, _builtin(base)
    elif (STARTERS / kind).is_dir():
        folder, contents = path, _with_fonts(_folder(STARTERS / kind))
    else:
        folder, contents = path, {_MAIN: _starter_file(kind, _MAIN)}
    _check_free(path, is_folder=folder is path)
    checked = {name: file_kind(name, data) for name, data in contents.items() if _is_yaml(name)}
    contents |= {name: _schema_line(name, each) + contents[name] for name, each in checked.items()}
    own = {folder / name: data for name, data in contents.items()}
    _write_all(own | schemas.schema_files(folder / schemas.FOLDER, dict.fromkeys(checked.values())))
    return list(own)


def file_kind(name: Path, data: bytes) -> str:
    """Which schema suits one of pnp's own YAML files."""
    if name.parent.name == "templates":
        return "template"
    if re.search(rb"^- ", data, re.M):
        return "cards"
    if re.search(rb"^(colours|picture_style):", data, re.M):
        return "theme"
    return "rules" if re.search(rb"^(box|play|piles):", data, re.M) else "game"


def _write_all(contents: Mapping[Path, bytes]) -> None:
    """If one cannot be written, the files and folders that were made before it are taken away."""
    made: list[Path] = []
    try:
        for path, data in contents.items():
            made += [each for each in (*reversed(path.parents), path) if not os.path.lexists(each)]
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
    except OSError as error:
        for each in reversed(made):
            with suppress(OSError):
                each.rmdir() if each.is_dir() else each.unlink()
        message = msg("starters.cannot_write", path=path, cause=error.strerror)
        raise Fault("output", message, Span(path), msg("starters.another_place")) from None


def _check_free(path: Path, is_folder: bool) -> None:
    with suppress(OSError):
        if is_folder and not os.listdir(path):
            return
    if os.path.lexists(path):
        raise Fault("output", msg("starters.exists", path=path), Span(path), msg("starters.another_name"))


def _starter_file(kind: str, path: Path) -> bytes:
    source = STARTERS / (kind + (".yaml" if _is_yaml(path) else path.suffix.lower()))
    if not source.is_file():
        names = sorted(str(path.with_suffix(each.suffix)) for each in STARTERS.iterdir() if each.stem == kind)
        hint = msg("starters.name_it", names=listed(names, "or", quoted=True))
        raise Fault("file-kind", msg("starters.wrong_suffix", kind=kind, suffix=path.suffix), Span(path), hint)
    return source.read_bytes()


def _folder(home: Path, under: str = "") -> Contents:
    return {under / path.relative_to(home): path.read_bytes() for path in sorted(home.rglob("*")) if path.is_file()}


def _with_fonts(contents: Contents) -> Contents:
    """Adds the bundled fonts that a starter names, with their licences. The starter has no copy, to keep pnp small."""
    for family, style in re.findall(r"fonts/(\w+)(-\w+\.ttf)", contents[_MAIN].decode()):
        for source in (bundled.FONTS / (family + style), bundled.FONTS / f"{family}-OFL.txt"):
            if source.is_file():
                contents[Path("fonts", source.name)] = source.read_bytes()
    return contents


def _builtin(name: str) -> Contents:
    """The game, with its rulebooks and the built-in templates and themes that it names, so that all can be changed."""
    names = bundled.game_names()
    if (game_id := name.lower()) not in names:
        raise Fault("game-missing", msg("starters.no_builtin", name=name), hint=did_you_mean(name, names))
    game = load_game(bundled.GAMES / game_id, Report())
    contents = _folder(bundled.GAMES / game_id) | _folder(bundled.ROOT / "rule_books" / game_id, _RULEBOOKS)
    contents[_MAIN] = contents[_MAIN].replace(f"../../rule_books/{game_id}/".encode(), f"{_RULEBOOKS}/".encode())
    templates = {each for card in game.all_cards for each in (card.template, card.back) if each}
    themes = {each for edition in game.editions.values() for each in edition.themes if isinstance(each, str)}
    for home, under, used in ((bundled.TEMPLATES, "templates", templates), (bundled.THEMES, "", themes)):
        for source in _with_bases(home, used):
            contents.setdefault(Path(under, source.name), source.read_bytes())
    return contents


def _with_bases(home: Path, names: Collection[str]) -> Iterator[Path]:
    """The built-in files of those names, and all that they extend."""
    for source in files.listing(home, files.YAML):
        if source.stem in names:
            yield source
            yield from _with_bases(home, re.findall(r"^extends: ([\w-]+)", source.read_text(encoding="utf-8"), re.M))


def _is_yaml(path: Path) -> bool:
    return path.suffix.lower() in files.YAML.suffixes


def _schema_line(name: Path, kind: str) -> bytes:
    up = "../" * (len(name.parts) - 1) or "./"
    return f"# yaml-language-server: $schema={up}{schemas.FOLDER}/{schemas.file_name(kind)}\n".encode()
