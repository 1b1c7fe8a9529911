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
    """For errors in a game file, by the key that each lies under."""
    for error in errors:
        key, node = _under(root, error.at)
        key, unreadable_cards = _meant(key), {}
        if key in ("decks", "tokens", "standees", "boards"):
            deck, node = _under(node, error.at)
            key, unreadable_cards = _meant(_under(node, error.at)[0]), {"deck": key_name(deck)} if deck else {}
        if not key or key in _OF_CARDS:
            yield unreadable_cards


def _meant(key: str) -> str:
    return nearest(key_name(key).lstrip("_"), [*GameSpec.__struct_fields__, "secret"]) or ""


def _under(node: Node | None, at: Span | None) -> tuple[str, Node | None]:
    """The last key that starts before that place, with its value."""
    found: tuple[str, Node | None] = "", None
    for key, value in node.items() if isinstance(node, Table) else ():
        if (
            at
            and at.line
            and (start := where(key))
            and (start.line or 0, start.column or 0) <= (at.line, at.column or 1)
        ):
            found = key, value
    return found
