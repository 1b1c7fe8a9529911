"""The marks that other card tools use in a table's texts, and what to print for each."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from pnp.game.model import Card
from pnp.source.spec import key_name

_MARK = re.compile(r"(?P<line>%n|\\13\\)|\{\{ ?(?P<word>[^\W\d][\w-]*) ?}}|(?<!\\)\[(?P<sign>[a-z][a-z_-]+)](?!\()")


def other_tools_marks(cards: Sequence[Card]) -> dict[str, str]:
    """As the game key `replace`. A symbol that pnp has no picture for is printed as its name, in bold brackets."""
    found = [match for card in cards for text in _texts(card) for match in _MARK.finditer(text)]
    uses = Counter(match.lastgroup for match in found)
    fields = {"name", *(key for card in cards for key in card.fields)}
    marks = {}
    for match in found:
        word = match["word"] or match["sign"]
        if match["word"] and key_name(word) in fields:
            marks[match[0]] = f"{{{key_name(word)}}}"
        elif uses[match.lastgroup] > 1:
            marks[match[0]] = f"<b>[{word}]</b>" if word else "\n"
    return marks


def _texts(card: Card) -> Iterator[str]:
    yield from card.text.texts.values()
    yield from (value for key, value in card.fields.items() if isinstance(value, str) and not key.startswith("_"))
