"""The options that several commands share, and how they become a Choice. usage.py finds their help texts."""

import inspect
import re
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import typer

if TYPE_CHECKING:
    from pnp.core.options import Choice

T = TypeVar("T")


def option(metavar: str) -> Any:
    return typer.Option(metavar=metavar, show_default=False)


def flag(name: str) -> Any:
    return typer.Option(name)


Game = Annotated[str, typer.Argument(metavar="GAME")]
AnyGame = Annotated[str | None, typer.Argument(metavar="[GAME]")]
Players = Annotated[str | None, option("N|N-M")]
Lang = Annotated[str | None, option("TAG")]
Edition = Annotated[str | None, option("NAME")]
Only = Annotated[list[str] | None, option("ITEM,…")]
With = Annotated[list[str] | None, typer.Option("--with", metavar="DECK")]
Sheet = Annotated[list[str] | None, option("NAME")]
Art = Annotated[Path | None, option("DIR")]
Template = Annotated[str | None, option("NAME")]
Theme = Annotated[str | None, option("NAME")]
Size = Annotated[str | None, option("SIZE")]
Back = Annotated[str | None, option("FILE")]
Grid = Annotated[str | None, option("CxR")]
BackPages = Annotated[str | None, option("WHICH")]
Column = Annotated[list[str] | None, option("FIELD=HEADER")]
Encoding = Annotated[str | None, option("NAME")]
Out = Annotated[Path | None, option("DIR")]
Draft = Annotated[bool, flag("--draft")]
Strict = Annotated[bool, flag("--strict")]
Json = Annotated[bool, flag("--json")]

Paper = Annotated[str | None, option("NAME|WxH")]
Layout = Annotated[str | None, option("NAME")]
Bleed = Annotated[str | None, option("LENGTH")]
Margin = Annotated[str | None, option("LENGTH")]
Marks = Annotated[str | None, option("NAME")]
Flip = Annotated[str | None, option("EDGE")]
BackOffset = Annotated[str | None, option("X,Y")]
ManualDuplex = Annotated[bool, flag("--manual-duplex")]
ReverseBacks = Annotated[bool, flag("--reverse-backs")]
NoSavedPrinter = Annotated[bool, flag("--no-saved-printer")]
NoRulebook = Annotated[bool, flag("--no-rulebook")]
Booklet = Annotated[bool, flag("--booklet")]
Box = Annotated[bool, flag("--box")]
CardThickness = Annotated[str | None, option("LENGTH")]
Sleeved = Annotated[bool, flag("--sleeved")]
CutFile = Annotated[bool, flag("--cut-file")]
Dpi = Annotated[int | None, option("N")]
Changed = Annotated[bool, flag("--changed")]


# The options that make a Choice, in the order that --help lists them.
_CHOICE: dict[str, Any] = {
    "players": Players,
    "lang": Lang,
    "edition": Edition,
    "only": Only,
    "with_decks": With,
    "art": Art,
    "template": Template,
    "theme": Theme,
    "size": Size,
    "back": Back,
    "grid": Grid,
    "back_pages": BackPages,
    "sheet": Sheet,
    "column": Column,
    "encoding": Encoding,
}


def with_choice(*left_out: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Shows Typer the options above in place of a command's parameter `choice`, and passes the Choice they make."""
    options = [
        inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=kind)
        for name, kind in _CHOICE.items()
        if name not in left_out
    ]

    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        @wraps(command)
        def run(**given: Any) -> None:
            command(choice=choice_from(given), **{name: given[name] for name in given if name not in _CHOICE})

        own = inspect.signature(command).parameters.values()
        parameters = [new for each in own for new in (options if each.name == "choice" else [each])]
        run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        run.__annotations__ = {each.name: each.annotation for each in parameters}
        return run

    return decorate


def parsed(name: str, parse: Callable[[Any], T], text: str | None) -> T:
    """A ValueError becomes a usage error about that option."""
    from pnp.core.messages import message_of

    try:
        return parse(text)
    except ValueError as error:
        raise typer.BadParameter(message_of(error), param_hint=f"--{name.replace('_', '-')}") from None


def choice_from(given: dict[str, Any]) -> "Choice":
    """`given` is a command's arguments by name. It need not have them all."""
    from pnp.core.options import Choice
    from pnp.game.rules import parse_players

    players = given.get("players")
    as_typed = ("lang", "edition", "art", "encoding", "template", "theme", "size", "back")
    return Choice(
        players=None if players is None else parsed("players", parse_players, players),
        only=given.get("only") or (),
        columns=dict(parsed("column", _column, each) for each in given.get("column") or ()),
        sheets=given.get("sheet") or (),
        with_decks=given.get("with_decks") or (),
        grid=parsed("grid", _grid, given["grid"]) if given.get("grid") else None,
        back_pages=parsed("back_pages", lambda way: Choice(back_pages=way), given.get("back_pages")).back_pages,
        **{name: given.get(name) for name in as_typed},
    )


def _grid(text: str) -> tuple[int, int] | None:
    from pnp.core.messages import msg
    from pnp.core.options import MOST_GRID, Choice

    if not (found := re.fullmatch(r"\s*([0-9]{1,4})\s*[xX×*]\s*([0-9]{1,4})\s*", text)):
        raise ValueError(msg("cut.not_a_grid", text=text, most=MOST_GRID))
    return Choice(grid=(int(found[1]), int(found[2]))).grid


def _column(text: str) -> tuple[str, str]:
    from pnp.core.messages import msg

    field, _, header = text.partition("=")
    if not (field.strip() and header.strip()):
        raise ValueError(msg("terminal.not_a_column", text=text))
    return field.strip(), header.strip()
