"""`pnp release`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pnp.cli import options as o

if TYPE_CHECKING:
    from pnp.core.options import Choice

Out = Annotated[Path | None, o.option("FILE.zip")]
Papers = Annotated[list[str] | None, typer.Option("--paper", metavar="NAME|WxH")]


@o.with_choice("players", "only", "with_decks")
def release(
    game: o.Game,
    out: Out = None,
    *,
    choice: "Choice",
    papers: Papers = None,
    layout: o.Layout = None,
    bleed: o.Bleed = None,
    margin: o.Margin = None,
    card_thickness: o.CardThickness = None,
    sleeved: o.Sleeved = False,
    dpi: o.Dpi = None,
    strict: o.Strict = False,
    as_json: o.Json = False,
) -> None:
    given = dict(locals())
    from pnp.cli import console
    from pnp.cli.language import spoken
    from pnp.cli.printing import checked, typed_options
    from pnp.core.messages import msg
    from pnp.referees import check_effects
    from pnp.sharing.release import PAPERS, make_release, save_release

    if out and out.suffix.lower() != ".zip":
        raise typer.BadParameter(msg("release.not_a_zip"), param_hint="--out")
    asked = (checked(typed_options(given | {"paper": each})) for each in papers or (p.paper_option for p in PAPERS))
    printings = list({each.sheet: each for each in asked}.values())
    if printings[0].layout == "single":
        raise typer.BadParameter(msg("release.no_singles"), param_hint="--layout")
    with console.guarded(as_json), console.progress_bar() as progress:
        checks = [check_effects]
        made = make_release(game, choice, printings, out=out, strict=strict, checks=checks, progress=progress)
        save_release(made, out := out or Path("build", made.file_name))
    console.show_diagnostics(made.diagnostics)
    if as_json:
        console.say_lines(made.notes, err=True)
        console.print_json(console.verdict_json(made.diagnostics) | {"file": str(out), "files": made.files})
        return
    name, megabytes = made.game.name[spoken()], max(0.1, len(made.data) / 10**6)
    console.say(msg("release.made", game=name, path=out, count=len(made.files), megabytes=megabytes))
    folders: dict[str, list[str]] = {}
    for folder, _, file in (entry["name"].rpartition("/") for entry in made.files):
        folders.setdefault(folder and f"{folder}/  ", []).append(file)
    console.say_lines([*(f"  {folder}{', '.join(files)}" for folder, files in folders.items()), *made.notes])
