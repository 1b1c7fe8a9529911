"""Expressions that call nothing and cannot grow without bound.

Jinja parses them. Each node of its tree becomes a small function here, so no code is generated, and only the kinds of
node that are listed can run.
"""

import math
import operator
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from jinja2 import Environment, TemplateError, Undefined, nodes
from jinja2.parser import Parser

from pnp.core.diagnostics import BadValue, did_you_mean
from pnp.core.messages import msg
from pnp.source.expressions import EVERY_FIELD, Comparison, Compiled, Scope, Unknown, look_up
from pnp.source.filters import FILTERS, TESTS, among, arithmetic, calculated, check_length, negative, same
from pnp.source.nodes import printed

Run = Callable[[Scope], Any]
_JINJAS_FILTERS = ("int", "float", "abs", "first", "last", "min", "max", "sum")
FILTER_NAMES = (*_JINJAS_FILTERS, *FILTERS)
_COMPARISONS: dict[str, Callable[[Any, Any], Any]] = {
    "eq": same,
    "ne": lambda left, right: not same(left, right),
    "in": among,
    "notin": lambda left, right: not among(left, right),
    "gt": operator.gt,
    "gteq": operator.ge,
    "lt": operator.lt,
    "lteq": operator.le,
}


class _Environment(Environment):
    """Jinja's filters reach into a value through these, as in `max(attribute='cost')`."""

    def getitem(self, obj: Any, argument: Any) -> Any:
        return look_up(obj, argument)

    def getattr(self, obj: Any, attribute: str) -> Any:
        return look_up(obj, attribute)


_ENVIRONMENT = _Environment()


def compile_expression(source: str) -> Compiled:
    """Raises ValueError if the expression is not allowed."""
    try:
        parser = Parser(_ENVIRONMENT, source, state="variable")
        tree = parser.parse_expression()
        if not parser.stream.eos:
            raise ValueError(msg("expressions.left_over"))
        work_out, parts = _function(tree), [tree, *tree.find_all(nodes.Expr)]
    except TemplateError as error:
        raise ValueError(msg("expressions.jinja_says", said=error.message)) from None
    except RecursionError:
        raise ValueError(msg("expressions.too_deep")) from None
    variables = [each.name for each in parts if isinstance(each, nodes.Name)]
    needed = frozenset(variables)

    def run(scope: Scope) -> Any:
        # A misspelt name is a fault even in a branch that this card does not take.
        if type(scope) is not dict or not scope.keys() >= needed:
            scope = {name: look_up(scope, name) for name in variables}
        if isinstance(result := work_out(scope), str):
            check_length(len(result))
        return result

    negated = (each.node.name for each in parts if isinstance(each, nodes.Not) and isinstance(each.node, nodes.Name))
    return Compiled(run, needed.union(_keys(parts)), frozenset(negated), tuple(_comparisons(parts)))


def _function(node: nodes.Node) -> Run:
    match node:
        case nodes.Const(value=value):
            if value == math.inf:
                raise ValueError(msg("expressions.too_large"))
            return lambda scope: value
        case nodes.Name(name=name):
            return operator.itemgetter(name)
        case nodes.List() | nodes.Tuple():
            items, kind = [_function(each) for each in node.items], list if isinstance(node, nodes.List) else tuple
            return lambda scope: kind([item(scope) for item in items])
        case nodes.Dict():
            pairs = [(_function(pair.key), _function(pair.value)) for pair in node.items]
            return lambda scope: {key(scope): value(scope) for key, value in pairs}
        case nodes.Getattr(attr=attribute):
            owner = _function(node.node)
            return lambda scope: look_up(owner(scope), attribute)
        case nodes.Getitem(arg=nodes.Slice(start=start, stop=stop, step=step)):
            owner, ends = _function(node.node), [_function(each or nodes.Const(None)) for each in (start, stop, step)]
            return lambda scope: owner(scope)[slice(*(end(scope) for end in ends))]
        case nodes.Getitem():
            return _entry(
                _function(node.node), _function(node.arg), node.node.name if isinstance(node.node, nodes.Name) else ""
            )
        case nodes.CondExpr():
            test, yes, no = _function(node.test), _function(node.expr1), _function(node.expr2 or nodes.Const(None))
            return lambda scope: yes(scope) if test(scope) else no(scope)
        case nodes.Concat():
            parts = [_function(each) for each in node.nodes]
            return lambda scope: "".join([printed(part(scope)) for part in parts])
        case nodes.BinExpr():
            return _binary(node.operator, _function(node.left), _function(node.right))
        case nodes.UnaryExpr():
            apply, operand = (
                {"not": operator.not_, "-": negative}.get(node.operator, operator.pos),
                _function(node.node),
            )
            return lambda scope: apply(operand(scope))
        case nodes.Compare():
            return _compare(_function(node.expr), [(_COMPARISONS[each.op], _function(each.expr)) for each in node.ops])
        case nodes.Filter() | nodes.Test() if node.node and not (node.dyn_args or node.dyn_kwargs):
            return _applied(node, _function(node.node))
    raise ValueError(msg("expressions.no_calls"))


