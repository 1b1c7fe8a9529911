"""Spreading a secret deck, so that neither a sheet nor a place on it tells what a card is.

Drift and shade differ from sheet to sheet, and across one sheet, and they show on the backs.
"""

import math
from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import combinations, groupby, product
from typing import NamedTuple, TypeVar

from pnp.game.model import Card

Deck = TypeVar("Deck", bound=Hashable)
Kind = tuple[str, str]  # a field and its value
_ID_WEIGHT = 1e6  # no gain in other kinds is worth uneven copies
_SWAPS = 8000  # about how many are tried in one round, however large the deck
_ROUNDS = 4


class Place(NamedTuple):
    sheet: int
    row: int
    column: int


def share_out(decks: Mapping[Deck, int], sheets: range, capacity: int) -> list[dict[Deck, int]]:
    """For each sheet, how many cards of each deck it takes. `sheets` is how many there may be.

    A deck's shares differ by at most one card, and the decks lie on as few sheets each as could be found.
    """
    ways = (way for count in sheets for way in _ways(decks, count, capacity))
    return min(ways, key=lambda way: sum(map(len, way)))


def _ways(decks: Mapping[Deck, int], sheets: int, capacity: int) -> list[list[dict[Deck, int]]]:
    by_size = sorted(decks, key=decks.__getitem__, reverse=True)
    # The last try always works: decks that are spread over every sheet leave the sheets equally full.
    for everywhere in range(len(decks) + 1):
        tries = [
            _shares({deck: decks[deck] for deck in order}, by_size[:everywhere], sheets, capacity, emptiest)
            for order, emptiest in product((decks, by_size, by_size[::-1]), (False, True))
        ]
        if found := [each for each in tries if each is not None]:
            break
    return found


def _shares(
    decks: Mapping[Deck, int], everywhere: Sequence[Deck], sheets: int, capacity: int, emptiest: bool
) -> list[dict[Deck, int]] | None:
    """Each deck in turn takes the fullest sheets that have room, or else the emptiest. None if one finds no room."""
    shares: list[dict[Deck, int]] = [{} for _ in range(sheets)]
    free = [capacity] * sheets
    for deck, count in decks.items():
        most = min(count, sheets)
        for needed in range(most if deck in everywhere else math.ceil(count / capacity), most + 1):
            order = sorted(range(sheets), key=free.__getitem__, reverse=emptiest)
            chosen: dict[int, int] = {}
            for n in range(needed):
                share = count // needed + (n < count % needed)
                sheet = next((sheet for sheet in order if free[sheet] >= share), None)
                if sheet is None:
                    break
                order.remove(sheet)
                chosen[sheet] = share
            else:
                break
        else:
            return None
        for sheet, share in chosen.items():
            shares[sheet][deck] = share
            free[sheet] -= share
    return shares


def deal(cards: Sequence[Card], places: Sequence[Place]) -> list[int]:
    """For each place, the index of its card. The places come sheet by sheet, as `share_out` gives them."""
    kinds, weights = _kinds(cards)
    on_sheets = [list(own) for _, own in groupby(range(len(places)), lambda n: places[n].sheet)]
    # Dealt round the sheets with like cards together, each id is even at once, and so is the broadest field.
    first = {card.id: kinds[card] for card in reversed(cards)}
    ranked = sorted(range(len(cards)), key=lambda n: (first[cards[n].id], cards[n].id))
    fullest = sorted(on_sheets, key=len, reverse=True)
    turns = [own[n] for n in range(len(fullest[0])) for own in fullest if n < len(own)]
    order = [card for _, card in sorted(zip(turns, ranked, strict=True))]
    held = [frozenset(kind for kind in kinds[card] if kind in weights) for card in cards]
    reach = max(16, _SWAPS // len(places))
    near = [(a, b) for a in range(len(places)) for b in range(a + 1, min(len(places), a + reach))]
    between = [(a, b) for a, b in near if places[a].sheet != places[b].sheet]
    _even_out(order, held, weights, [(place.sheet,) for place in places], between)
    within = [pair for own in on_sheets for pair in combinations(own, 2) if pair[1] - pair[0] < reach]
    lines = [(("row", row), ("column", column), (row, column)) for _, row, column in places]
    _even_out(order, held, dict.fromkeys(weights, 1), lines, within)
    return order


def _kinds(cards: Sequence[Card]) -> tuple[dict[Card, list[Kind]], dict[Kind, float]]:
    """Each card's kinds, the broadest first, and the weight of those that some cards share and others do not.

    Any field may be what the players hide, and one with few values, such as a side, most likely is.
    """
    values = {card: {key: repr(value) for key, value in card.values("").items()} for card in dict.fromkeys(cards)}
    fields = dict.fromkeys(key for own in values.values() for key in own)
    variety = {key: len({own.get(key) for own in values.values()}) for key in fields}
    broadest = sorted(fields, key=variety.__getitem__)
    kinds = {card: [(key, own.get(key, "")) for key in broadest] for card, own in values.items()}
    counts = Counter(kind for card in cards for kind in kinds[card])
    shared = (kind for kind, count in counts.items() if 1 < count < len(cards))
    return kinds, {kind: _ID_WEIGHT if kind[0] == "id" else variety[kind[0]] ** -2 for kind in shared}


def _even_out(
    order: list[int],
    kinds: Sequence[frozenset[Kind]],
    weights: Mapping[Kind, float],
    groups: Sequence[Iterable[Hashable]],
    swaps: Sequence[tuple[int, int]],
) -> None:
    """Makes those swaps in `order` that spread the kinds more evenly over the groups that each place is in."""
    tallies: dict[Hashable, dict[Kind, int]] = {group: dict.fromkeys(weights, 0) for own in groups for group in own}
    counts = [[tallies[group] for group in own] for own in groups]  # for each place, its groups' counts of each kind
    for own, card in zip(counts, order, strict=True):
        for tally, kind in product(own, kinds[card]):
            tally[kind] += 1
    for _ in range(_ROUNDS):
        before = list(order)
        for a, b in swaps:
            if (at_a := kinds[order[a]]) == (at_b := kinds[order[b]]):
                continue
            apart = [(here, there) for here, there in zip(counts[a], counts[b], strict=True) if here is not there]
            moves = [(kind, here, there) for kind in at_a - at_b for here, there in apart]
            moves += [(kind, there, here) for kind in at_b - at_a for here, there in apart]
            # Half of what the swap adds to the sum of the squared counts. fsum is the same in any order.
            if math.fsum([weights[kind] * (to[kind] + 1 - out[kind]) for kind, out, to in moves]) < -1e-9:
                order[a], order[b] = order[b], order[a]
                for kind, source, target in moves:
                    source[kind] -= 1
                    target[kind] += 1
        if order == before:
            return
