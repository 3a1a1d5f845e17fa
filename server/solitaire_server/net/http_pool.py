"""Caps the connections that are not WebSockets. A new one takes the place of the one that has been idle longest."""

from asyncio import Transport
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from solitaire_server import metrics
from solitaire_server.net import limits


class HttpPool:
    """To refuse the new one instead would let idle connections lock everybody out."""

    def __init__(self, capped_as: Callable[[str], bytes | None] = lambda peer: None) -> None:
        self._capped_as = capped_as
        self._addresses: OrderedDict[Transport, bytes | None] = OrderedDict()
        self._by_address: dict[bytes | None, OrderedDict[Transport, None]] = {}

    @contextmanager
    def holding(self, transport: Transport, peer: str) -> Iterator[None]:
        address = self._capped_as(peer)
        self._addresses[transport] = address
        neighbours = self._by_address.setdefault(address, OrderedDict())
        neighbours[transport] = None
        if address is not None and len(neighbours) > limits.MOST_HTTP_FROM_AN_ADDRESS:
            self._drop(next(iter(neighbours)))
        elif len(self._addresses) > limits.MOST_HTTP:
            self._drop(next(iter(self._addresses)))
        try:
            yield
        finally:
            self._remove(transport)

    def note_use(self, transport: Transport) -> None:
        if transport in self._addresses:
            self._addresses.move_to_end(transport)
            self._by_address[self._addresses[transport]].move_to_end(transport)

    def _drop(self, transport: Transport) -> None:
        metrics.DROPPED.labels("too many").inc()
        self._remove(transport)
        transport.abort()

    def _remove(self, transport: Transport) -> None:
        if transport in self._addresses:
            address = self._addresses.pop(transport)
            del self._by_address[address][transport]
            if not self._by_address[address]:
                del self._by_address[address]
