"""Diagnostics for the page, each with the cards that it should stand beside."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from pnp.core.diagnostics import Diagnostic, Span
from pnp.game.model import Card
from pnp.preview.gallery import Json
from pnp.source import files
from pnp.source.nodes import Items, Node, Table

_MOST = 200


def described(diagnostics: Iterable[Diagnostic], cards: Iterable[Card] = ()) -> list[Json]:
    """Errors first. One that names no card, such as a slip in the YAML, is given the card typed on its line."""
    ordered = sorted(diagnostics, key=lambda each: each.severity != "error")[:_MOST]
    lines = _lines_of(cards) if any(each.at and not each.cards for each in ordered) else {}
    return [
        each.as_json() | {"place": place(each.at), "cards": list(each.cards) or _typed_at(each.at, lines)}
        for each in ordered
    ]


def place(at: Span | None) -> Json | None:
    return {"file": at.file.name, "line": at.line, "table": _is_table(at.file)} if at else None


def _is_table(path: Path) -> bool:
    return path.suffix.lower() in files.TABLE.suffixes


def _lines_of(cards: Iterable[Card]) -> dict[tuple[Path, int], str]:
    owners: dict[tuple[Path, int], str] = {}
    for card in cards:
        file, first, _ = card.at()
        if first:
            last = max([first, *(at.line or 0 for at in _spans(card.entry) if at.file == file)])
            # The next card takes over from its own first line. The line after the last is where one types on.
            owners |= {(file, line): card.id for line in range(first, last + 1)}
            if not _is_table(file):
                owners.setdefault((file, last + 1), card.id)
    return owners


def _spans(node: Node) -> Iterator[Span]:
    yield node.at
    for child in node.values() if isinstance(node, Table) else node if isinstance(node, Items) else ():
        yield from _spans(child)


def _typed_at(at: Span | None, lines: Mapping[tuple[Path, int], str]) -> list[str]:
    return [lines[at.file, at.line]] if at and at.line and (at.file, at.line) in lines else []
