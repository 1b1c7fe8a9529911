"""`pnp schema`."""

from pathlib import Path
from typing import Annotated

import typer

from pnp.cli import options as o


def schema(
    kind: Annotated[str | None, typer.Argument(metavar="[KIND]")] = None,
    out: o.Out = None,
    as_json: o.Json = False,
) -> None:
    import json

    from pnp.cli import console
    from pnp.core.diagnostics import did_you_mean
    from pnp.core.messages import clauses, msg
    from pnp.starters import schemas

    if kind is not None and kind not in schemas.MODELS:
        raise typer.BadParameter(clauses(msg("starters.no_schema", kind=kind), did_you_mean(kind, schemas.MODELS)))
    if as_json and out:
        raise typer.BadParameter(msg("starters.json_or_out"), param_hint="--out")
    kinds = [kind] if kind else list(schemas.MODELS)
    if as_json:
        made = {each: json.loads(schemas.schema_text(each)) for each in kinds}
        return console.print_json(made[kind] if kind else made)
    with console.guarded():
        written = schemas.write_schemas(out or Path(schemas.FOLDER), kinds)
    console.say_lines(map(str, written))
    console.say(msg("starters.use_schema"))
    console.say(f"  # yaml-language-server: $schema={written[0].as_posix()}")
