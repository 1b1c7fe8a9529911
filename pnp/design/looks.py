"""A colour and a shape for each value of a column."""

import re
from collections.abc import Sequence

from pnp.design.shapes import NEUTRAL, SYMBOLS

HUES = 10  # `hue_1` and so on, in the default theme
Look = dict[str, str]  # `colour`, a pale `tint` of it, the `ink` that can be read on it, and a `shape`
PLAIN: Look = {"colour": "accent", "tint": "banner", "ink": "on_accent", "shape": SYMBOLS["spark"]}

_RED, _BLUE, _GREEN, _PURPLE, _AMBER, _TEAL, _PINK, _BROWN, _SLATE = range(9)
# Nobody would accept blue fire.
_MEANINGS = {
    (_RED, "flame"): "fire feu feuer fuego 火 炎 燃燒 燃烧",
    (_RED, "triangle"): "red ruby attack rouge rot rojo 紅 红 紅色 红色 攻擊 攻击",
    (_BLUE, "drop"): "water sea blue sapphire eau wasser agua bleu blau azul 水 藍 蓝 藍色 蓝色",
    (_BLUE, "shield"): "defence defense 防禦 防御",
    (_GREEN, "leaf"): "green grass nature forest plant emerald vert grün verde 木 草 綠 绿 綠色 绿色",
    (_PURPLE, "spark"): "purple magic spell arcane 紫 紫色 魔法 法術",
    (_AMBER, "star"): "yellow gold light sun treasure 金 光 黃 黄 黃色 黄色",
    (_AMBER, "bolt"): "electric lightning thunder energy 雷 電 电",
    (_TEAL, "hexagon"): "ice air wind diamond 冰 風 风",
    (_BROWN, "square"): "earth wood brown 土",
    (_SLATE, "moon"): "black dark shadow night death onyx 暗 黑 黑色",
}
_SUITS = {
    (_RED, "heart"): "hearts heart ♥ cœur coeur herz corazones 紅心 红心 紅桃 红桃",
    (_RED, "diamond"): "diamonds diamond ♦ carreau karo diamantes 方塊 方块",
    (_SLATE, "spade"): "spades spade ♠ pique pik picas 黑桃",
    (_SLATE, "club"): "clubs club ♣ trèfle kreuz tréboles 梅花",
}
_MEANT, _SUIT = ({word: key for key, words in each.items() for word in words.split()} for each in (_MEANINGS, _SUITS))
_HEX = re.compile(r"#(?:[0-9a-f]{3}){1,2}|[0-9a-f]{6}", re.I)


def themed(hue: int, symbol: str) -> Look:
    return {"colour": f"hue_{hue + 1}", "tint": f"tint_{hue + 1}", "ink": "on_hue", "shape": SYMBOLS[symbol]}


def is_hex(value: str) -> bool:
    return bool(_HEX.fullmatch(value))


def are_suits(values: Sequence[str]) -> bool:
    return len({_SUIT.get(_word(value)) for value in values} - {None}) > 1


def looks_for(values: Sequence[str], offset: int = 0, earlier: Sequence[Sequence[str]] = ()) -> dict[str, Look]:
    """`offset` keeps a second column from starting with the looks of the first.

    `earlier` has the values that were new at each printing. They keep their looks, unless a later one means that hue.
    """
    known, chosen = list[str](), dict[str, tuple[int, str]]()
    for added in (*earlier, values):
        start = 0 if known else offset
        meant = _meant(known := [*known, *added])
        hues = [hue for hue in range(HUES) if all(hue != taken for taken, _ in meant.values())]
        symbols = [each for each in NEUTRAL if all(each != taken for _, taken in meant.values())]
        chosen = {word: look for word, look in chosen.items() if look[0] in hues} | meant
        hues.sort(key=[hue for hue, _ in chosen.values()].count)  # the least used come first
        symbols.sort(key=[symbol for _, symbol in chosen.values()].count)
        for n, word in enumerate([word for word in dict.fromkeys(map(_word, known)) if word not in chosen], start):
            chosen[word] = hues[n % len(hues)], symbols[n % len(symbols)]
    return {value: themed(*chosen[_word(value)]) for value in values}


def _meant(values: Sequence[str]) -> dict[str, tuple[int, str]]:
    meanings, chosen = _SUIT if are_suits(values) else _MEANT, dict[str, tuple[int, str]]()
    for word in map(_word, values):
        if (meant := meanings.get(word)) and (meanings is _SUIT or all(meant[0] != hue for hue, _ in chosen.values())):
            chosen[word] = meant
    return chosen


def coloured(value: str) -> Look | None:
    """The colours of a value that is itself a colour, such as `#f58536`, `f58536` or `Light Blue`."""
    from PIL import ImageColor

    name = "#" + value.lstrip("#") if is_hex(value) else value.lower().replace(" ", "")
    if not is_hex(value) and name not in ImageColor.colormap:
        return None
    red, green, blue = levels = ImageColor.getrgb(name)[:3]
    return {
        "colour": "#" + bytes(levels).hex(),
        "tint": "#" + bytes(255 - (255 - level) // 4 for level in levels).hex(),
        "ink": "black" if 0.299 * red + 0.587 * green + 0.114 * blue > 140 else "white",
    }


def _word(value: str) -> str:
    return value.casefold().strip().removesuffix("\ufe0f")
