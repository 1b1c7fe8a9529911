"""Tabletop Simulator: face sheets, and a saved object with a deck for each deck and a bag for each kind of token."""

import hashlib
import json
import math
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from PIL import Image

from pnp.core.geometry import Size
from pnp.core.progress import Progress
from pnp.export.parcel import Design, Parcel, file_name
from pnp.export.shots import Shot, developed, shot_of, unchanged
from pnp.export.target import Target
from pnp.frame import Frame
from pnp.game.model import Card
from pnp.pdf.raster import jpeg
from pnp.pipeline.deck import LaidOutDeck

Thing = dict[str, Any]  # an object on the table
_SHEET_PIXELS = 4096
_MOST_ACROSS, _MOST_DOWN, _LEAST = 10, 7, 2
# At a scale of 1 a card is about 3.06 units tall and a tile 2. A standard card is given that scale.
_CARD_MM = 88
_UNIT_MM = _CARD_MM / 3.06
_TILE_MM = 2 * _UNIT_MM
_GAP = 1.5  # units between two piles


class Sheet(NamedTuple):
    shots: list[Shot]
    across: int = 1
    down: int = 1


def saved_object(
    designs: Sequence[Design], laid_out: LaidOutDeck, target: Target, folder: Path, progress: Progress
) -> Parcel:
    table = _Table(laid_out, target, folder)
    piles: dict[tuple[str, Size], list[Design]] = {}
    for design in designs:
        piles.setdefault((design.card.deck, design.card.size), []).append(design)
    things = [table.bag(pile) if laid_out.game.is_token(pile[0].card) else table.deck(pile) for pile in piles.values()]
    widths = [max(size.width / _UNIT_MM, 2) + _GAP for _, size in piles]
    for n, thing in enumerate(things):
        thing["Transform"]["posX"] = round(sum(widths[:n]) + (widths[n] - sum(widths)) / 2, 2)
    save = json.dumps({"SaveName": laid_out.game.name[laid_out.lang], "ObjectStates": things}, indent=1)
    name = f"{file_name(laid_out.game.id, 'tts')}.json"

    def files() -> Iterator[tuple[str, bytes]]:
        yield name, save.encode()
        shots = [shot for sheet in table.sheets.values() for shot in sheet.shots]
        images = developed(shots, unchanged, laid_out.image_cache, "Rendering cards", progress)
        yield from ((own, jpeg(_pasted(sheet, images))) for own, sheet in table.sheets.items())
        next(images, None)

    return Parcel([name, *table.sheets], files(), table.places)


