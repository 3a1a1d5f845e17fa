"""A TCP proxy on loopback that stands for a long link, and counts the round trips that are made through it.

A new connection costs a round trip, and data half of one each way. The count is a Lamport clock: whatever the client
sends is taken to follow from all that it has been given, and an answer from the last data on its connection. So it is
the longest chain of round trips, to which the time that either end spends on its CPU adds nothing.
"""

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple, Self

from harness.redis_server import free_port


class Usage(NamedTuple):
    round_trips: int
    connections: int
    bytes_received: int
    """By the client."""


class Delivery(NamedTuple):
    at: float
    """In seconds since the epoch."""
    so_far: Usage


class Parcel(NamedTuple):
    due: float
    round_trip: int
    data: bytes
    """Empty at the end."""


@dataclass
class Connection:
    established_at: float
    round_trip: int
    """That of the last data to reach the server, and at first that of the handshake."""


class DelayingProxy:
    def __init__(self, target: int, round_trip: float) -> None:
        self.port = free_port()
        self.round_trip = round_trip
        """In seconds. It may be changed while nothing is being measured."""
        self._target = target
        self._carrying: set[asyncio.Task[None]] = set()
        self._usage = Usage(0, 0, 0)
        self._deliveries: list[Delivery] = []

    async def __aenter__(self) -> Self:
        self._server = await asyncio.start_server(self._accept, "127.0.0.1", self.port)
        return self

    async def __aexit__(self, *_: object) -> None:
        self._server.close()
        await self.reset()

    async def reset(self) -> None:
        """Closes every connection, and counts from nothing."""
        for task in self._carrying:
            task.cancel()
        await asyncio.gather(*self._carrying, return_exceptions=True)
        self._usage, self._deliveries = Usage(0, 0, 0), []

    def usage_until(self, instant: float) -> Usage:
        return [delivery.so_far for delivery in self._deliveries if delivery.at <= instant][-1]

    def _accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._usage = self._usage._replace(connections=self._usage.connections + 1)
        connection = Connection(time.time() + self.round_trip, self._usage.round_trips + 1)
        task = asyncio.create_task(self._carry(connection, reader, writer))
        self._carrying.add(task)
        task.add_done_callback(self._carrying.discard)
        task.add_done_callback(lambda _: writer.close())

    async def _carry(
        self, connection: Connection, from_client: asyncio.StreamReader, to_client: asyncio.StreamWriter
    ) -> None:
        outward, homeward = asyncio.Queue[Parcel](), asyncio.Queue[Parcel]()
        handshake = connection.round_trip

        async def read_client() -> None:
            while True:
                data = await _read(from_client)
                due = max(time.time(), connection.established_at) + self.round_trip / 2
                outward.put_nowait(Parcel(due, max(self._usage.round_trips, handshake) + 1, data))
                if not data:
                    return

        async def write_server() -> None:
            while (parcel := await _when_due(outward)).data:
                connection.round_trip = parcel.round_trip
                to_server.write(parcel.data)
            to_server.close()

        async def read_server() -> None:
            while True:
                data = await _read(from_server)
                homeward.put_nowait(Parcel(time.time() + self.round_trip / 2, connection.round_trip, data))
                if not data:
                    return

        async def write_client() -> None:
            while (parcel := await _when_due(homeward)).data:
                self._count(parcel)
                to_client.write(parcel.data)
            to_client.close()

        from_server, to_server = await asyncio.open_connection("127.0.0.1", self._target)
        try:
            await asyncio.gather(read_client(), write_server(), read_server(), write_client())
        finally:
            to_server.close()

    def _count(self, parcel: Parcel) -> None:
        round_trips, connections, received = self._usage
        self._usage = Usage(max(round_trips, parcel.round_trip), connections, received + len(parcel.data))
        self._deliveries.append(Delivery(time.time(), self._usage))


async def _read(reader: asyncio.StreamReader) -> bytes:
    with suppress(OSError):
        return await reader.read(65_536)
    return b""


async def _when_due(queue: asyncio.Queue[Parcel]) -> Parcel:
    parcel = await queue.get()
    await asyncio.sleep(parcel.due - time.time())
    return parcel
