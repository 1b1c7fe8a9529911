"""The games and designs that the home page offers."""

import codecs
from pathlib import Path

from pnp.core import bundled
from pnp.core.diagnostics import Fault
from pnp.core.messages import msg
from pnp.core.options import Choice
from pnp.design.gallery import DESIGNS
from pnp.pipeline.listing import list_games, list_themes
from pnp.preview.image_store import Json
from pnp.starters.samples import THEMES, sample_table
from pnp.studio.action import Arguments
from pnp.studio.editor import Editor
from pnp.studio.games import key_of

TABLE = "cards.csv"
_HAND = (0, 1 / 5, 1 / 2)  # how far through the deck the cards of a hand are


class Offer(Arguments):
    """A game by its key, or else a design in a theme."""

    game: str = ""
    design: str = DESIGNS[0]
    theme: str = "default"

    def __post_init__(self) -> None:
        if self.design not in DESIGNS or self.theme not in list_themes():
            raise ValueError(msg("designs.no_design", name=f"{self.design}, {self.theme}"))


class NewDeck(Offer):
    name: str = ""


def offers(editor: Editor, _: Arguments) -> Json:
    return {
        "built_in": list_games(editor.asked.language),
        "recent": [{"key": key_of(game), "name": Path(game).name, "path": game} for game in editor.games.recent],
        "designs": [{"id": name, "theme": THEMES.get(name, "default")} for name in DESIGNS],
        "themes": list_themes(),
        "folder": str(editor.games.folder),
    }


def hand(editor: Editor, offer: Offer) -> Json:
    """A few of its cards, and its name."""
    lang = editor.asked.language
    if offer.game in bundled.game_names():
        reading = editor.look_at(offer.game, Choice(lang=lang))
    elif offer.game:
        reading = editor.look_at(editor.games.by_key.get(offer.game, ""), Choice())
    else:
        choice = Choice(lang=lang, template=offer.design, theme=offer.theme)
        reading = editor.look_at(str(sample_table(offer.design, lang)), choice)
    cards = [card for card in reading.game.cards if card.copies and card.size == reading.game.cards[0].size]
    chosen = [cards[int(share * len(cards))] for share in _HAND] if len(cards) > 8 else cards[: len(_HAND)]
    faces = [reading.picture(face) for face in map(reading.face, chosen) if face]
    return {"name": reading.game.name[reading.lang], "faces": faces}


def forget(editor: Editor, offer: Offer) -> None:
    """Takes a game off the list. Its files stay."""
    editor.games.forget(editor.games.by_key.get(offer.game, ""))


def new_deck(editor: Editor, deck: NewDeck) -> None:
    if not (name := " ".join(deck.name.split())):
        raise Fault("wrong-value", msg("studio_home.name_it"), hint=msg("studio_home.type_a_name"))
    folder = editor.start_game(name)
    write_deck(editor, folder, name, sample_table(deck.design, editor.asked.language).read_bytes(), deck)
    editor.notes.append(msg("studio_home.started", folder=str(folder)))


def write_deck(editor: Editor, folder: Path, name: str, table: bytes, look: Offer) -> None:
    editor.write(folder / TABLE, codecs.BOM_UTF8 + table)  # the mark tells Excel the encoding
    keys = {"name": name, "cards": TABLE, "guess_columns": True, "template": look.design, "theme": look.theme}
    editor.new_yaml(folder / "game.yaml", keys)
