"""Whether cards fit the paper, and what to say where they do not."""

import math
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace

from pnp.core.diagnostics import Fault, Report
from pnp.core.geometry import PAPERS, Size
from pnp.core.options import Printing
from pnp.game.model import Card
from pnp.sheets.grid import GUTTER, Grid, best_grid
from pnp.sheets.marks import LEAST_BLEED_FOR_TICKS

_SHORTEST_MARK = 0.8


def sheets_needed(sizes: Iterable[Size], printing: Printing) -> float:
    """Infinite if some card does not fit."""
    fits = [(count, _grid(size, printing).capacity) for size, count in Counter(sizes).items()]
    return sum(math.ceil(count / capacity) if capacity else math.inf for count, capacity in fits)


def checked_grid(card: Card, size: Size, printing: Printing, report: Report) -> Grid:
    grid = _grid(size, printing)
    if not grid.capacity:
        message = (
            f"a card of {size}, with {printing.bleed:g} mm of bleed and a margin of {printing.margin:g} mm, "
            f"does not fit on {printing.paper_name} paper" + (" folded in half" if grid.fold else "")
        )
        raise Fault("paper", message, card.at("size"), _what_would_fit(size, printing))
    beyond = min(grid.bounds.x, grid.bounds.y) - printing.margin
    if printing.marks != "none" and printing.bleed < LEAST_BLEED_FOR_TICKS and beyond < _SHORTEST_MARK:
        message = f"cards of {size} reach the margin and have no room for ticks, so some cutting guides may not print"
        report.warn("no-guides", message, hint="use a smaller --margin if the printer allows, or --bleed 1mm or more")
    return grid


def check_offset(grid: Grid, printing: Printing, report: Report) -> None:
    dx, dy = printing.back_offset
    to_edge = min(grid.bounds.x - abs(dx), grid.bounds.y - abs(dy)) + grid.bleed
    hint = "measure it again with `pnp calibrate`, or use a wider --margin"
    if to_edge < 0:
        raise Fault("paper", f"a back offset of {dx:g},{dy:g} moves backs off the paper", hint=hint)
    # A wide margin may be there just to make room for the offset.
    if to_edge < min(printing.margin, Printing.margin) - 1e-6:
        message = f"a back offset of {dx:g},{dy:g} moves backs to {to_edge:.1f} mm from the edge, which may print white"
        report.warn("back-offset", message, hint=hint)


def paper_that_fits(printing: Printing, fits: Callable[[Printing], bool], least: Size) -> str:
    """As `--paper` takes it: the first named paper that will do, or else the `least` size."""
    names = (name for name, paper in PAPERS.items() if paper.width > 2 * printing.margin)
    exact = "x".join(str(math.ceil(side)) for side in sorted(least)) + "mm"
    return next((name for name in names if fits(replace(printing, paper=name))), exact)


def _grid(size: Size, printing: Printing) -> Grid:
    return best_grid(size, printing.sheet, printing.bleed, printing.margin, printing.layout == "gutterfold")


def _what_would_fit(size: Size, printing: Printing) -> str:
    def fits(other: Printing) -> bool:
        return _grid(size, other).capacity > 0

    edge = printing.margin + 2 * _SHORTEST_MARK * (printing.bleed < LEAST_BLEED_FOR_TICKS)
    width, height = (side + 2 * printing.bleed for side in sorted(size))
    width = 2 * (width + GUTTER[0]) if printing.layout == "gutterfold" else width
    ways = [f"--paper {paper_that_fits(printing, fits, Size(width + 2 * edge, height + 2 * edge))}"]
    ways += ["--bleed 0"] if fits(replace(printing, bleed=0)) else []
    ways += ["--layout duplex"] if fits(replace(printing, layout="duplex")) else []
    return f"use {', or '.join(ways)}, or --layout single for a print shop"
