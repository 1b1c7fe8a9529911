"""A set-up of Sherwood, dealt afresh for each game."""

from collections.abc import Mapping, Sequence
from random import Random

from pnp.core.diagnostics import Report
from pnp.game.entries import clean_id
from pnp.game.model import Card, Game
from pnp.game.setups import Seating
from pnp.referees.dealing import Box, unplayable
from pnp.referees.outcome import UNTOLD, Habits, Measure, Outcome, Story
from pnp.referees.sherwood.bots import Bot
from pnp.referees.sherwood.effects import read_effects
from pnp.referees.sherwood.referee import Referee
from pnp.referees.sherwood.table import ALWIN, LORD, ROBIN, VILLAGER, Piece, Public, Table
from pnp.referees.vocabulary import label, labels

PILES = ("roles", "spare_guards", "target", "opening_deal", "item_deck")
COMPANIONS_FROM = 7  # players; below that the basic set-up is the standard one


def usual(seatings: Sequence[Seating]) -> Seating:
    standard = (each for each in seatings if (each.setup == "companions") == (each.players >= COMPANIONS_FROM))
    return next(standard, seatings[0])


class Match:
    sides: Mapping[str, str] = {LORD: "The lord's side", ROBIN: "Robin's side"}
    measures: Mapping[str, Measure] = {
        "empty_hand": Measure("Night fell with an empty hand", share=True),
        "target_found": Measure("The target was found", share=True),
        "conscription": Measure("A Villager was conscripted", share=True),
        "second_try": Measure("Gisborne gave a second try", share=True),
    }

    def __init__(self, game: Game, seating: Seating, habits: Habits, report: Report) -> None:
        effects = read_effects(game, report)

        def piece(card: Card) -> Piece:
            role, side, mark = (label(card, field) for field in ("role", "side", "mark"))
            item = clean_id(str(card.fields.get("item", "")))
            return Piece(card.id, card.name["en"] or card.id, role, side, item, mark, effects.get(card, {}))

        self.players, self.habits = seating.players, Habits(short=bool(habits.short))
        self.box = Box(game, seating, PILES, piece)
        if self.habits.short:
            absent = set(labels(game, "role")) - {each.role for each in self.box.candidates("roles")}
            self.box.put_away(lambda each: each.mark in absent)
        items = list(dict.fromkeys(self.box.candidates("opening_deal") + self.box.candidates("item_deck")))
        self._check(game, items)
        self.cards = self.box.cards_in("opening_deal", "item_deck")
        self._fixed = self.box.fixed("opening_deal")
        self.blanks = [card for card in self.cards if not effects.get(card)]

    def _check(self, game: Game, items: Sequence[Piece]) -> None:
        box, roles = self.box, self.box.candidates("roles")
        if not box.sizes["roles"] == box.sizes["opening_deal"] == self.players <= len(items):
            raise unplayable(game, "piles `roles` and `opening_deal`, each with one card for each player")
        if any(each.side not in self.sides for each in roles):
            raise unplayable(game, "every role's `side` to be `lord` or `robin`")
        if not box.always_has("roles", lambda each: each.role == ROBIN):
            raise unplayable(game, "Robin Hood in every game")
        if self.players != 3 and not box.always_has("roles", lambda each: each.role == ALWIN):
            raise unplayable(game, "Alwin in every game but that of three players")
        if box.most("roles", lambda each: each.role == VILLAGER) > box.sizes["spare_guards"]:
            raise unplayable(game, "a pile `spare_guards` with a Guard for each Villager")
        targets = box.candidates("target")
        dealt = box.sizes["opening_deal"] + box.sizes["item_deck"] >= len(items)
        if not targets or not dealt or any([each.id for each in items].count(target.item) != 1 for target in targets):
            raise unplayable(game, "a pile `target`, each of whose cards names an item that is always in play once")

    def seat(self, chance: Random, tell: Story = UNTOLD) -> Referee:
        """A game that is ready for its eve."""
        piles = self.box.deal(chance)
        roles, hands, deck = piles["roles"], piles["opening_deal"], piles["item_deck"]
        wanted = chance.choice(piles["target"]).item
        target = next(item for item in hands + deck if item.id == wanted)
        if target in deck:
            at_random = [seat for seat, item in enumerate(hands) if item not in self._fixed]
            seat = chance.choice(at_random or range(self.players))
            deck[deck.index(target)], hands[seat] = hands[seat], target
        in_game = sorted(each.role for each in roles)
        public = Public(wanted, in_game, list(range(self.players)), [0] * self.players)
        table = Table(public, roles, list(hands), deck, target, piles["spare_guards"])
        first, whims = chance.randrange(self.players), Random(chance.getrandbits(64))
        tell("Roles, from player 1: {}.", roles)
        tell("Hands, from player 1: {}.", hands)
        tell("The target is {}.", target)
        return Referee(table, [Bot(seat, role, public, whims) for seat, role in enumerate(roles)], first, tell)

    def play(self, chance: Random, tell: Story = UNTOLD) -> Outcome:
        return self.seat(chance, tell).play()
