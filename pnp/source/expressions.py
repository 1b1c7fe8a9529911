"""Jinja expressions, field by field. Templates, rules and rulebooks hold them; a card's own text never does."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from pnp.core import limits
from pnp.core.diagnostics import Fault, did_you_mean, hint_of, nearest
from pnp.core.messages import message_of, msg
from pnp.source.nodes import Flag, printed, where

Scope = Mapping[str, Any]
_BRACES = re.compile(r"\{\{(.*?)\}\}(?!\})", re.S)
_NAME = re.compile(r"[^\W\d]\w*")
_DOTTED = re.compile(rf"{_NAME.pattern}(\.{_NAME.pattern})*")
EVERY_FIELD = "*"  # among the names of an expression that may reach any field, as `card[item]` does
_CONSTANTS = {"true", "false", "none"}


class Unknown(Exception):
    """An expression used a name that is not there."""

    owner = ""  # the variable that it was looked up in, as in `factions[faction]`

    def __init__(self, name: object, among: object) -> None:
        self.name, self.among = str(name), list(map(str, among)) if isinstance(among, Mapping) else []


class Comparison(NamedTuple):
    """A variable, and a text in quotes that it is compared with. With no text, it is only asked whether it holds."""

    name: str
    text: str | None


class Compiled(NamedTuple):
    run: Callable[[Scope], Any]
    names: frozenset[str]  # every variable and key that it mentions
    negated: frozenset[str] = frozenset()  # the variables that stand right after a `not`
    comparisons: tuple[Comparison, ...] = ()


def has_expression(text: str) -> bool:
    return "{{" in text


def evaluate(source: str, scope: Scope) -> Any:
    """The value of a bare expression such as `players - 2`. Braces around it are allowed."""
    return _run(source, scope, bare=True)


def fill(source: str, scope: Scope) -> Any:
    """Text with its `{{ … }}` filled in. If that is all there is, the value keeps its type."""
    return _run(source, scope, bare=False) if has_expression(source) else source


def fill_parts(source: str, scope: Scope) -> list[tuple[str, bool]]:
    """The same text as `fill` gives, in parts. Each says whether it came from a card, and not from the template."""
    pieces = _BRACES.split(source)
    if len(pieces) == 1 or (len(pieces) == 3 and not (pieces[0] + pieces[2]).strip()):
        return [(printed(fill(source, scope)), len(pieces) > 1)]
    fill(source, scope)  # any fault is raised here, with its place
    parts = []
    for n, piece in enumerate(pieces):
        part = printed(evaluate(piece, scope)) if n % 2 else piece
        is_quoted = f"'{part}'" in piece or f'"{part}"' in piece  # as in `{{ '**' if rare }}`
        parts.append((part, n % 2 == 1 and not is_quoted))
    return [part for part in parts if part[0]]


def names_in(source: str, *, bare: bool = False) -> frozenset[str]:
    return compiled(source, bare=bare).names


def compiled(source: str, *, bare: bool = False) -> Compiled:
    try:
        return _compile(str(source), bare)
    except ValueError as error:
        raise _fault(source, message_of(error), error) from None


def holds(value: Any) -> bool:
    """Whether a value meets a condition. Only empty values and false do not: a cost of 0 is still a cost."""
    if isinstance(value, Flag):
        return bool(value)
    return not (value is None or value is False or value in ("", [], {}))


def _run(source: str, scope: Scope, bare: bool) -> Any:
    try:
        return _compile(source, bare).run(scope)
    except Unknown as unknown:
        hint = did_you_mean(unknown.name, unknown.among) if unknown.among else msg("expressions.write_a_number")
        if re.search(rf"[=!]= *{re.escape(unknown.name)}", source) and not nearest(unknown.name, unknown.among):
            hint = msg("expressions.quote_value", name=unknown.name)
        key = "expressions.no_entry" if unknown.owner else "expressions.unknown_name"
        raise Fault("unknown-field", msg(key, name=unknown.name, owner=unknown.owner), where(source), hint) from None
    except ZeroDivisionError:
        raise _fault(source, msg("expressions.divides_by_zero")) from None
    except (AttributeError, LookupError, TypeError):
        raise _fault(source, msg("expressions.wrong_kind")) from None
    except (ArithmeticError, ValueError) as error:
        raise _fault(source, message_of(error), error) from None


def _fault(source: str, cause: str, error: Exception | None = None) -> Fault:
    hint = msg("expressions.use_double_equals" if re.search(r"\w = ", source) else "expressions.see_docs")
    message = msg("expressions.failed", source=source.strip()[:80], cause=cause)
    return Fault("expression", message, where(source), hint_of(error, hint))


@lru_cache(maxsize=4096)
def _compile(source: str, bare: bool) -> Compiled:
    pieces = _BRACES.split(source)
    if len(pieces) == 1 and bare:
        return _expression(source)
    if any("{{" in piece or "{%" in piece for piece in pieces[::2]):
        raise ValueError(msg("expressions.unclosed"))
    parts = [_expression(piece) for piece in pieces[1::2]]
    if len(parts) == 1 and not (pieces[0] + pieces[2]).strip():
        return parts[0]

    def run(scope: Scope) -> str:
        filled, length = [pieces[0]], 0
        for part, after in zip(parts, pieces[2::2], strict=True):
            filled += (text := printed(part.run(scope))), after
            if (length := length + len(text)) > limits.TEXT_LENGTH:
                raise ValueError(msg("expressions.result_too_long", limit=limits.TEXT_LENGTH))
        return "".join(filled)

    names = frozenset().union(*(part.names for part in parts))
    negated = frozenset().union(*(part.negated for part in parts))
    return Compiled(run, names, negated, tuple(each for part in parts for each in part.comparisons))


def _expression(source: str) -> Compiled:
    source = source.strip()
    if len(source) > limits.EXPRESSION_LENGTH:
        raise ValueError(msg("expressions.too_long", limit=limits.EXPRESSION_LENGTH))
    # Nearly all are a number or a name, and those need not wait for Jinja to load.
    if source.isdecimal():
        number = int(source)
        return Compiled(lambda scope: number, frozenset())
    if not _DOTTED.fullmatch(source) or source.lower() in _CONSTANTS:
        from pnp.source.sandbox import compile_expression

        return compile_expression(source)
    path = source.split(".")

    def run(value: Any) -> Any:
        for name in path:
            value = value[name] if type(value) is dict and name in value else look_up(value, name)
        return value

    return Compiled(run, frozenset([*path, EVERY_FIELD] if path == ["card"] else path))


def look_up(owner: Any, key: Any) -> Any:
    """`a.b` or `a[b]`, which reach keys and list items and never a Python attribute. Any part of None is None."""
    if type(owner) is dict and type(key) is str and key in owner:
        return owner[key]
    if owner is None or (key is None and isinstance(owner, Mapping)):
        return None
    if isinstance(owner, dict | list | str | Mapping):
        try:
            if isinstance(owner, Mapping) and key not in owner:
                return owner[printed(key)]  # a lookup's keys are text, and a card's cost is a number
            return owner[key]
        except (LookupError, TypeError):
            pass
    raise Unknown(key, owner)
