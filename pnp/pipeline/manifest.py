"""manifest.json: where every copy is, and what it looked like, for `--changed`."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

from pnp.core.options import Printing
from pnp.pipeline.deck import LaidOutDeck
from pnp.pipeline.documents import Documents, sheet_files
from pnp.sheets.impose import Piece, Position

FORMAT = 1
Prints = dict[str, dict[str, int]]  # by card id, the copies of each look that it has


def make_manifest(
    laid_out: LaidOutDeck, players: Sequence[int] | None, printing: Printing, documents: Documents, prints: Prints
) -> dict[str, Any]:
    game, lang, sheets = laid_out.game, laid_out.lang, documents.sheets
    entries: dict[str, list[dict[str, Any]]] = {"cards": [], "tokens": [], "boards": []}
    for card, front, back, part, strip in sheets.laid:
        entry: dict[str, Any] = {"id": card.id, "deck": card.deck, "name": card.name[lang]}
        entry |= {"file": sheet_files(card.form.stock)[0]} if card.form.stock else {}
        if not part:
            entry |= {"front": _box(front), "back": _box(back)} | ({"strip": _box(strip)} if strip else {})
            entries["tokens" if game.is_token(card) else "cards"].append(entry)
            continue
        if part.x == part.y == 0:
            entries["boards"].append(entry | {"size": [_mm(side) for side in card.size], "parts": []})
        on_board = {"left": _mm(part.x), "top": _mm(part.y), "back": _box(back)}
        entries["boards"][-1]["parts"].append({**(_box(front) or {}), **on_board})
    page = sheets.pages[0] if sheets.pages else None
    paper = page.trim.grown(page.bleed)[2:] if page else printing.sheet
    return {
        "format": FORMAT,
        "game": game.id,
        "players": players_entry(players),
        "lang": lang,
        "edition": laid_out.edition.id,
        "paper": [_mm(side) for side in paper],
        "layout": printing.layout,
        "flip": printing.flip,
        "bleed": _mm(printing.bleed),
        "sheets": sheets.total,
        "files": list(documents.names),
        **entries,
        "prints": prints,
    }


def players_entry(players: Sequence[int] | None) -> int | list[int] | None:
    return (players[0] if len(players) == 1 else list(players)) if players else None


def looks_of(laid_out: LaidOutDeck) -> list[str]:
    """For each piece, a digest of both its faces."""
    digest = laid_out.digests.of
    return [digest(front)[:10] + (digest(back)[:10] if back else "") for _, front, back in laid_out.pieces]


def prints_of(pieces: Sequence[Piece], looks: Sequence[str], earlier: Prints) -> Prints:
    """What this build prints. For the cards that it leaves out, `earlier` still stands."""
    prints: Prints = {}
    for (card_id, look), count in Counter(zip((piece.card.id for piece in pieces), looks, strict=True)).items():
        prints.setdefault(card_id, {})[look] = max(count, earlier.get(card_id, {}).get(look, 0))
    return earlier | prints


def changed(pieces: Sequence[Piece], looks: Sequence[str], earlier: Prints) -> list[Piece]:
    """The copies that the last build did not have."""
    left = Counter({(card_id, look): count for card_id, each in earlier.items() for look, count in each.items()})
    found = []
    for piece, look in zip(pieces, looks, strict=True):
        left[piece.card.id, look] -= 1
        if left[piece.card.id, look] < 0:
            found.append(piece)
    return found


def prints_in(manifest: Mapping[str, Any]) -> Prints:
    try:
        return msgspec.convert(manifest.get("prints", {}), Prints)
    except msgspec.ValidationError:
        return {}


def _box(position: Position | None) -> dict[str, float] | None:
    if position is None:
        return None
    page, (box, rotation) = position
    return {"page": page, **dict(zip("xywh", map(_mm, box), strict=True)), "rotation": rotation}


def _mm(length: float) -> float:
    return round(float(length), 3)
