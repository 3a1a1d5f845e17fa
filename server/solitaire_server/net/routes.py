"""What the port answers over plain HTTP."""

import json
from asyncio import BaseTransport
from http import HTTPStatus
from urllib.parse import parse_qs, urlsplit

from websockets.http11 import Request, Response

from solitaire_server.net.admission import Admission
from solitaire_server.net.limits import AddressLimits
from solitaire_server.net.pages import Pages, fresh, plain
from solitaire_server.net.sharing import EVERYWHERE, LOOPBACK, network_address, qr_code
from solitaire_server.store import Store, Unavailable


class Routes:
    def __init__(self, store: Store, admission: Admission, host: str) -> None:
        self._admission = admission
        self._store = store
        self._host = host
        self._pages = Pages()

    async def respond(self, request: Request, transport: BaseTransport) -> Response | AddressLimits:
        """A response, or for a WebSocket handshake that may go ahead, the limits of its address."""
        path, _, query = request.path.removeprefix("/").partition("?")
        peer = transport.get_extra_info("peername")[0]
        if request.method not in ("GET", "HEAD"):
            return plain(request, HTTPStatus.METHOD_NOT_ALLOWED, "Only GET and HEAD are served.")
        match path:
            case "ws":
                return self._admission.admit(peer, request)
            case "healthz":
                return await self._health(request)
            case "sharing":
                return self._sharing(request, peer, port=transport.get_extra_info("sockname")[1])
            case "qr.svg":
                if picture := qr_code(parse_qs(query).get("link", [""])[0]):
                    return fresh(request, "image/svg+xml", picture)
                return plain(request, HTTPStatus.BAD_REQUEST, "link: must be the link to a room.")
        return self._pages.respond(request, path)

    async def _health(self, request: Request) -> Response:
        try:
            await self._store.ping()
        except Unavailable:
            return plain(request, HTTPStatus.SERVICE_UNAVAILABLE, "The store cannot take moves.")
        return plain(request, HTTPStatus.OK, "ok")

    def _sharing(self, request: Request, peer: str, port: int) -> Response:
        """A link to localhost is no use to a friend. Only this computer's own browser is told a better one."""
        local = _host_name(request) in (*LOOPBACK, *EVERYWHERE)
        own_browser = peer in LOOPBACK and "X-Forwarded-For" not in request.headers
        shared = local and own_browser and self._host in EVERYWHERE
        address = f"http://{network_address()}:{port}/" if shared else None
        return fresh(request, "application/json", json.dumps({"local": local, "address": address}).encode())


def _host_name(request: Request) -> str | None:
    try:
        return urlsplit("//" + ",".join(request.headers.get_all("Host"))).hostname
    except ValueError:
        return None
