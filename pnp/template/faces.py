"""The fronts and backs of a game's cards, in one language and edition: which template draws each."""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from pnp.core.diagnostics import Diagnostic, Fault, Report
from pnp.core.geometry import Size
from pnp.core.messages import msg
from pnp.elements.text import TextElement
from pnp.frame import Frame
from pnp.game.model import Card, Game
from pnp.source import files
from pnp.source.expressions import EVERY_FIELD
from pnp.source.nodes import where
from pnp.template.compile import CompiledTemplate, compile_template
from pnp.template.designer import Designer
from pnp.template.face import Face, FaceLayout, Side
from pnp.template.load import Template, find_template, load_template
from pnp.template.scope import typed_in
from pnp.template.stand_in import StandIns
from pnp.template.theme import Theme

PICTURE_BACK = "picture-back"
SAME = "same"  # as a back: the front's template again


class Sides(NamedTuple):
    front: Face
    back: Face | None

    @property
    def faces(self) -> tuple[Face, ...]:
        return (self.front, self.back) if self.back else (self.front,)


class FaceMaker:
    """Faults in a template go to the report. Those of one card stay with its Face, in case it is not printed."""

    def __init__(
        self,
        game: Game,
        theme: Theme,
        lang: str,
        art: Mapping[str, Path],
        report: Report,
        layout: FaceLayout | None = None,
    ) -> None:
        self._game, self._theme, self._lang, self._art, self._report = game, theme, lang, art, report
        self._layout = layout or FaceLayout(game, lang, art)
        self._sizes = Counter((card.deck, card.size) for card in game.known_cards)
        self._templates: dict[Path, Template | None] = {}
        self._compiled: dict[tuple[str, Path | None, Size], CompiledTemplate | None] = {}
        self.designer = Designer(game, theme, lang, art, report, self._trial)
        self._stand_ins = StandIns(game, self._overflows)

    def for_game(self, game: Game, report: Report | None = None) -> "FaceMaker":
        """For a game that differs only in its cards' values. It keeps these templates, and the designs as chosen."""
        maker = FaceMaker(game, self._theme, self._lang, self._art, report or self._report)
        maker._templates, maker._compiled = self._templates.copy(), self._compiled.copy()
        maker.designer.designs = self.designer.designs.copy()
        return maker

    def loaded(self, path: Path) -> Template | None:
        """A template file that one of its faces was drawn from."""
        return self._templates.get(path)

    def sides(self, card: Card, bleed: float, size: Size | None = None) -> Sides:
        """With a `size`, the card is laid out again at that size."""
        front = self.front(card, bleed, size)
        back = self._back(card, Side(size or card.size, bleed, is_back=True, continued=front.rest))
        on_back = back.tree.walk() if back and back.tree else ()
        if front.rest and not any(isinstance(n.element, TextElement) and n.element.continues for n in on_back):
            message, hint = msg("template.not_continued", card=card.id), msg("template.not_continued_hint")
            lost = Diagnostic("error", "overflow", message, front.rest.at, hint)
            front = front._replace(diagnostics=(*front.diagnostics, lost))
        return Sides(front, back)

    def front(self, card: Card, bleed: float, size: Size | None = None) -> Face:
        return self._face(card, card.template, Side(size or card.size, bleed))

    def _back(self, card: Card, side: Side) -> Face | None:
        if card.back is None:
            return None
        if self._is_double_faced(card.back):
            return self._face(card, card.template, side._replace(second_face=True))
        # A landscape card among portrait ones is the same card, turned.
        if side.size.width > side.size.height and self._sizes[card.deck, card.size.turned] and card.form.may_be_turned:
            side = side._replace(size=side.size.turned)
        is_picture = card.back.strip().lower().endswith(files.PICTURE.suffixes) or "://" in card.back
        is_picture = is_picture or card.back in self._game.pictures
        return self._face(card, PICTURE_BACK if is_picture else card.back, side)

    def _is_double_faced(self, back: str) -> bool:
        """A template of the user's that happens to be called `same` is still that template."""
        if back.strip().lower() != SAME:
            return False
        try:
            return not find_template(back, self._game.folders)
        except Fault:
            return True

    def _face(self, card: Card, template: str, side: Side) -> Face:
        designed, compiled = self.designer.designed(card, side.size), None
        if stand_in := self._stand_ins.template(card, template):
            template, designed = stand_in, None
        elif designed and (side.second_face or not side.is_back):
            compiled = designed.front
        elif designed and not where(card.back):  # nobody chose a back
            compiled = designed.back
        if not (compiled := compiled or self._compile(template, side.size)):
            # Nobody knows what a template that could not be read would print.
            return Face(Frame(side.size, (), side.bleed), shown=frozenset([EVERY_FIELD]))
        face = self._layout.face(card, compiled, side)
        if designed and designed.left_out and not side.is_back:  # the summary names them, so they need no warning
            return face._replace(shown=face.shown.union(designed.left_out), notes=(*face.notes, *designed.notes))
        return face

    def _overflows(self, card: Card, template: str) -> bool:
        faults = self._trial(card, compiled, card.size) if (compiled := self._compile(template, card.size)) else ()
        return any(fault.code in ("overflow", "off-card") for fault in faults)

    def _trial(self, card: Card, compiled: CompiledTemplate, size: Size) -> tuple[Diagnostic, ...]:
        return self._layout.face(card, compiled, Side(size, 0), remember=False).diagnostics

    def _compile(self, name: str, size: Size) -> CompiledTemplate | None:
        key = str(name), typed_in(name), size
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
