"""The addresses that the page uses. No address names a path: each file that is served is listed here, or was made."""

import json
import logging
from collections.abc import AsyncIterator
from operator import attrgetter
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
from pnp.core.phrases import is_chinese
from pnp.game.languages import own_language
from pnp.pipeline.listing import list_games
from pnp.preview import faults
from pnp.preview.bench import Overtaken
from pnp.preview.gallery import SIDES
from pnp.preview.newcard import Form
from pnp.preview.pages import built_pdf
from pnp.preview.studio import Studio
from pnp.preview.wishes import Wish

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


def make_app(studio: Studio) -> Starlette:
    app = Starlette(
        routes=[
            Route("/", own_file),
            Route("/page/{name}", own_file),
            Route("/picture/{digest}/{side:int}", picture),
            Route("/api/start", start),
            Route("/api/cards", cards),
            Route("/api/news", news),
            Route("/api/pdf/{name}", pdf, methods=["POST"]),
            Route("/api/new/picture", new_picture, methods=["POST"]),
            Route("/api/new/{part}", new_card, methods=["POST"]),
        ],
        exception_handlers={Fault: _refusal, InputError: _refusal},
    )
    app.state.studio = studio
    return app


async def own_file(request: Request) -> Response:
    path = _OWN_FILES.get(request.path_params.get("name", "index.html"))
    if not path or path.suffix not in _MEDIA:
        raise HTTPException(404)
    return FileResponse(path, media_type=_MEDIA[path.suffix])


async def picture(request: Request) -> Response:
    studio, side = _studio(request), request.path_params["side"]
    found = studio.bench.gallery.find(request.path_params["digest"])
    if not found or side not in SIDES:
        raise HTTPException(404)
    data = found.drawn.get(side) or await studio.run(found.jpeg, side)
    return Response(data, media_type="image/jpeg", headers={"Cache-Control": "max-age=3600"})


async def start(request: Request) -> Response:
    """The language of the page's own words, and the games to offer if the command line named none."""
    studio = _studio(request)
    wished = request.query_params.get("lang") or studio.setting.choice.lang or ""
    lang = ("zh-TW" if is_chinese(wished) else "en") if wished else own_language()
    return _json({"lang": lang, "games": None if studio.setting.game else await studio.run(list_games, lang)})


async def cards(request: Request) -> Response:
    studio, wish = _studio(request), _wish(request)
    while True:
        try:
            return _json(await studio.run(studio.views(wish).cards.state, studio.bench.saves))
        except Overtaken:
            continue


async def news(request: Request) -> Response:
    async def events() -> AsyncIterator[bytes]:
        yield b"retry: 1000\n\n"
        try:
            async for name, state in _studio(request).news(_wish(request), request.query_params.get("view", "cards")):
                yield _event(name, state)
        except Fault as fault:
            yield _event("trouble", faults.described([fault.diagnostic]))
        except Exception as error:  # the page must not go on showing old cards as if they were new
            logging.getLogger(__name__).exception("The preview met a fault in pnp itself.")
            ours = Fault("internal", f"pnp itself failed: {error!r}", hint="report this, and reload the page")
            yield _event("trouble", faults.described([ours.diagnostic]))

    return StreamingResponse(events(), media_type="text/event-stream")


async def pdf(request: Request) -> Response:
    wish = _wish(request)
    return _download(*await _studio(request).run(built_pdf, wish.game, wish.choice, wish, request.path_params["name"]))


async def new_picture(request: Request) -> Response:
    studio, data = _studio(request), await _body(request, limits.BINARY_FILE_BYTES)
    return _json({"name": await studio.run(studio.new_cards.keep_picture, request.query_params.get("name", ""), data)})


async def new_card(request: Request) -> Response:
    studio, part = _studio(request), request.path_params["part"]
    if part not in ("card", "sheet", "extension"):
        raise HTTPException(404)
    try:
        form = msgspec.json.decode(await _body(request, limits.TEXT_FILE_BYTES), type=Form)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise Fault("wrong-value", f"the form cannot be read: {error}") from None
    if part == "card":
        return _json(await studio.run(studio.new_cards.state, _wish(request), form))
    make = studio.new_cards.sheet if part == "sheet" else studio.new_cards.extension
    return _download(*await studio.run(make, _wish(request), form))


def _studio(request: Request) -> Studio:
    studio: Studio = request.app.state.studio
    return studio


def _wish(request: Request) -> Wish:
    return Wish(_studio(request).setting, request.query_params)


async def _body(request: Request, most: int) -> bytes:
    data = bytearray()
    async for chunk in request.stream():
        data += chunk
        if len(data) > most:
            raise Fault("limit", f"this is over the limit of {most // 10**6} MB", hint="make it smaller")
    return bytes(data)


def _encoded(state: object) -> bytes:
    """A Print is sent as its digest."""
    return json.dumps(state, default=attrgetter("digest"), separators=(",", ":")).encode()


def _event(name: str, state: object) -> bytes:
    return b"event: %s\ndata: %s\n\n" % (name.encode(), _encoded(state))


def _json(state: object, status: int = 200) -> Response:
    return Response(_encoded(state), status, media_type="application/json")


def _download(name: str, data: bytes) -> Response:
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name, errors='replace')}"}
    return Response(data, media_type=_MEDIA[Path(name).suffix], headers=headers)


async def _refusal(request: Request, error: Exception) -> Response:
    assert isinstance(error, Fault | InputError)
    found = error.diagnostics if isinstance(error, InputError) else (error.diagnostic,)
    return _json({"ok": False, "diagnostics": faults.described(found)}, 422)
