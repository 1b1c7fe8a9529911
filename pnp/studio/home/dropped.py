"""A game from files that were dropped on the home page. They are copied into a folder of their own."""

import csv
import io
import re
import zipfile
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import ClassVar

from pnp.core import limits
from pnp.core.diagnostics import Fault, InputError
from pnp.core.messages import listed, msg
from pnp.game.picture_folder import RECORDS
from pnp.source import files
from pnp.studio.action import Arguments
from pnp.studio.editor import KINDS, Editor
from pnp.studio.home.offers import Offer, write_deck
from pnp.studio.photos.storing import as_kept

Dropped = Mapping[PurePosixPath, bytes]
_PICTURES = "pictures"
_MOST_NAMED = 5


class Drop(Arguments):
    files: dict[str, bytes]  # by their paths inside what was dropped
    finished: bool | None = None  # whether pictures that come alone are whole cards, or art to put on cards
    slow: ClassVar[bool] = True


def start_from(editor: Editor, drop: Drop) -> str | None:
    """Returns "ask", having done nothing, if it needs to know `finished`."""
    title, dropped = _without_outer_folder(dict(_unpacked(drop.files)))
    usable = {name: data for name, data in dropped.items() if any(_is(kind, name) for kind in KINDS)}
    main, pictures = _main_file(usable), [name for name in usable if _is(files.PICTURE, name)]
    if not main and not pictures:
        message = msg("studio_home.nothing_usable", names=_some([*dropped] or [*drop.files]))
        raise Fault("file-kind", message, hint=msg("studio_home.usable_kinds"))
    if not main and drop.finished is None:
        return "ask"
    title = title or (main or pictures[0]).stem
    folder = editor.start_game(title)
    for name, data in usable.items():
        editor.write(folder / ("" if main else _PICTURES) / name, _as_stored(name, data))
    if main:
        editor.open(str(folder if main.stem == "game" else folder / main))
    elif drop.finished:
        editor.new_yaml(folder / "game.yaml", {"name": title, "extends": _PICTURES})
    else:
        write_deck(editor, folder, title, _table_of(pictures, editor.asked.language), Offer())
    if not editor.game.all_cards and editor.reading.report.errors:
        raise InputError(editor.reading.report.errors)
    editor.notes.append(msg("studio_home.copied", folder=str(folder)))
    if unusable := [name for name in dropped if name not in usable and name.suffix.lower() != ".txt"]:
        editor.notes.append(msg("studio_home.left_out", names=_some(unusable)))
    return None


def _unpacked(given: Mapping[str, bytes]) -> Iterator[tuple[PurePosixPath, bytes]]:
    """The files, or those in a ZIP. Hidden ones are left out, and so is any whose path leads out of the folder."""
    if len(given) == 1 and (name := next(iter(given))).lower().endswith(".zip"):
        given = _contents_of(name, given[name])
    _check_size(len(given), 0)
    for name, data in given.items():
        parts = [part for part in re.split(r"[/\\:]", name) if part]
        if parts and name.isprintable() and not any(part.startswith((*files.LITTER, "__MACOSX")) for part in parts):
            yield PurePosixPath(*parts), data


def _contents_of(name: str, data: bytes) -> dict[str, bytes]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            inside = [each for each in archive.infolist() if not each.is_dir()]
            _check_size(len(inside), sum(each.file_size for each in inside))
            return {f"{Path(name).stem}/{each.filename}": archive.read(each) for each in inside}
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError, OSError):
        raise Fault("file-kind", msg("studio_home.bad_zip", name=name), hint=msg("studio_home.unpack_it")) from None


def _check_size(count: int, size: int) -> None:
    if count > limits.DROPPED_FILES or size > limits.BINARY_FILE_BYTES:
        message = msg("studio_home.too_many", files=limits.DROPPED_FILES, limit=limits.BINARY_FILE_BYTES // 10**6)
        raise Fault("limit", message, hint=msg("studio_home.open_in_place"))


def _without_outer_folder(dropped: Dropped, title: str = "") -> tuple[str, Dropped]:
    """If all the files are in one folder: its name, and their paths inside it."""
    tops = {name.parts[0] if name.parent.name else "" for name in dropped}
    if len(tops) != 1 or not (top := tops.pop()):
        return title, dropped
    return _without_outer_folder({name.relative_to(top): data for name, data in dropped.items()}, title or top)


def _main_file(dropped: Dropped) -> PurePosixPath | None:
    top = [name for name in dropped if not name.parent.name and name.name not in RECORDS]
    games = [name for name in top if name.stem == "game" and _is(files.YAML, name)]
    found = games or next(filter(None, ([n for n in top if _is(kind, n)] for kind in (files.CARD_LIST, files.PDF))), [])
    if len(found) > 1:
        raise Fault(
            "game-missing", msg("studio_home.several", names=_some(found)), hint=msg("studio_home.one_at_a_time")
        )
    return found[0] if found else None


def _as_stored(name: PurePosixPath, data: bytes) -> bytes:
    """A photo loses its GPS position. One that cannot be read is reported on its card."""
    with suppress(Fault):
        if _is(files.PICTURE, name) and not _is(files.SVG, name):
            return as_kept(data, name.name)[0]
    return data


def _table_of(pictures: list[PurePosixPath], lang: str) -> bytes:
    """A card for each, named after its file."""
    writer = csv.writer(text := io.StringIO())
    writer.writerow(msg("studio_home.photo_columns").in_language(lang).split(","))
    for picture in sorted(pictures):
        name = re.sub(r"[\s_-]+", " ", picture.stem).strip()
        writer.writerow([name[:1].upper() + name[1:], "", f"{_PICTURES}/{picture}"])
    return text.getvalue().encode()


def _is(kind: files.Kind, name: PurePosixPath) -> bool:
    return name.suffix.lower() in kind.suffixes


def _some(names: Sequence[object]) -> str:
    return listed([*map(str, names[:_MOST_NAMED]), *["…"] * (len(names) > _MOST_NAMED)], quoted=True)
