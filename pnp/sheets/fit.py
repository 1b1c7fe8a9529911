"""Whether cards fit the paper, and what to say where they do not."""

import math
from collections.abc import Callable, Mapping
from dataclasses import replace

from pnp.core.diagnostics import Fault, Report
from pnp.core.geometry import PAPERS, Size
from pnp.core.messages import joined, msg
from pnp.core.options import Printing
from pnp.game.model import Card
from pnp.sheets.grid import GUTTER, Grid, grid_for
from pnp.sheets.marks import LEAST_BLEED_FOR_TICKS
from pnp.sheets.packing import Stack, pack

_SHORTEST_MARK = 0.8


def sheets_needed(counts: Mapping[Stack, int], printing: Printing) -> float:
    """Infinite if some card does not fit."""
    return len(pack(counts, printing)) if all(stack.grid(printing).capacity for stack in counts) else math.inf


def check_fit(card: Card, stack: Stack, printing: Printing) -> None:
    grid = stack.grid(printing)
    if not grid.capacity:
        key = "sheets.too_large_folded" if grid.fold else "sheets.too_large"
        message = msg(key, size=stack.size, bleed=printing.bleed, margin=printing.margin, paper=printing.paper_name)
        if card.form.role == "standee":
            message = msg("pieces.standee_too_large", size=card.size, strip=stack.size, paper=printing.paper_name)
        raise Fault("paper", message, card.at("size"), _what_would_fit(card, stack, printing))


def check_room_for_guides(size: Size, grid: Grid, printing: Printing, report: Report) -> None:
    beyond = min(grid.bounds.x, grid.bounds.y) - printing.margin
    if printing.marks != "none" and grid.room < LEAST_BLEED_FOR_TICKS and beyond < _SHORTEST_MARK:
        ticked = replace(printing, bleed=LEAST_BLEED_FOR_TICKS)
        hint = msg("sheets.no_guides_hint" if grid_for(size, ticked).capacity else "sheets.no_guides_paper_hint")
        report.warn("no-guides", msg("sheets.no_guides", size=size), hint=hint)


def check_offset(grid: Grid, printing: Printing, report: Report) -> None:
    dx, dy = printing.back_offset
    to_edge = min(grid.bounds.x - abs(dx), grid.bounds.y - abs(dy)) + grid.room
    hint = msg("sheets.offset_hint")
    if to_edge < 0:
        report.error("paper", msg("sheets.offset_off_paper", x=dx, y=dy), hint=hint)
    # A wide margin may be there just to make room for the offset.
    elif to_edge < min(printing.margin, Printing.margin) - 1e-6:
        report.warn("back-offset", msg("sheets.offset_near_edge", x=dx, y=dy, distance=to_edge), hint=hint)


def paper_that_fits(printing: Printing, fits: Callable[[Printing], bool], least: Size) -> str:
    """As `--paper` takes it: the first named paper that will do, or else the `least` size."""
    names = (name for name, paper in PAPERS.items() if paper.width > 2 * printing.margin)
    exact = "x".join(str(math.ceil(side)) for side in sorted(least)) + "mm"
    return next((name for name in names if fits(replace(printing, paper=name))), exact)


def use_one_of(*ways: str) -> str:
    """A hint that offers several options."""
    return msg("sheets.use", ways=joined(*ways, between=msg("sheets.or")))


def _what_would_fit(card: Card, stack: Stack, printing: Printing) -> str:
    def fits(other: Printing) -> bool:
        return stack.grid(other).capacity > 0

    edge = printing.margin + 2 * _SHORTEST_MARK * (printing.bleed < LEAST_BLEED_FOR_TICKS)
    width, height = (side + 2 * stack.spacing.room(printing.bleed) for side in sorted(stack.size))
    width = 2 * (width + GUTTER[0]) if printing.layout == "gutterfold" else width
    ways = [f"--paper {paper_that_fits(printing, fits, Size(width + 2 * edge, height + 2 * edge))}"]
    ways += ["--bleed 0"] if fits(replace(printing, bleed=0)) else []
    ways += ["--layout duplex"] if fits(replace(printing, layout="duplex")) else []
    hint = use_one_of(*ways, msg("sheets.single_for_shop"))
    could_be_board = card.form.role in ("card", "token") and not grid_for(stack.size, Printing()).capacity
    return msg("pieces.or_a_board", hint=hint) if could_be_board else hint
