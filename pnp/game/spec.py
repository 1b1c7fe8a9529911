"""The keys of a game file, an extension and a card. docs/games.md describes them."""

import datetime
from typing import Annotated, Any, ClassVar, Self

from pnp.core.diagnostics import Fault, Report, nearest
from pnp.core.geometry import CARD_SIZES, Size, parse_size
from pnp.core.messages import message_of, msg
from pnp.game.languages import Localised
from pnp.game.pieces import CutKey, Role, StockKey
from pnp.source.nodes import Node, Table
from pnp.source.spec import Custom, Spec, about, table_of, text_of

FORMAT = 1
SET_KEYS: dict[Role, str] = {"card": "decks", "token": "tokens", "standee": "standees", "board": "boards"}


class CardSize(Custom):
    schema: ClassVar[dict[str, Any]] = {"type": "string", "examples": ["63x88mm", *CARD_SIZES]}

    def __init__(self, size: Size) -> None:
        self.size = size

    @classmethod
    def read(cls, node: Node, report: Report) -> Self:
        try:
            return cls(parse_size(text_of(node), CARD_SIZES))
        except ValueError as error:
            close = nearest(str(node), CARD_SIZES)
            hint = msg("core.did_you_mean", name=close) if close else msg("game.size_hint")
            raise Fault("wrong-value", message_of(error), node.at, hint) from None


class Date(Custom):
    # It has no `type`, since some YAML readers take a date without quotes for a string and others do not.
    schema: ClassVar[dict[str, Any]] = {"not": {"type": ["array", "object", "boolean"]}, "examples": ["2025-01-31"]}

    def __init__(self, date: datetime.date) -> None:
        self.date = date

    @classmethod
    def read(cls, node: Node, report: Report) -> Self:
        try:
            return cls(datetime.date.fromisoformat(text_of(node)))
        except ValueError:
            raise Fault("wrong-value", msg("game.not_a_date", text=node), node.at, msg("game.date_hint")) from None


class CardSpec(Spec):
    """The keys that pnp itself reads on a card. Any other is a field for the template."""

    id: Annotated[str | None, about("A short name, unique in the game. Made from the name if left out.")] = None
    name: Annotated[Localised | None, about("The card's title.")] = None
    text: Annotated[Localised | None, about("What the card says. Takes **bold**, *italic* and {icon}.")] = None
    copies: Annotated[int, about("How many to print.")] = 1
    art: Annotated[str | None, about("The card's picture, relative to this file.")] = None
    deck: Annotated[str | None, about("The deck that it belongs to.")] = None
    size: Annotated[CardSize | None, about("Its trim size, if not the deck's.")] = None
    template: Annotated[str | None, about("Its layout, if not the deck's.")] = None
    back: Annotated[str | None, about("A picture or a template for its back, or `none`.")] = None
    like: Annotated[str | None, about("The id of a card to start from.")] = None
    per_copy: Annotated[dict[str, list[Any]], about("Fields that differ from copy to copy, each as a list.")] = {}
    combine: Annotated[list[list[Any]], about("Lists of part-cards; makes a card for each combination.")] = []


class Entry(Custom):
    """A card as it was typed. It is read as a CardSpec only after `like`, `change` and `combine` are applied."""

    def __init__(self, table: Table) -> None:
        self.table = table

    @classmethod
    def read(cls, node: Node, report: Report) -> Self:
        return cls(table_of(node))


class FamilySpec(Spec):
    """A font's files. A style that is left out is made from the regular one."""

    regular: str
    bold: str | None = None
    italic: str | None = None
    bold_italic: str | None = None


class ThemeSpec(Spec):
    """Colours and fonts by name."""

    extends: Annotated[str | None, about("A theme to start from.")] = None
    colours: Annotated[dict[str, str], about('Names for colours, such as `ink: "#1c1714"`.')] = {}
    fonts: Annotated[dict[str, str | FamilySpec], about("Names for fonts, such as `title` and `body`.")] = {}
    picture_style: Annotated[str | None, about("CSS that is added to every SVG.")] = None


class EditionSpec(Spec):
    """Another look for the same cards."""

    name: Annotated[Localised | None, about("What the rulebook calls it.")] = None
    theme: Annotated[str | ThemeSpec | None, about("Its colours and fonts.")] = None
    art_folder: Annotated[str | None, about("Pictures named after cards' ids, which replace their art.")] = None


