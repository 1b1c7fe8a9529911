"""A loaded game: plain values, with every default settled."""

import datetime
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from pnp.core import messages
from pnp.core.diagnostics import Fault, Span, did_you_mean
from pnp.core.geometry import Size
from pnp.core.messages import listed, msg
from pnp.frame import Art
from pnp.game.languages import Localised, choose_language, localise
from pnp.game.pieces import Form
from pnp.game.rules import Rules
from pnp.game.spec import FamilySpec, ThemeSpec
from pnp.source.nodes import Table, where
from pnp.source.spec import key_name

MAIN_DECK = "cards"  # the deck of the cards that name none


@dataclass(frozen=True, eq=False)
class Card:
    """Identical copies of a card or a token. Copies that differ in a field are separate Cards with the same id."""

    id: str
    deck: str
    name: Localised
    text: Localised
    copies: int
    size: Size
    template: str
    back: str | None
    art: str | None
    fields: Mapping[str, Any]  # numbers, text, lists, mappings or Localised
    entry: Table  # as typed, for pointing at lines
    new: bool = False  # added or changed by the extension
    form: Form = field(default_factory=Form)

    def at(self, key: str = "") -> Span:
        """Where that key was typed, or else where the card was."""
        return self.entry[key].at if key in self.entry else self.entry.at

    def key_at(self, key: str) -> Span:
        """Where the key itself was typed: in a table, its header."""
        return next((where(each) for each in self.entry if each == key), None) or self.at(key)

    def owns(self, at: Span) -> bool:
        """Whether that place is in its own entry, and not in a default or a card that it is like."""
        home = self.entry.at
        return at.file == home.file and (at.line or 0, at.column or 0) > (home.line or 0, home.column or 0)

    def values(self, lang: str) -> dict[str, Any]:
        """Its fields in one language, with id, deck, name and text."""
        own = {"id": self.id, "deck": self.deck, "name": self.name[lang], "text": self.text[lang]}
        return {key: localise(value, lang) for key, value in self.fields.items()} | own


@dataclass(frozen=True)
class Deck:
    id: str
    name: Localised
    secret: bool = False
    optional: bool = False
    form: Form = field(default_factory=Form)  # from the deck's own keys, without the game's

    @property
    def tokens(self) -> bool:
        """Whether it holds anything but cards."""
        return self.form.role != "card"


@dataclass(frozen=True)
class Edition:
    id: str
    name: Localised
    themes: tuple[str | ThemeSpec, ...] = ()  # each laid over the one before
    art: Mapping[str, Path] | None = None


@dataclass(frozen=True, eq=False)
class Game:
    id: str
    file: Path
    name: Localised
    languages: tuple[str, ...]  # empty if no text names its language
    promised_languages: tuple[str, ...]  # those that the game lists under `languages`
    editions: Mapping[str, Edition]
    decks: Mapping[str, Deck]
    cards: tuple[Card, ...]  # what the box holds, with its tokens
    fonts: Mapping[str, str | FamilySpec]
    icons: Mapping[str, Path]
    words: Mapping[str, Localised]
    own_fields: tuple[str, ...]
    rules: Rules | None
    rulebook: Localised | None
    referee: str | None
    folders: tuple[Path, ...]  # its own, then those of the games that it extends
    base: Path | None  # the file of the game that it extends
    removed: tuple[tuple[Card, Span], ...]  # the cards that an extension changed or removed, and where it did
    columns: Mapping[str, str]  # table headers that were read as pnp's own keys
    unreadable_cards: tuple[Mapping[str, str], ...] = ()  # what is known of the cards that errors have lost or spoilt
    optional_cards: tuple[Card, ...] = ()  # printed only on request, and not counted as part of the box
    keywords: Mapping[str, Localised] = field(default_factory=dict)  # by `files.fold` of the name, as icons are
    replace: Mapping[str, str] = field(default_factory=dict)
    lookups: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)  # by name, and then by the row's key
    date: datetime.date | None = None
    bare: bool = False  # a table with no game file
    labels: Mapping[str, str] = field(default_factory=dict)  # each field's header, as it was typed in its table
    remarks: tuple[str, ...] = ()  # sentences for the summary, on how its tables or pictures were understood
    empty_columns: tuple[str, ...] = ()  # fields that no card has yet, but that a template may mention
    pictures: Mapping[str, Art] = field(default_factory=dict)  # the cards cut from a PDF, which have no files
    # The values of each field, and the fields of each layout, that were new at each `pnp printed`. See design/order.py.
    printed_order: Mapping[str, Sequence[Sequence[str]]] = field(default_factory=dict)

    @cached_property
    def all_cards(self) -> tuple[Card, ...]:
        """Every card that can be printed."""
        return *self.cards, *self.optional_cards

    @cached_property
    def known_cards(self) -> tuple[Card, ...]:
        """Also has the cards that an extension changed or removed, which its base's files may still name."""
        return *self.all_cards, *(card for card, _ in self.removed)

    @cached_property
    def field_names(self) -> tuple[str, ...]:
        """Every field that some known card has."""
        return tuple(dict.fromkeys(key for card in self.known_cards for key in card.fields))

    @cached_property
    def headers(self) -> dict[str, str]:
        """The designer's own names for columns that were read as another key: `mana_cost` for `cost`."""
        pairs = ((key_name(header), key) for header, key in self.columns.items() if "." not in key)
        return {own: key for own, key in pairs if own not in (key, *self.field_names)}

    def is_token(self, card: Card) -> bool:
        return self.decks[card.deck].tokens

    def language(self, asked: str | None) -> str:
        return choose_language(asked, self.languages or messages.languages(), fixed=bool(self.languages))

    def edition(self, asked: str | None) -> Edition:
        if asked and asked.strip().lower() not in self.editions:
            message = msg("game.no_edition", asked=asked, editions=listed(self.editions))
            raise Fault("unknown-edition", message, hint=did_you_mean(asked, self.editions))
        return self.editions[asked.strip().lower()] if asked else next(iter(self.editions.values()))
