"""Keeping a picture that the page sent in the game's folder."""

import os
import re
from itertools import count
from pathlib import Path, PurePosixPath

from pnp.core.diagnostics import Fault, Report
from pnp.core.messages import msg
from pnp.pictures.cache import PictureCache
from pnp.studio.editor import Editor
from pnp.studio.games import file_name
from pnp.studio.saving import on_disk

_FOLDER = "card-photos"  # not a name that an `art_folder` is likely to have, where a file's name chooses its card
_SUFFIXES = {"JPEG": ".jpg", "MPO": ".jpg", "PNG": ".png", "WEBP": ".webp"}
_HEIC = re.compile(rb"....ftyp(hei[cxms]|hev[cx]|m[is]f1)", re.S)


def store(editor: Editor, name: str, data: bytes) -> str:
    """Returns what a template calls it."""
    return f"{_FOLDER}/{stored(editor, name, data).name}"


def stored(editor: Editor, name: str, data: bytes) -> Path:
    """A picture that is there already is not stored twice."""
    typed = PurePosixPath(name)
    data, suffix = (data, ".svg") if typed.suffix.lower() == ".svg" else as_kept(data, typed.name)
    if not editor.folder:
        editor.game_file()
    assert editor.folder
    stem = file_name(typed.stem)
    paths = (editor.folder / _FOLDER / f"{stem}{f'-{n}' if n > 1 else ''}{suffix}" for n in count(1))
    path = next(path for path in paths if _is_free(editor, path, data))
    editor.write(path, data)
    if suffix == ".svg":
        with editor.with_changes():
            PictureCache(Report()).open(path)
    return path


def as_kept(data: bytes, name: str) -> tuple[bytes, str]:
    from pnp.pictures.raster import opened, orientation
    from pnp.studio.photos.metadata import without_metadata

    if _HEIC.match(data):
        raise Fault("file-kind", msg("studio_photos.heic", name=name), hint=msg("studio_photos.heic_hint"))
    with opened(data, name, None) as image:
        suffix, which_way_up = _SUFFIXES[image.format or ""], orientation(image)
        image.draft(None, (1, 1))
        image.load()  # only this finds a file that was cut short
    return without_metadata(data, suffix, which_way_up), suffix


def _is_free(editor: Editor, path: Path, data: bytes) -> bool:
    if path in editor.changes:
        return editor.changes[path].after == data
    return not os.path.lexists(path) or (path.is_file() and on_disk(path) == data)
