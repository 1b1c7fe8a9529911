"""Looking through the disk's folders, since a browser never tells a page where a file is."""

import os
import string
from pathlib import Path

from pnp.core.diagnostics import Fault
from pnp.core.messages import msg
from pnp.game.locate import locate
from pnp.preview.image_store import Json
from pnp.source import files
from pnp.studio.action import Arguments
from pnp.studio.editor import Editor

_GAME_FILES = files.CARD_LIST.suffixes + files.PDF.suffixes


class Place(Arguments):
    path: str = ""


def listing(editor: Editor, place: Place) -> Json:
    """With no path, it lists the folder for new games, or the nearest one above it that exists."""
    wanted = editor.games.folder
    folder = _path(place) if place.path else next(filter(os.path.isdir, (wanted, *wanted.parents)))
    try:
        inside = [
            each for each in folder.iterdir() if not each.name.startswith(files.LITTER) and each.name.isprintable()
        ]
    except (OSError, ValueError) as error:
        message = msg("studio_home.no_folder", name=str(folder), cause=getattr(error, "strerror", error))
        raise Fault("file-missing", message, hint=msg("studio_home.choose_another")) from None
    inside.sort(key=lambda each: each.name.casefold())
    drives = [Path(f"{letter}:/") for letter in string.ascii_uppercase] if folder.drive and not folder.name else []
    return {
        "above": [_entry(each) for each in (*reversed(folder.parents), folder)],
        "folders": [_entry(each) for each in (*drives, *inside) if os.path.isdir(each) and each != folder],
        "files": [_entry(each) for each in inside if each.suffix.lower() in _GAME_FILES and os.path.isfile(each)],
    }


def choose(editor: Editor, place: Place) -> None:
    """Makes it the folder for new games, if it can be listed."""
    listing(editor, place)
    editor.games.choose_folder(_path(place))


def open_game(editor: Editor, place: Place) -> None:
    """A game with faults is opened too, so that they can be seen and mended."""
    path = _path(place)
    game = path.parent if path.name.lower() == "game.yaml" else path
    locate(str(game))  # raises a Fault if there is no game there
    editor.open(str(game))


def _path(place: Place) -> Path:
    files.refuse_address(place.path, msg("files.folder"))
    return Path(os.path.abspath(os.path.expanduser(place.path)))


def _entry(path: Path) -> Json:
    return {"name": path.name or str(path), "path": str(path), "is_game": os.path.isfile(path / "game.yaml")}
