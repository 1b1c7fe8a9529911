"""Moving and zooming a picture in its frame. The crop of `art` is the card's field `art_focus`, and so on."""

from pnp.core.diagnostics import Fault
from pnp.core.geometry import Box, Size
from pnp.core.messages import msg
from pnp.elements.picture import PictureElement
from pnp.frame import BLACK, WHITE, Colour, Frame, Group, Item, Picture, Shape, rectangle
from pnp.frame.fitting import LEAST_DPI, MOST_ZOOM, Focus
from pnp.game.model import Card
from pnp.layout.tree import LayoutNode
from pnp.preview.image_store import Json
from pnp.source.expressions import has_expression
from pnp.studio.cards import set_values
from pnp.studio.editor import Editor
from pnp.studio.photos.frames import ART, frame_of, is_designed
from pnp.studio.reading import Reading
from pnp.template.face import Face


def focus_field(reading: Reading, card: Card, field: str) -> str:
    """A design's picture is cropped by `art_focus`, whichever column it comes from."""
    return f"{ART if is_designed(reading, card) else field}_focus"


def for_dragging(editor: Editor, card: Card, field: str) -> Json | None:
    """What the page needs to draw any crop by itself. None if this picture cannot be cropped.

    The card comes with black and with white in the picture's place. Their difference is where the picture shows.
    """
    reading, node = editor.reading, frame_of(editor.reading, card, field)
    if not node or not isinstance(element := node.element, PictureElement) or element.tile:
        return None
    face = reading.quick_front(card)
    follows = is_designed(reading, card) or focus_field(reading, card, field) in face.shown
    if not follows and not (element.origin and editor.is_own(element.origin.file)):
        return None
    art, scale = element.art, 100 / max(element.art.size)
    size = Size(art.size.width * scale, art.size.height * scale)

    def with_ground(colour: Colour) -> Json:
        items = _painted_over(face.frame.items, node, colour)
        return reading.picture(Face(face.frame._replace(items=items)))

    return {
        "photo": reading.picture(Face(Frame(size, (Picture(art, Box(0, 0, *size)),)))),
        "black": with_ground(BLACK),
        "white": with_ground(WHITE),
        "box": list(node.place.inner.grown(element.bleed or 0)),
        "to_card": list(node.to_card),
        "mirror": [-1 if way in element.mirror else 1 for way in ("across", "down")],
        "fit": element.fit,
        "focus": list(element.focus),
        "most_zoom": MOST_ZOOM,
        "widest_sharp": None if art.svg else 25.4 * art.size.width / LEAST_DPI,
    }


def crop(editor: Editor, index: int, field: str, focus: Focus) -> None:
    """A template of the user's whose picture takes no focus from the card is given one."""
    key = focus_field(editor.reading, editor.reading.card(index), field)
    zoom = f" {focus.zoom:.3g}x" if f"{focus.zoom:.3g}" != "1" else ""
    set_values(editor, index, {key: f"{round(100 * focus.across, 1):g}% {round(100 * focus.down, 1):g}%{zoom}"})
    card = editor.reading.card(index)
    if key in editor.reading.quick_front(card).shown:
        return
    at = node.element.origin if (node := frame_of(editor.reading, card, field)) else None
    if not at or not editor.is_own(at.file) or (keys := (template := editor.yaml(at.file)).keys_at(at)) is None:
        raise _fixed()
    keys = keys if isinstance(template.get(keys), dict) else keys[:-1]
    usual = template.get([*keys, "focus"]) or "centre"
    if not isinstance(usual, str) or has_expression(usual):
        raise _fixed()
    template.set([*keys, "focus"], f"{{{{ {key} }}}}")
    template.set(["fields", key], usual)
    editor.notes.append(msg("studio_photos.template_changed", file=at.file.name))


def _fixed() -> Fault:
    return Fault("cannot-edit", msg("studio_photos.fixed"), hint=msg("studio_photos.fixed_hint"))


def _painted_over(items: tuple[Item, ...], node: LayoutNode, colour: Colour) -> tuple[Item, ...]:
    """With that colour wherever the node's picture could come to lie."""
    assert isinstance(node.element, PictureElement)
    art, room = node.element.art, Shape(rectangle(node.place.bled(node.place.inner)), colour)

    def changed(item: Item, inside: bool) -> Item:
        inside = inside or any(item is own for own in node.content)
        if isinstance(item, Group):
            return item._replace(items=tuple(changed(each, inside) for each in item.items))
        return room if inside and isinstance(item, Picture) and item.art.path == art.path else item

    return tuple(changed(item, False) for item in items)
