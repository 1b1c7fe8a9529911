"""Tabletop Simulator: face sheets, and a saved object with its decks, bags of tokens, standees and boards."""

import hashlib
import json
import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from PIL import Image

from pnp.core.diagnostics import Fault
from pnp.core.geometry import Size
from pnp.core.messages import msg
from pnp.core.progress import Progress
from pnp.export.rasterise import Raster, raster_of, render_all, unchanged
from pnp.export.result import Design, Result, file_name
from pnp.export.target import Target
from pnp.export.transparency import clear_outside_cut
from pnp.frame import Frame
from pnp.game.model import Card
from pnp.pdf.raster import jpeg, png
from pnp.pipeline.deck import LaidOutDeck
from pnp.source.nodes import printed
from pnp.source.spec import key_name

GameObject = dict[str, Any]  # an object on the table
_SHEET_PIXELS = 4096
_MOST_ACROSS, _MOST_DOWN, _LEAST = 10, 7, 2
# At a scale of 1 a card is about 3.06 units tall and a tile 2. A standard card is given that scale.
_CARD_MM = 88
_UNIT_MM = _CARD_MM / 3.06
_TILE_MM = 2 * _UNIT_MM
_TOKEN_MM, _FIGURINE_MM = 3.6 * _UNIT_MM, 2.2 * _UNIT_MM  # estimates
_CARD_TYPES = {"rectangle": 0, "rounded": 0, "hexagon": 3, "circle": 4}
_TILE_TYPES = {"rectangle": 0, "hexagon": 1, "circle": 2, "rounded": 3}
_GAP = 1.5  # units between two piles


class FaceSheet(NamedTuple):
    rasters: list[Raster]
    across: int = 1
    down: int = 1
    clear: bool = False  # one shaped piece, as a PNG that is clear outside its cut


def saved_object(
    designs: Sequence[Design], laid_out: LaidOutDeck, target: Target, folder: Path, progress: Progress
) -> Result:
    table = _ObjectMaker(laid_out, target, folder)
    piles: dict[tuple[str, Size], list[Design]] = {}
    for design in designs:
        piles.setdefault((design.card.deck, design.front.size), []).append(design)
    made = [(each, size) for (_, size), pile in piles.items() for each in table.pile(pile)]
    boards = [(each, size) for each, size in made if each.get("Locked")]
    others = [(each, size) for each, size in made if not each.get("Locked")]
    deepest = [max((size.height / _UNIT_MM for _, size in row), default=0) for row in (boards, others)]
    objects = _in_a_row(others, -sum(deepest) / 2 - _GAP if boards else 0) + _in_a_row(boards, 0)
    save = json.dumps({"SaveName": laid_out.game.name[laid_out.lang], "ObjectStates": objects}, indent=1)
    name = f"{file_name(laid_out.game.id, 'tts')}.json"

    def files() -> Iterator[tuple[str, bytes]]:
        yield name, save.encode()
        rasters = [raster for sheet in table.sheets.values() for raster in sheet.rasters]
        images = render_all(rasters, unchanged, laid_out.image_cache, msg("export.rendering"), progress)
        yield from ((own, _picture(sheet, images)) for own, sheet in table.sheets.items())
        next(images, None)  # ends the worker processes

    return Result([name, *table.sheets], files(), table.places)


