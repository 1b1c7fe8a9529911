"""Adding a card that is like another, filling it in, and taking it away again."""

from itertools import count

from pnp.core.diagnostics import Fault, InputError
from pnp.core.messages import msg
from pnp.game.entries import slug
from pnp.preview.extensions import objection
from pnp.referees import menu
from pnp.studio.action import Arguments
from pnp.studio.cards import set_values
from pnp.studio.cards.sheets import editing, out_of_date, sheet_and_row_of
from pnp.studio.editor import Editor
from pnp.studio.extension.effects import OfCard
from pnp.studio.extension.kinds import kinds_in
from pnp.studio.extension.view import is_changed


class Like(Arguments):
    like: str


class Field(OfCard):
    field: str
    text: str


def add(editor: Editor, given: Like) -> int:
    """Returns the new card's index. It gets an id of its own, so that it stays the same card when it is renamed."""
    game = editor.game
    if not (model := next((card for card in game.all_cards if card.id == given.like), None)):
        raise out_of_date()
    if broken := objection(game, model):
        message = msg("studio_extension.no_more", name=model.name[editor.reading.lang] or model.id)
        raise Fault(broken.code, message, hint=broken.message)
    kind = kinds_in(game).get(model)
    languages = editor.reading.lang, (*game.languages, editor.reading.lang)[0]
    name, stem = (kind.name(game, lang) if kind else model.name[lang] for lang in languages)
    taken = {card.id for card in game.known_cards}
    number = next(n for n in count(1) if f"{slug(stem)}_{n}" not in taken)
    like = model.entry["like"] if model.new and "like" in model.entry else model.id  # so that the model can be removed
    entry = {"id": f"{slug(stem)}_{number}", "like": like, "name": f"{name} {number}"}
    if menu.offers(game, model, editor.reading.lang):
        entry["text"] = ""  # the model's text would describe the model's effect
    file = editor.game_file()
    file.insert(["cards" if isinstance(file.get(["add"]), str) else "add"], None, entry)
    if not (added := [index for index, card in enumerate(editor.game.all_cards) if card.id == entry["id"]]):
        errors = editor.reading.report.errors
        raise InputError(errors[:1]) if errors else out_of_date()
    return added[0]


def set_field(editor: Editor, given: Field) -> None:
    set_values(editor, given.index, {given.field: given.text})


def remove(editor: Editor, given: OfCard) -> None:
    """A card of the base game goes back to how it was."""
    if is_changed(editor.game, card := editor.reading.card(given.index)):
        return editor.game_file().remove(["change", card.id])
    number, row = sheet_and_row_of(editor, given.index)
    with editing(editor, number, {}) as sheet:
        sheet.remove(range(row, row + 1))
