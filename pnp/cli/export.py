"""`pnp export`."""

from pathlib import Path
from typing import Annotated

import typer

from pnp.cli import options as o

To = Annotated[str, o.option("NAME", "png, mpc (MakePlayingCards), tgc (The Game Crafter), drivethru or tts.")]
Out = Annotated[Path | None, o.option("DIR", "Where to write. [default: build/<name>-<to>]")]
Dpi = Annotated[int | None, o.option("N", "For png: dots per inch. [default: 300]")]
Bleed = Annotated[str | None, o.option("LENGTH", "For png: ink beyond the cut; 0 for none. [default: 3mm]")]
HostUrl = Annotated[str | None, o.option("URL", "For tts: the web folder that you will upload the pictures to.")]


def export(
    game: o.Game,
    to: To,
    players: o.Players = None,
    lang: o.Lang = None,
    edition: o.Edition = None,
    only: o.Only = None,
    with_decks: o.With = None,
    art: o.Art = None,
    sheet: o.Sheet = None,
    column: o.Column = None,
    encoding: o.Encoding = None,
    out: Out = None,
    dpi: Dpi = None,
    bleed: Bleed = None,
    host_url: HostUrl = None,
    draft: o.Draft = False,
    strict: o.Strict = False,
    as_json: o.Json = False,
) -> None:
    """Make the files for a print shop or for Tabletop Simulator.

    \b
    Examples:
      pnp export camelot --to tgc
      pnp export sherwood --to drivethru --players 10
      pnp export cards.csv --to png --dpi 600 --bleed 0
      pnp export camelot --to tts --host-url https://example.com/camelot
    """
    given = dict(locals())
    from pnp.cli import console
    from pnp.core.geometry import parse_length
    from pnp.export import Target, job, note
    from pnp.referees import check_effects

    try:
        length = None if bleed is None else o.parsed("bleed", parse_length, bleed)
        target = Target(to.strip().lower(), dpi, length, host_url)
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None
    with console.guarded(as_json), console.progress_bar() as progress:
        choice, checks = o.choice_from(given), [check_effects]
        result = job.export(game, target, choice, out=out, draft=draft, strict=strict, checks=checks, progress=progress)
    console.show_diagnostics(result.diagnostics)
    if as_json:
        console.print_json(result.record)
    else:
        headline, *rest = result.advice
        console.say("\n".join([headline, f"  {result.folder / note.NOTE}", *rest]))
