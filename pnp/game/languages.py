"""Text in several languages, and which language to print."""

import os
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Self

from pnp.core.diagnostics import Fault, Report, Span, did_you_mean
from pnp.core.language import language_tag, match_language, system_language
from pnp.core.messages import listed, msg
from pnp.source.nodes import Node, Table, is_empty, where
from pnp.source.spec import Custom, text_of, wrong_type

ANY = ""  # the language of text that was given only once
_SCALAR = {"type": ["string", "number", "boolean"]}


class Localised(Custom):
    """One text, or one for each language."""

    schema: ClassVar[dict[str, Any]] = {"anyOf": [_SCALAR, {"type": "object", "additionalProperties": _SCALAR}]}

    def __init__(self, texts: Mapping[str, str], at: Span | None = None, blank: frozenset[str] = frozenset()) -> None:
        self.texts, self.at = texts, at
        self.blank = blank  # the languages that have a place for a text, which was left empty

    @classmethod
    def read(cls, node: Node, report: Report) -> Self:
        if not isinstance(node, Table):
            return cls({ANY: text_of(node)}, node.at)
        texts, blank = dict[str, str](), set()
        for key, text in node.items():
            tag = ANY if key == ANY else language_tag(key)
            if tag is None and is_empty(text):
                raise wrong_type(node, msg("keys.text"))
            if tag is None:
                message = msg("game.not_a_language", text=key)
                raise Fault("unknown-language", message, where(key), msg("game.tags_or_quotes"))
            if is_empty(text):
                blank.add(tag)
            else:
                texts[tag] = text_of(text)
        return cls(texts, node.at, frozenset(blank))

    def among(self, languages: Sequence[str]) -> "Localised":
        """Gives a plain text its language, if a translation beside it was left blank.

        That language is the first of the game's that has no column or key of its own.
        """
        own = next((lang for lang in languages if lang not in self.blank and lang not in self.texts), None)
        if self.blank and own and ANY in self.texts:
            return Localised({own: self.texts[ANY], **self.texts}, self.at, self.blank)
        return self

    def __getitem__(self, lang: str) -> str:
        """The text in that language, or else the first that there is."""
        return self.texts.get(lang) or self.texts.get(ANY) or next(iter(self.texts.values()), "")

    def lacks(self, lang: str) -> bool:
        if lang in self.blank and ANY in self.texts:
            return any(map(str.isalpha, self.texts[ANY]))
        return bool(self.texts) and lang not in self.texts and ANY not in self.texts


NO_TEXT = Localised({})


def localise(value: Any, lang: str) -> Any:
    return value[lang] if isinstance(value, Localised) else value


def choose_language(asked: str | None, offered: Sequence[str], *, fixed: bool) -> str:
    """`--lang`, else PNP_LANG, else the system's, else the first. A game that names no language takes any."""
    if asked:
        if found := match_language(asked, offered) or (not fixed and language_tag(asked)):
            return found
        message = msg("game.not_written_in", asked=asked, offered=listed(offered))
        raise Fault("unknown-language", message, hint=did_you_mean(asked, offered))
    preferred = os.environ.get("PNP_LANG", "")
    if not fixed and (tag := language_tag(preferred)):
        return tag
    return match_language(preferred, offered) or match_language(system_language(), offered) or offered[0]
