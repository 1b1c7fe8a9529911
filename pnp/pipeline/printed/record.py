"""The file that says what is on paper: a sealed ZIP of `record.json` and of PDFs with a page for each face.

Every later release must open it. Add keys only with a default, and never change what a key means.
"""

import io
import zipfile
import zlib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec

from pnp.core import bundled
from pnp.core.diagnostics import Fault, Span
from pnp.core.messages import msg
from pnp.core.settings import settings_folder
from pnp.game.model import Game
from pnp.game.pieces import Role
from pnp.pdf import seal
from pnp.pipeline import output
from pnp.source import files
from pnp.source.filesystem import current

FORMAT = 1
_INDEX = "record.json"
_ORDER = "order.json"  # apart from the index, since every build reads it
_DAMAGE = (zipfile.BadZipFile, zlib.error, KeyError, ValueError, EOFError, RuntimeError, msgspec.DecodeError)
_KIND = files.PDF._replace(noun=msg("printed.noun"), suffixes=(".printed",))


class Side(msgspec.Struct, frozen=True):
    look: str
    words: str


class Entry(msgspec.Struct, frozen=True, eq=False):
    """Copies of a card that are alike."""

    id: str
    deck: str
    name: str
    copies: Annotated[int, msgspec.Meta(gt=0)]
    role: Role
    stock: str
    size: tuple[float, float]
    sheet: str | None  # of the workbook that it was typed in
    fields: dict[str, str]  # those that its templates print
    front: Side
    back: Side | None

    @property
    def sides(self) -> tuple[Side, ...]:
        return (self.front, self.back) if self.back else (self.front,)


class Rulebook(msgspec.Struct, frozen=True):
    """A digest of its words, and one of its pictures."""

    words: str
    pictures: str


class Printout(msgspec.Struct, frozen=True):
    """What is on paper in one language and edition."""

    lang: str
    edition: str
    date: str
    options: str  # those that change the look, such as `--theme night`
    cards: list[Entry]
    rulebook: Rulebook | None


class _Format(msgspec.Struct):
    format: int


class _Index(_Format):
    printouts: list[Printout]
    pages: dict[str, tuple[str, int]]


class Record(NamedTuple):
    printouts: list[Printout]
    pages: Mapping[str, tuple[str, int]]  # for each look, a PDF and its page from 0
    pdfs: Mapping[str, bytes]


def _path_of(file: Path, game_id: str) -> Path:
    if file.is_relative_to(bundled.GAMES):
        return settings_folder() / f"{game_id}.printed"
    return file / "pictures.printed" if current().is_folder(file) else file.with_name(f"{file.name}.printed")


def path_for(game: Game) -> Path:
    own = _path_of(game.file, game.id)
    if game.file.is_relative_to(bundled.GAMES) or current().is_folder(game.file):
        return own
    # A table or a PDF that has since been given a game file is still the same game.
    source, *others = {card.at().file for card in game.all_cards} or {game.file}
    was_bare = source.suffix.lower() not in files.YAML.suffixes and game.base in (None, source) and not others
    names = [source.name] if was_bare else []
    if game.file.suffix.lower() in files.YAML.suffixes and not game.base:  # the studio turns a workbook into CSV files
        stems = source.stem, Path(game.name[game.language(None)]).name
        names += [f"{stem}{suffix}" for stem in stems for suffix in (".xlsx", ".ods")]
    return next(filter(current().exists, [own, *(own.with_name(f"{name}.printed") for name in names)]), own)


def path_to_read(game: Game) -> Path:
    """An extension that has no record yet starts from its base's, since those are the cards in the box."""
    if current().exists(own := path_for(game)) or not (base := game.base):
        return own
    theirs = _path_of(base, base.parent.name)
    return theirs if current().exists(theirs) else own


def read(path: Path) -> Record | None:
    """Raises a Fault if there is one that cannot be trusted."""
    if not current().exists(path):
        return None
    data = files.read(path, _KIND)
    with suppress(*_DAMAGE):
        if seal.is_unbroken(data) and (record := _unpacked(data, path)):
            return record
    raise Fault("printed-record", msg("printed.damaged", name=path.name), Span(path), msg("printed.damaged_hint"))


def order_on_paper(game: Game) -> dict[str, list[list[str]]]:
    """`Game.printed_order`. A damaged record gives none, and stops only the jobs that compare with it."""
    if current().exists(path := path_to_read(game)):
        with suppress(Fault, *_DAMAGE), zipfile.ZipFile(io.BytesIO(files.read(path, _KIND))) as archive:
            if archive.getinfo(_ORDER).file_size <= _KIND.most_bytes:
                return msgspec.json.decode(archive.read(_ORDER), type=dict[str, list[list[str]]])
    return {}


def write(path: Path, record: Record, order: Mapping[str, Sequence[Sequence[str]]]) -> None:
    """Pictures that no card needs any more are left out."""
    pages = {look: record.pages[look] for look in _looks(record.printouts)}
    index = msgspec.json.format(msgspec.json.encode(_Index(FORMAT, record.printouts, pages)), indent=1)
    members = {_INDEX: index, _ORDER: msgspec.json.encode(order)}
    members |= {name: record.pdfs[name] for name, _ in pages.values()}
    if sum(map(len, members.values())) > _KIND.most_bytes:
        message = msg("printed.too_large", limit=_KIND.most_bytes // 10**6)
        raise Fault("limit", message, Span(path), msg("printed.too_large_hint"))
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        archive.comment = seal.BLANK.encode()
        for name, data in members.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    output.write_file(path, packed.getvalue(), msg("printed.cannot_write_hint"))


def forget(path: Path) -> bool:
    """Whether there was a record."""
    try:
        path.unlink()
    except FileNotFoundError:
        return False
    except OSError as error:
        message = msg("printer.cannot_remove", path=path, cause=error.strerror)
        raise Fault("output", message, hint=msg("printer.remove_it")) from None
    return True


def _unpacked(data: bytes, path: Path) -> Record | None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(each.file_size for each in archive.infolist()) > _KIND.most_bytes:
            return None
        text = archive.read(_INDEX)
        if (found := msgspec.json.decode(text, type=_Format).format) > FORMAT:
            message = msg("printed.newer", name=path.name, format=found, newest=FORMAT)
            raise Fault("printed-record", message, Span(path), msg("printer.upgrade"))
        index = msgspec.json.decode(text, type=_Index)
        names = {index.pages[look][0] for look in _looks(index.printouts)}
        return Record(index.printouts, index.pages, {name: archive.read(name) for name in names})


def _looks(printouts: list[Printout]) -> list[str]:
    return [side.look for printout in printouts for entry in printout.cards for side in entry.sides]
