"""Checks a game's cards against its rules: the counts of the box and of play, and a trial deal of every set-up."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from pnp.check.counts import check_count
from pnp.check.error_location import ErrorLocator
from pnp.check.rule_typos import check_setups, check_values, report_fields, unknown_fields
from pnp.check.wording import broken_bound, for_players, or_amend, sort_of, with_rule
from pnp.core.diagnostics import Report, Span
from pnp.core.messages import clauses, msg
from pnp.game.model import Card, Game
from pnp.game.rules import Pile, Take
from pnp.game.setups import Dealer, Seating, Taken, seatings


class Dealt(NamedTuple):
    """A set-up that the box can supply, with the size of each pile."""

    seating: Seating
    piles: Mapping[str, int]


class Shortfall(NamedTuple):
    owner: Pile | Take
    pile: str
    sentence: str
    at: Span
    what: str
    excess: int


def check_rules(game: Game, players: Sequence[int] | None, report: Report) -> list[Dealt]:
    """The whole box is always checked. Set-ups are checked for those player counts, or for all if none is given."""
    if not (rules := game.rules):
        return []
    dealer, before = Dealer(game), report.error_count
    locator, unknown = ErrorLocator(dealer), unknown_fields(game, rules)
    setups = seatings(game, players)
    # A player count that the game lacks is reported elsewhere, and must not hide what play needs.
    in_play: list[Seating | None] = [*(setups or seatings(game))] or [None]
    for section, counts, checked in (("box", rules.box, [None]), ("play", rules.play, in_play)):
        for name, rule in counts.items():
            if {*rule.cards, *(rule.each or ()), *rule.by}.isdisjoint(unknown):
                with report.catching():
                    check_count(rule, section, name, checked, dealer, locator, report)
    takes = [take for pile in rules.piles.values() for take in pile.take]
    dealt = _deal_all(setups, dealer, locator, report) if all(t.cards.keys().isdisjoint(unknown) for t in takes) else []
    report_fields(unknown, game, bool(game.unreadable_cards) or report.error_count > before, report)
    check_setups(game, rules, report)
    if report.error_count == before and not game.unreadable_cards:
        check_values(rules, dealer, report)
    return dealt


def _deal_all(setups: Sequence[Seating], dealer: Dealer, locator: ErrorLocator, report: Report) -> list[Dealt]:
    dealt = []
    failures: dict[Span, list[tuple[Seating, Shortfall]]] = {}
    for seating in setups:
        with report.catching():
            takes = dealer.deal(seating)
            sizes = {name: sum(t.total for t in takes if t.pile == name) for name, _ in dealer.piles(seating)}
            dealt.append(Dealt(seating, sizes))
            for each in _shortfalls(seating, takes, dealer, locator):
                if locator.claim(setups, each.at):
                    failures.setdefault(each.at, []).append((seating, each))
    for at, failed in failures.items():
        seating, worst = max(reversed(failed), key=lambda each: abs(each[1].excess))
        what = worst.what
        if len({each.what for _, each in failed}) > 1:
            what = msg("counts.at_players", players=seating.players, what=what)
        what = for_players(msg("counts.cannot_set_up", what=what), [each[0] for each in failed], setups)
        change = msg("counts.add_cards" if worst.excess < 0 else "counts.take_cards", count=abs(worst.excess))
        hint = clauses(change, or_amend(dealer.game, "piles", worst.pile, worst.owner.at))
        report.error("setup-count", with_rule(what, worst.sentence), at, hint)
    return dealt


def _shortfalls(seating: Seating, takes: Sequence[Taken], dealer: Dealer, locator: ErrorLocator) -> Iterator[Shortfall]:
    def wanted_by(take: Take, card: Card) -> bool:
        return dealer.counts(take.cards, take.where, seating.scope, card)

    def cause(taken: Taken, rule: Span) -> Span:
        return locator.shortage(partial(wanted_by, taken.take), taken.take.fields, taken.candidates, rule)

    for name, pile in dealer.piles(seating):
        own = [taken for taken in takes if taken.pile == name]
        short = [(t, t.total - t.wanted) for t in own if t.wanted is not None and t.total < t.wanted]
        for taken, excess in short:
            take = taken.take
            if not locator.may_be_unreadable(take.cards) and not locator.explained(take, False, take.cards):
                locator.note(take, False, take.cards)
                needed, left = taken.total - excess, msg("counts.left", count=taken.total)
                what = msg("counts.pile_short", pile=name, count=needed, sort=sort_of(take.cards), left=left)
                yield Shortfall(take, name, take.rule or pile.rule, cause(taken, take.at), what, excess)
        total = sum(taken.total for taken in own)
        if short or not (broken := broken_bound(pile, total, seating.scope)):
            continue
        wanted, excess = broken
        selectors = [taken.take.cards for taken in own]
        if not any(locator.may_be_unreadable(each) or locator.explained(pile, excess > 0, each) for each in selectors):
            at = pile.at
            for taken in (taken for taken in own if taken.wanted is None):
                if excess < 0 and dealer.game.base:
                    at = cause(taken, at)
                elif excess > 0 and (added := [card for card in taken.cards if card.new]):
                    at = locator.surplus(locator.likeliest_extra(added, excess), taken.take.fields)
            what = msg("counts.pile_size", pile=name, count=total, wanted=wanted)
            yield Shortfall(pile, name, pile.rule, at, what, excess)
