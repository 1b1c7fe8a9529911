"""Which cards to print: `--players`, `--only` and `--with`."""

from collections.abc import Iterable, Sequence

from pnp.core.diagnostics import Fault, Report, did_you_mean
from pnp.core.messages import msg
from pnp.game.model import Card, Game
from pnp.game.only import cards_meant
from pnp.game.rules import spell_players
from pnp.game.setups import Dealer, player_counts, wrong_players
from pnp.source.spec import key_name

Selection = dict[Card, int]  # copies to print, in the game's order


def select(
    game: Game, players: Sequence[int] | None, only: Iterable[str], report: Report, with_decks: Iterable[str] = ()
) -> Selection:
    box = {card: card.copies for card in game.cards}
    if players:
        _check_players(game, players)
        box = Dealer(game).usable(players)
    box |= {card: card.copies for card in game.optional_cards}
    box = {card: copies for card, copies in box.items() if copies}
    asked = {_deck_named(game, name) for name in with_decks}
    if not (items := [item.strip() for item in only if item.strip()]):
        unasked = {card for card in game.optional_cards if card.deck not in asked}
        return {card: copies for card, copies in box.items() if card not in unasked}
    chosen = {card: copies if card.deck in asked else 0 for card, copies in box.items()}
    for item in items:
        with report.catching():
            for card, copies in _pick(game, box, item, players).items():
                chosen[card] = max(chosen[card], copies)
    return {card: copies for card, copies in chosen.items() if copies}


def _deck_named(game: Game, name: str) -> str:
    if key_name(name) not in game.decks:
        optional = [deck.id for deck in game.decks.values() if deck.optional]
        hint = did_you_mean(name, optional) if optional else msg("game.no_optional_decks")
        raise Fault("unknown-deck", msg("game.no_deck", name=name), hint=hint)
    return key_name(name)


def _check_players(game: Game, players: Sequence[int]) -> None:
    legal = player_counts(game)
    if not legal:
        raise Fault("players", msg("game.no_players"), hint=msg("game.no_players_hint"))
    if not set(players) <= set(legal):
        raise wrong_players(game, spell_players(tuple(players)))


def _pick(game: Game, box: Selection, item: str, players: Sequence[int] | None) -> Selection:
    pattern, colon, number = item.rpartition(":")
    if not (colon and number.strip().isdecimal()):
        pattern, number = item, ""
    found = {card: box[card] for card in cards_meant(game, pattern.strip(), item) if card in box}
    if not found:
        counts = spell_players(tuple(players or ()))
        message = msg("game.only_unused" if players else "game.only_no_copies", item=item, players=counts)
        raise Fault("only", message, hint=msg("game.choose_others"))
    if not number:
        return found
    # The number is of copies of each id, whose copies may differ.
    left = dict.fromkeys((card.id for card in found), int(number))
    for card, copies in found.items():
        found[card] = min(copies, left[card.id])
        left[card.id] -= found[card]
    for card_id, short in left.items():
        if short:
            message = msg("game.only_too_many", item=item, copies=int(number) - short, id=card_id)
            raise Fault("only", message, hint=msg("game.ask_fewer"))
    return found
