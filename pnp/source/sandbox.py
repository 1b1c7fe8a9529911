"""Jinja, held to expressions that call nothing and cannot grow without bound."""

import math
import operator
from collections.abc import Callable, Mapping
from functools import wraps
from typing import Any

from jinja2 import TemplateError, nodes
from jinja2.parser import Parser
from jinja2.runtime import Context
from jinja2.sandbox import SandboxedEnvironment

from pnp.core import limits
from pnp.core.diagnostics import did_you_mean
from pnp.source.nodes import Text, printed

_PLAIN = frozenset((int, bool, str, Text, type(None)))
_REMEMBERED = 500
_OPERATORS = {"+": operator.add, "*": operator.mul, "%": operator.mod, "**": operator.pow}


def _bounded(size: float) -> None:
    if size > limits.TEXT_LENGTH:
        raise ValueError(f"its result is past the limit of {limits.TEXT_LENGTH:,} characters")


def _join(items: Any, between: Any = "") -> str:
    parts = [printed(item) for item in items or ()]
    _bounded(sum(map(len, parts)) + len(parts) * len(printed(between)))
    return printed(between).join(parts)


def _replace(text: Any, old: Any, new: Any) -> str:
    return _join(printed(text).split(printed(old)), new)


def _on_text(change: Callable[[str], str]) -> Callable[[Any], str]:
    return wraps(change)(lambda value: change(printed(value)))


_FILTERS: dict[str, Callable[..., Any]] = {
    "upper": _on_text(str.upper),
    "lower": _on_text(str.lower),
    "title": _on_text(str.title),
    "capitalize": _on_text(str.capitalize),
    "trim": _on_text(str.strip),
    "string": printed,
    "length": lambda value: len(value if isinstance(value, list | tuple | dict) else printed(value)),
    "default": lambda value, other="": other if value is None or value == "" else value,
    "split": lambda value, at=",": [part.strip() for part in printed(value).split(at) if part.strip()],
    "round": lambda value, digits=0: round(value, max(0, min(digits, 9)) or None),
    "join": _join,
    "replace": _replace,
}
_JINJAS_OWN = ("int", "float", "abs", "first", "last", "min", "max", "sum")


class _Environment(SandboxedEnvironment):
    intercepted_binops = frozenset(_OPERATORS)

    def __init__(self) -> None:
        super().__init__(optimized=False)
        self.globals.clear()
        self.filters = {**{name: self.filters[name] for name in _JINJAS_OWN}, **_FILTERS}

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if isinstance(left, int | float) and isinstance(right, int | float):
            if max(abs(left), abs(right)) > 1e15 or (operator == "**" and abs(right) > 64):
                raise ValueError("its numbers are too large")
        elif operator == "*":
            text, times = (left, right) if isinstance(right, int) else (right, left)
            if not isinstance(times, int):
                raise ValueError("`*` needs a number")
            _bounded(max(len(text), len(printed(text))) * times)
        elif operator != "+":
            raise ValueError(f"`{operator}` needs two numbers")
        return _OPERATORS[operator](left, right)


_ENVIRONMENT = _Environment()


def compile_expression(
    source: str, look_up: Callable[[Any, Any], Any]
) -> tuple[Callable[[Mapping[str, Any]], Any], frozenset[str]]:
    """The expression as a function of its variables, and the names in it. Raises ValueError if it is not allowed."""
    try:
        parser = Parser(_ENVIRONMENT, source, state="variable")
        tree = nodes.Template([nodes.Assign(nodes.Name("result", "store"), parser.parse_expression(), lineno=1)])
        if not parser.stream.eos:
            raise ValueError("there is something left over at its end")
        variables, keys = _inspect(tree)
        tree.set_environment(_ENVIRONMENT)
        template = _ENVIRONMENT.from_string(tree)
    except (TemplateError, SyntaxError) as error:
        raise ValueError(getattr(error, "message", None) or "it is nested too deeply") from None
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    _ENVIRONMENT.getattr = _ENVIRONMENT.getitem = look_up  # type: ignore[method-assign, assignment]

    known: dict[tuple[Any, ...], Any] = {}

    def run(scope: Mapping[str, Any]) -> Any:
        values = [look_up(scope, name) for name in variables]
        if not _PLAIN.issuperset(kinds := tuple(map(type, values))):
            return work_out(values)
        # Rules ask the same of many cards and set-ups. A text is not kept, since it knows where it was typed.
        if (key := (*values, *kinds)) in known:
            return known[key]
        if isinstance(result := work_out(values), int) and len(known) < _REMEMBERED:
            known[key] = result
        return result

    def work_out(values: list[Any]) -> Any:
        context = template.new_context(dict(zip(variables, values, strict=True)), shared=True)
        try:
            list(template.root_render_func(context))
        except TemplateError as error:
            raise ValueError(error.message) from None
        result = context.vars["result"]
        _bounded(len(result) if isinstance(result, str) else 0)
        return None if isinstance(result, _ENVIRONMENT.undefined) else result

    return run, frozenset(variables + keys)


def _inspect(tree: nodes.Template) -> tuple[list[str], list[str]]:
    if tree.find(nodes.Call):
        raise ValueError("an expression cannot call functions; use a filter, as in `name | upper`")
    if any(each.value == math.inf for each in tree.find_all(nodes.Const)):
        raise ValueError("its numbers are too large")
    for used in tree.find_all(nodes.Filter):
        if used.name not in _ENVIRONMENT.filters:
            raise ValueError(f"there is no filter `{used.name}`; {did_you_mean(used.name, _ENVIRONMENT.filters)}")
    for joined in tree.find_all(nodes.Concat):
        joined.nodes = [nodes.Filter(part, "string", [], [], None, None) for part in joined.nodes]
    variables = [name.name for name in tree.find_all(nodes.Name) if name.ctx == "load"]
    keys = [each.attr for each in tree.find_all(nodes.Getattr)]
    keys += [str(each.arg.value) for each in tree.find_all(nodes.Getitem) if isinstance(each.arg, nodes.Const)]
    return variables, keys
