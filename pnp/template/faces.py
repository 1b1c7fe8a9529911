"""The fronts and backs of a game's cards, in one language and edition."""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from pnp.core.diagnostics import Diagnostic, Fault, Report, Span
from pnp.core.geometry import Box, Size
from pnp.core.messages import msg
from pnp.elements.content import OnCard
from pnp.elements.element import Element
from pnp.frame import Frame
from pnp.game.model import Card, Game
from pnp.layout.fit import check_fit
from pnp.layout.solver import solve
from pnp.layout.tree import Node, frame_of
from pnp.source import files
from pnp.source.expressions import Comparison
from pnp.source.nodes import where
from pnp.source.spec import key_name
from pnp.template.compile import CompiledTemplate, compile_template
from pnp.template.designer import Designed, Designer
from pnp.template.fill import Evaluator
from pnp.template.load import Template, find_template, load_template
from pnp.template.outline import piece_values
from pnp.template.scope import BUILT_IN, Scopes
from pnp.template.stand_in import StandIns
from pnp.template.theme import Theme

PICTURE_BACK = "picture-back"
SAME = "same"  # as a back: the front's template again


class Face(NamedTuple):
    frame: Frame
    tree: Node | None = None  # None if its template could not be read
    diagnostics: tuple[Diagnostic, ...] = ()  # of this face alone
    safe: float = 0
    shown: frozenset[str] = frozenset()  # the names that its template mentions
    comparisons: tuple[tuple[Comparison, Span], ...] = ()  # that its template makes
    notes: tuple[str, ...] = ()  # for a build's summary
    rest: Element | None = None  # of a text that continues on the back

    @property
    def boxes(self) -> list[Box]:
        """Where the template's elements went."""
        return [node.box for node in self.tree.walk()] if self.tree else []


class Sides(NamedTuple):
    front: Face
    back: Face | None

    @property
    def faces(self) -> tuple[Face, ...]:
        return (self.front, self.back) if self.back else (self.front,)


