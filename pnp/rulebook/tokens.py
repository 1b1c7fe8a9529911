"""Parsed Markdown. The disk cache keeps it, so a book whose own text has not changed need not load the parser."""

import unicodedata
from contextlib import suppress
from typing import Any

import msgspec

from pnp.core import cache

NESTING = 20  # markdown-it drops whatever lies deeper


class Token(msgspec.Struct, omit_defaults=True):
    """The fields of markdown-it's Token that a book reads."""

    type: str
    tag: str = ""
    nesting: int = 0
    level: int = 0
    content: str = ""
    info: str = ""
    map: list[int] | None = None
    attrs: dict[str, Any] = {}
    meta: dict[str, Any] = {}
    children: "list[Token] | None" = None


def parsed(text: str, *, inline: bool = False) -> list[Token]:
    if stored := cache.load(key := cache.key("markdown", text, inline)):
        return msgspec.msgpack.decode(stored, type=list[Token])
    from pnp.rulebook.syntax import parser

    found = parser().parseInline(text)[0].children or [] if inline else parser().parse(text)
    tokens = msgspec.convert(found, list[Token], from_attributes=True)
    with suppress(UnicodeError):
        cache.save(key, msgspec.msgpack.encode(tokens))
    return tokens


def is_wide(character: str) -> bool:
    return bool(character) and unicodedata.east_asian_width(character) in "WF"
