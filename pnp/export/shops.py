"""The print shops in shops.toml, and which of their products a card is."""

from functools import cache
from pathlib import Path

import msgspec

from pnp.core.geometry import Size

_NEAR = 1.0  # mm; as between 63 × 88 and poker, which share sleeves


class Product(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    mm: Size
    pixels: tuple[int, int]
    confirmed: bool = True  # if not, the pixels are worked out from the shop's other sizes
    also_for: tuple[Size, ...] = ()  # well-known sizes that are not near it, and that the shop has nothing nearer for

    def __str__(self) -> str:
        return f"{self.name} ({self.mm})"


class Press(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    profile: str  # a file in profiles/, or the whole path of the user's own
    condition: str | None  # its name in the ICC's registry
    most_ink: int  # per cent, of all four together
    shop_names: str  # the printing condition that the shop itself asks for
    back_first: bool = False

    @property
    def icc(self) -> Path:
        return Path(__file__).with_name("profiles") / self.profile


class Shop(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    dpi: int
    safe: int
    products: tuple[Product, ...]
    press: Press | None = None

    def product_for(self, size: Size) -> Product | None:
        """The nearest, whichever way up the card is."""

        def gap(product: Product) -> float:
            short, long = sorted(size)
            return min(max(abs(short - width), abs(long - height)) for width, height in (product.mm, *product.also_for))

        nearest = min(self.products, key=gap)
        return nearest if gap(nearest) <= _NEAR + 1e-6 else None

    @property
    def bleed(self) -> float:
        """The most that any product needs."""
        sides = (pair for product in self.products for pair in zip(product.pixels, product.mm, strict=True))
        return max(pixels * 25.4 / self.dpi - mm for pixels, mm in sides) / 2


@cache
def shops() -> dict[str, Shop]:
    return msgspec.toml.decode(Path(__file__).with_name("shops.toml").read_bytes(), type=dict[str, Shop])