class _Cards(Spec):
    size: Annotated[CardSize | None, about("The trim size: 63x88mm, or a name such as poker.")] = None
    template: Annotated[str | None, about("The layout of the fronts.")] = None
    back: Annotated[str | None, about("A picture or a template for the backs, or `none`.")] = None
    cut: Annotated[CutKey | None, about("The outline: circle, hexagon, rounded, or an SVG path.")] = None
    stock: Annotated[StockKey | None, about("A name such as thick, for pieces that get a PDF of their own.")] = None
    fields: Annotated[dict[str, Any], about("Fields that every card has, unless it says otherwise.")] = {}
    cards: Annotated[str | list[Entry] | None, about("The cards, or a YAML file or a table of them.")] = None
    source: Annotated[str | None, about("The address of an online sheet, which `pnp pull` saves as `cards`.")] = None
    columns: Annotated[dict[str, str], about("Which column of the table is which field: `text: Ability`.")] = {}
    sheet: Annotated[str | None, about("Which sheet of the workbook to read.")] = None


class DeckSpec(_Cards):
    """Cards that belong together."""

    name: Annotated[Localised | None, about("What the deck is called in print.")] = None
    secret: Annotated[bool, about("Whether its cards are dealt face down, and must look alike from behind.")] = False
    optional: Annotated[bool, about("Whether it is printed only when --with asks for it.")] = False


class GameSpec(_Cards):
    """A game, or with `extends` an extension of one."""

    format: Annotated[int, about("The version of this file format.")] = FORMAT
    name: Annotated[Localised | None, about("The game's title.")] = None
    languages: Annotated[list[str], about("The languages that every card must have; the first is the default.")] = []
    decks: Annotated[dict[str, DeckSpec], about("The decks, by id.")] = {}
    tokens: Annotated[dict[str, DeckSpec], about("Sets of pieces that are not cards, written like decks.")] = {}
    standees: Annotated[dict[str, DeckSpec], about("Sets of figures that fold at the top and stand up.")] = {}
    boards: Annotated[dict[str, DeckSpec], about("Boards and mats, which are split if the paper is too small.")] = {}
    theme: Annotated[str | ThemeSpec | None, about("Colours and fonts: a built-in theme, a file, or the keys.")] = None
    editions: Annotated[dict[str, EditionSpec], about("The looks that --edition picks; the first is the default.")] = {}
    fonts: Annotated[dict[str, str | FamilySpec], about("Font files by name, such as `title` and `body`.")] = {}
    icons: Annotated[str | dict[str, str] | None, about("A folder of icons, or their files by name.")] = None
    art_folder: Annotated[str | None, about("Pictures named after cards' ids, for cards with no `art`.")] = None
    words: Annotated[dict[str, Localised], about("Translated labels for templates and rulebooks.")] = {}
    keywords: Annotated[dict[str, Localised], about("What `{name}` prints in a text, by name.")] = {}
    replace: Annotated[dict[str, str], about("Marks in the cards' texts, each with what to print in its place.")] = {}
    lookups: Annotated[dict[str, Any], about("Tables for templates: rows by key, a file, or `file` and `sheet`.")] = {}
    date: Annotated[Date | None, about("The date that templates print, in place of today's: 2025-01-31.")] = None
    guess_columns: Annotated[bool, about("Read its tables as a table with no game file is read.")] = False
    own_fields: Annotated[list[str], about("Fields that `like` does not copy.")] = []
    rules: Annotated[Any, about("The rules file, or its keys. In an extension, the amendments.")] = None
    rulebook: Annotated[Localised | None, about("The Markdown file, or one for each language.")] = None
    referee: Annotated[str | None, about("The built-in referee that can play this game.")] = None
    extends: Annotated[str | None, about("The game that this file extends: a built-in name or a path.")] = None
    add: Annotated[str | list[Entry] | None, about("Cards to add, or a file of them.")] = None
    change: Annotated[dict[str, Entry], about("New values for cards, by id.")] = {}
    remove: Annotated[list[str], about("Ids of cards to take out.")] = []

    @property
    def sets(self) -> dict[Role, dict[str, DeckSpec]]:
        return {"card": self.decks, "token": self.tokens, "standee": self.standees, "board": self.boards}

    @property
    def decks_by_keys(self) -> dict[tuple[str, ...], DeckSpec]:
        """Every deck or set, by the keys that lead to it in the game file, such as `("tokens", "coins")`."""
        return {(SET_KEYS[role], name): deck for role, decks in self.sets.items() for name, deck in decks.items()}
