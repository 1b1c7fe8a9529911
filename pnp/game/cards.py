"""Makes Cards from entries, by filling in their defaults and checking their values."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from pnp.core import limits
from pnp.core.diagnostics import Fault, Report
from pnp.core.geometry import CARD_SIZES
from pnp.core.language import language_tag
from pnp.core.messages import msg
from pnp.game.entries import given, id_of, per_copy
from pnp.game.fields import field_values
from pnp.game.languages import ANY, NO_TEXT
from pnp.game.model import Card
from pnp.game.pieces import Form
from pnp.game.spec import CardSpec
from pnp.source.nodes import Node, Table, Text, is_empty, where
from pnp.source.spec import key_name, read_as

KEYS = frozenset(CardSpec.__struct_fields__)
DEFAULT_TEMPLATE = "default"
AUTO_TEMPLATE = "auto"  # the default for a table with no game file
DEFAULT_BACK = "default-back"


def languages_of(entry: Table) -> Iterator[str]:
    """The languages that its name and text are given in."""
    for key in ("name", "text"):
        if isinstance(texts := entry.get(key), Table):
            yield from filter(None, (language_tag(tag) for tag, text in texts.items() if not is_empty(text)))


def original_language(entries: Sequence[Table]) -> list[str]:
    """The language of a plain `name` that stands beside a `name.zh-TW`. Without it, that could never be printed."""
    fields = (entry.get(key) for entry in entries for key in ("name", "text"))
    plain = "".join(str(each.get(ANY, "")) for each in fields if isinstance(each, Table))
    if not plain or not any(tag for entry in entries for tag in languages_of(entry)):
        return []
    return ["zh-TW" if any("\u4e00" <= character <= "\u9fff" for character in plain) else "en"]


def make_cards(
    typed: Table,
    defaults: Mapping[str, Node],
    report: Report,
    *,
    usual_template: str,
    picture: Path | None,
    languages: Sequence[str],
    new: bool,
    form: Form,
) -> list[Card]:
    """The Cards of one entry. `defaults` are its deck's, and `picture` is the one in `art_folder` with its id."""
    # A card may well be called "null"; any other key that is left empty falls back to its default.
    own = {key: node for key, node in typed.items() if not is_empty(node)}
    if isinstance(name := typed.get("name"), Text) and name:
        own["name"] = Text(name, name.at)
    entry = Table(typed.at, {**defaults, **own})
    for key, node in typed.items():
        entry.setdefault(key, node)  # even an empty key has a line for a diagnostic to point at
    before = report.error_count
    whole = _spec(entry, report)
    _check_copies(entry, whole, new, report.error_count == before, report)
    cards = []
    for variant, copies in per_copy(entry, whole.copies):
        spec = whole if variant is entry else _spec(variant, report)
        back = spec.back or DEFAULT_BACK
        cards.append(
            Card(
                id=id_of(entry),
                deck=key_name(spec.deck or ""),
                name=spec.name.among(languages) if spec.name else NO_TEXT,
                text=spec.text.among(languages) if spec.text else NO_TEXT,
                copies=copies,
                size=spec.size.size if spec.size else CARD_SIZES["standard"],
                template=spec.template or usual_template,
                back=None if back.lower() == "none" else back,
                art=spec.art or (str(picture) if picture else None),
                fields=field_values(variant, languages, report, KEYS),
                entry=variant,
                new=new,
                form=form,
            )
        )
    return cards


def _check_copies(entry: Table, spec: CardSpec, new: bool, sound: bool, report: Report) -> None:
    """The lists under `per_copy` are compared with `copies` only while the entry has no other fault."""
    if spec.copies > limits.COPIES:
        message = msg("game.copies_limit", copies=spec.copies, limit=limits.COPIES)
        raise Fault("limit", message, entry["copies"].at, msg("game.print_again"))
    for key, values in spec.per_copy.items():
        if key_name(key) in ("id", "deck", "copies", "like", "combine", "per_copy"):
            raise Fault("wrong-value", msg("game.cannot_differ", key=key), entry["per_copy"].at, msg("game.two_cards"))
        at = entry.get("copies", entry).at
        # An extension may take fewer copies of a card, and they are the first ones.
        inherited = new and (where(key) or at).file != at.file
        if len(values) != spec.copies and not (inherited and spec.copies < len(values)) and sound:
            message = msg("game.per_copy", id=id_of(entry), copies=spec.copies, listed=len(values), key=key)
            say = report.warn if inherited else report.error
            say("per-copy", message, at, msg("game.per_copy_hint"))
            sound = False


def can_be_counted(entry: Table) -> bool:
    """Whether an entry with a fault can still be counted, since the fault is not in its copies."""
    copies = given(entry, "copies")
    return "per_copy" not in entry and (copies is None or (isinstance(copies, Text) and copies.isdecimal()))


def _spec(entry: Table, report: Report) -> CardSpec:
    return read_as(CardSpec, Table(entry.at, {key: node for key, node in entry.items() if key in KEYS}), report)
