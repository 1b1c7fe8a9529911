"""What the command line set, and what the page asks for on top of that."""

import os
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from typing import Any

from pnp.core import bundled
from pnp.core.diagnostics import Fault
from pnp.core.language import own_language
from pnp.core.messages import ENGLISH, message_of, msg
from pnp.core.options import Choice, Printing
from pnp.game.rules import parse_players
from pnp.pipeline.opening import Check

ALL = "all"  # lifts the command line's --players or --only
_PRINT_OPTIONS = (*(each.name for each in fields(Printing)), "no_saved_printer")
_FEEDING = ("manual_duplex", "reverse_backs")
_OFF = "no"  # switches off what a saved printer has switched on


@dataclass(frozen=True)
class CommandLine:
    game: str | None
    choice: Choice
    checks: Sequence[Check]
    printing_from: Callable[[dict[str, Any]], tuple[Printing, list[str]]]  # raises ValueError
    other_games: Mapping[str, str] = field(default_factory=dict)  # that the page may open, by their keys
    name: str = "preview"  # of the command
    add_on: str = ""  # the address of a module that adds to the page, and gives it a home from which to open any game


def page_language(command_line: CommandLine, query: Mapping[str, str], browser: str) -> str:
    """The page's choice, else --lang, else PNP_LANG, else the browser's or the system's, whichever is not English."""
    asked = query.get("lang"), command_line.choice.lang, os.environ.get("PNP_LANG")
    preferred = re.split("[,;]", browser)[0]  # from an Accept-Language header
    return own_language(*asked, None if preferred.startswith(ENGLISH) else preferred)


class PageRequest:
    """One request. The page names its options as the command line does."""

    def __init__(self, command_line: CommandLine, query: Mapping[str, str], language: str = ENGLISH) -> None:
        self.language = language  # of the page's own words
        self._command_line, self._query = command_line, {key: value for key, value in query.items() if value}
        self.checks, self.draft = command_line.checks, "draft" in self._query
        self.game = self._game(self._query.get("game"))
        # Options that were typed for one game mean nothing to another.
        is_other = command_line.game and self.game != command_line.game and "same_options" not in self._query
        self.choice = self._choice(Choice(lang=command_line.choice.lang) if is_other else command_line.choice)

    def printing(self) -> tuple[Printing, list[str]]:
        """With the options that a saved printer filled in."""
        given = {name: self._query.get(name) for name in _PRINT_OPTIONS}
        if given["layout"] not in (None, "duplex"):  # the page hides these, and keeps them for a return to duplex
            given |= dict.fromkeys(("flip", "back_offset", *_FEEDING))
        off: dict[str, Any] = {name: False for name in _FEEDING if given[name] == _OFF}
        try:
            printing, saved = self._command_line.printing_from(given | off)
        except ValueError as error:
            raise Fault("wrong-value", message_of(error), hint=msg("preview.change_options")) from None
        flags = [f"--{name.replace('_', '-')}" for name in off]
        return replace(printing, **off), [option for option in saved if option not in flags]

    def _game(self, key: str | None) -> str:
        """The page can open a built-in game or one of `other_games`, and never a path. Empty on an add-on's home."""
        typed, has_home = self._command_line.game, bool(self._command_line.add_on)
        if has_home and self._query.get("view") == "home":
            return ""
        if typed and not (has_home and key):
            return typed
        if key in bundled.game_names():
            return str(key)
        if game := self._command_line.other_games.get(key or ""):
            return game
        raise Fault("game-missing", msg("starters.no_builtin", name=key or ""))

    def _choice(self, typed: Choice) -> Choice:
        asked: dict[str, Any] = {key: self._query[key] for key in ("lang", "edition") if key in self._query}
        if players := self._query.get("players"):
            try:
                asked["players"] = None if players == ALL else parse_players(players)
            except ValueError as error:
                raise Fault("players", message_of(error)) from None
        if self._query.get("only") == ALL:
            asked["only"] = ()
        return replace(typed, **asked)
