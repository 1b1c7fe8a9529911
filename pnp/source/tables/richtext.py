"""A workbook cell whose parts are formatted differently, as plain text or as pnp's markup."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

_SMALL_DIGITS = {"sup": str.maketrans("0123456789+-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻"), "sub": str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")}
_MEANINGFUL = frozenset({"s", "sup", "sub"})  # even on a whole cell, where any other style is decoration


class Run(NamedTuple):
    text: str
    tags: frozenset[str] = frozenset()  # of b, i, u, s, sup and sub
    colour: str = ""  # `#rrggbb`


def is_styled(runs: Sequence[Run]) -> bool:
    return len(runs) > 1 or any(run.tags & _MEANINGFUL for run in runs)


def plain_text(runs: Sequence[Run]) -> str:
    """Without what is struck out, and with raised and lowered digits as characters of their own."""
    text, dropped = "", False
    for run in runs:
        if "s" in run.tags:
            dropped = True
            continue
        part = run.text.lstrip(" ") if dropped and text.endswith(" ") else run.text
        for tag in run.tags & _SMALL_DIGITS.keys():
            part = part.translate(_SMALL_DIGITS[tag])
        text, dropped = text + part, False
    return text.strip()


def marked_up(runs: Sequence[Run]) -> str:
    inked = [run for run in runs if run.text.strip()]
    if not inked:
        return ""
    shared = frozenset.intersection(*(run.tags for run in inked)) - _MEANINGFUL
    several_colours = len({run.colour for run in inked}) > 1

    def style(run: Run) -> tuple[list[str], str]:
        return sorted(run.tags - shared), run.colour if several_colours and _is_coloured(run.colour) else ""

    parts = []
    for (tags, colour), alike in groupby(runs, style):
        text = "".join(run.text for run in alike)
        if words := text.strip():
            marked = "".join([*(f"<{tag}>" for tag in tags), words, *(f"</{tag}>" for tag in reversed(tags))])
            text = text.replace(words, f'<span style="color: {colour}">{marked}</span>' if colour else marked)
        parts.append(text)
    return "".join(parts).strip()


def _is_coloured(colour: str) -> bool:
    """Black and white are a spreadsheet's ordinary text, which takes the card's own ink."""
    channels = bytes.fromhex(colour[1:])
    return bool(channels) and max(channels) > 0x40 and min(channels) < 0xF0
