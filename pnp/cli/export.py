"""`pnp export`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pnp.cli import options as o

if TYPE_CHECKING:
    from pnp.core.options import Choice

To = Annotated[str, o.option("NAME")]
Profile = Annotated[Path | None, o.option("FILE")]
HostUrl = Annotated[str | None, o.option("URL")]


@o.with_choice()
def export(
    game: o.Game,
    to: To,
    *,
    choice: "Choice",
    out: o.Out = None,
    dpi: o.Dpi = None,
    bleed: o.Bleed = None,
    host_url: HostUrl = None,
    profile: Profile = None,
    draft: o.Draft = False,
    strict: o.Strict = False,
    as_json: o.Json = False,
) -> None:
    from pnp.cli import console
    from pnp.core.geometry import parse_length
    from pnp.core.messages import message_of
    from pnp.export import README, Target, job
    from pnp.referees import check_effects

    try:
        length = None if bleed is None else o.parsed("bleed", parse_length, bleed)
        target = Target(to.strip().lower(), dpi, length, host_url, profile)
    except ValueError as error:
        raise typer.BadParameter(message_of(error)) from None
    with console.guarded(as_json), console.progress_bar() as progress:
        checks = [check_effects]
        result = job.export(game, target, choice, out=out, draft=draft, strict=strict, checks=checks, progress=progress)
    console.show_diagnostics(result.diagnostics)
    if as_json:
        console.say_lines(result.cleared.lines(), err=True)
        console.print_json(result.record)
    else:
        headline, *rest = result.advice
        console.say_lines([headline, f"  {result.folder / README}", *result.cleared.lines(), *rest])
