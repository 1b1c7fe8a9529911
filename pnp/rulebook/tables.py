"""Tables. They split between rows, and repeat their header."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pnp.core.geometry import PT, Box
from pnp.core.messages import msg
from pnp.frame import Item, Shape, rectangle
from pnp.rulebook.slices import AVOID, NEVER, SLIGHT, Slice, Style, Words, drawn, height_of, lines, padded, rule

_PAD = 0.4  # ems, at each side of a cell
_SMALLEST = 6 * PT
_SHORT = 6  # rows that are better kept together


@dataclass(frozen=True)
class TextTable:
    head: Sequence[Words]
    rows: Sequence[Sequence[Words]]
    aligns: Sequence[float]

    def cut(self, style: Style, width: float) -> list[Slice]:
        gap, at = 0.7 * style.em, self.head[0].at
        least, most = zip(*map(_extent, zip(self.head, *self.rows, strict=True)), strict=True)
        style = replace(style, em=min(0.93 * style.em, width / sum(least)), leading=0.93 * style.leading)
        if style.em < _SMALLEST:
            hint = msg("rulebook.wide_table_hint")
            style.report.error("rulebook-fit", msg("rulebook.wide_table"), at, hint)
        widths = [share * style.em for share in _shared(least, most, width / style.em)]
        header = self._row(self.head, widths, style, True) if any(cell.plain for cell in self.head) else None
        slices = [header] if header else []
        for n, cells in enumerate(self.rows):
            cost = NEVER if n in (0, 1, len(self.rows) - 1) else AVOID if len(self.rows) <= _SHORT else 4 * SLIGHT
            slices.append(self._row(cells, widths, style, False)._replace(before=cost, header=header))
        if slices:
            slices[0] = slices[0]._replace(gap=gap, before=0)
            slices[-1] = padded(slices[-1], bottom=0.25 * style.em)
        return slices

    def _row(self, cells: Sequence[Words], widths: Sequence[float], style: Style, is_head: bool) -> Slice:
        pad, air = _PAD * style.em, 0.22 * style.em
        texts = [
            lines(cell, style, width - 2 * pad, align=align)
            for cell, width, align in zip(cells, widths, self.aligns, strict=True)
        ]
        height = max(style.em * style.leading, *map(height_of, texts)) + 2 * air

        def draw(x: float, y: float) -> list[Item]:
            box = Box(x, y, sum(widths), height)
            items: list[Item] = [Shape(rectangle(box), style.colours.banner)] if is_head else []
            items.append(
                rule(
                    x,
                    box.bottom,
                    box.width,
                    style.colours.ink if is_head else style.colours.trim,
                    0.25 if is_head else 0.15,
                )
            )
            for text, width in zip(texts, widths, strict=True):
                items += drawn(text, x + pad, box.bottom - air - height_of(text) if is_head else y + air)
                x += width
            return items

        return Slice(height, draw, cells[0].at)


def _extent(cells: Sequence[Words]) -> tuple[float, float]:
    """The narrowest that a column can be, and the widest that it has a use for, in ems."""

    def widest(room: float) -> float:
        return max((width for cell in cells for width in cell.passage.widths(room, 1)), default=0)

    most = widest(1e6)
    # Chinese could break after every character, and should not.
    least = min(most, max(widest(1e-3), 4 if any(cell.passage.chinese for cell in cells) else 0))
    return least + 2 * _PAD + 1e-3, most + 2 * _PAD + 1e-3


def _shared(least: Sequence[float], most: Sequence[float], room: float) -> list[float]:
    if sum(most) <= room:
        return [each + (room - sum(most)) / len(most) for each in most]
    # A column of short entries is worth keeping on one line.
    whole = [high if high < room / max(len(most), 2.8) else low for low, high in zip(least, most, strict=True)]
    least = whole if sum(whole) <= room else least
    wants = [(high - low) ** 0.7 for low, high in zip(least, most, strict=True)]
    return [low + (room - sum(least)) * want / (sum(wants) or 1) for low, want in zip(least, wants, strict=True)]
