"""What to print, and how. Each field is the command-line option of the same name."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, get_args

from pnp.core.geometry import PAPERS, Size, parse_size

Layout = Literal["duplex", "fronts", "gutterfold", "single"]
Marks = Literal["corners", "lines", "none"]
Flip = Literal["long", "short"]
MOST_BLEED = 25
MOST_OFFSET = 20


@dataclass(frozen=True, kw_only=True)
class Choice:
    """Which cards of a game, in which language and edition."""

    players: int | Sequence[int] | None = None
    lang: str | None = None
    edition: str | None = None
    only: str | Sequence[str] = ()
    art: str | os.PathLike[str] | None = None
    columns: Mapping[str, str] = field(default_factory=dict)
    encoding: str | None = None
    sheets: Sequence[str] = ()  # --sheet
    with_decks: Sequence[str] = ()  # --with
    template: str | os.PathLike[str] | None = None
    theme: str | os.PathLike[str] | None = None
    size: str | None = None
    back: str | os.PathLike[str] | None = None

    @property
    def player_counts(self) -> tuple[int, ...] | None:
        return (self.players,) if isinstance(self.players, int) else tuple(sorted(self.players or ())) or None

    @property
    def only_items(self) -> list[str]:
        lists = [self.only] if isinstance(self.only, str) else self.only
        return [item.strip() for each in lists for item in each.replace("，", ",").split(",") if item.strip()]


@dataclass(frozen=True, kw_only=True)
class Printing:
    """How the cards go on paper. Lengths are in millimetres. Raises ValueError for a value that makes no sense."""

    paper: str | Size = "a4"
    layout: Layout = "duplex"
    bleed: float = 3
    margin: float = 4.3
    marks: Marks = "corners"
    flip: Flip = "long"
    back_offset: tuple[float, float] = (0, 0)
    manual_duplex: bool = False
    reverse_backs: bool = False
    rulebook: bool = True
    booklet: bool = False
    box: bool = False
    card_thickness: float = 0.3
    sleeved: bool = False

    def __post_init__(self) -> None:
        for name, kind in (("layout", Layout), ("marks", Marks), ("flip", Flip)):
            if getattr(self, name) not in get_args(kind):
                raise ValueError(f"the {name} must be one of {', '.join(get_args(kind))}")
        if not 0 <= self.bleed <= MOST_BLEED:
            raise ValueError(f"the bleed must be from 0 to {MOST_BLEED} mm")
        if not 0 <= self.margin < self.sheet.width / 2:
            raise ValueError("the margin must be 0 or more, and leave some of the paper")
        if not all(abs(each) <= MOST_OFFSET for each in self.back_offset):
            raise ValueError(f"the back offset must be within {MOST_OFFSET} mm each way")
        if not 0.05 <= self.card_thickness <= 5:
            raise ValueError("the card thickness must be from 0.05 to 5 mm")
        if (self.manual_duplex or self.reverse_backs) and self.layout != "duplex":
            raise ValueError("feeding the stack twice goes only with the duplex layout")

    @property
    def sheet(self) -> Size:
        """The paper, upright."""
        sides = parse_size(self.paper, PAPERS) if isinstance(self.paper, str) else self.paper
        return Size(*sorted(round(float(side), 6) for side in sides))  # so that 8.5x11in is Letter

    @property
    def paper_option(self) -> str:
        """As `--paper` takes it."""
        sheet = self.sheet
        return next((name for name, size in PAPERS.items() if size == sheet), f"{sheet.width:g}x{sheet.height:g}mm")

    @property
    def paper_name(self) -> str:
        return next((name.capitalize() for name, size in PAPERS.items() if size == self.sheet), str(self.sheet))
