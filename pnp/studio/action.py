"""What the page can ask of the studio. An action is a function of an Editor and of the page's arguments."""

from collections.abc import Callable
from typing import Any, ClassVar, NamedTuple

import msgspec

Action = Callable[..., Any]  # returns a Download, or anything that can be sent as JSON


class Arguments(msgspec.Struct, kw_only=True):
    """Subclass it for an action that takes any."""

    only_cards: ClassVar[bool] = False  # it changes only cards' values, so the compiled templates still hold
    slow: ClassVar[bool] = False  # it may take seconds, so it runs beside the engine's thread


class Slow(Arguments):
    slow = True


class Download(NamedTuple):
    name: str
    data: bytes
