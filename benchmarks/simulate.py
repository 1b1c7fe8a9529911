"""Times 10,000 games of each referee, and fails if any set-up takes 30 seconds of CPU or more.

python benchmarks/simulate.py            the timings
python benchmarks/simulate.py --target   how often Sherwood's target is found, for docs/referees.md
python benchmarks/simulate.py --flow     the table of Sherwood's flow there
"""

import sys
import time
from random import Random

from pnp.core.diagnostics import Report
from pnp.game.load import load_game
from pnp.game.setups import player_counts, seatings
from pnp.referees.outcome import PlayOptions
from pnp.referees.report import as_json
from pnp.referees.simulation import Plan, prepare, simulate

GAMES = 10_000
BUDGET = 30  # seconds
SETUPS = [  # each game's default, and its largest
    ("camelot", 5, {}),
    ("camelot", 7, {"variant": "AB"}),
    ("sherwood", 5, {}),
    ("sherwood", 10, {"villagers": "2"}),
]
FLOW_GAMES = 500  # of each set-up
TARGET_GAMES = 2000


def timings() -> bool:
    slowest = 0.0
    for name, players, options in SETUPS:
        wall, cpu = time.perf_counter(), time.process_time()
        simulate(load_game(name, Report()), Plan(players, GAMES, options=options), Report())
        wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
        print(f"{name}, {players} players {options or ''}: {GAMES:,} games in {wall:.1f} s ({cpu:.1f} s of CPU)")
        slowest = max(slowest, cpu)
    return slowest < BUDGET


def flow() -> None:
    game = load_game("sherwood", Report())
    print("| players | set-ups | turns a player | in the short game | empty hand | fewest turns | idle items |")
    for players in player_counts(game):
        options = [{key: str(value) for key, value in each.scope.items()} for each in seatings(game, [players])]
        full, short = (
            [
                as_json(simulate(game, Plan(players, FLOW_GAMES, 0, own, PlayOptions(short=s)), Report()))
                for own in options
            ]
            for s in (False, True)
        )
        cards = [pair for result in full for pair in result["cards"].items()]
        idle = {card for card, _ in cards} - {card for card, counts in cards if counts["had_effect"]}
        turns = (f"{mean(results, 'turns_per_player'):.1f}" for results in (full, short))
        fewest = min(result["flow"]["fewest_turns"] for result in full + short)
        cells = [players, len(options), *turns, f"{mean(full + short, 'empty_hand'):.0%}", fewest, sorted(idle)]
        print("|", " | ".join(map(str, cells)), "|")


def found_rate(match, games, idle_side=None):
    """The bots of `idle_side` waste every search, if it is Robin's, or every secret move, if it is the lord's."""
    found = 0
    for seed in range(games):
        referee = match.seat(Random(seed))
        for bot in referee.bots:
            bot.tries = bot.side != idle_side
        found += referee.play().flow["target_found"]
    return found / games


def target() -> None:
    game = load_game("sherwood", Report())
    print("| players | found | if Robin's side does not search | if the lord's side does not hide |")
    for players in player_counts(game):
        match = prepare(game, Plan(players), Report())[1]
        rates = (f"{found_rate(match, TARGET_GAMES, side):.0%}" for side in (None, "robin", "lord"))
        print(f"| {players} |", " | ".join(rates), "|")


def mean(results, key):
    return sum(result["flow"][key] for result in results) / len(results)


if __name__ == "__main__":
    if "--flow" in sys.argv:
        flow()
    elif "--target" in sys.argv:
        target()
    elif not timings():
        sys.exit(f"past the budget of {BUDGET} s")
