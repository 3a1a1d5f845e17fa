"""Fresh servers on loopback, and what Linux says that their processes have used."""

import asyncio
import re
import sys
from collections.abc import AsyncIterator, Awaitable, Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.load import colyseus, races, relay, timed_node, websockets_relay
from benchmarks.load.client import LoadClient
from benchmarks.load.races import Race, several
from benchmarks.load.scripts import scripts
from harness.programs import find
from harness.redis_cluster import RedisCluster
from harness.redis_server import DURABLE, RedisServer, free_port
from harness.server_process import ServerProcess

RELAYS = {"relay": relay, "websockets": websockets_relay}
PAUSES = "pauses.txt"


def cpu(*pids: int) -> float:
    """Microseconds so far, in the kernel too, over all threads."""
    threads = (thread for pid in pids for thread in Path(f"/proc/{pid}/task").iterdir())
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1000


@dataclass
class Host:
    kind: str
    folder: Path
    ports: list[int]
    pids: list[int]
    nodes: list[ServerProcess] = field(default_factory=list)
    """Empty for a peer, and for a `timed` node."""
    redis: RedisServer | None = None
    clients: list[LoadClient] = field(default_factory=list)
    shards: Sequence[RedisServer] = ()

    def cpu(self) -> float:
        return cpu(*self.pids)

    def usage(self) -> dict[str, float]:
        used = {"cpu": self.cpu(), "sent": sum(client.bytes_received for client in self.clients)}
        return used | ({"store cpu": cpu(self.redis.process.pid)} if self.redis else {})

    async def cost(self, name: str, playing: Awaitable[int]) -> dict[str, float]:
        """What each move of some play has used."""
        before, moves = self.usage(), await playing
        return {f"{name} {what}": (after - before[what]) / moves for what, after in self.usage().items()}

    def pauses(self) -> list[float]:
        """The milliseconds of each garbage collection since a `timed` node began to listen."""
        return list(map(float, (self.folder / PAUSES).read_text().split()))

    def memory(self, measure: str = "VmRSS") -> int:
        """Resident KiB, or with `VmHWM`, the most that there have been."""
        return int(re.findall(rf"{measure}:\s*(\d+)", Path(f"/proc/{self.pids[0]}/status").read_text())[0])

    async def open_races(self, count: int, *, listed: bool = False) -> list[Race]:
        first = len(self.clients)

        async def one(number: int) -> Race:
            script = scripts()[number % len(scripts())]
            if self.kind in RELAYS:
                return await races.on_a_relay(self.ports[0], f"{first}-{number}", script)
            if self.kind == "colyseus":
                return await colyseus.open_race(self.ports[0], script)
            return await races.on_a_server(self.ports, script, listed=listed)

        opened = await several(count, one)
        self.clients += [client for race in opened for client in race.clients]
        return opened

    async def open_idle(self, count: int) -> None:
        self.clients += await several(count, lambda _: LoadClient.greeted(self.ports[0]))


@asynccontextmanager
async def start(kind: str) -> AsyncIterator[Host]:
    """A peer: `relay`, `websockets` or `colyseus`. Or ours: `redis`, `timed`, `two nodes`, `sqlite` or `3 shards`.

    Redis syncs every write to disk, as it should in service.
    """
    async with AsyncExitStack() as stack:
        folder, port = Path(stack.enter_context(TemporaryDirectory())), free_port()
        has_redis = kind in ("redis", "timed", "two nodes")
        redis = stack.enter_context(RedisServer(folder, *DURABLE)) if has_redis else None
        host = Host(kind, folder, [port], [], redis=redis)
        store = redis.url if redis else f"sqlite:///{folder}/games.db"
        if kind in RELAYS:
            host.pids.append(await stack.enter_async_context(helper(RELAYS[kind].__name__, port)))
        elif kind == "colyseus":
            host.pids.append(await stack.enter_async_context(_running(find("node"), colyseus.SERVER, port)))
        elif kind == "timed":
            serve = "serve", f"--port={port}", f"--store={store}", "--countdown=0", "--no-rate-limits"
            host.pids.append(await stack.enter_async_context(helper(timed_node.__name__, folder / PAUSES, *serve)))
            (folder / PAUSES).write_text("")
        else:
            if "shard" in kind:
                cluster = stack.enter_context(RedisCluster(folder, *DURABLE, shards=int(kind.split()[0])))
                store, host.shards = cluster.url, cluster.shards
            count = 1 if kind in ("redis", "sqlite") else 2
            host.nodes = [await stack.enter_async_context(ServerProcess(folder, store)) for _ in range(count)]
            host.ports, host.pids = [node.port for node in host.nodes], [node.process.pid for node in host.nodes]
        try:
            yield host
        finally:
            for client in host.clients:
                client.transport.abort()


def helper(module: str, *arguments: object) -> AbstractAsyncContextManager[int]:
    return _running(sys.executable, "-m", module, *arguments)


@asynccontextmanager
async def _running(*command: object) -> AsyncIterator[int]:
    """Start a process, wait for its first line, and give its id."""
    process = await asyncio.create_subprocess_exec(*map(str, command), stdout=asyncio.subprocess.PIPE)
    try:
        assert process.stdout
        if not await process.stdout.readline():
            raise RuntimeError(f"{command} did not start.")
        yield process.pid
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()
