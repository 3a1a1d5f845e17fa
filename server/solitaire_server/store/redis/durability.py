"""Whether a Redis is set up to keep what it is given."""

import asyncio
from collections.abc import Iterator

from redis.exceptions import RedisError

from .address import TIMEOUT, Address


async def risks(address: Address) -> list[str]:
    """One sentence for each way to lose games. None if Redis will not say: hosted ones often forbid CONFIG."""
    connection = address.connection()
    config: dict[str, str] = {}
    try:
        async with asyncio.timeout(TIMEOUT):
            await address.connect(connection)
            for name in ("maxmemory-policy", "appendonly", "appendfsync"):
                await connection.send_command("CONFIG", "GET", name)
                config.update([reply] if (reply := await connection.read_response()) else [])
    except (RedisError, OSError):
        return []
    finally:
        await connection.disconnect(nowait=True)
    return list(_risks_in(config))


def _risks_in(config: dict[str, str]) -> Iterator[str]:
    if config.get("maxmemory-policy", "noeviction") != "noeviction":
        yield "Redis may evict games when its memory is full. Set maxmemory-policy noeviction."
    if config.get("appendonly") == "no":
        yield "Redis does not persist each move, so games can be lost when it restarts. Set appendonly yes."
    elif config.get("appendfsync", "always") != "always":
        yield "Redis can lose the latest moves in a power cut. Set appendfsync always."
