"""What the port answers over plain HTTP."""

import json
from http import HTTPStatus
from urllib.parse import parse_qs, urlsplit

from websockets.asyncio.server import ServerConnection
from websockets.http11 import Request, Response

from solitaire_server.net.gate import Gate
from solitaire_server.net.pages import Pages, fresh, plain
from solitaire_server.net.sharing import EVERYWHERE, LOOPBACK, network_address, qr_code
from solitaire_server.net.sockets import Socket
from solitaire_server.store import Store, Unavailable


class Routes:
    def __init__(self, store: Store, gate: Gate, host: str) -> None:
        self._gate = gate
        self._store = store
        self._host = host
        self._pages = Pages()

    async def respond(self, socket: ServerConnection, request: Request) -> Response | None:
        """None lets the WebSocket handshake go ahead."""
        path, _, query = request.path.removeprefix("/").partition("?")
        if socket.transport.is_closing():  # Its address is gone too.
            return plain(request, HTTPStatus.BAD_REQUEST, "The connection has closed.")
        if request.method not in ("GET", "HEAD"):
            return plain(request, HTTPStatus.METHOD_NOT_ALLOWED, "Only GET and HEAD are served.")
        match path:
            case "ws":
                return self._admit(socket, request)
            case "healthz":
                return await self._health(request)
            case "sharing":
                return self._sharing(socket, request)
            case "qr.svg":
                if picture := qr_code(parse_qs(query).get("link", [""])[0]):
                    return fresh(request, "image/svg+xml", picture)
                return plain(request, HTTPStatus.BAD_REQUEST, "link: must be the link to a room.")
        return self._pages.respond(request, path)

    def _admit(self, socket: ServerConnection, request: Request) -> Response | None:
        assert isinstance(socket, Socket)
        verdict = self._gate.admit(socket.remote_address[0], request)
        if isinstance(verdict, Response):
            return verdict
        socket.quota = verdict
        return None

    async def _health(self, request: Request) -> Response:
        try:
            await self._store.ping()
        except Unavailable:
            return plain(request, HTTPStatus.SERVICE_UNAVAILABLE, "The store cannot take moves.")
        return plain(request, HTTPStatus.OK, "ok")

    def _sharing(self, socket: ServerConnection, request: Request) -> Response:
        """A link to localhost is no use to a friend. Only this computer's own browser is told a better one."""
        local = _host_name(request) in (*LOOPBACK, *EVERYWHERE)
        own_browser = socket.remote_address[0] in LOOPBACK and "X-Forwarded-For" not in request.headers
        shared = local and own_browser and self._host in EVERYWHERE
        address = f"http://{network_address()}:{socket.local_address[1]}/" if shared else None
        return fresh(request, "application/json", json.dumps({"local": local, "address": address}).encode())


def _host_name(request: Request) -> str | None:
    try:
        return urlsplit("//" + ",".join(request.headers.get_all("Host"))).hostname
    except ValueError:
        return None
