"""Plain HTTP requests, sent exactly as written."""

import asyncio
from contextlib import suppress
from http.client import HTTPConnection, HTTPMessage, HTTPResponse, parse_headers
from io import BytesIO
from typing import NamedTuple, Self

TIMEOUT = 10
UPGRADE = (
    "Upgrade: websocket",
    "Connection: Upgrade",
    "Sec-WebSocket-Version: 13",
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==",
)


class Response(HTTPResponse):
    body: bytes


async def fetch(port: int, path: str, method: str = "GET", **headers: str) -> Response:
    def exchange() -> Response:
        connection = HTTPConnection("127.0.0.1", port, timeout=TIMEOUT)
        connection.response_class = Response
        connection.request(method, path, headers={name.replace("_", "-"): value for name, value in headers.items()})
        response = connection.getresponse()
        assert isinstance(response, Response)
        response.body = response.read()
        connection.close()
        return response

    return await asyncio.to_thread(exchange)


class Conversation:
    """One connection, on which requests are written byte for byte and responses are read one at a time."""

    def __init__(self, port: int, source: str = "127.0.0.1") -> None:
        self._place, self._source = ("127.0.0.1", port), (source, 0)

    async def __aenter__(self) -> Self:
        self.reader, self.writer = await asyncio.open_connection(*self._place, local_addr=self._source)
        return self

    async def __aexit__(self, *_: object) -> None:
        self.writer.transport.abort()

    async def ask(self, line: str, *headers: str, body: bytes = b"") -> "Answer":
        self.writer.write(request(line, *headers) + body)
        return await self.answer(is_to_head=line.startswith("HEAD"))

    async def answer(self, *, is_to_head: bool = False) -> "Answer":
        line, _, rest = (await asyncio.wait_for(self.reader.readuntil(b"\r\n\r\n"), TIMEOUT)).partition(b"\r\n")
        headers = parse_headers(BytesIO(rest))
        body = await self.reader.readexactly(0 if is_to_head else int(headers.get("Content-Length", 0)))
        return Answer(int(line.split()[1]), headers, body)

    async def is_closed(self) -> bool:
        """Waits for the next byte, or the end."""
        with suppress(ConnectionResetError):
            return await asyncio.wait_for(self.reader.read(1), TIMEOUT) == b""
        return True


class Answer(NamedTuple):
    status: int
    headers: HTTPMessage
    body: bytes


def request(line: str, *headers: str) -> bytes:
    """A line such as `GET /` is completed with HTTP/1.1 and a Host. One that names its version gets neither."""
    start = [line] if " HTTP/" in line else [f"{line} HTTP/1.1", "Host: cards.example"]
    return "\r\n".join([*start, *headers, "", ""]).encode()
