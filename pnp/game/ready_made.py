"""Cards that are already pictures, as the game file that would print them."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from pnp.core.diagnostics import Report, Span
from pnp.core.geometry import CARD_SIZES, Size
from pnp.frame import Art
from pnp.game.spec import GameSpec
from pnp.source.nodes import Items, Node, Table, Text
from pnp.source.spec import read_as

SHOP_BLEEDS = 3, 3.175


class ReadyMade(NamedTuple):
    cards: Sequence[Table]
    remarks: Sequence[str]
    pictures: Mapping[str, Art] = {}  # those cut from a PDF, by the names that the cards give them

    def spec(self, path: Path, report: Report) -> GameSpec:
        at = Span(path)
        keys: dict[str, Node] = {"template": Text("picture", at), "cards": Items(at, self.cards)}
        return read_as(GameSpec, Table(at, keys), report)


def card_entry(file: Path, size: Size | None, **keys: object) -> Table:
    at = Span(file)
    keys["size"] = size and f"{size.width:g}x{size.height:g}mm"
    return Table(at, {key: Text(str(value), at) for key, value in keys.items() if value is not None})


def usual_size(size: Size, bleeds: Sequence[float] = (0,), slack: float = 0.6) -> tuple[Size, float] | None:
    """The named card size that this is, either way up, and how much bleed it includes."""
    error, card, bleed = min(
        (max(abs(side + 2 * bleed - own) for side, own in zip(card, size, strict=True)), card, bleed)
        for named in CARD_SIZES.values()
        for card in (named, named.turned)
        for bleed in bleeds
    )
    return (card, bleed) if error <= slack else None
