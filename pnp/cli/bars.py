"""A deck's statistics as bars in the terminal."""

import shutil
from collections.abc import Mapping

from pnp.cli import console
from pnp.core.messages import joined, listed, msg
from pnp.pipeline.stats import NONE, Spread, Stats

_LONGEST, _LONGEST_IN_GROUP = 40, 10  # bars, in characters


def show(stats: Stats) -> None:
    console.say(msg("stats.heading", pieces=stats.pieces))
    for spread in stats.fields:
        title = spread.label
        if stats.by and spread.groups:
            title = msg("stats.by", field=title, by=stats.by.label)
        if spread.average is not None:
            title = msg("stats.average", title=title, average=round(spread.average, 2))
        console.say_lines(["", title])
        if stats.by and spread.groups:
            _show_groups(spread, [group for group in stats.by.counts if group in spread.groups])
        else:
            digits = len(str(max(spread.counts.values())))
            bars = {value: _bar(spread.counts, value, spread.most, _LONGEST, digits) for value in spread.counts}
            console.print_table([[_name(value), bar] for value, bar in bars.items()])
    if not stats.fields:
        console.say(msg("stats.nothing"))
    if stats.not_charted:
        console.say_lines(["", msg("stats.not_charted", fields=listed(stats.not_charted))])


def _show_groups(spread: Spread, groups: list[str]) -> None:
    """Side by side and to one scale, as many as the terminal has room for."""
    most = max(count for counts in spread.groups.values() for value, count in counts.items() if value != NONE)
    digits = len(str(max(count for counts in spread.groups.values() for count in counts.values())))
    width = max(_LONGEST_IN_GROUP + digits + 1, *map(console.width_of, groups)) + 2
    room = shutil.get_terminal_size().columns - max(8, *map(console.width_of, spread.counts)) - 2
    across = max(1, room // width)
    for start in range(0, len(groups), across):
        shown = groups[start : start + across]
        rows = [
            [_name(value), *(_bar(spread.groups[group], value, most, _LONGEST_IN_GROUP, digits) for group in shown)]
            for value in spread.counts
        ]
        if start:
            console.say()
        console.print_table([["", *(group or msg("stats.none") for group in shown)], *rows])


def _name(value: str) -> str:
    return joined("  ", msg("stats.none") if value == NONE else value)


def _bar(counts: Mapping[str, int], value: str, most: int, longest: int, digits: int) -> str:
    """The count and its bar, which has a block for each copy where that fits."""
    count = counts[value]
    length = count if most <= longest else max(min(count, 1), round(count * longest / most))
    return f"{count:>{digits}} {'' if value == NONE else '█' * length}"
