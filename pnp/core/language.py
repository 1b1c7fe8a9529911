"""Language tags, and which language pnp itself speaks. It imports little, since `--help` needs it."""

import locale
import os
import re
from collections.abc import Iterable

from pnp.core.messages import ENGLISH, languages

# ISO 639-1, and the codes of countries that people write in place of a language's.
_TWO_LETTERS = """aa ab ae af ak am an ar as av ay az ba be bg bi bm bn bo br bs ca ce ch co cr cs cu cv cy da de dv dz
    ee el en eo es et eu fa ff fi fj fo fr fy ga gd gl gn gu gv ha he hi ho hr ht hu hy hz ia id ie ig ii ik io is it
    iu ja jv ka kg ki kj kk kl km kn ko kr ks ku kv kw ky la lb lg li ln lo lt lu lv mg mh mi mk ml mn mr ms mt my na
    nb nd ne ng nl nn no nr nv ny oc oj om or os pa pi pl ps pt qu rm rn ro ru rw sa sc sd se sg si sk sl sm sn so sq
    sr ss st su sv sw ta te tg th ti tk tl tn to tr ts tt tw ty ug uk ur uz ve vi vo wa wo xh yi yo za zh zu
    cn cz dk gr hk jp ua us vn"""
# Only the commoner ones, since most words of three letters, like the `max` of `cost.max`, are not languages.
_THREE_LETTERS = "fil yue nan hak cmn wuu ceb ilo haw gsw nds ast ckb kab chr hmn sco scn smn grc tlh tok jbo"
_KNOWN = frozenset(f"{_TWO_LETTERS} {_THREE_LETTERS}".split())

TAG = rf"(?:{_THREE_LETTERS.replace(' ', '|')}|[a-z]{{2}})(?:[-_][a-z0-9]{{2,4}}){{0,2}}"
_TAG = re.compile(TAG, re.I | re.A)


def own_language(*asked: str | None) -> str:
    """The first that has a catalogue: of those asked for, then PNP_LANG, then the system's language. Else English."""
    wanted = (*asked, os.environ.get("PNP_LANG"), system_language())
    return next(filter(None, (match_language(each or "", languages()) for each in wanted)), ENGLISH)


def language_tag(text: str) -> str | None:
    """`zh_tw` as `zh-TW`; None if it has not the form of a language tag."""
    if not _TAG.fullmatch(text.strip()):
        return None
    first, *rest = re.split("[-_]", text.strip())
    return "-".join([first.lower(), *(part.upper() if len(part) == 2 else part.title() for part in rest)])


def is_real_language(tag: str) -> bool:
    """`hp` has the form of a tag, but is no language."""
    return tag.partition("-")[0] in _KNOWN


def match_language(wanted: str, offered: Iterable[str]) -> str | None:
    """That language, or else another region's form of it."""
    tag = language_tag(wanted)
    if not tag:
        return None
    related = [each for each in offered if each.partition("-")[0] == tag.partition("-")[0]]
    if tag in related:
        return tag
    # Simplified and Traditional Chinese cannot stand in for each other.
    return next((each for each in related if tag == "zh" or _simplified(each) == _simplified(tag)), None)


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
