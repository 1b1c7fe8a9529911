"""A folder of finished faces as a game. Each folder inside it is a deck."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pnp.core import limits
from pnp.core.diagnostics import Fault, Report, Span
from pnp.core.geometry import CARD_SIZES, Size
from pnp.core.messages import listed, msg
from pnp.game.entries import slug
from pnp.game.model import MAIN_DECK
from pnp.game.picture_names import PictureName, Side, natural_order, read_name, side_named
from pnp.game.pictures import SYSTEM_FILES, pictures_by_name
from pnp.game.ready_made import SHOP_BLEEDS, ReadyMade, card_entry, usual_size
from pnp.pictures.cache import PictureCache
from pnp.source import files
from pnp.source.filesystem import current
from pnp.source.nodes import Table

RECORDS = ("manifest.json", "export.json")  # which pnp writes beside the pictures that it exports
_IGNORED = (*SYSTEM_FILES, "__macosx", *RECORDS)
_OTHER_PICTURES = re.compile(r"\.(gif|bmp|tiff?|hei[cf]|avif|jfif|jxl|tga|psd|xcf|kra|ai|eps|pdf)", re.I)
_ANY_CARD = re.compile(r"[\d_]*((cards?|deck|default|common|all)_?)*")  # beside `back`, these name no one card
_DEEPEST = 3
_STANDARD_SHAPES = 0.69, 0.75  # width over height, with or without bleed
_MOST_NAMED = 6


class _File(NamedTuple):
    path: Path
    name: PictureName

    @property
    def key(self) -> str:
        return re.sub(r"[ _-]+", "_", files.fold(self.name.card))


def has_pictures(folder: Path) -> bool:
    """Whether there are pictures in it, or in a folder just inside it. Those in a game's folder do not count."""
    inner = [path for path in _contents(folder) if current().is_folder(path)]
    if any(path.name not in RECORDS for each in inner for path in files.listing(each, files.YAML)):
        return False
    return any(files.listing(each, files.PICTURE) for each in (folder, *inner))


def read_folder(folder: Path, back: str | None, size_given: bool, report: Report) -> ReadyMade:
    """`back` is what `--back` gave. It takes the place of the backs that whole decks share."""
    reader = _Reader(folder, back, size_given, report)
    reader.read_deck(folder, None)
    return ReadyMade(reader.cards, list(reader.remarks()))


def _contents(folder: Path) -> list[Path]:
    names = [n for n in current().names(folder) if not n.startswith(files.LITTER) and n.lower() not in _IGNORED]
    paths = sorted((folder / name for name in names), key=lambda path: natural_order(path.stem))
    # `pnp build .` writes into the folder that it reads.
    return [path for path in paths if not (path.name == "build" and current().is_folder(path))]


