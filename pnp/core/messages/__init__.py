"""pnp's own words, in each language that has a catalogue.

A catalogue is a folder here, named after its language, with one TOML file for each topic. The message
`files.missing` is the key `missing` in `files.toml`. Its text takes arguments as `str.format` does. A message that
depends on a number is a table of `one` and `other`, and perhaps `zero`, chosen by the argument `count`.
"""

import tomllib
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, Literal, Self

ENGLISH = "en"
CATALOGUES = Path(__file__).parent


class Message(str):
    """The English text, which still knows its key and its arguments. An argument may be a Message too.

    Adding to it or formatting it gives plain English text, so build a longer one with `msg`, `joined` or `listed`.
    """

    __slots__ = ("arguments", "key")
    key: str
    arguments: Mapping[str, Any]

    def __new__(cls, key: str, arguments: Mapping[str, Any]) -> Self:
        self = super().__new__(cls, _worded(key, arguments, ENGLISH))
        self.key, self.arguments = key, arguments
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return Message, (self.key, self.arguments)

    def in_language(self, lang: str) -> str:
        return _worded(self.key, self.arguments, catalogue_for(lang))


def msg(key: str, /, **arguments: Any) -> Message:
    return Message(key, arguments)


def translated(text: str, lang: str) -> str:
    """A Message in that language. A user's own text stays as it is."""
    return text.in_language(lang) if isinstance(text, Message) else text


def joined(*parts: str | None, between: str = "") -> Message:
    """Messages and texts one after another, leaving out those that are empty."""
    return Message("", {"parts": [part for part in parts if part], "between": between})


def listed(
    items: Iterable[object], last: Literal["and", "or"] | None = None, *, quoted: bool = False, most: int | None = None
) -> Message:
    """`a, b, c`, or `a, b and c`, with the language's own commas.

    `quoted` puts each item in backquotes. Those after the first `most` become one `…`.
    """
    texts = [each if isinstance(each, str) else str(each) for each in items]
    texts = [joined("`", each, "`") for each in texts] if quoted else texts
    if most is not None and len(texts) > most:
        texts = [*texts[:most], "…"]
    if not last or len(texts) < 2:
        return joined(*texts, between=msg("core.comma"))
    return msg("core.and" if last == "and" else "core.or", first=listed(texts[:-1]), last=texts[-1])


def clauses(*parts: str | None) -> Message:
    """Parts of a message or a hint, with semicolons between them."""
    return joined(*parts, between=msg("core.semicolon"))


def message_of(error: Exception) -> str:
    """`str(error)` would lose the Message that it was raised with."""
    return error.args[0] if len(error.args) == 1 and isinstance(error.args[0], Message) else str(error)


@cache
def languages() -> tuple[str, ...]:
    """The languages that have a catalogue, English first."""
    found = sorted(path.parent.name for path in CATALOGUES.glob("*/core.toml"))
    return ENGLISH, *(lang for lang in found if lang != ENGLISH)


def catalogue_for(lang: str) -> str:
    """The language's own catalogue, else that of another of its regions, else the English one."""
    related = [
        each for each in languages() if each.partition("-")[0] == lang.lower().replace("_", "-").partition("-")[0]
    ]
    return lang if lang in related else related[0] if related else ENGLISH


@cache
def topic(name: str, lang: str) -> dict[str, Any]:
    return tomllib.loads((CATALOGUES / lang / f"{name}.toml").read_text(encoding="utf-8"))


def _worded(key: str, arguments: Mapping[str, Any], lang: str) -> str:
    if not key:
        return translated(arguments["between"], lang).join(translated(part, lang) for part in arguments["parts"])
    name, _, own = key.partition(".")
    text = topic(name, lang)[own]
    if isinstance(text, dict):
        text = text.get({0: "zero", 1: "one"}.get(arguments["count"]), text["other"])
    if lang != ENGLISH:
        arguments = {name: translated(value, lang) for name, value in arguments.items()}
    return str(text.format_map(arguments))
