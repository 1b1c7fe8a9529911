"""All that the page shows of one side of one card."""

import re
from collections import Counter
from typing import Any

from msgspec.structs import replace

from pnp.core.diagnostics import Span
from pnp.elements.kinds import KEYS
from pnp.frame import Colour
from pnp.frame.bounds import bounds
from pnp.frame.cut import as_svg_path
from pnp.game.model import Game
from pnp.layout.tree import LayoutNode
from pnp.preview.image_store import Json
from pnp.source import files
from pnp.studio.design.canvas import Address, Canvas, OnCanvas, addressed
from pnp.studio.design.lifting import pose_of
from pnp.studio.design.owning import plain
from pnp.studio.design.template_edit import UNSET
from pnp.studio.design.theme import as_hex, described_theme
from pnp.studio.editor import Editor
from pnp.template.source import ElementSource

_OF_PICTURES = ("_focus", "_fit", "_bleed")  # columns that say how a picture is cropped
_INHERITED = [name for name, key in KEYS.items() if key.inherited]


def view(editor: Editor, given: OnCanvas) -> Json:
    """It has no elements if the card has no back, or if its template cannot be read."""
    reading = editor.reading
    card = reading.card(given.index)
    face = reading.face(card, given.back)
    found: Json = {
        "face": reading.picture(face) if face else None,
        "size": f"{card.size.width:g}x{card.size.height:g}mm",
        "template": card.template,
        "columns": _columns(reading.game),
        "icons": list(reading.game.icons),
        "theme": described_theme(editor),
        "elements": [],
    }
    if not (face and face.tree):
        return found
    canvas = Canvas(editor, given)
    everything = list(addressed(canvas.template.root))
    for file in {source.keys.at.file for _, source in everything}:
        if editor.is_own(file):
            editor.read(file)  # so that an edit is refused if another program changes it meanwhile
    components = {id(node): name for name, each in canvas.template.components.items() for node in each.keys.values()}
    found["elements"] = [_element(canvas, address, source, components) for address, source in everything]
    whole = found["elements"][0]
    whole |= {"kind": "card", "keys": _card_keys(canvas), "colours": {"background": whole["colours"].get("fill")}}
    return found | {"scale": canvas.context.scale}


def _element(canvas: Canvas, address: Address, source: ElementSource, components: dict[int, str]) -> Json:
    nodes = canvas.nodes[address]
    used = Counter(components[id(node)] for node in source.keys.values() if id(node) in components)
    places = [source.keys.at, *(node.at for node in source.keys.values()), *(node.element.at for node in nodes)]
    values = {name: getattr(node.element, name) for node in nodes[:1] for name in node.element.keys}
    return {
        "address": address,
        "kind": source.holds,
        "component": max(used, key=used.__getitem__, default=None),
        "keys": {name: plain(node) for name, node in source.keys.items() if node != UNSET},
        "inherited": {name: plain(node) for name, node in canvas.inherited(address, _INHERITED).items()},
        "colours": {name: as_hex(value) for name, value in values.items() if isinstance(value, Colour)},
        "free": canvas.is_free(address),
        "dragged_by": canvas.dragged_by(address),
        "copies": [_copy(node) for node in nodes],
        "places": list(dict.fromkeys(_place(at) for at in places if at)),
    }


def _copy(node: LayoutNode) -> Json:
    """Its pose, and what it paints. Those outlines are measured from its middle, before it is turned."""
    element, box = node.element, node.place.box
    middle = -box.x - box.width / 2, -box.y - box.height / 2
    ink = bounds(node.content) if node.content and not element.fill else None
    return {
        "pose": [round(each, 4) for each in pose_of(node)],
        "outline": as_svg_path(element.edge(box.moved(*middle), replace(node.place, trim=None))),
        "ink": ink and [round(each, 2) for each in ink.moved(*middle)],
        "filled": bool(element.fill),
        "stroked": bool(element.stroke),
    }


def _place(at: Span) -> str:
    return f"{at.file.name}:{at.line}:{at.column}"


def _card_keys(canvas: Canvas) -> dict[str, Any]:
    template = canvas.template
    keys = {
        "background": (fill := template.root.keys.get("fill")) and plain(fill),
        "designed_for": (size := template.designed_for) and f"{size.width:g}x{size.height:g}mm",
        "dpi": template.dpi and str(template.dpi),
        "safe": template.safe and plain(template.safe),
        "values": plain(template.root.named_values),
    }
    return {name: value for name, value in keys.items() if value}


def _columns(game: Game) -> list[Json]:
    """Each with the expression that prints it."""
    names = dict.fromkeys(("name", "text", "art", *game.field_names, *game.empty_columns))
    pictures = {"art"} | {
        name
        for card in game.all_cards
        for name, value in card.fields.items()
        if isinstance(value, str) and value.lower().endswith(files.PICTURE.suffixes)
    }
    return [
        {"key": name, "label": game.labels.get(name), "expression": _expression(name), "pictures": name in pictures}
        for name in names
        if "." not in name and not name.endswith(_OF_PICTURES)
    ]


def _expression(name: str) -> str:
    is_word = name.isidentifier() and not re.fullmatch("and|or|not|if|else|in|is|true|false|none", name)
    return f"{{{{ {name} }}}}" if is_word else f"{{{{ card[{name!r}] }}}}"
