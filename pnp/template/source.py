"""An element as it is typed in a template, and how one is laid over another."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from pnp.core import limits
from pnp.core.diagnostics import Fault, Report, did_you_mean
from pnp.core.messages import msg
from pnp.elements.kinds import KINDS
from pnp.source.nodes import Table, Text, texts_in, where
from pnp.source.spec import key_name
from pnp.template.spec import ElementSpec


class ElementSource(NamedTuple):
    keys: Table  # all but the list of its children
    holds: str = ""  # its kind; none for a plain shape
    children: tuple["ElementSource", ...] = ()

    @property
    def named_values(self) -> Table:
        named = self.keys.get("with")
        return named if isinstance(named, Table) else Table(self.keys.at)

    def walk(self) -> Iterator["ElementSource"]:
        yield self
        for child in self.children:
            yield from child.walk()


def source_of(spec: ElementSpec, report: Report) -> ElementSource:
    held = [name for name in KINDS if name in spec.given]
    if len(held) > 1:
        message = msg("template.holds_two", first=held[0], second=held[1])
        report.error("wrong-value", message, spec.given[held[1]].at, msg("template.holds_two_hint"))
    sound = {name: node for name, node in spec.given.items() if getattr(spec, name) is not None}
    holds = next((name for name in held if name in sound), "")
    if not (holds and KINDS[holds].holds_children):
        keys = {name: node for name, node in sound.items() if name == holds or name not in KINDS}
        return ElementSource(Table(spec.at, keys), holds)
    children = tuple(source_of(child, report) for child in getattr(spec, holds))
    return ElementSource(Table(spec.at, {k: node for k, node in sound.items() if k not in KINDS}), holds, children)


def overlaid(under: ElementSource, over: ElementSource) -> ElementSource:
    """`over`'s keys in place of `under`'s. If it holds something, that replaces what `under` held."""
    kept = {name: node for name, node in under.keys.items() if not (over.holds and name in KINDS)}
    keys = Table(over.keys.at, {**kept, **over.keys})
    if under.named_values and over.named_values:
        keys["with"] = Table(over.named_values.at, {**under.named_values, **over.named_values})
    return (over if over.holds else under)._replace(keys=keys)


class Components:
    """Writes out each `use`. They are written out last, so that an extension's component replaces its base's."""

    def __init__(self, components: Mapping[str, ElementSource], report: Report) -> None:
        self._components, self._report, self._count = components, report, 0

    def written_out(self, source: ElementSource, using: tuple[str, ...] = (), depth: int = 0) -> ElementSource:
        self._count += bool(using)
        if self._count > limits.ELEMENTS or depth > 2 * limits.NESTING:
            message = msg("template.too_many_components", limit=limits.ELEMENTS)
            raise Fault("limit", message, source.keys.at, msg("template.use_fewer"))
        inner = using
        while isinstance(name := source.keys.get("use"), Text):
            if key_name(name) in inner:
                raise Fault("extends-loop", msg("template.uses_itself", name=name), name.at, msg("template.remove_use"))
            own = source._replace(keys=Table(source.keys.at, {k: v for k, v in source.keys.items() if k != "use"}))
            source, inner = self._over_component(own, name), (*inner, key_name(name))
            using = using if own.holds else inner  # children that the user of a component gives may use it again
        return source._replace(children=tuple(self.written_out(each, using, depth + 1) for each in source.children))

    def _over_component(self, source: ElementSource, name: Text) -> ElementSource:
        if not (component := self._components.get(key_name(name))):
            message = msg("template.no_component", name=name)
            self._report.error("unknown-key", message, name.at, did_you_mean(name, self._components))
            return source
        typed = (text for each in source.walk() for node in each.keys.values() for text in texts_in(node))
        read_here = set(re.findall(r"\w+", " ".join(typed)))
        for given in source.named_values if "use" not in component.keys else ():
            if given not in component.named_values and given not in read_here:
                message = msg("template.no_parameter", component=name, name=given)
                self._report.error("unknown-key", message, where(given), did_you_mean(given, component.named_values))
        return overlaid(component, source)
