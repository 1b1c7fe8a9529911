"""A table's bytes as text."""

import re
from pathlib import Path

from pnp.core.diagnostics import Fault, Report, Span
from pnp.source.tables.grid import brief

_UNICODE = ("utf-8", "utf-8-sig", "utf-16")
_LEGACY = {"cp1252": "Windows-1252", "big5hkscs": "Big5"}
# What Windows calls Big5 has characters, such as 裏, that the standard lacks.
_AS_WINDOWS_SAVES = {"big5": "cp950", "big5hkscs": "cp950"}
_SAVE = "save it as “CSV UTF-8”"
_CHOOSE = f"{_SAVE}, or name its encoding, as in `--encoding big5`, `--encoding gbk` or `--encoding shift_jis`"


def decode(data: bytes, path: Path, named: str | None, report: Report) -> str:
    encoding = named or _detected(data)
    try:
        text = data.decode(_AS_WINDOWS_SAVES.get(encoding.lower(), encoding)).lstrip("\ufeff")
    except UnicodeDecodeError as error:
        at = Span(path, data.count(b"\n", 0, error.start) + 1)
        raise Fault(
            "encoding", f"`{path.name}` is not in {named or 'an encoding that pnp can tell'}", at, _CHOOSE
        ) from None
    except (LookupError, ValueError):
        raise Fault("encoding", f"`{encoding}` is not an encoding that pnp knows", Span(path), _CHOOSE) from None
    if "\0" in text:
        raise Fault(
            "encoding", f"`{path.name}` is not text in {named or 'an encoding that pnp can tell'}", Span(path), _CHOOSE
        )
    if not named and (name := _LEGACY.get(encoding)) and not text.isascii():
        message = f"`{path.name}` is not UTF-8, and was read as {name}, which gives `{_sample(text)}`"
        hint = f"if that is right, `--encoding {name.lower()}` says so; if it is garbled, {_CHOOSE}"
        report.warn("encoding", message, Span(path), hint)
    return text


def _detected(data: bytes) -> str:
    from chardet import detect

    found = detect(data, max_bytes=len(data) + 1, include_encodings=[*_UNICODE, *_LEGACY], compat_names=False)
    return found["encoding"] or "utf-8"


def _sample(text: str) -> str:
    """The first cell that the encoding made a difference to."""
    first = re.search(r"[^\0-\x7f]", text)
    start = first.start() if first else 0
    before, after = text[max(start - 15, 0) : start], text[start : start + 25]
    return brief(re.split(r'[,;"\t\r\n]', before)[-1] + re.split(r'[,;"\t\r\n]', after)[0])
