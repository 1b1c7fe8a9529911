"""A rosette that is made from a card's name, so that a card with no picture can still be known at a glance."""

import cmath
import hashlib
from collections.abc import Iterator, Mapping
from functools import cache, cached_property

from pnp.design.looks import HUES, themed
from pnp.design.shapes import NEUTRAL

# One petal, from the notch before it to the notch after: SVG commands whose points are (part of the step, radius).
Petal = tuple[tuple[str, tuple[tuple[float, float], ...]], ...]
_PETALS: tuple[Petal, ...] = (
    (("L", ((0.5, 1),)), ("L", ((1, 0.68),))),
    (("C", ((0.02, 1.1), (0.98, 1.1), (1, 0.74))),),
    (("Q", ((0.04, 0.9), (0.5, 1))), ("Q", ((0.96, 0.9), (1, 0.62)))),
    (("Q", ((0.42, 0.74), (0.5, 1))), ("Q", ((0.58, 0.74), (1, 0.72)))),
    (("L", ((0.22, 0.98),)), ("L", ((0.78, 0.98),)), ("L", ((1, 0.72),))),
    (("Q", ((0.1, 0.96), (0.9, 1))), ("Q", ((0.66, 0.84), (1, 0.68)))),
    (("L", ((0.2, 1),)), ("L", ((0.5, 0.84),)), ("L", ((0.8, 1),)), ("L", ((1, 0.64),))),
)
_COUNTS = (5, 6, 7, 8, 10, 12)


class Emblem(Mapping[str, str]):
    """`name_emblem` in a template. It is worked out only if a template looks into it."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __repr__(self) -> str:
        return f"Emblem({self._name!r})"

    def __getitem__(self, key: str) -> str:
        return self._parts[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._parts)

    def __len__(self) -> int:
        return len(self._parts)

    @cached_property
    def _parts(self) -> dict[str, str]:
        hue, count, outer, inner, symbol = hashlib.sha256(self._name.encode(errors="replace")).digest()[:5]
        count = _COUNTS[count % len(_COUNTS)]
        return themed(hue % (HUES - 3), NEUTRAL[symbol % len(NEUTRAL)]) | {  # the last hues are the dull ones
            "rays": _rays(count * 2 if count < 10 else count),
            "halo": _rosette(24, 3, 50, 0.5),
            "behind": _rosette(count, 3, 46, 0),
            "outer": _rosette(count, outer % len(_PETALS), 50, 0.5),
            "inner": _rosette(count, inner % len(_PETALS), 33, 0),
        }


def _point(turns: float, radius: float) -> complex:
    """Clockwise from the top, about the middle."""
    return cmath.rect(radius, (turns - 0.25) * cmath.tau)


def _written(point: complex) -> str:
    return f"{50 + point.real:.1f} {50 + point.imag:.1f}"


@cache
def _rosette(count: int, style: int, radius: float, shift: float) -> str:
    petal = _PETALS[style]
    steps = [
        command + " ".join(_written(_point((n + along - shift) / count, far * radius)) for along, far in points)
        for n in range(count)
        for command, points in petal
    ]
    return f"M{_written(_point(-shift / count, petal[-1][1][-1][1] * radius))}{''.join(steps)}Z"


@cache
def _rays(count: int) -> str:
    """Wedges from the middle to the edges of the box."""

    def on_edge(turns: float) -> str:
        point = _point(turns, 1)
        return _written(point * 50 / max(abs(point.real), abs(point.imag)))

    wedges = []
    for n in range(count):
        start, end = (n - 0.25) / count, (n + 0.25) / count
        corners = [turns for turns in (1 / 8, 3 / 8, 5 / 8, 7 / 8) if start < turns < end]
        wedges.append("M50 50L" + "L".join(map(on_edge, (start, *corners, end))) + "Z")
    return "".join(wedges)
