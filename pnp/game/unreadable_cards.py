"""Which cards a fault may have lost or spoilt. Counting those would report the same fault a second time."""

from collections.abc import Iterable, Iterator, Mapping

from pnp.core.diagnostics import Diagnostic, Span, nearest
from pnp.game.spec import GameSpec
from pnp.source.nodes import Node, Table, Text, where
from pnp.source.spec import key_name

UnreadableCards = Mapping[str, str]  # the fields that are known of such cards; with none, they could be any
_OF_CARDS = ("cards", "add", "change", "remove", "fields", "columns", "sheet", "extends")


def known_of(entry: Table) -> UnreadableCards:
    known = {key: node.lower() for key, node in entry.items() if isinstance(node, Text) and node and key != "id"}
    return known | ({"deck": key_name(known["deck"])} if "deck" in known else {})


def unreadable_by(errors: Iterable[Diagnostic], root: Node) -> Iterator[UnreadableCards]:
    """The cards that each error in a game file may have lost, judged by the key that the error lies under."""
    for error in errors:
        key, node = _under(root, error.at)
        known = {}
        if _meant(key) in ("decks", "tokens", "standees", "boards"):
            deck, node = _under(node, error.at)
            key, _ = _under(node, error.at)
            known = {"deck": key_name(deck)} if deck else {}
        if _meant(key) in ("", *_OF_CARDS):
            yield known


def _meant(key: str) -> str:
    return nearest(key_name(key).lstrip("_"), [*GameSpec.__struct_fields__, "secret"]) or ""


def _under(node: Node | None, at: Span | None) -> tuple[str, Node | None]:
    """The last key that starts before that place, with its value."""
    found: tuple[str, Node | None] = "", None
    if isinstance(node, Table) and at and at.line:
        for key, value in node.items():
            if (start := where(key)) and (start.line or 0, start.column or 0) <= (at.line, at.column or 1):
                found = key, value
    return found
