"""The kinds of card that a game has, as its decks and its rules tell them apart."""

import re
from collections import defaultdict
from typing import NamedTuple

from pnp.game.model import MAIN_DECK, Card, Game
from pnp.game.rules import Rules
from pnp.game.setups import Dealer
from pnp.source.spec import key_name


class Kind(NamedTuple):
    deck: str
    cards: list[Card]  # the game's own, one for each id

    @property
    def model(self) -> Card:
        """The card with the fewest fields, which new cards are made like."""
        return min(self.cards, key=lambda card: len(card.fields))

    def name(self, game: Game, lang: str) -> str:
        """The name that its cards share, as `Witch 1` and `Witch 2` do, or else its deck's name."""
        shared, *others = {_unnumbered(card.name[lang]) for card in self.cards}
        deck = game.name if self.deck == MAIN_DECK else game.decks[self.deck].name
        return shared if shared and not others else deck[lang]


def fields_in_rules(game: Game) -> list[str]:
    """The fields by which the rules of play pick cards."""
    rules = game.rules or Rules()
    keys = [key for rule in rules.play.values() for key in rule.cards]
    keys += [key for pile in rules.piles.values() for take in pile.take for key in take.cards]
    return sorted({"deck", *map(key_name, keys)} - {"id"})


def kinds_in(game: Game) -> dict[Card, Kind]:
    """Each card's kind. Tokens have none, and nor has a new card that is unlike all of the game's own."""
    dealer, fields, changed = Dealer(game), fields_in_rules(game), {card.id for card, _ in game.removed}
    alike = defaultdict[tuple[str, ...], list[Card]](list)
    for card in game.all_cards:
        alike[tuple(dealer.label(card, field) for field in fields)].append(card)
    found: dict[Card, Kind] = {}
    for cards in alike.values():
        own = {card.id: card for card in cards if not card.new or card.id in changed}
        if own and not game.is_token(cards[0]):
            found |= dict.fromkeys(cards, Kind(cards[0].deck, list(own.values())))
    return found


def _unnumbered(name: str) -> str:
    return re.sub(r"\s*\d+$", "", name)
