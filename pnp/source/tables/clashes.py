"""A designer's column that happens to have the name of one of pnp's own keys: a `Size` of Large."""

import re
from pathlib import Path

from pnp.core import bundled
from pnp.core.diagnostics import Fault, Severity, nearest
from pnp.core.geometry import CARD_SIZES, parse_size
from pnp.source import files
from pnp.source.spec import key_name
from pnp.source.tables.spellings import split_language

_FILE = files.PICTURE._replace(suffixes=files.PICTURE.suffixes + files.YAML.suffixes)
_LOOKS_LIKE_FILE = re.compile(r".*\.[a-z]\w{1,3}|none|\S*[/\\_]\S*", re.I)


def spare_key(header: str) -> str:
    stem, language = split_language(header)
    return f"{key_name(stem)}_column" + (f".{language}" if language else "")


def clashing_value(key: str, values: list[str], folder: Path) -> tuple[Severity, str] | None:
    """A value that cannot be what pnp means by that key, and how much that matters."""
    if key == "size" and (odd := [value for value in values if not _is_size(value)]):
        # Some are card sizes and some are not: a typo, or a creature that is `Mini`.
        return "warning" if odd == values else "error", odd[0]
    if key in ("per_copy", "combine") and values:
        return "warning", values[0]
    if key in ("art", "back", "template") and (odd := _prose(key, values, folder)):
        return "error", odd[0]
    return None


def is_for_another_tool(key: str, values: list[str], folder: Path) -> bool:
    """Whether none of the values is meant for pnp, as in a `Template` that another tool reads."""
    different = list(dict.fromkeys(values))
    if key == "size":
        sizes = list(filter(_is_size, different))
        return len(sizes) < len(different) and not any(re.search(r"\d", each) for each in sizes)
    if key in ("back", "template"):
        own = [path.stem for path in files.listing(bundled.TEMPLATES, files.TEMPLATE)]
        return not any(
            value.lower().endswith(_FILE.suffixes if key == "back" else files.YAML.suffixes)
            or value.lower() == "none"
            or (key == "template" and nearest(value, own, 0.85))
            or _exists(value, folder)
            for value in different[:10]
        )
    return key in ("per_copy", "combine")


def _is_size(value: str) -> bool:
    try:
        parse_size(value, CARD_SIZES)
    except ValueError:
        # A mistyped size is still meant as one, and gets the error for it.
        return bool(re.search(r"\d\s*[x×*]\s*\d.*(mm|cm|in)", value[:60], re.I))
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
