"""What the simulation asks of a referee, and what one game gives back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple, Protocol

from pnp.core.messages import ENGLISH, listed, msg
from pnp.game.model import Card


class PlayOptions(NamedTuple):
    """Options that the game's rules file does not know. None means the referee's default."""

    forget: float | None = None  # Camelot: the chance that a bot forgets a rumor once it is covered
    short: bool | None = None  # Sherwood: take out the items of roles that are not in the game


@dataclass(slots=True, eq=False)
class Play:
    """One playing of one card."""

    id: str
    mattered: bool = False


class GameResult(NamedTuple):
    winner: str
    turns: Sequence[int]  # by seat
    plays: Sequence[Play]
    flow: Mapping[str, float]  # by the keys of the referee's `measures`


class Measure(NamedTuple):
    label: str
    share: bool = False  # whether it is a share of games, and not a number in each


class Trace:
    """Explains a game or a scoring line by line. Most games are not traced, so without `lines` it does nothing."""

    def __init__(self, lines: list[str] | None = None, lang: str = ENGLISH, indent: str = "") -> None:
        self.lines, self.lang, self.indent = lines, lang, indent

    def __call__(self, key: str, /, **values: object) -> None:
        """Adds the message `trace.KEY`. A list is written with commas."""
        if self.lines is not None:
            words = {name: listed(each) if isinstance(each, list) else each for name, each in values.items()}
            self.lines.append(self.indent + msg(f"trace.{key}", **words).in_language(self.lang))


NO_TRACE = Trace()


class Match(Protocol):
    """One set-up of one game, ready to be played any number of times."""

    sides: Mapping[str, str]  # id: name
    measures: Mapping[str, Measure]
    play_options: PlayOptions  # with the defaults filled in; those that mean nothing in this game are None
    cards: Sequence[Card]  # all that can be played
    blanks: Sequence[Card]  # those of them that have no effect, and should

    def play(self, rng: Random, trace: Trace = NO_TRACE) -> GameResult: ...
