"""The addresses that the page uses. No address names a path: each file that is served is listed here, or was made."""

import json
import logging
from collections.abc import AsyncIterator
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

import msgspec
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, Response, StreamingResponse
from starlette.routing import Route

from pnp.core import bundled, limits
from pnp.core.diagnostics import Fault, InputError
from pnp.core.messages import msg
from pnp.pipeline.listing import list_games
from pnp.preview import DEFAULT_PORT, commands, faults
from pnp.preview.engine import Superseded
from pnp.preview.image_store import SIDES, Json, StoredImage
from pnp.preview.live import LivePreview
from pnp.preview.newcard import Form
from pnp.preview.pages import built_pdf
from pnp.preview.request import PageRequest, page_language

# Our own list, since Windows takes its media types from a registry that other programs edit.
_MEDIA = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".pdf": "application/pdf",
    ".yaml": "application/yaml",
    ".zip": "application/zip",
}
_OWN_FILES = {path.name: path for path in (*Path(__file__).with_name("page").iterdir(), *bundled.FONTS.glob("*.ttf"))}


def make_app(live: LivePreview) -> Starlette:
    app = Starlette(
        routes=[
            Route("/", own_file),
            Route("/page/{name}", own_file),
            Route("/picture/{digest}/{side:int}", picture),
            Route("/api/start", start),
            Route("/api/cards", cards),
            Route("/api/events", events),
            Route("/api/pdf/{name}", pdf, methods=["POST"]),
            Route("/api/new/model", new_model),
            Route("/api/new/picture", new_picture, methods=["POST"]),
            Route("/api/new/{part}", new_card, methods=["POST"]),
        ],
        exception_handlers={Fault: _refusal, InputError: _refusal},
    )
    app.state.live = live
    return app


async def own_file(request: Request) -> Response:
    path = _OWN_FILES.get(request.path_params.get("name", "index.html"))
    if not path or path.suffix not in _MEDIA:
        raise HTTPException(404)
    return FileResponse(path, media_type=_MEDIA[path.suffix])


async def picture(request: Request) -> Response:
    live, side = _live(request), request.path_params["side"]
    found = live.engine.image_store.find(request.path_params["digest"])
    if not found or side not in SIDES:
        raise HTTPException(404)
    data = found.drawn.get(side) or await live.run(found.jpeg, side)
    return Response(data, media_type="image/jpeg", headers={"Cache-Control": "max-age=3600"})


async def start(request: Request) -> Response:
    """The page's language, the command that started the server, and the games to offer if that named none."""
    live, lang = _live(request), _language(request)
    game, port = live.command_line.game, request.url.port
    words = ["preview", *([game] if game else []), *commands.choice_options(live.command_line.choice)]
    command = commands.command(words if port == DEFAULT_PORT else [*words, "--port", str(port)])
    return _json(
        request, {"lang": lang, "command": command, "games": None if game else await live.run(list_games, lang)}
    )


async def cards(request: Request) -> Response:
    return _json(request, await _cards(request))


async def events(request: Request) -> Response:
    def event(name: str, state: object) -> bytes:
        return b"event: %s\ndata: %s\n\n" % (name.encode(), _encoded(request, state))

    async def stream() -> AsyncIterator[bytes]:
        yield b"retry: 1000\n\n"
        try:
            async for name, state in _live(request).events(_asked(request), request.query_params.get("view", "cards")):
                yield event(name, state)
        except Fault as fault:
            yield event("trouble", faults.described([fault.diagnostic]))
        except Exception as error:  # the page must not go on showing old cards as if they were new
            ours = Fault("internal", msg("preview.internal", error=repr(error)), hint=msg("preview.report_it"))
            logging.getLogger(__name__).exception(ours)
            yield event("trouble", faults.described([ours.diagnostic]))

    return StreamingResponse(stream(), media_type="text/event-stream")


async def pdf(request: Request) -> Response:
    asked = _asked(request)
    return _download(*await _live(request).run(built_pdf, asked.game, asked.choice, asked, request.path_params["name"]))


async def new_model(request: Request) -> Response:
    live, state = _live(request), await _cards(request)
    return _json(request, {"like": await live.run(live.new_cards.first_model, _asked(request), state["cards"])})


async def new_picture(request: Request) -> Response:
    live, data = _live(request), await _body(request, limits.BINARY_FILE_BYTES)
    return _json(
        request, {"name": await live.run(live.new_cards.keep_picture, request.query_params.get("name", ""), data)}
    )


async def new_card(request: Request) -> Response:
    live, part = _live(request), request.path_params["part"]
    if part not in ("card", "sheet", "extension"):
        raise HTTPException(404)
    try:
        form = msgspec.json.decode(await _body(request, limits.TEXT_FILE_BYTES), type=Form)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise Fault("wrong-value", msg("preview.bad_form", error=str(error))) from None
    if part == "card":
        return _json(request, await live.run(live.new_cards.state, _asked(request), form))
    make = live.new_cards.sheet if part == "sheet" else live.new_cards.extension
    return _download(*await live.run(make, _asked(request), form))


def _live(request: Request) -> LivePreview:
    live: LivePreview = request.app.state.live
    return live


def _asked(request: Request) -> PageRequest:
    return PageRequest(_live(request).command_line, request.query_params, _language(request))


def _language(request: Request) -> str:
    return page_language(_live(request).command_line, request.query_params, request.headers.get("accept-language", ""))


async def _cards(request: Request) -> Json:
    live, asked = _live(request), _asked(request)
    while True:
        with suppress(Superseded):
            return await live.run(live.views(asked).cards.state, live.engine.saves)


async def _body(request: Request, most: int) -> bytes:
    data = bytearray()
    async for chunk in request.stream():
        data += chunk
        if len(data) > most:
            raise Fault("limit", msg("preview.too_large", limit=most // 10**6), hint=msg("preview.make_smaller"))
    return bytes(data)


def _encoded(request: Request, state: object) -> bytes:
    lang = _language(request)

    def plain(value: StoredImage | faults.PageDiagnostic) -> object:
        return value.digest if isinstance(value, StoredImage) else value.as_json(lang)

    return json.dumps(state, default=plain, separators=(",", ":")).encode()


def _json(request: Request, state: object, status: int = 200) -> Response:
    return Response(_encoded(request, state), status, media_type="application/json")


def _download(name: str, data: bytes) -> Response:
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name, errors='replace')}"}
    return Response(data, media_type=_MEDIA[Path(name).suffix], headers=headers)


async def _refusal(request: Request, error: Exception) -> Response:
    assert isinstance(error, Fault | InputError)
    found = error.diagnostics if isinstance(error, InputError) else (error.diagnostic,)
    return _json(request, {"ok": False, "diagnostics": faults.described(found)}, 422)
