"""Giving cards another template, back or size, in the one place that reaches those cards and no others."""

from collections import defaultdict
from collections.abc import Sequence
from operator import attrgetter

from pnp.core.diagnostics import Span
from pnp.game.model import Card, Game
from pnp.game.spec import SET_KEYS
from pnp.source import files
from pnp.source.nodes import where
from pnp.studio.editor import Editor
from pnp.studio.splice.yaml_text import Keys


def in_deck(game: Game, card: Card, *same: str) -> list[int]:
    """The indexes of the cards of its deck that have the same values of those keys."""
    alike = attrgetter("deck", *same)
    return [index for index, other in enumerate(game.all_cards) if alike(other) == alike(card)]


def give(editor: Editor, indexes: Sequence[int], key: str, value: str) -> None:
    game = editor.game
    chosen = {game.all_cards[index] for index in indexes}
    users: defaultdict[Span | None, list[Card]] = defaultdict(list)
    for card in game.all_cards:
        users[where(card.entry.get(key))].append(card)
    # All places are found first, since each edit moves the lines below it.
    places = [(at, _keys_at(editor, at), alike) for at, alike in users.items() if chosen.intersection(alike)]
    for at, keys, alike in places:
        if at and keys and keys[-1] == key and chosen.issuperset(alike) and editor.is_own(at.file):
            editor.yaml(at.file).set(keys, value)
        elif not at and chosen.issuperset(alike) and editor.folder and not game.base:
            editor.game_file().set([key], value)
        else:
            is_default = not (at and at.line) or bool(keys and (keys == [key] or _is_of_deck(keys)))
            _lay_over(editor, alike, chosen, key, value, is_default)
    if key == "template" and editor.game.columns != game.columns:  # some are guessed only for the default template
        for header, field in game.columns.items() - editor.game.columns.items():
            editor.game_file().set(["columns", field], header)


def _lay_over(editor: Editor, alike: list[Card], chosen: set[Card], key: str, value: str, is_default: bool) -> None:
    game, text = editor.game, editor.game_file()
    for deck in dict.fromkeys(card.deck for card in alike if card in chosen):
        own = [card for card in alike if card.deck == deck]
        if not (is_default and chosen.issuperset(own)):
            for card in filter(chosen.__contains__, own):
                text.set(["change", card.id, key], value)
            continue
        # The decks that a file names come first, so it names them all to keep their order.
        for each in game.decks.values() if not (game.base or text.get(["extends"])) else ():
            if text.get(keys := [SET_KEYS[each.form.role], each.id]) is None:
                text.set([keys[0], each.name[game.language(None)]], {})
        text.set([SET_KEYS[game.decks[deck].form.role], deck, key], value)


def _keys_at(editor: Editor, at: Span | None) -> Keys | None:
    is_yaml = at and at.line and at.file.suffix.lower() in files.YAML.suffixes
    return editor.yaml(at.file).keys_at(at) if at and is_yaml else None


def _is_of_deck(keys: Keys) -> bool:
    return keys[0] in SET_KEYS.values() and len(keys) <= 3
