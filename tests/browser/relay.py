"""A TCP relay in front of a node, for faults that the browser's own network code must meet."""

import asyncio
from contextlib import suppress
from urllib.parse import urlsplit

BAD_GATEWAY = b"HTTP/1.1 502 Bad Gateway\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"


class Relay:
    """Pages use its `url` in place of the node's."""

    def __init__(self, node):
        self.handshakes = 0
        self.to_ignore = 0
        """WebSocket handshakes get no answer until this many have been `ignored`."""
        self.ignored = 0
        self.is_down = False
        """While it is, every request is `turned_away` as by a proxy whose server has gone."""
        self.turned_away = 0
        self.delay = 0.0
        """The seconds for which whatever a browser sends is held back."""
        self._node_port = urlsplit(node.url).port
        self._browsers = set()

    async def __aenter__(self):
        self._listener = await asyncio.start_server(self._accept, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._listener.sockets[0].getsockname()[1]}/"
        return self

    async def __aexit__(self, *_):
        self._listener.close()
        self.drop_connections()

    def drop_connections(self):
        for browser in self._browsers:
            browser.close()

    async def _accept(self, from_browser, to_browser):
        self._browsers.add(to_browser)
        try:
            with suppress(OSError, asyncio.IncompleteReadError):
                await self._carry(from_browser, to_browser)
        finally:
            self._browsers.remove(to_browser)
            to_browser.close()

    async def _carry(self, from_browser, to_browser):
        request = await from_browser.readuntil(b"\r\n\r\n")
        if self.is_down:
            self.turned_away += 1
            to_browser.write(BAD_GATEWAY)
            return
        if request.startswith(b"GET /ws "):
            self.handshakes += 1
            if self.ignored < self.to_ignore:
                self.ignored += 1
                await from_browser.read()
                return
        from_node, to_node = await asyncio.open_connection("127.0.0.1", self._node_port)
        to_node.write(request)
        await asyncio.gather(copy(from_browser, to_node, lambda: self.delay), copy(from_node, to_browser))


async def copy(reader, writer, delay=lambda: 0):
    with suppress(OSError):
        while data := await reader.read(65536):
            await asyncio.sleep(delay())
            writer.write(data)
    writer.close()
