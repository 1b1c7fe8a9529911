"""The colours and fonts of the edition that is shown."""

from pathlib import Path, PurePath
from typing import Annotated

import msgspec

from pnp.core import bundled
from pnp.core.diagnostics import Fault, Report
from pnp.core.messages import listed, msg
from pnp.frame import Colour
from pnp.game.builder import STANDARD_EDITION
from pnp.game.spec import ThemeSpec
from pnp.preview.image_store import Json
from pnp.source import files
from pnp.source.nodes import where
from pnp.source.spec import key_name
from pnp.studio.action import Arguments
from pnp.studio.design.template_edit import Typed
from pnp.studio.editor import Editor
from pnp.studio.games import file_name, unused
from pnp.template.theme import Theme
from pnp.text.fonts import BUNDLED

_USUAL_FONTS = ("title", "body", "label")


class SetColour(Arguments, kw_only=True):
    key: str
    value: Annotated[str, msgspec.Meta(pattern="^#[0-9a-f]{6}$")]


class SetFont(Arguments, kw_only=True):
    key: str
    value: str


class AddFont(Arguments, kw_only=True):
    file: str  # its name
    data: bytes
    key: str = ""  # the theme's font that it replaces; by default it is one more


class ChooseTheme(Arguments, kw_only=True):
    key: str


def described_theme(editor: Editor) -> Json:
    reading = editor.reading
    inline = [each for each in reading.game.edition(reading.choice.edition).themes if isinstance(each, ThemeSpec)]
    names = dict.fromkeys(map(key_name, (*_USUAL_FONTS, *reading.game.fonts, *(n for t in inline for n in t.fonts))))
    with reading.files.in_use():
        faces = {name: next(reading.theme.fonts(name).fonts(False, False)).face for name in names if name != "emoji"}
    return {
        "colours": {name: colour and as_hex(colour) for name, colour in reading.theme.colours.items()},
        "fonts": {name: _family_name(Path(face.source[0])) for name, face in faces.items()},
        "bundled": [_family_name(family.regular.path) for name, family in BUNDLED.items() if "emoji" not in name],
        "built_in": _built_in(),
    }


def set_colour(editor: Editor, given: SetColour) -> None:
    text, keys = _own_theme(editor)
    text.set([*keys, "colours", given.key], given.value)


def set_font(editor: Editor, given: SetFont) -> None:
    known, own = _errors(editor), editor.game.fonts.get(given.value, given.value)
    value = own if isinstance(own, str) else dict(own.given)  # another of the game's fonts stands for its files
    is_games = key_name(given.key) in map(key_name, editor.game.fonts)  # the game's fonts override a theme's
    text, keys = Typed(editor.game_file(), []) if is_games else _own_theme(editor)
    text.set([*keys, "fonts", given.key], value)
    _refuse_new_errors(editor, known)


def add_font(editor: Editor, given: AddFont) -> str:
    """Returns the name by which a text can use it."""
    file, known = PurePath(given.file.replace("\\", "/")), _errors(editor)
    if file.suffix.lower() not in files.FONT.suffixes:
        hint = msg("files.use_suffix", suffixes=listed(files.FONT.suffixes))
        raise Fault("file-kind", msg("files.wrong_kind", name=file.name, noun=files.FONT.noun), hint=hint)
    editor.game_file()
    assert editor.folder
    path = unused(editor.folder / "fonts" / f"{file_name(file.stem)}{file.suffix.lower()}")
    editor.write(path, given.data)
    editor.game_file().set(["fonts", name := given.key or key_name(path.stem)], f"fonts/{path.name}")
    _refuse_new_errors(editor, known)
    return name


def choose_theme(editor: Editor, given: ChooseTheme) -> None:
    """A built-in theme takes the place of the game's own colours and fonts."""
    if given.key not in _built_in():
        raise Fault("wrong-value", msg("values.not_one_of", text=given.key, choices=listed(_built_in())))
    text, keys = _theme_key(editor)
    text.set(keys, given.key)


def as_hex(colour: Colour) -> str:
    return "#" + bytes(round(level * 255) for level in (colour if colour.alpha < 1 else colour[:3])).hex()


def _own_theme(editor: Editor) -> Typed:
    """The keys of the theme that is laid last. One that may not be written gets another over it."""
    text, keys = _theme_key(editor)
    if not isinstance(typed := text.get(keys), str) or not typed:
        return Typed(text, keys)
    with editor.with_changes():
        path = files.find_named(typed, files.THEME, [*editor.game.folders, bundled.THEMES], bundled.THEMES)
    if editor.is_own(path):
        return Typed(editor.yaml(path), [])
    text.set(keys, {"extends": typed})
    return Typed(text, keys)


def _theme_key(editor: Editor) -> Typed:
    if editor.asked.choice.theme:
        raise Fault("cannot-edit", msg("studio_design.theme_option"), hint=msg("studio_design.start_without"))
    edition, text = editor.game.edition(editor.asked.choice.edition), editor.game_file()
    last = where(edition.themes[-1]) if edition.themes else None
    is_games = edition.id == STANDARD_EDITION or (last and last.file == text.file and text.keys_at(last) == ["theme"])
    return Typed(text, ["theme"] if is_games else ["editions", edition.id, "theme"])


def _family_name(file: Path) -> str:
    name = next((name for name, family in BUNDLED.items() if family.regular.path == file), None)
    return name.title().replace(" Tc", " TC") if name else file.stem


def _built_in() -> list[str]:
    return [path.stem for path in sorted(bundled.THEMES.glob("*.yaml"))]


def _errors(editor: Editor) -> dict[str, str | None]:
    """The theme's errors, each with its hint."""
    reading, report = editor.reading, Report()
    with reading.files.in_use():
        Theme(reading.game, reading.game.edition(reading.choice.edition), report, reading.lang)
    return {each.message: each.hint for each in report.errors}


def _refuse_new_errors(editor: Editor, known: dict[str, str | None]) -> None:
    for message, hint in _errors(editor).items():
        if message not in known:
            raise Fault("wrong-value", message, hint=hint)
