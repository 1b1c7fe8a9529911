"""A new card's effect, chosen from the referee's list, and the text that says it."""

from typing import Any

from pnp.core.messages import translated
from pnp.game.languages import ANY
from pnp.game.model import Card
from pnp.preview.image_store import Json
from pnp.referees import menu
from pnp.source.nodes import Table
from pnp.source.spec import key_name
from pnp.studio.action import Arguments
from pnp.studio.cards.homes import Home, Homes
from pnp.studio.cards.lists import own_lists
from pnp.studio.editor import Editor
from pnp.studio.splice.yaml_spelling import as_read


class OfCard(Arguments):
    only_cards = True
    index: int


class Word(OfCard):
    word: str
    value: Any = None  # None takes the word away


def described(editor: Editor, card: Card) -> Json | None:
    game, lang = editor.game, editor.reading.lang
    if not (offers := menu.offers(game, card, lang)):
        return None

    def offer_for(word: str, value: Any) -> str | None:
        own = (each for each in offers if each.word == key_name(word))
        return next((each.id for each in own if each.takes != "nothing" or as_read(each.start) == value), None)

    return {
        "offers": [each._asdict() | {"id": each.id, "name": translated(each.name, lang)} for each in offers],
        "words": [
            {"word": word, "value": value, "offer": offer_for(word, value)} for word, value in _typed(card).items()
        ],
        "wording": menu.wording(game, card, lang),
    }


def set_word(editor: Editor, given: Word) -> None:
    """Sets one word of a card's effect. The card's text follows, unless the user has written their own."""
    card = editor.reading.card(given.index)
    before, effect = _wordings(editor, card), _typed(card) | {given.word: given.value}
    document, keys = _home(editor, given.index)
    if given.value is not None and document.get([*keys, "effect"]):
        document.set([*keys, "effect", given.word], given.value)
    else:
        document.set([*keys, "effect"], {word: value for word, value in effect.items() if value is not None} or "")
    if following := [lang for lang, said in before.items() if card.text[lang] in ("", said)]:
        _write_text(editor, given.index, list(before) if ANY in card.text.texts else following)


def use_wording(editor: Editor, given: OfCard) -> None:
    """A translation that was typed by hand stays."""
    card = editor.reading.card(given.index)
    languages = [lang for lang in _wordings(editor, card) if lang == editor.reading.lang or lang not in card.text.texts]
    _write_text(editor, given.index, languages)


def _write_text(editor: Editor, index: int, languages: list[str]) -> None:
    card = editor.reading.card(index)
    wordings = _wordings(editor, card)
    texts = {lang: wordings[lang] if lang in languages else card.text[lang] for lang in wordings}
    document, keys = _home(editor, index)
    for key in [key for key in document.get(keys) or {} if key.startswith("text.")]:
        document.remove([*keys, key])
    document.set([*keys, "text"], texts if any(texts.values()) else "")


def _wordings(editor: Editor, card: Card) -> dict[str, str]:
    return {lang: menu.wording(editor.game, card, lang) for lang in editor.game.languages or [editor.reading.lang]}


def _typed(card: Card) -> dict[str, Any]:
    effect = card.entry.get("effect")
    return dict(as_read(effect)) if isinstance(effect, Table) else {}


def _home(editor: Editor, index: int) -> Home:
    return Homes(editor, own_lists(editor)).of_values(index)
