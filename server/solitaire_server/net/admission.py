"""Who may open a socket: which pages, and how many from one address."""

from http import HTTPStatus
from ipaddress import IPv4Address, IPv6Address, ip_address

from websockets.http11 import Request, Response

from solitaire_server.net.limits import NO_LIMITS, AddressLimits, Limits
from solitaire_server.net.pages import plain
from solitaire_server.settings import Settings
from solitaire_server.time_source import TimeSource

SWEEP_EVERY = 60_000


class Admission:
    def __init__(self, settings: Settings, time: TimeSource) -> None:
        self._settings = settings
        self._time = time
        self._rates = NO_LIMITS if settings.no_rate_limits else Limits()
        self._by_address: dict[bytes, AddressLimits] = {}
        self._sweep_at = 0

    def admit(self, peer: str, request: Request) -> AddressLimits | Response:
        """The address's limits, or the response that refuses the request."""
        if not self._is_our_page(request):
            return plain(request, HTTPStatus.FORBIDDEN, "This Origin is neither the Host nor one of --origins.")
        self._sweep()
        limits = self._by_address.setdefault(self._client(peer, request), AddressLimits(self._rates))
        if limits.connections >= self._rates.connections:
            return plain(request, HTTPStatus.TOO_MANY_REQUESTS, "There are too many connections from your address.")
        return limits

    def _is_our_page(self, request: Request) -> bool:
        """Browsers say which site opens a socket. Programs say nothing, and are welcome."""
        hosts = [host.lower() for host in request.headers.get_all("Host")]
        return all(
            origin in self._settings.origins or origin.partition("://")[2] in hosts
            for origin in map(str.lower, request.headers.get_all("Origin"))
        )

    def _client(self, peer: str, request: Request) -> bytes:
        """Follow X-Forwarded-For back for as long as it was written by our own proxies."""
        address = _parse(peer)
        hops = ",".join(request.headers.get_all("X-Forwarded-For")).split(",")
        while hops and any(address in network for network in self._settings.proxies):
            try:
                address = _parse(hops.pop())
            except ValueError:
                break
        # One IPv6 subscriber has a whole /64 to choose from.
        return address.packed[:8]

    def _sweep(self) -> None:
        if (now := self._time.now()) >= self._sweep_at:
            self._sweep_at = now + SWEEP_EVERY
            self._by_address = {
                client: limits for client, limits in self._by_address.items() if not limits.is_untouched(now)
            }


def _parse(text: str) -> IPv4Address | IPv6Address:
    address = ip_address(text.strip())
    return (isinstance(address, IPv6Address) and address.ipv4_mapped) or address
