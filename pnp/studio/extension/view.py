"""What the page shows: the kinds of card that can be added, and the extension's cards with their fields."""

from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from pnp.core.diagnostics import Fault, Report
from pnp.core.geometry import PAPERS
from pnp.game.locate import locate, read_spec
from pnp.game.model import Card, Game
from pnp.preview.extensions import objection
from pnp.preview.image_store import Json
from pnp.preview.page_data import FormFields
from pnp.referees import menu
from pnp.source.nodes import printed
from pnp.studio.action import Arguments
from pnp.studio.cards import entry_cells as cells
from pnp.studio.editor import Editor
from pnp.studio.extension import effects
from pnp.studio.extension.kinds import Kind, fields_in_rules, kinds_in
from pnp.studio.games import key_of
from pnp.studio.photos.frames import field_label, picture_fields


def kinds(editor: Editor, given: Arguments) -> Json:
    """The kinds of card that can be added, with those that can have an effect first.

    A game of the user's own has none, since its cards are added in its table.
    """
    reading, game = editor.reading, editor.game
    if editor.folder and not game.base:
        return {"kinds": [], "earlier": []}
    found = {id(kind): kind for kind in kinds_in(game).values()}.values()
    allowed = [kind for kind in found if not objection(game, kind.model)]
    allowed.sort(key=lambda kind: (not menu.offers(game, kind.model, reading.lang), -len(kind.cards)))
    return {
        "kinds": [
            {
                "name": kind.name(game, reading.lang),
                "like": kind.model.id,
                "front": reading.picture(reading.quick_front(kind.model)),
            }
            for kind in allowed
        ],
        "earlier": [] if editor.folder else _extensions_of(editor),
    }


def show(editor: Editor, given: Arguments) -> Json:
    game, new = editor.game, dict[str, int]()
    for index, card in enumerate(game.all_cards):
        if card.new:
            new.setdefault(card.id, index)
    kind_of, blanks, options = kinds_in(game), FormFields(game, editor.reading.lang), None
    with suppress(Fault):  # a download then says what is wrong with them
        printing = editor.asked.printing()[0]
        options = asdict(printing) | {"paper": printing.paper_option, "papers": list(PAPERS)}
    return {
        "cards": [_card(editor, index, kind_of.get(game.all_cards[index]), blanks) for index in new.values()],
        "refereed": bool(game.referee),
        "options": options,
    }


def is_changed(game: Game, card: Card) -> bool:
    """Whether it is a changed card of the base game, rather than an added one."""
    return any(old.id == card.id and at == card.at() for old, at in game.removed)


def _card(editor: Editor, index: int, kind: Kind | None, blanks: FormFields) -> Json:
    reading, game, lang, card = editor.reading, editor.game, editor.reading.lang, editor.reading.card(index)
    face, pictures, models = reading.quick_front(card), picture_fields(reading, card), kind.cards if kind else []
    blank = blanks.of(card, face.shown)
    fields = dict.fromkeys([*(key for key in game.own_fields if key in face.shown), *blank["fields"]])
    others = [key for key in fields if key not in (*pictures, *fields_in_rules(game)) and not key.endswith("_focus")]
    like = printed(card.entry.get("like"))
    can_look_otherwise = like and not is_changed(game, card) and len({each.art for each in models}) > 1
    return {
        "index": index,
        "id": card.id,
        "changed": is_changed(game, card),
        "front": reading.picture(face),
        "values": {key: cells.text_in(card, key, lang) for key in ("name", "text", "copies", "like", *others)},
        "others": {key: field_label(reading, key) for key in others},
        "choices": blank["choices"],
        "models": {each.id: each.name[lang] or each.id for each in models} if can_look_otherwise else {},
        "pictures": {key: field_label(reading, key) for key in pictures},
        "similar": [each.id for each in models],
        "file": card.at().file.name,
        "places": sorted((at.line, at.column, key) for key in card.entry if card.owns(at := card.at(key))),
        "effect": effects.described(editor, card),
    }


def _extensions_of(editor: Editor) -> list[Json]:
    """The extensions of the open built-in game that are among the games opened lately."""
    found = []
    for game in editor.games.recent:
        with suppress(Fault):
            if read_spec(locate(game)[1], Report()).extends == editor.game.id:
                found.append({"key": key_of(game), "name": Path(game.removesuffix("game.yaml")).stem})
    return found
