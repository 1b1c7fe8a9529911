"""One game of Camelot, turn by turn."""

from collections.abc import Callable, Sequence

from pnp.referees.camelot.bots import LISTEN, QUEST, Action, Bot
from pnp.referees.camelot.cards import LOYAL, MERLIN, MORGAN, TRAITOR, CamelotCard, PileCard
from pnp.referees.camelot.impact import mark_impact
from pnp.referees.camelot.knights import Knights, gawain_choices
from pnp.referees.camelot.scoring import Score, Tally
from pnp.referees.camelot.tabletop import Tabletop
from pnp.referees.outcome import NO_TRACE, GameResult, Play, Trace

SWORDS_TO_END = 7
SWORDS_TO_ACCUSE = 4
GAWAIN_DRAWS = 3
UNSEEN = CamelotCard("", "")  # a face-down rumor of which nothing was said


class Referee:
    def __init__(self, table: Tabletop, bots: Sequence[Bot], trace: Trace = NO_TRACE) -> None:
        self.table, self.public, self.bots, self.trace = table, table.public, bots, trace
        self.plays: list[Play] = []
        self.knights = Knights(table, bots, self.plays, trace)
        self.ordinary = [card for card in table.deck if card.quest]  # what a liar may claim
        self.hidden_others = [table.from_seat(seat)[1:] for seat in range(len(bots))]  # by seat: those not unmasked
        self.turns = [0] * len(bots)
        self.flow = dict.fromkeys(("quests", "successes", "pile_cards", "accusations", "sudden_end", "played_on"), 0)
        self.winner: str | None = None

    def play(self) -> GameResult:
        seat = 0
        while self.winner is None:
            self.turn(seat)
            seat = (seat + 1) % len(self.bots)
        self.trace("loyal_win" if self.winner == LOYAL else "loyal_lose")
        mean_pile = self.flow["pile_cards"] / max(1, self.flow["quests"])
        return GameResult(self.winner, self.turns, self.plays, {**self.flow, "pile_cards": mean_pile})

    def turn(self, seat: int) -> None:
        self.turns[seat] += 1
        # Only an extension can put every rumor on the pile. The highest ordinary one then names a quest.
        action = self._choose(seat) if self.table.can_draw else QUEST
        if action is LISTEN:
            self.listen(seat)
        elif action is QUEST:
            self.quest(seat, next(laid.card.quest for laid in reversed(self.table.pile) if laid.card.quest))
        elif action.name == "accuse":
            self.accuse(seat, action.other)
        else:
            self.knights.play(seat, "see_identity")
            self.bots[seat].sides[action.other] = self.table.identities[action.other].side
            self.trace("sees_identity", player=seat + 1, other=action.other + 1)
        if (self.public.white >= SWORDS_TO_END or self.public.black >= SWORDS_TO_END) and self.winner is None:
            self.end(seat)

    def _choose(self, seat: int) -> Action:
        table, public, bot = self.table, self.public, self.bots[seat]
        has_knight = bool(table.hands.get(seat))
        may_accuse = public.white + public.black >= SWORDS_TO_ACCUSE and seat not in public.has_accused
        legal = (
            bool(table.pile and table.pile[-1].card.quest),
            self.hidden_others[seat] if may_accuse else (),
            self.hidden_others[seat] if has_knight and self.knights.held(seat, "see_identity") else (),
        )
        action = bot.action(*legal)
        if has_knight and (played := self.knights.offer("read_deck", [seat], lambda bot: bot.reads_deck())):
            bot.read_deck(tuple(table.deck))
            before, action = action, bot.action(*legal)
            played[1].mattered = action != before
        if action is QUEST and self.knights.offer("forbid_quest", table.from_seat(seat)[1:], lambda b: b.forbids()):
            self.trace("must_listen", player=seat + 1)
            return LISTEN
        return action

    def listen(self, seat: int) -> None:
        bot, card = self.bots[seat], self.table.draw()
        if seat in self.public.unmasked and self.table.can_draw:
            card = self._one_of_two(seat, card)
        self.trace("listens", player=seat + 1, card=card)
        main = bot.choose_quest(card) if "quest_now" in card.effect else ""
        laid = PileCard(card, bot.mark() if "mark_quest" in card.effect else "")
        said = self._as_said(bot, laid) if self.public.listening else laid
        for each in self.bots:
            each.unsorted.append(laid if each is bot else said)
        self._lay(seat, laid)
        if main:
            laid.mattered = True
            self._choose_bonus(bot, laid, main)
            self.quest(seat, main)

    def _choose_bonus(self, bot: Bot, laid: PileCard, main: str) -> None:
        """Merlin 6's number is chosen with the whole pile face up."""
        options = [PileCard(laid.card, laid.marked, bonus) for bonus in laid.card.effect["quest_now"]]
        laid.words = bot.best(options, Tally(self.public.quests, self.table.pile[:-1]), main).words

    def _one_of_two(self, seat: int, first: CamelotCard) -> CamelotCard:
        drawn = [first, self.table.draw()]
        drawn.remove(kept := self.bots[seat].keep(drawn))
        self.table.discards += drawn
        self.trace("draws_two", player=seat + 1, card=drawn)
        return kept

    def _as_said(self, bot: Bot, laid: PileCard) -> PileCard:
        """What the others take the card for."""
        if counting := self.public.listening.get("count_aloud"):
            counting.mattered = True
        if laid.card.quest and (hiding := self.public.listening.get("face_down")):
            hiding.mattered = True
            claim = bot.claim(laid.card, self.ordinary)
            self.trace("claim" if claim else "no_claim", card=claim)
            return PileCard(claim or UNSEEN)
        return laid

    def _lay(self, seat: int, laid: PileCard) -> None:
        """Puts a card on the pile, and does what it does at once, short of starting a quest."""
        card, public = laid.card, self.public
        self.table.pile.append(laid)
        self.plays.append(laid)
        if card.quest:
            return
        if card.kind == MERLIN:
            laid.mattered = bool(public.listening)
            if public.silent or public.listening:
                self.trace("silence_ends")
            public.silent, public.listening = False, {}
            self.table.discards += self.table.reminders
            self.table.reminders = []
        elif card.kind == MORGAN and not public.silent:
            public.silent = True
            self.trace("silence")
        for way in card.effect.get("listen", ()):
            public.listening[way] = laid
        if laid.marked:
            self.trace("token", quest=public.quests[laid.marked].name)
        if "swap_identities" in card.effect:
            laid.mattered |= self._offer_identities(seat)

    def _offer_identities(self, seat: int) -> bool:
        table = self.table
        others = self.hidden_others[seat]
        if seat in self.public.unmasked or not others:
            return False
        pair, changed = (seat, self.bots[seat].partner(others)), False
        table.rng.shuffle(table.spare_identities)
        for place, (each, offered) in enumerate(zip(pair, table.spare_identities, strict=False)):
            for bot in self.bots:
                if bot.seat != each:
                    bot.sides.pop(each, None)
            swaps = self.bots[each].swaps(offered.side)
            self.trace("takes_identity" if swaps else "returns_identity", player=each + 1, card=offered)
            if swaps:
                changed |= offered.side != table.identities[each].side
                table.identities[each], table.spare_identities[place] = offered, table.identities[each]
                self.bots[each].become(offered.side)
        return changed

    def quest(self, seat: int, main: str) -> None:
        table = self.table
        self.trace("quest", player=seat + 1)
        self.flow["quests"] += 1
        self.flow["pile_cards"] += len(table.pile)
        score = self._score(seat, main)
        if score.fatal:
            self.winner, self.flow["sudden_end"] = TRAITOR, 1
        elif not score.white:
            self.public.failures[seat] = self.public.failures.get(seat, 0) + 1
            self.knights.draw(seat)
        else:
            self.flow["successes"] += 1
            if table.spare_morgans and self.bots[seat].adds_morgan():
                table.deck.insert(table.rng.randint(0, len(table.deck)), morgan := table.spare_morgans.pop())
                self.trace("spare_morgan", card=morgan)

    def _score(self, seat: int, main: str | None) -> Score:
        table = self.table
        tally = Tally(self.public.quests, table.pile)
        steps = None if self.trace.lines is None else Trace(self.trace.lines, self.trace.lang, "  ")
        score = tally.score(main, steps)
        while main and (played := self._offer_rumor(seat, score)):
            self._add_rumor(played[0], tally, main)
            before, score = score, tally.score(main, steps)
            played[1].mattered = score.swords != before.swords
        mark_impact(table.pile, tally, score)
        in_force = self.public.listening.values()
        for laid in table.pile:
            (table.reminders if laid in in_force else table.discards).append(laid.card)
        table.pile, self.public.silent = [], False
        for bot in self.bots:
            bot.clear()
        self._add_swords(score.white, score.black)
        return score

    def _offer_rumor(self, seat: int, score: Score) -> tuple[int, Play] | None:
        seats = self.table.from_seat(seat) if self.table.can_draw else []
        return self.knights.offer("add_rumor", seats, lambda bot: bot.adds_rumor(score))

    def _add_rumor(self, seat: int, tally: Tally, main: str) -> None:
        drawn = [self.table.draw() for _ in range(GAWAIN_DRAWS) if self.table.can_draw]
        self.trace("gawain_draws", cards=drawn)
        if options := list(gawain_choices(drawn, self.public.quests)):
            laid = self.bots[seat].best(options, tally, main)
            self.trace("gawain_picks", player=seat + 1, card=laid.card)
            drawn.remove(laid.card)
            tally.add(laid)
            self._lay(seat, laid)
        self.table.discards += drawn

    def accuse(self, seat: int, accused: int) -> None:
        self.public.has_accused.add(seat)
        self.flow["accusations"] += 1
        self.trace("accuses", player=seat + 1, other=accused + 1)
        swords = self._one_or_two(seat, lambda bot: bot.doubles_accusation(accused))
        self.trace("shows_identity", player=accused + 1, card=self.table.identities[accused])
        self._add_swords(*((swords, 0) if self.show(accused) else (0, swords)))

    def _one_or_two(self, seat: int, doubles: Callable[[Bot], bool]) -> int:
        return 2 if self.knights.offer("double_swords", self.table.from_seat(seat), doubles) else 1

    def show(self, seat: int) -> bool:
        """Shows an identity to all. True if that unmasks a traitor."""
        side = self.table.identities[seat].side
        for bot in self.bots:
            bot.sides[seat] = side
        if side != TRAITOR or seat in self.public.unmasked:
            return False
        self.public.unmasked.add(seat)
        self.hidden_others = [[other for other in others if other != seat] for others in self.hidden_others]
        return True

    def _add_swords(self, white: int, black: int) -> None:
        self.public.white += white
        self.public.black += black
        self.trace("swords", white=self.public.white, black=self.public.black)

    def end(self, seat: int) -> None:
        public = self.public
        if self.table.pile:
            self.trace("final_scoring")
            self._score(seat, None)
        for each in self.table.from_seat(seat):
            if self.show(each):
                self.trace("hidden_traitor", player=each + 1)
                turned = self._one_or_two(seat, lambda bot: bot.doubles_traitor()) if public.white > 1 else public.white
                self._add_swords(-turned, turned)
        if max(public.white, public.black) >= SWORDS_TO_END:
            self.winner = LOYAL if public.white > public.black else TRAITOR
        else:
            self.flow["played_on"] = 1
            self.trace("play_on")
