"""A crowd presses Quick match together, on real server processes."""

import asyncio
from collections.abc import Sequence
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic
from typing import NamedTuple

from benchmarks.load.races import several
from harness.redis_server import DURABLE, RedisServer
from harness.server_process import ServerProcess
from solitaire_protocol.client import Client
from solitaire_protocol.messages import Matched, Refusal

GIVE_UP_AFTER = 90
"""Seconds."""


class Outcome(NamedTuple):
    races_running: int
    seconds: float
    """From the first press to the last deal, with no countdown."""
    called_off: int
    """Players, not races."""
    redis_bytes_per_player: int | None
    """In both directions. None on SQLite."""


async def measure(players: int = 1_000, nodes: int = 2, *, sqlite: bool = False) -> Outcome:
    """Redis syncs every write to disk, as it should in service. SQLite has one node."""
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        redis = None if sqlite else stack.enter_context(RedisServer(folder, *DURABLE))
        store = redis.url if redis else f"sqlite:///{folder}/games.db"
        servers = [await stack.enter_async_context(ServerProcess(folder, store)) for _ in range(nodes if redis else 1)]
        crowd = await several(players, lambda number: Client(servers[number % len(servers)].ws_url).connect())
        stack.push_async_callback(_close, crowd)

        before, began = traffic(redis) if redis else 0, monotonic()
        with suppress(TimeoutError):
            await asyncio.wait_for(asyncio.gather(*map(play_quick_match, crowd)), GIVE_UP_AFTER)
        seconds, each = monotonic() - began, (traffic(redis) - before) // players if redis else None

        rooms = [client.snapshot for client in crowd if hasattr(client, "snapshot")]
        return Outcome(
            races_running=len({room.room for room in rooms if room.phase == "playing"}),
            seconds=seconds,
            called_off=sum(bool(room.result and room.result.reason == "called_off") for room in rooms),
            redis_bytes_per_player=each,
        )


async def play_quick_match(client: Client) -> None:
    """As the page does, until the cards are dealt or the match is called off."""
    rooms: list[str] = []
    client.on_message = lambda message: rooms.append(message.room) if isinstance(message, Matched) else None
    await client.ask("seek")
    await client.until(lambda: rooms)
    await client.join(rooms[0])
    with suppress(Refusal):  # It is over already.
        await client.ask("ready")
    await client.until(lambda: client.snapshot.phase in ("playing", "finished"))


def traffic(redis: RedisServer) -> int:
    stats = redis.command("INFO", "stats")
    return int(stats["total_net_input_bytes"] + stats["total_net_output_bytes"])


async def _close(crowd: Sequence[Client]) -> None:
    await asyncio.gather(*(client.close() for client in crowd))
