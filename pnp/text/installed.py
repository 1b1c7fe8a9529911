"""The fonts in some folders, such as those that are installed: found by name, or by the characters that they have."""

import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import uharfbuzz as hb

from pnp.core.diagnostics import Fault
from pnp.text.fontfile import FontFile, font_data
from pnp.text.fonts import Family

FONT_PATH = "PNP_FONT_PATH"
_FAMILY, _FULL_NAME, _POSTSCRIPT_NAME, _TYPOGRAPHIC_FAMILY = 1, 4, 6, 16


class _Face(NamedTuple):
    file: FontFile
    family: str
    families: frozenset[str]  # what its family is called, in any language
    names: frozenset[str]  # and what it is called itself
    weight: float
    italic: bool
    width: float


def installed_files() -> Iterator[FontFile]:
    for folder in _font_folders():
        for home, _, names in sorted(os.walk(folder)):
            paths = (Path(home, name) for name in sorted(names) if name.lower().endswith((".ttf", ".otf", ".ttc")))
            yield from (FontFile(path, installed=True) for path in paths if path.is_file())


def _font_folders() -> list[str]:
    if (chosen := os.environ.get(FONT_PATH)) is not None:
        return [folder for folder in chosen.split(os.pathsep) if folder]
    own_data = os.environ.get("XDG_DATA_HOME") or "~/.local/share"
    folders = {
        "win32": [r"%LOCALAPPDATA%\Microsoft\Windows\Fonts", r"%WINDIR%\Fonts"],
        "darwin": [
            *("~/Library/Fonts", "/Library/Fonts", "/System/Library/Fonts"),
            *map(str, Path("/System/Library/AssetsV2").glob("com_apple_MobileAsset_Font*")),
        ],
    }.get(sys.platform, [f"{own_data}/fonts", "~/.fonts", "/usr/local/share/fonts", "/usr/share/fonts"])
    return [os.path.expanduser(os.path.expandvars(folder)) for folder in folders]


class FontIndex:
    """The files are not listed or read until a font is asked for."""

    def __init__(self, files: Callable[[], Iterable[FontFile]]) -> None:
        self._files, self.is_read = files, False

    @property
    def family_names(self) -> list[str]:
        return sorted({face.family for face in self._faces})

    def named(self, name: str) -> Family | None:
        """A family, or one style of it such as `Georgia Bold`."""
        key = _folded(name)
        faces = [face for face in self._faces if key in face.families]
        faces = faces or [face for face in self._faces if key in face.names]
        return _family(faces) if faces else None

    def having(self, text: str, wanted: str, like: str) -> Iterator[tuple[str, Family]]:
        """Families with all of the text: first those with most of what is `wanted`, then those named most `like`."""
        ranked, words = [], set(like.lower().split())
        for name, family, font in self._families:
            if all(font.get_nominal_glyph(ord(c)) for c in text if c.isprintable()):
                lacking = sum(not font.get_nominal_glyph(ord(c)) for c in wanted)
                own = set(name.lower().split())
                ranked.append(((lacking, -len(words & own), len(own - words), name), family))
        return ((rank[-1], family) for rank, family in sorted(ranked))

    @cached_property
    def _families(self) -> list[tuple[str, Family, Any]]:
        """Each with its name, and HarfBuzz's font of its plain style."""
        by_name: dict[str, list[_Face]] = {}
        for face in self._faces:
            by_name.setdefault(face.family, []).append(face)
        families = {name: _family(faces) for name, faces in by_name.items()}
        return [
            (name, each, hb.Font(hb.Face(font_data(each.regular), each.regular.number)))
            for name, each in families.items()
        ]

    @cached_property
    def _faces(self) -> list[_Face]:
        faces: list[_Face] = []
        self.is_read = True
        for file in self._files():
            with suppress(Fault, hb.HarfBuzzError):  # a damaged font that nobody asked for is no fault of the game's
                data = font_data(file)
                opened = (hb.Face(data, number) for number in range(min(hb.Face(data).count, 100)))
                faces += (_described(face, file._replace(number=face.index)) for face in opened)
        # A Mac hides its system's own fonts behind a dot; its last resort has a box for every character.
        return [face for face in faces if not re.match(r"$|\.|Last ?Resort", face.family)]


def _described(face: Any, file: FontFile) -> _Face:
    def names(*ids: int) -> frozenset[str]:
        entries = (entry for entry in face.list_names() if entry.name_id in ids)
        return frozenset(_folded(face.get_name(entry.name_id, entry.language) or "") for entry in entries)

    style = hb.Font(face).get_style_value
    families = names(_TYPOGRAPHIC_FAMILY, _FAMILY)
    family = face.get_name(_TYPOGRAPHIC_FAMILY) or face.get_name(_FAMILY) or min(families, default="")
    italic = bool(style(hb.StyleTag.ITALIC) or style(hb.StyleTag.SLANT_ANGLE))
    own = names(_FULL_NAME, _POSTSCRIPT_NAME)
    return _Face(file, family, families, own, style(hb.StyleTag.WEIGHT), italic, style(hb.StyleTag.WIDTH))


def _family(faces: list[_Face]) -> Family:
    regular = min(faces, key=lambda face: (face.italic, abs(face.width - 100), abs(face.weight - 400)))

    def style(bold: bool, italic: bool) -> FontFile | None:
        alike = (face for face in faces if face.width == regular.width and face.italic == italic)
        fitting = [face for face in alike if (face.weight >= max(600, regular.weight + 100)) == bold]
        best = min(fitting, key=lambda face: abs(face.weight - (700 if bold else regular.weight)), default=None)
        return best and best.file

    return Family(regular.file, style(True, False), style(False, True), style(True, True))


def _folded(name: str) -> str:
    return re.sub(r"[\s_-]", "", name).casefold()
