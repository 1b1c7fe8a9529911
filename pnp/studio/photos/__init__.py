"""Photos, icons and emoji for cards."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta

from pnp.core.diagnostics import Fault
from pnp.core.messages import msg
from pnp.frame.fitting import MOST_ZOOM, Focus
from pnp.preview.image_store import Json
from pnp.studio.action import Action, Arguments
from pnp.studio.cards import set_values
from pnp.studio.editor import Editor
from pnp.studio.photos import cropping, palette
from pnp.studio.photos.frames import ART, field_label, frame_of, named_in, picture_fields
from pnp.studio.photos.storing import store, stored
from pnp.text.emoji import EMOJI

Share = Annotated[float, Meta(ge=0, le=1)]


class File(Arguments):
    name: str
    data: bytes


class OfCard(Arguments, kw_only=True):
    index: int
    field: str = ""  # its main picture's by default


class Photo(OfCard):
    name: str
    data: bytes


class Emoji(OfCard):
    emoji: str  # empty to have no picture


class Crop(OfCard):
    across: Share
    down: Share
    zoom: Annotated[float, Meta(ge=1, le=MOST_ZOOM)]


def show(editor: Editor, given: OfCard) -> Json:
    reading, card = editor.reading, editor.reading.card(given.index)
    fields = picture_fields(reading, card)
    field = _chosen(fields, given)
    return {
        "fields": {each: field_label(reading, each) for each in fields},
        "field": field,
        "name": card.name[reading.lang],
        "front": reading.picture(reading.quick_front(card)),
        "is_own": bool(named_in(reading, card, field)) and editor.is_own(card.at(field).file) and field in card.entry,
        "crop": cropping.for_dragging(editor, card, field),
    }


def put(editor: Editor, given: Photo) -> None:
    field = _field(editor, given)
    _set_picture(editor, given.index, field, stored(editor, given.name, given.data))


def put_emoji(editor: Editor, given: Emoji) -> None:
    _set_picture(editor, given.index, _field(editor, given), given.emoji if EMOJI.fullmatch(given.emoji) else "")


def crop(editor: Editor, given: Crop) -> Json:
    """Returns the card's new front."""
    cropping.crop(editor, given.index, _field(editor, given), Focus(given.across, given.down, given.zoom))
    return editor.reading.picture(editor.reading.quick_front(editor.reading.card(given.index)))


def keep(editor: Editor, given: File) -> str:
    return store(editor, given.name, given.data)


def _field(editor: Editor, given: OfCard) -> str:
    return _chosen(picture_fields(editor.reading, editor.reading.card(given.index)), given)


def _chosen(fields: list[str], given: OfCard) -> str:
    if not fields:
        raise _no_place()
    return given.field if given.field in fields else fields[0]


def _set_picture(editor: Editor, index: int, field: str, name: str | Path) -> None:
    """The last picture's crop goes with it."""
    card = editor.reading.card(index)
    focus = cropping.focus_field(editor.reading, card, field)
    set_values(editor, index, {field: name} | ({focus: ""} if focus in card.fields else {}))
    reading, card = editor.reading, editor.reading.card(index)
    if name and not frame_of(reading, card, field):
        if field == ART and card.id in (editor.game.edition(editor.asked.choice.edition).art or ()):
            raise Fault("cannot-edit", msg("studio_photos.editions_own"), hint=msg("studio_photos.other_edition"))
        if reading.quick_front(card).is_sound:  # or else its faults say why
            raise _no_place()


def _no_place() -> Fault:
    return Fault("cannot-edit", msg("studio_photos.no_place"), hint=msg("studio_photos.no_place_hint"))


ACTIONS: dict[str, Action] = {
    "show": show,
    "put": put,
    "put_emoji": put_emoji,
    "crop": crop,
    "store": keep,
    "icons": palette.icons,
    "emoji": palette.emoji,
}
