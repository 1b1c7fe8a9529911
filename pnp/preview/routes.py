"""The addresses that the page uses. No address names a path: each file that is served is listed here, or was made."""

from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from pnp.core import bundled, limits
from pnp.core.diagnostics import Fault, InputError
from pnp.pipeline.listing import list_games
from pnp.preview import DEFAULT_PORT, commands, faults
from pnp.preview.engine import Superseded
from pnp.preview.image_store import SIDES, Json
from pnp.preview.live import LivePreview
from pnp.preview.newcard import Form
from pnp.preview.pages import built_pdf
from pnp.preview.replies import (
    asked_in,
    body_of,
    decoded,
    download_reply,
    encoded,
    file_reply,
    internal_fault,
    json_reply,
    language_of,
    live_of,
    refusal,
)

_OWN_FILES = {path.name: path for path in (*Path(__file__).with_name("page").iterdir(), *bundled.FONTS.glob("*.ttf"))}


def make_app(live: LivePreview, more: Sequence[Route] = ()) -> Starlette:
    app = Starlette(
        routes=[
            Route("/", own_file),
            Route("/preview/page/{name}", own_file),
            Route("/picture/{digest}/{side:int}", picture),
            Route("/api/start", start),
            Route("/api/cards", cards),
            Route("/api/events", events),
            Route("/api/pdf/{name}", pdf, methods=["POST"]),
            Route("/api/new/model", new_model),
            Route("/api/new/picture", new_picture, methods=["POST"]),
            Route("/api/new/{part}", new_card, methods=["POST"]),
            *more,
        ],
        exception_handlers={Fault: refusal, InputError: refusal},
    )
    app.state.live = live
    return app


async def own_file(request: Request) -> Response:
    return file_reply(_OWN_FILES, request.path_params.get("name", "index.html"))


async def picture(request: Request) -> Response:
    live, side = live_of(request), request.path_params["side"]
    found = live.engine.image_store.find(request.path_params["digest"])
    if not found or side not in SIDES:
        raise HTTPException(404)
    data = found.drawn.get(side) or await live.run_first(found.jpeg, side)
    return Response(data, media_type="image/jpeg", headers={"Cache-Control": "max-age=3600"})


async def start(request: Request) -> Response:
    """The page's language, the command that started the server, and the games to offer if that named none."""
    live, lang = live_of(request), language_of(request)
    game, port = live.command_line.game, request.url.port
    words = [live.command_line.name, *([game] if game else []), *commands.choice_options(live.command_line.choice)]
    command = commands.command(words if port == DEFAULT_PORT else [*words, "--port", str(port)])
    add_on, keys = live.command_line.add_on, {name: key for key, name in live.command_line.other_games.items()}
    games = await live.run(list_games, lang) if not game and not add_on else None
    key = keys.get(game, game) if game and add_on else None
    return json_reply(request, {"lang": lang, "command": command, "games": games, "add_on": add_on, "game": key})


async def cards(request: Request) -> Response:
    return json_reply(request, await _cards(request))


async def events(request: Request) -> Response:
    def event(name: str, state: object) -> bytes:
        return b"event: %s\ndata: %s\n\n" % (name.encode(), encoded(request, state))

    async def stream() -> AsyncIterator[bytes]:
        yield b"retry: 1000\n\n"
        try:
            async for name, state in live_of(request).events(
                asked_in(request), request.query_params.get("view", "cards")
            ):
                yield event(name, state)
        except Fault as fault:
            yield event("trouble", faults.described([fault.diagnostic]))
        except Exception as error:  # the page must not go on showing old cards as if they were new
            yield event("trouble", faults.described([internal_fault(error).diagnostic]))

    return StreamingResponse(stream(), media_type="text/event-stream")


async def pdf(request: Request) -> Response:
    asked = asked_in(request)
    return download_reply(
        *await live_of(request).run(built_pdf, asked.game, asked.choice, asked, request.path_params["name"])
    )


async def new_model(request: Request) -> Response:
    live, state = live_of(request), await _cards(request)
    return json_reply(request, {"like": await live.run(live.new_cards.first_model, asked_in(request), state["cards"])})


async def new_picture(request: Request) -> Response:
    live, data = live_of(request), await body_of(request, limits.BINARY_FILE_BYTES)
    return json_reply(
        request, {"name": await live.run(live.new_cards.keep_picture, request.query_params.get("name", ""), data)}
    )


async def new_card(request: Request) -> Response:
    live, part = live_of(request), request.path_params["part"]
    if part not in ("card", "sheet", "extension"):
        raise HTTPException(404)
    form = decoded(await body_of(request, limits.TEXT_FILE_BYTES), Form)
    if part == "card":
        return json_reply(request, await live.run(live.new_cards.state, asked_in(request), form))
    make = live.new_cards.sheet if part == "sheet" else live.new_cards.extension
    return download_reply(*await live.run(make, asked_in(request), form))


async def _cards(request: Request) -> Json:
    live, asked = live_of(request), asked_in(request)
    while True:
        with suppress(Superseded):
            return await live.run(live.views(asked).cards.state, live.engine.saves)
