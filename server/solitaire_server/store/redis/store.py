"""The store's calls, as Redis commands."""

import logging
import secrets
from collections.abc import Awaitable
from typing import Any, Self

from ..base import NO_LOG, CannotOpen, ChangeListener, Head, Heartbeat, Line, Store, Unavailable
from .address import Address
from .cluster import refuse_a_cluster
from .durability import risks
from .pipeline import Pipeline, pack
from .scripts import APPEND, CHECK_IN, CHECK_OUT, FORMAT, FORMAT_KEY, SWAP, collection_key, log_key, presence_key
from .subscriber import Subscriber

log = logging.getLogger(__name__)

SPACING = 0.004
"""Seconds between batches of appends. A lone move does not wait, and on a busy node several share a sync to disk."""


class RedisStore(Store):
    """Appends have a connection of their own, so that no move queues behind a long read."""

    is_shared = True

    def __init__(self, address: Address) -> None:
        self.node = secrets.token_hex(8)
        self._appends = Pipeline(address, SPACING)
        self._commands = Pipeline(address)
        self._subscriber = Subscriber(address, self.node)

    @classmethod
    async def open(cls, url: str) -> Self:
        address = Address(url)
        store = cls(address)
        try:
            await refuse_a_cluster(store._commands)
            await store._check_format()
            await store._subscriber.open()
        except (Unavailable, CannotOpen) as error:
            await store.close()
            raise CannotOpen(f"Cannot use Redis at {address}. {error}") from None
        for risk in await risks(address):
            log.warning(risk)
        return store

    async def append(self, room: str, head: Head, line: Line, keep: int) -> bool:
        request = f"{head.length} {head.tag} {keep} {line.tag} {line.text}"  # One argument packs faster than four.
        return bool(await self._appends.submit(pack((*_in_a_room(APPEND, room, self.node), request))))

    async def read(self, room: str, start: int = 0) -> list[Line]:
        entries = await self._commands.ask("LRANGE", log_key(room), start, -1)
        return list(map(line_of, entries))

    async def check_in(self, room: str, presence: str, now: int, until: int) -> Heartbeat:
        length, tag, others = await self._run(CHECK_IN, room, presence, now, until)
        own = {self.node: presence} if until > now else {}
        return Heartbeat(Head(length, tag), dict(others) | own)

    async def check_out(self, room: str) -> None:
        await self._run(CHECK_OUT, room)

    def listen(self, listener: ChangeListener) -> None:
        self._subscriber.listen(listener)

    async def get(self, collection: str, key: str) -> str | None:
        record: str | None = await self._commands.ask("HGET", collection_key(collection), key)
        return record

    async def swap(self, collection: str, key: str, old: str | None, new: str | None) -> bool:
        marked = ("" if record is None else f"={record}" for record in (old, new))
        return bool(await self._commands.ask("EVALSHA", SWAP, 1, collection_key(collection), key, *marked))

    async def records(self, collection: str) -> dict[str, str]:
        flat = await self._commands.ask("HGETALL", collection_key(collection))
        return dict(zip(flat[::2], flat[1::2], strict=True))

    async def clear(self, collection: str) -> None:
        await self._commands.ask("UNLINK", collection_key(collection))

    async def ping(self) -> None:
        await self.append("ping", NO_LOG, Line("ping", ""), keep=0)  # It expires within its own script.

    async def close(self) -> None:
        await self._subscriber.close()
        await self._appends.close()
        await self._commands.close()

    def _run(self, script: str, room: str, *args: str | int) -> Awaitable[Any]:
        return self._commands.ask(*_in_a_room(script, room, self.node), *args)

    async def _check_format(self) -> None:
        found = await self._commands.ask("GET", FORMAT_KEY)
        if found is None:
            await self._commands.ask("SET", FORMAT_KEY, FORMAT, "NX")
            found = await self._commands.ask("GET", FORMAT_KEY)
        check_format(found)


def _in_a_room(script: str, room: str, node: str) -> tuple[str, ...]:
    return "EVALSHA", script, "2", log_key(room), presence_key(room), room, node


def check_format(found: str | None) -> None:
    if found is None:
        raise CannotOpen("No server has used that database; check its number.")
    if found != str(FORMAT):
        raise CannotOpen(f"It has the newer format {found}, and this server reads {FORMAT}; upgrade it.")


def line_of(entry: str) -> Line:
    return Line(*entry.split(" ", 1))
