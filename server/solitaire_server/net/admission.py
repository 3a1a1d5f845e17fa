"""Who may open a socket: which pages, and how many from one address."""

import logging
from http import HTTPStatus
from ipaddress import IPv4Address, IPv6Address

from websockets.http11 import Request, Response

from solitaire_server.net.addresses import read_address, read_origin
from solitaire_server.net.limits import NO_LIMITS, AddressLimits, Limits, Rate, TokenBucket
from solitaire_server.net.pages import plain
from solitaire_server.settings import Settings
from solitaire_server.time_source import TimeSource

log = logging.getLogger(__name__)

SWEEP_EVERY = 60_000
REFUSALS_LOGGED = Rate(5, 1)


class Admission:
    def __init__(self, settings: Settings, time: TimeSource) -> None:
        self._settings = settings
        self._time = time
        self._origins = set(map(read_origin, settings.origins))
        self._rates = NO_LIMITS if settings.no_rate_limits else Limits()
        self._by_address: dict[bytes, AddressLimits] = {}
        self._sweep_at = 0
        self._log_lines = TokenBucket(REFUSALS_LOGGED)

    def admit(self, peer: str, request: Request) -> AddressLimits | Response:
        """The address's limits, or the response that refuses the request."""
        host = ", ".join(request.headers.get_all("Host"))
        # Browsers say which site opens a socket. Programs say nothing, and are welcome.
        for origin in request.headers.get_all("Origin"):
            if not self._is_our_page(origin, host):
                self._log_refusal(origin, host)
                return plain(request, HTTPStatus.FORBIDDEN, "This Origin is neither the Host nor one of --origins.")
        self._sweep()
        limits = self._by_address.setdefault(self._client(peer, request), AddressLimits(self._rates))
        if limits.connections >= self._rates.connections:
            return plain(request, HTTPStatus.TOO_MANY_REQUESTS, "There are too many connections from your address.")
        return limits

    def is_from_our_page(self, request: Request) -> bool:
        origins, hosts = (", ".join(request.headers.get_all(name)) for name in ("Origin", "Host"))
        return self._is_our_page(origins, hosts)

    def capped_as(self, peer: str) -> bytes | None:
        """The address that a connection counts against before it has sent a request. None if no cap applies."""
        address = read_address(peer)
        return None if self._settings.no_rate_limits or self._is_our_proxy(address) else _subscriber(address)

    def _is_our_page(self, named: str, host: str) -> bool:
        """A Host has no scheme, since TLS ends at the proxy, so it is read with the Origin's."""
        origin = read_origin(named)
        return origin is not None and (origin in self._origins or origin == read_origin(f"{origin.scheme}://{host}"))

    def _log_refusal(self, origin: str, host: str) -> None:
        if self._log_lines.take(self._time.now()):
            log.warning(
                "Refused a socket with the Origin %.100a and the Host %.100a. "
                "If that page is yours, have the proxy pass Host on with its port, or add the page to --origins.",
                origin,
                host,
            )

    def _client(self, peer: str, request: Request) -> bytes:
        """Follow X-Forwarded-For back for as long as it was written by our own proxies."""
        address = read_address(peer)
        hops = [hop for hop in ",".join(request.headers.get_all("X-Forwarded-For")).split(",") if hop.strip()]
        while hops and self._is_our_proxy(address) and (earlier := read_address(hops.pop())):
            address = earlier
        return _subscriber(address)

    def _is_our_proxy(self, address: IPv4Address | IPv6Address | None) -> bool:
        return address is not None and any(address in network for network in self._settings.proxies)

    def _sweep(self) -> None:
        if (now := self._time.now()) >= self._sweep_at:
            self._sweep_at = now + SWEEP_EVERY
            self._by_address = {
                client: limits for client, limits in self._by_address.items() if not limits.is_untouched(now)
            }


def _subscriber(address: IPv4Address | IPv6Address | None) -> bytes:
    """One IPv6 subscriber has a whole /64 to choose from."""
    return address.packed[:8] if address else b""
