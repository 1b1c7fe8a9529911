"""A simulation's results, as a JSON object and as lines to read."""

from collections.abc import Iterator, Sequence
from typing import Any

from pnp.core.phrases import counted
from pnp.game.model import Card
from pnp.referees.outcome import Measure
from pnp.referees.simulation import Estimate, Series, Simulation
from pnp.source.nodes import printed

CAUTION = "This is no playtest: the bots neither talk nor bluff, so their wins say little about people's."
_TURNS = {
    "turns_per_player": Measure("Turns a player"),
    "two_turns_each": Measure("Everybody had two turns or more", share=True),
}


def as_json(simulation: Simulation) -> dict[str, Any]:
    plan, seating, own, base = simulation
    whole = {
        "game": own.game.id,
        "games": plan.games,
        "seed": plan.seed,
        "players": seating.players,
        "setup": seating.setup,
        "options": _options(simulation),
        **_series(own, seating.players),
    }
    if base:
        whole["base"] = {"name": base.game.name["en"], **_series(base, seating.players)}
        whole["change"] = {side: _rounded(own.change(base, side)) for side in own.match.sides}
    return whole | {"note": CAUTION}


def as_lines(simulation: Simulation) -> Iterator[str]:
    plan, seating, own, base = simulation
    title = own.game.name["en"] + (f" ({own.game.id})" if own.game.base else "")
    options = ", ".join(f"{key} {printed(value)}" for key, value in _options(simulation).items())
    yield f"{title}: {counted(plan.games, 'game')} of {counted(seating.players, 'player')}, seed {plan.seed}"
    yield f"Set-up: {seating.setup} ({options})"
    for rows in (_win_rows(own, base), _flow_rows(own, base, seating.players), _card_rows(own)):
        yield ""
        yield from _aligned(list(rows))
    yield ""
    yield from blank_lines(simulation)
    yield CAUTION


def blank_lines(simulation: Simulation) -> Iterator[str]:
    for card in _ids(simulation.own.match.blanks):
        yield f"`{card}` has no `effect`, and is played as a blank."


def _options(simulation: Simulation) -> dict[str, Any]:
    options = {**simulation.seating.options, **simulation.own.match.habits._asdict()}
    return {key: value for key, value in options.items() if value is not None}


def _series(series: Series, players: int) -> dict[str, Any]:
    sides = series.match.sides
    return {
        "wins": {side: series.winners.count(side) for side in sides},
        "win_rates": {side: _rounded(series.win_rate(side)) for side in sides},
        "flow": {key: round(value, 4) for key, value in _flow(series, players).items()}
        | {"fewest_turns": min(series.fewest_turns)},
        "cards": {
            card: {"played": series.played[card], "had_effect": series.mattered[card]}
            for card in _ids(series.match.cards)
        },
        "blanks": _ids(series.match.blanks),
    }


def _flow(series: Series, players: int) -> dict[str, float]:
    two_each = sum(games for turns, games in series.fewest_turns.items() if turns >= 2)
    sums = {"turns_per_player": series.turns / players, "two_turns_each": two_each, **series.flow}
    return {key: value / len(series.winners) for key, value in sums.items()}


def _ids(cards: Sequence[Card]) -> list[str]:
    return list(dict.fromkeys(card.id for card in cards))


def _rounded(estimate: Estimate) -> dict[str, float]:
    return {key: round(value, 4) for key, value in estimate._asdict().items()}


def _win_rows(own: Series, base: Series | None) -> Iterator[list[str]]:
    yield ["Wins", "games", "share (95% interval)", *(["base game", "change in points"] if base else [])]
    for side, name in own.match.sides.items():
        row = [name, f"{own.winners.count(side):,}", "{:.1%} ({:.1%} to {:.1%})".format(*own.win_rate(side))]
        if base:
            change = "{:+.1f} ({:+.1f} to {:+.1f})".format(*(100 * each for each in own.change(base, side)))
            row += [f"{base.win_rate(side).value:.1%}", change]
        yield row


def _flow_rows(own: Series, base: Series | None, players: int) -> Iterator[list[str]]:
    yield ["Flow", "mean", *(["base game"] if base else [])]
    flows = [_flow(series, players) for series in (own, base) if series]
    for key, measure in {**_TURNS, **own.match.measures}.items():
        yield [measure.label, *(format(flow[key], ".1%" if measure.share else ".2f") for flow in flows)]


def _card_rows(series: Series) -> Iterator[list[str]]:
    yield ["Card", "plays a game", "had an effect"]
    for card in _ids(series.match.cards):
        played = series.played[card]
        effect = f"{series.mattered[card] / played:.1%}" if played else "-"
        yield [card, f"{played / len(series.winners):.2f}", effect]


def _aligned(rows: list[list[str]]) -> Iterator[str]:
    from rich.cells import cell_len  # an id may be in any script

    first, *widths = (max(map(cell_len, column)) for column in zip(*rows, strict=True))
    for name, *cells in rows:
        yield "   ".join([name + " " * (first - cell_len(name)), *map(str.rjust, cells, widths)])
