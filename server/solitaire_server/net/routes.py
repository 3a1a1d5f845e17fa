"""What the port answers over plain HTTP."""

import json
from asyncio import BaseTransport
from http import HTTPMethod, HTTPStatus
from urllib.parse import parse_qs

from websockets.http11 import Request, Response

from solitaire_server.net.addresses import read_authority
from solitaire_server.net.admission import Admission
from solitaire_server.net.cookie import is_token, page_origin, set_cookie
from solitaire_server.net.health import StoreHealth
from solitaire_server.net.limits import AddressLimits
from solitaire_server.net.pages import Pages, bodiless, fresh, plain
from solitaire_server.net.sharing import EVERYWHERE, LOOPBACK, network_address, qr_code
from solitaire_server.store import Store

ALLOWED = "GET, HEAD, OPTIONS"


class Routes:
    def __init__(self, store: Store, admission: Admission, host: str) -> None:
        self.health = StoreHealth(store)
        self._admission = admission
        self._host = host
        self._pages = Pages()

    async def respond(self, request: Request, transport: BaseTransport, body: bytes = b"") -> Response | AddressLimits:
        """A response, or for a WebSocket handshake that may go ahead, the limits of its address."""
        path, _, query = request.path.removeprefix("/").partition("?")
        peer = transport.get_extra_info("peername")[0]
        if (request.method, path) == ("PUT", "cookie"):
            return self._cookie(request, token=body.decode("latin-1"))
        if request.method not in ("GET", "HEAD"):
            return _other_method(request)
        match path:
            case "ws" | "healthz" if not await self.health.is_well():
                unavailable = plain(request, HTTPStatus.SERVICE_UNAVAILABLE, "The store cannot take moves.")
                unavailable.headers["Retry-After"] = "1"
                return unavailable
            case "ws":
                return self._admission.admit(peer, request)
            case "healthz":
                return plain(request, HTTPStatus.OK, "ok")
            case "sharing":
                return self._sharing(request, peer, port=transport.get_extra_info("sockname")[1])
            case "qr.svg":
                if picture := qr_code(parse_qs(query).get("link", [""])[0]):
                    return fresh(request, "image/svg+xml", picture)
                return plain(request, HTTPStatus.BAD_REQUEST, "link: must be the link to a room.")
        return self._pages.respond(request, path)

    def _cookie(self, request: Request, token: str) -> Response:
        """No other site's page gets this far: a browser asks before its PUT, and is given no leave."""
        site = page_origin(request)
        if site is None or not self._admission.is_from_our_page(request):
            return plain(request, HTTPStatus.FORBIDDEN, "Only this site's page may set its cookie.")
        if not is_token(token):
            return plain(request, HTTPStatus.BAD_REQUEST, "The body must be a player's token.")
        kept = plain(request, HTTPStatus.OK, "ok")
        kept.headers["Set-Cookie"] = set_cookie(site, token)
        return kept

    def _sharing(self, request: Request, peer: str, port: int) -> Response:
        """A link to localhost is no use to a friend. Only this computer's own browser is told a better one."""
        named = read_authority(",".join(request.headers.get_all("Host")))
        local = named is not None and named.host in (*LOOPBACK, *EVERYWHERE)
        own_browser = peer in LOOPBACK and "X-Forwarded-For" not in request.headers
        shared = local and own_browser and self._host in EVERYWHERE
        address = f"http://{network_address()}:{port}/" if shared else None
        return fresh(request, "application/json", json.dumps({"local": local, "address": address}).encode())


def _other_method(request: Request) -> Response:
    if request.method == "OPTIONS":
        return bodiless(HTTPStatus.NO_CONTENT, {"Allow": ALLOWED})
    is_known = request.method in HTTPMethod.__members__
    status = HTTPStatus.METHOD_NOT_ALLOWED if is_known else HTTPStatus.NOT_IMPLEMENTED
    refusal = plain(request, status, "Only GET, HEAD and OPTIONS are served.")
    refusal.headers["Allow"] = ALLOWED
    return refusal
