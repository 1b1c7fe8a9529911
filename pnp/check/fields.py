"""What a card says and its face leaves out: missing translations, misspelt keys and unprinted fields."""

from collections.abc import Mapping, Sequence

from pnp.core.diagnostics import Report, nearest
from pnp.game.cards import DEFAULT_TEMPLATE, KEYS
from pnp.game.entries import given
from pnp.game.languages import Localised
from pnp.game.model import Card, Game
from pnp.source import files
from pnp.template.faces import Face

_CLOSE = 0.72  # `copys` is this near to `copies`; `side` and `size` are nearer, but too short to judge
_REFEREES_OWN = {"effect"}


def names_shown(printed: Mapping[Card, Sequence[Face]]) -> dict[Card, frozenset[str]]:
    return {card: frozenset().union(*(face.shown for face in faces)) for card, faces in printed.items()}


def check_translations(game: Game, shown: Mapping[Card, frozenset[str]], lang: str, report: Report) -> None:
    """`shown` has the names that each card's templates mention."""
    for card, names in shown.items():
        # A fan may well write a new card in one language. A game that lists its languages has promised them.
        say = report.error if lang in game.promised_languages and not card.new else report.warn
        for key, value in (("name", card.name), ("text", card.text), *card.fields.items()):
            if key in names and isinstance(value, Localised) and value.lacks(lang):
                message = f"`{card.id}` has no {key} in {lang}, and would be printed in {next(iter(value.texts))}"
                in_yaml = card.at(key).file.suffix.lower() in files.YAML.suffixes
                hint = f"add `{lang}: …` beside the others" if in_yaml else f"fill it in, in a column `{key}.{lang}`"
                say("missing-translation", message, card.at(key), hint, card.id)
    say = report.error if lang in game.promised_languages else report.warn
    for key, value in (*game.words.items(), *((deck.id, deck.name) for deck in game.decks.values())):
        if value.lacks(lang):
            say("missing-translation", f"`{key}` has no wording in {lang}", value.at, f"add `{lang}:` there")


def check_fields(game: Game, printed: Mapping[Card, Sequence[Face]], report: Report) -> None:
    shown = names_shown(printed)
    ruled = game.rules.fields if game.rules else set()
    used = frozenset().union(*set(shown.values()), ruled, game.own_fields, _REFEREES_OWN if game.referee else ())
    first: dict[str, Card] = {}
    unprinted: dict[str, Card] = {}
    for card, names in shown.items():
        for key in card.fields:
            if key not in used and not key.startswith("_"):
                first.setdefault(key, card)
            if card.template == DEFAULT_TEMPLATE and key not in names and key not in ruled and not key.startswith("_"):
                unprinted.setdefault(key, card)
    _check_new_cards(game, shown, report)
    for key, card in first.items():
        meant = nearest(key, [name for name in (*KEYS, *sorted(used)) if _might_be(key, name)], _CLOSE) or _usual(
            key, card
        )
        if meant and meant not in card.fields and not (meant in card.entry and card.owns(card.at(meant))):
            report.warn("near-miss", f"`{key}` does nothing here", card.key_at(key), f"did you mean `{meant}`?")
            unprinted.pop(key, None)
    for key in _REFEREES_OWN if game.referee else ():
        unprinted.pop(key, None)
    if unprinted:
        listed = ", ".join(f"`{key}`" for key in unprinted)
        key, card = next(iter(unprinted.items()))
        hint = "print them with a template of your own (`pnp new game`), or start a name with _ to keep it as a note"
        report.warn("unprinted-field", f"the default template does not print {listed}", card.key_at(key), hint)


def _check_new_cards(game: Game, shown: Mapping[Card, frozenset[str]], report: Report) -> None:
    """An extension's writer did not make the template, and cannot tell what it has no place for."""
    for card, names in shown.items():
        for key, value in (("text", card.text), ("art", card.art)) if card.new else ():
            typed = given(card.entry, key) and card.at(key).file == game.file
            if value and typed and key not in names:
                message = f"the template of `{card.id}` has no place for its {key}, which is not printed"
                hint = "make it `like` a card that shows one, or give it another `template`"
                report.warn("unprinted-field", message, card.at(key), hint, card.id)


def _usual(key: str, card: Card) -> str | None:
    """`quantity` is understood as a table's header, but YAML has one spelling for each key."""
    from pnp.source.tables.spellings import meaning, misspelt

    in_yaml = card.at(key).file.suffix.lower() in files.YAML.suffixes
    meant = (meaning(key) if in_yaml else None) if meaning(key) else misspelt(key)
    return meant if meant in KEYS else None


def _might_be(key: str, name: str) -> bool:
    """Among short words only swapped, doubled or dropped letters count, since `side` is no misspelt `size`."""
    return key != name and (len(key) > 4 or set(key) <= set(name))
