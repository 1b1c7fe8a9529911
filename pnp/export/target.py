"""Where the cards are going. Each field is the command-line option of the same name."""

import os
import re
from dataclasses import dataclass

import msgspec

from pnp.core.messages import listed, msg
from pnp.core.options import LEAST_DPI, MOST_BLEED, MOST_DPI
from pnp.export.shops import Press, Shop, shops

PNG, TTS = "png", "tts"
_TABLE_DPI = 290  # the most at which 5 × 4 standard cards, or 5 × 5 square ones, fit on a face sheet
_FOLDER_ADDRESS = re.compile(r"https?://[^/\s?#]+[^\s?#]*", re.I)


@dataclass(frozen=True)
class Target:
    """The bleed is in millimetres. Raises ValueError for a value that makes no sense."""

    to: str
    dpi: int | None = None
    bleed: float | None = None
    host_url: str | None = None
    profile: str | os.PathLike[str] | None = None

    def __post_init__(self) -> None:
        if self.to not in (known := [PNG, *shops(), TTS]):
            raise ValueError(msg("export.unknown_target", known=listed(known), to=self.to))
        if self.to != PNG and (self.dpi, self.bleed) != (None, None):
            raise ValueError(msg("export.only_png", to=self.to))
        if self.to != TTS and self.host_url is not None:
            raise ValueError(msg("export.only_tts"))
        if self.profile is not None and not self.press:
            raise ValueError(msg("export.only_press", to=listed(key for key, shop in shops().items() if shop.press)))
        if not LEAST_DPI <= self.resolution <= MOST_DPI:
            raise ValueError(msg("export.dpi_range", least=LEAST_DPI, most=MOST_DPI))
        if not 0 <= self.shown_bleed <= MOST_BLEED:
            raise ValueError(msg("export.bleed_range", most=MOST_BLEED))
        if self.host_url is not None and not _FOLDER_ADDRESS.fullmatch(self.host_url):
            raise ValueError(msg("export.bad_host"))

    @property
    def shop(self) -> Shop | None:
        return shops().get(self.to)

    @property
    def press(self) -> Press | None:
        press = self.shop.press if self.shop else None
        if press and self.profile is not None:
            return msgspec.structs.replace(press, profile=os.path.abspath(self.profile), condition=None)
        return press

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
