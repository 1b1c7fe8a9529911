"""How a diagnostic speaks of cards and of rules."""

from collections.abc import Iterable, Mapping, Sequence

from pnp.core.diagnostics import Span
from pnp.game.model import Game
from pnp.game.rules import Bounds, spell_players
from pnp.game.setups import NONE, Seating, amount
from pnp.source.expressions import Scope


def sort_of(selector: Mapping[str, Sequence[str]]) -> str:
    """` with side traitor in the deck identity`."""
    named = {key: f"`{'` or `'.join(values)}`" for key, values in selector.items()}
    deck = named.pop("deck", None)
    parts = [f"no {key}" if values == f"`{NONE}`" else f"{key} {values}" for key, values in named.items()]
    fields = " and ".join([", ".join(parts[:-1]), parts[-1]] if len(parts) > 1 else parts)
    return (f" with {fields}" if fields else "") + (f" in the deck {deck}" if deck and "id" not in named else "")


def there_are(count: int) -> str:
    return {0: "there is no card", 1: "there is 1 card"}.get(count, f"there are {count} cards")


def quoted(sentence: str) -> str:
    return f"The rule: “{sentence.strip()}”"


def or_amend(game: Game, section: str, name: str, at: Span) -> str:
    """The other way out, for someone who means the game to differ."""
    if game.base and at.file != game.file:
        return f"; or, to play without this rule, write `rules: {{{section}: {{{name}: off}}}}`"
    return f"; or, if the game is meant to differ, change the rule on line {at.line} of {at.file.name}"


def broken_bound(bounds: Bounds, found: int, scope: Scope) -> tuple[str, int] | None:
    """What the count should be, in words, and by how much it is over; under is negative."""
    for source, words, over, under in (
        (bounds.count, "exactly", True, True),
        (bounds.at_least, "at least", False, True),
        (bounds.at_most, "at most", True, False),
    ):
        if source is not None:
            wanted = amount(source, scope)
            if (over and found > wanted) or (under and found < wanted):
                return f"{words} {wanted}", found - wanted
    return None


def for_players(failed: Iterable[Seating | None], checked: Iterable[Seating | None]) -> str:
    """Nothing, if it fails at every count."""
    counts = {each.players for each in failed if each}
    if not counts or counts == {each.players for each in checked if each}:
        return ""
    return f"with {spell_players(tuple(sorted(counts)))} players, "
