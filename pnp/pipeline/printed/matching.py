"""Which cards on paper are still good, and what each of the others has become.

Ids are trusted least. The ids that pnp makes up shift when rows are inserted, and change when a card is renamed.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from typing import NamedTuple

from pnp.game.entries import slug
from pnp.pipeline.printed.pictures import DPI
from pnp.pipeline.printed.record import Entry, Side
from pnp.pipeline.printed.words import split_words

Key = Callable[[Entry], Hashable]
Pixels = Callable[[Collection[tuple[Entry, Side]], float], Mapping[str, str]]  # at a resolution, digests by look
_LOW_DPI = 20  # dots per inch, at which most changes show already
_MOST_PAIRS = 300_000  # that are weighed against each other
_ALIKE = 0.4  # the share of their words that two cards with no name and other ids must have in common


class Unmatched(NamedTuple):
    """Copies, in their own order."""

    old: Counter[Entry]  # on paper, and no longer in the game
    new: Counter[Entry]  # in the game, and not on paper
    kept: Counter[Entry]  # of the old ones, those that are still good


def unmatched(old: Sequence[Entry], new: Sequence[Entry], pixels: Pixels) -> Unmatched:
    left = Unmatched(Counter({e: e.copies for e in old}), Counter({e: e.copies for e in new}), Counter())
    _cancel(left, +left.old, +left.new, lambda entry: (_form(entry), *(side.look for side in entry.sides)))
    olds, news = _in_both(+left.old, +left.new, _wording)
    for dpi in (_LOW_DPI, DPI):
        seen = pixels([(entry, side) for entry in olds + news for side in entry.sides], dpi)

        def as_seen(entry: Entry, seen: Mapping[str, str] = seen) -> Hashable:
            return _wording(entry), *(seen[side.look] for side in entry.sides)

        olds, news = _in_both(olds, news, as_seen)
    _cancel(left, olds, news, as_seen)
    return Unmatched(+left.old, +left.new, left.kept)


def successors(old: Collection[Entry], new: Collection[Entry]) -> dict[Entry, Entry]:
    """For each old card that has changed, the new one that it has become."""
    found: dict[Entry, Entry] = {}

    def link(key: Key, choose: Callable[[list[Entry], list[Entry]], Iterable[tuple[Entry, Entry]]]) -> None:
        taken = set(found.values())
        news = _grouped((entry for entry in new if entry not in taken), key)
        for shared, olds in _grouped((entry for entry in old if entry not in found), key).items():
            found.update(choose(olds, news[shared]) if shared else ())

    link(lambda entry: not _is_numbered(entry) and (entry.id, _wording(entry)), zip)
    link(lambda entry: not _is_numbered(entry) and entry.id, _most_alike)
    link(lambda entry: (entry.deck, entry.name, _wording(entry)), zip)
    link(lambda entry: (entry.deck, entry.name), _most_alike)
    link(lambda entry: entry.id, zip)
    link(_all_but_name, lambda olds, news: [(olds[0], news[0])] if len(olds) == len(news) == 1 else [])
    by_id = {entry.id: entry for entry in new}  # several versions of one card may be on paper
    return {e: by_id[e.id] for e in old if e.id in by_id and e.name and e.name == by_id[e.id].name} | found


def changed_sides(pairs: Sequence[tuple[Entry, Entry]], pixels: Pixels) -> dict[Hashable, list[str]]:
    """For each pair, the sides that look different. Where both sides' digests differ, the pixels decide."""
    found: dict[Hashable, list[str]] = {}
    for old, new in pairs:
        found[old, new] = [side for side in ("front", "back") if getattr(old, side) != getattr(new, side)]
    doubts = [
        (old, new, n) for old, new in pairs if len(found[old, new]) == 2 and old.back and new.back for n in (0, 1)
    ]
    doubts = [(old, new, n) for old, new, n in doubts if old.sides[n].words == new.sides[n].words]
    for dpi in (_LOW_DPI, DPI):
        seen = pixels([(entry, entry.sides[n]) for old, new, n in doubts for entry in (old, new)], dpi)
        doubts = [(old, new, n) for old, new, n in doubts if seen[old.sides[n].look] == seen[new.sides[n].look]]
    for old, new, n in doubts:
        found[old, new].remove(("front", "back")[n])
    return found


def _cancel(left: Unmatched, olds: Collection[Entry], news: Collection[Entry], key: Key) -> None:
    """Copies that agree in the key stand in for each other: first those with one id, and then any."""
    for each in (lambda entry: (entry.id, key(entry)), key):
        groups = _grouped((entry for entry in olds if left.old[entry]), each)
        for new in news:
            for old in groups[each(new)]:
                copies = min(left.old[old], left.new[new])
                left.old[old] -= copies
                left.new[new] -= copies
                left.kept[old] += copies


def _grouped(entries: Iterable[Entry], key: Key) -> dict[Hashable, list[Entry]]:
    groups = defaultdict(list)
    for entry in entries:
        groups[key(entry)].append(entry)
    return groups


def _in_both(olds: Collection[Entry], news: Collection[Entry], key: Key) -> tuple[list[Entry], list[Entry]]:
    shared = {*map(key, olds)} & {*map(key, news)}
    return [entry for entry in olds if key(entry) in shared], [entry for entry in news if key(entry) in shared]


def _form(entry: Entry) -> Hashable:
    return entry.role, entry.stock, entry.size


def _wording(entry: Entry) -> Hashable:
    return _form(entry), *("".join(side.words.split()) for side in entry.sides)


def _is_numbered(entry: Entry) -> bool:
    """Whether its id may only say which of several rows with one name it is: `guard`, `guard_2`."""
    return bool(re.fullmatch(rf"{re.escape(slug(entry.name))}(_\d+)?", entry.id))


def _all_but_name(entry: Entry) -> Hashable:
    rest = sorted((key, text) for key, text in entry.fields.items() if key != "name")
    return ("text" in entry.fields or len(rest) > 1) and (entry.deck, *rest)


def _most_alike(olds: list[Entry], news: list[Entry]) -> Iterable[tuple[Entry, Entry]]:
    if len(olds) * len(news) > _MOST_PAIRS:
        return []
    words = {entry: set(split_words(" ".join(side.words for side in entry.sides))) - {" "} for entry in olds + news}
    scores = {
        (old, new): len(words[old] & words[new]) / (len(words[old] | words[new]) or 1) + 0.01 * (old.id == new.id)
        for old in olds
        for new in news
    }
    pairs, used = [], set[Entry]()
    for old, new in sorted(scores, key=scores.__getitem__, reverse=True):
        if used.isdisjoint((old, new)) and (old.name or scores[old, new] >= _ALIKE):
            pairs.append((old, new))
            used |= {old, new}
    return pairs
