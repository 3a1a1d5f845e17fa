"""A client that costs the machine little: it reads frames as bytes, and decodes only those that it waits for."""

import asyncio
import json
from collections.abc import Callable
from typing import Any, NamedTuple, Self, cast

from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from solitaire_protocol.versions import LATEST


def framed(**command: object) -> bytes:
    return Frame(Opcode.TEXT, json.dumps(command, separators=(",", ":")).encode()).serialize(mask=True)


class Wire(NamedTuple):
    """How a server is spoken to."""

    framed: Callable[..., bytes]
    answer: bytes
    """What is in the frames that answer a command, and in no others."""
    refusal: bytes
    """What a refusal begins with."""


JSON = Wire(framed, answer=b'"id":', refusal=b'{"type":"refused"')


class LoadClient(asyncio.Protocol):
    transport: asyncio.Transport
    token: str | None = None
    bytes_received = 0

    def __init__(self, url: str) -> None:
        self._protocol = ClientProtocol(parse_uri(url))
        self._inbox: asyncio.Queue[bytes] = asyncio.Queue()
        self.hear: Callable[[bytes], None] = self._inbox.put_nowait

    @classmethod
    async def connect(cls, port: int, path: str = "ws") -> Self:
        url = f"ws://127.0.0.1:{port}/{path}"
        _, client = await asyncio.get_running_loop().create_connection(lambda: cls(url), "127.0.0.1", port)
        await client.next_frame()
        return client

    @classmethod
    async def greeted(cls, port: int, token: str | None = None) -> Self:
        client = await cls.connect(port)
        client.token = (await client.ask(b'"welcome"', type="hello", protocol=LATEST, token=token))["token"]
        return client

    async def ask(self, awaited: bytes, **command: object) -> dict[str, Any]:
        self.transport.write(framed(**command))
        return await self.wait_for(awaited)

    async def next_frame(self) -> bytes:
        return await self._inbox.get()

    async def wait_for(self, awaited: bytes) -> dict[str, Any]:
        while awaited not in (frame := await self.next_frame()):
            if frame.startswith((JSON.refusal, b'{"type":"error"')):
                raise RuntimeError(frame.decode())
        return cast(dict[str, Any], json.loads(frame))

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self._protocol.send_request(self._protocol.connect())
        self._flush()

    def data_received(self, data: bytes) -> None:
        self.bytes_received += len(data)
        self._protocol.receive_data(data)
        for event in self._protocol.events_received():
            if not isinstance(event, Frame):
                self.hear(b"")  # The handshake is done.
            elif event.opcode in (Opcode.TEXT, Opcode.BINARY):
                self.hear(bytes(event.data))
            else:
                self._flush()

    def _flush(self) -> None:
        self.transport.writelines(self._protocol.data_to_send())
