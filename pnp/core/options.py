"""What to print, and how. Each field is the command-line option of the same name."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, get_args

from pnp.core.geometry import PAPERS, Size, parse_size
from pnp.core.messages import listed, msg

SheetLayout = Literal["duplex", "fronts", "gutterfold", "single"]
Marks = Literal["corners", "lines", "none"]
Flip = Literal["long", "short"]
BackPages = Literal["long", "short", "last", "none"]
MOST_GRID = 20
MOST_BLEED = 25
MOST_OFFSET = 20
LEAST_DPI, MOST_DPI = 30, 2400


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
    grid: tuple[int, int] | None = None  # the cards across and down each page of a PDF
    back_pages: BackPages | None = None

    def __post_init__(self) -> None:
        if self.grid and not 1 <= min(self.grid) <= max(self.grid) <= MOST_GRID:
            raise ValueError(msg("cut.not_a_grid", text="x".join(map(str, self.grid)), most=MOST_GRID))
        if self.back_pages not in (None, *get_args(BackPages)):
            raise ValueError(msg("options.one_of", name="back_pages", choices=listed(get_args(BackPages))))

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
    layout: SheetLayout = "duplex"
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
    cut_file: bool = False
    dpi: int = 300  # the highest resolution kept for pictures

    def __post_init__(self) -> None:
        for name, kind in (("layout", SheetLayout), ("marks", Marks), ("flip", Flip)):
            if getattr(self, name) not in get_args(kind):
                raise ValueError(msg("options.one_of", name=name, choices=listed(get_args(kind))))
        if not 0 <= self.bleed <= MOST_BLEED:
            raise ValueError(msg("options.bleed", most=MOST_BLEED))
        if not 0 <= self.margin < self.sheet.width / 2:
            raise ValueError(msg("options.margin"))
        if not all(abs(each) <= MOST_OFFSET for each in self.back_offset):
            raise ValueError(msg("options.back_offset", most=MOST_OFFSET))
        if not 0.05 <= self.card_thickness <= 5:
            raise ValueError(msg("options.card_thickness"))
        if (self.manual_duplex or self.reverse_backs) and self.layout != "duplex":
            raise ValueError(msg("options.manual_duplex"))
        if not LEAST_DPI <= self.dpi <= MOST_DPI:
            raise ValueError(msg("options.dpi", least=LEAST_DPI, most=MOST_DPI))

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
