"""A compiled template and a card's fields become a tree of elements."""

from collections.abc import Hashable, Mapping, Sequence
from functools import cache, lru_cache
from typing import Any

from pnp.core import limits
from pnp.core.diagnostics import Fault, Span
from pnp.core.messages import msg
from pnp.elements.content import Content, OnCard
from pnp.elements.element import Element
from pnp.elements.keys import Key
from pnp.elements.row import Row
from pnp.game.model import Card
from pnp.source.expressions import Scope, evaluate, fill, fill_parts, has_expression, holds, names_in
from pnp.source.nodes import Flag, Items, Node, Table, Text, as_node, natural, printed, where
from pnp.template.compile import CompiledElement, CompiledTemplate, is_built_in, read
from pnp.template.scope import typed_in

_MOST_MADE = 200  # of one element
_MOST_REMEMBERED = 2000


class Evaluator:
    """An element with a fault is reported and left out, so that one run finds them all.

    `hidden` has the built-in names that the card's own fields hide. pnp's own templates still see them.
    When `sharing`, an element that comes out as it did on an earlier card is that same object, whose layout is known.
    Its `at` then points to the earlier card.
    """

    def __init__(
        self, compiled: CompiledTemplate, card: Card, on_card: OnCard, hidden: Mapping[str, Any], sharing: bool
    ) -> None:
        self._compiled, self._card, self._on_card, self._hidden = compiled, card, on_card, hidden
        self._context, self._report, self._sharing = on_card.context, on_card.context.report, sharing
        self._count = self._characters = 0

    def tree(self, scope: Scope) -> Element:
        return (self._elements((self._compiled.root,), scope) or (Element(),))[0]

    def _elements(self, siblings: Sequence[CompiledElement], scope: Scope) -> tuple[Element, ...]:
        found = []
        for compiled in siblings:
            try:
                for own in self._repeated(compiled.repeat, scope) if compiled.repeat else (scope,):
                    self._count += 1
                    if self._count > limits.ELEMENTS:
                        raise self._past_limit(msg("template.too_many_elements", limit=limits.ELEMENTS))
                    is_plain = not (compiled.when or compiled.named_values or compiled.negated)
                    inner = own if is_plain else self._if_shown(compiled, own)
                    if inner is not None and (made := self._element(compiled, inner)):
                        found.append(made)
            except Fault as fault:
                self._report.add(fault.diagnostic, self._card.id)
        return tuple(found)

    def _if_shown(self, compiled: CompiledElement, scope: Scope) -> Scope | None:
        """The scope with the element's named values, or None if its `if` fails.

        The `if` is asked first, so that it can guard those values, unless it uses them itself.
        """
        when, named = compiled.when, compiled.named_values
        late = bool(when and named and not names_in(when, bare=True).isdisjoint(named))
        scope = self._with(compiled, scope) if late else scope
        for name, at in compiled.negated:
            self._check_not(name, scope.get(name), at)
        if when and not holds(evaluate(when, self._seen_by(when, scope))):
            self._check_left_out(compiled, when, scope)
            return None
        return self._with(compiled, scope) if named and not late else scope

    def _with(self, compiled: CompiledElement, scope: Scope) -> Scope:
        inner, constants = dict(scope), compiled.constants
        for name, node in compiled.named_values.items():
            inner[name] = constants[name] if name in constants else self._value(node, inner)
        return inner

    def _repeated(self, source: Text, scope: Scope) -> list[Scope]:
        items = evaluate(source, self._seen_by(source, scope))
        items = int(items) if isinstance(items, float) and items.is_integer() else items
        items = int(bool(items)) if isinstance(items, Flag) else items
        at = self._origin(source, items, bare=True)[1]
        if not (items is None or isinstance(items, list | tuple) or (isinstance(items, int) and items >= 0)):
            message = msg("template.cannot_repeat", source=source, value=printed(items))
            raise Fault("wrong-value", message, at, msg("template.cannot_repeat_hint"))
        if (items if isinstance(items, int) else len(items or ())) > limits.REPEATS:
            message = msg("template.too_many_repeats", source=source, limit=limits.REPEATS)
            raise Fault("limit", message, at, msg("template.repeat_fewer"))
        items = range(1, items + 1) if isinstance(items, int) else items or ()
        return [{**scope, "item": item, "index": index} for index, item in enumerate(items, 1)]

    def _element(self, compiled: CompiledElement, scope: Scope) -> Element | None:
        keys, outcome = compiled.settled.copy(), list[Hashable]()  # the values that may differ between cards
        for name, node, key in compiled.open:
            if isinstance(node, Text):
                value = fill(node, self._seen_by(node, scope))
            else:
                value = self._filled(node, scope) or type(node)(node.at)
            outcome.append(same := value if type(value) in (int, str) else (repr(value), typed_in(value)))
            if value is not None and value != "":
                keys[name] = self._read(name, node, key, value, same)
        if (source := compiled.content) is None:
            outcome.append(children := self._elements(compiled.children, scope))
        else:
            value = fill(source, scope := self._seen_by(source, scope))
            if not (text := printed(value)).strip():
                return None
            self._characters += len(text) * (compiled.kind.holds == "text")
            if self._characters > limits.FACE_TEXT:
                raise self._past_limit(msg("template.too_much_text", limit=limits.FACE_TEXT))
            field, at = self._origin(source, value)
            outcome += (text if source.count("{{") < 2 else tuple(fill_parts(source, scope)), field, at.file)
        if self._sharing and (made := compiled.made.get(tuple(outcome))):
            return made
        before = self._report.count, len(self._on_card.asked)
        if source is None:
            made = self._container(compiled, keys, children)
        else:
            keys["at"], keys["label"] = at, field or _label(compiled.kind.holds)
            made = compiled.kind.of(Content(text, lambda: fill_parts(source, scope), source, at, self._on_card), keys)
        if made and made.is_self_contained and before == (self._report.count, len(self._on_card.asked)):
            if len(compiled.made) > _MOST_MADE:
                compiled.made.clear()
            compiled.made[tuple(outcome)] = made
        return made

    def _container(self, compiled: CompiledElement, keys: dict[str, Any], children: tuple[Element, ...]) -> Element:
        keys["at"], keys["label"] = keys["origin"], _LABELS.get(compiled.kind, "")
        if compiled.kind is Row and is_built_in(keys["origin"].file):  # then it is the card that must change
            keys["at"], keys["label"] = self._card.at(), _NUMBERS if compiled.repeat else keys["label"]
        return compiled.kind(**keys, children=children)

    def _read(self, name: str, node: Node, key: Key, value: Any, same: Hashable) -> Any:
        """An expression mostly gives one of a few numbers or words, and each of those is read once for the deck."""
        known, said = self._compiled.values_read, self._report.count
        if (id(node), name, same) in known:
            return known[id(node), name, same]
        if not isinstance(node, Text):  # its parts know where they were typed, and so belong to this card
            return read(name, value, key, self._context)
        result = read(name, as_node(printed(value) if key.typed_as is str else value, node.at), key, self._context)
        if self._report.count == said and len(known) < _MOST_REMEMBERED:
            known[id(node), name, same] = result
        return result

    def _seen_by(self, source: Text, scope: Scope) -> Scope:
        """The scope for an expression. In pnp's own templates, a card's fields do not hide the built-in names."""
        return {**scope, **self._hidden} if self._hidden and is_built_in(source.at.file) else scope

    def _filled(self, node: Node, scope: Scope) -> Node | None:
        """The value of a key with its expressions worked out. What comes out empty is left out."""
        if isinstance(node, Text):
            value = fill(node, self._seen_by(node, scope))
            return None if value in (None, "") else as_node(value, node.at)
        if isinstance(node, Table):
            return Table(node.at, {k: own for k, v in node.items() if (own := self._filled(v, scope)) is not None})
        return Items(node.at, (own for each in node if (own := self._filled(each, scope)) is not None))

    def _value(self, node: Node, scope: Scope) -> Any:
        """A named value, which is typed as a card's field is."""
        if isinstance(node, Text):
            return fill(node, self._seen_by(node, scope)) if has_expression(node) else natural(node)
        if isinstance(node, Table):
            return {key: self._value(each, scope) for key, each in node.items()}
        return [self._value(each, scope) for each in node]

    def _origin(self, source: Text, value: Any, *, bare: bool = False) -> tuple[str, Span]:
        """Which of the card's fields a value came from, if any, and where it was typed."""
        if bare or has_expression(source):
            entry = self._card.entry
            for name in _names_in_order(source, bare):
                if name in entry:
                    return name, where(value) or entry[name].at
        return "", where(value) or source.at

    def _past_limit(self, message: str) -> Fault:
        return Fault("limit", message, Span(self._compiled.template.path), msg("template.repeat_fewer"))

    def _check_not(self, name: str, value: Any, at: Span) -> None:
        """`if: cost` holds for a cost of 0, and so does `if: not cost`."""
        if value == 0 and value is not False:
            message, hint = msg("template.not_zero", name=name), msg("template.not_zero_hint", name=name)
            self._report.warn("ambiguous-value", message, at, hint, self._card.id)

    def _check_left_out(self, compiled: CompiledElement, when: Text, scope: Scope) -> None:
        """`if: answer` is meant to skip cards with no answer, and also skips those whose answer is FALSE."""
        name = when.strip("{} ")
        value = scope.get(name)
        if not (value is False or isinstance(value, Flag)) or not _prints(compiled, name):
            return
        if name not in dict(self._compiled.root.mentions.negated):
            message = msg("template.false_left_out", name=name, value=printed(value))
            hint = msg("template.false_left_out_hint", name=name)
            self._report.warn("unprinted-field", message, when.at, hint, self._card.id)


_LABELS: dict[type[Element], str] = {Row: msg("elements.row")}
_NUMBERS = msg("elements.row_of_numbers")


@cache
def _label(holds: str) -> str:
    return msg(f"elements.a_{holds}")


@lru_cache(maxsize=4096)
def _names_in_order(source: str, bare: bool) -> list[str]:
    return sorted(names_in(source, bare=bare), key=source.find)


def _prints(compiled: CompiledElement, name: str) -> bool:
    if compiled.content and compiled.kind.holds == "text" and name in names_in(compiled.content):
        return True
    return any(_prints(child, name) for child in compiled.children)
