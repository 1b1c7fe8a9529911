"""All that a sheet's front has beside its pieces: cutting guides, its label, and the plans of its boards."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from pnp.core.geometry import IDENTITY, Box, around, onto, spanning
from pnp.core.messages import joined, msg
from pnp.core.options import Printing
from pnp.frame import Frame, Group, Item, Placed, Shape
from pnp.frame.bounds import bounds, figures
from pnp.frame.cut import hexagon
from pnp.game.model import Card
from pnp.sheets import joins
from pnp.sheets.boards import Split
from pnp.sheets.cutouts import Cutout
from pnp.sheets.grid import Spot
from pnp.sheets.label import AIR, FOR_MARKS, LabelStrip, find_strip, label
from pnp.sheets.marks import (
    LEAST_BLEED_FOR_TICKS,
    cutting_guides,
    dividing_lines,
    fold_line,
    hexagon_guides,
    outline_guide,
)
from pnp.sheets.packing import Batch, Plan, divide


def guides_for(
    plan: Plan, laid: Sequence[tuple[Cutout, Spot]], wordings: Iterable[str], printing: Printing, lang: str
) -> tuple[list[Item], set[Card]]:
    """Also returns the boards whose plans found room."""
    marks, strip = _marks(tuple(plan), printing)
    words = [label(strip, wordings)] if strip else []
    own = [
        Placed(Frame(size, cutout.guides, cutout.spacing.room(printing.bleed)), onto(size, *spot))
        for cutout, spot in laid
        if cutout.guides
        for size in [cutout.piece.front.size]
    ]
    boards: dict[tuple[Card, Split], set[int]] = {}
    for cutout, _ in laid:
        if cutout.part:
            boards.setdefault((cutout.piece.card, cutout.part.of), set()).add(cutout.part.number)
    plans: dict[Card, Group] = {}
    for (card, way), here in boards.items():
        taken = [spot.box.grown(batch.grid.room) for batch in plan for spot in batch.spots]
        lines = (line for each in marks.frame.items if isinstance(each, Shape) for line in figures(each.outline))
        taken += (spanning(line).grown(0.1) for line in lines)
        taken += filter(None, (bounds([item]) for item in (*words, *plans.values())))
        free = plan[0].grid.area.grown(-printing.margin)
        if drawing := joins.plan(way, here, card.name[lang] or card.id, free, taken, lang):
            plans[card] = drawing
    return [marks, *own, *words, *plans.values()], set(plans)


def sheet_wordings(
    title: str, number: int, total: int, two_sided: bool, shared: bool, printing: Printing, lang: str
) -> Iterator[str]:
    """A sheet's label, from the fullest to the shortest."""
    parts = [msg("sheets.sheet_of", number=number, total=total), msg("sheets.actual_size")]
    brief = [f"{number}/{total}", "100%"]
    if two_sided:
        parts.append(msg(f"sheets.flip_{printing.flip}"))
        brief.append(msg(f"sheets.brief_flip_{printing.flip}"))
    elif printing.layout == "gutterfold":
        parts.append(msg("sheets.fold_and_glue"))
    divided = shared and printing.marks != "none" and printing.layout != "gutterfold"  # which is folded first
    fullest = [[title, *parts, msg("sheets.grey_first")]] if divided else []
    choices: list[Sequence[str]] = [*fullest, [title, *parts], parts, [title, *brief], brief, brief[:2]]
    return (joined(*choice, between=" · ").in_language(lang) for choice in choices)


@lru_cache(maxsize=64)
def _marks(plan: Sequence[Batch], printing: Printing) -> tuple[Placed, LabelStrip | None]:
    """A sheet's cutting guides, and the room that they leave for its label."""
    paper, margin, marks, first = printing.sheet, printing.margin, printing.marks, plan[0].grid
    cells = [Spot(spot.box.grown(batch.grid.room), 0) for batch in plan for spot in batch.spots]
    folded = [cell.behind(paper, first.fold) for cell in cells] if first.fold else []
    used = around(cell.box for cell in cells + folded)
    strip = find_strip(used, paper, margin, FOR_MARKS)
    # Where there are ticks, no cut depends on the marks in the margin.
    if marks == "none" or all(batch.grid.room >= LEAST_BLEED_FOR_TICKS for batch in plan):
        strip = strip or find_strip(used, paper, margin, AIR)
    free, area = strip.rest if strip else Box(0, 0, *paper), first.area
    reach = Box(free.x, free.y, min(free.right, area.right) - free.x, min(free.bottom, area.bottom) - free.y)
    shares, cuts = divide(plan, reach, printing.bleed)
    items: list[Item] = []
    if marks != "none":
        for batch, share in shares:
            trims, spacing = [spot.box for spot in batch.spots], batch.places[0].spacing
            if spacing.pattern == "box":
                items += cutting_guides(marks, trims, batch.grid.room, share)
            elif spacing.is_nested:
                items += hexagon_guides(trims, share)
            if spacing.pattern == "dense" or (spacing.is_nested and marks == "lines"):
                items += (item for trim in trims for item in outline_guide(hexagon(trim)))
        items += [dividing_lines(cuts)] if cuts else []
        items += [fold_line(first, free)] if first.fold else []
    return Placed(Frame(paper, tuple(items)), IDENTITY), strip
