"""Language tags, and which language pnp itself speaks. It imports little, since `--help` needs it."""

import locale
import os
import re
from collections.abc import Iterable

from pnp.core.messages import ENGLISH, languages

_TAG = re.compile(r"([a-z]{2})((?:[-_][a-z0-9]{2,4}){0,2})", re.I)


def own_language(*asked: str | None) -> str:
    """The first that has a catalogue: of those asked for, then PNP_LANG, then the system's language. Else English."""
    wanted = (*asked, os.environ.get("PNP_LANG"), system_language())
    return next(filter(None, (match_language(each or "", languages()) for each in wanted)), ENGLISH)


def language_tag(text: str) -> str | None:
    """`zh_tw` as `zh-TW`; None if it is no language tag."""
    match = _TAG.fullmatch(text.strip())
    if not match:
        return None
    rest = [part.upper() if len(part) == 2 else part.title() for part in re.split("[-_]", match[2])[1:]]
    return "-".join([match[1].lower(), *rest])


def match_language(wanted: str, offered: Iterable[str]) -> str | None:
    """That language, or else another region's form of it."""
    tag = language_tag(wanted)
    if not tag:
        return None
    kin = [each for each in offered if each.partition("-")[0] == tag.partition("-")[0]]
    if tag in kin:
        return tag
    # Simplified and Traditional Chinese are no stand-ins for each other.
    return next((each for each in kin if tag == "zh" or _simplified(each) == _simplified(tag)), None)


def system_language() -> str:
    for name in ("LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(name):
            return value.partition(".")[0]
    if os.name == "nt":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")  # type: ignore[attr-defined, unused-ignore]
    return ""


def _simplified(tag: str) -> bool:
    return tag.startswith(("zh-CN", "zh-SG", "zh-Hans"))
