"""One column of a deck, and what kind of thing it holds."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property, lru_cache

from pnp.core.patterns import lazy_pattern
from pnp.design.looks import are_suits, coloured, is_hex
from pnp.source import files
from pnp.source.nodes import flag_of
from pnp.text.emoji import EMOJI

MOST_VALUES = 12  # of a category
CATEGORIES = frozenset(  # headers that always mean one, and whose values need no label
    """type category kind class faction suit element school topic subject theme colour color archetype tribe group
    catégorie kategorie categoría 屬性 属性 陣營 阵营 職業 职业 花色 分類 分类 主題 顏色""".split()  # noqa: SIM905
)
_NOTES = lazy_pattern(
    r"(.*[ _])?(id|uid|uuid|guid|slug|notes|comments?|todo|url|notizen|notas|commentaires?)|(card)?id|version"
    r"|(\w*(design|dev|playtest|internal|art)\w*[ _])(note|prompt|brief)|.*(備註|备注|註解)"
)
_PERHAPS_NOTES = ("note", "notiz", "nota")  # a note of music is short
_PICTURES = lazy_pattern(r"(icon|image|illustration|img|picture|sprite).*")
_PROGRESS = frozenset(("done", "draft", "wip", "todo", "final", "tested", "approved", "in progress", "idea"))
_SERIAL = lazy_pattern(r"(card[ _]?)?(#|no\.?|nr\.?|n°|lp\.?|num|number|index|code)|編號|编号|序號|序号")
_FOR_MACHINES = lazy_pattern(
    r"(?:[a-z]+://|www\.)\S+|\[?\{\s*\".*|[^\n]*\w\.(?:png|jpe?g|svg|webp|gif|eps|bmp|tiff?|psd|ai|pdf|html?|json)",
    re.I | re.S,
)
_TICKS = frozenset(("x", "×", "v", "*", "•", "●", "○", "√"))
_ANSWER = lazy_pattern(r"\b(answer|truth|true|correct|solution|antwort|réponse|respuesta)\b|答案|解答|是非|對錯|正解")
_ROMAN = lazy_pattern("[IVX]{1,6}|0")
_ICON = lazy_pattern(r"\{[^{}]+\}")
_FLAVOUR = lazy_pattern(r"flavou?r|quote|lore|snark")


class Kind(Enum):
    BOOKKEEPING = auto()
    SERIAL = auto()  # the card's number in its set
    NUMBER = auto()
    FLAG = auto()
    COLOUR = auto()
    CATEGORY = auto()
    EMOJI = auto()
    PICTURE = auto()
    FACT = auto()  # a few words
    TEXT = auto()
    FLAVOUR = auto()


def width_of(text: str) -> float:
    """Roughly, in ems of the text fonts."""
    text = _ICON.sub("MM", text) if "{" in text else text
    if text.isascii() and len(text) > 40:
        return 0.44 * len(text)
    return sum(map(_width_of_character, text))


@lru_cache(maxsize=8192)
def _width_of_character(character: str) -> float:
    return 1 if unicodedata.east_asian_width(character) in "WF" else 0.6 if character.isupper() else 0.46


def longest_word(text: str) -> float:
    """Each Chinese character is a word."""
    apart = text if text.isascii() else "".join([f" {c} " if "\u2e80" <= c <= "\uffef" else c for c in text])
    return max(map(width_of, set(apart.split())), default=0)


@dataclass(frozen=True, eq=False)
class Column:
    key: str
    label: str  # its header
    cells: Sequence[str]  # as printed, one for each card

    @cached_property
    def values(self) -> list[str]:
        """Each once."""
        return [value for value in dict.fromkeys(self.cells) if value]

    @cached_property
    def filled(self) -> int:
        return len(self.cells) - self.cells.count("")

    @property
    def is_full(self) -> bool:
        return self.filled == len(self.cells)

    @cached_property
    def width(self) -> float:
        return max(map(width_of, sorted(self.values, key=len)[-20:]), default=0)

    def kind(self, is_picture: Callable[[str], bool]) -> Kind:
        """`is_picture` says whether a file of that name is there."""
        header, values = self.label.casefold(), self.values
        if all(value.lower().endswith(files.PICTURE.suffixes) and is_picture(value) for value in values):
            return Kind.PICTURE
        if self._is_bookkeeping(header):
            return Kind.BOOKKEEPING
        if _SERIAL.fullmatch(header) and len(values) == len(self.cells) > 3 and self.width < 6:
            return Kind.SERIAL
        if self._is_flag():
            return Kind.FACT if _ANSWER.search(header) else Kind.FLAG  # a flag's `no` is not printed
        if all(map(coloured, values)) and not all(map(str.isdecimal, values)):
            return Kind.COLOUR
        if are_suits(values[:MOST_VALUES]) and len(values) <= 6:
            return Kind.CATEGORY
        if all(map(EMOJI.fullmatch, values)):
            return Kind.EMOJI
        if self._is_number():
            return Kind.NUMBER
        if _FLAVOUR.search(self.key):
            return Kind.FLAVOUR
        if self._is_category():
            return Kind.CATEGORY
        return Kind.TEXT if self.width > 16 or self._share(lambda value: value[-1] in ".!?。！？") > 0.5 else Kind.FACT

    @property
    def is_hex(self) -> bool:
        return all(map(is_hex, self.values))

    def _share(self, test: Callable[[str], object]) -> float:
        sample = self.values[:200]
        return sum(bool(test(value)) for value in sample) / len(sample)

    def _is_bookkeeping(self, header: str) -> bool:
        return bool(
            _NOTES.fullmatch(header)
            or (header in _PERHAPS_NOTES and self.width > 4)
            or (header == "status" and self._share(lambda value: value.lower() in _PROGRESS) > 0.5)
            or (_PICTURES.match(header) and self._share(lambda value: re.fullmatch(r"[-\w/]+", value, re.A)) > 0.8)
            or self._share(_FOR_MACHINES.fullmatch) > 0.7
        )

    def _is_flag(self) -> bool:
        if len(self.values) == 1 and self.values[0].lower() in _TICKS:
            return not self.is_full and self.key != "cost"
        return all(flag_of(value) is not None for value in self.values)

    def _is_number(self) -> bool:
        """`+1`, `2d6` and the odd `X` are numbers to a player, and so are `A`, `K` and `{sun}{sun}`."""
        if self.key == "cost" and self.width <= 6:
            return True
        if self.key == "type":
            return False
        if len(self.values) > 2 and all(map(_ROMAN.fullmatch, self.values)):
            return True
        if self.width <= 2.8 and self._share(lambda value: any(map(str.isdigit, value)) or not value.isalnum()) >= 0.5:
            return True
        return self.width <= 5 and self._share(lambda value: not any(map(str.isalpha, value))) >= 0.8

    def _is_category(self) -> bool:
        if self.key in CATEGORIES:
            return self.width <= 20 and len(self.values) <= 5 * MOST_VALUES
        few = len(self.values) <= min(MOST_VALUES, 0.67 * self.filled)
        return few and self.width <= 16 and self._share(lambda value: re.search(r"[,;，、.。\d]", value)) < 0.5
