"""`pnp new`."""

from pathlib import Path
from typing import Annotated

import typer

from pnp.cli import options as o


def new(
    kind: Annotated[str, typer.Argument(metavar="morgan|deck|game", help="What to start.")],
    path: Annotated[Path, typer.Argument(metavar="PATH", help="The file or folder to make.")],
    base: Annotated[str | None, o.option("GAME", "Start a game from a copy of this built-in one.", "--from")] = None,
    as_json: o.Json = False,
) -> None:
    """Write a commented starter that builds as it is. Nothing is ever overwritten.

    \b
      morgan  new cards for Camelot, in one file
      deck    a list of cards, as one YAML file or a CSV table
      game    a folder with its own table, templates, theme, icons, fonts, rules and rulebook

    \b
    Examples:
      pnp new morgan my-morgans.yaml
      pnp new deck picnic.yaml
      pnp new deck cards.csv
      pnp new game my-game
      pnp new game my-sherwood --from sherwood
    """
    from pnp.cli import console
    from pnp.core.diagnostics import did_you_mean
    from pnp.starters import new as starters

    if kind not in starters.kinds():
        raise typer.BadParameter(f"there is no starter `{kind}`; {did_you_mean(kind, starters.kinds())}")
    if base is not None and kind != "game":
        raise typer.BadParameter("only `pnp new game` can copy a game", param_hint="--from")
    with console.guarded(as_json):
        written = starters.new(kind, path, base)
    if as_json:
        return console.print_json({"path": str(path), "files": [str(each) for each in written]})
    first = path / "game.yaml" if path.is_dir() else path
    only = " --only new" if b"\nextends:" in first.read_bytes() else ""
    typed = str(path) if " " not in str(path) else f'"{path}"'
    console.say(f"Wrote {path}" + (f", with {len(written)} files." if len(written) > 1 else "."))
    console.say(f"Open {first} and make it yours. To print it:\n  pnp build {typed}{only}")
