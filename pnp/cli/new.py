"""`pnp new`."""

from pathlib import Path
from typing import Annotated

import typer

from pnp.cli import options as o


def new(
    kind: Annotated[str, typer.Argument(metavar="morgan|deck|game")],
    path: Annotated[Path, typer.Argument(metavar="PATH")],
    base: Annotated[str | None, typer.Option("--from", metavar="GAME|TABLE")] = None,
    template: o.Template = None,
    as_json: o.Json = False,
) -> None:
    from pnp.cli import console
    from pnp.core.diagnostics import did_you_mean
    from pnp.core.messages import clauses, msg
    from pnp.design.gallery import DESIGNS
    from pnp.starters import new as starters
    from pnp.starters.from_table import is_table

    if kind not in starters.kinds():
        raise typer.BadParameter(clauses(msg("starters.no_starter", kind=kind), did_you_mean(kind, starters.kinds())))
    if base is not None and kind != "game":
        raise typer.BadParameter(msg("starters.only_games"), param_hint="--from")
    if template is not None and not (base and is_table(base)):
        raise typer.BadParameter(msg("designs.only_with_table"), param_hint="--template")
    if template is not None and template not in DESIGNS:
        raise typer.BadParameter(clauses(msg("designs.no_design", name=template), did_you_mean(template, DESIGNS)))
    with console.guarded(as_json):
        written = starters.new(kind, path, base, template)
    if as_json:
        return console.print_json({"path": str(path), "files": [str(each) for each in written]})
    first = path / "game.yaml" if path.is_dir() else path
    only = " --only new" if b"\nextends:" in first.read_bytes() else ""
    typed = str(path) if " " not in str(path) else f'"{path}"'
    console.say(msg("starters.wrote", path=path, count=len(written)))
    console.say_lines([msg("starters.next_step", file=first), f"  pnp build {typed}{only}"])
