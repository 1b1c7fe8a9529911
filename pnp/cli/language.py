"""The language that this run of the command line speaks."""

from collections.abc import Sequence
from contextvars import ContextVar
from itertools import pairwise

_asked: ContextVar[str | None] = ContextVar("lang", default=None)


def note_arguments(arguments: Sequence[str]) -> None:
    """Finds `--lang` before the parser runs, so that the help and the parser's own errors follow it too."""
    words = [part for each in arguments for part in each.split("=", 1)]
    _asked.set(dict(pairwise(words)).get("--lang"))


def spoken() -> str:
    from pnp.core.language import own_language

    return own_language(_asked.get())


def worded(text: str) -> str:
    """A Message in the spoken language. Any other text stays as it is."""
    from pnp.core.messages import Message

    return text.in_language(spoken()) if isinstance(text, Message) else text
