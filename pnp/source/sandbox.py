"""Expressions that call nothing and cannot grow without bound.

Jinja parses them. Each node of its tree becomes a small function here, so no code is generated, and only the kinds of
node that are listed can run. Trees are kept in the disk cache, so that most builds need not load Jinja. All that
decides what may run is here, after the cache, so a stored tree meets the same checks as a fresh one.
"""

import json
import math
import operator
from collections.abc import Callable, Mapping
from typing import Any

from pnp.core import cache
from pnp.core.diagnostics import BadValue, did_you_mean
from pnp.core.messages import msg
from pnp.source.expressions import Comparison, Compiled, Scope, Unknown, look_up
from pnp.source.filters import FILTERS, TESTS, among, arithmetic, check_length, negative, same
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


def compile_expression(source: str) -> Compiled:
    """Raises ValueError if the expression is not allowed."""

    def parse() -> bytes:
        from pnp.source.jinja import parsed

        return json.dumps(parsed(source)).encode()

    try:
        found = json.loads(cache.kept(cache.key("expression", source), parse))
        work_out = _function(found["tree"])
    except RecursionError:
        raise ValueError(msg("expressions.too_deep")) from None
    variables, needed = found["variables"], frozenset(found["variables"])

    def run(scope: Scope) -> Any:
        # A misspelt name is a fault even in a branch that this card does not take.
        if type(scope) is not dict or not scope.keys() >= needed:
            scope = {name: look_up(scope, name) for name in variables}
        if isinstance(result := work_out(scope), str):
            check_length(len(result))
        return result

    comparisons = tuple(Comparison(*each) for each in found["comparisons"])
    return Compiled(run, needed.union(found["keys"]), frozenset(found["negated"]), comparisons)


def _function(node: Mapping[str, Any] | None) -> Run:
    match node:
        case None:
            return lambda scope: None
        case {"is": "Const", "value": value}:
            if value == math.inf:
                raise ValueError(msg("expressions.too_large"))
            return lambda scope: value
        case {"is": "Name"}:
            return operator.itemgetter(node["name"])
        case {"is": "List" | "Tuple"}:
            items, kind = [_function(each) for each in node["items"]], list if node["is"] == "List" else tuple
            return lambda scope: kind([item(scope) for item in items])
        case {"is": "Dict"}:
            pairs = [(_function(pair["key"]), _function(pair["value"])) for pair in node["items"]]
            return lambda scope: {key(scope): value(scope) for key, value in pairs}
        case {"is": "Getattr", "attr": attribute}:
            owner = _function(node["node"])
            return lambda scope: look_up(owner(scope), attribute)
        case {"is": "Getitem", "arg": {"is": "Slice", "start": start, "stop": stop, "step": step}}:
            owner, ends = _function(node["node"]), [_function(each) for each in (start, stop, step)]
            return lambda scope: owner(scope)[slice(*(end(scope) for end in ends))]
        case {"is": "Getitem", "node": inner}:
            return _entry(_function(inner), _function(node["arg"]), inner["name"] if inner["is"] == "Name" else "")
        case {"is": "CondExpr"}:
            test, yes, no = _function(node["test"]), _function(node["expr1"]), _function(node["expr2"])
            return lambda scope: yes(scope) if test(scope) else no(scope)
        case {"is": "Concat"}:
            parts = [_function(each) for each in node["nodes"]]
            return lambda scope: "".join([printed(part(scope)) for part in parts])
        case {"is": "Chain", "first": first, "steps": steps}:
            return _chain(_function(first), [(sign, _function(operand)) for sign, operand in steps])
        case {"operator": sign, "node": inner}:
            apply, operand = {"not": operator.not_, "-": negative}.get(sign, operator.pos), _function(inner)
            return lambda scope: apply(operand(scope))
        case {"is": "Compare", "expr": first, "ops": others}:
            return _compare(_function(first), [(_COMPARISONS[each["op"]], _function(each["expr"])) for each in others])
        case {"is": "Filter" | "Test", "dyn_args": None, "dyn_kwargs": None}:
            return _applied(node, _function(node["node"]))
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


def _chain(first: Run, steps: list[tuple[str, Run]]) -> Run:
    def run(scope: Scope) -> Any:
        value = first(scope)
        for sign, operand in steps:
            if sign == "and":
                value = value and operand(scope)
            elif sign == "or":
                value = value or operand(scope)
            else:
                value = arithmetic(sign, value, operand(scope))
        return value

    return run


def _compare(first: Run, others: list[tuple[Callable[[Any, Any], Any], Run]]) -> Run:
    def run(scope: Scope) -> bool:
        left = first(scope)
        for holds, other in others:
            if not holds(left, right := other(scope)):
                return False
            left = right
        return True

    return run


def _applied(node: Mapping[str, Any], operand: Run) -> Run:
    name, is_filter = node["name"], node["is"] == "Filter"
    if is_filter and name not in FILTER_NAMES:
        raise BadValue(msg("expressions.no_filter", name=name), did_you_mean(name, FILTER_NAMES))
    apply = (FILTERS if is_filter else TESTS).get(name) or _jinjas(name, is_filter)
    args = [_function(each) for each in node["args"]]
    named = {each["key"]: _function(each["value"]) for each in node["kwargs"]}
    if not args and not named:
        return lambda scope: apply(operand(scope))
    return lambda scope: apply(operand(scope), *[arg(scope) for arg in args], **{k: v(scope) for k, v in named.items()})


def _jinjas(name: str, is_filter: bool) -> Callable[..., Any]:
    if not is_filter:
        from pnp.source.jinja import has_test

        if not has_test(name):
            raise BadValue(msg("expressions.no_test", name=name), did_you_mean(name, TESTS))

    def apply(value: Any, *args: Any, **named: Any) -> Any:
        from pnp.source.jinja import applied

        return applied(name, is_filter, value, args, named)

    return apply
