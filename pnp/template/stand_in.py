"""The templates for tokens, standees and boards, which take the place of the default ones for cards."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache

from pnp.core import bundled
from pnp.core.diagnostics import Fault
from pnp.core.geometry import Size
from pnp.game.model import Card, Game
from pnp.game.pieces import USUAL_BACKS
from pnp.template.load import design_named, find_template

_STAND_INS = {"default": "piece", "auto": "piece", "default-back": "piece-back"}
_LEAST_CARD = 40  # mm across


class StandIns:
    """`overflows` tries a card in a template."""

    def __init__(self, game: Game, overflows: Callable[[Card, str], bool]) -> None:
        self._game, self._overflows = game, overflows
        self._too_small = cache(self._any_overflows)

    def template(self, card: Card, name: str) -> str | None:
        """A small rectangle keeps the cards' templates for as long as all its set fits them."""
        shape, is_small = card.form.shape, min(card.size) < _LEAST_CARD
        is_no_card = card.form.role in USUAL_BACKS or shape not in ("rectangle", "rounded")
        if not (is_no_card or is_small) or not self._is_for_cards(name):
            return None
        if is_no_card or shape == "rounded" or self._too_small(card.deck, card.size):
            return _STAND_INS[name]
        return None

    def _any_overflows(self, deck: str, size: Size) -> bool:
        return any(
            self._overflows(card, name)
            for card in self._game.all_cards
            if (card.deck, card.size) == (deck, size) and card.copies
            for name in (card.template, card.back)
            if name and card.template != "auto" and self._is_for_cards(name)  # a design finds its own fit
        )

    def _is_for_cards(self, name: str) -> bool:
        """Whether the name means one of pnp's default templates, and not a user's template of that name."""
        with suppress(Fault):
            folders = self._game.folders
            if name in _STAND_INS:
                return bool(design_named(name, folders)) or find_template(name, folders).parent == bundled.TEMPLATES
        return False
