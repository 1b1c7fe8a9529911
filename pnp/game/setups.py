"""Works out which cards each of a game's set-ups takes from the box."""

import itertools
import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from pnp.core import limits
from pnp.core.diagnostics import Fault
from pnp.core.messages import joined, listed, msg
from pnp.game.model import Card, Game
from pnp.game.rules import Pile, Take, spell_players
from pnp.source.expressions import Scope, evaluate, holds, names_in
from pnp.source.nodes import natural, printed, where
from pnp.source.spec import key_name, wrong_type

NONE = "none"  # how a rules file names a field that a card lacks


class Seating(NamedTuple):
    """One set-up, at one player count, with one value for each of its options."""

    setup: str
    players: int
    options: Mapping[str, Any]

    @property
    def scope(self) -> dict[str, Any]:
        return {**self.options, "setup": self.setup, "players": self.players}


class Taken(NamedTuple):
    pile: str
    take: Take
    candidates: tuple[Card, ...]  # every card in the box that it could be met from
    wanted: int | None  # None for all that are left
    cards: Mapping[Card, int]  # one way of meeting it, as far as the box can

    @property
    def total(self) -> int:
        return sum(self.cards.values())


def seatings(game: Game, players: Iterable[int] | None = None) -> list[Seating]:
    """Every legal way to set up, for those player counts or for all."""
    rules = game.rules
    if rules is None:
        return []
    counts = rules.players.counts if rules.players else ()
    found = [] if rules.setups else [Seating("standard", count, {}) for count in counts]
    # An option that a set-up lacks is there, and empty, so that rules can mention it.
    unset = dict.fromkeys(name for setup in rules.setups.values() for name in setup.options)
    for name, setup in rules.setups.items():
        own = [n for n in setup.players.counts if n in counts or not counts] if setup.players else counts
        if len(found) + len(own) * math.prod(map(len, setup.options.values())) > limits.SETUPS:
            raise Fault("limit", msg("game.setups_limit", limit=limits.SETUPS), setup.at, msg("game.fewer_options"))
        for count, values in itertools.product(own, itertools.product(*setup.options.values())):
            found.append(Seating(name, count, unset | dict(zip(setup.options, map(natural, values), strict=True))))
    wanted = None if players is None else set(players)
    return sorted((each for each in found if wanted is None or each.players in wanted), key=lambda each: each.players)


def player_counts(game: Game) -> tuple[int, ...]:
    return tuple(sorted({seating.players for seating in seatings(game)}))


def amount(source: str, scope: Scope) -> int:
    value = evaluate(source, scope)
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value < 1e9 or value % 1:
        message = msg("game.not_an_amount", source=source, value=printed(value))
        raise Fault("expression", message, where(source), msg("game.amount_hint"))
    return int(value)


def applies(condition: str | None, scope: Scope) -> bool:
    return condition is None or bool(evaluate(condition, scope))


class Dealer:
    """Finds cards by their fields, and deals set-ups from a game's box."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._lang = game.languages[0] if game.languages else ""
        self._blank = dict.fromkeys(game.field_names)
        self._values: dict[Card, dict[str, Any]] = {}
        self._found: dict[object, tuple[Card, ...]] = {}

    def values(self, card: Card) -> dict[str, Any]:
        if card not in self._values:
            self._values[card] = self._blank | card.values(self._lang)
        return self._values[card]

    def label(self, card: Card, field: str) -> str:
        """A field's value as a rules file spells it."""
        return printed(self.values(card).get(key_name(field))).lower() or NONE

    def fits(self, card: Card, selector: Mapping[str, Sequence[str]]) -> bool:
        return all(self.label(card, key) in map(str.lower, wanted) for key, wanted in selector.items())

    def matching(
        self, selector: Mapping[str, Sequence[str]], condition: str | None = None, scope: Scope | None = None
    ) -> tuple[Card, ...]:
        # Most conditions use little of the set-up, and so give the same cards for many of them.
        names = names_in(condition, bare=True) if condition and scope else ()
        used = {name: scope[name] for name in names if name in scope} if scope else {}
        key = (repr(selector), condition, repr(used))
        if key not in self._found:
            if condition is None:
                found = (card for card in self.game.cards if self.fits(card, selector))
            else:
                found = (card for card in self.matching(selector) if self._meets(card, condition, used))
            self._found[key] = tuple(found)
        return self._found[key]

    def counts(self, selector: Mapping[str, Sequence[str]], condition: str | None, scope: Scope, card: Card) -> bool:
        """Whether it would be among the matching cards, if it were in the box."""
        with suppress(Fault):
            return self.fits(card, selector) and (not condition or self._meets(card, condition, scope))
        return False

    def _meets(self, card: Card, condition: str, scope: Scope) -> bool:
        values = self.values(card)
        try:
            return holds(evaluate(condition, {**values, **scope}))
        except Fault as fault:
            # A word where the other cards have numbers is this card's fault, and not the rule's.
            for key in sorted(names_in(condition, bare=True)) if fault.diagnostic.code == "expression" else ():
                numeric = any(type(other.fields.get(key)) in (int, float) for other in self.game.cards)
                if numeric and key in card.fields and not isinstance(values[key], int | float):
                    raise wrong_type(card.entry[key], msg("game.a_number"), msg("game.digits_for_rules")) from None
            raise

    def piles(self, seating: Seating) -> Iterator[tuple[str, Pile]]:
        piles = self.game.rules.piles if self.game.rules else {}
        return ((name, pile) for name, pile in piles.items() if applies(pile.when, seating.scope))

    def deal(self, seating: Seating) -> list[Taken]:
        scope = seating.scope
        used: dict[Card, int] = {}
        dealt = []
        for name, pile in self.piles(seating):
            for take in pile.take:
                if not applies(take.when, scope):
                    continue
                candidates = self.matching(take.cards, take.where, scope)
                wanted = None if take.count is None else amount(take.count, scope)
                cards, need = {}, limits.CARDS if wanted is None else wanted
                for card in candidates:
                    if count := min(need, card.copies - used.get(card, 0)):
                        cards[card], used[card], need = count, used.get(card, 0) + count, need - count
                dealt.append(Taken(name, take, candidates, wanted, cards))
        return dealt

    def usable(self, players: Iterable[int] | None) -> dict[Card, int]:
        """How many copies of each card some set-up for those counts can use. Cards that no pile names all count."""
        piles = self.game.rules.piles.values() if self.game.rules else ()
        named = {card for pile in piles for take in pile.take for card in self.matching(take.cards)}
        most = {card: 0 if card in named else card.copies for card in self.game.cards}
        for seating in seatings(self.game, players):
            could: dict[Card, int] = {}
            for taken in self.deal(seating):
                for card in taken.candidates:
                    could[card] = could.get(card, 0) + (card.copies if taken.wanted is None else taken.wanted)
            for card, count in could.items():
                most[card] = max(most[card], min(count, card.copies))
        return most


def wrong_players(game: Game, asked: str | int) -> Fault:
    legal = player_counts(game)
    legal_counts = listed(
        joined(*each.split("-"), between=msg("game.to")) for each in spell_players(legal, "-").split(", ")
    )
    message = msg("game.wrong_players", game=game.name["en"], legal=legal_counts, asked=asked)
    return Fault("players", message, hint=msg("game.choose_players", legal=spell_players(legal, "-")))
