"""A simulation's results, as a JSON object and as lines to read."""

from collections.abc import Iterator, Sequence
from typing import Any

from pnp.core.messages import listed, msg, translated
from pnp.game.model import Card
from pnp.referees.outcome import Measure
from pnp.referees.simulation import Estimate, Results, Simulation
from pnp.source.nodes import printed

CAUTION = msg("simulate.caution")
_TURNS = {
    "turns_per_player": Measure(msg("simulate.turns_per_player")),
    "two_turns_each": Measure(msg("simulate.two_turns_each"), share=True),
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
        **_summary(own, seating.players),
    }
    if base:
        whole["base"] = {"name": base.game.name["en"], **_summary(base, seating.players)}
        whole["change"] = {side: _rounded(own.change(base, side)) for side in own.match.sides}
    return whole | {"note": CAUTION.in_language(plan.lang)}


def as_lines(simulation: Simulation) -> Iterator[str]:
    plan, seating, own, base = simulation
    title = own.game.name[plan.lang] + (f" ({own.game.id})" if own.game.base else "")
    games, players = msg("simulate.games", count=plan.games), msg("simulate.players", count=seating.players)
    options = listed(f"{key} {printed(value)}" for key, value in _options(simulation).items())
    yield msg("simulate.title", game=title, games=games, players=players, seed=plan.seed).in_language(plan.lang)
    yield msg("simulate.setup", setup=seating.setup, options=options).in_language(plan.lang)
    for rows in (_win_rows(own, base), _flow_rows(own, base, seating.players), _card_rows(own)):
        yield ""
        yield from _aligned([[translated(cell, plan.lang) for cell in row] for row in rows])
    yield ""
    yield from blank_lines(simulation)
    yield CAUTION.in_language(plan.lang)


def blank_lines(simulation: Simulation) -> Iterator[str]:
    for card in _ids(simulation.own.match.blanks):
        yield msg("trace.blank", card=f"`{card}`").in_language(simulation.plan.lang)


def _options(simulation: Simulation) -> dict[str, Any]:
    options = {**simulation.seating.options, **simulation.own.match.play_options._asdict()}
    return {key: value for key, value in options.items() if value is not None}


def _summary(results: Results, players: int) -> dict[str, Any]:
    sides = results.match.sides
    return {
        "wins": {side: results.winners.count(side) for side in sides},
        "win_rates": {side: _rounded(results.win_rate(side)) for side in sides},
        "flow": {key: round(value, 4) for key, value in _flow(results, players).items()}
        | {"fewest_turns": min(results.fewest_turns)},
        "cards": {
            card: {"played": results.played[card], "had_effect": results.mattered[card]}
            for card in _ids(results.match.cards)
        },
        "blanks": _ids(results.match.blanks),
    }


def _flow(results: Results, players: int) -> dict[str, float]:
    two_each = sum(games for turns, games in results.fewest_turns.items() if turns >= 2)
    sums = {"turns_per_player": results.turns / players, "two_turns_each": two_each, **results.flow}
    return {key: value / len(results.winners) for key, value in sums.items()}


def _ids(cards: Sequence[Card]) -> list[str]:
    return list(dict.fromkeys(card.id for card in cards))


def _rounded(estimate: Estimate) -> dict[str, float]:
    return {key: round(value, 4) for key, value in estimate._asdict().items()}


def _win_rows(own: Results, base: Results | None) -> Iterator[list[str]]:
    compared = [msg("simulate.base"), msg("simulate.change")] if base else []
    yield [msg("simulate.wins"), msg("simulate.won"), msg("simulate.share"), *compared]
    for side, name in own.match.sides.items():
        row = [name, f"{own.winners.count(side):,}", msg("simulate.share_range", **own.win_rate(side)._asdict())]
        if base:
            points = {key: 100 * value for key, value in own.change(base, side)._asdict().items()}
            row += [f"{base.win_rate(side).value:.1%}", msg("simulate.change_range", **points)]
        yield row


def _flow_rows(own: Results, base: Results | None, players: int) -> Iterator[list[str]]:
    yield [msg("simulate.flow"), msg("simulate.mean"), *([msg("simulate.base")] if base else [])]
    flows = [_flow(results, players) for results in (own, base) if results]
    for key, measure in {**_TURNS, **own.match.measures}.items():
        yield [measure.label, *(format(flow[key], ".1%" if measure.share else ".2f") for flow in flows)]


def _card_rows(results: Results) -> Iterator[list[str]]:
    yield [msg("simulate.card"), msg("simulate.plays"), msg("simulate.had_effect")]
    for card in _ids(results.match.cards):
        played = results.played[card]
        effect = f"{results.mattered[card] / played:.1%}" if played else "-"
        yield [card, f"{played / len(results.winners):.2f}", effect]


def _aligned(rows: list[list[str]]) -> Iterator[str]:
    from rich.cells import cell_len  # a Chinese character is two cells wide

    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        first, *gaps = (" " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True))
        yield "   ".join([row[0] + first, *(gap + cell for gap, cell in zip(gaps, row[1:], strict=True))])
