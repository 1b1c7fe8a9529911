"""How a kind of element declares a key: in one line, with its reader, its description and its default."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar, cast

import msgspec

from pnp.core.diagnostics import Report
from pnp.source.nodes import Node
from pnp.source.spec import Spec, read_as, table_of

if TYPE_CHECKING:
    from pnp.template.theme import Theme

T = TypeVar("T")
D = TypeVar("D")
S = TypeVar("S", bound=Spec)


class Context(msgspec.Struct, frozen=True):
    """What a value is read with."""

    theme: "Theme"
    scale: float  # from the size that the template was designed for to the card's
    dpi: float  # of lengths in pixels
    report: Report


class Key(msgspec.Struct, frozen=True):
    read: Callable[[Node, Context], Any]
    about: str
    default: Any
    typed_as: Any
    inherited: bool


def key(
    read: Callable[[Node, Context], T], about: str, default: D, *, typed_as: Any = str, inherited: bool = False
) -> T | D:
    """A key, named after the attribute that it is assigned to.

    `read` gets the value with its expressions filled in, and raises ValueError or a Fault. `about` is what editors
    and the docs show. `typed_as` is what may be typed, such as `str | list[str]` or a Spec. An `inherited` key may
    be set on any element, and holds for all that is inside it.
    """
    return cast(T, Key(read, about, default, typed_as, inherited))


def spec_of(model: type[S], node: Node, context: Context) -> S:
    """A value that is a map, with its keys checked."""
    return read_as(model, table_of(node), context.report)
