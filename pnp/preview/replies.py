"""Reading the page's requests, and answering them."""

import json
import logging
from collections.abc import Mapping
from pathlib import Path
from typing import TypeVar
from urllib.parse import quote

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, Response

from pnp.core.diagnostics import Fault, InputError
from pnp.core.messages import msg
from pnp.preview import faults
from pnp.preview.image_store import StoredImage
from pnp.preview.live import LivePreview
from pnp.preview.request import PageRequest, page_language

T = TypeVar("T")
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


def live_of(request: Request) -> LivePreview:
    live: LivePreview = request.app.state.live
    return live


def asked_in(request: Request) -> PageRequest:
    return PageRequest(live_of(request).command_line, request.query_params, language_of(request))


def language_of(request: Request) -> str:
    return page_language(
        live_of(request).command_line, request.query_params, request.headers.get("accept-language", "")
    )


async def body_of(request: Request, most: int) -> bytes:
    data = bytearray()
    async for chunk in request.stream():
        data += chunk
        if len(data) > most:
            raise Fault("limit", msg("preview.too_large", limit=most // 10**6), hint=msg("preview.make_smaller"))
    return bytes(data)


def decoded(data: bytes | msgspec.Raw, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(data, type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise Fault("wrong-value", msg("preview.bad_form", error=str(error))) from None


def internal_fault(error: Exception) -> Fault:
    """Logs a bug of pnp's own with its traceback, and returns what the page says about it."""
    fault = Fault("internal", msg("preview.internal", error=repr(error)), hint=msg("preview.report_it"))
    logging.getLogger(__name__).error(fault, exc_info=error)
    return fault


def encoded(request: Request, state: object) -> bytes:
    lang = language_of(request)

    def plain(value: StoredImage | faults.PageDiagnostic) -> object:
        return value.digest if isinstance(value, StoredImage) else value.as_json(lang)

    return json.dumps(state, default=plain, separators=(",", ":")).encode()


def json_reply(request: Request, state: object, status: int = 200) -> Response:
    return Response(encoded(request, state), status, media_type="application/json")


def download_reply(name: str, data: bytes) -> Response:
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name, errors='replace')}"}
    return Response(data, media_type=_MEDIA[Path(name).suffix], headers=headers)


async def refusal(request: Request, error: Exception) -> Response:
    assert isinstance(error, Fault | InputError)
    found = error.diagnostics if isinstance(error, InputError) else (error.diagnostic,)
    return json_reply(request, {"ok": False, "diagnostics": faults.described(found)}, 422)


def file_reply(listed: Mapping[str, Path], name: str) -> Response:
    if not (path := listed.get(name)) or path.suffix not in _MEDIA:
        raise HTTPException(404)
    return FileResponse(path, media_type=_MEDIA[path.suffix])
