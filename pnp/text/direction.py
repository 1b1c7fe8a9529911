"""Text that runs from right to left: each character's level, and the order in which a line is drawn (UAX #9)."""

from collections.abc import Sequence
from itertools import accumulate, groupby
from typing import TypeVar

from pnp.core.patterns import lazy_pattern

T = TypeVar("T")
_RIGHT_TO_LEFT = lazy_pattern("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]")
_LANGUAGES = frozenset({"ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi"})
_LEVEL = lazy_pattern(r"Level\(\s*(\d+)")


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and bool(_RIGHT_TO_LEFT.search(text))


def levels_of(text: str, lang: str) -> list[tuple[int, bool]]:
    """For each character, its level, which is odd from right to left, and whether its paragraph runs that way.

    A paragraph runs as its first letter does; in a right-to-left language, as any letter of that language does.
    """
    from bidi import get_base_level, get_display  # type: ignore[import-untyped]

    found: list[tuple[int, bool]] = []
    for paragraph in text.splitlines(keepends=True):
        if lang.partition("-")[0] in _LANGUAGES and has_right_to_left(paragraph):
            rtl = True
        else:  # one with no letters runs as the whole text does
            rtl = bool(get_base_level(" ".join(f"{paragraph} {text[:1000]}.".split())))
        # With `debug` it gives the levels, one for each byte of UTF-8.
        analysis = str(get_display(paragraph, base_dir="R" if rtl else "L", debug=True))
        levels = _LEVEL.findall(analysis.rpartition("levels: [")[2])
        starts = accumulate((len(c.encode()) for c in paragraph[:-1]), initial=0)
        found += [(int(levels[start]), rtl) for start in starts]
    return found


def reordered(items: Sequence[T], levels: Sequence[int]) -> list[T]:
    """From left to right."""
    order = list(range(len(items)))
    for level in range(max(levels, default=0), 0, -1):
        runs = groupby(order, [each >= level for each in levels].__getitem__)
        order = [n for inside, run in runs for n in (reversed(list(run)) if inside else run)]
    return [items[n] for n in order]
