"""Reads nodes into msgspec models. Unlike msgspec's own conversion, it reports every fault, each with its line."""

import re
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from types import NoneType, UnionType
from typing import Annotated, Any, ClassVar, Literal, Self, TypeVar, Union, get_args, get_origin

import msgspec

from pnp.core.diagnostics import Fault, Report, Span, did_you_mean, nearest
from pnp.core.messages import listed, msg
from pnp.source.nodes import Items, Node, Table, Text, describe, flag_of, is_empty, where

T = TypeVar("T")
_Reader = Callable[[Node, Report], Any]
_WHOLE = re.compile(r"\s*\+?(\d{1,15})(?:[.,]0{1,2})?\s*")  # in any script's digits, as a Chinese keyboard types


class Spec(msgspec.Struct, kw_only=True, forbid_unknown_fields=True, dict=True):
    """A set of keys in a user's file. Its strings are still Text, and know their lines."""

    @property
    def given(self) -> Table:
        """The keys as they were typed."""
        table: Table = self.__dict__["given"]
        return table

    @property
    def at(self) -> Span:
        return self.given.at


class Custom:
    """A value with a syntax of its own. It reads itself, and gives editors its JSON Schema."""

    schema: ClassVar[dict[str, Any]] = {}

    @classmethod
    def read(cls, node: Node, report: Report) -> Self:
        raise NotImplementedError


def about(description: str) -> msgspec.Meta:
    """What an editor shows for a key."""
    return msgspec.Meta(description=description)


def read_as(model: type[T], node: Node, report: Report) -> T:
    """A fault in a single key goes to the report, and that key keeps its default. Any other fault is raised."""
    hint: Any = model
    value: T = _reader(hint)(node, report)
    return value


def wrong_type(node: Node, expected: str, hint: str | None = None) -> Fault:
    if expected == msg("keys.text"):
        hint = msg("keys.quote_text")
    message = msg("keys.wrong_type", expected=expected, found=describe(node))
    return Fault("wrong-type", message, node.at, hint or msg("keys.write_expected", expected=expected))


def text_of(node: Node) -> Text:
    if not isinstance(node, Text):
        raise wrong_type(node, msg("keys.text"))
    return node


def table_of(node: Node) -> Table:
    if not isinstance(node, Table):
        hint = msg("keys.no_dashes" if isinstance(node, Items) else "keys.write_mapping")
        raise wrong_type(node, msg("keys.mapping"), hint)
    return node


def whole_number(node: Node) -> int:
    if isinstance(node, Text) and (match := _WHOLE.fullmatch(node)):
        return int(match[1])
    raise wrong_type(node, msg("keys.whole_number"), msg("keys.write_digits"))


@lru_cache(maxsize=4096)
def key_name(key: str) -> str:
    """`Art Folder` and `art-folder` are both `art_folder`."""
    return re.sub(r"[\s-]+", "_", key.strip().lower())


def _flag(node: Node, report: Report) -> bool:
    if isinstance(node, Text) and (flag := flag_of(node)) is not None:
        return flag
    raise wrong_type(node, msg("keys.flag"))


@cache
def _reader(hint: Any) -> _Reader:
    origin, args = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return _reader(args[0])
    if origin in (Union, UnionType):
        return _either([arg for arg in args if arg is not NoneType])
    if origin is Literal:
        return lambda node, report: _one_of(text_of(node), args)
    if origin is list:
        return lambda node, report: _list(node, args[0], report)
    if origin is dict:
        return lambda node, report: _dict(node, args[1], report)
    if hint is Any:
        return lambda node, report: node
    if issubclass(hint, Spec):
        return lambda node, report: _struct(node, hint, report)
    if issubclass(hint, Custom):
        return lambda node, report: hint.read(node, report)
    plain: dict[type, _Reader] = {
        str: lambda node, report: text_of(node),
        int: lambda node, report: whole_number(node),
        bool: _flag,
    }
    return plain[hint]


def _shape(hint: Any) -> type:
    origin = get_origin(hint) or hint
    if origin is list:
        return Items
    return Table if origin is dict or (isinstance(origin, type) and issubclass(origin, Spec)) else Text


def _either(hints: list[Any]) -> _Reader:
    """The first alternative with the node's shape: text, list or mapping."""
    by_shape, first = {_shape(hint): _reader(hint) for hint in reversed(hints)}, _reader(hints[0])
    # Keys where a list may stand are an entry that has lost its dash.
    by_shape.setdefault(Table, by_shape.get(Items, first))
    return lambda node, report: by_shape.get(type(node), first)(node, report)


def _one_of(text: Text, choices: tuple[str, ...]) -> str:
    if key_name(text) not in choices:
        message = msg("keys.not_one_of", text=text, choices=listed(choices))
        raise Fault("wrong-value", message, text.at, did_you_mean(text, choices))
    return key_name(text)


def _list(node: Node, hint: Any, report: Report) -> list[Any]:
    if isinstance(node, Table):
        raise wrong_type(node, msg("keys.list"), msg("keys.add_dashes"))
    values = []
    for item in node if isinstance(node, Items) else [node]:
        with report.catching():
            values.append(_reader(hint)(item, report))
    return values


def _dict(node: Node, hint: Any, report: Report) -> dict[str, Any]:
    values = {}
    for key, item in table_of(node).items():
        with report.catching():
            values[key] = _reader(hint)(item, report)
    return values


@cache
def _fields(model: type[Spec]) -> dict[str, tuple[str, _Reader]]:
    """For each key, the attribute that it fills and what reads it."""
    return {field.encode_name: (field.name, _reader(field.type)) for field in msgspec.structs.fields(model)}


@cache
def _required(model: type[Spec]) -> dict[str, str]:
    """Each key with its attribute."""
    return {field.encode_name: field.name for field in msgspec.structs.fields(model) if field.required}


def _struct(node: Node, model: type[Spec], report: Report) -> Spec:
    fields = _fields(model)
    given, values = Table(node.at), {}
    faults: dict[str | None, Fault] = {}  # by the key that each one left unread
    for key, item in table_of(node).items():
        name = key_name(key)
        try:
            if name not in fields:
                raise _unknown_key(key, fields)
            if name in given:
                raise Fault("duplicate-key", msg("keys.twice", key=name), where(key), msg("keys.remove_one"))
            if not is_empty(item):
                given[name] = item
                attribute, read = fields[name]
                values[attribute] = read(item, report)
        except Fault as fault:
            report.add(fault.diagnostic)
            faults[name if name in fields else nearest(key, fields)] = fault
    for name, attribute in _required(model).items():
        if attribute not in values:
            missing = Fault("missing-key", msg("keys.missing", key=name), node.at, msg("keys.add", key=name))
            raise faults.get(name) or missing
    spec = model(**values)
    spec.__dict__["given"] = given
    return spec


def _unknown_key(key: str, known: Iterable[str]) -> Fault:
    hint = did_you_mean(key, known)
    if key.startswith("-"):
        hint = msg("keys.space_after_dash", key=key[1:])
    elif not nearest(key, known):
        hint = msg("keys.indent_or", otherwise=hint)
    return Fault("unknown-key", msg("keys.unknown", key=key), where(key), hint)
