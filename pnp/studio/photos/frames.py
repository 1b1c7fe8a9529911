"""Where a card's front shows the pictures that its fields name."""

from dataclasses import replace

from pnp.core.diagnostics import Fault
from pnp.core.messages import translated
from pnp.elements.picture import PictureElement
from pnp.game.cards import KEYS
from pnp.game.languages import localise
from pnp.game.model import Card
from pnp.layout.tree import LayoutNode
from pnp.pipeline.stats import label_of
from pnp.source import files
from pnp.source.nodes import Text, printed
from pnp.studio.reading import Reading
from pnp.template.scope import BUILT_IN
from pnp.text.emoji import EMOJI

ART = "art"
_TRIAL = "🧿"  # a picture that no template is likely to have of its own


def picture_fields(reading: Reading, card: Card) -> list[str]:
    """The fields whose pictures it would print, the main one first. A design makes room for one once there is any."""
    names = sorted(reading.quick_front(card).shown - BUILT_IN - {*KEYS})
    areas = {}
    for field in (ART, *(name for name in names if _holds_pictures(reading, name))):
        trial = Text(_TRIAL, card.at())
        tried = replace(card, art=trial) if field == ART else replace(card, fields={**card.fields, field: trial})
        if node := frame_of(reading, tried, field):
            areas[field] = node.box.width * node.box.height
    return sorted(areas, key=lambda field: (field != ART, -areas[field])) or [ART] * is_designed(reading, card)


def field_label(reading: Reading, field: str) -> str:
    """The game's word for it, or its column's header."""
    game = reading.game
    return game.words[field][reading.lang] if field in game.words else translated(label_of(field, game), reading.lang)


def is_designed(reading: Reading, card: Card) -> bool:
    with reading.files.in_use():
        return bool(reading.maker.designer.designed(card, card.size))


def named_in(reading: Reading, card: Card, field: str) -> str:
    value = card.art if field == ART else localise(card.fields.get(field), reading.lang)
    return value if isinstance(value, str) else ""


def frame_of(reading: Reading, card: Card, field: str) -> LayoutNode | None:
    """The largest element that shows that field's picture."""
    tree = reading.quick_front(card).tree
    if not tree or not (name := named_in(reading, card, field)):
        return None
    try:
        with reading.files.in_use():
            art = reading.theme.picture(name)
    except Fault:
        return None
    pictures = [(node, node.element.art) for node in tree.walk() if isinstance(node.element, PictureElement)]
    # A photo that is a whole card may have had its edges filled, and all emoji have their font's path.
    nodes = [node for node, own in pictures if node.content and (own == art or (own.path == art.path and not art.svg))]
    return max(nodes, key=lambda node: node.box.width * node.box.height, default=None)


def _holds_pictures(reading: Reading, field: str) -> bool:
    """Whether any card has a picture in that field, or else no card has anything in it yet."""
    values = {printed(localise(card.fields.get(field), reading.lang)).strip() for card in reading.game.all_cards}
    pictures = [value for value in values if value.lower().endswith(files.PICTURE.suffixes) or EMOJI.fullmatch(value)]
    return bool(pictures) or not any(values)
