"""Compares the cards with the counts under `box:` and `play:` in the rules."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pnp.check.error_location import ErrorLocator, Selector
from pnp.check.wording import broken_bound, for_players, or_amend, sort_of, with_rule
from pnp.core.diagnostics import Fault, Report, Span
from pnp.core.messages import clauses, msg
from pnp.game.model import Card
from pnp.game.rules import Count
from pnp.game.setups import NONE, Dealer, Seating, applies
from pnp.source.expressions import Scope
from pnp.source.nodes import Node, where
from pnp.source.spec import key_name, table_of

Sort = tuple[str, ...]  # a value for each field in `by`


class Miscount(NamedTuple):
    at: Span
    what: str
    hint: str
    extra: Card | None = None
    missing: Selector | None = None


def check_count(
    rule: Count,
    section: str,
    name: str,
    seatings: Sequence[Seating | None],
    dealer: Dealer,
    locator: ErrorLocator,
    report: Report,
) -> None:
    """Miscounts that point at one line are one fault, however many sorts and set-ups they touch."""
    if bool(rule.by) != bool(rule.counts) or not (rule.by or rule.count or rule.at_least or rule.at_most):
        raise Fault("missing-key", msg("counts.no_bound"), rule.at, msg("counts.give_bound"))
    found: dict[Span, list[tuple[Miscount, Seating | None]]] = {}
    tallies: dict[object, list[Miscount]] = {}
    for seating in () if locator.may_be_unreadable(rule.cards) else seatings:
        for subject, scope in _scopes(rule, seating, dealer):
            tally = _Tally(rule, dealer.matching(rule.cards, rule.where, scope), scope, dealer, locator)
            if tally.cards not in tallies:
                tallies[tally.cards] = list(tally.by_sort())
            for each in (*tallies[tally.cards], *tally.in_all(subject)):
                if _is_unreported(each, rule, locator):
                    found.setdefault(each.at, []).append((each, seating))
    for at, failed in found.items():
        first = failed[0][0]
        own = [seating for each, seating in failed if each.what == first.what]
        others = len({each.what for each, seating in failed if seating is own[0]}) - 1
        more = msg("counts.more_counts", count=others) if others else None
        what = clauses(for_players(first.what, own, seatings), more)
        code = "box-count" if section == "box" else "play-count"
        hint = clauses(first.hint, or_amend(dealer.game, section, name, rule.at))
        report.error(code, with_rule(what, rule.rule), at, hint)


def _is_unreported(miscount: Miscount, rule: Count, locator: ErrorLocator) -> bool:
    """Whether no other rule has reported this miscount yet. Also tells the locator of it, for the rules that follow."""
    card, missing = miscount.extra, miscount.missing
    known = bool(card and locator.explained(rule, True, locator.facts(card, ("id", "deck"))))
    known = known or (not card and missing is not None and locator.explained(rule, False, missing))
    if card:
        locator.note_card(rule, card)
    if missing is not None and not known:
        locator.note(rule, False, missing)
    return not known and locator.claim(rule, miscount.at)


def _scopes(rule: Count, seating: Seating | None, dealer: Dealer) -> Iterator[tuple[Card | None, Scope]]:
    base = seating.scope if seating else {}
    for card in (None,) if rule.each is None else dealer.matching(rule.each):
        scope = base | {"each": dealer.values(card)} if card else base
        if applies(rule.when, scope):
            yield card, scope


class _Tally(NamedTuple):
    """The cards that a rule counts in one set-up."""

    rule: Count
    cards: tuple[Card, ...]
    scope: Scope
    dealer: Dealer
    locator: ErrorLocator

    def in_all(self, subject: Card | None) -> Iterator[Miscount]:
        """`subject` is the rule's `each`. If an extension added that card, the error points at it."""
        rule, total = self.rule, sum(card.copies for card in self.cards)
        if not (broken := broken_bound(rule, total, self.scope)):
            return
        wanted, excess = broken
        card = self.locator.likeliest_extra(self.cards, excess) if excess > 0 else None
        key = "counts.rule_finds" if rule.where else "counts.there_are"
        what = msg(key, count=total, sort=sort_of(rule.cards), wanted=wanted)
        if card and rule.where and excess == total:
            what = msg("counts.breaks_rule", card=card.id)
        what = msg("counts.for_card", card=subject.id, what=what) if subject else what
        if card and rule.where and excess == total:
            at = self.locator.line_of(card, re.findall(r"\w+", rule.where))
            miscount = Miscount(at, what, msg("counts.check_its_fields"), extra=card)
        elif card:
            miscount = Miscount(self.locator.surplus(card, rule.fields), what, _add_or_take(excess), extra=card)
        else:
            miscount = self.lack(rule.cards, self.cards, subject.at() if subject else rule.at, what, excess)
        if subject and subject.new and not (card and card.new):
            yield Miscount(subject.at(), what, msg("counts.check_fields", card=subject.id))
        else:
            yield miscount

    def by_sort(self) -> Iterator[Miscount]:
        rule = self.rule
        if not rule.counts:
            return
        typed = rule.counts.flat(len(rule.by))
        wanted = {tuple(map(str.lower, sort)): count for sort, count in typed.items()}
        spelling = {value.lower(): value for sort in typed for value in sort}  # a hint's value may be printed
        sorts: dict[Sort, list[Card]] = {sort: [] for sort in wanted}
        for card in self.cards:
            sorts.setdefault(tuple(self.dealer.label(card, key) for key in rule.by), []).append(card)
        excess = {sort: sum(card.copies for card in alike) - wanted.get(sort, 0) for sort, alike in sorts.items()}
        short = [sort for sort, by in excess.items() if by < 0]

        def described(sort: Sort) -> str:
            must = sum(count for each, count in wanted.items() if each[: len(sort)] == sort)
            has = must + excess[sort] if sort in excess else 0
            number = msg("counts.number", count=must)
            return msg("counts.there_are", count=has, sort=sort_of(self.selector(sort)), wanted=number)

        for sort in [sort for sort, by in excess.items() if by > 0]:
            # One too many of a sort and one too few of a similar sort is a single card with a wrong value.
            if source := next((other for other in short if _differences(sort, other, excess) == 1), None):
                short.remove(source)
                key, old, new = next(each for each in zip(rule.by, source, sort, strict=True) if each[1] != each[2])
                card = self.locator.likeliest_extra(sorts[sort], excess[sort], old, new)
                advice = "counts.should_lack" if old == NONE else "counts.should_have"
                hint = msg(advice, card=card.id, field=key, value=spelling[old])
                yield Miscount(card.at(key_name(key)), described(sort), hint, card, self.selector(source))
                continue
            card = self.locator.likeliest_extra(sorts[sort], excess[sort])
            if sort not in wanted and (key := _stray_key(rule.by, sort, wanted)) in card.entry:
                rest = self.locator.facts(card, self.dealer.values(card).keys() - {key})
                hint = msg("counts.check_field", field=key, card=card.id)
                yield Miscount(card.at(key), described(sort), hint, card, rest)
            else:
                at = self.locator.surplus(card, rule.fields)
                yield Miscount(at, described(sort), _add_or_take(excess[sort]), extra=card)
        had = {sort[:n] for sort, alike in sorts.items() if alike for n in range(len(sort))}
        for sort in short:
            # A card or a whole quest that is gone is one fault, and not one for each sort of it.
            gone = next((sort[:n] for n in range(1, len(sort)) if sort[:n] not in had), sort)
            alike = [each for each in short if each[: len(gone)] == gone]
            gone, lack = gone if len(alike) > 1 else sort, sum(map(excess.__getitem__, alike))
            yield self.lack(self.selector(gone), sorts[sort], _line_of(rule.counts.table, gone), described(gone), lack)

    def lack(self, selector: Selector, present: Sequence[Card], line: Span, what: str, by: int) -> Miscount:
        counts = partial(self.dealer.counts, selector, self.rule.where, self.scope)
        at = self.locator.shortage(counts, self.rule.fields, present, line)
        # The very card that the rule asks for may be there, with a field that keeps it from being counted.
        named = self.dealer.matching({"id": selector["id"]}) if "id" in selector and at == line else ()
        if named and not any(card in self.cards for card in named):
            at = self.locator.line_of(named[0], self.rule.fields)
            return Miscount(at, what, msg("counts.check_fields", card=named[0].id), named[0], selector)
        return Miscount(at, what, _add_or_take(by), missing=selector)

    def selector(self, sort: Sort) -> Selector:
        return {**self.rule.cards, **{key: [value] for key, value in zip(self.rule.by, sort, strict=False)}}


def _add_or_take(excess: int) -> str:
    return msg("counts.take_away" if excess > 0 else "counts.add", number=abs(excess))


def _differences(over: Sort, under: Sort, excess: dict[Sort, int]) -> int:
    return sum(a != b for a, b in zip(over, under, strict=True)) if excess[over] == -excess[under] else 0


def _stray_key(by: Sequence[str], sort: Sort, wanted: Collection[Sort]) -> str:
    """The first field of `by` in which this sort differs from all that the rule lists. It is never the id."""
    depth = next(n for n in range(1, len(sort) + 1) if all(each[:n] != sort[:n] for each in wanted))
    return next((key for key in map(key_name, reversed(by[:depth])) if key != "id"), "")


def _line_of(node: Node, sort: Sort) -> Span:
    at = node.at
    for value in sort:
        key, node = next((each for each in table_of(node).items() if each[0].lower() == value), ("", node))
        at = where(key) or at
    return at
