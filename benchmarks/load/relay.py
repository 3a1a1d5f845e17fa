"""The floor: the server's own socket layer, passing each frame to everyone in its room, with no rules and no store."""

import asyncio
import sys
from asyncio import BaseTransport
from collections import defaultdict
from collections.abc import Callable
from functools import partial

import uvloop
from websockets.http11 import Request

from solitaire_server.cli.lifetime import serving
from solitaire_server.net.acceptor import Acceptor
from solitaire_server.net.limits import NO_LIMITS, AddressLimits
from solitaire_server.net.routes import Routes
from solitaire_server.net.sockets import Listener, Socket
from solitaire_server.runtime.presence import Peer

rooms: defaultdict[bytes, list[Peer]] = defaultdict(list)


class AdmitAll(Routes):
    def __init__(self) -> None:
        self._limits = AddressLimits(NO_LIMITS)

    async def respond(self, request: Request, transport: BaseTransport, body: bytes = b"") -> AddressLimits:
        return self._limits


class Relay:
    """A connection's first frame names its room."""

    def __init__(self, peer: Peer, limits: AddressLimits) -> None:
        self._peer = peer
        self._room: list[Peer] = []

    async def receive(self, frame: str | bytes, *, has_gone: bool = False) -> None:
        self._pass_on(str(frame).encode())

    def start_play(self, frame: str, answered: Callable[[], None]) -> bool:
        self._pass_on(frame.encode())
        answered()
        return True

    def _pass_on(self, text: bytes) -> None:
        if not self._room:
            self._room = rooms[text]
            self._room.append(self._peer)
            self._peer.send(text)
            return
        for peer in self._room:
            peer.send(text)

    def note_cookie(self, token: str) -> None: ...

    def note_excess(self) -> None: ...

    def end(self) -> None:
        if self._room:
            self._room.remove(self._peer)


async def main(port: int) -> None:
    listener = Listener(AdmitAll(), Relay)
    await Acceptor(partial(Socket, listener), "127.0.0.1", port, share_port=False).open()
    with serving():
        print("Listening.", flush=True)
        await asyncio.Future()


if __name__ == "__main__":
    uvloop.run(main(int(sys.argv[1])))
