"""The icons and the emoji that there are to pick from."""

import re
import tomllib
import unicodedata
from contextlib import suppress
from functools import cache
from pathlib import Path

import uharfbuzz as hb

from pnp.core import bundled
from pnp.core.diagnostics import Fault
from pnp.core.geometry import Box, Size
from pnp.frame import Frame, Picture
from pnp.frame.fitting import fitted
from pnp.preview.image_store import Json
from pnp.studio.action import Arguments
from pnp.studio.editor import Editor
from pnp.template.face import Face
from pnp.text.emoji import EMOJI, asks_for_emoji

_ACROSS = 12
_CELL = 10
_PARTS = re.compile("[\U0001f1e6-\U0001f1ff\U0001f3fb-\U0001f3ff\U0001f9b0-\U0001f9b3]")  # of flags, skin and hair


def icons(editor: Editor, given: Arguments) -> Json:
    """They are drawn in rows on one sheet."""
    reading, drawn = editor.reading, {}
    for name in sorted(editor.game.icons):
        with reading.files.in_use(), suppress(Fault):  # a card that uses a broken one says so
            drawn[name] = reading.theme.icon(name)
    cells = (Box(n % _ACROSS * _CELL, n // _ACROSS * _CELL, _CELL, _CELL).grown(-1) for n in range(len(drawn)))
    items = [Picture(art, fitted(art, cell, "contain")) for art, cell in zip(drawn.values(), cells, strict=True) if art]
    rows = len(drawn) // _ACROSS + 1
    sheet = reading.picture(Face(Frame(Size(_ACROSS * _CELL, rows * _CELL), tuple(items))))
    return {"names": list(drawn), "sheet": sheet, "across": _ACROSS, "rows": rows}


def emoji(editor: Editor, given: Arguments) -> dict[str, list[tuple[str, str, str]]]:
    """By group: each with its English name, and its Chinese names if it has any."""
    return _emoji()


@cache
def _emoji() -> dict[str, list[tuple[str, str, str]]]:
    listed = tomllib.loads(Path(__file__).with_name("emoji.toml").read_text(encoding="utf-8"))
    chinese = {words[0]: words[1:] for words in listed["zh-TW"].split()}
    font = hb.Face(hb.Blob.from_file_path(bundled.FONTS / "NotoColorEmoji-Regular.ttf"))
    left = {each: None for each in map(chr, sorted(font.unicodes)) if EMOJI.fullmatch(each) and not _PARTS.match(each)}
    groups = {}
    for group, ranges in listed["groups"].items():
        found = []
        for span in ranges.split():
            found += [each for each in left if span[0] <= each <= span[-1] and each not in found]
        left = {each: None for each in left if each not in found}
        groups[group] = [(_as_emoji(each), unicodedata.name(each, "").lower(), chinese.get(each, "")) for each in found]
    return groups


def _as_emoji(character: str) -> str:
    """Adds the emoji selector unless it is needless. A browser takes narrow characters for text."""
    is_emoji = asks_for_emoji(character) and unicodedata.east_asian_width(character) == "W"
    return character if is_emoji else f"{character}\ufe0f"
