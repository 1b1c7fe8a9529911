"""Choosing another design, back or size for a card's deck."""

import re
from dataclasses import replace
from typing import Literal

from pnp.core.diagnostics import Fault, Report, Span
from pnp.core.geometry import CARD_SIZES
from pnp.core.messages import listed, msg, translated
from pnp.design.gallery import DESIGNS, described
from pnp.game.cards import DEFAULT_BACK, DEFAULT_TEMPLATE
from pnp.game.spec import CardSize
from pnp.preview.cards import BLEED
from pnp.preview.image_store import Json
from pnp.source.nodes import Text, where
from pnp.studio.design.canvas import OnCanvas
from pnp.studio.design.choosing import give, in_deck
from pnp.studio.editor import Editor
from pnp.template.faces import FaceMaker

_CHOICES = {"template": (*DESIGNS, DEFAULT_TEMPLATE), "back": (DEFAULT_BACK, "none")}
_DESIGNS_BACK = re.compile(rf"templates/my-({'|'.join(DESIGNS)})-back(-\d+)?\.yaml")


class Choose(OnCanvas, kw_only=True):
    key: Literal["template", "back", "size"]
    value: str


def gallery(editor: Editor, given: OnCanvas) -> list[Json]:
    """The card in each design."""
    reading, found = editor.reading, list[Json]()
    card, game = reading.card(given.index), reading.game
    art = game.edition(reading.choice.edition).art or {}
    maker = FaceMaker(game, reading.theme, reading.lang, art, Report())
    for name in _CHOICES["template"]:
        with reading.files.in_use():
            face = maker.front(replace(card, template=name), BLEED)
        about = described(name) if name in DESIGNS else msg("studio_design.default")
        found.append({"name": name, "about": translated(about, editor.asked.language), "face": reading.picture(face)})
    return found


def sizes(editor: Editor, given: OnCanvas) -> dict[str, str]:
    return {name: f"{size.width:g}x{size.height:g}mm" for name, size in CARD_SIZES.items()}


def choose(editor: Editor, given: Choose) -> None:
    """Changes the template, back or size of this card, and of the others in its deck that share it."""
    card = editor.reading.card(given.index)
    if given.key == "size":
        CardSize.read(Text(given.value, Span(editor.game.file)), Report())
    elif given.value not in (choices := _CHOICES[given.key]):
        raise Fault("wrong-value", msg("values.not_one_of", text=given.value, choices=listed(choices)))
    indexes = in_deck(editor.game, card, given.key)
    if given.key == "template":
        _forget_designs_back(editor, indexes)
    give(editor, indexes, given.key, given.value)


def _forget_designs_back(editor: Editor, indexes: list[int]) -> None:
    """A back that was written out with the old design would hide the new one's, which may print the answer."""
    cards = editor.game.all_cards
    places = {where(cards[index].back) for index in indexes if _DESIGNS_BACK.fullmatch(cards[index].back or "")}
    places -= {where(card.back) for index, card in enumerate(cards) if index not in indexes}
    typed = [(at.file, editor.yaml(at.file).keys_at(at)) for at in places if at and at.file == editor.game.file]
    for file, keys in typed:
        editor.yaml(file).remove(keys or ["back"])
