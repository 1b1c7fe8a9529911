"""The options that several commands share, and their way into a Choice."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import typer

if TYPE_CHECKING:
    from pnp.core.options import Choice

T = TypeVar("T")


def option(metavar: str, text: str, *names: str) -> Any:
    return typer.Option(*names, metavar=metavar, help=text, show_default=False)


def flag(name: str, text: str) -> Any:
    return typer.Option(name, help=text)


Game = Annotated[str, typer.Argument(metavar="GAME", help="A game folder, a YAML file, a table, or a built-in name.")]
AnyGame = Annotated[str | None, typer.Argument(metavar="[GAME]", help="A folder, a YAML file, a table, or a built-in.")]
Players = Annotated[str | None, option("N|N-M", "Only the cards that these player counts use.")]
Lang = Annotated[str | None, option("TAG", "The language, such as en or zh-TW. [default: PNP_LANG, or the system's]")]
Edition = Annotated[str | None, option("NAME", "The edition, such as lineart. [default: the game's first]")]
Only = Annotated[list[str] | None, option("ITEM,…", "Only these: an id or a deck (with *), guard:1, type=spell, new.")]
With = Annotated[list[str] | None, option("DECK", "Also print this optional deck, such as aid.", "--with")]
Sheet = Annotated[list[str] | None, option("NAME", "Only this sheet of a workbook; may be repeated.")]
Art = Annotated[Path | None, option("DIR", "A picture here that is named after a card's id replaces its art.")]
Column = Annotated[list[str] | None, option("FIELD=HEADER", "Which column of a table holds a field.")]
Encoding = Annotated[str | None, option("NAME", "A table's encoding, such as big5 or cp1252.")]
Out = Annotated[Path | None, option("DIR", "Where to write. [default: build/<name>]")]
Draft = Annotated[bool, flag("--draft", "Go on in spite of faults in single cards, and mark those cards.")]
Strict = Annotated[bool, flag("--strict", "Treat warnings as errors.")]
Json = Annotated[bool, flag("--json", "Print the result as one JSON object.")]

Paper = Annotated[str | None, option("NAME|WxH", "a4, letter, a3, legal, b4, or a size such as 4x6in. [default: a4]")]
Layout = Annotated[str | None, option("NAME", "duplex, fronts, gutterfold or single. [default: duplex]")]
Bleed = Annotated[str | None, option("LENGTH", "Ink beyond each cut; 0 butts the cards together. [default: 3mm]")]
Margin = Annotated[str | None, option("LENGTH", "What the printer cannot reach. [default: 4.3mm]")]
Marks = Annotated[str | None, option("NAME", "Cutting guides: corners, lines or none. [default: corners]")]
Flip = Annotated[str | None, option("EDGE", "long or short, as in the printer's dialog. [default: long]")]
BackOffset = Annotated[str | None, option("X,Y", "Millimetres to move the backs right and down. [default: 0,0]")]
ManualDuplex = Annotated[bool, flag("--manual-duplex", "Also write the fronts and the backs as two files.")]
ReverseBacks = Annotated[bool, flag("--reverse-backs", "The same, with the last sheet's back first.")]
NoSavedPrinter = Annotated[bool, flag("--no-saved-printer", "Ignore what `pnp printer` has saved.")]
NoRulebook = Annotated[bool, flag("--no-rulebook", "Leave the rulebook out.")]
Booklet = Annotated[bool, flag("--booklet", "Also write the rulebook as a booklet to fold and staple.")]
Box = Annotated[bool, flag("--box", "Also write a folding tuck box.")]
CardThickness = Annotated[str | None, option("LENGTH", "Of one card, for the box. [default: 0.3mm]")]
Sleeved = Annotated[bool, flag("--sleeved", "Make the box for sleeved cards.")]
Changed = Annotated[bool, flag("--changed", "Only the cards that differ from the last build in that folder.")]


def parsed(name: str, parse: Callable[[str], T], text: str) -> T:
    """A ValueError is the user's slip in that option."""
    try:
        return parse(text)
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint=f"--{name.replace('_', '-')}") from None


def choice_from(given: dict[str, Any]) -> "Choice":
    """`given` is a command's arguments by name. It need not have them all."""
    from pnp.core.options import Choice
    from pnp.game.rules import parse_players

    players = given.get("players")
    return Choice(
        players=None if players is None else parsed("players", parse_players, players),
        lang=given.get("lang"),
        edition=given.get("edition"),
        only=given.get("only") or (),
        art=given.get("art"),
        columns=dict(parsed("column", _column, each) for each in given.get("column") or ()),
        encoding=given.get("encoding"),
        sheets=given.get("sheet") or (),
        with_decks=given.get("with_decks") or (),
    )


def _column(text: str) -> tuple[str, str]:
    field, _, header = text.partition("=")
    if not (field.strip() and header.strip()):
        raise ValueError(f"`{text}` is not a field and a header, as in text=abilities")
    return field.strip(), header.strip()
