"""A template made ready for one theme and one card size: what is the same on every card is worked out once."""

from collections.abc import Hashable, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

import msgspec

from pnp.core import bundled
from pnp.core.diagnostics import Fault, Report, Span, did_you_mean, hint_of
from pnp.core.geometry import Size
from pnp.core.messages import message_of, msg
from pnp.elements import lengths
from pnp.elements.element import Element
from pnp.elements.keys import Context, Key
from pnp.elements.kinds import KEYS, KINDS
from pnp.elements.values import words_in
from pnp.layout.solver import Layouts
from pnp.source import expressions
from pnp.source.expressions import Comparison, has_expression
from pnp.source.nodes import Node, Table, Text, as_node, natural, texts_in
from pnp.template.load import Template
from pnp.template.source import ElementSource
from pnp.template.theme import Theme

SAFE = 3.0
DPI = 300
_BARE = ("if", "repeat")  # their expressions need no braces


class Mentions(msgspec.Struct, frozen=True):
    """What some expressions use."""

    names: frozenset[str] = frozenset()
    users_names: frozenset[str] = frozenset()  # those outside pnp's own templates, as are the two below
    negated: tuple[tuple[str, Span], ...] = ()
    comparisons: tuple[tuple[Comparison, Span], ...] = ()

    def plus(self, other: "Mentions") -> "Mentions":
        return Mentions(
            self.names | other.names,
            self.users_names | other.users_names,
            self.negated + other.negated,
            self.comparisons + other.comparisons,
        )

    def without(self, name: str) -> "Mentions":
        """The same without a field's name, for where a named value hides that field."""
        negated = tuple(each for each in self.negated if each[0] != name)
        comparisons = tuple(each for each in self.comparisons if each[0].name != name)
        return Mentions(self.names - {name}, self.users_names - {name}, negated, comparisons)


class CompiledElement(msgspec.Struct, frozen=True):
    """An element with the values that depend on the card still open."""

    kind: type[Element]
    settled: dict[str, Any]  # by the names of the element's attributes
    open: tuple[tuple[str, Node, Key], ...]
    when: Text | None
    repeat: Text | None
    named_values: Mapping[str, Node]
    constants: Mapping[str, Any]  # those named values that hold no expression
    content: Text | None  # of a text, a picture or an icon
    children: tuple["CompiledElement", ...]
    negated: tuple[tuple[str, Span], ...]  # in its own keys
    mentions: Mentions  # with its children's
    made: dict[Hashable, Element]  # the elements that it gave on recent cards, by their values


class CompiledTemplate(msgspec.Struct, frozen=True):
    template: Template
    root: CompiledElement
    safe: float
    context: Context
    values_read: dict[tuple[int, str, Any], Any]  # the keys with expressions that have been read, by their values
    layouts: Layouts
    is_sound: bool  # neither it nor the theme has an error


def compile_template(template: Template, size: Size, theme: Theme, report: Report) -> CompiledTemplate:
    ideal = template.designed_for or size
    context = Context(theme, min(size.width / ideal.width, size.height / ideal.height), template.dpi or DPI, report)
    safe, errors = SAFE, report.error_count
    if template.safe:
        with report.catching():
            safe = read("safe", template.safe, Key(lengths.unscaled, "", SAFE, str, False), context)
    _check_avoided(template, report)
    root = _compiled(template.root, {"colour": "ink"}, context)
    is_sound = template.is_sound and theme.is_sound and report.error_count == errors
    return CompiledTemplate(template, root, safe, context, {}, Layouts(), is_sound)


def read(name: str, node: Node, key: Key, context: Context) -> Any:
    """A value that came from a card is blamed on the card's line, and any other on the template's."""
    try:
        return key.read(node, context)
    except ValueError as error:
        message = msg("template.wrong_value", key=name, cause=message_of(error))
        raise Fault("wrong-value", message, node.at, hint_of(error, msg("template.see_elements"))) from None


