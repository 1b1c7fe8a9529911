"""What a book may ask of its game: cards, their faces, counts and set-ups."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from pnp.core.diagnostics import Fault, Report, did_you_mean
from pnp.core.messages import listed, msg
from pnp.frame import Frame
from pnp.game.model import Card, Edition, Game
from pnp.game.rules import spell_players
from pnp.game.setups import Dealer, Seating, Taken, player_counts, seatings
from pnp.source.expressions import evaluate, holds
from pnp.source.files import fold
from pnp.source.nodes import printed, where
from pnp.source.spec import key_name
from pnp.template.theme import Theme
from pnp.text.markup import Inline
from pnp.text.paragraph import Paragraph

# A break within Chinese prose only suits the width of the card.
_FOR_THE_CARD = re.compile(r"(?<=[\u4e00-\u9fff，、：；。])(\**)(?:\n|\\n|<br>)(?=[\u4e00-\u9fff「])")
_FIELD = re.compile(r"(?<![\\{])\{([\w-]+)\}(?!\})")
Selector = Mapping[str, Sequence[str]]


class Sources(NamedTuple):
    game: Game
    theme: Theme
    lang: str
    edition: Edition
    players: tuple[int, ...] | None
    fronts: Mapping[Card, Frame]
    backs: Mapping[Card, Frame]


class LazyMapping(Mapping[str, Any]):
    """Works a value out when an expression first asks for it."""

    def __init__(self, names: Sequence[str], make: Callable[[str], Any]) -> None:
        self._names, self._make = names, make
        self._made: dict[str, Any] = {}

    def __getitem__(self, name: str) -> Any:
        if name not in self._made:
            if name not in self._names:
                raise KeyError(name)
            self._made[name] = self._make(name)
        return self._made[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)


class GameData:
    def __init__(self, sources: Sources, report: Report) -> None:
        self.sources, self.game, self.lang, self._report = sources, sources.game, sources.lang, report
        self.is_chinese = self.lang.partition("-")[0] == "zh"
        self._dealer = Dealer(self.game)
        self._values: dict[Card, dict[str, Any]] = {}
        self._deals: dict[str, list[Taken]] = {}
        self._spelt: dict[str, list[str]] = {}
        self._by_id = {card.id: card for card in reversed(self.game.known_cards)}
        self.asked = tuple(count for count in sources.players or () if count in player_counts(self.game))

    @cached_property
    def scope(self) -> dict[str, Any]:
        game, lang, asked = self.game, self.lang, self.asked
        first = seatings(game, asked or None)[:1]
        ids = {card.id for card in game.cards}
        return {
            "game_name": game.name[lang],
            "edition": self.sources.edition.id,
            "edition_name": self.sources.edition.name[lang],
            "lang": lang,
            "words": {key: word[lang] for key, word in game.words.items()},
            "deck_names": {deck.id: deck.name[lang] for deck in game.decks.values()},
            "card": LazyMapping(list(self._by_id), lambda card_id: self.values(self._by_id[card_id])),
            "player_range": spell_players(player_counts(game)),
            "asked": spell_players(asked),
            "players": asked[0] if len(asked) == 1 else None,
            "box": self._tally(self._box),
            "printed": self._tally(lambda: self._dealer.usable(asked) if asked else self._box()),
            "pile": self._piles(first[0]) if first else {},
            "added": self.names([card for card in game.cards if card.new]),
            "removed": self.names([card for card, _ in game.removed if card.id not in ids]),
        }

    def values(self, card: Card) -> dict[str, Any]:
        if card not in self._values:
            values: dict[str, Any] = dict.fromkeys(self.game.field_names) | card.values(self.lang)
            for key in ("name", "text"):
                if not self._can_set(card, key, values[key]):
                    values[key] = "…"
            values["text"] = _FOR_THE_CARD.sub(r"\1", self._with_fields(values["text"], values))
            self._values[card] = values | {"copies": card.copies, "new": card.new}
        return self._values[card]

    def card_scope(self, copies: Sequence[Card]) -> dict[str, Any]:
        """For one id, whose copies may differ. `per_copy.FIELD` lists that field of every copy."""
        values = self.values(copies[0])

        def of_each(key: str) -> list[str]:
            return [printed(self.values(card)[key]) or "–" for card in copies for _ in range(card.copies)]

        each = LazyMapping(list(values), of_each)
        return self.scope | values | {"copies": sum(card.copies for card in copies), "per_copy": each}

    def setups(self, condition: str | None, only_asked: bool) -> Iterator[tuple[Seating, dict[str, Any]]]:
        named = self.game.rules.setups if self.game.rules else {}
        for seating in seatings(self.game, (only_asked and self.asked) or None):
            scope = self.scope | seating.scope
            if condition is None or holds(evaluate(condition, scope)):
                name = named[seating.setup].name if seating.setup in named else None
                usable = self._tally(lambda count=seating.players: self._dealer.usable([count]))  # type: ignore[misc]
                own = {"setup_name": name[self.lang] if name else seating.setup, "pile": self._piles(seating)}
                yield seating, scope | own | {"printed": usable}

    def dealt(self, seating: Seating, pile: str) -> dict[Card, int]:
        piles = self.game.rules.piles if self.game.rules else {}
        if pile not in piles:
            raise Fault("unknown-field", msg("rulebook.no_pile", pile=pile), where(pile), did_you_mean(pile, piles))
        cards: dict[Card, int] = {}
        if (key := repr(seating)) not in self._deals:
            self._deals[key] = self._dealer.deal(seating)
        for taken in self._deals[key]:
            for card, count in taken.cards.items() if taken.pile == pile else ():
                cards[card] = cards.get(card, 0) + count
        return cards

    def one(self, pick: str | Selector) -> Card:
        """By its id, or the first that has these fields."""
        if not isinstance(pick, str):
            self._check(pick)
            if card := next((card for card in self.game.known_cards if self._dealer.fits(card, pick)), None):
                return card
            raise Fault(
                "unknown-card",
                msg("rulebook.no_such_fields"),
                where(next(iter(pick))),
                msg("rulebook.no_such_fields_hint"),
            )
        if card := self._by_id.get(fold(pick.strip())):
            return card
        raise Fault("unknown-card", msg("rulebook.no_card", card=pick), where(pick), did_you_mean(pick, self._by_id))

    def matching(self, selector: Selector, condition: str | None) -> list[list[Card]]:
        """The cards in the box, with the copies of each id together."""
        self._check(selector)
        by_id: dict[str, list[Card]] = {}
        for card in self._dealer.matching(selector):
            if card.copies and (condition is None or holds(evaluate(condition, self.scope | self.values(card)))):
                by_id.setdefault(card.id, []).append(card)
        return list(by_id.values())

    def names(self, cards: Sequence[Card]) -> str:
        return listed(dict.fromkeys(self.values(card)["name"] for card in cards)).in_language(self.lang)

    def _with_fields(self, text: str, values: Mapping[str, Any]) -> str:
        """A card's `{cost}` is filled in here, since the book may quote its text far from the card."""

        def filled(mark: re.Match[str]) -> str:
            value, name = values.get(key_name(mark[1])), fold(mark[1])
            return mark[0] if value is None or name in self.game.icons or name in self.game.keywords else printed(value)

        return _FIELD.sub(filled, text)

    def _can_set(self, card: Card, key: str, text: str) -> bool:
        """A character that no font has is the card's fault, which --draft forgives, and not the book's."""
        try:
            return text.isascii() or bool(Paragraph([Inline(text)], self.sources.theme.fonts("body")))
        except Fault as fault:
            if not any(each.code == fault.diagnostic.code and card.id in each.cards for each in self._report.errors):
                self._report.add(fault.diagnostic._replace(at=card.at(key)), card.id)
            return False

    def _check(self, selector: Selector) -> None:
        """A misspelt selector would list nothing, in silence."""
        for key, wanted in selector.items():
            if key_name(key) not in self._fields:
                raise Fault(
                    "unknown-field", msg("rulebook.no_field", field=key), where(key), did_you_mean(key, self._fields)
                )
            labels = self._labels(key)
            for value in wanted:
                if value.lower() not in labels:
                    message = msg("rulebook.no_value", field=key, value=value)
                    raise Fault("unknown-card", message, where(value), did_you_mean(value, labels))

    @cached_property
    def _fields(self) -> list[str]:
        return list(dict.fromkeys(["id", "deck", "name", *self.game.field_names]))

    def _labels(self, field: str) -> dict[str, int]:
        if field not in self._spelt:
            self._spelt[field] = [self._dealer.label(card, field) for card in self.game.known_cards]
        return dict.fromkeys(self._spelt[field], 0)

    def _box(self) -> dict[Card, int]:
        return {card: card.copies for card in self.game.cards}

    def _piles(self, seating: Seating) -> LazyMapping:
        names = list(self.game.rules.piles) if self.game.rules else []
        return LazyMapping(names, lambda pile: self._tally(lambda: self.dealt(seating, pile)))

    def _tally(self, find: Callable[[], Mapping[Card, int]]) -> LazyMapping:
        """`.cards`, `.tokens` and `.names`; and `.FIELD.VALUE`, the number of copies with that value."""
        found = LazyMapping(["cards"], lambda _: find())

        def count(field: str) -> Any:
            cards: Mapping[Card, int] = found["cards"]
            if field in ("cards", "tokens"):
                return sum(n for card, n in cards.items() if self.game.is_token(card) == (field == "tokens"))
            if field == "names":
                by_name: dict[str, int] = {}
                for card, n in cards.items():
                    by_name[self.values(card)["name"]] = by_name.get(self.values(card)["name"], 0) + n
                named = (f"{name}\u00a0×\u2060{n}" if n > 1 else name for name, n in by_name.items() if n)
                return listed(named).in_language(self.lang)
            counts = self._labels(field)
            for card, n in cards.items():
                counts[self._dealer.label(card, field)] += n
            return counts

        return LazyMapping(["cards", "tokens", "names", *self._fields], count)
