"""Which line to point at when a count is wrong, and which wrong counts only follow from another fault."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from pnp.core.diagnostics import Span
from pnp.game.model import Card
from pnp.game.setups import Dealer
from pnp.source.spec import key_name

Selector = Mapping[str, Sequence[str]]


class ErrorLocator:
    def __init__(self, dealer: Dealer) -> None:
        self._dealer, self._game = dealer, dealer.game
        # What is known of each card that is missing or extra, with the rule that reported it.
        self._known: list[tuple[object, bool, dict[str, set[str]]]] = []
        self._lines: dict[Span, object] = {}

    def may_be_unreadable(self, selector: Selector) -> bool:
        """Whether a card that could not be read might be among these."""
        wanted = _sets(selector)
        return any(
            all(known[key] in values for key, values in wanted.items() if key in known)
            for known in self._game.unreadable_cards
        )

    def claim(self, rule: object, at: Span) -> bool:
        """True for the first rule that points at this line, so that one mistake is reported once."""
        return self._lines.setdefault(at, rule) is rule

    def note(self, rule: object, extra: bool, selector: Selector) -> None:
        """Remembers that this rule has reported a card that fits the selector as extra, or as missing."""
        self._known.append((rule, extra, _sets(selector)))

    def note_card(self, rule: object, card: Card) -> None:
        self.note(rule, True, self.facts(card, self._dealer.values(card)))

    def facts(self, card: Card, keys: Iterable[str]) -> Selector:
        """A selector with the card's own values for those fields."""
        return {key: [self._dealer.label(card, key)] for key in keys}

    def explained(self, rule: object, extra: bool, selector: Selector) -> bool:
        """Whether another rule has already reported a card that would put this count out too."""
        wanted = _sets(selector)
        return any(
            other is not rule
            and was_extra == extra
            and (not wanted or wanted.keys() & known.keys())
            and all(values & known[key] for key, values in wanted.items() if key in known)
            for other, was_extra, known in self._known
        )

    def likeliest_extra(self, cards: Sequence[Card], excess: int, lost: str = "", kept: str = "") -> Card:
        """The card that is likeliest to be one too many, such as one whose id has `lost` in it and not `kept`."""

        def suspicion(card: Card) -> tuple[bool, int, bool]:
            moved = card.new and not any(self._same(old, card) for old, _ in self._game.removed if old.id == card.id)
            return moved, (f"_{lost}_" in f"_{card.id}_") - (f"_{kept}_" in f"_{card.id}_"), card.copies == excess

        return max(reversed([card for card in cards if card.copies]), key=suspicion)

    def surplus(self, card: Card, keys: Iterable[str]) -> Span:
        """The line of its `copies`; or, on a card of an extension, the line of a field that is being counted."""
        return self.line_of(card, ["copies", *keys] if card.new else ["copies"])

    def shortage(
        self, counted: Callable[[Card], bool], keys: Iterable[str], present: Sequence[Card], rule: Span
    ) -> Span:
        """The line to blame: the last that removed such a card, else the only card's `copies`, else the rule."""
        lost = [(old, at) for old, at in self._game.removed if counted(old)]
        lost.sort(key=lambda each: (each[1].file == self._game.file, each[1].line or 0))
        for old, at in reversed(lost):
            before = sum(each.copies for each, _ in lost if each.id == old.id)
            if sum(card.copies for card in present if card.id == old.id) < before:
                changed = next((card for card in self._game.cards if card.id == old.id), None)
                return self.line_of(changed, ["copies", *keys]) if changed else at
        alone = len({card.id for card in present}) == 1 and not self._game.base
        return present[0].at("copies") if alone else rule

    def _same(self, old: Card, card: Card) -> bool:
        """True if an extension has at most changed its name or its text."""
        keys = ["id", "deck", *card.fields]
        return old.copies == card.copies and self.facts(old, keys) == self.facts(card, keys)

    def line_of(self, card: Card, keys: Iterable[str]) -> Span:
        """Where the card's own entry gives the first of those keys, or else where the entry starts."""
        home = card.at()
        places = (card.at(key_name(key)) for key in keys if key_name(key) != "id")
        return next((at for at in places if card.owns(at)), home)


def _sets(selector: Selector) -> dict[str, set[str]]:
    return {key_name(key): {value.lower() for value in values} for key, values in selector.items()}
