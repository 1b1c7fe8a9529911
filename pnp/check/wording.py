"""How a diagnostic speaks of cards and of rules."""

from collections.abc import Iterable, Mapping, Sequence

from pnp.core.diagnostics import Span
from pnp.core.messages import listed, msg
from pnp.game.model import Game
from pnp.game.rules import Bounds, spell_players
from pnp.game.setups import NONE, Seating, amount
from pnp.source.expressions import Scope


def sort_of(selector: Mapping[str, Sequence[str]]) -> str:
    """What follows "3 cards" to say which: " with side `traitor` in the deck `identity`"."""
    named = {key: listed(values, "or", quoted=True) for key, values in selector.items()}
    deck = named.pop("deck", None)
    parts = [
        msg("counts.field_absent", field=key)
        if values == f"`{NONE}`"
        else msg("counts.field_is", field=key, values=values)
        for key, values in named.items()
    ]
    fields = listed(parts, "and")
    if deck and "id" not in named:
        return msg("counts.with_fields_in_deck" if parts else "counts.in_deck", fields=fields, deck=deck)
    return msg("counts.with_fields", fields=fields) if parts else ""


def with_rule(what: str, sentence: str) -> str:
    return msg("counts.with_rule", what=what, rule=sentence.strip())


def or_amend(game: Game, section: str, name: str, at: Span) -> str:
    """The second half of a hint: how to change the rule, for someone who means the game to differ."""
    if game.base and at.file != game.file:
        return msg("counts.switch_off", section=section, name=name)
    return msg("counts.change_rule", line=at.line, file=at.file.name)


def broken_bound(bounds: Bounds, found: int, scope: Scope) -> tuple[str, int] | None:
    """What the count should be, in words, and by how much it is over; under is negative."""
    for source, key, over, under in (
        (bounds.count, "counts.exactly", True, True),
        (bounds.at_least, "counts.at_least", False, True),
        (bounds.at_most, "counts.at_most", True, False),
    ):
        if source is not None:
            wanted = amount(source, scope)
            if (over and found > wanted) or (under and found < wanted):
                return msg(key, number=wanted), found - wanted
    return None


def for_players(what: str, failed: Iterable[Seating | None], checked: Iterable[Seating | None]) -> str:
    """Adds the player counts at which it fails, unless it fails at all of them."""
    counts = {each.players for each in failed if each}
    if not counts or counts == {each.players for each in checked if each}:
        return what
    return msg("counts.with_players", players=spell_players(tuple(sorted(counts))), what=what)
