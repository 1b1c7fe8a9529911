"""The cells of a card that is typed as an entry, with keys."""

from collections.abc import Iterator
from typing import Any

from pnp.core.diagnostics import Span
from pnp.core.language import language_tag
from pnp.core.messages import msg
from pnp.game.languages import ANY, Localised
from pnp.game.model import Card
from pnp.source.nodes import Items, Node, Table, Text, is_empty, natural, printed, texts_in
from pnp.source.spec import key_name


def is_translated(card: Card, key: str) -> bool:
    node = card.entry.get(key)
    return isinstance(node, Table) and (
        key in ("name", "text") or ANY in node or isinstance(card.fields.get(key), Localised)
    )


def text_in(card: Card, key: str, lang: str) -> str:
    """A translation that is missing is an empty cell. Copies that differ have their values in one cell."""
    node = per_copy_keys(card).get(key, card.entry.get(key))
    if isinstance(node, Table) and is_translated(card, key):
        node = next((node[tag] for tag in node if language_tag(tag) == lang), node.get(ANY))
    return "" if node is None or is_empty(node) else str(node) if isinstance(node, Text) else printed(natural(node))


def why_locked(card: Card, key: str) -> str | None:
    node, at = per_copy_keys(card).get(key, card.entry.get(key)), card.at(key)
    is_plain_list = isinstance(node, Items) and all(isinstance(each, Text) and "," not in each for each in node)
    if (
        node is None
        or isinstance(node, Text)
        or is_plain_list
        or (isinstance(node, Table) and is_translated(card, key))
    ):
        return None
    return msg("studio_cards.has_parts", file=at.file.name, line=at.line)


def per_copy_keys(card: Card) -> dict[str, Node]:
    lists = card.entry.get("per_copy")
    return {key_name(key): node for key, node in lists.items()} if isinstance(lists, Table) else {}


def with_text(card: Card, key: str, text: str, lang: str) -> Any:
    """The key's whole value, with that text in place of the cell's."""
    node = card.entry.get(key)
    if isinstance(node, Items):
        return [each.strip() for each in text.split(",") if each.strip()]
    if isinstance(node, Table) and is_translated(card, key):
        return {language_tag(tag) or tag: each for tag, each in node.items()} | {lang: text}
    return text


def places_of(node: Node) -> Iterator[str]:
    for each in (node, *texts_in(node)):
        yield f"{each.at.file.name}:{each.at.line}:{each.at.column}"


def is_inside(at: Span, entry: Span) -> bool:
    """In JSON, a value is at the start of the object that holds it."""
    start, place = (entry.line or 0, entry.column or 0), (at.line or 0, at.column or 0)
    return (
        at.file == entry.file
        and start <= place
        and place <= (entry.end or (start if at.file.suffix.lower() != ".json" else place))
    )
