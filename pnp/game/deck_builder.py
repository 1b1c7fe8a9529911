"""Gathers a game's decks and cards. An extension adds to, changes and removes those of the file before it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from pnp.core import limits
from pnp.core.diagnostics import Fault, Report, Span, did_you_mean, nearest
from pnp.core.messages import listed, msg
from pnp.game import entries
from pnp.game.card_lists import CardLists, in_deck
from pnp.game.cards import AUTO_TEMPLATE, DEFAULT_TEMPLATE, can_be_counted, make_cards
from pnp.game.entries import given, id_of
from pnp.game.fields import with_flags, yes_or_no_fields
from pnp.game.languages import ANY, Localised
from pnp.game.model import MAIN_DECK, Card, Deck
from pnp.game.pieces import USUAL_BACKS, Form, Role
from pnp.game.spec import DeckSpec, Entry, GameSpec
from pnp.game.unreadable_cards import UnreadableCards, known_of
from pnp.source.nodes import Node, Table, Text, where
from pnp.source.spec import key_name, text_of

_LOOK = ("size", "template", "back")


@dataclass
class DeckBuilder:
    report: Report
    lists: CardLists
    unreadable_cards: list[UnreadableCards]
    art: dict[str, Path] = field(default_factory=dict)  # from `art_folder`, by card id
    decks: dict[str, Deck] = field(default_factory=dict)
    entries: list[Table] = field(default_factory=list)
    form: Form = field(default_factory=Form)  # from the game's own `cut` and `stock`
    game_defaults: dict[str, Node] = field(default_factory=dict)
    deck_defaults: dict[str, dict[str, Node]] = field(default_factory=dict)
    new: set[str] = field(default_factory=set)  # ids of the cards that the last file added or changed
    optional: set[str] = field(default_factory=set)  # ids of the cards that are printed only on request
    removed: dict[str, tuple[Table, Span]] = field(default_factory=dict)  # as they were, and where they were changed

    def add(self, spec: GameSpec, options: dict[str, Text], own_fields: Sequence[str]) -> None:
        self.form = self.form.with_keys(spec.cut, spec.stock)
        typed = self._read_all(spec, options.get("template") or spec.template)
        self.new = set()
        # The base's cards are changed first, so that a card that is like one of them gets its new values.
        inherited = set(map(id_of, self.entries)) - set(map(entries.clean_id, spec.remove))
        early = [name for name in spec.change if entries.clean_id(name) in inherited]
        self._change(spec, early)
        # A card may be like one that the same file removes, and may take its id.
        models = [self._with_art(entry) for entry in self.entries]
        typed = entries.with_likes(typed, models, own_fields, self.unreadable_cards, self.report)
        self._remove(spec)
        added = self._add_entries(typed, spec)
        self._change(spec, [name for name in spec.change if name not in early])
        # What a later extension adds to an optional deck is printed in any case.
        marked = {key_name(name) for decks in spec.sets.values() for name, deck in decks.items() if deck.optional}
        self.optional -= added
        self.optional |= {id_of(entry) for entry in self.entries if _deck_of(entry) in marked}
        self._add_defaults(spec, {key: options[key] for key in _LOOK if key in options})

    def cards(self, languages: Sequence[str]) -> list[Card]:
        """All of them, deck by deck."""
        cards, total = list[Card](), 0
        order = {deck: place for place, deck in enumerate(self.decks)}
        for entry in sorted(self.entries, key=lambda entry: order[_deck_of(entry)]):
            made, before = [], self.report.error_count
            with self.report.catching():
                made = self._cards_of(entry, languages, self.report)
            cards += made
            total += sum(card.copies for card in made)
            if self.report.error_count > before and not (made and can_be_counted(entry)):
                self.unreadable_cards.append(known_of(entry))
            if total > limits.CARDS:
                raise entries.too_many_cards(entry)
        flags = yes_or_no_fields(card.fields for card in cards)
        return [replace(card, fields=with_flags(card.fields, flags)) for card in cards] if flags else cards

    def removed_cards(self, languages: Sequence[str]) -> Iterator[tuple[Card, Span]]:
        for entry, at in self.removed.values():
            with (ignored := Report()).catching():
                yield from ((replace(card, new=False), at) for card in self._cards_of(entry, languages, ignored))

    def is_optional(self, card: Card) -> bool:
        return card.id in self.optional and self.decks[card.deck].optional

    def _read_all(self, spec: GameSpec, template: str | None) -> list[Table]:
        """Declares the file's decks, and returns every entry that it lists."""
        typed: list[Table] = []
        for role, decks in spec.sets.items():
            for name, deck in decks.items():
                self._declare(name, role, deck)
                own = self._read(deck.cards, spec, deck, deck.template or template, key_name(name))
                typed += in_deck(own, Text(key_name(name), deck.at), self.report)
                if len(typed) > limits.CARDS:
                    raise entries.too_many_cards(typed[-1])
        return typed + self._read(spec.cards, spec, spec, template) + self._read(spec.add, spec, spec, template)

    def _declare(self, name: str, role: Role, deck: DeckSpec) -> None:
        old = self.decks.get(key_name(name)) or Deck(key_name(name), Localised({ANY: name}), form=Form(role))
        self.decks[old.id] = replace(
            old,
            name=deck.name or old.name,
            secret=deck.secret if "secret" in deck.given else old.secret,
            optional=deck.optional if "optional" in deck.given else old.optional,
            form=old.form.with_keys(deck.cut, deck.stock),
        )
        usual: dict[str, Node] = {"back": Text(USUAL_BACKS[role], deck.at)} if role in USUAL_BACKS else {}
        self.deck_defaults.setdefault(old.id, usual).update(self._defaults_in(deck))

    def _read(
        self,
        source: str | list[Entry] | None,
        game: GameSpec,
        owner: GameSpec | DeckSpec,
        template: str | None,
        deck: str = "",
    ) -> list[Table]:
        found, before = [], self.report.error_count
        with self.report.catching():
            found = self.lists.read(source, game, owner, (template or self._usual_template) == DEFAULT_TEMPLATE)
        if self.report.error_count > before:
            self.unreadable_cards.append({"deck": deck} if deck else {})
        return found

    def _add_entries(self, typed: list[Table], spec: GameSpec) -> set[str]:
        """Returns the ids of those that were added. One that repeats an id, or has no deck, is left out."""
        kept = [entry for entry in entries.with_ids(typed, self.entries, self.report) if self._put_in_deck(entry, spec)]
        identities = set(map(id, kept))
        self.unreadable_cards += (known_of(entry) for entry in typed if id(entry) not in identities)
        self.entries += kept
        added = set(map(id_of, kept))
        if spec.extends:
            self.new |= added
        return added

    def _put_in_deck(self, entry: Table, spec: GameSpec) -> bool:
        """Gives the entry a deck, or reports why it has none."""
        with self.report.catching():
            if not given(entry, "deck"):
                usual = [key for key, deck in self.decks.items() if not deck.optional] if spec.extends else []
                if len(usual) > 1:
                    hint: str = msg("game.in_no_deck_hint", decks=listed(self.decks))
                    raise Fault("missing-key", msg("game.in_no_deck", id=id_of(entry)), entry.at, hint)
                entry["deck"] = Text(usual[0] if usual else MAIN_DECK, entry.at)
            name = text_of(entry["deck"])
            if key_name(name) not in self.decks:
                if spec.extends:
                    hint = did_you_mean(name, self.decks)
                    raise Fault("unknown-deck", msg("game.no_deck", name=name), name.at, hint)
                if close := nearest(name, spec.decks, 0.75):
                    hint = msg("core.did_you_mean", name=close)
                    self.report.warn("near-miss", msg("game.new_deck", name=name), name.at, hint)
                self.decks[key_name(name)] = Deck(key_name(name), Localised({ANY: name}))
            return True
        return False

    def _remove(self, spec: GameSpec) -> None:
        by_id = {id_of(entry): entry for entry in self.entries}
        for name in spec.remove:
            if card_id := self._find_id(name, by_id):
                self.removed[card_id] = by_id.pop(card_id), where(name) or spec.at
        self.entries = list(by_id.values())

    def _change(self, spec: GameSpec, names: list[str]) -> None:
        by_id = {id_of(entry): entry for entry in self.entries}
        for name in names:
            if not (card_id := self._find_id(name, by_id)):
                continue
            with self.report.catching():
                keys = entries.tidy(spec.change[name].table, self.report)
                if key := next((key for key in ("id", "like", "combine") if key in keys), None):
                    hint = msg("game.cannot_change_hint")
                    raise Fault("wrong-value", msg("game.cannot_change", key=key), keys[key].at, hint)
                if self._put_in_deck(changed := entries.overlaid(by_id[card_id], keys), spec):
                    self.removed.setdefault(card_id, (by_id[card_id], keys.at))
                    by_id[card_id] = changed
                    self.new.add(card_id)
        self.entries = list(by_id.values())

    def _find_id(self, name: str, by_id: dict[str, Table]) -> str | None:
        with self.report.catching():
            return entries.known_id(name, by_id)
        self.unreadable_cards.append(entries.deck_meant(name, by_id))
        return None

    def _add_defaults(self, spec: GameSpec, options: dict[str, Text]) -> None:
        defaults = {**self._defaults_in(spec), **options}
        if not spec.extends:
            self.game_defaults = defaults
            return
        # An extension's size and back match a box that the user owns, so they apply to whole decks.
        touched = {_deck_of(entry) for entry in self.entries if id_of(entry) in self.new}
        for deck_id in touched or [key for key, deck in self.decks.items() if not (deck.tokens or deck.optional)]:
            self.deck_defaults.setdefault(deck_id, {}).update(defaults)

    def _defaults_in(self, spec: GameSpec | DeckSpec) -> Table:
        defaults = entries.tidy(Table(spec.at, spec.fields), self.report)
        defaults.update({key: spec.given[key] for key in _LOOK if getattr(spec, key)})
        return defaults

    @property
    def _usual_template(self) -> str:
        return AUTO_TEMPLATE if self.lists.bare else DEFAULT_TEMPLATE

    def _with_art(self, entry: Table) -> Table:
        picture = self.art.get(id_of(entry))
        return Table(entry.at, {"art": Text(str(picture), entry.at), **entry}) if picture else entry

    def _cards_of(self, entry: Table, languages: Sequence[str], report: Report) -> list[Card]:
        deck, card_id = _deck_of(entry), id_of(entry)
        return make_cards(
            entry,
            self.game_defaults | self.deck_defaults.get(deck, {}),
            report,
            usual_template=self._usual_template,
            picture=self.art.get(card_id),
            languages=languages,
            new=card_id in self.new,
            form=self.decks[deck].form.over(self.form),
        )


def _deck_of(entry: Table) -> str:
    return key_name(str(entry["deck"]))
