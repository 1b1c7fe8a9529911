"""What a text, a picture or an icon is made from."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

import msgspec

from pnp.core.diagnostics import Span
from pnp.elements.keys import Context
from pnp.source.nodes import Text
from pnp.source.spec import key_name

if TYPE_CHECKING:
    from pnp.elements.element import Element
    from pnp.game.model import Game


class OnCard(msgspec.Struct, frozen=True):
    """The card that a template is being filled in for."""

    id: str
    game: "Game"
    lang: str
    fields: Mapping[str, Any]
    asked: list[str]  # the fields that its own texts have named so far, which counts as printing them
    context: Context  # whose report is this face's own
    continued: "Element | None" = None  # on a back: the rest of a text that the front had no room for

    def field(self, name: str) -> Any:
        self.asked.append(key_name(name))
        return self.fields.get(key_name(name))


class Content(msgspec.Struct, frozen=True):
    text: str  # with its expressions filled in; never blank
    parts: Callable[[], list[tuple[str, bool]]]  # the same in parts, each with whether an expression gave it
    source: Text  # as it is typed in the template
    at: Span  # where the text was typed: on the card, if it came from there
    card: OnCard
