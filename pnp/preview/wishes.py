"""What the command line set, and what the page asks for on top of that."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any

from pnp.core import bundled
from pnp.core.diagnostics import Fault
from pnp.core.options import Choice, Printing
from pnp.game.rules import parse_players
from pnp.pipeline.opening import Check

ALL = "all"  # lifts the command line's --players or --only
_PRINT_OPTIONS = (*(each.name for each in fields(Printing)), "no_saved_printer")


@dataclass(frozen=True)
class Setting:
    game: str | None
    choice: Choice
    checks: Sequence[Check]
    printing_from: Callable[[dict[str, Any]], tuple[Printing, list[str]]]  # raises ValueError


class Wish:
    """One request. The page names its options as the command line does."""

    def __init__(self, setting: Setting, query: Mapping[str, str]) -> None:
        self._setting, self._query = setting, {key: value for key, value in query.items() if value}
        self.checks, self.draft = setting.checks, "draft" in self._query
        # The page can open a built-in game, and never a path.
        self.game = setting.game or self._query.get("game", "")
        if not setting.game and self.game not in bundled.game_names():
            raise Fault("game-missing", f"there is no built-in game `{self.game}`")
        self.choice = self._choice(setting.choice)

    def printing(self) -> tuple[Printing, list[str]]:
        """With the options that a saved printer filled in."""
        try:
            return self._setting.printing_from({name: self._query.get(name) for name in _PRINT_OPTIONS})
        except ValueError as error:
            raise Fault("wrong-value", str(error), hint="change the print options") from None

    def _choice(self, typed: Choice) -> Choice:
        asked: dict[str, Any] = {key: self._query[key] for key in ("lang", "edition") if key in self._query}
        if players := self._query.get("players"):
            try:
                asked["players"] = None if players == ALL else parse_players(players)
            except ValueError as error:
                raise Fault("players", str(error)) from None
        if self._query.get("only") == ALL:
            asked["only"] = ()
        return replace(typed, **asked)
