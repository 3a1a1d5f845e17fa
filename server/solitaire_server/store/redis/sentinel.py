"""Asking Sentinels where the primary is."""

import asyncio
from collections import deque
from collections.abc import Callable

from redis.asyncio import Connection
from redis.exceptions import AuthenticationError, ConnectionError, RedisError

TIMEOUT = 0.5
"""Seconds for each Sentinel, so that a silent one leaves time to ask the next."""

Place = tuple[str, int]


class Sentinels:
    def __init__(self, places: list[Place], service: str, connection: Callable[[str, int], Connection]) -> None:
        self._places = deque(places)
        self._service = service
        self._connection = connection

    async def primary(self) -> Place:
        causes = []
        # Each search starts with another, so that one with old news cannot mislead us for long.
        self._places.rotate()
        for host, port in list(self._places):
            try:
                if found := await self._ask(self._connection(host, port)):
                    return found[0], int(found[1])
                cause = "it watches no service of that name"
            except AuthenticationError:
                cause = "sentinel_password or sentinel_username is missing or wrong"
            except (RedisError, OSError) as error:
                cause = str(error).rstrip(".") or "no answer"
            causes.append(f"{host}:{port}: {cause}")
        raise ConnectionError(f"No Sentinel names the primary ({'; '.join(causes)}).")

    async def _ask(self, sentinel: Connection) -> list[str] | None:
        try:
            async with asyncio.timeout(TIMEOUT):
                await sentinel.send_command("SENTINEL", "GET-MASTER-ADDR-BY-NAME", self._service)
                found: list[str] | None = await sentinel.read_response()
                return found
        finally:
            await sentinel.disconnect(nowait=True)
