"""Many seeded games of one set-up, and of the same set-up in the game that it extends."""

import math
from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from importlib import import_module
from random import Random
from typing import NamedTuple

from pnp.core import limits
from pnp.core.diagnostics import Fault, InputError, Report, Span
from pnp.core.messages import ENGLISH, message_of, msg
from pnp.core.progress import Progress, silent
from pnp.game.load import load_game
from pnp.game.model import Card, Game
from pnp.game.setups import Seating, player_counts
from pnp.referees import require_referee
from pnp.referees.dealing import fitting_seatings
from pnp.referees.outcome import GameResult, Match, PlayOptions, Trace
from pnp.source.nodes import printed

USUAL_PLAYERS = 5
Z = 1.96  # for 95% intervals


class Plan(NamedTuple):
    players: int | None = None
    games: int = 1000
    seed: int = 0
    options: Mapping[str, str] = {}  # `setup`, and the set-up's own options
    play_options: PlayOptions = PlayOptions()
    lang: str = ENGLISH  # of the report and the trace


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


@dataclass
class Results:
    """The games of one deck, added up."""

    game: Game
    match: Match
    winners: list[str] = field(default_factory=list)
    turns: int = 0
    fewest_turns: Counter[int] = field(default_factory=Counter)  # games, by the fewest turns that anyone had
    flow: dict[str, float] = field(default_factory=dict)
    played: Counter[str] = field(default_factory=Counter)
    mattered: Counter[str] = field(default_factory=Counter)

    def add(self, outcome: GameResult) -> None:
        self.winners.append(outcome.winner)
        self.turns += sum(outcome.turns)
        self.fewest_turns[min(outcome.turns)] += 1
        for key, value in outcome.flow.items():
            self.flow[key] = self.flow.get(key, 0) + value
        self.played.update([play.id for play in outcome.plays])
        self.mattered.update([play.id for play in outcome.plays if play.mattered])

    def win_rate(self, side: str) -> Estimate:
        """Wilson's interval, which stays sound for few games and lopsided results."""
        games = len(self.winners)
        rate = self.winners.count(side) / games
        middle = rate + Z**2 / (2 * games)
        reach = Z * math.sqrt(rate * (1 - rate) / games + Z**2 / (4 * games**2))
        scale = 1 + Z**2 / games
        return Estimate(rate, max(0.0, (middle - reach) / scale), min(1.0, (middle + reach) / scale))

    def change(self, base: "Results", side: str) -> Estimate:
        """The games are paired by seed, so this is Agresti and Min's interval for paired shares."""
        pairs = Counter((own == side, old == side) for own, old in zip(self.winners, base.winners, strict=True))
        gained, lost, games = pairs[True, False], pairs[False, True], len(self.winners)
        middle = (gained - lost) / (games + 2)
        reach = Z * math.sqrt(gained + lost + 1 - (gained - lost) * middle) / (games + 2)
        return Estimate((gained - lost) / games, max(-1.0, middle - reach), min(1.0, middle + reach))


class Simulation(NamedTuple):
    plan: Plan
    seating: Seating
    own: Results
    base: Results | None

    def trace(self) -> list[str]:
        """The first game, turn by turn."""
        lines: list[str] = []
        self.own.match.play(_rng(self.plan.seed, 0), Trace(lines, self.plan.lang))
        return lines


def simulate(
    game: Game, plan: Plan, report: Report, progress: Progress = silent, *, strict: bool = False
) -> Simulation:
    """Raises a Fault or an InputError, before any game is played, if the deck or the plan cannot be."""
    if plan.games > limits.GAMES:
        message = msg("referee.too_many_games", games=plan.games, limit=limits.GAMES)
        raise Fault("limit", message, hint=msg("referee.too_many_games_hint"))
    seating, match = prepare(game, plan, report)
    own, base = Results(game, match), _base_results(game, seating, plan, report)
    report.verdict(strict=strict)
    for number in range(plan.games):
        for results in filter(None, (own, base)):
            results.add(results.match.play(_rng(plan.seed, number)))
        if (number + 1) % 50 == 0 or number + 1 == plan.games:
            progress(msg("simulate.playing"), number + 1, plan.games)
    return Simulation(plan, seating, own, base)


def prepare(game: Game, plan: Plan, report: Report) -> tuple[Seating, Match]:
    require_referee(game, report)
    referee = import_module(f"pnp.referees.{game.referee}.match")
    players = plan.players
    if players is None:
        players = min(player_counts(game), key=lambda count: abs(count - USUAL_PLAYERS), default=USUAL_PLAYERS)
    seating = referee.usual(fitting_seatings(game, players, plan.options))
    match: Match = referee.Match(game, seating, plan.play_options, report, plan.lang)
    for name, asked, used in zip(PlayOptions._fields, plan.play_options, match.play_options, strict=True):
        if asked is not None and used is None:
            message = msg("referee.wrong_option", option=name, game=game.name["en"])
            raise Fault("setup", message, hint=msg("referee.wrong_option_hint"))
    return seating, match


def plan_with(game: Game, plan: Plan, cards: Collection[Card]) -> Plan:
    """With the first set-up that plays the most of those cards. The usual one is tried first."""
    players = prepare(game, plan, Report())[0].players
    plans = [plan]
    for seating in fitting_seatings(game, players, {}):
        options = {key: printed(value) for key, value in seating.options.items() if value is not None}
        plans.append(plan._replace(players=players, options={"setup": seating.setup, **options}))
    return max(plans, key=lambda each: sum(card in cards for card in prepare(game, each, Report())[1].cards))


def _base_results(game: Game, seating: Seating, plan: Plan, report: Report) -> Results | None:
    if game.base is None:
        return None
    base_report = Report()
    try:
        base = load_game(game.base, base_report)
        known = fitting_seatings(base, seating.players, {})[0].scope
        options = {key: str(value) for key, value in seating.scope.items() if known.get(key) is not None}
        return Results(base, prepare(base, plan._replace(players=seating.players, options=options), base_report)[1])
    except (Fault, InputError) as error:
        message = msg("referee.no_comparison", reason=message_of(error))
        report.warn("referee", message, Span(game.file), msg("referee.no_comparison_hint"))
        return None


def _rng(seed: int, number: int) -> Random:
    # Each game has a stream of its own, so that it does not depend on how the games before it went.
    return Random(f"{seed}/{number}")
