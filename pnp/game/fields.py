"""The values of a card's fields, and of a lookup's rows."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

from pnp.core import messages
from pnp.core.diagnostics import Report
from pnp.core.language import is_real_language, language_tag
from pnp.game.languages import ANY, Localised
from pnp.source.nodes import Flag, Node, Table, Text, flag_of, is_empty, natural


def field_values(table: Table, languages: Sequence[str], report: Report, but: Collection[str] = ()) -> dict[str, Any]:
    return {
        key: _field_value(node, languages, report)
        for key, node in table.items()
        if key not in but and not is_empty(node)
    }


def _field_value(node: Node, languages: Sequence[str], report: Report) -> Any:
    if not (isinstance(node, Table) and _is_translation(node, languages)):
        return natural(node)
    if [key for key, text in node.items() if not is_empty(text)] == [ANY] and not any(map(str.isalpha, str(node[ANY]))):
        return natural(node[ANY])  # a number needs no translation
    return Localised.read(node, report).among(languages)


def _is_translation(node: Table, languages: Sequence[str]) -> bool:
    """Whether a map is one text in several languages. `{en: Elf, fr: Elfe}` is; `{de: 1, en: 2}` is not."""
    tags = {ANY if key == ANY else language_tag(key) or "?" for key in node}
    known = {ANY, *messages.languages(), *languages}
    if "?" in tags or not tags & known or not all(isinstance(text, Text) for text in node.values()):
        return False
    worded = any(isinstance(natural(text), str) for text in node.values())
    return ANY in tags or tags <= known or (worded and all(map(is_real_language, tags - known)))


def yes_or_no_fields(rows: Iterable[Mapping[str, Any]]) -> set[str]:
    """The fields in which every row has a yes-or-no word, or nothing."""
    found, others = set[str](), set[str]()
    for row in rows:
        for key, value in row.items():
            if key not in others:
                (found if isinstance(value, bool) or _is_yes_or_no(value) else others).add(key)
    return found - others


def with_flags(row: Mapping[str, Any], keys: Collection[str]) -> dict[str, Any]:
    return {key: Flag(value, value.at) if key in keys and _is_yes_or_no(value) else value for key, value in row.items()}


def _is_yes_or_no(value: object) -> bool:
    return isinstance(value, Text) and flag_of(value) is not None