class _Reader:
    def __init__(self, root: Path, back: str | None, size_given: bool, report: Report) -> None:
        self._root, self._back, self._size_given, self._report = root, back, size_given, report
        self.cards: list[Table] = []
        self._noted: dict[str, list[str]] = defaultdict(list)  # what each remark lists
        self._seen = 0

    def remarks(self) -> Iterator[str]:
        for key, names in self._noted.items():
            names = list(dict.fromkeys(names))
            shown = listed(names, most=None if key == "others" else _MOST_NAMED)
            yield msg(f"folder.noted_{key}", names=shown, count=len(names))

    def read_deck(self, folder: Path, inherited: Path | None) -> None:
        found, inner = self._files(folder, None)
        faces, own_backs, shared = self._faces_and_backs(self._without_series(found), folder, inherited)
        size = None if self._size_given or not faces else _size_of([face.path for face in faces])
        deck = MAIN_DECK if folder == self._root else slug(self._shown(folder))
        exported = any(current().is_file(folder / name) for name in RECORDS)
        for face in faces:
            own = own_backs.get(face.key)
            back = own.path if own else None if self._back else shared or ("none" if own_backs else None)
            copies = next((each.name.copies for each in (face, own) if each and each.name.copies is not None), 1)
            name = face.name.card or face.path.stem
            self.cards.append(
                card_entry(face.path, size, name=name, deck=deck, art=face.path, back=back, copies=copies)
            )
            if copies != 1:
                self._noted["copies"].append(f"{name} × {copies}")
            if own:
                self._noted["own_backs"].append(self._shown(own.path))
            elif back == "none" and not exported:
                self._doubt(face.path, "no_back")
            elif shared and not self._back:
                self._noted["back"].append(self._shown(shared))
            elif not (back or self._back):
                self._noted["no_back"].append(folder.name)
        if size:
            self._noted["size"].append(str(size))
        before = len(self.cards)
        for each in inner:
            self.read_deck(each, shared)
        if shared and shared != inherited and len(self.cards) == before and len(own_backs) == len(faces):
            self._unused(shared, "spare_back")

    def _files(self, folder: Path, side: Side | None) -> tuple[list[_File], list[Path]]:
        """Its pictures, with those of `fronts` and `backs` inside it, and its other folders."""
        found, inner, contents = list[_File](), list[Path](), _contents(folder)
        self._seen += len(contents)
        if self._seen > limits.CARDS:
            raise Fault("limit", msg("game.cards_limit", limit=limits.CARDS), Span(self._root), msg("game.split"))
        chosen = pictures_by_name(folder)
        for path in contents:
            if current().is_folder(path):
                if len(path.relative_to(self._root).parts) > _DEEPEST or os.path.islink(path):
                    self._unused(path, "too_deep")
                elif named := side_named(path.name):
                    more, deeper = self._files(path, named)
                    found, inner = found + more, inner + deeper
                else:
                    inner.append(path)
            elif str(path) == self._back:
                continue
            elif (twin := chosen.get(files.fold(path.stem))) == path:
                found.append(_File(path, read_name(path.stem, side)))
            elif twin and path.suffix.lower() in files.PICTURE.suffixes:
                self._unused(path, "twin", other=twin.name)
            elif not twin and _OTHER_PICTURES.fullmatch(path.suffix):
                self._unused(path, "kind")
            else:
                self._noted["others"].append(self._shown(path))
        return found, inner

    def _without_series(self, found: list[_File]) -> list[_File]:
        """`card (1)`, `card (2)` and `card (3)` are three cards, and not six."""
        alike = Counter((each.key, each.name.side) for each in found)
        series = {each.key for each in found if each.name.bare_number and alike[each.key, each.name.side] > 1}
        for n, (path, name) in enumerate(found):
            if name.bare_number and found[n].key in series:
                found[n] = _File(path, name._replace(card=name.numbered if name.card else "", copies=None))
                self._noted["series"].append(self._shown(path))
        return found

    def _faces_and_backs(
        self, found: list[_File], folder: Path, inherited: Path | None
    ) -> tuple[list[_File], dict[str, _File], Path | None]:
        """The faces, their own backs by key, and the back of the rest."""
        fronts = {each.key for each in found if each.name.side != "back"}
        backs = [each for each in found if each.name.side == "back"]
        paired, shared, faces = dict[str, _File](), None, list[_File]()
        for each in backs:
            alone_in_backs = len(backs) == 1 and each.path.parent != folder
            if each.key in fronts:
                if (first := paired.setdefault(each.key, each)) is not each:
                    self._unused(each.path, "second_back", other=first.path.name)
            elif _ANY_CARD.fullmatch(each.key) or slug(each.key) == slug(folder.name) or alone_in_backs:
                if shared:
                    self._unused(each.path, "second_back", other=shared.name)
                shared = shared or each.path
            elif each.path.parent != folder:
                self._unused(each.path, "spare_back")
            else:  # `Fall Back` is a card
                faces.append(each)
        for each in faces:
            if paired or not (shared or inherited or self._back) or re.search("[_-]", each.path.stem):
                self._doubt(each.path, "back_or_face")
        kept = [
            each if each.name.side != "back" else _File(each.path, read_name(each.path.stem, "front"))
            for each in found
            if each.name.side != "back" or each in faces
        ]
        return kept, paired, shared or inherited

    def _shown(self, path: Path) -> str:
        return path.relative_to(self._root).as_posix().encode(errors="replace").decode()

    def _unused(self, path: Path, why: str, **more: str) -> None:
        message = msg(f"folder.unused_{why}", name=self._shown(path), **more)
        self._report.warn("picture-unused", message, Span(path), msg(f"folder.unused_{why}_hint"))

    def _doubt(self, path: Path, why: str) -> None:
        message = msg(f"folder.doubt_{why}", name=self._shown(path))
        self._report.warn("picture-name", message, Span(path), msg(f"folder.doubt_{why}_hint"))


def _size_of(faces: Sequence[Path]) -> Size | None:
    """The card size that fits most of a sample of the pictures. A damaged one is reported when it is drawn."""
    cache, sizes = PictureCache(Report()), Counter[Size]()
    for path in faces[:: 1 + len(faces) // 10]:
        with suppress(Fault):
            art = cache.open(path)
            sizes[_card_for(art.size if art.svg else Size(*(side * 25.4 / 300 for side in art.size)))] += 1
    return sizes.most_common(1)[0][0] if sizes else None


def _card_for(picture: Size) -> Size:
    if picture.width > picture.height:
        return _card_for(picture.turned).turned
    shape, standard = picture.width / picture.height, CARD_SIZES["standard"]
    usual = usual_size(picture, (0, *SHOP_BLEEDS))
    if usual and usual[0] != CARD_SIZES["poker"]:
        return usual[0]
    if _STANDARD_SHAPES[0] <= shape <= _STANDARD_SHAPES[1]:
        return standard
    alike = (size for size in CARD_SIZES.values() if abs(size.width / size.height / shape - 1) < 0.02)
    return next(alike, Size(max(8, round(standard.height * shape, 1)), standard.height))
