"""A table's text, and the way back to its bytes."""

import codecs
from bisect import bisect_left
from contextlib import suppress
from pathlib import Path

from pnp.core.diagnostics import Fault, Report, Span
from pnp.core.messages import msg
from pnp.source.tables.encoding import codec_of, decode

_MARKS = {codecs.BOM_UTF8: "utf-8", codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}


class Encoded:
    """`named` is the encoding that the user gave, if any."""

    def __init__(self, data: bytes, file: Path, named: str | None = None) -> None:
        self.file, self._named = file, named
        self._mark = next((mark for mark in _MARKS if data.startswith(mark)), b"")
        whole = data if self._mark else data.rstrip(b"\x1a")  # Ctrl-Z ends the files of some old programs
        self.text = decode(whole, file, named, Report())
        self._body, self._end = whole[len(self._mark) :], data[len(whole) :]
        self._codec = _MARKS.get(self._mark) or ("utf-8" if whole.isascii() and not named else codec_of(whole, named))

    def with_text(self, text: str) -> tuple[bytes, str | None]:
        """The file's new bytes, and a note if it had to become UTF-8 for the text to be read back as it is."""
        with suppress(UnicodeError, Fault):
            data = self._mark + self._spliced(text)
            if self._mark or data.isascii() or decode(data, self.file, self._named, Report()) == text:
                return data + self._end, None
        if self._named:
            message = msg("studio_cards.lacks_character", file=self.file.name, encoding=self._named)
            raise Fault("cannot-edit", message, Span(self.file), msg("studio_cards.save_as_utf8"))
        return text.encode("utf-8-sig"), msg("studio_cards.now_utf8", file=self.file.name)

    def _spliced(self, text: str) -> bytes:
        """Big5 has two codes for some characters, so the bytes on either side of the change are kept as they are."""
        head = _common_start(self.text, text)
        tail = _common_start(self.text[len(head) :][::-1], text[len(head) :][::-1])[::-1]
        start, end = len(head.encode(self._codec)), len(self._body) - len(tail.encode(self._codec))
        return self._body[:start] + text[len(head) : len(text) - len(tail)].encode(self._codec) + self._body[end:]


def _common_start(one: str, other: str) -> str:
    lengths = range(1, min(len(one), len(other)) + 1)
    return one[: bisect_left(lengths, True, key=lambda n: one[:n] != other[:n])]
