"""Whether the rest of a game depends on a card's id, or on a field's name."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress

from pnp.core.diagnostics import Fault
from pnp.game.cards import AUTO_TEMPLATE
from pnp.game.entries import clean_id
from pnp.game.model import Card
from pnp.source import files
from pnp.studio.cards.homes import as_first_typed
from pnp.studio.editor import Editor


def needs_its_id(editor: Editor, card: Card) -> bool:
    """Whether the id is used by a picture's file name, a card's `like`, a rule, a template or the rulebook."""
    game = editor.game
    if (card.art and "art" not in card.entry) or any(card.id in (each.art or ()) for each in game.editions.values()):
        return True
    if any(clean_id(str(each.entry.get("like", ""))) == card.id for each in game.all_cards):
        return True
    # As a whole value or key, or in an expression, but not as a word in a sentence.
    named = re.compile(rf"""(?:^|[-\[{{,:."']) *(?<!name: ){re.escape(card.id)} *(?:[\]}},:."'|]|$)""", re.M)
    return not game.bare and any(map(named.search, _texts(editor, with_cards=True)))


def needs_field(editor: Editor, field: str, apart_from: Collection[str] = (AUTO_TEMPLATE,)) -> bool:
    """Whether a rule, the rulebook or a template names it. `apart_from` has the templates that do not count."""
    one_for_each_template = {card.template: card for card in editor.game.all_cards if card.template not in apart_from}
    for card in one_for_each_template.values():
        for back in (False, True):
            with suppress(Fault):
                if (face := editor.reading.face(card, back)) and field in face.shown:
                    return True
    word = re.compile(rf"\b{re.escape(field)}\b")
    return bool(editor.game.rules or editor.game.rulebook) and any(map(word.search, _texts(editor, with_cards=False)))


def _texts(editor: Editor, with_cards: bool) -> Iterator[str]:
    """The game's YAML files, its own templates and its rulebooks."""
    game = editor.game
    paths = {path for path in editor.reading.files.contents if path.suffix.lower() in files.YAML.suffixes}
    names = [(card.template, files.TEMPLATE) for card in game.all_cards]
    names += [(name, files.MARKDOWN) for name in (game.rulebook.texts.values() if game.rulebook else ())]
    for name, kind in dict.fromkeys(names):
        with suppress(Fault):
            paths.add(files.find(name, kind, game.folders))
    for path in paths if with_cards else paths - {at.file for at in as_first_typed(game)}:
        if editor.is_own(path):
            yield editor.read(path).decode(errors="replace").replace("\r", "")
