"""The box against `box:` and `play:` in the rules."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pnp.check.blame import Blame, Selector
from pnp.check.wording import broken_bound, for_players, or_amend, quoted, sort_of, there_are
from pnp.core.diagnostics import Fault, Report, Span
from pnp.core.phrases import counted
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
    mend: str
    extra: Card | None = None
    missing: Selector | None = None


def check_count(
    rule: Count,
    section: str,
    name: str,
    seatings: Sequence[Seating | None],
    dealer: Dealer,
    blame: Blame,
    report: Report,
) -> None:
    """Miscounts that point at one line are one fault, however many sorts and set-ups they touch."""
    if bool(rule.by) != bool(rule.counts) or not (rule.by or rule.count or rule.at_least or rule.at_most):
        hint = "give `count`, `at_least` or `at_most`; or both `by` and `counts`"
        raise Fault("missing-key", "this rule does not say how many cards there must be", rule.at, hint)
    found: dict[Span, list[tuple[Miscount, Seating | None]]] = {}
    tallies: dict[object, list[Miscount]] = {}
    for seating in () if blame.unsure(rule.cards) else seatings:
        for subject, scope in _scopes(rule, seating, dealer):
            tally = _Tally(rule, dealer.matching(rule.cards, rule.where, scope), scope, dealer, blame)
            if tally.cards not in tallies:
                tallies[tally.cards] = list(tally.by_sort())
            for each in (*tallies[tally.cards], *tally.in_all(subject)):
                if _is_news(each, rule, blame):
                    found.setdefault(each.at, []).append((each, seating))
    for at, failed in found.items():
        first = failed[0][0]
        own = [seating for each, seating in failed if each.what == first.what]
        others = len({each.what for each, seating in failed if seating is own[0]}) - 1
        more = f"; the same line puts {counted(others, 'more count')} out" if others else ""
        message = f"{for_players(own, seatings)}{first.what}{more}. {quoted(rule.rule)}"
        code = "box-count" if section == "box" else "play-count"
        report.error(code, message, at, first.mend + or_amend(dealer.game, section, name, rule.at))


def _is_news(miscount: Miscount, rule: Count, blame: Blame) -> bool:
    card, missing = miscount.extra, miscount.missing
    known = bool(card and blame.explained(rule, True, blame.facts(card, ("id", "deck"))))
    known = known or (not card and missing is not None and blame.explained(rule, False, missing))
    if card:
        blame.note_card(rule, card)
    if missing is not None and not known:
        blame.note(rule, False, missing)
    return not known and blame.claim(rule, miscount.at)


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
    blame: Blame

    def in_all(self, subject: Card | None) -> Iterator[Miscount]:
        """`subject` is the rule's `each`. If an extension brought it, it is the likelier culprit."""
        rule, total = self.rule, sum(card.copies for card in self.cards)
        if not (broken := broken_bound(rule, total, self.scope)):
            return
        wanted, excess = broken
        card = self.blame.culprit(self.cards, excess) if excess > 0 else None
        what = f"{there_are(total)}{sort_of(rule.cards)}, and there must be {wanted}"
        if rule.where:
            finds = f"the rule finds {counted(total, 'card') if total else 'no card'}{sort_of(rule.cards)}"
            what = f"`{card.id}` breaks a rule" if card and excess == total else f"{finds}, and needs {wanted}"
        what = f"for `{subject.id}`, {what}" if subject else what
        if card and rule.where and excess == total:
            at = self.blame.typed(card, re.findall(r"\w+", rule.where))
            miscount = Miscount(at, what, "check its fields", extra=card)
        elif card:
            miscount = Miscount(self.blame.surplus(card, rule.fields), what, _mend(excess), extra=card)
        else:
            miscount = self.lack(rule.cards, self.cards, subject.at() if subject else rule.at, what, excess)
        if subject and subject.new and not (card and card.new):
            yield Miscount(subject.at(), what, f"check the fields of `{subject.id}`")
        else:
            yield miscount

    def by_sort(self) -> Iterator[Miscount]:
        rule = self.rule
        if not rule.counts:
            return
        wanted = {tuple(map(str.lower, sort)): count for sort, count in rule.counts.flat(len(rule.by)).items()}
        sorts: dict[Sort, list[Card]] = {sort: [] for sort in wanted}
        for card in self.cards:
            sorts.setdefault(tuple(self.dealer.label(card, key) for key in rule.by), []).append(card)
        excess = {sort: sum(card.copies for card in alike) - wanted.get(sort, 0) for sort, alike in sorts.items()}
        short = [sort for sort, by in excess.items() if by < 0]

        def told(sort: Sort) -> str:
            must = sum(count for each, count in wanted.items() if each[: len(sort)] == sort)
            has = must + excess[sort] if sort in excess else 0
            return f"{there_are(has)}{sort_of(self.selector(sort))}, and there must be {must or 'none'}"

        for sort in [sort for sort, by in excess.items() if by > 0]:
            # One too many here and one too few next door is a single card with a wrong value.
            if source := next((other for other in short if _differences(sort, other, excess) == 1), None):
                short.remove(source)
                key, old, new = next(each for each in zip(rule.by, source, sort, strict=True) if each[1] != each[2])
                card = self.blame.culprit(sorts[sort], excess[sort], old, new)
                mend = f"`{card.id}` should probably have " + (f"no {key}" if old == NONE else f"`{key}: {old}`")
                yield Miscount(card.at(key_name(key)), told(sort), mend, card, self.selector(source))
                continue
            card = self.blame.culprit(sorts[sort], excess[sort])
            if sort not in wanted and (key := _stray_key(rule.by, sort, wanted)) in card.entry:
                rest = self.blame.facts(card, self.dealer.values(card).keys() - {key})
                yield Miscount(card.at(key), told(sort), f"check the {key} of `{card.id}`", card, rest)
            else:
                yield Miscount(self.blame.surplus(card, rule.fields), told(sort), _mend(excess[sort]), extra=card)
        had = {sort[:n] for sort, alike in sorts.items() if alike for n in range(len(sort))}
        for sort in short:
            # A card or a whole quest that is gone is one fault, and not one for each sort of it.
            gone = next((sort[:n] for n in range(1, len(sort)) if sort[:n] not in had), sort)
            alike = [each for each in short if each[: len(gone)] == gone]
            gone, lack = gone if len(alike) > 1 else sort, sum(map(excess.__getitem__, alike))
            yield self.lack(self.selector(gone), sorts[sort], _line_of(rule.counts.table, gone), told(gone), lack)

    def lack(self, selector: Selector, present: Sequence[Card], line: Span, what: str, by: int) -> Miscount:
        counts = partial(self.dealer.counts, selector, self.rule.where, self.scope)
        at = self.blame.shortage(counts, self.rule.fields, present, line)
        # The very card that the rule asks for may be there, with a field that keeps it from being counted.
        named = self.dealer.matching({"id": selector["id"]}) if "id" in selector and at == line else ()
        if named and not any(card in self.cards for card in named):
            at = self.blame.typed(named[0], self.rule.fields)
            return Miscount(at, what, f"check the fields of `{named[0].id}`", named[0], selector)
        return Miscount(at, what, _mend(by), missing=selector)

    def selector(self, sort: Sort) -> Selector:
        return {**self.rule.cards, **{key: [value] for key, value in zip(self.rule.by, sort, strict=False)}}


def _mend(excess: int) -> str:
    return f"take {excess} away" if excess > 0 else f"add {-excess}"


def _differences(over: Sort, under: Sort, excess: dict[Sort, int]) -> int:
    return sum(a != b for a, b in zip(over, under, strict=True)) if excess[over] == -excess[under] else 0


def _stray_key(by: Sequence[str], sort: Sort, wanted: Collection[Sort]) -> str:
    """The field at which a sort leaves those that the rule lists. An id is never the one to change."""
    depth = next(n for n in range(1, len(sort) + 1) if all(each[:n] != sort[:n] for each in wanted))
    return next((key for key in map(key_name, reversed(by[:depth])) if key != "id"), "")


def _line_of(node: Node, sort: Sort) -> Span:
    at = node.at
    for value in sort:
        key, node = next((each for each in table_of(node).items() if each[0].lower() == value), ("", node))
        at = where(key) or at
    return at
