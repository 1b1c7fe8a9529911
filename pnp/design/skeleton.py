"""A design's file, with its slots filled, as the text of an ordinary template."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any, cast

import yaml

from pnp.core import bundled, cache

FOLDER = bundled.TEMPLATES / "designs"
_SLOT = re.compile(r"\$(\w+)")
_CONTAINERS = ("layers", "column", "row", "grid")
_LINE = 120


@lru_cache
def skeleton(name: str) -> dict[str, Any]:
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # which leaves every value a text
    return dict(yaml.load((FOLDER / f"{name}.yaml").read_bytes(), loader))


def written(design: str, side: str, slots: Mapping[str, Any]) -> str:
    """Only the components that it uses are kept, and one that is used once is written where it is used."""
    own = skeleton(design)
    components: dict[str, Any] = {}
    for name, each in (skeleton("_parts") | own.get("components", {})).items():
        components[name] = _without_empty(_filled(each, slots) or {}, components)
    template = _without_empty(_filled(own[side], slots), components)
    uses = list(_uses(template, components))
    shared = {
        name: each for name, each in components.items() if name in uses and ("with" in each or uses.count(name) > 1)
    }
    once = {name: each for name, each in components.items() if name not in shared}
    layers = template.pop("layers", [])
    template = {"designed_for": slots["size"], **template, "components": shared, "layers": layers}
    template = {key: each if key == "values" else _inlined(each, once) for key, each in template.items() if each}
    key = cache.key("design", repr(template))  # PyYAML is slow to write
    return cache.kept(key, lambda: as_yaml(template).encode()).decode()


def as_yaml(keys: Mapping[str, Any]) -> str:
    return yaml.dump(keys, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=10 * _LINE)


def _filled(node: Any, slots: Mapping[str, Any]) -> Any:
    """None for what is left out: an element whose `when` or `unless` says so, or a value whose slot is empty."""
    if isinstance(node, str):
        if whole := _SLOT.fullmatch(node):
            return slots[whole[1]] or None
        return _SLOT.sub(lambda slot: slots[slot[1]] or "", node).strip()
    if isinstance(node, list):
        items: list[Any] = []
        for each in node:
            if item := _filled(each, slots):
                items += item if isinstance(each, str) and isinstance(item, list) else [item]
        return items
    needed, barred = ([slots[name] for name in node.get(key, "").split()] for key in ("when", "unless"))
    if not all(needed) or any(barred):
        return None
    pairs = ((key, _filled(each, slots)) for key, each in node.items() if key not in ("when", "unless"))
    return {key: each for key, each in pairs if each is not None}


def _without_empty(element: dict[str, Any], components: Mapping[str, Any]) -> dict[str, Any]:
    """An element with nothing left inside it goes too."""
    if "use" in element and not components[element["use"]]:
        return {}
    for key in element.keys() & _CONTAINERS:
        children = [own for each in element[key] if (own := _without_empty(each, components))]
        return element | {key: children} if children else {}
    return element


def _uses(element: Mapping[str, Any], components: Mapping[str, Any]) -> Iterator[str]:
    if name := element.get("use"):
        yield name
        yield from _uses(components[name], components)
    for key in element.keys() & _CONTAINERS:
        for child in element[key]:
            yield from _uses(child, components)


def _inlined(node: Any, components: Mapping[str, Any]) -> Any:
    if isinstance(node, list):
        return [_inlined(each, components) for each in node]
    if not isinstance(node, dict):
        return node
    if isinstance(name := node.get("use"), str) and name in components:
        node = components[name] | {key: each for key, each in node.items() if key != "use"}
    return {key: _inlined(node[key], components) for key in sorted(node, key=lambda key: key in _CONTAINERS)}


class _Dumper(yaml.BaseDumper):
    """Writes an element on one line if it has no others inside it and is short."""

    def represent_data(self, data: Any) -> yaml.Node:
        if isinstance(data, dict):
            flat = not data.keys() & _CONTAINERS and len(str(data)) < _LINE + 4 * len(data)
            pairs = [(self.represent_data(key), self.represent_data(each)) for key, each in data.items()]
            return yaml.MappingNode(self.DEFAULT_MAPPING_TAG, pairs, flow_style=flat)
        if isinstance(data, list):
            items = [self.represent_data(each) for each in data]
            return yaml.SequenceNode(self.DEFAULT_SEQUENCE_TAG, items, flow_style=isinstance(data[0], str))
        text = str(data)
        quoted = bool(re.search(r"[{#\n]", text)) or text in ("<<", "~", "null")
        return yaml.ScalarNode(self.DEFAULT_SCALAR_TAG, text, style='"' if quoted else None)

    def serialize(self, node: yaml.Node) -> None:
        cast("yaml.MappingNode", node).flow_style = False  # a file has a line for each key
        super().serialize(node)

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)
