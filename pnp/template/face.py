"""One face: a compiled template is filled in for a card, laid out, and checked for fit."""

from collections.abc import Hashable, Mapping
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from pnp.core.diagnostics import Diagnostic, Report, Span
from pnp.core.geometry import Box, Size
from pnp.core.messages import msg
from pnp.elements.content import OnCard
from pnp.elements.element import Element
from pnp.frame import Frame
from pnp.game.model import Card, Game
from pnp.layout.fit import check_fit
from pnp.layout.solver import solve
from pnp.layout.tree import LayoutNode, frame_of
from pnp.source.expressions import Comparison
from pnp.template.compile import CompiledTemplate
from pnp.template.fill import Evaluator
from pnp.template.outline import piece_values
from pnp.template.scope import BUILT_IN, Scopes, typed_in

_MOST_REMEMBERED = 1000


class Face(NamedTuple):
    frame: Frame
    tree: LayoutNode | None = None  # None if its template could not be read
    diagnostics: tuple[Diagnostic, ...] = ()  # of this face alone
    safe: float = 0
    shown: frozenset[str] = frozenset()  # the names that its template mentions
    comparisons: tuple[tuple[Comparison, Span], ...] = ()  # that its template makes
    notes: tuple[str, ...] = ()  # for a build's summary
    rest: Element | None = None  # of a text that continues on the back
    all_counts: bool = True  # no element has `counts: false`
    sound_template: bool = True

    @property
    def is_sound(self) -> bool:
        """Whether it is as its designer meant, with no error in it, its template or its theme."""
        return self.sound_template and not any(each.severity == "error" for each in self.diagnostics)

    @property
    def counted_frame(self) -> Frame:
        """Without the elements, such as a version stamp, whose change is no reason to print the card again."""
        if self.all_counts or not self.tree:
            return self.frame
        return self.frame._replace(items=frame_of(self.tree, only_counted=True).items)

    @property
    def boxes(self) -> list[Box]:
        """Where the template's elements went."""
        return [node.box for node in self.tree.walk()] if self.tree else []


class Side(NamedTuple):
    """Which face of a card is wanted, and how."""

    size: Size
    bleed: float
    is_back: bool = False
    second_face: bool = False  # the back of a double-faced card
    continued: Element | None = None  # the rest of a text that the front had no room for


class FaceLayout:
    """Cards that agree in all that a template mentions, as a deck's backs do, share one Face."""

    def __init__(self, game: Game, lang: str, art: Mapping[str, Path]) -> None:
        self._game, self._lang, self._scopes = game, lang, Scopes(game, lang, art)
        self._alike: dict[Hashable, Face] = {}

    def beyond_card(self, card: Card, compiled: CompiledTemplate) -> list[object]:
        """What the template takes from other cards, or from the clock."""
        names = compiled.root.mentions.names
        values = [value for name, value in self._scopes.beyond_card(card).items() if name in names]
        return [*values, *self._scopes.back_fields[card.deck]]

    def face(self, card: Card, compiled: CompiledTemplate, side: Side, *, remember: bool = True) -> Face:
        mentions = compiled.root.mentions
        names = mentions.names
        # A template may call a column by its header, and not by the key that it was read as.
        headers = {own: key for own, key in self._game.headers.items() if own in names and key not in names}
        fields = self._scopes.fields(card, compiled.template.fields, headers, side.second_face)
        built_in = self._scopes.built_in(card, fields, side.is_back)
        cut = card.form.cut and card.form.cut.outline(side.size, side.is_back)
        built_in["piece"] = piece_values(cut, side.size, compiled.safe) if "piece" in names else None
        scope = built_in | fields  # a user's field wins over any name of ours
        hidden = {name: built_in[name] for name in BUILT_IN.intersection(fields)}
        used = [(scope[name], typed_in(scope[name]), hidden.get(name)) for name in names if name in scope]
        key = id(compiled), side._replace(is_back=False), repr((used, cut))
        if face := self._alike.pop(key, None):
            return self._remembered(key, face)
        # Shared elements point at an earlier card's lines, so a face with a fault is laid out again without them.
        for sharing in (True, False):
            report, asked = Report(), list[str]()
            context = replace(compiled.context, report=report)
            on_card = OnCard(card.id, self._game, self._lang, fields, asked, context, side.continued)
            root = Evaluator(compiled, card, on_card, hidden, sharing).tree(scope)
            tree = solve(root, side.size, side.bleed, compiled.layouts)
            for diagnostic in check_fit(tree, compiled.safe, card.id, cut):
                report.add(diagnostic, card.id)
            if not report.count or not remember:
                break
        shown = names
        if hidden or headers or asked:
            shown = names.difference(hidden.keys() - mentions.users_names).union(headers.values(), asked)
        if side.second_face:
            shown = frozenset(self._scopes.back_fields[card.deck].get(name, name) for name in shown)
        nodes = list(tree.walk())
        filled = [node for node in nodes if node.content or node.arrangement.rest]
        rest = _rest(filled, card, side, report)
        face = Face(
            frame_of(tree)._replace(cut=cut),
            tree,
            report.diagnostics,
            compiled.safe,
            shown,
            mentions.comparisons,
            notes=tuple([note for node in filled for note in node.element.notes(node.place)]),
            rest=rest,
            all_counts=all(node.element.counts for node in nodes),
            sound_template=compiled.is_sound,
        )
        return self._remembered(key, face) if remember and not face.diagnostics and not asked else face

    def _remembered(self, key: Hashable, face: Face) -> Face:
        """Keeps the face, and forgets the one that was used longest ago if there are too many."""
        self._alike[key] = face
        if len(self._alike) > _MOST_REMEMBERED:
            del self._alike[next(iter(self._alike))]
        return face


def _rest(nodes: list[LayoutNode], card: Card, side: Side, report: Report) -> Element | None:
    """The rest of the text that continues on the back. A card has only one back, so a second such text overflows."""
    rests = [node.arrangement.rest for node in nodes if node.arrangement.rest]
    rest = rests.pop(0) if rests and not side.is_back else None
    for lost in rests:
        message = msg("template.continues_twice", card=card.id)
        report.error("overflow", message, lost.at, msg("layout.overflow_hint"), card.id)
    return rest
