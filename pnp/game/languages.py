"""Text in several languages, and which language to print."""

import locale
import os
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, Self

from pnp.core.diagnostics import Fault, Report, Span, did_you_mean
from pnp.source.nodes import Node, Table, is_empty, where
from pnp.source.spec import Custom, text_of, wrong_type

ANY = ""  # the language of text that was given only once
OWN_LANGUAGES = ("en", "zh-TW")  # those of pnp's own words
_TAG = re.compile(r"([a-z]{2})((?:[-_][a-z0-9]{2,4}){0,2})", re.I)
_SCALAR = {"type": ["string", "number", "boolean"]}


def language_tag(text: str) -> str | None:
    """`zh_tw` as `zh-TW`; None if it is no language tag."""
    match = _TAG.fullmatch(text.strip())
    if not match:
        return None
    rest = [part.upper() if len(part) == 2 else part.title() for part in re.split("[-_]", match[2])[1:]]
    return "-".join([match[1].lower(), *rest])


class Localised(Custom):
    """One text, or one for each language."""

    schema: ClassVar[dict[str, Any]] = {"anyOf": [_SCALAR, {"type": "object", "additionalProperties": _SCALAR}]}

    def __init__(self, texts: Mapping[str, str], at: Span | None = None) -> None:
        self.texts, self.at = texts, at

    @classmethod
    def read(cls, node: Node, report: Report) -> Self:
        if not isinstance(node, Table):
            return cls({ANY: text_of(node)}, node.at)
        texts: dict[str, str] = {}
        for key, text in node.items():
            tag = ANY if key == ANY else language_tag(key)
            if tag is None and is_empty(text):
                raise wrong_type(node, "text")
            if tag is None:
                hint = "use tags such as `en` and `zh-TW`; or, if this is all one text, put it in quotes"
                raise Fault("unknown-language", f"`{key}` is not a language", where(key), hint)
            if not is_empty(text):
                texts[tag] = text_of(text)
        return cls(texts, node.at)

    def __getitem__(self, lang: str) -> str:
        """The text in that language, or else the first that there is."""
        return self.texts.get(lang) or self.texts.get(ANY) or next(iter(self.texts.values()), "")

    def lacks(self, lang: str) -> bool:
        return bool(self.texts) and lang not in self.texts and ANY not in self.texts


NO_TEXT = Localised({})


def localise(value: Any, lang: str) -> Any:
    return value[lang] if isinstance(value, Localised) else value


def choose_language(asked: str | None, offered: Sequence[str], *, fixed: bool) -> str:
    """`--lang`, else PNP_LANG, else the system's, else the first. A game that names no language takes any."""
    if asked:
        if found := _match(asked, offered) or (not fixed and language_tag(asked)):
            return found
        message = f"this game is not written in `{asked}`; it has {', '.join(offered)}"
        raise Fault("unknown-language", message, hint=did_you_mean(asked, offered))
    wished = os.environ.get("PNP_LANG", "")
    if not fixed and (tag := language_tag(wished)):
        return tag
    return _match(wished, offered) or _match(_system_language(), offered) or offered[0]


def own_language(asked: str | None = None) -> str:
    return choose_language(asked, OWN_LANGUAGES, fixed=True)


def _match(wanted: str, offered: Iterable[str]) -> str | None:
    tag = language_tag(wanted)
    if not tag:
        return None
    kin = [each for each in offered if each[:2] == tag[:2]]
    if tag in kin:
        return tag
    # Simplified and Traditional Chinese are no stand-ins for each other.
    return next((each for each in kin if tag == "zh" or _simplified(each) == _simplified(tag)), None)


def _simplified(tag: str) -> bool:
    return tag.startswith(("zh-CN", "zh-SG", "zh-Hans"))


def _system_language() -> str:
    for name in ("LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(name):
            return value.partition(".")[0]
    if os.name == "nt":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")  # type: ignore[attr-defined, unused-ignore]
    return ""
