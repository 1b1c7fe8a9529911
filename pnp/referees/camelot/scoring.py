"""Adding up a threat pile, in the order that the rulebook gives. The referee and the bots' memories both use it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from pnp.core.messages import joined, msg
from pnp.referees.camelot.cards import CamelotCard, PileCard, Quests
from pnp.referees.outcome import Trace

SUCCESS = range(11, 14)
OVERRUN = 14

Group = tuple[str, ...]  # one quest, or several that were merged
Values = list[int | None]  # None is `?`


@dataclass(slots=True)
class Result:
    quests: Group
    cards: int  # that are left after the removals
    total: int = 0
    white: int = 0
    black: int = 0
    fatal: bool = False  # the traitors win at once

    @property
    def swords(self) -> tuple[int, int, bool]:
        return self.white, self.black, self.fatal


class Score(NamedTuple):
    main: str | None
    results: list[Result]  # the main quest's first
    white: int
    black: int
    fatal: bool

    @property
    def totals(self) -> dict[str, int]:
        """Merged quests each have their common total."""
        return {quest: result.total for result in self.results for quest in result.quests}

    @property
    def swords(self) -> tuple[int, int, bool]:
        return self.white, self.black, self.fatal


class Tally:
    """A pile sorted by quest. A simulation adds up some 200 quests a game, so steps are worded only for a trace."""

    def __init__(self, quests: Quests, pile: Iterable[PileCard] = ()) -> None:
        self.quests = quests
        self.values: dict[str, Values] = {quest: [] for quest in quests}
        self.words: dict[str, list[tuple[CamelotCard, Any]]] = {}  # the specials, by the words of their effects
        for laid in pile:
            self.add(laid)

    def add(self, laid: PileCard) -> None:
        card = laid.card
        if card.quest:
            self.values[card.quest].append(card.value)
        for word, value in laid.words:
            self.words.setdefault(word, []).append((card, value))

    def take_back(self, laid: PileCard) -> None:
        """Undoes the last `add`."""
        if laid.card.quest:
            self.values[laid.card.quest].pop()
        for word, _ in laid.words:
            self.words[word].pop()
            if not self.words[word]:
                del self.words[word]

    def without(self, special: CamelotCard) -> "Tally":
        other = Tally({})
        other.quests, other.values = self.quests, self.values
        for word, cards in self.words.items():
            if kept := [each for each in cards if each[0] is not special]:
                other.words[word] = kept
        return other

    def score(self, main: str | None, trace: Trace | None = None) -> Score:
        """`main` is None at the final scoring."""
        first = self.result(main, True, trace) if main else Result((), 0)
        results = [first] if main else []
        done, white, black, fatal = first.quests, first.white, first.black, first.fatal
        for quest, values in self.values.items():
            if values and quest not in done:
                result = self.result(quest, False, trace)
                done += result.quests
                black += result.black
                if result.cards:
                    results.append(result)
        return Score(main, results, white, black, fatal)

    def result(self, quest: str, main: bool = True, trace: Trace | None = None) -> Result:
        words = self.words
        group = self._group(quest) if "merge" in words else (quest,)
        if trace:
            self._introduce(group, main, trace)
        left = self._after_removals(group, trace) if "remove_highest" in words else self.values
        values = left[quest] if len(group) == 1 else [value for each in group for value in left[each]]
        result = Result(group, len(values))
        if not (values or main):
            if trace:
                trace("absent")
            return result
        result.total = self._face_value(values, trace)
        if words:
            self._additions(result, left, main, trace)
        if main:
            self._as_main(result, trace)
        elif result.total >= OVERRUN:
            result.black = self._worth(group)
        if trace and not main:
            trace("overrun" if result.black else "nothing", total=result.total, swords=result.black)
        if "extra_swords" in words and (result.white or result.black):
            self._extra_swords(result, trace)
        return result

    def _group(self, quest: str) -> Group:
        group, merges = {quest}, self.words["merge"]
        for _ in merges:  # merges that overlap make one quest, in whatever order they lie
            for _, merged in merges:
                if not group.isdisjoint(merged):
                    group.update(merged)
        return tuple([each for each in self.quests if each in group]) if len(group) > 1 else (quest,)

    def _introduce(self, group: Group, main: bool, trace: Trace) -> None:
        faces = ["?" if value is None else value for quest in group for value in self.values[quest]]
        step = "other" if not main else "main" if faces else "main_empty"
        names = joined(*(self.quests[quest].name for quest in group), between=msg("trace.and"))
        trace(step, quest=names, values=faces)
        for card, merged in self.words.get("merge", ()):
            if len(group) > 1 and not set(group).isdisjoint(merged):
                trace("merge", card=card, swords=self._worth(group))

    def _after_removals(self, group: Group, trace: Trace | None) -> Mapping[str, Values]:
        left = self.values
        for card, quests in self.words["remove_highest"]:
            for quest in quests:
                if quest in group and (numbered := [value for value in left[quest] if value is not None]):
                    left = {**left, quest: left[quest].copy()}
                    left[quest].remove(max(numbered))
                    if trace:
                        trace("remove", card=card, value=max(numbered), quest=self.quests[quest].name)
        return left

    def _face_value(self, values: Values, trace: Trace | None) -> int:
        worth = unknown = values.count(None)
        if unknown and "unknown_worth" in self.words:
            card, worth = self.words["unknown_worth"][-1]
            if trace:
                trace("unknown_worth", card=card, value=worth)
        elif unknown and trace:
            trace("unknown", value=worth)
        total = 0
        for value in values:
            total += worth if value is None else value
        if trace and len(values) > 1:
            trace("sum", terms=" + ".join(str(worth if value is None else value) for value in values), total=total)
        return total

    def _additions(self, result: Result, left: Mapping[str, Values], main: bool, trace: Trace | None) -> None:
        words, group = self.words, result.quests
        additions: list[tuple[CamelotCard, int]] = []
        if "add_count" in words:
            for card, quests in words["add_count"]:
                additions.append((card, sum([len(left[quest]) for quest in group if quest in quests])))
        if "add" in words and result.cards:
            additions += words["add"]
        if "add_to" in words:
            for card, amounts in words["add_to"]:
                additions.append((card, sum([amounts.get(quest, 0) for quest in group if left[quest]])))
        if main and "add_to_main" in words:
            additions += words["add_to_main"]
        for card, amount in additions:
            result.total += amount
            if trace and amount:
                trace("add", card=card, amount=amount, total=result.total)

    def _as_main(self, result: Result, trace: Trace | None) -> None:
        words, total = self.words, result.total
        for card, count in words.get("success_cards", ()):
            if count == result.cards:
                result.white = self._worth(result.quests)
                if trace:
                    trace("success_cards", card=card, cards=count, swords=result.white)
                return
        succeeds = total in SUCCESS or "success" in words
        for card, totals in words.get("success", ()):
            succeeds = succeeds and total in totals
            if trace:
                trace("success_only", card=card, totals=list(totals))
        for card, limit in words.get("traitors_win_at", ()):
            if total >= limit:
                succeeds, result.fatal = False, True
                if trace:
                    trace("fatal", card=card, limit=limit)
        if succeeds:
            result.white = self._worth(result.quests)
        else:
            # A merged quest costs its full worth on any total above 10, as on an 11 under Morgan 5.
            costly_from = SUCCESS.start if len(result.quests) > 1 else OVERRUN
            result.black = self._worth(result.quests) if total >= costly_from else 1
        if trace:
            step = "success" if succeeds else "overrun" if total >= OVERRUN else "failure"
            trace(step, total=total, swords=result.white or result.black)

    def _extra_swords(self, result: Result, trace: Trace | None) -> None:
        for card, extra in self.words["extra_swords"]:
            if result.white:
                result.white += extra
            else:
                result.black += extra
            if trace:
                trace("more_white" if result.white else "more_black", card=card, swords=extra)

    def _worth(self, group: Group) -> int:
        return sum([self.quests[quest].swords for quest in group])
