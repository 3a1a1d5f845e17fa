"""The real server from the session inwards, with wires in place of sockets."""

import asyncio
from random import Random

from solitaire_server.api.session import Session
from solitaire_server.app import App
from solitaire_server.net.limits import NO_LIMITS, AddressLimits
from solitaire_server.runtime.presence import Peer
from solitaire_server.settings import Settings
from tests.simulation.loop import LoopTime, Wire
from tests.simulation.store import MemoryStore

SETTINGS = Settings(countdown=1)
SLOWEST_PACKET = 0.2


class Node:
    def __init__(self, data, rng):
        self.store = MemoryStore(data)
        self.app = App(SETTINGS, self.store, LoopTime(), Random(rng.random()))
        self.registry, self.history = self.app.registry, self.app.history
        self.sockets = []
        self.app.start()

    def begin_session(self, peer):
        return Session(self.app, peer, AddressLimits(NO_LIMITS))

    async def stop(self, *, killed):
        """A node that is killed says no more to the store; one that drains removes its presence."""
        for socket in self.sockets:
            socket.hang_up()
            socket.conversation.cancel()
        if killed:
            await self.store.close()
        await self.app.close()
        await self.store.close()


class Socket(Peer):
    """A connection between a node and a client. To the session it is the `Peer`."""

    def __init__(self, node, client, checker, rng):
        self.checker = checker
        self._client = client
        self._up, self._down = Wire(rng, SLOWEST_PACKET), Wire(rng, SLOWEST_PACKET)
        self._frames = asyncio.Queue()
        self._hung_up = False
        self.conversation = asyncio.create_task(self._converse(node))
        node.sockets.append(self)

    def send(self, frame):
        if not self._hung_up:
            self._down.carry(self._client.receive, self, *self.checker.hear(frame))

    def hang_up(self):
        if not self._hung_up:
            self._hung_up = True
            self.checker.leave()
            self._frames.put_nowait(None)
            self._down.carry(self._client.dropped, self)

    def ask(self, frame):
        self._up.carry(self._frames.put_nowait, frame)

    def close(self, noticed_after=0):
        """From the client's end. Until the node notices, it handles what was already on its way."""
        self.checker.leave()
        asyncio.get_running_loop().call_later(noticed_after, self.ask, None)

    async def _converse(self, node):
        session = node.begin_session(self)
        try:
            while (frame := await self._frames.get()) and not self._hung_up:
                self.checker.expect_answer(frame)
                answered = asyncio.Event()
                await (answered.wait() if session.start_play(frame, answered.set) else session.receive(frame))
                assert self._hung_up or self.checker.awaited is None, f"No answer to {frame}."
        finally:
            self.hang_up()
            session.end()
