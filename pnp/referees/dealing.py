"""Choosing one of a game's set-ups, and dealing it at random."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from hashlib import blake2b
from random import Random
from typing import Generic, TypeVar

from pnp.core.diagnostics import Fault, did_you_mean
from pnp.core.messages import listed, msg
from pnp.game.model import Card, Game
from pnp.game.setups import Dealer, Seating, player_counts, seatings, wrong_players
from pnp.source.nodes import printed

T = TypeVar("T")


def fitting_seatings(game: Game, players: int, wanted: Mapping[str, str]) -> list[Seating]:
    """The set-ups for that many players that have the wanted `setup` and options."""
    if not (found := seatings(game, [players])):
        if not player_counts(game):
            raise Fault("players", msg("referee.no_players"), hint=msg("referee.no_players_hint"))
        raise wrong_players(game, players)
    asked = []
    for option, value in wanted.items():
        if option not in found[0].scope:
            hint = did_you_mean(option, ["setup", *found[0].options])
            raise Fault("setup", msg("referee.no_option", game=game.name["en"], option=option), hint=hint)
        asked.append(f"{option} `{value}`")
        offered = [printed(each.scope[option]) for each in found]
        found = [each for each, own in zip(found, offered, strict=True) if own.lower() == value.lower()]
        if not found:
            message = msg("referee.no_setup", players=players, options=listed(asked, "and"))
            raise Fault("setup", message, hint=msg("core.choose_from", choices=listed(dict.fromkeys(offered))))
    return found


class CardPool(Generic[T]):
    """The cards that a set-up can put in the named piles, with one piece for each physical copy."""

    def __init__(self, game: Game, seating: Seating, piles: Collection[str], make: Callable[[Card], T]) -> None:
        dealt = [taken for taken in Dealer(game).deal(seating) if taken.pile in piles and taken.wanted != 0]
        cards = {card for taken in dealt for card in taken.candidates}
        self.pieces = {card: [make(card) for _ in range(card.copies)] for card in game.cards if card in cards}
        self._names: dict[T, bytes] = {}
        copies: Counter[str] = Counter()
        for card, pieces in self.pieces.items():
            for piece in pieces:
                copies[card.id] += 1
                self._names[piece] = f"{card.id}/{copies[card.id]}".encode()
        self.sizes = {pile: sum(taken.total for taken in dealt if taken.pile == pile) for pile in piles}
        self._takes = [
            (taken.pile, [piece for card in taken.candidates for piece in self.pieces[card]], taken.wanted)
            for taken in dealt
        ]

    def candidates(self, pile: str) -> list[T]:
        """Every piece that may end up in that pile."""
        return list(dict.fromkeys(piece for name, pieces, _ in self._takes if name == pile for piece in pieces))

    def fixed(self, pile: str) -> set[T]:
        """The pieces that the rules put in that pile outright, and do not draw at random."""
        takes = (pieces for name, pieces, count in self._takes if name == pile and count == len(pieces))
        return {piece for pieces in takes for piece in pieces}

    def cards_in(self, *piles: str) -> list[Card]:
        wanted = {piece for pile in piles for piece in self.candidates(pile)}
        return [card for card, pieces in self.pieces.items() if not wanted.isdisjoint(pieces)]

    def always_has(self, pile: str, wanted: Callable[[T], bool]) -> bool:
        """Whether that pile gets such a piece however the draws fall."""
        earlier: set[T] = set()
        for name, pieces, count in self._takes:
            sure = [piece for piece in pieces if wanted(piece) and piece not in earlier]
            if name == pile and sure and (count is None or count > len(pieces) - len(sure)):
                return True
            earlier.update(pieces)
        return False

    def most(self, pile: str, wanted: Callable[[T], bool]) -> int:
        """The most such pieces that the pile could get."""
        takes = [(sum(map(wanted, pieces)), count) for name, pieces, count in self._takes if name == pile]
        return sum(fitting if count is None else min(fitting, count) for fitting, count in takes)

    def put_away(self, unwanted: Callable[[T], bool]) -> None:
        self._takes = [(pile, [p for p in pieces if not unwanted(p)], count) for pile, pieces, count in self._takes]

    def deal(self, rng: Random) -> dict[str, list[T]]:
        """Each pile, shuffled.

        A piece's place comes from a hash of its name. A card that an extension adds or removes then leaves the
        others where they were, so that the same seed gives nearly the same game.
        """
        salt = rng.randbytes(8)
        hashes = {piece: blake2b(salt + name, digest_size=16).digest() for piece, name in self._names.items()}
        piles: dict[str, list[T]] = {pile: [] for pile in self.sizes}
        used: set[T] = set()
        for pile, pieces, wanted in self._takes:
            left = [piece for piece in pieces if piece not in used]
            if wanted is not None and wanted < len(left):
                # The hash's second half decides which pieces are drawn, and its first half their order.
                left = sorted(left, key=lambda piece: hashes[piece][8:])[:wanted]
            used.update(left)
            piles[pile] += left
        return {pile: sorted(pieces, key=hashes.__getitem__) for pile, pieces in piles.items()}


def unplayable(game: Game, message: str) -> Fault:
    """The error for an extension whose rules the referee cannot follow."""
    at = game.rules.at if game.rules else None
    return Fault("referee", message, at, msg("referee.unplayable_hint"))
