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
from pnp.core.messages import msg
from pnp.core.progress import Progress
from pnp.export.rasterise import Raster, raster_of, render_all, unchanged
from pnp.export.result import Design, Result, file_name
from pnp.export.target import Target
from pnp.frame import Frame
from pnp.game.model import Card
from pnp.pdf.raster import jpeg
from pnp.pipeline.deck import LaidOutDeck

GameObject = dict[str, Any]  # an object on the table
_SHEET_PIXELS = 4096
_MOST_ACROSS, _MOST_DOWN, _LEAST = 10, 7, 2
# At a scale of 1 a card is about 3.06 units tall and a tile 2. A standard card is given that scale.
_CARD_MM = 88
_UNIT_MM = _CARD_MM / 3.06
_TILE_MM = 2 * _UNIT_MM
_GAP = 1.5  # units between two piles


class FaceSheet(NamedTuple):
    rasters: list[Raster]
    across: int = 1
    down: int = 1


def saved_object(
    designs: Sequence[Design], laid_out: LaidOutDeck, target: Target, folder: Path, progress: Progress
) -> Result:
    table = _Tabletop(laid_out, target, folder)
    piles: dict[tuple[str, Size], list[Design]] = {}
    for design in designs:
        piles.setdefault((design.card.deck, design.front.size), []).append(design)
    objects = [table.bag(pile) if laid_out.game.is_token(pile[0].card) else table.deck(pile) for pile in piles.values()]
    widths = [max(size.width / _UNIT_MM, 2) + _GAP for _, size in piles]
    for n, each in enumerate(objects):
        each["Transform"]["posX"] = round(sum(widths[:n]) + (widths[n] - sum(widths)) / 2, 2)
    save = json.dumps({"SaveName": laid_out.game.name[laid_out.lang], "ObjectStates": objects}, indent=1)
    name = f"{file_name(laid_out.game.id, 'tts')}.json"

    def files() -> Iterator[tuple[str, bytes]]:
        yield name, save.encode()
        rasters = [raster for sheet in table.sheets.values() for raster in sheet.rasters]
        images = render_all(rasters, unchanged, laid_out.image_cache, msg("export.rendering"), progress)
        yield from ((own, jpeg(_pasted(sheet, images))) for own, sheet in table.sheets.items())
        next(images, None)

    return Result([name, *table.sheets], files(), table.places)


class _Tabletop:
    def __init__(self, laid_out: LaidOutDeck, target: Target, folder: Path) -> None:
        self._laid_out, self._target, self._folder = laid_out, target, folder
        self._keys = 0
        self.sheets: dict[str, FaceSheet] = {}
        self.places: dict[Card, dict[str, Any]] = {}

    def deck(self, pile: Sequence[Design]) -> GameObject:
        scale, cards, sheets = pile[0].front.size.height / _CARD_MM, list[GameObject](), dict[str, GameObject]()
        for key, batch, sheet in self._face_sheets(pile):
            sheets[str(key)] = sheet
            for slot, design in enumerate(batch):
                self.places[design.card]["card_id"] = card_id = 100 * key + slot
                card = _game_object("Card", design.card.name[self._laid_out.lang], scale, face_down=True)
                cards += [card | {"Hands": True, "CardID": card_id, "CustomDeck": {str(key): sheet}}] * design.copies
        if len(cards) == 1:  # there is no deck of one card
            return cards[0]
        deck = _game_object("DeckCustom", self._title(pile), scale, face_down=True)
        return deck | {"DeckIDs": [card["CardID"] for card in cards], "CustomDeck": sheets, "ContainedObjects": cards}

    def bag(self, pile: Sequence[Design]) -> GameObject:
        tiles: list[GameObject] = []
        for design in pile:
            card = design.card
            front = self._add(FaceSheet([self._raster(design.front)]), card.id, "front")
            back = self._add(FaceSheet([self._raster(design.back_or_blank)]), card.id, "back")
            self.places[card] = {"front": front, "back": back}
            image = {"ImageURL": self._address(front), "ImageSecondaryURL": self._address(back)}
            shape = {"Type": 0, "Thickness": 0.1, "Stackable": False, "Stretch": True}
            tile = _game_object("Custom_Tile", card.name[self._laid_out.lang], min(card.size) / _TILE_MM)
            # The name of a token that is dealt in secret must not show while it lies face down.
            tile["HideWhenFaceDown"] = self._laid_out.game.decks[card.deck].secret
            tiles += [tile | {"CustomImage": image | {"CustomTile": shape}}] * design.copies
        bag = _game_object("Bag", self._title(pile), 1)
        return bag | {"ColorDiffuse": {"r": 0.55, "g": 0.36, "b": 0.2}, "ContainedObjects": tiles}

    def _face_sheets(self, pile: Sequence[Design]) -> Iterator[tuple[int, Sequence[Design], GameObject]]:
        """The cards of each face sheet, with its key and its entry under CustomDeck."""
        width, height = self._raster(pile[0].front).pixels
        most_across = min(_MOST_ACROSS, _SHEET_PIXELS // width)
        capacity, deck = most_across * min(_MOST_DOWN, _SHEET_PIXELS // height), pile[0].card.deck
        for start in range(0, len(pile), capacity):
            batch = pile[start : start + capacity]
            down = max(_LEAST, math.ceil(len(batch) / most_across))
            across = max(_LEAST, math.ceil(len(batch) / down))
            fronts, backs = [self._raster(d.front) for d in batch], [self._raster(d.back_or_blank) for d in batch]
            unique = len(set(backs)) > 1
            front = self._add(FaceSheet(fronts, across, down), deck, "faces")
            back = self._add(FaceSheet(backs, across, down) if unique else FaceSheet(backs[:1]), deck, "back")
            self.places |= {design.card: {"front": front, "back": back} for design in batch}
            self._keys += 1
            sheet = {"FaceURL": self._address(front), "BackURL": self._address(back)}
            grid = {"NumWidth": across, "NumHeight": down, "BackIsHidden": True, "UniqueBack": unique, "Type": 0}
            yield self._keys, batch, sheet | grid

    def _raster(self, face: Frame) -> Raster:
        return raster_of(face, min(self._target.resolution, _SHEET_PIXELS // _LEAST * 25.4 / max(face.size)))

    def _add(self, sheet: FaceSheet, *words: str) -> str:
        """The game keeps a picture by its address for good, so one that changes must have a new name."""
        look = [sheet.across, sheet.down, *(raster.face.digest() for raster in sheet.rasters)]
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


def _game_object(kind: str, nickname: str, scale: float, *, face_down: bool = False) -> GameObject:
    position = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180 if face_down else 0}
    return {
        "Name": kind,
        "Nickname": nickname,
        "Transform": position | {"scaleX": round(scale, 3), "scaleY": 1, "scaleZ": round(scale, 3)},
        "ColorDiffuse": {"r": 0.71, "g": 0.71, "b": 0.71},
        "HideWhenFaceDown": kind == "Card",
    }


def _pasted(sheet: FaceSheet, images: Iterator[Image.Image]) -> Image.Image:
    width, height = sheet.rasters[0].pixels
    whole = Image.new("RGB", (width * sheet.across, height * sheet.down))
    for slot in range(len(sheet.rasters)):
        whole.paste(next(images), (slot % sheet.across * width, slot // sheet.across * height))
    return whole
