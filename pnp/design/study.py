"""What each column of a deck is for, on a card."""

import re
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from functools import cached_property

from pnp.core.diagnostics import Fault
from pnp.design.columns import CATEGORIES, Column, Kind, longest_word, width_of
from pnp.design.looks import PLAIN, Look, are_suits, coloured, looks_for
from pnp.design.order import MOST_LOOKS, fields_of, values_of
from pnp.game.languages import localise
from pnp.game.model import Card, Game
from pnp.source import files
from pnp.source.nodes import printed
from pnp.text.emoji import EMOJI

# Fields that say how to print, and those that a back prints.
_SETTINGS = ("art_fit", "art_focus", "art_bleed", "ground", "back_bleed", "back_fit", "back_focus", "back_title")
_LEADING = ("cost", "rank", "level", "value")  # what a hand is sorted by
RANKS = ("rank", "value", "number", "numeral", "點數")
_HARDEST = 8


class Study:
    """The columns of the cards that share one layout. `painted` has the ids of those whose art an option replaces."""

    def __init__(self, game: Game, cards: Sequence[Card], lang: str, painted: Collection[str] = ()) -> None:
        self.game, self.cards, self._lang = game, cards, lang
        self.name = self._column("name", (card.name[lang] for card in cards))
        self.art = self._column("art", ("painted.png" if card.id in painted else card.art or "" for card in cards))
        text = self._column("text", (card.text[lang] for card in cards))
        keys = fields_of(game, cards)
        self.settings = [key for key in keys if key in _SETTINGS]
        if any((card.back or "").lower() == "same" for card in cards):
            keys = [key for key in keys if not key.startswith("back_")]
        fields = {key: self._field(key, cards) for key in keys if key not in _SETTINGS}
        self.answer = fields.pop("back_text", None)
        self._kinds = {text: Kind.TEXT} if text else {}
        self._kinds |= {column: self._kind_of(column) for column in fields.values() if column}
        if not (self.name or self.art) and set(self._kinds.values()) <= {Kind.BOOKKEEPING, Kind.SERIAL}:
            self._kinds = dict.fromkeys(self._kinds, Kind.FACT)
        self.art = self.art or self._take(self.of(Kind.EMOJI, Kind.PICTURE))
        if not (self.name or self.art or self.of(Kind.TEXT)) and len(self._kinds) == 1:
            self.name = self._take(self._kinds)
        if self.art and not self.name and not self.of(Kind.TEXT):  # the first few words are its caption
            self.name = self._take(self.of(Kind.FACT))
        self.left_out = self.of(Kind.BOOKKEEPING)
        self._match_siblings()
        if not self.of(Kind.TEXT) and len(facts := self.of(Kind.FACT)) <= 2:  # then they have the text's room
            self._kinds |= dict.fromkeys(facts, Kind.TEXT)

    def of(self, *kinds: Kind) -> list[Column]:
        return [column for column, kind in self._kinds.items() if kind in kinds]

    @property
    def is_only_pictures(self) -> bool:
        whole = self.art and self.art.key == "art" and self.art.is_full and not self.has_emoji
        return bool(whole) and not self.name and not self.says_more_than()

    @property
    def has_emoji(self) -> bool:
        return self.art is not None and all(map(EMOJI.fullmatch, self.art.values))

    @cached_property
    def category(self) -> Column | None:
        """The one that colours the card."""
        named = [each for each in self.of(Kind.CATEGORY, Kind.COLOUR) if not each.is_hex]
        named = [each for each in named if len(each.values) > 1 or each.key == "type" or len(self.game.decks) > 1]
        return max(named, key=self._claim, default=None)

    @cached_property
    def colour(self) -> Column | None:
        """A column of colours, which then gives the card its colour."""
        return next((column for column in self.of(Kind.COLOUR) if len(column.values) <= MOST_LOOKS), None)

    @cached_property
    def leading(self) -> Column | None:
        """The number for the corner that shows in a fanned hand."""
        fit = [each for each in self.of(Kind.NUMBER) if each.width <= 4 and width_of(each.label) <= 4.6]
        named = [each for key in _LEADING for each in fit if each.key == key]
        return next(iter(named or (fit if len(self.of(Kind.NUMBER)) == 1 else ())), None)

    @cached_property
    def rank(self) -> Column | None:
        """As `leading`, for a playing card, whose rank may be a letter and needs no label."""
        short = [each for each in self.of(Kind.NUMBER, Kind.CATEGORY, Kind.FACT) if each.width <= 2.4]
        short = [each for each in short if each is not self.category]
        brief = next((each for each in short if each is self.leading and width_of(each.label) <= 2.5), None)
        return next((each for key in RANKS for each in short if each.key == key), brief)

    @property
    def facts_follow_text(self) -> bool:
        """As they do in the table: a question comes before its choices."""
        places = {column: self._place(column) for column in self.of(Kind.TEXT, Kind.FACT)}
        return bool(self.of(Kind.TEXT)) and self._kinds[min(places, key=places.__getitem__)] is Kind.TEXT

    @property
    def beside_whole_pictures(self) -> list[Column]:
        """If some cards have nothing but a picture, the columns that tell the others from them."""
        others = [each for each in self._printed if each is not self.answer]
        names = enumerate(self.art.cells if self.art else ())
        bare = (name for n, name in names if name and not any(each.cells[n] for each in others))
        return others if any(not EMOJI.fullmatch(name) for name in bare) else []

    def says_more_than(self, *columns: Column | None) -> bool:
        return any(each not in columns and each not in self.left_out for each in self._kinds)

    def looks(self, column: Column, offset: int = 0) -> dict[str, Look]:
        """A value looks the same in every deck of the game, and in every language."""
        own = [card.fields[column.key] for card in self.game.known_cards if column.key in card.fields]
        languages = self.game.languages or [self._lang]
        spellings = {
            printed(localise(value, lang)): printed(localise(value, languages[0]))
            for value in own
            for lang in languages
        }
        looks = looks_for(values_of(self.game, column.key), offset, self.game.printed_order.get(column.key, ()))
        is_colour = self._kinds[column] is Kind.COLOUR
        wanted = spellings if len(self.game.languages) > 1 else column.values
        return {
            value: looks.get(spellings[value], PLAIN) | ((is_colour and coloured(value)) or {})
            for value in wanted
            if value
        }

    @cached_property
    def lengths(self) -> list[int]:
        """Of each card's texts together, as a template counts them."""
        texts = self.of(Kind.TEXT, Kind.FLAVOUR)
        return [sum(len(column.cells[n]) for column in texts) for n in range(len(self.cards))]

    def hardest(self, shorter_than: int | None = None) -> list[Card]:
        """The cards that are most likely not to fit: of all, and of those whose texts are shorter than that."""
        fullest = self._by_fullness
        short = [n for n in fullest if self.lengths[n] < shorter_than] if shorter_than else []
        pictured = [n for n in fullest if self.art.cells[n]] if self.art else []
        chosen = [*short[:_HARDEST], *fullest[:_HARDEST], *pictured[:_HARDEST], *self._widest]
        return [self.cards[n] for n in dict.fromkeys(chosen)]

    @cached_property
    def _printed(self) -> list[Column]:
        return [each for each in (self.name, self.answer, *self._kinds) if each and each not in self.left_out]

    @cached_property
    def _by_fullness(self) -> list[int]:
        def room(cell: str) -> float:
            return (1 + cell.count("\n")) * 20 + len(cell.encode(errors="replace")) * 0.8 if cell else 0

        rooms = [sum(map(room, cells)) for cells in zip(*(column.cells for column in self._printed), strict=True)]
        return sorted(range(len(rooms)), key=lambda n: -rooms[n])

    @cached_property
    def _widest(self) -> list[int]:
        """For each column, the cards with its longest value and its longest word."""
        found = []
        for column in self._printed:
            long = sorted(column.values, key=len)[-30:]
            found += [column.cells.index(max(long, key=measure)) for measure in (width_of, longest_word)]
        return found

    def _kind_of(self, column: Column) -> Kind:
        """A small deck may have too few cards to show that a column is a category, when the whole game does."""
        kind = column.kind(self._is_picture)
        if kind is Kind.FACT and len(self.game.decks) > 1:
            whole = self._field(column.key, self.game.all_cards)
            return Kind.CATEGORY if whole and whole.kind(self._is_picture) is Kind.CATEGORY else kind
        return kind

    def _match_siblings(self) -> None:
        """`Option 1` and `Option 2` are set alike, whatever their lengths."""
        families: dict[str, list[Column]] = {}
        for column in self.of(Kind.TEXT, Kind.FACT, Kind.CATEGORY):
            if column.key != "text" and column.key not in CATEGORIES:
                families.setdefault(re.sub(r"^.$|_[^_]+$|\d+$", "", column.key), []).append(column)
        for family in families.values():
            kinds = {self._kinds[column] for column in family}
            if len(kinds) > 1:
                self._kinds |= dict.fromkeys(family, Kind.TEXT if Kind.TEXT in kinds else Kind.FACT)

    def _claim(self, column: Column) -> tuple[bool, ...]:
        varied, usual = len(column.values) > 1 or column.key == "type", column.filled > 0.7 * len(column.cells)
        return are_suits(column.values), varied, usual, self._kinds[column] is Kind.COLOUR, column.key == "type"

    def _place(self, column: Column) -> int:
        card = next(card for card, cell in zip(self.cards, column.cells, strict=True) if cell)
        return card.at(column.key).column or 0

    def _take(self, columns: Iterable[Column]) -> Column | None:
        if column := next(iter(columns), None):
            del self._kinds[column]
        return column

    def _field(self, key: str, cards: Iterable[Card]) -> Column | None:
        return self._column(key, (printed(localise(card.fields.get(key), self._lang)) for card in cards))

    def _column(self, key: str, cells: Iterable[str]) -> Column | None:
        column = Column(key, self._label(key), [str(cell) if cell.strip() else "" for cell in cells])
        return column if column.filled else None

    def _label(self, key: str) -> str:
        if key in self.game.words:
            return self.game.words[key][self._lang]
        return " ".join(self.game.labels.get(key, key.capitalize()).replace("_", " ").split())

    def _is_picture(self, name: str) -> bool:
        with suppress(Fault):
            return bool(files.find(name, files.PICTURE, self.game.folders))
        return False
