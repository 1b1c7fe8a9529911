"""For each deck that asks for a design, picks the best-looking of its templates that holds the fullest cards."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from pnp.core.diagnostics import Diagnostic, Report
from pnp.core.geometry import Size
from pnp.core.messages import listed, msg
from pnp.design.gallery import Proposal, proposals
from pnp.design.study import Study
from pnp.game.model import Card, Game
from pnp.source.nodes import where
from pnp.template.compile import CompiledTemplate, compile_template
from pnp.template.load import design_named, template_from_text
from pnp.template.theme import Theme

Trial = Callable[[Card, CompiledTemplate, Size], Iterable[Diagnostic]]  # lays a face out, and gives its faults
_MISFITS = ("overflow", "overlap", "off-card", "safe-area")


@dataclass(frozen=True)
class Designed:
    proposal: Proposal
    left_out: dict[str, str]  # the headers of the bookkeeping columns, by key
    front: CompiledTemplate
    back: CompiledTemplate | None

    @cached_property
    def notes(self) -> tuple[str, ...]:
        return (msg("designs.left_out", headers=listed(self.left_out.values(), quoted=True)),) if self.left_out else ()


class Designer:
    def __init__(
        self, game: Game, theme: Theme, lang: str, art: Mapping[str, Path], report: Report, trial: Trial
    ) -> None:
        self._game, self._theme, self._lang, self._art = game, theme, lang, art
        self._report, self._trial = report, trial
        self.designs: dict[tuple[str, str, Size, Size], Designed] = {}
        self._named = cache(lambda name, _typed_in: design_named(name, game.folders))

    def designed(self, card: Card, size: Size) -> Designed | None:
        """None if the card has an ordinary template."""
        if not (design := self._design_of(card)):
            return None
        if (key := (design, card.deck, card.size, size)) not in self.designs:
            alike = [each for each in self._game.all_cards if (self._design_of(each), each.deck, each.size) == key[:3]]
            cards = [each for each in alike if each.copies] or [card]
            self.designs[key] = self._best(design, Study(self._game, cards, self._lang, self._art), size)
        return self.designs[key]

    def _design_of(self, card: Card) -> str | None:
        at = where(card.template)
        return self._named(card.template, at and at.file)

    def _best(self, design: str, study: Study, size: Size) -> Designed:
        left_out = {column.key: column.label for column in study.left_out}
        for proposal in proposals(design, study, size):
            front = self._compiled(design, proposal.front, size)
            back = self._compiled(f"{design}-back", proposal.back, size) if proposal.back else None
            faces = ((card, side) for card in proposal.hardest for side in (front, back) if side)
            if not any(each.code in _MISFITS for card, side in faces for each in self._trial(card, side, size)):
                break
        return Designed(proposal, left_out, front, back)

    def _compiled(self, name: str, text: str, size: Size) -> CompiledTemplate:
        return compile_template(template_from_text(name, text, self._report), size, self._theme, self._report)
