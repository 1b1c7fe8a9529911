"""How much work an SVG asks for. A few lines of one can take hours to draw."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from lxml import etree

from pnp.core import limits
from pnp.core.diagnostics import Fault, Span
from pnp.core.messages import msg

URL = re.compile(r"""url\(\s*['"]?([^'")]*)['"]?\s*\)""")
Element = Any  # lxml's, whose stubs make every attribute a union of str and bytes
_NUMBER = re.compile(r"[0-9]*\.?[0-9]+(?:[eE][-+]?[0-9]+)?")


def check_size(root: Element, path: Path) -> None:
    elements, steps = work_of(root)
    if elements > limits.SVG_ELEMENTS:
        raise too_many(path)
    if steps > limits.SVG_FILTER_STEPS:
        message = msg("pictures.filter_limit", name=path.name, limit=limits.SVG_FILTER_STEPS)
        raise Fault("limit", message, Span(path), msg("pictures.filter_limit_hint"))


def work_of(root: Element) -> tuple[int, float]:
    """Its elements and its filter steps. Each <use>, pattern, mask or filter inside another multiplies them."""
    by_id = {each.get("id"): each for each in root.iterfind(".//*[@id]")}
    side = max(1e-3, _largest(root.get("viewBox") or root.get("width") or "100"))
    counts: dict[Element, tuple[int, float]] = {}

    def count(top: Element, depth: int) -> tuple[int, float]:
        if top not in counts:
            elements = sum(1 for _ in top.iter())
            steps = sum(_steps(step, side) for each in top.iter("{*}filter") for step in each.iter(etree.Element))
            for target in map(by_id.get, _references(top)):
                if target is not None and not target.tag.endswith("Gradient") and elements <= limits.SVG_ELEMENTS:
                    more = count(target, depth + 1) if depth < limits.NESTING else (limits.SVG_ELEMENTS, 0)
                    elements, steps = elements + more[0], steps + more[1]
            counts[top] = elements, steps
        return counts[top]

    return count(root, 0)


def too_many(path: Path) -> Fault:
    message = msg("pictures.element_limit", name=path.name, limit=limits.SVG_ELEMENTS)
    return Fault("limit", message, Span(path), msg("pictures.element_limit_hint"))


def _references(top: Element) -> Iterator[str]:
    for element in top.iter(etree.Element):
        for key, value in element.items():
            if key.endswith("href") and not element.tag.endswith("}a"):
                yield value[1:]
            elif "url(" in value:
                yield from (url[1:] for url in URL.findall(value))


def _steps(step: Element, side: float) -> float:
    """Its cost, where a blur costs 1."""
    name = step.tag.rpartition("}")[2]
    if name == "feMorphology":
        return 1 + (400 * _largest(step.get("radius", "")) / side) ** 2
    if name == "feConvolveMatrix":
        return 1 + _largest(step.get("order", "")) ** 2 / 10
    return _largest(step.get("numOctaves", "1")) if name.startswith("fe") else 0


def _largest(numbers: str) -> float:
    return min(1e9, max(map(float, _NUMBER.findall(numbers)), default=0))
