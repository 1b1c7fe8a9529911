"""What people call their columns."""

import re
import unicodedata
from functools import lru_cache

from pnp.core.diagnostics import nearest
from pnp.core.language import TAG, is_real_language, language_tag
from pnp.source.tables import vocabulary

FACE = ("name", "text", "art")  # a card has at least one of these

_USUAL = {
    "name": """name names cardname title cardtitle
        名稱 名字 卡名 牌名 卡牌名稱 卡片名稱 卡牌名 卡片名 標題 名称 卡牌名称 卡片名称 标题""",
    "text": """text cardtext maintext bodytext body rules rule rulestext ruletext effect effects effecttext cardeffect
        description carddescription desc ability abilities abilitytext
        效果 說明 描述 敘述 內容 內文 文字 能力 技能 規則 卡牌效果 卡片效果 效果說明 效果描述 卡牌說明 卡片說明 卡牌描述
        说明 叙述 内容 规则 效果说明""",
    "copies": """copies quantity qty count cardcount numberofcopies numcopies noofcopies #ofcopies #copies numberofcards
        數量 張數 份數 卡牌數量 卡片數量 数量 张数 份数""",
    "art": """art artwork cardart artfile image cardimage imagefile imagepath img picture pic photo illustration
        圖片 圖 圖檔 插圖 插畫 卡圖 圖像 照片 图片 图 插图 插画 卡图 图像""",
    "cost": "cost cardcost manacost energycost 費用 花費 消耗 成本 费用 花费",
    "type": "type cardtype 類型 種類 類別 卡牌類型 卡片類型 类型 种类 类别",
    "flavour": """flavour flavor flavourtext flavortext
        風味 風味文字 背景敘述 背景故事 风味 风味文字 背景叙述""",
    "power": "power cardpower 力量 戰力 威力 战力",
    "attack": "attack atk 攻擊 攻擊力 攻击 攻击力",
    "defence": "defence def 防禦 防禦力 守備力 防御 防御力 守备力",
    "health": "health life 生命 生命值 生命力",
}
# These have other meanings too, so they count only where the table has nothing better.
_LOOSE = {"name": "card 卡牌 卡片 姓名", "copies": "amount"}

_FIELDS = {word: key for words in (_USUAL, _LOOSE) for key, line in words.items() for word in line.split()}
_LOOSE_WORDS = frozenset(" ".join(_LOOSE.values()).split())
# In brackets, two letters alone are more often a unit than a language: `Cost (MP)`.
_TAGGED = re.compile(rf"(.+?)(?:\.({TAG})| ?[(\[](en|(?=..[-_]){TAG})[)\]])", re.I)
_LANGUAGE = rf"(?:{TAG}|eng|english|chinese|cht|chs|中文|英文|繁中|中|英)"
_BESIDE = re.compile(rf"(.+?)[-_ (（]+{_LANGUAGE}[)）]?|{_LANGUAGE}[-_ ]+(.+)|(?:中文|英文)(.+)", re.I)


