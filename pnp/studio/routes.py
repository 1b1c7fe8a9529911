"""The addresses that the studio adds to the preview's. Every action needs the secret of this run."""

import asyncio
import os
import secrets
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import get_type_hints

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from pnp.core import bundled, limits
from pnp.core.diagnostics import Fault, InputError
from pnp.core.messages import msg
from pnp.game.locate import locate
from pnp.preview.live import LivePreview
from pnp.preview.replies import (
    asked_in,
    body_of,
    decoded,
    download_reply,
    file_reply,
    internal_fault,
    json_reply,
    live_of,
)
from pnp.preview.request import CommandLine
from pnp.preview.server import Server
from pnp.studio import cards, design, extension, home, photos, playtest, sharing
from pnp.studio.action import Arguments, Download
from pnp.studio.games import Games
from pnp.studio.studio import Envelope, Studio

Handler = Callable[[Studio, Request], Awaitable[Response]]
_PAGE = Path(__file__).with_name("page")
_MAIN = "/studio/page/main.js"
_PAGE_FILES = {path.relative_to(_PAGE).as_posix(): path for path in _PAGE.rglob("*.*")}
_ACTIONS = {
    f"{area.__name__.rpartition('.')[2]}/{name}": action
    for area in (cards, design, extension, home, photos, playtest, sharing)
    for name, action in area.ACTIONS.items()
}
_MOST_BYTES = limits.BINARY_FILE_BYTES * 3 // 2  # a file is a third larger in JSON


def studio_server(command_line: CommandLine, port: int) -> Server:
    """Its address ends with the secret, in the part that a browser never sends on."""
    games, game = Games(), command_line.game and _full_name(command_line.game)
    live = LivePreview(replace(command_line, game=game, other_games=games.by_key, name="studio", add_on=_MAIN))
    if game:
        games.remember(game)
    studio = Studio(live.engine, games, live.expect_edit)
    handlers: dict[str, Handler] = {"{area}/{name}": _act, "quit": _quit, "{job}": _do}
    routes = [Route(f"/api/studio/{path}", _guarded(studio, each), methods=["POST"]) for path, each in handlers.items()]
    server = Server(live, port, [Route("/studio/page/{name:path}", _page_file), *routes])
    server.address += f"#{studio.secret}"
    return server


def _full_name(game: str) -> str:
    """The same for every way to type it, and from any folder."""
    try:
        game_id, file = locate(game)
    except Fault as fault:
        raise InputError([fault.diagnostic]) from None
    return game_id if file == bundled.GAMES / game_id / "game.yaml" else os.path.abspath(game)


async def _page_file(request: Request) -> Response:
    return file_reply(_PAGE_FILES, request.path_params["name"])


def _guarded(studio: Studio, handler: Handler) -> Callable[[Request], Awaitable[Response]]:
    async def guard(request: Request) -> Response:
        if not secrets.compare_digest(request.headers.get("pnp-secret", "").encode(), studio.secret.encode()):
            raise Fault("no-secret", msg("studio.no_secret"), hint=msg("studio.open_address"))
        try:
            return await handler(studio, request)
        except (Fault, InputError, HTTPException):
            raise
        except Exception as error:
            raise internal_fault(error) from None

    return guard


async def _act(studio: Studio, request: Request) -> Response:
    if not (action := _ACTIONS.get("{area}/{name}".format_map(request.path_params))):
        raise HTTPException(404)
    sent = decoded(await body_of(request, _MOST_BYTES), Envelope)
    _, kind, *_ = get_type_hints(action).values()
    arguments: Arguments = decoded(sent.arguments, kind)
    run = asyncio.to_thread if arguments.slow else live_of(request).run_first
    return _reply(request, await run(partial(studio.carry_out, action, arguments, asked_in(request), sent)))


async def _do(studio: Studio, request: Request) -> Response:
    jobs = {"undo": studio.undo, "redo": studio.redo, "redraw": studio.redraw}
    if not (job := jobs.get(request.path_params["job"])):
        raise HTTPException(404)
    sent = decoded(await body_of(request, _MOST_BYTES), Envelope)
    return _reply(request, await live_of(request).run_first(job, asked_in(request), sent))


async def _quit(studio: Studio, request: Request) -> Response:
    request.app.state.server.should_exit = True
    return json_reply(request, {"notes": [], "versions": {}, "fronts": []})


def _reply(request: Request, answer: Download | dict[str, object]) -> Response:
    if isinstance(answer, Download):
        return download_reply(*answer)
    if answer["saved"]:
        live_of(request).edited()
    return json_reply(request, answer)
