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
from pnp.studio.cards.homes import Home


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
    if node is None or is_empty(node):
        return ""
    return str(node) if isinstance(node, Text) else printed(natural(node))


def why_locked(card: Card, key: str) -> str | None:
    node, at = per_copy_keys(card).get(key, card.entry.get(key)), card.at(key)
    is_plain_list = isinstance(node, Items) and all(isinstance(each, Text) and "," not in each for each in node)
    is_translation = isinstance(node, Table) and is_translated(card, key)
    if node is None or isinstance(node, Text) or is_plain_list or is_translation:
        return None
    return msg("studio_cards.has_parts", file=at.file.name, line=at.line)


def per_copy_keys(card: Card) -> dict[str, Node]:
    lists = card.entry.get("per_copy")
    return {key_name(key): node for key, node in lists.items()} if isinstance(lists, Table) else {}


def as_typed(node: Node) -> Any:
    """A value that can be written in another place. A `~` becomes "", since it would get quotes and so be a text."""
    if isinstance(node, Text):
        return "" if is_empty(node) else node
    return list(map(as_typed, node)) if isinstance(node, Items) else {key: as_typed(node[key]) for key in node}


def with_text(card: Card, key: str, text: str, lang: str, first: str, splits: bool) -> Any:
    """The key's whole value, with `text` for one language.

    If `splits`, a text that served for every language is kept as the `first` language's.
    """
    node = card.entry.get(key)
    if isinstance(node, Items):
        return [each.strip() for each in text.split(",") if each.strip()]
    if isinstance(node, Table) and is_translated(card, key):
        return {first if tag == ANY else language_tag(tag) or tag: as_typed(node[tag]) for tag in node} | {lang: text}
    return {first: node, lang: text} if splits and node is not None and not is_empty(node) else text


def type_value(home: Home, key: str, text: str, lang: str, whole: Any) -> None:
    """Writes only that language's text if the entry keeps languages apart, and otherwise the `whole` value."""
    document, keys = home
    own = document.get(keys) or {}
    tags = {
        language_tag(typed.rpartition(".")[2]): typed
        for typed in own
        if key_name(typed.rpartition(".")[0]) == key_name(key)
    }
    held = document.get([*keys, key])
    if lang in tags:
        document.set([*keys, tags[lang]], text)
    elif isinstance(held, dict):
        document.set([*keys, key, next((tag for tag in held if language_tag(tag) == lang), lang)], text)
    elif tags and isinstance(whole, dict):  # the plain key is for the one language that has no key of its own
        document.set([*keys, key if held and len(whole) == len(tags) + 1 else f"{key}.{lang}"], text)
    else:
        document.set([*keys, key], whole)


def type_per_copy(home: Home, card: Card, key: str, text: str, copies: int) -> None:
    """One value serves for all the copies."""
    keys, values = [*home.keys, "per_copy"], [each.strip() for each in text.split(",")]
    if home.document.get(keys) is None:
        home.document.set(keys, as_typed(card.entry["per_copy"]))
    home.document.set([*keys, key], values if len(values) > 1 else values * copies)


def places_of(node: Node) -> Iterator[str]:
    for each in (node, *texts_in(node)):
        yield f"{each.at.file.name}:{each.at.line}:{each.at.column}"


def is_inside(at: Span, entry: Span) -> bool:
    """In JSON, an entry does not know where it ends."""
    start, place = (entry.line or 0, entry.column or 0), (at.line or 0, at.column or 0)
    end = entry.end or (place if at.file.suffix.lower() == ".json" else start)
    return at.file == entry.file and start <= place <= end