def _simple(text: str) -> str:
    """In lower case, without accents."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("ł", "l"))
    return unicodedata.normalize("NFC", re.sub("[\u0300-\u036f]", "", letters))


def _set_of(words: str) -> frozenset[str]:
    return frozenset(_simple(words).split())


_GUESSED = {word: key for key, line in vocabulary.GUESSED.items() for word in _set_of(line)} | _FIELDS
_CARDS, _DECK, _NUMBER = _set_of(vocabulary.CARDS), _set_of(vocabulary.DECK), _set_of(vocabulary.NUMBER)
_FILLERS = _set_of(f"{vocabulary.ONE_CARD} {vocabulary.CARDS} {vocabulary.SMALL_WORDS}")
_MAYBE_COPIES, _BOOKKEEPING = _set_of(vocabulary.MAYBE_COPIES), _set_of(vocabulary.BOOKKEEPING)
_TOTALS, _OTHER_HEADERS = _set_of(vocabulary.TOTALS), _set_of(vocabulary.OTHER_HEADERS)
_RESERVED = ("deck", "size", "template", "back", "like", "per_copy", "combine", "ground")
_SIDE_KEYS = ("text", "title", "name", "fit", "focus", "bleed")  # as in `back_text` and `art_fit`


def plain(header: str) -> str:
    """`Card Name:`, `card_name` and `CardName` are all `cardname`."""
    return re.sub(r"[\s_.:*\u200b\ufeff-]+", "", unicodedata.normalize("NFKC", header).casefold())


def split_language(header: str) -> tuple[str, str]:
    """`Title.zh-TW` is the column `Title` in one language. The language is empty if there is none."""
    match = _TAGGED.fullmatch(header)
    return (match[1], match[2] or match[3]) if match else (header, "")


def _has_no_meaning(header: str) -> bool:
    """A note, such as `_text`, or a whole sentence."""
    return header.startswith("_") or len(header) > 60


@lru_cache(maxsize=4096)
def meaning(header: str) -> str | None:
    """The field that a header is a usual spelling of, in one language or in two: `名稱 (Name)`."""
    if _has_no_meaning(header):
        return None
    word = plain(split_language(header)[0])
    halves = {_FIELDS.get(half) for half in re.findall(r"[a-z]+|[^a-z()/]+", word)}
    return _FIELDS.get(word) or (halves.pop() if len(halves) == 1 else None)


def misspelt(header: str) -> str | None:
    """The field that a header such as `Quanity` is nearly a usual spelling of."""
    word = plain(header)
    return _FIELDS.get(nearest(word, _FIELDS, 0.86) or "") if len(word) > 5 else None


def is_loose(header: str) -> bool:
    return plain(split_language(header)[0]) in _LOOSE_WORDS


def near_meaning(header: str) -> str | None:
    """The field that a header such as `name_zh` or `Monster Name` might be, if the user says so."""
    if _has_no_meaning(header):
        return None
    match = _BESIDE.fullmatch(header)
    stem = match and (match[1] or match[2] or match[3])
    if stem and not is_loose(stem) and (key := meaning(stem)):
        return key
    return "name" if re.search(r"(?<!file)[ _]name$|.(名稱|名称)$|^[中英]文名$", header, re.I) else None


def language_beside(header: str) -> str | None:
    """The language in a header such as `name_fr` or `中文名稱`."""
    if not (match := _BESIDE.fullmatch(header)):
        return None
    word = header.replace(match[1] or match[2] or match[3], "", 1).strip("-_ ()（）").lower()
    tag = next((tag for tag, words in vocabulary.LANGUAGES.items() if word in words.split()), language_tag(word))
    return tag if tag and is_real_language(tag) and tag != "id" else None


def _words(header: str) -> list[str]:
    """`cardName`, `Card name` and `card_name` have the same words."""
    return re.findall(r"#|[^\W_]+", _simple(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", header[:100])))


@lru_cache(maxsize=4096)
def guessed_meaning(header: str) -> str | None:
    """As `meaning`, in many more languages and wordings. A flash card's sides are `front` and `back`."""
    if _has_no_meaning(header):
        return None
    words = _words(split_language(header)[0])
    own = [word for word in words if word not in _FILLERS]
    counted = [word for word in own if word not in _DECK and word not in _NUMBER]
    if len(counted) == 1 and _GUESSED.get(counted[0]) == "copies":
        return "copies"
    if not counted and _CARDS.intersection(words) and (_NUMBER | _DECK).intersection(words):
        return "copies"  # `# Cards`, `Cards in deck`
    if not counted and _NUMBER.intersection(own) and {"in", "per"}.intersection(words):
        return "copies"  # `Number in deck`
    return meaning(header) or _GUESSED.get("".join(words)) or _GUESSED.get("".join(own))


def mentions(header: str, key: str) -> bool:
    """Whether a header such as `Positive effect` has a word for that field in it."""
    words = _words(header)
    if key == "name" and {"file", "image", "icon", *_DECK}.intersection(words):
        return False
    return near_meaning(header) == key or any(_GUESSED.get(word) == key and word not in _LOOSE_WORDS for word in words)


def might_be_copies(header: str) -> bool:
    words = _words(header)
    own = [word for word in words if word not in _DECK and word not in ("in", "per")]
    # `Copies 4P` might be; `Draw Count` is a number on the card.
    copies = any(_GUESSED.get(word) == "copies" and word not in ("count", "amount") for word in own)
    return not header.startswith("_") and (copies or "".join(own) in _MAYBE_COPIES or (not own and len(words) > 1))


def is_bookkeeping(header: str) -> bool:
    """Whether the column is a note, an id or one of pnp's own keys, whatever its values look like."""
    words = _words(header)
    own = "_".join(words) in _RESERVED or (len(words) > 1 and words[0] in ("art", "back") and words[1] in _SIDE_KEYS)
    return header.startswith("_") or own or bool(_BOOKKEEPING.intersection(words[-1:]))


def is_header_word(text: str) -> bool:
    return bool(guessed_meaning(text)) or plain(text) in _OTHER_HEADERS


def is_total(text: str) -> bool:
    return _simple(plain(text)) in _TOTALS
