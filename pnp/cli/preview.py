"""`pnp preview` and `pnp studio`."""

from contextlib import suppress
from typing import TYPE_CHECKING, Annotated, Any

import typer

from pnp.cli import options as o
from pnp.preview import DEFAULT_PORT

if TYPE_CHECKING:
    from pnp.core.options import Choice, Printing
    from pnp.preview.server import Server

Port = Annotated[int, typer.Option(metavar="N", min=0, max=65535)]
NoBrowser = Annotated[bool, o.flag("--no-browser")]


@o.with_choice()
def preview_or_studio(
    ctx: typer.Context,
    game: o.AnyGame = None,
    port: Port = DEFAULT_PORT,
    no_browser: NoBrowser = False,
    *,
    choice: "Choice",
) -> None:
    import threading
    import webbrowser

    from pnp.cli import console
    from pnp.core.messages import msg

    with console.guarded(writes=False):
        server = open_server(str(ctx.info_name), game, choice, port)
    with suppress(KeyboardInterrupt):
        if port not in (0, server.port):
            console.say(msg("terminal.port_taken", port=port, used=server.port), err=True)
        console.say(server.address)
        console.say(msg("terminal.studio_runs" if ctx.info_name == "studio" else "terminal.preview_runs"), err=True)
        if not no_browser:  # some browsers do not return until they are closed
            threading.Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
        server.run_until_stopped()


def open_server(command: str, game: str | None, choice: "Choice", port: int) -> "Server":
    """A fault in a file is shown on the page, to be mended there. One on the command line raises InputError."""
    from pnp.preview.live import LivePreview
    from pnp.preview.request import CommandLine
    from pnp.preview.server import Server
    from pnp.referees import check_effects

    command_line = CommandLine(game, choice, [check_effects], _printing_from)
    if command == "studio":
        from pnp.studio.routes import studio_server

        return studio_server(command_line, port)
    return Server(LivePreview(command_line), port)


def _printing_from(given: dict[str, Any]) -> "tuple[Printing, list[str]]":
    from pnp.cli.printing import printing_from

    try:
        return printing_from(given)
    except typer.BadParameter as error:
        raise ValueError(error.message) from None
