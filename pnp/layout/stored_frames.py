"""Frames as bytes and back, exactly, for the disk cache and for worker processes. What they share is stored once."""

from collections.abc import Sequence
from functools import lru_cache
from operator import attrgetter
from pathlib import Path
from typing import Any

import msgspec

from pnp.core.geometry import Box, Size, Transform
from pnp.frame import (
    Art,
    Colour,
    Frame,
    Glyph,
    Group,
    Item,
    Link,
    Mask,
    Outline,
    Picture,
    Shading,
    Shape,
    TextRun,
    Word,
)
from pnp.pictures.cache import FilledPhoto
from pnp.text.fontfile import reopened

_ENCODER = msgspec.msgpack.Encoder(enc_hook=attrgetter("key"))  # pictures go by their keys
_StoredWord = tuple[str, str, tuple[Glyph, ...], float, float, bool, bool, bool, str]
_DECODER = msgspec.msgpack.Decoder(tuple[Any, list[_StoredWord], Any, Any, Any])
_colour = lru_cache(maxsize=1024, typed=True)(Colour)


class CannotStore(Exception):
    """The Frame holds something that is more than plain values, such as a part of another PDF."""


class FrameWriter:
    def __init__(self) -> None:
        self._words: dict[str, tuple[int, Word]] = {}  # by key, each with its place
        self._art: dict[str, Art] = {}
        self._items: dict[bytes, int] = {}
        self._frames: dict[bytes, int] = {}
        self._seen: dict[int, tuple[int, Frame]] = {}  # by id

    def add(self, frame: Frame) -> int:
        """Its place in the list that `read_frames` gives. Raises CannotStore."""
        if id(frame) not in self._seen:
            data = _ENCODER.encode(frame._replace(items=self._places(frame.items)))
            self._seen[id(frame)] = self._frames.setdefault(data, len(self._frames)), frame
        return self._seen[id(frame)][0]

    def data(self) -> bytes:
        shaped = [word for _, word in self._words.values()]
        faces = {word.face.key: (word.face.source, word.face.invisible) for word in shaped}
        words = [
            (str(w.text), w.face.key, w.glyphs, w.above, w.below, w.rtl, w.spaced, w.vertical, w.key) for w in shaped
        ]
        art = [(each.key, each.size, str(each.path), each.svg, type(each) is not Art) for each in self._art.values()]
        items, frames = (list(map(msgspec.Raw, each)) for each in (self._items, self._frames))
        return _ENCODER.encode((faces, words, art, items, frames))

    def _places(self, items: Sequence[Item]) -> Any:
        return [self._items.setdefault(self._item(item), len(self._items)) for item in items]

    def _item(self, item: Item) -> bytes:
        if isinstance(item, TextRun):
            words = self._words
            places = [(words.get(word.key) or words.setdefault(word.key, (len(words), word)))[0] for word in item.words]
            return _ENCODER.encode(("TextRun", (*item[:-1], places)))
        if isinstance(item, Picture) and type(item.art) in (Art, FilledPhoto):
            self._art[item.art.key] = item.art
        elif isinstance(item, Group):
            mask = item.mask and item.mask._replace(items=self._places(item.mask.items))
            item = item._replace(items=self._places(item.items), mask=mask)
        elif not isinstance(item, Shape | Shading | Link):
            raise CannotStore
        return _ENCODER.encode((type(item).__name__, item))


def read_frames(data: bytes, known: dict[str, Word]) -> list[Frame]:
    """`known` has the words that have been read so far, by key. It adds to them."""
    stored_faces, stored_words, stored_art, stored_items, frames = _DECODER.decode(data)
    faces = {key: reopened(tuple(source), invisible) for key, (source, invisible) in stored_faces.items()}
    words = []
    for text, face, glyphs, above, below, rtl, spaced, vertical, key in stored_words:
        if key not in known:
            variant = key.removeprefix(f"{text}@{face}")
            known[key] = Word(
                text, faces[face], glyphs, above, below, rtl=rtl, spaced=spaced, vertical=vertical, variant=variant
            )
        words.append(known[key])
    art = {
        key: (FilledPhoto if filled else Art)(key, Size(*size), Path(path), svg)
        for key, size, path, svg, filled in stored_art
    }
    items: list[Item] = []

    def at(places: list[int]) -> tuple[Item, ...]:
        return tuple(map(items.__getitem__, places))

    for kind, values in stored_items:
        if kind == "TextRun":
            x, y, size, colour, places = values
            items.append(TextRun(x, y, size, _colour(*colour), tuple(map(words.__getitem__, places))))
        elif kind == "Shape":
            outline, fill, stroke, width, dash = values
            fill, stroke = fill and _colour(*fill), stroke and _colour(*stroke)
            items.append(Shape(_outline(outline), fill, stroke, width, tuple(dash)))
        elif kind == "Picture":
            key, box = values
            items.append(Picture(art[key], Box(*box)))
        elif kind == "Link":
            box, target = values
            items.append(Link(Box(*box), target))
        elif kind == "Shading":
            box, stops, place, radial = values
            stops = tuple((along, _colour(*colour)) for along, colour in stops)
            items.append(Shading(Box(*box), stops, Transform(*place), radial))
        else:
            inner, place, clip, opacity, mask = values
            mask = mask and Mask(at(mask[0]), *mask[1:])
            items.append(Group(at(inner), Transform(*place), clip if clip is None else _outline(clip), opacity, mask))
    return [
        Frame(Size(*size), at(places), bleed, ground and _colour(*ground), cut and _outline(cut))
        for size, places, bleed, ground, cut in frames
    ]


def _outline(steps: list[list[float]]) -> Outline:
    return tuple(map(tuple, steps))
