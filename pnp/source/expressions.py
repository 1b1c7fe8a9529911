"""Jinja expressions, field by field. Templates, rules and rulebooks hold them; a card's own text never does."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from pnp.core import limits
from pnp.core.diagnostics import Fault, did_you_mean, nearest
from pnp.source.nodes import printed, where

Scope = Mapping[str, Any]
_BRACES = re.compile(r"\{\{(.*?)\}\}(?!\})", re.S)
_NAME = re.compile(r"[^\W\d]\w*")
_DOTTED = re.compile(rf"{_NAME.pattern}(\.{_NAME.pattern})*")
TOO_LONG = f"its result is past the limit of {limits.TEXT_LENGTH:,} characters"
_CONSTANTS = {"true", "false", "none"}


class Unknown(Exception):
    """An expression used a name that is not there."""

    def __init__(self, name: object, among: object) -> None:
        self.name, self.among = str(name), list(map(str, among)) if isinstance(among, Mapping) else []


class Compiled(NamedTuple):
    run: Callable[[Scope], Any]
    names: frozenset[str]  # every variable and key that it mentions


def has_expression(text: str) -> bool:
    return "{{" in text


def evaluate(source: str, scope: Scope) -> Any:
    """The value of a bare expression such as `players - 2`. Braces around it are allowed."""
    return _run(source, scope, bare=True)


def fill(source: str, scope: Scope) -> Any:
    """Text with its `{{ … }}` filled in. If that is all there is, the value keeps its type."""
    return _run(source, scope, bare=False) if has_expression(source) else source


def names_in(source: str, *, bare: bool = False) -> frozenset[str]:
    try:
        return _compile(str(source), bare).names
    except ValueError as error:
        raise _fault(source, str(error)) from None


def holds(value: Any) -> bool:
    """Whether a condition is met. A cost of 0 is still a cost, so only nothing and false are not."""
    return not (value is None or value is False or value in ("", [], {}))


def _run(source: str, scope: Scope, bare: bool) -> Any:
    try:
        return _compile(source, bare).run(scope)
    except Unknown as unknown:
        hint = did_you_mean(unknown.name, unknown.among) if unknown.among else "write a number"
        if re.search(rf"[=!]= *{re.escape(unknown.name)}", source) and not nearest(unknown.name, unknown.among):
            hint = f"if it is a value and no field, put it in quotes: '{unknown.name}'"
        raise Fault("unknown-field", f"there is no `{unknown.name}` to use here", where(source), hint) from None
    except ZeroDivisionError:
        raise _fault(source, "it divides by zero") from None
    except (AttributeError, LookupError, TypeError):
        raise _fault(source, "it meets text, a number or an empty field where it needs another of these") from None
    except (ArithmeticError, ValueError) as error:
        raise _fault(source, str(error)) from None


def _fault(source: str, cause: str) -> Fault:
    hint = (
        "to compare two values, write `==`" if re.search(r"\w = ", source) else "see Expressions in docs/templates.md"
    )
    return Fault("expression", f"cannot work out `{source.strip()[:80]}`: {cause}", where(source), hint)


@lru_cache(maxsize=4096)
def _compile(source: str, bare: bool) -> Compiled:
    pieces = _BRACES.split(source)
    if len(pieces) == 1 and bare:
        return _expression(source)
    if any("{{" in piece or "{%" in piece for piece in pieces[::2]):
        raise ValueError("each `{{` needs its `}}`, and `{% … %}` is not supported")
    parts = [_expression(piece) for piece in pieces[1::2]]
    if len(parts) == 1 and not (pieces[0] + pieces[2]).strip():
        return parts[0]

    def run(scope: Scope) -> str:
        filled, length = [pieces[0]], 0
        for part, after in zip(parts, pieces[2::2], strict=True):
            filled += (text := printed(part.run(scope))), after
            if (length := length + len(text)) > limits.TEXT_LENGTH:
                raise ValueError(TOO_LONG)
        return "".join(filled)

    return Compiled(run, frozenset().union(*(part.names for part in parts)))


def _expression(source: str) -> Compiled:
    source = source.strip()
    if len(source) > limits.EXPRESSION_LENGTH:
        raise ValueError(f"it is past the limit of {limits.EXPRESSION_LENGTH:,} characters")
    # Nearly all are a number or a name, and those need not wait for Jinja to load.
    if source.isdecimal():
        number = int(source)
        return Compiled(lambda scope: number, frozenset())
    if not _DOTTED.fullmatch(source) or source.lower() in _CONSTANTS:
        from pnp.source.sandbox import compile_expression

        return Compiled(*compile_expression(source, look_up))
    path = source.split(".")

    def run(value: Any) -> Any:
        for name in path:
            value = look_up(value, name)
        return value

    return Compiled(run, frozenset(path))


def look_up(owner: Any, key: Any) -> Any:
    """`a.b` and `a[b]` reach keys and list items, and never a Python attribute."""
    if isinstance(owner, dict | list | str | Mapping):
        try:
            return owner[key]
        except (LookupError, TypeError):
            pass
    raise Unknown(key, owner)
