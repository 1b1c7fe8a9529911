"""How the chosen cards differ from those on paper, and what will be on paper once they are printed."""

import datetime
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, NamedTuple

from msgspec.structs import replace

from pnp.core.options import Choice
from pnp.game.model import Card, Game
from pnp.pipeline.deck import LaidOutDeck
from pnp.pipeline.printed import matching
from pnp.pipeline.printed.pictures import Pictures
from pnp.pipeline.printed.present import Present, present
from pnp.pipeline.printed.record import Entry, Printout, Record, Rulebook, path_for, path_to_read
from pnp.pipeline.printed.words import Rewording, rewordings
from pnp.sheets.impose import Piece

Kind = Literal["added", "more", "changed", "renamed", "fewer", "removed"]
RulebookState = Literal["same", "words", "pictures", "unprinted"]


class Change(NamedTuple):
    kind: Kind
    old: Entry | None
    new: Entry | None
    to_print: int  # copies of the new one
    take_out: Mapping[Entry, int]  # copies of the old one, and of any older still
    staying: int = 0  # copies on paper that are still good
    sides: Sequence[str] = ()  # of a changed card: `front`, `back` or both

    @property
    def entry(self) -> Entry:
        entry = self.new or self.old
        assert entry
        return entry

    @property
    def words(self) -> list[Rewording]:
        return rewordings(self.old, self.new) if self.old and self.new else []


@dataclass(frozen=True)
class Changes:
    path: Path  # of the record
    read_from: Path  # the same, or else that of the game that it extends
    printouts: list[Printout]  # all that it holds
    pictures: Pictures
    before: Printout | None  # None if nothing is on paper in this language and edition
    after: Printout
    present: Present
    cards: list[Change]
    unchosen: int  # copies on paper that are out of date too, but that the options leave out
    rulebook: RulebookState | None  # None if the game has none

    def pieces_to_print(self, pieces: Sequence[Piece]) -> list[Piece]:
        left, found = Counter({change.entry: change.to_print for change in self.cards}), []
        for piece in pieces:
            if left[entry := self.present.entries[piece.card]]:
                left[entry] -= 1
                found.append(piece)
        return found

    def as_json(self) -> dict[str, Any]:
        """A new name that brings a new id is listed as one card added and another removed."""
        lists: dict[str, list[dict[str, Any]]] = {"added": [], "changed": [], "removed": []}
        for change in self.cards:
            old, new, out = change.old, change.new, sum(change.take_out.values())
            if old and new and (change.kind == "changed" or old.id == new.id):
                words = [each._asdict() for each in change.words]
                more = {"old_name": old.name, "take_out": out, "sides": change.sides, "words": words}
                lists["changed"].append(_listed(new, change.to_print) | more)
                continue
            if new:
                more = {"on_paper": change.staying} | ({"renamed_from": old.id} if old else {})
                lists["added"].append(_listed(new, change.to_print) | more)
            if old:
                lists["removed"].append(_listed(old, out) | {"staying": change.staying if not new else 0})
        return lists if self.rulebook in (None, "same") else {**lists, "rulebook": self.rulebook}


def compare(laid_out: LaidOutDeck, choice: Choice, record: Record) -> Changes:
    game, now = laid_out.game, present(laid_out)
    before = _printout(record, game, laid_out.lang, laid_out.edition.id)
    entries, on_paper = list(now.entries.values()), before.cards if before else []
    sheets = {entry.sheet for entry in entries}
    unread = [entry for entry in on_paper if choice.sheets and entry.sheet not in sheets]
    olds = [entry for entry in on_paper if not choice.sheets or entry.sheet in sheets]
    pictures = Pictures(record, now.frames, laid_out.theme.font_folders)
    left = matching.unmatched(olds, entries, pictures.digests)
    chosen = Counter(now.entries[piece.card] for piece in laid_out.pieces)
    cards = list(_changes(left, chosen, now.entries, bool(choice.only_items)))
    sides = matching.changed_sides([(c.old, c.new) for c in cards if c.old and c.new], pictures.digests)
    cards = [change._replace(sides=sides.get((change.old, change.new), ())) for change in cards]
    printed = Counter({change.entry: change.to_print for change in cards})
    stale = left.old - Counter({old: copies for change in cards for old, copies in change.take_out.items()})
    good = {entry: entry.copies - left.new[entry] + printed[entry] for entry in entries}
    staying = [replace(entry, copies=copies) for entry, copies in {**good, **stale}.items() if copies]
    today = datetime.date.today().isoformat()
    after = Printout(laid_out.lang, laid_out.edition.id, today, _options(choice), staying + unread, now.rulebook)
    book = None if choice.sheets else _rulebook_state(before.rulebook if before else None, now.rulebook)
    paths = path_for(game), path_to_read(game)
    return Changes(*paths, record.printouts, pictures, before, after, now, cards, stale.total(), book)


def _changes(
    left: matching.Unmatched, chosen: Counter[Entry], entries: Mapping[Card, Entry], picked: bool
) -> Iterator[Change]:
    """`picked` is whether `--only` was given. A card that has left the game then counts only if its deck is chosen."""
    became, earlier = matching.successors(left.old, left.new), defaultdict[Entry, list[Entry]](list)
    for old, new in became.items():
        earlier[new].append(old)
    siblings = {old.id: old for old, new in became.items() if old.id == new.id and old.name == new.name and old.name}
    for new, copies in chosen.items():
        good = new.copies - left.new[new]
        if copies <= good:
            continue
        olds = [old for old in earlier[new] for _ in range(left.old[old])]
        out = Counter(olds if copies == new.copies else olds[: copies - good])
        was = olds[0] if olds else None if good else siblings.get(new.id)
        kind: Kind = ("changed" if was.name == new.name else "renamed") if was else "more" if good else "added"
        yield Change(kind, was, new, copies - good, out, good)
    ids = {entry.id for entry in chosen}
    whole = {entry.deck for entry in chosen} - {each.deck for each in entries.values() if chosen[each] < each.copies}
    for old, copies in left.old.items():
        if old not in became and (not picked or old.id in ids or old.deck in whole):
            yield Change("fewer" if left.kept[old] else "removed", old, None, 0, {old: copies}, left.kept[old])


def _printout(record: Record, game: Game, lang: str, edition: str) -> Printout | None:
    """The printout in that language and edition. One made before the game named any counts as being in its first."""

    def is_meant(each: Printout) -> bool:
        own_lang = each.lang if each.lang in game.languages else next(iter(game.languages), lang)
        own_edition = each.edition if each.edition in game.editions else next(iter(game.editions))
        return (own_lang, own_edition) == (lang, edition)

    exact = [each for each in record.printouts if (each.lang, each.edition) == (lang, edition)]
    return next(filter(is_meant, exact + record.printouts), None)


def _rulebook_state(old: Rulebook | None, new: Rulebook | None) -> RulebookState | None:
    if not (old and new):
        return "unprinted" if new else None
    return "same" if old == new else "pictures" if old.words == new.words else "words"


def _options(choice: Choice) -> str:
    given = {name: getattr(choice, name) for name in ("template", "theme", "size", "back", "art")}
    return " ".join(f"--{name} {Path(value).name}" for name, value in given.items() if value)


def _listed(entry: Entry, copies: int) -> dict[str, Any]:
    return {"id": entry.id, "name": entry.name, "copies": copies, "deck": entry.deck}
