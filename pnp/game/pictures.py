"""Folders of pictures that are named after cards or icons."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from pnp.core.diagnostics import Report, Span, did_you_mean, nearest
from pnp.core.messages import msg
from pnp.game.entries import slug
from pnp.game.model import Card
from pnp.source import files
from pnp.source.filesystem import current

SYSTEM_FILES = ("thumbs.db", "desktop.ini")
_TYPO = 0.8  # how near a file's name must be to a card's id to have been meant for it


def pictures_by_name(folder: Path) -> dict[str, Path]:
    """By their names without the suffix. Of two with one name, a painting wins over the SVG that it was put beside."""
    found = sorted(files.listing(folder, files.PICTURE), key=lambda path: path.suffix.lower() != ".svg")
    return {files.fold(path.stem): path for path in found}


def pictures_in(folder: Path) -> dict[str, Path]:
    """Without those whose names start with `_`, which are parts of other pictures."""
    return {name: path for name, path in pictures_by_name(folder.absolute()).items() if not name.startswith("_")}


def card_pictures(folder: Path) -> dict[str, Path]:
    """By id. `Old Mill.png` is for the card `old_mill`, unless there is an `old_mill.png`."""
    found = pictures_in(folder)
    return {slug(name): path for name, path in found.items() if any(map(str.isalnum, name))} | found


def warn_of_unused_pictures(folder: Path, cards: Sequence[Card], report: Report, *, only_for_cards: bool) -> None:
    """Unless the folder is `only_for_cards`, this warns only of files that seem meant for a card.

    Such a folder may also hold covers and emblems.
    """
    found, ids = card_pictures(folder), dict.fromkeys(card.id for card in cards)
    used = {found[card_id] for card_id in ids if card_id in found}
    without_art = [card.id for card in cards if card.id not in found and not card.art]
    named = set(_stems_named(cards)) if without_art else set()
    for path in (folder.absolute() / name for name in current().names(folder)):
        if path in used or path.name[0] in "._~" or path.name.lower() in SYSTEM_FILES or not current().is_file(path):
            continue
        name = files.fold(path.stem) if files.fold(path.stem) in ids else slug(path.stem)
        meant = only_for_cards or (name not in found.keys() & ids and nearest(name, without_art, _TYPO))
        if not meant or (not only_for_cards and files.fold(path.stem) in named):
            continue
        if name not in ids:
            message = msg("game.art_unmatched", name=path.name)
            hint = did_you_mean(name, ids if only_for_cards else without_art)
        elif name in found:
            message, hint = msg("game.art_rival", name=path.name, other=found[name].name), msg("game.art_rival_hint")
        else:
            message, hint = msg("game.art_kind", name=path.name), msg("game.art_kind_hint")
        report.warn("art-unmatched", message, Span(path), hint)


def _stems_named(cards: Sequence[Card]) -> Iterator[str]:
    """The names, without their suffixes, of the files that the cards' own values may refer to."""
    for card in cards:
        for value in (card.art, card.back, *card.fields.values()):
            if isinstance(value, str):
                yield files.fold(Path(value.replace("\\", "/")).stem)
