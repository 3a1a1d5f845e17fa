"""A node's one subscription, on which it hears that other nodes have changed its rooms, and their signals."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from redis.exceptions import RedisError

from ..base import Change, ChangeListener, Unavailable
from .address import TIMEOUT, Address
from .scripts import CHANNEL_PREFIX

QUIET = 2.0
"""Seconds of silence after which a ping asks whether the subscription is still alive."""
RETRY_AFTER = 0.25


class Subscriber:
    def __init__(self, address: Address, node: str) -> None:
        self._address = address
        self._connection = address.connection()
        self._channel = CHANNEL_PREFIX + node
        self._listener: ChangeListener | None = None
        self.on_signal: Callable[[str], None] = lambda text: None
        self._listening: asyncio.Task[None] | None = None

    async def open(self) -> None:
        try:
            await self._subscribe()
        except (RedisError, OSError) as error:
            raise Unavailable(self._address.explain(error)) from None
        self._listening = asyncio.create_task(self._stay_subscribed())

    def listen(self, listener: ChangeListener) -> None:
        self._listener = listener
        self._notify(None, "log")

    async def close(self) -> None:
        self._listener = None
        if self._listening is not None:
            self._listening.cancel()
            await asyncio.wait([self._listening])
        await self._connection.disconnect(nowait=True)

    async def _subscribe(self) -> None:
        async with asyncio.timeout(TIMEOUT):
            await self._address.connect(self._connection)
            await self._connection.send_command("SUBSCRIBE", self._channel)
            await self._connection.read_response()
        self._notify(None, "log")

    async def _stay_subscribed(self) -> None:
        while True:
            with suppress(RedisError, OSError):
                if not self._connection.is_connected:
                    await self._subscribe()
                while True:
                    await self._read_message()
            await self._connection.disconnect(nowait=True)
            await asyncio.sleep(RETRY_AFTER)

    async def _read_message(self) -> None:
        reply = await self._connection.read_response(timeout=QUIET)
        if reply is None:
            async with asyncio.timeout(TIMEOUT):
                await self._connection.send_command("PING")
                reply = await self._connection.read_response()
        match reply:
            case ["message", _, str(message)] if message.startswith("signal "):
                asyncio.get_running_loop().call_soon(self.on_signal, message.removeprefix("signal "))
            case ["message", _, str(message)]:
                change, _, room = message.partition(" ")
                self._notify(room, "presence" if change == "presence" else "log")

    def _notify(self, room: str | None, change: Change) -> None:
        if self._listener is not None:
            # Through the loop, so that a listener's exception cannot end the subscription.
            asyncio.get_running_loop().call_soon(self._listener, room, change)