def _entry(owner: Run, key: Run, called: str) -> Run:
    def run(scope: Scope) -> Any:
        entries, name = owner(scope), key(scope)
        try:
            return look_up(entries, name)
        except Unknown as unknown:
            unknown.owner = called
            raise

    return run


def _binary(sign: str, left: Run, right: Run) -> Run:
    if sign == "and":
        return lambda scope: left(scope) and right(scope)
    if sign == "or":
        return lambda scope: left(scope) or right(scope)
    return lambda scope: arithmetic(sign, left(scope), right(scope))


def _compare(first: Run, others: list[tuple[Callable[[Any, Any], Any], Run]]) -> Run:
    def run(scope: Scope) -> bool:
        left = first(scope)
        for holds, other in others:
            if not holds(left, right := other(scope)):
                return False
            left = right
        return True

    return run


def _applied(node: nodes.Filter | nodes.Test, operand: Run) -> Run:
    name, is_filter = node.name, isinstance(node, nodes.Filter)
    if is_filter and name not in FILTER_NAMES:
        raise BadValue(msg("expressions.no_filter", name=name), did_you_mean(name, FILTER_NAMES))
    if not is_filter and name not in TESTS and name not in _ENVIRONMENT.tests:
        raise BadValue(msg("expressions.no_test", name=name), did_you_mean(name, TESTS))
    ours: Mapping[str, Callable[..., Any]] = FILTERS if is_filter else TESTS
    apply = ours.get(name) or _jinjas(_ENVIRONMENT.call_filter if is_filter else _ENVIRONMENT.call_test, name)
    args, named = (
        [_function(each) for each in node.args],
        {str(each.key): _function(each.value) for each in node.kwargs},
    )
    if not args and not named:
        return lambda scope: apply(operand(scope))
    return lambda scope: apply(operand(scope), *[arg(scope) for arg in args], **{k: v(scope) for k, v in named.items()})


def _jinjas(call: Callable[..., Any], name: str) -> Callable[..., Any]:
    def apply(value: Any, *args: Any, **named: Any) -> Any:
        try:
            result = call(name, value, args, named)
        except TemplateError as error:
            raise ValueError(msg("expressions.jinja_says", said=error.message)) from None
        return None if isinstance(result, Undefined) else calculated(result) if name in ("abs", "sum") else result

    return apply


def _keys(parts: list[nodes.Expr]) -> Iterator[str]:
    """What `a.b` and `a['b']` name. Any other use of `card` may reach every field."""
    named = []
    for each in parts:
        if isinstance(each, nodes.Getattr):
            named.append(each.node)
            yield each.attr
        elif isinstance(each, nodes.Getitem) and isinstance(each.arg, nodes.Const):
            named.append(each.node)
            yield str(each.arg.value)
    if parts.count(card := nodes.Name("card", "load")) > named.count(card):
        yield EVERY_FIELD


def _comparisons(parts: list[nodes.Expr]) -> Iterator[Comparison]:
    for each in (each for each in parts if isinstance(each, nodes.Compare) and len(each.ops) == 1):
        other, op = each.ops[0].expr, each.ops[0].op
        for name, value in ((each.expr, other), (other, each.expr)):
            items = value.items if isinstance(value, nodes.List | nodes.Tuple) else [value] * (op in ("eq", "ne"))
            for item in items:
                if isinstance(name, nodes.Name) and isinstance(item, nodes.Const) and isinstance(item.value, str):
                    yield Comparison(name.name, item.value)
