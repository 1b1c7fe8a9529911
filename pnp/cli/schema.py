"""`pnp schema`."""

from pathlib import Path
from typing import Annotated

import typer

from pnp.cli import options as o


def schema(
    kind: Annotated[
        str | None, typer.Argument(metavar="[KIND]", help="Only this one: game, cards, rules, template or theme.")
    ] = None,
    out: Annotated[Path | None, o.option("DIR", "Where to write. [default: schemas]")] = None,
    as_json: Annotated[bool, o.flag("--json", "Print the schema, or all by their kinds, and write nothing.")] = False,
) -> None:
    """Write JSON Schemas, with which an editor completes keys and flags mistakes.

    \b
    Examples:
      pnp schema
      pnp schema --out my-game/schemas
      pnp schema template --json
    """
    from pnp.cli import console
    from pnp.core.diagnostics import did_you_mean
    from pnp.starters import schemas
    from pnp.starters.new import write_all

    if kind is not None and kind not in schemas.MODELS:
        raise typer.BadParameter(f"there is no schema `{kind}`; {did_you_mean(kind, schemas.MODELS)}")
    if as_json and out:
        raise typer.BadParameter("--json writes no files, so leave one of the two out", param_hint="--out")
    kinds = [kind] if kind else list(schemas.MODELS)
    if as_json:
        made = {each: schemas.schema_of(each) for each in kinds}
        return console.print_json(made[kind] if kind else made)
    with console.guarded():
        write_all(written := schemas.schema_files(out or Path(schemas.FOLDER), kinds))
    console.say("\n".join(map(str, written)))
    console.say("To use one, make this the first line of a YAML file, with the path from that file:")
    console.say(f"  # yaml-language-server: $schema={next(iter(written)).as_posix()}")
