"""A set-up of Camelot, dealt afresh for each game."""

from collections.abc import Mapping, Sequence
from random import Random

from pnp.core.diagnostics import Report
from pnp.core.messages import msg
from pnp.game.model import Game
from pnp.game.setups import Seating
from pnp.referees.camelot.bots import Bot
from pnp.referees.camelot.cards import LOYAL, TRAITOR, CamelotCard, CardReader
from pnp.referees.camelot.referee import Referee
from pnp.referees.camelot.tabletop import Public, Tabletop
from pnp.referees.dealing import CardPool, unplayable
from pnp.referees.outcome import NO_TRACE, GameResult, Measure, PlayOptions, Trace

FORGET = 0.1
PILES = ("identities", "rumor_deck", "spare_morgans", "knights")


def usual(seatings: Sequence[Seating]) -> Seating:
    return seatings[0]


class Match:
    sides: Mapping[str, str] = {LOYAL: msg("simulate.loyal"), TRAITOR: msg("simulate.traitors")}
    measures: Mapping[str, Measure] = {
        "quests": Measure(msg("simulate.quests")),
        "successes": Measure(msg("simulate.successes")),
        "pile_cards": Measure(msg("simulate.pile_cards")),
        "accusations": Measure(msg("simulate.accusations")),
        "sudden_end": Measure(msg("simulate.sudden_end"), share=True),
        "played_on": Measure(msg("simulate.played_on"), share=True),
    }

    def __init__(self, game: Game, seating: Seating, play_options: PlayOptions, report: Report, lang: str) -> None:
        reader = CardReader(game, report, lang)
        self.players, self.quests = seating.players, reader.quests
        self.forget = FORGET if play_options.forget is None else play_options.forget
        self.play_options = PlayOptions(forget=self.forget)
        self.pool = CardPool(game, seating, PILES, reader.piece)
        if self.players < 1 or (self.players > 1 and self.pool.sizes["identities"] < self.players):
            raise unplayable(game, msg("referee.needs_identities"))
        if any(piece.side not in self.sides for piece in self.pool.candidates("identities")):
            raise unplayable(game, msg("referee.needs_identity_sides"))
        if not self.pool.always_has("rumor_deck", lambda piece: bool(piece.quest)):
            raise unplayable(game, msg("referee.needs_rumors"))
        # A solo player has no identity card, and is loyal.
        self._solo = CamelotCard(LOYAL, msg("simulate.loyal").in_language(lang), side=LOYAL)
        self.cards = self.pool.cards_in("rumor_deck", "spare_morgans", "knights")
        self.blanks = [card for card in self.cards if reader.is_blank(card)]

    def seat(self, rng: Random, trace: Trace = NO_TRACE) -> Referee:
        """A game that is ready for its first turn."""
        piles = self.pool.deal(rng)
        dealt = piles["identities"] if self.players > 1 else [self._solo]
        own, spare = dealt[: self.players], dealt[self.players :]
        public = Public(self.quests)
        table = Tabletop(public, rng, own, spare, piles["rumor_deck"], piles["spare_morgans"], piles["knights"])
        # The bots have random numbers of their own, so that their choices do not disturb the shuffles.
        bots_rng = Random(rng.getrandbits(64))
        trace("identities", cards=own)
        bots = [Bot(seat, card.side, public, bots_rng, self.forget) for seat, card in enumerate(own)]
        return Referee(table, bots, trace)

    def play(self, rng: Random, trace: Trace = NO_TRACE) -> GameResult:
        return self.seat(rng, trace).play()
