"""What a page of a PDF draws, as far as that shows where its cards are. Lengths are millimetres from the top left."""

from itertools import pairwise
from typing import NamedTuple

from pnp.core.geometry import Box, Segment, spanning

Figure = list[tuple[float, float]]
_THIN = 0.8
_RULER_TICKS = 20


class Drawn(NamedTuple):
    lines: list[Segment]  # level or upright, each from its top left end
    boxes: list[Box]  # around each picture and each simple closed figure
    texts: list[tuple[float, float, int]]  # where each starts, and how far clockwise it is turned

    def add_path(self, figures: list[Figure]) -> None:
        lines = []
        for figure in figures:
            box = spanning(figure)
            if len(figure) <= 3:  # a line, or the corner of two
                lines += [line for ends in pairwise(figure) if min((line := spanning(ends))[2:]) < 0.01]
            elif len(figure) <= 5 and min(box[2:]) < _THIN:  # some programs fill their lines
                lines.append(box)
            elif len(figure) <= 40:
                self.boxes.append(box)
        close = sum(abs(a.x - b.x) + abs(a.y - b.y) < 2.8 for a, b in pairwise(lines))
        if close > max(_RULER_TICKS, 0.9 * len(lines)):
            return  # a ruler
        for line in lines:
            x, y = line.x + line.width / 2, line.y + line.height / 2
            is_upright = line.width < line.height
            if max(line[2:]) >= _THIN:
                self.lines.append((x, line.y, x, line.bottom) if is_upright else (line.x, y, line.right, y))
