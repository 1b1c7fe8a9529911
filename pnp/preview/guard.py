"""Only the preview's own page may talk to it: no other site that the browser has open, under any name."""

import re

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pnp.core.language import own_language
from pnp.core.messages import msg

_THIS_MACHINE = re.compile(r"(127\.0\.0\.1|localhost)(:[0-9]{1,5})?", re.I)
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def guarded(app: ASGIApp) -> ASGIApp:
    async def guard(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers.setdefault("Cache-Control", "no-cache")
            await send(message)

        is_own = _is_own(Headers(scope=scope), scope["path"])
        answer = app if is_own else PlainTextResponse(msg("preview.refused").in_language(own_language()), 403)
        await answer(scope, receive, send_with_headers)

    return guard


def _is_own(headers: Headers, path: str) -> bool:
    host = headers.get("host", "")
    return (
        bool(_THIS_MACHINE.fullmatch(host))
        and headers.get("origin") in (None, f"http://{host}")
        # A picture or a frame on another site sends no Origin. A link from there to the page itself does no harm.
        and (path == "/" or headers.get("sec-fetch-site") in (None, "same-origin", "none"))
    )
