"""Where the cards are going. Each field is the command-line option of the same name."""

import re
from dataclasses import dataclass

from pnp.core.options import MOST_BLEED
from pnp.export.shops import Shop, shops

PNG, TTS = "png", "tts"
LEAST_DPI, MOST_DPI = 30, 2400
_TABLE_DPI = 290  # the most at which 5 × 4 standard cards, or 5 × 5 square ones, fit on a face sheet
_FOLDER_ADDRESS = re.compile(r"https?://[^/\s?#]+[^\s?#]*", re.I)


@dataclass(frozen=True)
class Target:
    """The bleed is in millimetres. Raises ValueError for a value that makes no sense."""

    to: str
    dpi: int | None = None
    bleed: float | None = None
    host_url: str | None = None

    def __post_init__(self) -> None:
        if self.to not in (known := [PNG, *shops(), TTS]):
            raise ValueError(f"--to must be one of {', '.join(known)}, not `{self.to}`")
        if self.to != PNG and (self.dpi, self.bleed) != (None, None):
            raise ValueError(f"--dpi and --bleed go only with --to png; {self.to} has its own")
        if self.to != TTS and self.host_url is not None:
            raise ValueError("--host-url goes only with --to tts")
        if not LEAST_DPI <= self.resolution <= MOST_DPI:
            raise ValueError(f"--dpi must be from {LEAST_DPI} to {MOST_DPI}")
        if not 0 <= self.shown_bleed <= MOST_BLEED:
            raise ValueError(f"--bleed must be from 0 to {MOST_BLEED} mm")
        if self.host_url is not None and not _FOLDER_ADDRESS.fullmatch(self.host_url):
            raise ValueError("--host-url must be a web folder, such as https://example.com/cards, with no ? or #")

    @property
    def shop(self) -> Shop | None:
        return shops().get(self.to)

    @property
    def resolution(self) -> int:
        if self.dpi is not None:
            return self.dpi
        return self.shop.dpi if self.shop else _TABLE_DPI if self.to == TTS else 300

    @property
    def shown_bleed(self) -> float:
        if self.bleed is not None:
            return self.bleed
        return self.shop.bleed if self.shop else 0 if self.to == TTS else 3
