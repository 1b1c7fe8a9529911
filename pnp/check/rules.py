"""A game against its rules: the box, what play needs, and a deal of every set-up."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from pnp.check.blame import Blame
from pnp.check.counts import check_count
from pnp.check.sense import check_setups, check_values, report_fields, unknown_fields
from pnp.check.wording import broken_bound, for_players, or_amend, quoted, sort_of
from pnp.core.diagnostics import Report, Span
from pnp.core.phrases import counted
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
    """The box is checked whole; set-ups, for those player counts or for all."""
    if not (rules := game.rules):
        return []
    dealer, before = Dealer(game), report.error_count
    blame, unknown = Blame(dealer), unknown_fields(game, rules)
    tables = seatings(game, players)
    # A player count that the game lacks is reported elsewhere, and must not hide what play needs.
    in_play: list[Seating | None] = [*(tables or seatings(game))] or [None]
    for section, counts, checked in (("box", rules.box, [None]), ("play", rules.play, in_play)):
        for name, rule in counts.items():
            if {*rule.cards, *(rule.each or ()), *rule.by}.isdisjoint(unknown):
                with report.catching():
                    check_count(rule, section, name, checked, dealer, blame, report)
    takes = [take for pile in rules.piles.values() for take in pile.take]
    dealt = _deal_all(tables, dealer, blame, report) if all(t.cards.keys().isdisjoint(unknown) for t in takes) else []
    report_fields(unknown, game, bool(game.unread) or report.error_count > before, report)
    check_setups(game, rules, report)
    if report.error_count == before and not game.unread:
        check_values(rules, dealer, report)
    return dealt


def _deal_all(tables: Sequence[Seating], dealer: Dealer, blame: Blame, report: Report) -> list[Dealt]:
    dealt = []
    failures: dict[Span, list[tuple[Seating, Shortfall]]] = {}
    for seating in tables:
        with report.catching():
            takes = dealer.deal(seating)
            sizes = {name: sum(t.total for t in takes if t.pile == name) for name, _ in dealer.piles(seating)}
            dealt.append(Dealt(seating, sizes))
            for each in _shortfalls(seating, takes, dealer, blame):
                if blame.claim(tables, each.at):
                    failures.setdefault(each.at, []).append((seating, each))
    for at, failed in failures.items():
        seating, worst = max(reversed(failed), key=lambda each: abs(each[1].excess))
        example = "" if len({each.what for _, each in failed}) == 1 else f"at {seating.players} players, "
        counts = for_players([each[0] for each in failed], tables)
        message = f"{counts}the game cannot be set up: {example}{worst.what}. {quoted(worst.sentence)}"
        mend = f"{'add' if worst.excess < 0 else 'take away'} {counted(abs(worst.excess), 'card')}"
        report.error("setup-count", message, at, mend + or_amend(dealer.game, "piles", worst.pile, worst.owner.at))
    return dealt


def _shortfalls(seating: Seating, takes: Sequence[Taken], dealer: Dealer, blame: Blame) -> Iterator[Shortfall]:
    def wanted_by(take: Take, card: Card) -> bool:
        return dealer.counts(take.cards, take.where, seating.scope, card)

    def cause(taken: Taken, present: Sequence[Card], rule: Span) -> Span:
        return blame.shortage(partial(wanted_by, taken.take), taken.take.fields, present, rule)

    for name, pile in dealer.piles(seating):
        own = [taken for taken in takes if taken.pile == name]
        short = [(t, t.total - t.wanted) for t in own if t.wanted is not None and t.total < t.wanted]
        for taken, excess in short:
            take = taken.take
            if not blame.unsure(take.cards) and not blame.explained(take, False, take.cards):
                blame.note(take, False, take.cards)
                what = f"`{name}` needs {counted(taken.total - excess, 'card')}{sort_of(take.cards)}"
                what += f", and the box has {f'only {taken.total}' if taken.total else 'none'} left"
                yield Shortfall(
                    take, name, take.rule or pile.rule, cause(taken, taken.candidates, take.at), what, excess
                )
        total = sum(taken.total for taken in own)
        if short or not (broken := broken_bound(pile, total, seating.scope)):
            continue
        wanted, excess = broken
        if not any(blame.unsure(t.take.cards) or blame.explained(pile, excess > 0, t.take.cards) for t in own):
            at = pile.at
            for taken in (taken for taken in own if taken.wanted is None):
                if excess < 0 and dealer.game.base:
                    at = cause(taken, taken.candidates, at)
                elif excess > 0 and (added := [card for card in taken.cards if card.new]):
                    at = blame.surplus(blame.culprit(added, excess), taken.take.fields)
            what = f"`{name}` comes to {counted(total, 'card')}, and must have {wanted}"
            yield Shortfall(pile, name, pile.rule, at, what, excess)
