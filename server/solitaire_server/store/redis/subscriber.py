"""A subscription, on which a node hears that other nodes have changed its rooms, and their signals."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from redis.asyncio.client import PubSub
from redis.exceptions import ConnectionError

from ..base import Change, ChangeListener, Unavailable
from .address import FAILURES, TIMEOUT, Address, hang_up
from .keys import CHANNEL_PREFIX

QUIET = 2.0
"""Seconds of silence after which a ping asks whether the subscription is still alive."""
RETRY_AFTER = 0.25


class Subscriber:
    """redis-py would subscribe again by itself, but the listener must then hear that it may have missed something."""

    def __init__(self, address: Address, node: str) -> None:
        self._address = address
        self._channel = CHANNEL_PREFIX + node
        self._pubsub: PubSub | None = None
        self._listener: ChangeListener | None = None
        self.on_signal: Callable[[str], None] = lambda text: None
        self._listening: asyncio.Task[None] | None = None

    async def open(self) -> None:
        try:
            await self._receive(await self._connect())
        except FAILURES as error:
            raise Unavailable(self._address.explain(error)) from None
        self._listening = asyncio.create_task(self._stay_subscribed())

    def listen(self, listener: ChangeListener) -> None:
        self._listener = listener
        self._notify(None, "log")

    async def close(self) -> None:
        self._listener = None
        if listening := self._listening:
            self._listening = None
            listening.cancel()
            await asyncio.wait([listening])
        await self._disconnect()

    async def _subscribe(self) -> PubSub:
        self._pubsub = self._address.client().pubsub()
        await self._pubsub.subscribe(self._channel)
        return self._pubsub

    async def _connect(self) -> PubSub:
        async with asyncio.timeout(TIMEOUT):
            return await self._subscribe()

    async def _disconnect(self) -> None:
        if pubsub := self._pubsub:
            self._pubsub = None
            await hang_up(pubsub.aclose())

    async def _stay_subscribed(self) -> None:
        while self._listening:
            with suppress(Unavailable, *FAILURES):
                pubsub = self._pubsub or await self._connect()
                while self._listening:
                    await self._receive(pubsub)
            await self._disconnect()
            await asyncio.sleep(RETRY_AFTER)

    async def _receive(self, pubsub: PubSub) -> None:
        async with asyncio.timeout(QUIET + TIMEOUT):
            if not (message := await pubsub.get_message(timeout=QUIET)):
                await pubsub.ping()
                message = await pubsub.get_message(timeout=None)
        match message:
            case {"type": "message" | "smessage", "data": str(lines)}:
                for line in lines.split("\n"):
                    self._hear(*line.partition(" ")[::2])
            case {"type": "subscribe" | "ssubscribe"}:
                self._notify(None, "log")
            case {"type": "sunsubscribe"}:
                raise ConnectionError("The channel has moved to another shard.")

    def _hear(self, kind: str, text: str) -> None:
        if kind == "signal":
            asyncio.get_running_loop().call_soon(self.on_signal, text)
        else:
            self._notify(text, "presence" if kind == "presence" else "log")

    def _notify(self, room: str | None, change: Change) -> None:
        if self._listener is not None:
            # Through the loop, so that a listener's exception cannot end the subscription.
            asyncio.get_running_loop().call_soon(self._listener, room, change)
