"""`pnp score` and `pnp simulate`."""

from typing import TYPE_CHECKING, Annotated

import typer

from pnp.cli import options as o

if TYPE_CHECKING:
    from pnp.core.diagnostics import Report
    from pnp.game.model import Game

GAMES = 1000

Pile = Annotated[list[str] | None, typer.Argument(metavar="CARD...")]
Final = Annotated[bool, o.flag("--final")]
Main = Annotated[str | None, o.option("QUEST")]

Players = Annotated[int | None, o.option("N")]
Games = Annotated[int | None, typer.Option(metavar="N", min=1)]
Seed = Annotated[int, typer.Option(metavar="N")]
Trace = Annotated[bool, o.flag("--trace")]
Variant = Annotated[str | None, o.option("NAME")]
Forget = Annotated[float | None, o.option("CHANCE")]
Setup = Annotated[str | None, o.option("NAME")]
Companion = Annotated[str | None, o.option("NAME")]
Villagers = Annotated[str | None, o.option("N")]
Short = Annotated[bool, o.flag("--short")]


def score(
    game: o.Game,
    pile: Pile = None,
    final: Final = False,
    main: Main = None,
    lang: o.Lang = None,
    strict: o.Strict = False,
    as_json: o.Json = False,
) -> None:
    from pnp.cli import console
    from pnp.core.diagnostics import Report
    from pnp.core.messages import msg
    from pnp.referees.camelot.pile import score_pile

    if final and main:
        raise typer.BadParameter(msg("pile.final_has_no_main"), param_hint="--main")
    report = Report()
    with console.guarded(as_json, writes=False):
        loaded = _open(game, report)
        scored = score_pile(loaded, pile or [], report, final=final, main=main, lang=loaded.language(lang))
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
        loaded = _open(game, report)
        plan = plan._replace(lang=loaded.language(lang))
        played = simulation.simulate(loaded, plan, report, progress, strict=strict)
    console.show_diagnostics(report.diagnostics)
    if as_json:
        return console.print_json(results.as_json(played) | ({"trace": played.trace()} if trace else {}))
    if trace:
        console.say("\n".join([*played.trace(), *([""] if games else results.blank_lines(played))]))
    if games or not trace:
        console.say("\n".join(results.as_lines(played)))


def _open(name: str, report: "Report") -> "Game":
    """Checks the game as a build does, since a deck that could not be printed is not played."""
    from pnp.core.options import Choice
    from pnp.pipeline.opening import open_game
    from pnp.referees import check_effects

    with report.catching():
        game = open_game(name, Choice(), report, [check_effects]).game
    report.verdict()
    return game
