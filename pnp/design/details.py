"""The elements that print a deck's columns. Each uses a component, which a design draws in its own way."""

import math
from collections.abc import Sequence
from typing import Any

from pnp.design.columns import Column, longest_word, width_of
from pnp.design.expressions import braced, condition, field, label, quoted, value
from pnp.source.nodes import flag_of

Element = dict[str, Any]
EM = 2.85  # millimetres, of the smallest text


def captioned(column: Column) -> str:
    """Its header, to stand before its value."""
    colon = "" if column.label.endswith(tuple("?？:：")) else "：" if _is_wide(column) else ":"
    return label(column) + colon + ("" if _is_wide(column) else " ")


def passage(column: Column, component: str, *, labelled: bool) -> Element:
    text = f"**{captioned(column).rstrip()}**{'' if _is_wide(column) else ' '}" if labelled else ""
    return {"use": component, **(condition(column) if labelled else {}), "text": text + value(column)}


def numbers(columns: Sequence[Column], room: float, *, tight: bool) -> list[Element]:
    """Badges in fixed places. Many that are mostly blank, or that have long names, are listed instead."""
    if not columns:
        return []
    sparse = len(columns) > 6 and sum(each.filled for each in columns) < 0.45 * len(columns) * len(columns[0].cells)
    word = max(max(longest_word(each.label), width_of(each.label) / 2) for each in columns)
    across = _across(len(columns), max(word * EM + 1.2, max(each.width for each in columns) * 5 + 2, 8), room)
    line = max(width_of(each.label) + each.width * 1.3 for each in columns) * EM + 2
    listed = _across(len(columns), line * (0.8 if word * EM < room / 3 else 1), room)
    badges, entries = math.ceil(len(columns) / across) * 9.5, math.ceil(len(columns) / listed) * 5
    if sparse or (entries < badges and (tight or badges > 40)):
        cells = [_cell("entry", each) | condition(each) for each in columns]
        return [{"id": "numbers", "across": listed, "gap": "0.6mm", "grid": cells}]
    # A row of one or two badges would be stretched out of shape.
    across = max(across, min(3, _across(3, word * EM + 6, room)))
    # A blank keeps its place, so that each number is always in the same one.
    cells = [_cell("badge", each) | condition(each) for each in columns]
    cells = [{"layers": [cell]} if "if" in cell else cell for cell in cells]
    return [{"id": "numbers", "across": across, "gap": "0.8mm", "align": "centre", "grid": cells}]


def facts(columns: Sequence[Column], room: float) -> list[Element]:
    lines = [passage(each, "fact", labelled=True) for each in columns]
    if len(columns) > 4 and max(_line_width(each) for each in columns) < room / 2:
        return [{"id": "facts", "gap": "0.5mm", "grid": [each | {"align": "left"} for each in lines]}]
    return [{"id": "facts", "gap": "0.3mm", "column": lines}]


def tags(looks: dict[Column, str], flags: Sequence[Column], room: float) -> list[Element]:
    """`looks` has the name of each column's look."""
    cells = [
        {"use": "tag", **condition(each), "with": {"value": _tag(each), "look": braced(look)}}
        for each, look in looks.items()
    ]
    cells += [{"use": "mark", "if": _ticked(each), "with": {"label": label(each)}} for each in flags]
    widths = [_line_width(each) + 5 for each in looks] + [width_of(each.label) * EM + 5 for each in flags]
    if sum(widths) <= room:
        return [{"id": "tags", "gap": "2.4mm", "align": "centre", "row": cells}]
    return [{"id": "tags", "across": _across(len(cells), max(widths), room), "gap": "0.5mm", "grid": cells}]


def pictures(columns: Sequence[Column]) -> list[Element]:
    cells = [{"picture": value(each), "width": "8mm", "fit": "contain"} for each in columns]
    return [{"id": "icons", "height": "8mm", "gap": "1mm", "align": "centre", "row": cells}]


def run_in(columns: Sequence[Column], flags: Sequence[Column]) -> list[Element]:
    """All in one paragraph, which takes the least room."""
    parts = [f"{quoted(f'**{label(each)}** ')} ~ {field(each)} ~ '  ' if {field(each)} | string" for each in columns]
    parts += [f"{quoted(f'**{label(each)}**  ')} if {_ticked(each)}" for each in flags]
    return [{"use": "fact", "text": "".join(map(braced, parts)).replace("  '", "\u2002 '")}] if parts else []


def _cell(component: str, column: Column) -> Element:
    return {"use": component, "with": {"value": value(column), "label": label(column)}}


def _tag(column: Column) -> str:
    return label(column) if column.is_hex else f"{label(column)} **{value(column)}**"


def _ticked(column: Column) -> str:
    noes = [each for each in column.values if flag_of(each) is False]
    return f"{field(column)} | string not in [{', '.join(map(quoted, ['', *noes]))}]" if noes else field(column)


def _line_width(column: Column) -> float:
    return (width_of(column.label) + column.width + 0.5) * EM


def _across(count: int, width: float, room: float) -> int:
    """As many as fit, in rows that are as even as they can be."""
    most = max(1, int((room + 0.8) // (width + 0.8)))
    return math.ceil(count / math.ceil(count / most))


def _is_wide(column: Column) -> bool:
    return width_of(column.label[-1:]) == 1
