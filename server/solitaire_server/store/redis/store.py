"""The store's calls, as Redis commands."""

import logging
import secrets
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, Self

from ..base import (
    ANY,
    NO_LOG,
    Anything,
    CannotOpen,
    ChangeListener,
    Head,
    Heartbeat,
    Line,
    Scored,
    SetScore,
    Store,
    Unavailable,
    Write,
    check_writes,
)
from .address import Address
from .cluster import refuse_a_cluster
from .durability import risks
from .older_nodes import refuse_older_nodes
from .pipeline import Pipeline, pack
from .scripts import (
    APPEND,
    CHANNEL_PREFIX,
    CHECK_IN,
    CHECK_OUT,
    CLOCK_KEY,
    FORMAT,
    FORMAT_KEY,
    NOW,
    REWRITE,
    SWAP,
    WRITE,
    collection_key,
    log_key,
    presence_key,
    ranked_set_key,
)
from .subscriber import Subscriber

log = logging.getLogger(__name__)

SPACING = 0.004
"""Seconds between batches of appends. A lone move does not wait, and on a busy node several share a sync to disk."""


class RedisStore(Store):
    """Appends have a connection of their own, so that no move queues behind a long read."""

    is_shared = True

    def __init__(self, address: Address) -> None:
        self.node = f"n{secrets.token_hex(8)}"  # The letter tells it from a node of format 1.
        self._appends = Pipeline(address, SPACING)
        self._commands = Pipeline(address)
        self._subscriber = Subscriber(address, self.node)

    @classmethod
    async def open(cls, url: str, *, ignore_running: bool = False) -> Self:
        address = Address(url)
        store = cls(address)
        try:
            await refuse_a_cluster(store._commands)
            await store._check_format(address, ignore_running)
            await store._subscriber.open()
        except (Unavailable, CannotOpen) as error:
            await store.close()
            raise CannotOpen(f"Cannot use Redis at {address}. {error}") from None
        for risk in await risks(address):
            log.warning(risk)
        return store

    async def append(self, room: str, head: Head, line: Line, keep: int) -> bool:
        return bool(
            await self._appends.submit(pack((*_in_a_room(APPEND, room, self.node), _request(head, line, keep))))
        )

    async def append_and_score(self, room: str, head: Head, line: Line, keep: int, score: SetScore) -> bool:
        keys = log_key(room), presence_key(room), ranked_set_key(score.ranked_set)
        arguments = room, self.node, _request(head, line, keep), str(score.new), score.member
        return bool(await self._appends.ask("EVALSHA", APPEND, len(keys), *keys, *arguments))

    async def rewrite(self, room: str, head: Head, lines: Sequence[Line]) -> bool:
        return bool(await self._run(REWRITE, room, head.length, head.tag, *map(" ".join, lines)))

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

    async def signal(self, node: str, text: str) -> None:
        await self._commands.ask("PUBLISH", CHANNEL_PREFIX + node, f"signal {text}")

    def on_signal(self, listener: Callable[[str], None]) -> None:
        self._subscriber.on_signal = listener

    async def now(self) -> int:
        return int(await self._commands.ask("EVALSHA", NOW, 1, CLOCK_KEY))

    async def get(self, collection: str, key: str) -> str | None:
        record: str | None = await self._commands.ask("HGET", collection_key(collection), key)
        return record

    async def swap(self, collection: str, key: str, old: str | None, new: str | None) -> bool:
        return bool(await self._commands.ask("EVALSHA", SWAP, 1, collection_key(collection), key, *_marked(old, new)))

    async def write(self, *writes: Write) -> bool:
        check_writes(writes)
        keys, arguments = [], []
        for write in writes:
            kind, key_of = ("score", ranked_set_key) if isinstance(write, SetScore) else ("record", collection_key)
            name, field, new, old = write
            keys.append(key_of(name))
            arguments += [kind, field, *_marked(old, new)]
        return bool(await self._commands.ask("EVALSHA", WRITE, len(keys), *keys, *arguments))

    async def records(self, collection: str) -> dict[str, str]:
        flat = await self._commands.ask("HGETALL", collection_key(collection))
        return dict(_pairs(flat))

    async def scan(self, collection: str, cursor: str | None = None) -> tuple[dict[str, str], str | None]:
        cursor, flat = await self._commands.ask("HSCAN", collection_key(collection), cursor or "0", "COUNT", 500)
        return dict(_pairs(flat)), None if cursor == "0" else cursor

    async def clear(self, collection: str) -> None:
        await self._commands.ask("UNLINK", collection_key(collection))

    async def score(self, ranked_set: str, member: str) -> int | None:
        found = await self._commands.ask("ZSCORE", ranked_set_key(ranked_set), member)
        return None if found is None else int(float(found))

    async def page(self, ranked_set: str, start: int, count: int) -> list[Scored]:
        if count < 1:
            return []
        key = ranked_set_key(ranked_set)
        return scored_of(await self._commands.ask("ZRANGE", key, start, start + count - 1, "WITHSCORES"))

    async def between(self, ranked_set: str, low: int, high: int, count: int) -> list[Scored]:
        key = ranked_set_key(ranked_set)
        return scored_of(await self._commands.ask("ZRANGEBYSCORE", key, low, high, "WITHSCORES", "LIMIT", 0, count))

    async def count(self, ranked_set: str, below: int | None = None) -> int:
        high = "+inf" if below is None else f"({below}"
        return int(await self._commands.ask("ZCOUNT", ranked_set_key(ranked_set), "-inf", high))

    async def ping(self) -> None:
        await self.append("ping", NO_LOG, Line("ping", ""), keep=0)  # It expires within its own script.

    async def close(self) -> None:
        await self._subscriber.close()
        await self._appends.close()
        await self._commands.close()

    def _run(self, script: str, room: str, *args: str | int) -> Awaitable[Any]:
        return self._commands.ask(*_in_a_room(script, room, self.node), *args)

    async def _check_format(self, address: Address, ignore_running: bool) -> None:
        found = await self._commands.ask("GET", FORMAT_KEY)
        if found is None:
            await self._commands.ask("SET", FORMAT_KEY, FORMAT, "NX")
            found = await self._commands.ask("GET", FORMAT_KEY)
        check_format(found)
        if found != str(FORMAT):
            if not ignore_running:
                await refuse_older_nodes(address)
            await self._commands.ask("SET", FORMAT_KEY, FORMAT)


def _in_a_room(script: str, room: str, node: str) -> tuple[str, ...]:
    return "EVALSHA", script, "2", log_key(room), presence_key(room), room, node


def _request(head: Head, line: Line, keep: int) -> str:
    return f"{head.length} {head.tag} {keep} {line.tag} {line.text}"  # One argument packs faster than four.


def _marked(*values: str | int | Anything | None) -> list[str]:
    return ["" if value is None else "*" if value is ANY else f"={value}" for value in values]


def _pairs(flat: list[str]) -> list[tuple[str, str]]:
    return list(zip(flat[::2], flat[1::2], strict=True))


def scored_of(flat: list[str]) -> list[Scored]:
    return [Scored(member, int(float(score))) for member, score in _pairs(flat)]


def check_format(found: str | None) -> None:
    if found is None:
        raise CannotOpen("No server has used that database; check its number.")
    if found not in ("1", str(FORMAT)):
        raise CannotOpen(f"It has the newer format {found}, and this server reads {FORMAT}; upgrade it.")


def line_of(entry: str) -> Line:
    return Line(*entry.split(" ", 1))