class _Table:
    def __init__(self, laid_out: LaidOutDeck, target: Target, folder: Path) -> None:
        self._laid_out, self._target, self._folder = laid_out, target, folder
        self._keys = 0
        self.sheets: dict[str, Sheet] = {}
        self.places: dict[Card, dict[str, Any]] = {}

    def deck(self, pile: Sequence[Design]) -> Thing:
        scale, cards, sheets = pile[0].card.size.height / _CARD_MM, list[Thing](), dict[str, Thing]()
        for key, load, sheet in self._loads(pile):
            sheets[str(key)] = sheet
            for slot, design in enumerate(load):
                self.places[design.card]["card_id"] = card_id = 100 * key + slot
                card = _thing("Card", design.card.name[self._laid_out.lang], scale, face_down=True)
                cards += [card | {"Hands": True, "CardID": card_id, "CustomDeck": {str(key): sheet}}] * design.copies
        if len(cards) == 1:  # there is no deck of one card
            return cards[0]
        deck = _thing("DeckCustom", self._title(pile), scale, face_down=True)
        return deck | {"DeckIDs": [card["CardID"] for card in cards], "CustomDeck": sheets, "ContainedObjects": cards}

    def bag(self, pile: Sequence[Design]) -> Thing:
        tiles: list[Thing] = []
        for design in pile:
            card = design.card
            front = self._add(Sheet([self._shot(design.front)]), card.id, "front")
            back = self._add(Sheet([self._shot(design.back_or_blank)]), card.id, "back")
            self.places[card] = {"front": front, "back": back}
            image = {"ImageURL": self._address(front), "ImageSecondaryURL": self._address(back)}
            shape = {"Type": 0, "Thickness": 0.1, "Stackable": False, "Stretch": True}
            tile = _thing("Custom_Tile", card.name[self._laid_out.lang], min(card.size) / _TILE_MM)
            # The name of a token that is dealt in secret must not show while it lies face down.
            tile["HideWhenFaceDown"] = self._laid_out.game.decks[card.deck].secret
            tiles += [tile | {"CustomImage": image | {"CustomTile": shape}}] * design.copies
        bag = _thing("Bag", self._title(pile), 1)
        return bag | {"ColorDiffuse": {"r": 0.55, "g": 0.36, "b": 0.2}, "ContainedObjects": tiles}

    def _loads(self, pile: Sequence[Design]) -> Iterator[tuple[int, Sequence[Design], Thing]]:
        """The cards of each face sheet, with its key and its entry under CustomDeck."""
        width, height = self._shot(pile[0].front).pixels
        most_across = min(_MOST_ACROSS, _SHEET_PIXELS // width)
        capacity, deck = most_across * min(_MOST_DOWN, _SHEET_PIXELS // height), pile[0].card.deck
        for start in range(0, len(pile), capacity):
            load = pile[start : start + capacity]
            down = max(_LEAST, math.ceil(len(load) / most_across))
            across = max(_LEAST, math.ceil(len(load) / down))
            fronts, backs = [self._shot(d.front) for d in load], [self._shot(d.back_or_blank) for d in load]
            unique = len(set(backs)) > 1
            front = self._add(Sheet(fronts, across, down), deck, "faces")
            back = self._add(Sheet(backs, across, down) if unique else Sheet(backs[:1]), deck, "back")
            self.places |= {design.card: {"front": front, "back": back} for design in load}
            self._keys += 1
            sheet = {"FaceURL": self._address(front), "BackURL": self._address(back)}
            grid = {"NumWidth": across, "NumHeight": down, "BackIsHidden": True, "UniqueBack": unique, "Type": 0}
            yield self._keys, load, sheet | grid

    def _shot(self, face: Frame) -> Shot:
        return shot_of(face, min(self._target.resolution, _SHEET_PIXELS // _LEAST * 25.4 / max(face.size)))

    def _add(self, sheet: Sheet, *words: str) -> str:
        """The game keeps a picture by its address for good, so one that changes must have a new name."""
        look = [sheet.across, sheet.down, *(shot.face.digest() for shot in sheet.shots)]
        name = f"{file_name(self._laid_out.game.id, *words, hashlib.sha256(repr(look).encode()).hexdigest()[:10])}.jpg"
        self.sheets[name] = sheet
        return name

    def _address(self, name: str) -> str:
        if host := self._target.host_url:
            return f"{host.rstrip('/')}/{quote(name)}"
        return f"file:///{self._folder.absolute() / name}"  # unescaped, as in the game's own saves

    def _title(self, pile: Sequence[Design]) -> str:
        game, lang = self._laid_out.game, self._laid_out.lang
        return game.name[lang] if len(game.decks) == 1 else game.decks[pile[0].card.deck].name[lang]


def _thing(kind: str, nickname: str, scale: float, *, face_down: bool = False) -> Thing:
    position = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180 if face_down else 0}
    return {
        "Name": kind,
        "Nickname": nickname,
        "Transform": position | {"scaleX": round(scale, 3), "scaleY": 1, "scaleZ": round(scale, 3)},
        "ColorDiffuse": {"r": 0.71, "g": 0.71, "b": 0.71},
        "HideWhenFaceDown": kind == "Card",
    }


def _pasted(sheet: Sheet, images: Iterator[Image.Image]) -> Image.Image:
    width, height = sheet.shots[0].pixels
    whole = Image.new("RGB", (width * sheet.across, height * sheet.down))
    for slot in range(len(sheet.shots)):
        whole.paste(next(images), (slot % sheet.across * width, slot // sheet.across * height))
    return whole
