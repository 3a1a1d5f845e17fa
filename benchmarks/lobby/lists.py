"""What one request for a list costs in a full store, and in one a hundredth of its size; and what damage does."""

import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from logging.handlers import BufferingHandler
from math import ceil
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from benchmarks.load.hosts import cpu
from benchmarks.load.trials import Figures
from harness import population
from harness.redis_server import RedisServer
from solitaire_server.api.session import Session
from solitaire_server.app import App
from solitaire_server.lobby import live_list, tickets
from solitaire_server.net.limits import NO_LIMITS, AddressLimits
from solitaire_server.players import identity, keys
from solitaire_server.runtime.presence import Peer
from solitaire_server.settings import Settings
from solitaire_server.store import SetRecord, open_store
from solitaire_server.time_source import TimeSource

SIZES = {"leaders": 100_000, "daily": 100_000, "statistics": 10_000, "watch": 10_000}
REQUESTS = 41


class Asker(Peer):
    """A session without a socket."""

    def __init__(self, app: App) -> None:
        self.session = Session(app, self, AddressLimits(NO_LIMITS))
        self.answer = b""

    def send(self, frame: bytes) -> None:
        self.answer = frame

    def hang_up(self) -> None:
        raise RuntimeError("The server hung up.")

    async def is_answered(self, question: str) -> bool:
        await self.session.receive(f'{{"type":"{question}","id":1}}')
        return not self.answer.startswith(b'{"type":"refused"')


@dataclass
class Filled:
    app: App
    asker: Asker
    player: str
    redis: RedisServer | None

    async def cost(self, question: str) -> float:
        """Milliseconds of CPU, Redis's included, with nothing cached."""
        self.app.leaderboard.top.invalidate()
        self.app.live_list.invalidate()
        before = self._cpu()
        if not await self.asker.is_answered(question):
            raise RuntimeError(self.asker.answer.decode())
        return self._cpu() - before

    def _cpu(self) -> float:
        return 1000 * process_time() + (cpu(self.redis.process.pid) / 1000 if self.redis else 0)


@asynccontextmanager
async def filled(kind: str, scale: float) -> AsyncIterator[Filled]:
    """The player who asks stands in the middle of the leaderboard, and last on the daily list."""
    sizes = {name: ceil(size * scale) for name, size in SIZES.items()}
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        redis = stack.enter_context(RedisServer(folder)) if kind == "redis" else None
        store = await open_store(redis.url if redis else f"sqlite:///{folder}/games.db")
        stack.push_async_callback(store.close)
        app = App(Settings(), store, TimeSource(), Random(0))
        stack.push_async_callback(app.close)
        welcome = await identity.enrol(store, "Ada", Random(0))
        await population.add_rated_players(store, range(sizes["leaders"]))
        await population.add_daily_wins(store, app.dailies.today(), 1, range(sizes["daily"]))
        await population.add_listings(store, range(sizes["watch"]), until=app.clock.now() + 3_600_000)
        await population.add_games(store, welcome.player, sizes["statistics"])
        await app.leaderboard.update(welcome.player)
        await app.dailies.list_of(app.dailies.today(), 1).enter(welcome.player, 1_000_000, moves=200)
        asker = Asker(app)
        stack.callback(asker.session.end)
        await asker.session.receive(f'{{"type":"hello","protocol":2,"token":"{welcome.token}"}}')
        yield Filled(app, asker, welcome.player, redis)


async def costs(kind: str, scale: float) -> Figures:
    """The two stores are asked by turns, so that the machine's noise falls on both."""
    figures: Figures = {}
    async with filled(kind, scale / 100) as small, filled(kind, scale) as large:
        for question in SIZES:
            pairs = [(await small.cost(question), await large.cost(question)) for _ in range(REQUESTS)]
            figures[f"{kind} {question} small"], figures[f"{kind} {question}"] = map(median, zip(*pairs, strict=True))
    return figures


async def damage(scale: float) -> Figures:
    """One record is damaged behind each of the leaderboard, the watch list, the daily list and quick match."""
    heard, logger = BufferingHandler(100), logging.getLogger("solitaire_server.store.records")
    async with filled("redis", 0.01) as full:
        app = full.app
        places = [
            (keys.totals((await app.leaderboard.top.get())[0].player), "rating"),
            (live_list.LISTINGS, (await app.live_list.page(1)).rooms[0].room),
            (keys.profile((await app.dailies.best(app.dailies.today(), 1))[0].player), identity.KEY),
            (tickets.TICKETS, full.player),
        ]
        for place in places:
            await app.store.write(SetRecord(*place, '{"form'))
        app.leaderboard.top.invalidate()
        app.live_list.invalidate()
        logger.addHandler(heard)
        try:
            answered = [await full.asker.is_answered(question) for question in ("leaders", "watch", "daily", "seek")]
        finally:
            logger.removeHandler(heard)
    logged = {record.args for record in heard.buffer}
    return {"damage failures": answered.count(False), "damage unlogged": sum(p[::-1] not in logged for p in places)}