@lru_cache(maxsize=256)
def is_built_in(file: Path) -> bool:
    return file.is_relative_to(bundled.TEMPLATES) or file.is_relative_to(bundled.GAMES)


def _compiled(source: ElementSource, inherited: dict[str, Any], context: Context) -> CompiledElement:
    kind, at = KINDS.get(source.holds, Element), source.keys.at
    inherited = inherited | {name: node for name, node in source.keys.items() if name in KEYS and KEYS[name].inherited}
    typed = {name: node for name, node in source.keys.items() if name not in inherited and name not in ("id", "with")}
    typed |= {
        name: node if isinstance(node, Node) else Text(node, at)
        for name, node in inherited.items()
        if name in kind.keys
    }
    settled: dict[str, Any] = {"origin": at} | ({"id": str(source.keys["id"])} if "id" in source.keys else {})
    unsettled, own, outer, sound = [], Mentions(), Mentions(), dict[str, Text]()
    for name, node in typed.items():
        with context.report.catching():
            found = _mentions(node, name in _BARE)
            # A repeat is worked out before the element's own named values are.
            own, outer = (own, outer.plus(found)) if name == "repeat" else (own.plus(found), outer)
            if name not in kind.keys:
                if isinstance(node, Text):
                    sound[name] = node
            elif any(map(has_expression, texts_in(node))):
                unsettled.append((name, node, kind.keys[name]))
            else:
                settled[name] = read(name, as_node(node, node.at), kind.keys[name], context)
    children = tuple(_compiled(child, inherited, context) for child in source.children)
    mentions, named = own, {}
    for child in children:
        mentions = mentions.plus(child.mentions)
    for name, node in reversed(source.named_values.items()):
        with context.report.catching():
            mentions, named[str(name)] = mentions.without(name).plus(_mentions(node, False)), node
    when, repeat, content = sound.get("if"), sound.get("repeat"), sound.get(source.holds)
    # A field that only decides an `if`, and is not printed under it, is taken to be a flag.
    if when and (flag := when.strip("{} ")).isidentifier() and not is_built_in(when.at.file):
        inside = [*(child.mentions.names for child in children), _mentions(content, False).names if content else ()]
        if flag not in named and not any(flag in names for names in inside):
            outer = outer.plus(Mentions(comparisons=((Comparison(flag, None), when.at),)))
    kind = kind if content is not None or kind.holds_children else Element  # its content has a fault
    named = dict(reversed(named.items()))
    constants = {name: natural(node) for name, node in named.items() if not any(map(has_expression, texts_in(node)))}
    return CompiledElement(
        kind=kind,
        settled=settled,
        open=tuple(unsettled),
        when=when,
        repeat=repeat,
        named_values=named,
        constants=constants,
        content=content,
        children=children,
        negated=own.negated,
        mentions=mentions.plus(outer),
        made={},
    )


def _mentions(node: Node, bare: bool) -> Mentions:
    """Raises a Fault for an expression that cannot be read."""
    found = Mentions()
    for text in (text for text in texts_in(node) if bare or has_expression(text)):
        _, names, negated, comparisons = expressions.compiled(text, bare=bare)
        if is_built_in(text.at.file):
            found = found.plus(Mentions(names))
        else:
            places = tuple((name, text.at) for name in sorted(negated)), tuple((each, text.at) for each in comparisons)
            found = found.plus(Mentions(names, names, *places))
    return found


def _check_avoided(template: Template, report: Report) -> None:
    root = template.root
    ids = [str(each.keys["id"]) for each in root.walk() if "id" in each.keys]
    for node in (each.keys["avoid"] for each in root.walk() if "avoid" in each.keys):
        if any(map(has_expression, texts_in(node))) or isinstance(node, Table):
            continue
        for name in words_in(node):
            if name not in ids:
                message = msg("template.no_id_to_avoid", name=name, file=template.path.name)
                report.error("unknown-key", message, name.at, did_you_mean(name, ids))
