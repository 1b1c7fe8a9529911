"""A set-up of Camelot, dealt afresh for each game."""

from collections.abc import Mapping, Sequence
from random import Random

from pnp.core.diagnostics import Report
from pnp.game.model import Game
from pnp.game.setups import Seating
from pnp.referees.camelot.bots import Bot
from pnp.referees.camelot.cards import LOYAL, TRAITOR, Piece, Reading
from pnp.referees.camelot.referee import Referee
from pnp.referees.camelot.table import Public, Table
from pnp.referees.dealing import Box, unplayable
from pnp.referees.outcome import UNTOLD, Habits, Measure, Outcome, Story

FORGET = 0.1
PILES = ("identities", "rumor_deck", "spare_morgans", "knights")
SOLO = Piece(LOYAL, "Loyal", side=LOYAL)  # a solo player has no identity card, and is loyal


def usual(seatings: Sequence[Seating]) -> Seating:
    return seatings[0]


class Match:
    sides: Mapping[str, str] = {LOYAL: "Loyal", TRAITOR: "Traitors"}
    measures: Mapping[str, Measure] = {
        "quests": Measure("Quests"),
        "successes": Measure("Successful quests"),
        "pile_cards": Measure("Cards in a quest's pile"),
        "accusations": Measure("Accusations"),
        "sudden_end": Measure("The traitors won at once", share=True),
        "played_on": Measure("Play went on after seven swords", share=True),
    }

    def __init__(self, game: Game, seating: Seating, habits: Habits, report: Report) -> None:
        reading = Reading(game, report)
        self.players, self.quests = seating.players, reading.quests
        self.forget = FORGET if habits.forget is None else habits.forget
        self.habits = Habits(forget=self.forget)
        self.box = Box(game, seating, PILES, reading.piece)
        if self.players < 1 or (self.players > 1 and self.box.sizes["identities"] < self.players):
            raise unplayable(game, "a pile `identities` with a card for each player")
        if any(piece.side not in self.sides for piece in self.box.candidates("identities")):
            raise unplayable(game, "every identity's `side` to be `loyal` or `traitor`")
        if not self.box.always_has("rumor_deck", lambda piece: bool(piece.quest)):
            raise unplayable(game, "a pile `rumor_deck` that always has ordinary rumors")
        self.cards = self.box.cards_in("rumor_deck", "spare_morgans", "knights")
        self.blanks = [card for card in self.cards if reading.is_blank(card)]

    def seat(self, chance: Random, tell: Story = UNTOLD) -> Referee:
        """A game that is ready for its first turn."""
        piles = self.box.deal(chance)
        dealt = piles["identities"] if self.players > 1 else [SOLO]
        own, spare = dealt[: self.players], dealt[self.players :]
        public = Public(self.quests)
        table = Table(public, chance, own, spare, piles["rumor_deck"], piles["spare_morgans"], piles["knights"])
        # The bots' whims have a stream of their own, so that they do not disturb the shuffles.
        whims = Random(chance.getrandbits(64))
        tell("Identities, from player 1: {}.", own)
        return Referee(table, [Bot(seat, card.side, public, whims, self.forget) for seat, card in enumerate(own)], tell)

    def play(self, chance: Random, tell: Story = UNTOLD) -> Outcome:
        return self.seat(chance, tell).play()
