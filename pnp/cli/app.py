"""The commands, in the order that --help lists them. Their help texts are in the catalogue `help`."""

from collections.abc import Callable
from typing import Annotated

import typer

from pnp import __version__
from pnp.cli import (
    build,
    calibrate,
    export,
    listing,
    new,
    preview,
    printed,
    printer,
    pull,
    referee,
    release,
    schema,
    stats,
    usage,
)

COMMANDS: dict[str, Callable[..., None]] = {
    "build": build.build_or_validate,
    "validate": build.build_or_validate,
    "list": listing.list_,
    "stats": stats.stats,
    "printed": printed.printed,
    "diff": printed.diff,
    "new": new.new,
    "schema": schema.schema,
    "pull": pull.pull,
    "release": release.release,
    "export": export.export,
    "calibrate": calibrate.calibrate,
    "printer": printer.printer,
    "score": referee.score,
    "simulate": referee.simulate,
    "preview": preview.preview_or_studio,
    "studio": preview.preview_or_studio,
}

app = typer.Typer(
    cls=usage.Group,
    add_completion=False,
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)


def _version(asked: bool) -> None:
    if asked:
        typer.echo(f"pnp {__version__}")
        raise typer.Exit


@app.callback()
def pnp(version: Annotated[bool, typer.Option("--version", callback=_version, is_eager=True)] = False) -> None:
    pass


for name, command in COMMANDS.items():
    app.command(name, cls=usage.Command)(command)
