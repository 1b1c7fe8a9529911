"""What goes into an export, and what comes out."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Any, NamedTuple

from pnp.export.shops import Product
from pnp.frame import Frame
from pnp.game.model import Card

_MOST_BYTES = 48  # of one part of a file name, which may have 255 in all


class Design(NamedTuple):
    """Identical copies of a card or a token."""

    card: Card
    copies: int
    front: Frame
    back: Frame | None
    product: Product | None  # at a shop

    @property
    def back_or_blank(self) -> Frame:
        return self.back or self.front._replace(items=())


class Result(NamedTuple):
    names: list[str]
    files: Iterable[tuple[str, bytes]]  # rendered only as they are read
    places: dict[Card, dict[str, Any]]  # where each design is in them


def file_name(*parts: str) -> str:
    """Users' words as a name that every system takes. Two may give the same, so add a number or a digest."""

    def safe(part: str) -> str:
        letters = "".join(c if unicodedata.category(c)[0] in "LMN" else "_" for c in unicodedata.normalize("NFC", part))
        return re.sub("_+", "_", letters).encode()[:_MOST_BYTES].decode(errors="ignore").strip("_") or "_"

    return "-".join(map(safe, parts))
