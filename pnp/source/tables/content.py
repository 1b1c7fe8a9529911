"""What a column's values look like, whatever the language of its header."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from pathlib import Path

from pnp.core.diagnostics import Fault
from pnp.source import files
from pnp.source.filesystem import current
from pnp.source.nodes import flag_of

_NUMBER = re.compile(r"[-+−]?\d+(?:[.,]\d+)*%?")
_COUNT = re.compile(r"[x×]?\s*\+?(\d{1,15})(?:[.,]0{1,2})?\s*[x×]?", re.I)
_ADDRESS = re.compile(r"(?:[a-z]+://|www\.)\S+", re.I)
_FILE = re.compile(r"[^\n]*\S\.(?:png|jpe?g|svg|webp|gif|eps|bmp|tiff?|psd|ai|pdf|avif|html?|json|ya?ml)", re.I)
_CODE = re.compile(r"[A-Za-z]{0,5}[-_#]?\d+[a-z]?|#[0-9A-Fa-f]{3,8}|[0-9a-f-]{32,}|\d[-\d/.:T +]+|\[?\{\".*", re.S)
_SENTENCE_ENDS = tuple(".!?。！？")
_MOST_FOLDERS = 40  # that are searched for a table's pictures


def is_number(text: str) -> bool:
    return bool(_NUMBER.fullmatch(text))


def count_in(text: str) -> int | None:
    """3 for `3`, `3.0`, `x3` and `3×`."""
    return int(match[1]) if (match := _COUNT.fullmatch(text)) else None


def is_address(text: str) -> bool:
    return bool(_ADDRESS.fullmatch(text))


def is_file_name(text: str) -> bool:
    return bool(_FILE.fullmatch(text))


def is_picture_name(text: str) -> bool:
    return text.lower().endswith(files.PICTURE.suffixes) and not is_address(text)


def is_emoji(text: str) -> bool:
    signs = all(unicodedata.category(each) in ("So", "Sk", "Mn", "Cf", "Cn") for each in text)
    if not signs or len(text) > 12:
        return False
    return text[0] >= "\U0001f000" or "\ufe0f" in text or unicodedata.east_asian_width(text[0]) == "W"


def is_code(text: str) -> bool:
    """Such as `C001`, a colour or a date."""
    return bool(_CODE.fullmatch(text))


def is_words(text: str) -> bool:
    """Whether it is meant for a reader, unlike a number, a code, a file's name or a web address."""
    return any(map(str.isalpha, text)) and not (is_code(text) or is_address(text) or is_file_name(text))


def is_sentence(text: str) -> bool:
    return is_words(text) and (_width(text) > 40 or (text.endswith(_SENTENCE_ENDS) and _width(text) > 4))


def mostly(test: Callable[[str], object], values: Sequence[str], share: float = 0.7) -> bool:
    sample = values[:: len(values) // 200 + 1]
    return bool(sample) and sum(bool(test(value)) for value in sample) >= share * len(sample)


def are_names(values: Sequence[str], rows: int) -> bool:
    """Short words that most rows have, and that are mostly different."""
    return (
        len(values) >= 0.6 * rows
        and len(set(values)) > 0.7 * len(values)
        and mostly(lambda value: is_words(value) and not is_sentence(value) and flag_of(value) is None, values)
    )


def are_prose(values: Sequence[str]) -> bool:
    return mostly(lambda value: is_sentence(value) or (is_words(value) and _width(value) > 24), values, 0.5)


def are_copies(values: Sequence[str]) -> bool:
    """Small whole numbers, and no serial numbers."""
    counts = [count for count in map(count_in, values) if count is not None and count <= 100]
    serial = len(counts) > 2 and counts == sorted(set(counts))
    return len(counts) == len(values) and any(counts) and not serial


def picture_folder(values: Sequence[str], home: Path) -> str | None:
    """What to put before these names to find their pictures from `home`: "", "images/" or "../". None if no folder has
    them.
    """
    sample = list(dict.fromkeys(values))[:50]
    # Paths are often typed from the top of a project, whose table is in a folder of its own.
    for prefix, start in (("", home), ("../", home.parent)):
        if any(_is_picture_in(start, value) for value in sample[:10] if re.search(r"[/\\]", value)):
            return prefix
    wanted, folders = {files.fold(value) for value in sample}, [home]
    for folder in folders:
        pictures = files.listing(folder, files.PICTURE)
        if any(wanted & {files.fold(each.name), files.fold(each.stem)} for each in pictures):
            return "".join(f"{part}/" for part in folder.relative_to(home).parts)
        if len(folder.parts) - len(home.parts) < 2:
            names = [name for name in current().names(folder) if "." not in name and name != "build"]
            inner = [folder / name for name in names if current().is_folder(folder / name)]
            folders += inner[: _MOST_FOLDERS - len(folders)]
    return None


def _is_picture_in(folder: Path, name: str) -> bool:
    try:
        return bool(files.find(name, files.PICTURE, [folder]))
    except Fault:
        return False


def _width(text: str) -> int:
    """A Chinese character says as much as two or three letters."""
    if text.isascii():
        return len(text)
    return sum(3 if unicodedata.east_asian_width(each) == "W" else 1 for each in text[:50])
