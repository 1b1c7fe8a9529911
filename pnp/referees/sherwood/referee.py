"""One game of Sherwood: the meeting, the action, the theft and the outcome."""

from collections import Counter
from collections.abc import Sequence

from pnp.core.messages import msg
from pnp.referees.outcome import NO_TRACE, GameResult, Play, Trace
from pnp.referees.sherwood.bots import Bot
from pnp.referees.sherwood.items import ItemEffects
from pnp.referees.sherwood.tabletop import ALWIN, GISBORNE, LORD, MARIAN, ROBIN, TUCK, Tabletop


class Referee:
    def __init__(self, table: Tabletop, bots: Sequence[Bot], first: int = 0, trace: Trace = NO_TRACE) -> None:
        self.table, self.bots, self.first, self.trace = table, bots, first, trace
        self.items = ItemEffects(table, bots, trace)
        self.turns = [0] * len(bots)
        self.plays: list[Play] = []
        self.second_tries = 0
        for seat, bot in enumerate(bots):
            self.items.show(seat, [bot])

    def play(self) -> GameResult:
        self.meeting()
        seat = self.first
        while self.table.deck:
            self.turn(seat)
            seat = (seat + 1) % len(self.bots)
        found = self.theft()
        winner = ROBIN if found and not self.caught() else LORD
        self.trace("robin_wins" if winner == ROBIN else "lord_wins")
        flow = {
            "empty_hand": None in self.table.hands,
            "target_found": found,
            "conscription": bool(self.table.discarded_roles),
            "second_try": self.second_tries,
        }
        return GameResult(winner, self.turns, self.plays, flow)

    def meeting(self) -> None:
        table = self.table
        for viewer, seen in ((ROBIN, MARIAN), (ROBIN, TUCK), (TUCK, ROBIN), (TUCK, MARIAN), (TUCK, ALWIN)):
            if (who := table.seat_of(viewer)) is not None and (whom := table.seat_of(seen)) is not None:
                self.bots[who].sides[whom] = table.roles[whom].side
                self.trace("learns", viewer=table.roles[who], player=whom + 1, role=table.roles[whom])

    def turn(self, seat: int) -> None:
        table = self.table
        self.turns[seat] += 1
        table.end_protection(seat)
        held, drawn = table.hands[seat], self.items.draw(seat)
        assert held  # a hand is left empty only by an empty deck
        playable = [each for each in (held, drawn) if each is not table.target]
        item = self.bots[seat].choose_item(playable, len(table.deck) <= len(self.bots))
        table.hands[seat] = drawn if item is held else held
        self.trace("turn", player=seat + 1, drawn=drawn, played=item, kept=table.hands[seat])
        self.plays.append(self.items.carry_out(seat, item))

    def theft(self) -> bool:
        """Whether the target is face up after the night."""
        table = self.table
        for seat in list(table.protections):
            table.end_protection(seat)
        self.trace("night", cards=[item or msg("trace.empty_hand") for item in table.hands])
        face_down = [seat for seat, item in enumerate(table.hands) if item]
        marian, tuck, robin = map(table.seat_of, (MARIAN, TUCK, ROBIN))
        found = False
        for thief in (marian, robin):
            if thief is not None and face_down:
                advice = self.bots[tuck].advise(face_down) if thief == robin and tuck is not None else None
                face_down.remove(seat := self.bots[thief].steal(face_down, advice))
                found |= table.hands[seat] is table.target
                self.trace("steals", role=table.roles[thief], player=seat + 1, card=table.hands[seat])
                self.items.show(seat, self.bots)
        self.trace("found" if found else "not_found")
        return found

    def caught(self) -> bool:
        table = self.table
        alwin, gisborne = table.seat_of(ALWIN), table.seat_of(GISBORNE)
        if alwin is None:
            return self._vote()
        hidden = table.from_seat(alwin)[1:]
        picked = self._turn_role(alwin, hidden)
        if picked in (ROBIN, GISBORNE) or gisborne is None or not self.bots[gisborne].second_try():
            return picked == ROBIN
        self.trace("second_try", player=gisborne + 1, role=table.roles[gisborne])
        self.second_tries += 1
        hidden.remove(gisborne)
        return self._turn_role(alwin, hidden) == ROBIN

    def _turn_role(self, alwin: int, hidden: list[int]) -> str:
        hidden.remove(seat := self.bots[alwin].suspect(hidden))
        roles = self.table.roles
        self.trace("turns_role", lord=roles[alwin], player=seat + 1, role=roles[seat])
        return roles[seat].role

    def _vote(self) -> bool:
        while True:
            fingers = [bot.suspect(self.table.from_seat(seat)[1:]) for seat, bot in enumerate(self.bots)]
            self.trace("vote", players=[seat + 1 for seat in fingers])
            ((seat, count),) = Counter(fingers).most_common(1)
            if count > 1:
                self.trace("shows_role", player=seat + 1, role=self.table.roles[seat])
                return self.table.roles[seat].role == ROBIN
