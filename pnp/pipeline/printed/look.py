"""What is seen of a face: its words, and a digest of its ink.

Records keep these digests, so they must not depend on how a release of pnp arranges a Frame. Where two digests differ
for no visible reason, as after a picture was only saved again, the pixels in pictures.py decide.
"""

import hashlib
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

import msgspec

from pnp.core.geometry import IDENTITY
from pnp.frame import Colour, Frame, Group, Item, Outline, Picture, Placed, Shading, Shape, TextRun, Word, leaves

_BETWEEN_CHINESE = re.compile(r"(?<=[\u3000-\u9fff\uff00-\uffef]) (?=[\u3000-\u9fff\uff00-\uffef])")


def digest(value: Any) -> str:
    return hashlib.sha256(msgspec.json.encode(value)).hexdigest()[:20]


def look_of(frame: Frame) -> str:
    """Equal for two faces whose ink agrees to a hundredth of a millimetre."""
    return digest([_rounded(frame.size), _outline(frame.cut), list(_ink(frame.items))])


def words_of(items: tuple[Item, ...]) -> str:
    """In the order in which they are painted, with single spaces."""
    parts = []
    last: TextRun | None = None
    for run, _ in leaves(items):
        if isinstance(run, TextRun) and run.words:
            goes_on = last and abs(run.y - last.y) < run.size / 2 and abs(run.x - last.box.right) < run.size / 8
            parts.append(run.text if goes_on else f" {run.text}")
            last = run
    return _BETWEEN_CHINESE.sub("", " ".join("".join(parts).split()))


def _ink(items: tuple[Item, ...]) -> Iterator[Any]:
    for item in items:
        match item:
            case TextRun(x, y, size, colour, words):
                yield "text", _rounded((x, y, size)), _colour(colour), "".join(map(_letters, words))
            case Shape(outline, fill, stroke, width, dash):
                yield "shape", _outline(outline), _colour(fill), stroke and (_colour(stroke), _rounded((width, *dash)))
            case Picture(art, box):
                yield "picture", art.key, _rounded(box)
            case Shading(box, stops, place, radial):
                colours = [(_rounded([along], 1000), _colour(colour)) for along, colour in stops]
                yield "shading", _rounded(box), colours, _rounded(place), radial
            case Placed(frame, place):
                yield "placed", look_of(frame), _rounded(place, 1000)
            case Group(inner, place, None, 1, None) if place == IDENTITY:
                yield from _ink(inner)
            case Group(inner, place, clip, opacity, mask):
                masked = mask and (list(_ink(mask.items)), mask.by_lightness)
                yield "group", list(_ink(inner)), _rounded((*place, opacity), 1000), _outline(clip), masked


@lru_cache(maxsize=20_000)
def _letters(word: Word) -> str:
    return "".join(f"{word.face.key}:{glyph.id}{_rounded(glyph[2:], 1000)}" for glyph in word.glyphs)


def _outline(outline: Outline | None) -> list[list[int]] | None:
    return None if outline is None else [_rounded(step) for step in outline]


def _colour(colour: Colour | None) -> list[int] | None:
    return colour and _rounded(colour, 255)


def _rounded(numbers: Iterable[float], steps: int = 100) -> list[int]:
    """As whole steps. The offset keeps typed lengths from lying just between two, where noise would tip them."""
    return [round(number * steps + 0.0137) for number in numbers]
