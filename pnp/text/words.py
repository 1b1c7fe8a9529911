"""Where a line may break, and where it had better not."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate

from icu4py.breakers import LineBreaker, WordBreaker

from pnp.core.patterns import lazy_pattern

ICON = "\ufffc"
SOFT_HYPHEN = "\u00ad"
HAN = lazy_pattern("[\u2e80-\u2fdf\u3040-\u30ff\u3105-\u312f\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff]")
HANGUL = lazy_pattern("[\uac00-\ud7a3]")
FREE, IN_WORD, IN_NAME = range(3)  # how much harm a break does
_LONGEST_NAME = 16
_AMOUNT = lazy_pattern(f"[0-9A-Za-z]{ICON}")  # `2{coin}` stays on one line
# clreq's "basic" level also keeps connectors and interpuncts, which Unicode lets go, off a line's start.
_NEVER_FIRST = frozenset("·‧・～–—／")
_NAME = lazy_pattern(r"(([^\W\d_]+(?:[·‧・][^\W\d_]+)*)(?: ?[0-9]+)?)")
# What ICU takes for two words, and a reader for one: a number and its measure word, a name and its icon, a suffix.
_CLINGING = lazy_pattern(rf"[0-9] ?(?={HAN.pattern})|第 ?|\w(?=[{ICON}者們的了堆])|(?<!\w){ICON}(?=\w)")
# The first halves of words that games use all the time, and that ICU's dictionary lacks or misreads.
_GAME_WORD = lazy_pattern(
    "回(?=合)|張(?=數)|頁(?=面)|[卡手棄抽出洗發補傳亮](?=牌)|牌(?=[庫組背面套])|"
    "[打翻亮認](?=出)|棄(?=掉)|洗(?=勻)|[一兩三每幾](?=[張位把起])"
)


def has_han(text: str) -> bool:
    return not text.isascii() and bool(HAN.search(text))


class Names:
    """The Chinese names in some texts. `梅林（先知）` has two, and `摩根 3` counts with and without its number."""

    def __init__(self, texts: Iterable[str]) -> None:
        runs = (run for text in texts if has_han(text) for both in _NAME.findall(text) for run in both)
        self.all = {run for run in runs if 1 < len(run) <= _LONGEST_NAME}
        self._starts = {name[:2] for name in self.all}

    def found_in(self, text: str) -> Iterator[tuple[int, int]]:
        """From where to where. They may overlap."""
        for start in range(len(text) - 1) if self._starts else ():
            if text[start : start + 2] in self._starts:
                ends = range(min(len(text), start + _LONGEST_NAME), start + 1, -1)
                if end := next((end for end in ends if text[start:end] in self.all), 0):
                    yield start, end


def segments(text: str, chinese: bool, korean: bool = False) -> list[str]:
    """The text, cut wherever a line may break with no hyphen."""
    if text.isascii() and text.isalnum():
        return [text]
    found = list(LineBreaker(text, "ko@lw=phrase" if korean else "zh_TW@lb=strict" if chinese else "en"))
    if ICON not in text and SOFT_HYPHEN not in text and (not chinese or _NEVER_FIRST.isdisjoint(text)):
        return found
    joined: list[str] = []
    for segment in found:
        seam = joined[-1][-1] + segment[0] if joined else "\n\n"
        held = chinese and seam[1] in _NEVER_FIRST and seam[0] not in " \n"
        if held or seam[0] == SOFT_HYPHEN or _AMOUNT.fullmatch(seam):
            joined[-1] += segment
        else:
            joined.append(segment)
    return joined


def break_costs(texts: Sequence[str], names: Names) -> list[int]:
    """For each segment of a Chinese text, the harm of a break before it."""
    whole = "".join(texts)
    between_words = set(accumulate(map(len, WordBreaker(whole, "zh_TW")), initial=0))
    named = list(names.found_in(whole))
    in_names = {place for start, end in named for place in range(start + 1, end)}
    between_words.update(*named)
    between_words.difference_update(seam.end() for each in (_CLINGING, _GAME_WORD) for seam in each.finditer(whole))
    starts = accumulate(map(len, texts[:-1]), initial=0)
    return [IN_NAME if at in in_names else FREE if at in between_words else IN_WORD for at in starts]


def hyphen_places(word: str, lang: str | None) -> list[int]:
    """Where a word may take a hyphen: at its soft hyphens, or else where the language's dictionary allows."""
    if SOFT_HYPHEN in word or not lang:
        return [n + 1 for n, c in enumerate(word) if c == SOFT_HYPHEN and word[:n].strip() and word[n + 1 :].strip()]
    import pyphen  # type: ignore[import-untyped]

    dictionary = pyphen.Pyphen(lang=lang, left=2, right=3)
    # A place with `data` changes the spelling too, and is left out.
    runs = re.finditer(r"[^\W\d_]{6,}", word)
    return [run.start() + place for run in runs for place in dictionary.positions(run[0]) if not place.data]


def hyphenation_language(lang: str) -> str | None:
    """The name of the dictionary for a language, if there is one."""
    import pyphen

    found = pyphen.language_fallback({"en": "en_US", "de": "de_DE"}.get(lang, lang))
    return str(found) if found else None
