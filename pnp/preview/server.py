"""Serving a LivePreview on 127.0.0.1."""

import asyncio
import socket
from collections.abc import Sequence

import uvicorn
from starlette.routing import Route

from pnp.preview.guard import guarded
from pnp.preview.live import LivePreview
from pnp.preview.routes import make_app

HOST = "127.0.0.1"


class Server(uvicorn.Server):
    """Listens as soon as it is made: on that port, or on a free one if that cannot be had."""

    def __init__(self, live: LivePreview, port: int, more: Sequence[Route] = ()) -> None:
        app = make_app(live, more)
        app.state.server = self
        super().__init__(
            uvicorn.Config(guarded(app), log_level="error", lifespan="off", ws="none", proxy_headers=False)
        )
        self.live = live
        try:
            self._listener = socket.create_server((HOST, port))
        except OSError:
            self._listener = socket.create_server((HOST, 0))
        self._listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or a small reply can wait 40 ms
        self.port: int = self._listener.getsockname()[1]
        self.address = f"http://{HOST}:{self.port}/"

    def run_until_stopped(self) -> None:
        """By a signal, or by setting `should_exit`."""
        self.run([self._listener])

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._watching = asyncio.create_task(self.live.watch())

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.live.stop()
        await super().shutdown(sockets)
        await self._watching
        self.live.close()
