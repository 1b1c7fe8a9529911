"""Jinja, held to expressions that call nothing and cannot grow without bound."""

import math
import operator
from collections.abc import Iterator, Mapping
from typing import Any

from jinja2 import TemplateError, nodes
from jinja2.parser import Parser
from jinja2.runtime import Context
from jinja2.sandbox import SandboxedEnvironment
from jinja2.visitor import NodeTransformer

from pnp.core.diagnostics import BadValue, did_you_mean
from pnp.core.messages import msg
from pnp.source.expressions import EVERY_FIELD, Comparison, Compiled, look_up
from pnp.source.filters import FILTERS, TESTS, calculated, check_length
from pnp.source.nodes import Calculated, Text, printed

_PLAIN = frozenset((int, bool, str, Text, type(None)))
_REMEMBERED = 500
_OPERATORS = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "//": operator.floordiv,
    "%": operator.mod,
    "**": operator.pow,
}
_JINJAS_OWN = ("int", "float", "first", "last", "min", "max")


class _Environment(SandboxedEnvironment):
    intercepted_binops = frozenset(_OPERATORS)
    intercepted_unops = frozenset("-")

    def __init__(self) -> None:
        super().__init__(optimized=False)
        self.globals.clear()
        self.filters = {**{name: self.filters[name] for name in _JINJAS_OWN}, **FILTERS}
        self.tests.update(TESTS)
        self.getattr = self.getitem = look_up  # type: ignore[method-assign, assignment]

    def call_unop(self, context: Context, operator: str, arg: Any) -> Any:
        return Calculated(-arg) if isinstance(arg, Calculated) else -arg

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if isinstance(left, int | float) and isinstance(right, int | float):
            if max(abs(left), abs(right)) > 1e15 or (operator == "**" and abs(right) > 64):
                raise ValueError(msg("expressions.too_large"))
        elif operator == "*":
            text, times = (left, right) if isinstance(right, int) else (right, left)
            if not isinstance(times, int):
                raise ValueError(msg("expressions.times_needs_number"))
            check_length(max(len(text), len(printed(text))) * times)
        elif operator in ("%", "**"):
            raise ValueError(msg("expressions.needs_numbers", operator=operator))
        return calculated(_OPERATORS[operator](left, right))


_ENVIRONMENT = _Environment()


def compile_expression(source: str) -> Compiled:
    """Raises ValueError if the expression is not allowed."""
    try:
        parser = Parser(_ENVIRONMENT, source, state="variable")
        tree = nodes.Template([nodes.Assign(nodes.Name("result", "store"), parser.parse_expression(), lineno=1)])
        if not parser.stream.eos:
            raise ValueError(msg("expressions.left_over"))
        variables, keys = _inspect(tree)
        negated = frozenset(each.node.name for each in tree.find_all(nodes.Not) if isinstance(each.node, nodes.Name))
        comparisons = tuple(_comparisons(tree))
        _LooseComparisons().visit(tree)
        tree.set_environment(_ENVIRONMENT)
        template = _ENVIRONMENT.from_string(tree)
    except (TemplateError, SyntaxError) as error:
        raise ValueError(_jinjas(error)) from None
    except RecursionError:
        raise ValueError(msg("expressions.too_deep")) from None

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
            raise ValueError(_jinjas(error)) from None
        result = context.vars["result"]
        check_length(len(result) if isinstance(result, str) else 0)
        return None if isinstance(result, _ENVIRONMENT.undefined) else result

    return Compiled(run, frozenset(variables + keys), negated, comparisons)


def _inspect(tree: nodes.Template) -> tuple[list[str], list[str]]:
    if tree.find(nodes.Call):
        raise ValueError(msg("expressions.no_calls"))
    if any(each.value == math.inf for each in tree.find_all(nodes.Const)):
        raise ValueError(msg("expressions.too_large"))
    for used in tree.find_all(nodes.Filter):
        if used.name not in _ENVIRONMENT.filters:
            raise BadValue(msg("expressions.no_filter", name=used.name), did_you_mean(used.name, _ENVIRONMENT.filters))
    for joined in tree.find_all(nodes.Concat):
        joined.nodes = [nodes.Filter(part, "string", [], [], None, None) for part in joined.nodes]
    variables = [name.name for name in tree.find_all(nodes.Name) if name.ctx == "load"]
    keys = [each.attr for each in tree.find_all(nodes.Getattr)]
    keys += [str(each.arg.value) for each in tree.find_all(nodes.Getitem) if isinstance(each.arg, nodes.Const)]
    owners = [each.node for each in tree.find_all(nodes.Getattr)]
    owners += [each.node for each in tree.find_all(nodes.Getitem) if isinstance(each.arg, nodes.Const)]
    named = sum(isinstance(owner, nodes.Name) and owner.name == "card" for owner in owners)
    return variables, keys + [EVERY_FIELD] * (variables.count("card") > named)


def _comparisons(tree: nodes.Template) -> Iterator[Comparison]:
    for each in tree.find_all(nodes.Compare):
        (other, *more), op = each.ops, each.ops[0].op
        for name, value in ((each.expr, other.expr), (other.expr, each.expr)):
            listed = op in ("in", "notin") and isinstance(value, nodes.List | nodes.Tuple)
            if isinstance(name, nodes.Name) and not more and (listed or op in ("eq", "ne")):
                for item in value.items if isinstance(value, nodes.List | nodes.Tuple) else [value]:
                    if isinstance(item, nodes.Const) and isinstance(item.value, str):
                        yield Comparison(name.name, item.value)


class _LooseComparisons(NodeTransformer):
    """Jinja has no hook for `==` and `in`, so they become tests."""

    def visit_Compare(self, node: nodes.Compare) -> nodes.Node:
        self.generic_visit(node)
        op = node.ops[0].op
        if len(node.ops) > 1 or op not in ("eq", "ne", "in", "notin"):
            return node
        test = nodes.Test(node.expr, "in" if "in" in op else "eq", [node.ops[0].expr], [], None, None, lineno=1)
        return nodes.Not(test, lineno=1) if op in ("ne", "notin") else test


def _jinjas(error: Exception) -> str:
    """Jinja's own words are English."""
    said = getattr(error, "message", None)
    return msg("expressions.jinja_says", said=said) if said else msg("expressions.too_deep")