class FaceMaker:
    """Faults in a template go to the report. Those of one card stay with its Face, in case it is not printed."""

    def __init__(self, game: Game, theme: Theme, lang: str, art: Mapping[str, Path], report: Report) -> None:
        self._game, self._theme, self._lang, self._report = game, theme, lang, report
        self._scopes = Scopes(game, lang, art)
        self._sizes = Counter((card.deck, card.size) for card in game.known_cards)
        self._templates: dict[Path, Template | None] = {}
        self._compiled: dict[tuple[str, Path | None, Size], CompiledTemplate | None] = {}
        self._alike: dict[tuple[int, float, str], Face] = {}
        self.designer = Designer(game, theme, lang, art, report, self._trial)
        self._stand_ins = StandIns(game, self._overflows)

    def sides(self, card: Card, bleed: float, size: Size | None = None) -> Sides:
        """With a `size`, the card is laid out again at that size."""
        front = self.front(card, bleed, size)
        back = self._back(card, bleed, size or card.size, front.rest)
        if front.rest and not (
            back and back.tree and any(getattr(node.element, "continues", False) for node in back.tree.walk())
        ):
            lost = Diagnostic(
                "error",
                "overflow",
                msg("template.not_continued", card=card.id),
                front.rest.at,
                msg("template.not_continued_hint"),
            )
            front = front._replace(diagnostics=(*front.diagnostics, lost))
        return Sides(front, back)

    def front(self, card: Card, bleed: float, size: Size | None = None) -> Face:
        return self._face(card, card.template, bleed, size or card.size)

    def _back(self, card: Card, bleed: float, size: Size, continued: Element | None) -> Face | None:
        if card.back is None:
            return None
        if self._is_double_faced(card.back):
            return self._face(card, card.template, bleed, size, is_back=True, second_face=True, continued=continued)
        # A landscape card among portrait ones is the same card, turned.
        if size.width > size.height and self._sizes[card.deck, card.size.turned] and card.form.may_be_turned:
            size = size.turned
        is_picture = card.back.strip().lower().endswith(files.PICTURE.suffixes) or "://" in card.back
        return self._face(
            card, PICTURE_BACK if is_picture else card.back, bleed, size, is_back=True, continued=continued
        )

    def _is_double_faced(self, back: str) -> bool:
        """A template of the user's that happens to be called `same` is still that template."""
        if back.strip().lower() != SAME:
            return False
        try:
            return not find_template(back, self._game.folders)
        except Fault:
            return True

    def _face(
        self,
        card: Card,
        template: str,
        bleed: float,
        size: Size,
        *,
        is_back: bool = False,
        second_face: bool = False,
        continued: Element | None = None,
    ) -> Face:
        designed, compiled = self.designer.designed(card, size), None
        if stand_in := self._stand_ins.template(card, template):
            template, designed = stand_in, None
        elif designed and (second_face or not is_back):
            compiled = designed.front
        elif designed and not where(card.back):  # nobody chose a back
            compiled = designed.back
        if not (compiled := compiled or self._compile(template, size)):
            return Face(Frame(size, (), bleed))
        return self._laid_out(card, compiled, bleed, size, is_back, second_face, continued, designed)

    def _overflows(self, card: Card, template: str) -> bool:
        faults = self._trial(card, compiled, card.size) if (compiled := self._compile(template, card.size)) else ()
        return any(fault.code in ("overflow", "off-card") for fault in faults)

    def _trial(self, card: Card, compiled: CompiledTemplate, size: Size) -> tuple[Diagnostic, ...]:
        return self._laid_out(card, compiled, 0, size, remember=False).diagnostics

    def _laid_out(
        self,
        card: Card,
        compiled: CompiledTemplate,
        bleed: float,
        size: Size,
        is_back: bool = False,
        second_face: bool = False,
        continued: Element | None = None,
        designed: Designed | None = None,
        *,
        remember: bool = True,
    ) -> Face:
        mentions = compiled.root.mentions
        names = mentions.names
        # A template may call a column by its header, and not by the key that it was read as.
        headers = {own: key for own, key in self._game.headers.items() if own in names and key not in names}
        fields = self._scopes.fields(card, compiled.template.fields, headers, second_face)
        built_in = self._scopes.built_in(card, fields, is_back)
        cut = card.form.cut and card.form.cut.outline(size, is_back)
        built_in["piece"] = piece_values(cut, size, compiled.safe) if "piece" in names else None
        scope = built_in | fields  # a user's field wins over any name of ours
        hidden = {name: built_in[name] for name in BUILT_IN.intersection(fields)}
        # Cards that agree in all that the template mentions, as a deck's backs do, are laid out once.
        used = [(scope[name], _typed_in(scope[name])) for name in names if name in scope]
        key = id(compiled), bleed, repr((used, [hidden[name] for name in names if name in hidden], second_face, cut))
        if not continued and (face := self._alike.get(key)):
            return face
        report, asked = Report(), set[str]()

        def field(name: str) -> Any:
            asked.add(key_name(name))
            return fields.get(key_name(name))

        on_card = OnCard(card.id, self._game, self._lang, field, compiled.context._replace(report=report), continued)
        tree = solve(Evaluator(compiled, card, on_card, hidden).tree(scope), size, bleed)
        for diagnostic in check_fit(tree, compiled.safe, card.id, cut):
            report.add(diagnostic, card.id)
        shown = names
        if hidden or headers or asked:
            shown = names.difference(hidden.keys() - mentions.users_names).union(headers.values(), asked)
        if second_face:
            shown = frozenset(self._scopes.back_fields.get(name, name) for name in shown)
        filled = [node for node in tree.walk() if node.content or node.arrangement.rest]
        notes = tuple([note for node in filled for note in node.element.notes(node.place)])
        if designed and designed.left_out and not is_back:  # the summary names them, so they need no warning
            shown, notes = shown.union(designed.left_out), (*notes, *designed.notes)
        rests = [node.arrangement.rest for node in filled if node.arrangement.rest]
        rest = rests[0] if rests and not is_back else None
        for lost in rests[bool(rest) :]:  # a card has only one back
            report.error(
                "overflow", msg("template.continues_twice", card=card.id), lost.at, msg("layout.overflow_hint"), card.id
            )
        frame = frame_of(tree)._replace(cut=cut)
        face = Face(frame, tree, report.diagnostics, compiled.safe, shown, mentions.comparisons, notes, rest)
        if remember and not face.diagnostics and not asked and not continued:
            self._alike[key] = face
        return face

    def _compile(self, name: str, size: Size) -> CompiledTemplate | None:
        key = str(name), _typed_in(name), size
        if key not in self._compiled:
            self._compiled[key] = None
            with self._report.catching():
                path = find_template(name, self._game.folders)
                if path not in self._templates:
                    self._templates[path] = None
                    self._templates[path] = load_template(path, self._game.folders, self._report)
                if template := self._templates[path]:
                    self._compiled[key] = compile_template(template, size, self._theme, self._report)
        return self._compiled[key]


def _typed_in(value: Any) -> Path | None:
    """The same file name means another file when it is typed somewhere else."""
    at = where(value)
    return at.file if at else None
