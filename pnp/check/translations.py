"""Text that would be printed in another language than the deck's."""

from collections.abc import Mapping

from pnp.core.diagnostics import Report
from pnp.core.messages import msg
from pnp.game.languages import Localised
from pnp.game.model import Card, Game
from pnp.source import files


def check_translations(game: Game, shown: Mapping[Card, frozenset[str]], lang: str, report: Report) -> None:
    """`shown` has the names that each card's templates mention."""
    for card, names in shown.items():
        # A fan may well write a new card in one language. A game that lists its languages has promised them.
        say = report.error if lang in game.promised_languages and not card.new else report.warn
        for key, value in (("name", card.name), ("text", card.text), *card.fields.items()):
            if key in names and isinstance(value, Localised) and value.lacks(lang):
                other = next(iter(value.texts))
                message = msg("fields.no_translation", card=card.id, key=key, lang=lang, other=other)
                in_yaml = card.at(key).file.suffix.lower() in files.YAML.suffixes
                hint = msg("fields.add_beside" if in_yaml else "fields.fill_in", key=key, lang=lang)
                say("missing-translation", message, card.at(key), hint, card.id)
    say = report.error if lang in game.promised_languages else report.warn
    for key, value in (*game.words.items(), *((deck.id, deck.name) for deck in game.decks.values())):
        if value.lacks(lang):
            message = msg("fields.no_wording", key=key, lang=lang)
            say("missing-translation", message, value.at, msg("fields.add_there", lang=lang))
