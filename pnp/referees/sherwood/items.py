"""Carrying out an item. Each word of an effect is a method, which says whether it did anything."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from pnp.core.messages import msg
from pnp.referees.outcome import Play, Trace
from pnp.referees.sherwood.bots import SEARCHING, Bot
from pnp.referees.sherwood.tabletop import LORD, VILLAGER, Protection, SherwoodCard, Tabletop


class ItemEffects:
    def __init__(self, table: Tabletop, bots: Sequence[Bot], trace: Trace) -> None:
        self.table, self.public, self.bots, self.trace = table, table.public, bots, trace

    def carry_out(self, seat: int, item: SherwoodCard) -> Play:
        play, effect = Play(item.id), item.effect_among(self.public.roles)
        self.public.searches[seat] += not SEARCHING.isdisjoint(effect)
        for word, value in effect.items():
            if word != "protect":
                play.mattered |= _WORDS[word](self, seat, value)
        if "protect" in effect:
            self.table.protections[seat] = Protection(item, effect["protect"], play)
        else:
            self.table.discards.append(item)
        return play

    def draw(self, seat: int) -> SherwoodCard:
        """The others see only that a card is drawn, which may be the target."""
        for bot in self.bots:
            bot.belief.draw(seat, len(self.table.deck))
        item = self.table.deck.pop()
        self.bots[seat].belief.see(seat, self.table.target in (item, self.table.hands[seat]))
        return item

    def _open_seats(self, seats: Sequence[int], word: str) -> list[int]:
        """The players who are not protected against that word. A protection that excludes one has had an effect."""
        free = []
        for seat in seats:
            protection = self.table.protections.get(seat)
            if protection and protection.against in ("all", word):
                protection.play.mattered = True
            else:
                free.append(seat)
        return free

    def _pick(self, seat: int, word: str, count: int = 1, *, others: bool = False) -> list[int]:
        """That many players, or as many as can be picked."""
        free = self._open_seats(self.table.from_seat(seat)[1 if others else 0 :], word)
        if not free:
            self.trace("nobody_to_pick")
        picked = self.bots[seat].pick(word, free, min(count, len(free)))
        if word != "mix":
            self._pick_up(picked)
        return picked

    def show(self, seat: int, viewers: Sequence[Bot]) -> None:
        for bot in viewers:
            bot.belief.see(seat, self.table.hands[seat] is self.table.target)

    def _pick_up(self, seats: Sequence[int]) -> None:
        """Those players look at their own items, which a mix may have left unseen."""
        for seat in seats:
            self.show(seat, [self.bots[seat]])

    def _move(self, givers: Sequence[int], takers: Sequence[int], seen_by: Sequence[Bot]) -> None:
        """Moves items. A bot that does not see how knows only that they have been mixed."""
        hands = self.table.hands
        for taker, item in zip(takers, [hands[seat] for seat in givers], strict=True):
            hands[taker] = item
        for bot in self.bots:
            if bot in seen_by:
                bot.belief.move(givers, takers)
            else:
                bot.belief.mix(takers)

    def _item_of(self, seat: int) -> object:
        return self.table.hands[seat] or msg("trace.empty_hand")

    def discard(self, seat: int, count: int) -> bool:
        table, picked = self.table, self._pick(seat, "discard", count)
        emptied = []
        for each in table.from_seat(seat):
            if each in picked and (item := table.hands[each]):
                self.show(each, self.bots)
                if item is table.target:
                    self.trace("shows_target", player=each + 1)
                else:
                    self.trace("discards", player=each + 1, card=item)
                    table.discards.append(item)
                    emptied.append(each)
        for each in emptied:
            table.hands[each] = self.draw(each) if table.deck else None
            self.trace("draws" if table.hands[each] else "draws_nothing", player=each + 1, card=table.hands[each])
        return bool(picked)

    def pass_round(self, seat: int, way: str) -> bool:
        ring = self._open_seats(self.table.from_seat(seat), "pass")[:: 1 if way == "left" else -1]
        if len(ring) > 1:
            self._move(ring, ring[1:] + ring[:1], self.bots)
            self._pick_up(ring)
            self.trace("pass_left" if way == "left" else "pass_right", players=[each + 1 for each in sorted(ring)])
        return len(ring) > 1

    def peek(self, seat: int, count: int) -> bool:
        deck = self.table.deck
        if deck:
            deck[-count:] = self.bots[seat].reorder(deck[-count:])
            self.trace("peeks", player=seat + 1, cards=deck[-count:][::-1])
        return bool(deck)

    def look(self, seat: int, way: str) -> bool:
        picked = self._pick(seat, "look", others=True)
        for other in picked:
            for viewer, holder in [(seat, other), (other, seat)][: 2 if way == "both_ways" else 1]:
                self.show(holder, [self.bots[viewer]])
                self.trace("looks", player=viewer + 1, other=holder + 1, card=self._item_of(holder))
        return bool(picked)

    def swap(self, seat: int, who: str) -> bool:
        own = [seat] if who == "self" else []
        pair = own + self._pick(seat, "swap", 2 - len(own), others=True)
        if len(pair) == 2:
            self._move(pair, pair[::-1], self.bots)
            self._pick_up(pair)
            self.trace("swap", player=pair[0] + 1, other=pair[1] + 1)
        return len(pair) == 2

    def take(self, seat: int, which: str) -> bool:
        """A swap that may be a feint: the player sees both items and keeps either. Only the two know which."""
        bot, picked = self.bots[seat], self._pick(seat, "take", others=True)
        for other in picked:
            self.show(other, [bot])
            pair, item, swaps = [seat, other], self._item_of(other), bot.takes(other)
            self._move(pair, pair[::-1] if swaps else pair, [bot, self.bots[other]])
            self._pick_up(pair)
            self.trace("takes_item" if swaps else "returns_item", player=seat + 1, other=other + 1, card=item)
        return bool(picked)

    def mix(self, seat: int, count: int) -> bool:
        """Shuffles items unseen. Their holders may not look yet."""
        picked = sorted(self._pick(seat, "mix", count))
        if len(picked) > 1:
            self._move(self.table.rng.sample(picked, len(picked)), picked, [])
            self.trace("mix", players=[each + 1 for each in picked], cards=list(map(self._item_of, picked)))
        return len(picked) > 1

    def ask(self, seat: int, about: str) -> bool:
        named, picked = self.bots[seat].name_item(), self._pick(seat, "ask")
        name = self.table.target if named == self.public.target else named
        for other in picked:
            holds = (item := self.table.hands[other]) is not None and item.id == named
            self.trace("holds" if holds else "does_not_hold", player=other + 1, card=name)
            if holds or named == self.public.target:
                self.show(other, self.bots)
        return any(other != seat for other in picked)

    def unmask(self, seat: int, role: str) -> bool:
        (other,) = self._pick(seat, "unmask")
        if found := self.table.roles[other].role == role:
            self.public.shown[other] = role
        self.trace("is_role" if found else "is_not_role", player=other + 1, role=self.table.role_names.get(role, role))
        return found or (other != seat and role in self.public.roles)

    def check(self, seat: int, what: str) -> bool:
        if VILLAGER not in self.public.roles:
            self.trace("no_villager")
            return False
        picked = self._pick(seat, "check", others=True)
        for other in picked:
            roles = self.table.roles
            self.bots[seat].sides[other], self.bots[other].sides[seat] = roles[other].side, roles[seat].side
            alike = roles[seat].side == roles[other].side
            self.trace("check_same" if alike else "check_different", player=seat + 1, other=other + 1)
            for each, partner in ((seat, other), (other, seat)):
                if not alike and roles[each].role == VILLAGER:
                    self._conscript(each, partner)
        return bool(picked)

    def _conscript(self, seat: int, partner: int) -> None:
        table = self.table
        table.discarded_roles.append(table.roles[seat])
        table.roles[seat] = guard = table.spare_guards.pop()
        self.public.roles.remove(VILLAGER)
        self.public.roles.append(guard.role)
        self.public.shown[seat] = guard.role
        self.bots[seat].side = guard.side
        for bot in self.bots:  # the colours differed, so all now know the partner's side too
            bot.sides.update({seat: guard.side, partner: LORD})
        self.trace("conscripted", player=seat + 1, card=guard)


_WORDS: Mapping[str, Callable[[ItemEffects, int, Any], bool]] = {
    "discard": ItemEffects.discard,
    "pass": ItemEffects.pass_round,
    "peek": ItemEffects.peek,
    "look": ItemEffects.look,
    "swap": ItemEffects.swap,
    "take": ItemEffects.take,
    "mix": ItemEffects.mix,
    "ask": ItemEffects.ask,
    "unmask": ItemEffects.unmask,
    "check": ItemEffects.check,
}
