"""What people call their columns."""

import re
import unicodedata
from functools import lru_cache

from pnp.core.diagnostics import nearest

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
_TAG = r"[a-z]{2}(?:[-_][a-z0-9]{2,4}){0,2}"
# In brackets, two letters alone are more often a unit than a language: `Cost (MP)`.
_TAGGED = re.compile(rf"(.+?)(?:\.({_TAG})| ?[(\[](en|(?=..[-_]){_TAG})[)\]])", re.I)
_LANGUAGE = rf"(?:{_TAG}|eng|english|chinese|cht|chs|中文|英文|繁中|中|英)"
_BESIDE = re.compile(rf"(.+?)[-_ (（]+{_LANGUAGE}[)）]?|{_LANGUAGE}[-_ ]+(.+)|(?:中文|英文)(.+)", re.I)


def plain(header: str) -> str:
    """`Card Name:`, `card_name` and `CardName` are all `cardname`."""
    return re.sub(r"[\s_.:*\u200b\ufeff-]+", "", unicodedata.normalize("NFKC", header).casefold())


def split_language(header: str) -> tuple[str, str]:
    """`Title.zh-TW` is the column `Title` in one language. The language is empty if there is none."""
    match = _TAGGED.fullmatch(header)
    return (match[1], match[2] or match[3]) if match else (header, "")


@lru_cache(maxsize=4096)
def meaning(header: str) -> str | None:
    """The field that a header is a usual spelling of, in one language or in two: `名稱 (Name)`."""
    if len(header) > 60:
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
    if len(header) > 60:
        return None
    match = _BESIDE.fullmatch(header)
    stem = match and (match[1] or match[2] or match[3])
    if stem and not is_loose(stem) and (key := meaning(stem)):
        return key
    return "name" if re.search(r"(?<!file)[ _]name$|.(名稱|名称)$|^[中英]文名$", header, re.I) else None
