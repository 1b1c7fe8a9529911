"""What a deck is made as: its outline and its stock, and whether it stands up or is a board."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Any, ClassVar, Literal, NamedTuple, Self, get_args

from pnp.core.diagnostics import Fault, Report, nearest
from pnp.core.geometry import parse_length
from pnp.core.messages import Message, listed, message_of, msg
from pnp.frame.cut import CARD_CORNER, Cut, cut_along
from pnp.frame.outlines import SHAPES
from pnp.source.nodes import Node
from pnp.source.spec import Custom, key_name, text_of

Role = Literal["card", "token", "standee", "board"]
USUAL_BACKS: dict[Role, str] = {"standee": "same", "board": "none"}  # they do not take the game's `back`
_CUTS = {
    "rectangle": Cut("rectangle"),
    "rounded": Cut("rounded", CARD_CORNER),
    "circle": Cut("circle"),
    "hexagon": Cut("hexagon"),
}
_OTHER_SPELLINGS = {"rect": "rectangle", "ellipse": "circle", "hex": "hexagon", "rounded_rectangle": "rounded"}
_NAMES = [*_CUTS, *(name for name in SHAPES if name not in (*_CUTS, *_OTHER_SPELLINGS))]


class CutKey(Custom):
    schema: ClassVar[dict[str, Any]] = {"type": "string", "examples": [*_NAMES, "rounded 5mm", "M0 0 L100 0 L50 100 Z"]}

    def __init__(self, cut: Cut) -> None:
        self.cut = cut

    @classmethod
    def read(cls, node: Node, report: Report) -> Self:
        text = text_of(node).strip()
        try:
            return cls(_parse_cut(text))
        except ValueError as error:
            close = nearest(text, _NAMES)
            hint = msg("core.did_you_mean", name=close) if close else msg("pieces.cut_hint", names=listed(_NAMES))
            raise Fault("wrong-value", message_of(error), node.at, hint) from None


class StockKey(Custom):
    schema: ClassVar[dict[str, Any]] = {"type": "string", "examples": ["thick", "labels"]}

    def __init__(self, name: str) -> None:
        self.name = name

    @classmethod
    def read(cls, node: Node, report: Report) -> Self:
        name = key_name(text_of(node))
        if not re.fullmatch(r"\w[\w.]{0,30}", name) or name in ("fronts", "backs"):
            raise Fault("wrong-value", msg("pieces.bad_stock", name=node), node.at, msg("pieces.stock_hint"))
        return cls(name)


class Form(NamedTuple):
    role: Role = "card"
    cut: Cut | None = None
    stock: str = ""  # pieces that name one are printed in a PDF of their own

    def with_keys(self, cut: CutKey | None, stock: StockKey | None) -> "Form":
        return Form(self.role, cut.cut if cut else self.cut, stock.name if stock else self.stock)

    def over(self, game: "Form") -> "Form":
        """With the game's keys where the deck has none. The game's `cut` is not for standees and boards."""
        return Form(self.role, self.cut or (None if self.role in USUAL_BACKS else game.cut), self.stock or game.stock)

    @property
    def shape(self) -> str:
        return self.cut.kind if self.cut else "rectangle"

    @property
    def is_ordinary_card(self) -> bool:
        return self.role == "card" and self.shape in ("rectangle", "rounded")

    @property
    def may_be_turned(self) -> bool:
        """Whether a landscape piece is the same as a portrait one that lies on its side."""
        return self.role not in USUAL_BACKS and self.shape != "path"


def count_pieces(roles: Iterable[Role]) -> Message:
    """As in `18 cards, 54 tokens and 1 board`."""
    counts = Counter(roles) or {"card": 0}
    *others, last = (msg(f"pieces.{role}s", count=counts[role]) for role in get_args(Role) if role in counts)
    return msg("pieces.and", others=listed(others), last=last) if others else last


def _parse_cut(text: str) -> Cut:
    name = _OTHER_SPELLINGS.get(key_name(text), key_name(text))
    if name in _CUTS:
        return _CUTS[name]
    if shape := SHAPES.get(name):
        return cut_along(shape)
    if match := re.fullmatch(r"rounded\s+([\d.].*)", text, re.I):
        return Cut("rounded", parse_length(match[1]))
    if re.match(r"[Mm]\s*[-+.\d]", text):
        return cut_along(text)
    raise ValueError(msg("pieces.not_a_cut", text=text))
