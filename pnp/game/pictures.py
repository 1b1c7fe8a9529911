"""Folders of pictures that are named after cards or icons."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from pnp.core.diagnostics import Report, Span, did_you_mean, nearest
from pnp.core.messages import msg
from pnp.game.entries import slug
from pnp.game.model import Card
from pnp.source import files
from pnp.source.filesystem import current

_SYSTEM_FILES = ("thumbs.db", "desktop.ini")
_TYPO = 0.8  # how near a file's name must be to a card's id to have been meant for it


def pictures_in(folder: Path) -> dict[str, Path]:
    """A folder's pictures by their names without the suffix. Names that start with `_` are shared parts."""
    found = files.listing(folder.absolute(), files.PICTURE)
    # Of two with one name, the user's own painting wins over the SVG that it was put beside.
    found.sort(key=lambda path: path.suffix.lower() != ".svg")
    return {files.fold(path.stem): path for path in found if not path.name.startswith("_")}


def card_pictures(folder: Path) -> dict[str, Path]:
    """By id. `Old Mill.png` is for the card `old_mill`, unless there is an `old_mill.png`."""
    found = pictures_in(folder)
    return {slug(name): path for name, path in found.items() if any(map(str.isalnum, name))} | found


def warn_of_unused_pictures(folder: Path, cards: Sequence[Card], report: Report, *, only_for_cards: bool) -> None:
    """In a folder that may also hold covers and emblems, only of the files that seem meant for a card."""
    found, ids = card_pictures(folder), dict.fromkeys(card.id for card in cards)
    used = {found[card_id] for card_id in ids if card_id in found}
    wanting = [card.id for card in cards if card.id not in found and not card.art]
    named = set(_stems_named(cards)) if wanting else set()
    for path in (folder.absolute() / name for name in current().names(folder)):
        if path in used or path.name[0] in "._~" or path.name.lower() in _SYSTEM_FILES or not current().is_file(path):
            continue
        name = files.fold(path.stem) if files.fold(path.stem) in ids else slug(path.stem)
        meant = only_for_cards or (name not in found.keys() & ids and nearest(name, wanting, _TYPO))
        if not meant or (not only_for_cards and files.fold(path.stem) in named):
            continue
        if name not in ids:
            message, hint = (
                msg("game.art_unmatched", name=path.name),
                did_you_mean(name, ids if only_for_cards else wanting),
            )
        elif name in found:
            message, hint = msg("game.art_rival", name=path.name, other=found[name].name), msg("game.art_rival_hint")
        else:
            message, hint = msg("game.art_kind", name=path.name), msg("game.art_kind_hint")
        report.warn("art-unmatched", message, Span(path), hint)


def _stems_named(cards: Sequence[Card]) -> Iterator[str]:
    """Of the files that the cards may name outright."""
    for card in cards:
        for value in (card.art, card.back, *card.fields.values()):
            if isinstance(value, str):
                yield files.fold(Path(value.replace("\\", "/")).stem)
