"""A designer's column that happens to have the name of one of pnp's own keys: a `Size` of Large."""

import re
from collections.abc import Callable
from pathlib import Path

from pnp.core import bundled
from pnp.core.diagnostics import Fault, Report, Span
from pnp.core.geometry import CARD_SIZES, parse_size
from pnp.source import files
from pnp.source.spec import key_name
from pnp.source.tables.grid import Grid, brief
from pnp.source.tables.header import option
from pnp.source.tables.spellings import split_language

_FILE = files.PICTURE._replace(suffixes=files.PICTURE.suffixes + files.YAML.suffixes)
_FILE_KEYS = {
    "art": "the file of its picture",
    "back": "the picture or template for its back",
    "template": "its layout",
}
_LOOKS_LIKE_FILE = re.compile(r".*\.[a-z]\w{1,3}|none|\S*[/\\_]\S*", re.I)


def spare_key(header: str) -> str:
    stem, language = split_language(header)
    return f"{key_name(stem)}_column" + (f".{language}" if language else "")


def check_clash(key: str, header: str, values: list[str], grid: Grid, at: Span, report: Report) -> str:
    """The key to keep the column under. Where its values cannot be what pnp means by that key, the user is told."""
    name = key_name(key)
    if name == "size":
        odd = [value for value in values if not _is_size(value)]
        # Some are card sizes and some are not: a slip, or a creature that is `Mini`.
        tell, purpose = report.warn if odd == values else report.error, "its trim size, such as poker or 63x88mm"
    elif name in ("per_copy", "combine"):
        odd, tell, purpose = values, report.warn, "a list that only YAML can hold"
    elif name in _FILE_KEYS:
        odd, tell, purpose = _prose(name, values, grid.path.parent), report.error, _FILE_KEYS[name]
    else:
        return key
    return _rename(name, header, odd[0], purpose, grid, at, tell) if odd else key


def _rename(key: str, header: str, value: str, purpose: str, grid: Grid, at: Span, tell: Callable[..., None]) -> str:
    message = f"the column `{header}`{grid.of} has `{brief(value)}`, but to pnp a card's `{key}` is {purpose}"
    hint = f"if the column is your own, give it another header, or rename it with `{option(f'my_{key}', header)}`"
    if key == "back":
        hint = f"to print its words on the backs, use `{option('back_text', header)}`; {hint}"
    tell("column-clash", message, at, f"{hint}; until then it is the field `{spare_key(key)}`")
    return spare_key(key)


def _is_size(value: str) -> bool:
    try:
        parse_size(value, CARD_SIZES)
    except ValueError:
        # A mistyped size is still meant as one, and gets the error for it.
        return bool(re.search(r"\d\s*[x×*]\s*\d.*(mm|cm|in)", value, re.I))
    return True


def _prose(key: str, values: list[str], folder: Path) -> list[str]:
    """The values, if they are words for the reader, such as a flash card's answers, and none names a file."""
    worded = [value for value in values if len(value.split()) > 2 or value[-1] in ".!?。"]
    if key == "back" and len(set(values)) > 1:
        worded = values
    if not worded or any(map(_LOOKS_LIKE_FILE.fullmatch, values)) or any(_exists(v, folder) for v in values[:10]):
        return []
    return worded


def _exists(name: str, folder: Path) -> bool:
    try:
        return bool(files.find(name, _FILE, [folder, folder / "templates", folder / "art", bundled.TEMPLATES]))
    except Fault:
        return False
