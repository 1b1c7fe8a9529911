"""Which card is typed on a line of a file, even if the file has changed since the card could last be read."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from functools import cached_property
from pathlib import Path

from pnp.core.diagnostics import Span
from pnp.game.model import Card
from pnp.source import files
from pnp.source.nodes import Items, Node, Table

_LIST_ENTRY = re.compile(rb"\s*- ")
_Source = tuple[Path, str | None, bytes | None]  # a file, a sheet of it, and its content when the cards were read


class CardLines:
    def __init__(self, cards: Iterable[tuple[Card, bytes | None]], contents: Mapping[Path, bytes]) -> None:
        """Each card comes with the content of its file when it was read. `contents` has the files as they are now."""
        self._cards, self._contents = list(cards), contents

    def cards_at(self, at: Span) -> tuple[str, ...]:
        """The id of one card, or none if that is not certain."""
        now = self._contents.get(at.file)
        for (file, sheet, then), owners in self._owners.items():
            if not at.line or (file, sheet) != (at.file, at.sheet):
                continue
            lines = [at.line]
            if then != now:  # a table's rows are not its lines, so only YAML is compared
                lines = _old_lines(then, now, at.line) if then and now and _is_yaml(file) else []
            if len(found := {owners.get(line) for line in lines}) == 1 and (card := found.pop()):
                return (card,)
        return ()

    @cached_property
    def _owners(self) -> dict[_Source, dict[int, str]]:
        owners: dict[_Source, dict[int, str]] = {}
        for card, content in self._cards:
            if (home := card.at()).line:
                last = max(at.line or 0 for at in _spans(card.entry) if at.file == home.file)
                lines = owners.setdefault((home.file, home.sheet, content), {})
                lines.update(dict.fromkeys(range(home.line, last + 1), card.id))  # a later card overwrites its own
        return owners


def _old_lines(then: bytes, now: bytes, line: int) -> list[int]:
    """The old lines that a new line stands for, or was typed after. Empty if the edit adds or removes an entry."""
    old, new = then.splitlines(), now.splitlines()
    for change, start, end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
        if new_start < line <= new_end:
            if change == "equal":
                return [start + line - new_start]
            if _entries(old[start:end]) != _entries(new[new_start:new_end]):
                return []
            return list(range(start + 1, end + 1)) or [start] * new[line - 1][:1].isspace()
    return []


def _entries(lines: Sequence[bytes]) -> int:
    return sum(bool(_LIST_ENTRY.match(line)) for line in lines)


def _is_yaml(path: Path) -> bool:
    return path.suffix.lower() in files.YAML.suffixes


def _spans(node: Node) -> Iterator[Span]:
    yield node.at
    for child in node.values() if isinstance(node, Table) else node if isinstance(node, Items) else ():
        yield from _spans(child)
