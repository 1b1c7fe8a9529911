"""A design takes values and columns in the order of the rows. What is on paper keeps its order when they are sorted."""

from collections.abc import Collection, Sequence

from pnp.game.languages import localise
from pnp.game.model import Card, Game
from pnp.source.nodes import printed

MOST_LOOKS = 200  # for one column


def values_of(game: Game, key: str) -> list[str]:
    """A field's values in the game's first language, each once."""
    lang, own = game.language(None), (card.fields[key] for card in game.known_cards if key in card.fields)
    return list(dict.fromkeys(str(printed(localise(value, lang))) for value in own))


def fields_of(game: Game, cards: Sequence[Card]) -> list[str]:
    """Of cards that share one layout."""
    keys = dict.fromkeys(key for card in cards for key in card.fields if not key.startswith("_"))
    earlier = (key for added in game.printed_order.get(_layout(game, cards[0]), ()) for key in added)
    return list(dict.fromkeys([*(key for key in earlier if key in keys), *keys]))


def once_printed(game: Game, shown: Collection[str]) -> dict[str, Sequence[Sequence[str]]]:
    """`Game.printed_order` with today's cards on paper too. `shown` has the fields that they print."""
    layouts: dict[str, list[Card]] = {}
    for card in (card for card in game.all_cards if card.copies and game.labels):
        layouts.setdefault(_layout(game, card), []).append(card)
    today = {name: fields_of(game, cards) for name, cards in layouts.items()}
    today |= {str(key): values_of(game, key) for key in game.field_names if key in shown}
    found = {name: earlier for name, earlier in game.printed_order.items() if name in today or name in game.field_names}
    for name, values in today.items():
        known = {value for added in found.get(name, ()) for value in added}
        if 0 < len(new := [str(value) for value in values if value not in known]) <= MOST_LOOKS:
            found[name] = [*found.get(name, ()), new]
    return found


def _layout(game: Game, card: Card) -> str:
    """Its name has the table's columns in it, so that moving one of those still moves it on the card."""
    return f"{card.deck}, {card.template}, {card.size.width:g}x{card.size.height:g}: {', '.join(game.labels)}"