class _ObjectMaker:
    def __init__(self, laid_out: LaidOutDeck, target: Target, folder: Path) -> None:
        self._laid_out, self._target, self._folder = laid_out, target, folder
        self._keys = 0
        self.sheets: dict[str, FaceSheet] = {}
        self.places: dict[Card, dict[str, Any]] = {}

    def _deck(self, pile: Sequence[Design]) -> GameObject:
        scale, cards, sheets = pile[0].front.size.height / _CARD_MM, list[GameObject](), dict[str, GameObject]()
        for key, batch, sheet in self._face_sheets(pile):
            sheets[str(key)] = sheet
            for slot, design in enumerate(batch):
                self.places[design.card]["card_id"] = card_id = 100 * key + slot
                card = _game_object("Card", design.card.name[self._laid_out.lang], scale, face_down=True)
                card |= {"Description": self._text(design.card), "Hands": True}
                card |= {"CardID": card_id, "CustomDeck": {str(key): sheet}}
                cards += [card] * design.copies
        if len(cards) == 1:  # there is no deck of one card
            return cards[0]
        deck = _game_object("DeckCustom", self._title(pile), scale, face_down=True)
        return deck | {"DeckIDs": [card["CardID"] for card in cards], "CustomDeck": sheets, "ContainedObjects": cards}

    def pile(self, designs: Sequence[Design]) -> list[GameObject]:
        """A deck, a bag of tokens, or each standee or board by itself."""
        form = designs[0].card.form
        if form.role == "card" and form.shape in _CARD_TYPES:
            return [self._deck(designs)]
        pieces = [piece for design in designs for piece in [self._piece(design)] * design.copies]
        if form.role in ("standee", "board"):
            return pieces
        bag = _game_object("Bag", self._title(designs), 1)
        return [bag | {"ColorDiffuse": {"r": 0.55, "g": 0.36, "b": 0.2}, "ContainedObjects": pieces}]

    def _piece(self, design: Design) -> GameObject:
        card, (width, height) = design.card, design.front.size
        role, shape, name = card.form.role, card.form.shape, card.name[self._laid_out.lang]
        is_tile = role != "standee" and _is_tile(shape, design.front.size)
        quarter = 90 if is_tile and shape == "hexagon" and width <= height else 0  # a tile's points are at its sides
        files = {}
        for side, face, degrees in (("front", design.front, quarter), ("back", design.back_or_blank, -quarter)):
            raster = self._raster(face, _SHEET_PIXELS if role == "board" else _SHEET_PIXELS // _LEAST)
            if is_tile and shape in ("circle", "hexagon"):
                raster = raster._replace(pixels=(max(raster.pixels),) * 2, degrees=degrees)
            files[side] = self._add(FaceSheet([raster], clear=bool(face.cut) and not is_tile), card.id, side)
        self.places[card] = files
        front, back = map(self._address, files.values())
        image: GameObject = {"ImageURL": front, "ImageSecondaryURL": back}
        if role == "standee":
            piece = _game_object("Figurine_Custom", name, height / _FIGURINE_MM)
            piece["Transform"]["scaleY"] = piece["Transform"]["scaleX"]
        elif is_tile:
            piece = _game_object("Custom_Tile", name, (max if shape == "hexagon" else min)(width, height) / _TILE_MM)
            piece["Transform"]["rotY"] -= quarter
            image["CustomTile"] = {"Type": _TILE_TYPES[shape], "Thickness": 0.1, "Stackable": False, "Stretch": True}
        else:
            piece = _game_object("Custom_Token", name, math.sqrt(width * height) / _TOKEN_MM)
            image = {"ImageURL": front, "CustomToken": {"Thickness": 0.1, "MergeDistancePixels": 5, "Stackable": False}}
            if design.back:  # such a token has one picture, so its back is a second state
                piece["States"] = {"2": piece | {"CustomImage": image | {"ImageURL": back}}}
        # The name of a token that is dealt in secret must not show while it lies face down.
        piece["HideWhenFaceDown"] = self._laid_out.game.decks[card.deck].secret
        return piece | {"Description": self._text(card), "Locked": role == "board", "CustomImage": image}

    def _text(self, card: Card) -> str:
        """Without its markup, and with each icon's name in its place."""
        values = card.values(self._laid_out.lang)

        def field(name: str) -> str | None:
            return printed(values[key_name(name)]) if key_name(name) in values else None

        with suppress(Fault):  # a text that is past a limit is reported only where it is printed
            inlines = self._laid_out.theme.markup(values["text"], field)
            return "".join(f"({each.icon.path.stem})" if each.icon else each.text for each in inlines)
        return ""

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
            grid = {"NumWidth": across, "NumHeight": down, "BackIsHidden": True, "UniqueBack": unique}
            yield self._keys, batch, sheet | grid | {"Type": _CARD_TYPES[pile[0].card.form.shape]}

    def _raster(self, face: Frame, most_pixels: int = _SHEET_PIXELS // _LEAST) -> Raster:
        return raster_of(face, min(self._target.resolution, most_pixels * 25.4 / max(face.size)))

    def _add(self, sheet: FaceSheet, *words: str) -> str:
        """Returns the sheet's file name. Tabletop Simulator caches by address for ever, so the name has a digest."""
        look = [sheet.across, sheet.down, *(raster.face.digest() for raster in sheet.rasters)]
        stem = file_name(self._laid_out.game.id, *words, hashlib.sha256(repr(look).encode()).hexdigest()[:10])
        name = f"{stem}.png" if sheet.clear else f"{stem}.jpg"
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


def _is_tile(shape: str, size: Size) -> bool:
    """Whether Tabletop Simulator has a tile of that shape. Its circles and hexagons are regular."""
    regular = {"circle": 1, "hexagon": math.sqrt(3) / 2}.get(shape)
    return shape in _TILE_TYPES and (not regular or abs(min(size) / max(size) - regular) < 0.02)


def _in_a_row(objects: Sequence[tuple[GameObject, Size]], z: float) -> list[GameObject]:
    widths = [max(size.width / _UNIT_MM, 2) + _GAP for _, size in objects]
    xs = (round(sum(widths[:n]) + (width - sum(widths)) / 2, 2) for n, width in enumerate(widths))
    return [
        each | {"Transform": each["Transform"] | {"posX": x, "posZ": round(z, 2)}}
        for (each, _), x in zip(objects, xs, strict=True)
    ]


def _picture(sheet: FaceSheet, images: Iterator[Image.Image]) -> bytes:
    if sheet.clear:
        return png(clear_outside_cut(next(images), sheet.rasters[0]))
    width, height = sheet.rasters[0].pixels
    whole = Image.new("RGB", (width * sheet.across, height * sheet.down))
    for slot in range(len(sheet.rasters)):
        whole.paste(next(images), (slot % sheet.across * width, slot // sheet.across * height))
    return jpeg(whole)
