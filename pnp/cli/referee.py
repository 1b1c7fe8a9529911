"""`pnp score` and `pnp simulate`."""

from typing import TYPE_CHECKING, Annotated

import typer

from pnp.cli import options as o

if TYPE_CHECKING:
    from pnp.core.diagnostics import Report
    from pnp.game.model import Game

GAMES = 1000

Pile = Annotated[list[str] | None, typer.Argument(metavar="CARD...", help="The pile, from bottom to top.")]
Final = Annotated[bool, o.flag("--final", "The scoring at the end of the game, which has no main quest.")]
Main = Annotated[str | None, o.option("QUEST", "The main quest, if Gawain has added a card on top of it.")]

Players = Annotated[int | None, o.option("N", "How many play. [default: 5]")]
Games = Annotated[int | None, typer.Option(metavar="N", min=1, help=f"How many games to play. [default: {GAMES}]")]
Seed = Annotated[int, typer.Option(metavar="N", help="The same seed gives the same report.")]
Trace = Annotated[bool, o.flag("--trace", "Tell the first game turn by turn.")]
Variant = Annotated[str | None, o.option("NAME", "Camelot: A (spare Morgans), B (knights) or AB.")]
Forget = Annotated[float | None, o.option("CHANCE", "Camelot: how often a bot forgets a rumour. [default: 0.1]")]
Setup = Annotated[str | None, o.option("NAME", "Sherwood: basic or companions. [default: companions from 7]")]
Companion = Annotated[str | None, o.option("NAME", "Sherwood: marian or tuck. [default: marian]")]
Villagers = Annotated[str | None, o.option("N", "Sherwood: 0, 1 or 2 Villagers. [default: 0]")]
Short = Annotated[bool, o.flag("--short", "Sherwood: take out the items of roles that are not in the game.")]


def score(
    game: o.Game,
    pile: Pile = None,
    final: Final = False,
    main: Main = None,
    lang: o.Lang = None,
    strict: o.Strict = False,
    as_json: o.Json = False,
) -> None:
    """Score a pile of Camelot's rumours, and explain each step.

    An ordinary rumour is its quest and its value; x stands for ?. A special is its id, with its number or its player's
    choice after a colon.

    \b
    Examples:
      pnp score camelot picts:5 'picts:?' mordred saxons:4
      pnp score camelot morgan_4:2 merlin_4:picts picts:5 grail:x grail:4
      pnp score camelot grail:4 grail:5 merlin_6:grail+2
      pnp score camelot dragon:5 dragon:4 morgan_6 --final
    """
    from pnp.cli import console
    from pnp.core.diagnostics import Report
    from pnp.core.messages import msg
    from pnp.referees.camelot.pile import score_pile

    if final and main:
        raise typer.BadParameter(msg("pile.final_has_no_main"), param_hint="--main")
    report = Report()
    with console.guarded(as_json, writes=False):
        checked_game = _open(game, report)
        scored = score_pile(checked_game, pile or [], report, final=final, main=main, lang=checked_game.language(lang))
        console.show_diagnostics(report.verdict(strict=strict))
    if as_json:
        return console.print_json(scored.as_json())
    console.say("\n".join(scored.steps))


def simulate(
    game: o.Game,
    players: Players = None,
    games: Games = None,
    seed: Seed = 0,
    trace: Trace = False,
    variant: Variant = None,
    forget: Forget = None,
    setup: Setup = None,
    companion: Companion = None,
    villagers: Villagers = None,
    short: Short = False,
    lang: o.Lang = None,
    strict: o.Strict = False,
    as_json: o.Json = False,
) -> None:
    """Play a deck with simple bots, and report the flow and the wins.

    An extension is compared with its base game on the same seeds. This is no playtest: the bots neither talk nor bluff.

    \b
    Examples:
      pnp simulate camelot --players 4 --variant AB
      pnp simulate my-morgans.yaml --games 5000
      pnp simulate sherwood --players 8 --companion tuck --villagers 1
      pnp simulate sherwood --players 4 --seed 7 --trace
    """
    from pnp.cli import console
    from pnp.core.diagnostics import Report
    from pnp.core.messages import msg
    from pnp.referees import report as results
    from pnp.referees import simulation
    from pnp.referees.outcome import PlayOptions

    if forget is not None and not 0 <= forget <= 1:
        raise typer.BadParameter(msg("referee.chance_range"), param_hint="--forget")
    asked = {"setup": setup, "variant": variant, "companion": companion, "villagers": villagers}
    options = {name: value for name, value in asked.items() if value is not None}
    plan = simulation.Plan(players, games or (1 if trace else GAMES), seed, options, PlayOptions(forget, short or None))
    report = Report()
    with console.guarded(as_json, writes=False), console.progress_bar() as progress:
        checked_game = _open(game, report)
        plan = plan._replace(lang=checked_game.language(lang))
        played = simulation.simulate(checked_game, plan, report, progress, strict=strict)
    console.show_diagnostics(report.diagnostics)
    if as_json:
        return console.print_json(results.as_json(played) | ({"trace": played.trace()} if trace else {}))
    if trace:
        console.say("\n".join([*played.trace(), *([""] if games else results.blank_lines(played))]))
    if games or not trace:
        console.say("\n".join(results.as_lines(played)))


def _open(name: str, report: "Report") -> "Game":
    """A deck that could not be printed is not played."""
    from pnp.core.options import Choice
    from pnp.pipeline.opening import open_game
    from pnp.referees import check_effects

    with report.catching():
        game = open_game(name, Choice(), report, [check_effects]).game
    report.verdict()
    return game
