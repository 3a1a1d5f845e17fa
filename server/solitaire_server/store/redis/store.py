"""The store's calls, as Redis commands."""

import asyncio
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
    head_of,
)
from ..packed import DAMAGED
from .address import Address
from .commands import Commands
from .durability import risks
from .keys import CHANNEL_PREFIX, CLOCK_KEY, FORMAT_KEY, collection_key, log_key, presence_key, ranked_set_key
from .logs import AS_BYTES, is_packed, items_of, lines_of
from .merging import merged, merged_page
from .older_nodes import refuse_older_nodes
from .pipeline import SPACING, Pipeline, pack
from .scripts import FORMAT, IS_PACKED, NOW, ON_ONE_REDIS, SWAP, WAS_PACKED, WRITE
from .subscriber import Subscriber

log = logging.getLogger(__name__)


class RedisStore(Store):
    """Appends have a connection of their own, so that no move queues behind a long read."""

    is_shared = True
    _scripts = ON_ONE_REDIS
    _format_key = FORMAT_KEY

    def __init__(self, address: Address) -> None:
        self.node = f"n{secrets.token_hex(8)}"  # The letter tells it from a node of format 1.
        self._address = address
        self._make_clients()

    @classmethod
    async def open(cls, url: str, *, ignore_running: bool = False) -> Self:
        address = Address(url)
        store = cls(address)
        try:
            await store._check_servers()
            await store._check_format(ignore_running)
            for subscriber in store._subscribers:
                await subscriber.open()
        except (Unavailable, CannotOpen) as error:
            await store.close()
            raise CannotOpen(f"Cannot use Redis at {address}. {error}") from None
        for risk in dict.fromkeys([risk for primary in store._primaries() for risk in await risks(primary)]):
            log.warning(risk)
        return store

    async def append(self, room: str, head: Head, line: Line, keep: int) -> bool:
        while (reply := await self._send_append(room, self._append_command(room, head, line, keep))) == IS_PACKED:
            await self._unpack(room)
        return bool(reply)

    _own_append: object = staticmethod(append)

    def _submit_append(self, room: str, head: Head, line: Line, keep: int) -> asyncio.Future[bool]:
        return self._appends.submit(pack(self._append_command(room, head, line, keep)))

    async def append_and_score(self, room: str, head: Head, line: Line, keep: int, score: SetScore) -> bool:
        keys = log_key(room), presence_key(room), ranked_set_key(score.ranked_set)
        arguments = room, self.node, _request(head, line, keep), str(score.new), score.member
        command = "EVALSHA", self._scripts.append, "3", *keys, *arguments
        while (reply := await self._send_append(room, command)) == IS_PACKED:
            await self._unpack(room)
        return bool(reply)

    async def rewrite(self, room: str, head: Head, lines: Sequence[Line]) -> bool:
        if (reply := await self._replace(room, head, await items_of(lines))) == WAS_PACKED:
            await self.pack(room)
        return bool(reply)

    async def restore(self, room: str, head: Head, lines: Sequence[Line], keep: int, *, pack: bool = False) -> bool:
        return bool(await self._replace(room, head, await items_of(lines, pack=pack), keep))

    async def pack(self, room: str) -> None:
        if (items := await self._items(room)) and not is_packed(items):
            lines = await lines_of(items)
            await self._replace(room, head_of(lines), await items_of(lines, pack=True))

    async def read(self, room: str, start: int = 0) -> list[Line]:
        if (items := await self._items(room, start)) or not start:
            return await lines_of(items)
        return (await self.read(room))[start:]  # It may be packed, and then it has one item.

    async def check_in(self, room: str, presence: str, now: int, until: int) -> Heartbeat:
        length, tag, others = await self._run(self._scripts.check_in, room, presence, now, until)
        own = {self.node: presence} if until > now else {}
        return Heartbeat(Head(length, tag), dict(others) | own)

    async def check_out(self, room: str) -> None:
        await self._run(self._scripts.check_out, room)

    def listen(self, listener: ChangeListener) -> None:
        for subscriber in self._subscribers:
            subscriber.listen(listener)

    async def signal(self, node: str, text: str) -> None:
        await self._ask("PUBLISH", CHANNEL_PREFIX + node, f"signal {text}")

    def on_signal(self, listener: Callable[[str], None]) -> None:
        for subscriber in self._subscribers:
            subscriber.on_signal = listener

    async def now(self) -> int:
        return int(await self._evaluate(NOW, [CLOCK_KEY]))

    async def get(self, collection: str, key: str) -> str | None:
        record: str | None = await self._ask("HGET", self._holder(collection_key(collection), key), key)
        return record

    async def swap(self, collection: str, key: str, old: str | None, new: str | None) -> bool:
        holder = self._holder(collection_key(collection), key)
        return bool(await self._evaluate(SWAP, [holder], key, *_marked(old, new)))

    async def write(self, *writes: Write) -> bool:
        check_writes(writes)
        keys, arguments = [], []
        for write in writes:
            name, field, new, old = write
            kind, key_of = ("score", ranked_set_key) if isinstance(write, SetScore) else ("record", collection_key)
            keys.append(self._holder(key_of(name), field))
            arguments += [kind, field, *_marked(old, new)]
        return not writes or bool(await self._evaluate(WRITE, keys, *arguments))

    async def records(self, collection: str) -> dict[str, str]:
        parts = await self._ask_each("HGETALL", collection_key(collection))
        return {key: record for part in parts for key, record in part.items()}

    async def scan(self, collection: str, cursor: str | None = None) -> tuple[dict[str, str], str | None]:
        keys, (part, place) = self._parts(collection_key(collection)), map(int, (cursor or "0 0").split())
        records: dict[str, str] = {}
        while part < len(keys) and not records:
            place, records = await self._ask("HSCAN", keys[part], place, "COUNT", 500)
            part += not place
        return records, f"{part} {place}" if part < len(keys) else None

    async def clear(self, collection: str) -> None:
        await self._ask_each("UNLINK", collection_key(collection))

    async def score(self, ranked_set: str, member: str) -> int | None:
        found = await self._ask("ZSCORE", self._holder(ranked_set_key(ranked_set), member), member)
        return None if found is None else int(found)

    async def page(self, ranked_set: str, start: int, count: int) -> list[Scored]:
        keys = self._parts(ranked_set_key(ranked_set))
        return await merged_page(self._page, keys, start, count) if count > 0 else []

    async def between(self, ranked_set: str, low: int, high: int, count: int) -> list[Scored]:
        span = low, high, "WITHSCORES", "LIMIT", 0, count
        parts = await self._ask_each("ZRANGEBYSCORE", ranked_set_key(ranked_set), *span, withscores=True)
        return merged(map(scored_of, parts))[:count]

    async def count(self, ranked_set: str, below: int | None = None) -> int:
        high = "+inf" if below is None else f"({below}"
        return sum(await self._ask_each("ZCOUNT", ranked_set_key(ranked_set), "-inf", high))

    async def ping(self) -> None:
        await self._probe("ping")

    async def close(self) -> None:
        for subscriber in self._subscribers:
            await subscriber.close()
        await self._close_clients()
        await self._address.close()

    # Where things are, and how a command gets there. A cluster has its own answers.

    def _make_clients(self) -> None:
        self._appends = Pipeline(self._address, SPACING)
        self._commands = Commands(self._address, self._address.client())
        self._subscribers = [Subscriber(self._address, self.node)]

    async def _close_clients(self) -> None:
        await self._appends.close()
        await self._commands.close()

    async def _check_servers(self) -> None:
        await refuse_a_shard(self._commands)

    def _primaries(self) -> list[Address]:
        return [self._address]

    def _commands_for(self, key: str) -> Commands:
        return self._commands

    def _parts(self, key: str) -> list[str]:
        """The keys that make up a collection or a ranked set."""
        return [key]

    def _holder(self, key: str, member: str) -> str:
        """The one of those that has a record or a member."""
        return key

    def _send_append(self, room: str, command: tuple[str, ...]) -> Awaitable[Any]:
        return self._appends.submit(pack(command))

    def _run(self, script: str, room: str, *arguments: str | bytes | int) -> Awaitable[Any]:
        return self._evaluate(script, [log_key(room), presence_key(room)], room, self.node, *arguments)

    # Commands.

    def _ask(self, name: str, key: str, *arguments: str | int, **options: Any) -> Awaitable[Any]:
        return self._commands_for(key).ask(name, key, *arguments, **options)

    async def _ask_each(self, name: str, key: str, *arguments: str | int, **options: Any) -> list[Any]:
        return await asyncio.gather(*(self._ask(name, part, *arguments, **options) for part in self._parts(key)))

    def _evaluate(self, script: str, keys: list[str], *arguments: str | bytes | int) -> Awaitable[Any]:
        return self._commands_for(keys[0]).ask("EVALSHA", script, len(keys), *keys, *arguments)

    def _append_command(self, room: str, head: Head, line: Line, keep: int) -> tuple[str, ...]:
        request = _request(head, line, keep)
        return "EVALSHA", self._scripts.append, "2", log_key(room), presence_key(room), room, self.node, request

    def _items(self, room: str, start: int = 0) -> Awaitable[list[bytes]]:
        return self._ask("LRANGE", log_key(room), start, -1, **AS_BYTES)

    def _replace(self, room: str, head: Head, items: list[bytes], keep: int | str = "") -> Awaitable[int]:
        return self._run(self._scripts.rewrite, room, head.length, head.tag, keep, *items)

    async def _unpack(self, room: str) -> None:
        """So that an append need never look at more than the last item."""
        if is_packed(items := await self._items(room)):
            lines = await lines_of(items)
            if lines == DAMAGED:
                raise Unavailable(f"The packed log of {room} is damaged.")
            await self._replace(room, head_of(lines), await items_of(lines))

    async def _probe(self, room: str) -> None:
        await self.append(room, NO_LOG, Line("ping", ""), keep=0)  # It expires within its own script.

    async def _page(self, key: str, start: int, count: int) -> list[Scored]:
        return scored_of(await self._ask("ZRANGE", key, start, start + count - 1, "WITHSCORES", withscores=True))

    async def _check_format(self, ignore_running: bool) -> None:
        if (found := await self._ask("GET", self._format_key)) is None:
            await self._ask("SET", self._format_key, FORMAT, "NX")
            found = await self._ask("GET", self._format_key)
        check_format(found)
        if found != str(FORMAT):
            if not ignore_running:
                await refuse_older_nodes(self._address)
            await self._ask("SET", self._format_key, FORMAT)


async def refuse_a_shard(redis: Commands) -> None:
    """A shard would store some rooms, and fail on the rest.

    It refuses keys from two slots, and its error is explained. Unlike INFO, this needs no further rights.
    """
    await redis.ask("EXISTS", log_key("one"), log_key("another"))


def _request(head: Head, line: Line, keep: int) -> str:
    return f"{head.length} {head.tag} {keep} {line.tag} {line.text}"  # One argument packs faster than four.


def _marked(*values: str | int | Anything | None) -> list[str]:
    return ["" if value is None else "*" if value is ANY else f"={value}" for value in values]


def scored_of(pairs: list[tuple[str, float]]) -> list[Scored]:
    return [Scored(member, int(score)) for member, score in pairs]


def check_format(found: str | None) -> None:
    if found is None:
        raise CannotOpen("No server has used that database; check its number.")
    if found not in ("1", str(FORMAT)):
        raise CannotOpen(f"It has the newer format {found}, and this server reads {FORMAT}; upgrade it.")
