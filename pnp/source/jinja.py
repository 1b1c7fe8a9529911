"""All that needs Jinja, which is slow to load: parsing an expression, and a few filters and tests."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from jinja2 import Environment, TemplateError, Undefined, nodes
from jinja2.parser import Parser

from pnp.core.messages import msg
from pnp.source.expressions import EVERY_FIELD, Comparison, look_up
from pnp.source.filters import calculated


class _Environment(Environment):
    """Jinja's filters reach into a value through these, as in `max(attribute='cost')`."""

    def getitem(self, obj: Any, argument: Any) -> Any:
        return look_up(obj, argument)

    def getattr(self, obj: Any, attribute: str) -> Any:
        return look_up(obj, attribute)


_ENVIRONMENT = _Environment()


def parsed(source: str) -> dict[str, Any]:
    """Its tree and what it mentions, as plain data. Raises ValueError."""
    try:
        parser = Parser(_ENVIRONMENT, source, state="variable")
        tree = parser.parse_expression()
    except TemplateError as error:
        raise ValueError(msg("expressions.jinja_says", said=error.message)) from None
    if not parser.stream.eos:
        raise ValueError(msg("expressions.left_over"))
    parts = list(_parts(tree))
    negated = (each.node for each in parts if isinstance(each, nodes.Not))
    return {
        "tree": _plain(tree),
        "variables": [each.name for each in parts if isinstance(each, nodes.Name)],
        "keys": list(_keys(parts)),
        "negated": [each.name for each in negated if isinstance(each, nodes.Name)],
        "comparisons": list(_comparisons(parts)),
    }


def has_test(name: str) -> bool:
    return name in _ENVIRONMENT.tests


def _parts(tree: nodes.Node) -> Iterator[nodes.Expr]:
    """In the order in which they were typed. Jinja's own search runs out of stack on a long sum."""
    waiting = [tree]
    while waiting:
        if isinstance(node := waiting.pop(), nodes.Expr):
            yield node
        waiting += reversed(list(node.iter_child_nodes()))


def _plain(value: Any) -> Any:
    """A node is a map of its fields, with the name of its class under `is`. `a + b - c` is one flat Chain."""
    if isinstance(value, list):
        return [_plain(each) for each in value]
    if not isinstance(value, nodes.Node):
        return value
    if isinstance(value, nodes.BinExpr):
        steps = []
        while isinstance(value, nodes.BinExpr):
            steps.append((value.operator, _plain(value.right)))
            value = value.left
        return {"is": "Chain", "first": _plain(value), "steps": steps[::-1]}
    sign = {"operator": value.operator} if isinstance(value, nodes.UnaryExpr) else {}
    return {"is": type(value).__name__, **sign, **{name: _plain(each) for name, each in value.iter_fields()}}


def applied(name: str, is_filter: bool, value: Any, args: Sequence[Any], named: Mapping[str, Any]) -> Any:
    """The result of one of Jinja's own filters or tests."""
    try:
        result = (_ENVIRONMENT.call_filter if is_filter else _ENVIRONMENT.call_test)(name, value, args, named)
    except TemplateError as error:
        raise ValueError(msg("expressions.jinja_says", said=error.message)) from None
    return None if isinstance(result, Undefined) else calculated(result) if name in ("abs", "sum") else result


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
