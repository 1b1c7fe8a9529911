"""Entries become Cards: defaults settled, values checked."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from pnp.core import limits
from pnp.core.diagnostics import Fault, Report
from pnp.core.geometry import CARD_SIZES
from pnp.game.entries import given, id_of, per_copy
from pnp.game.languages import ANY, NO_TEXT, Localised, language_tag
from pnp.game.model import Card
from pnp.game.spec import CardSpec
from pnp.source.nodes import Node, Table, Text, is_empty, natural, where
from pnp.source.spec import key_name, read_as

KEYS = frozenset(CardSpec.__struct_fields__)
DEFAULT_TEMPLATE = "default"
DEFAULT_BACK = "default-back"


def languages_of(entry: Table) -> Iterator[str]:
    """The languages that its name and text are given in."""
    for key in ("name", "text"):
        if isinstance(texts := entry.get(key), Table):
            yield from filter(None, (language_tag(tag) for tag, text in texts.items() if not is_empty(text)))


def original_language(entries: Sequence[Table]) -> list[str]:
    """That of a plain `name` beside a `name.zh-TW`, which could otherwise never be printed."""
    fields = (entry.get(key) for entry in entries for key in ("name", "text"))
    plain = "".join(str(each.get(ANY, "")) for each in fields if isinstance(each, Table))
    return [] if not plain else ["zh-TW"] if any("一" <= character <= "鿿" for character in plain) else ["en"]


def make_cards(
    typed: Table, defaults: Table, art: Mapping[str, Path], languages: Collection[str], new: bool, report: Report
) -> list[Card]:
    """The Cards of one entry. `defaults` are its deck's, and `art` is pictures by card id."""
    # A card may well be called "null"; any other key that is left empty falls back to its default.
    own = {key: node for key, node in typed.items() if not is_empty(node)}
    if isinstance(name := typed.get("name"), Text) and name:
        own["name"] = Text(name, name.at)
    entry = Table(typed.at, {**defaults, **own})
    for key in [key for key in typed if key not in entry]:
        entry[key] = typed[key]  # it has a line to point at
    before = report.error_count
    whole = _spec(entry, report)
    sound = report.error_count == before
    if whole.copies > limits.COPIES:
        message = f"{whole.copies:,} copies is past the limit of {limits.COPIES:,}"
        raise Fault("limit", message, entry["copies"].at, "print the sheet more than once instead")
    for key, values in whole.per_copy.items():
        if key_name(key) in ("id", "deck", "copies", "like", "combine", "per_copy"):
            raise Fault("wrong-value", f"copies cannot differ in `{key}`", entry["per_copy"].at, "make them two cards")
        at = entry.get("copies", entry).at
        # An extension may take fewer copies of a card, and they are the first ones.
        inherited = new and (where(key) or at).file != at.file
        if len(values) != whole.copies and not (inherited and whole.copies < len(values)) and sound:
            message = f"`copies` of `{id_of(entry)}` is {whole.copies}, but `per_copy` lists {len(values)} for `{key}`"
            say = report.warn if inherited else report.error
            say("per-copy", message, at, "under `per_copy`, list one value for each copy; `~` is none")
            sound = False
    cards = []
    for variant, copies in per_copy(entry, whole.copies):
        spec = whole if variant is entry else _spec(variant, report)
        picture = art.get(id_of(entry))
        back = spec.back or DEFAULT_BACK
        cards.append(
            Card(
                id=id_of(entry),
                deck=key_name(spec.deck or ""),
                name=spec.name or NO_TEXT,
                text=spec.text or NO_TEXT,
                copies=copies,
                size=spec.size.size if spec.size else CARD_SIZES["standard"],
                template=spec.template or DEFAULT_TEMPLATE,
                back=None if back.lower() == "none" else back,
                art=spec.art or (str(picture) if picture else None),
                fields=field_values(variant, languages, report, KEYS),
                entry=variant,
                new=new,
            )
        )
    return cards


def counts_stand(entry: Table) -> bool:
    """Whether an entry with a fault can still be counted, since the fault is not in its copies."""
    copies = given(entry, "copies")
    return "per_copy" not in entry and (copies is None or (isinstance(copies, Text) and copies.isdecimal()))


def _spec(entry: Table, report: Report) -> CardSpec:
    return read_as(CardSpec, Table(entry.at, {key: node for key, node in entry.items() if key in KEYS}), report)


def field_values(table: Table, languages: Collection[str], report: Report, but: Collection[str] = ()) -> dict[str, Any]:
    return {
        key: _field(node, languages, report) for key, node in table.items() if key not in but and not is_empty(node)
    }


def _field(node: Node, languages: Collection[str], report: Report) -> Any:
    """A mapping is a translation if its keys are the game's languages; `{hp: 3}` is not."""
    if isinstance(node, Table) and node and all(isinstance(text, Text) for text in node.values()):
        tags = {ANY if key == ANY else language_tag(key) for key in node}
        if None not in tags and tags & {ANY, "en", "zh-TW", *languages}:
            return Localised.read(node, report)
    return natural(node)
