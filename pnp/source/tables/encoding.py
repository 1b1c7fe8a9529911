"""A table's bytes as text."""

import re
from functools import lru_cache
from pathlib import Path

from pnp.core.diagnostics import Fault, Report, Span
from pnp.core.messages import msg
from pnp.source.tables.grid import brief

_UNICODE = ("utf-8", "utf-8-sig", "utf-16")
_LEGACY = {"cp1252": "Windows-1252", "big5hkscs": "Big5"}
# What Windows calls Big5 has characters, such as 裏, that the standard lacks.
_AS_WINDOWS_SAVES = {"big5": "cp950", "big5hkscs": "cp950"}


def decode(data: bytes, path: Path, named: str | None, report: Report) -> str:
    encoding, hint = named or _detected(data), msg("tables.encoding_hint")
    tried = named or msg("tables.any_encoding")
    try:
        text = data.decode(codec_of(data, encoding)).lstrip("\ufeff")
    except UnicodeDecodeError as error:
        at = Span(path, data.count(b"\n", 0, error.start) + 1)
        raise Fault("encoding", msg("tables.wrong_encoding", file=path.name, encoding=tried), at, hint) from None
    except (LookupError, ValueError):
        raise Fault("encoding", msg("tables.unknown_encoding", encoding=encoding), Span(path), hint) from None
    if "\0" in text:
        raise Fault("encoding", msg("tables.not_text", file=path.name, encoding=tried), Span(path), hint)
    if not named and (name := _LEGACY.get(encoding)) and not text.isascii():
        message = msg("tables.legacy_encoding", file=path.name, encoding=name, sample=_sample(text))
        report.warn("encoding", message, Span(path), msg("tables.legacy_hint", encoding=name.lower(), otherwise=hint))
    return text


def codec_of(data: bytes, named: str | None) -> str:
    """The Python codec that `decode` uses."""
    encoding = named or _detected(data)
    return _AS_WINDOWS_SAVES.get(encoding.lower(), encoding)


@lru_cache(maxsize=1)  # an edit asks for a table's text and for its codec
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
