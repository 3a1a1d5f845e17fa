"""Fixtures for real server processes, and for races that go on while things happen to them."""

import asyncio
import itertools
from contextlib import suppress

import pytest
from websockets.exceptions import InvalidStatus, WebSocketException

from harness.server_process import ServerProcess
from harness.winning_lines import SHORTEST
from solitaire_protocol.messages import Refusal
from solitaire_server.rooms.entries import Entry
from solitaire_server.store import open_reader
from tests.support.waiting import eventually

FRIENDLY = {"deal": SHORTEST["deal"], "rules": {"draw": SHORTEST["draw"]}}


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path}/games.db"


@pytest.fixture
async def launch(cleanup, tmp_path):
    """`await launch(store, count)` starts that many servers. None of them may log a traceback."""
    launched = []

    async def launch(store, count=1, **settings):
        servers = [ServerProcess(tmp_path, store, **settings) for _ in range(count)]
        launched.extend(servers)
        return await asyncio.gather(*map(cleanup.enter_async_context, servers))

    yield launch
    for server in launched:
        assert "Traceback" not in server.output


class Racer:
    """Draws card after card, and like the page comes back through any node that will have it."""

    def __init__(self, client, urls):
        self.client = client
        self.acknowledged = []
        self.refusals = []
        self.resting = False
        self._urls = itertools.cycle(urls)

    async def play(self):
        while not self.resting:
            try:
                self.acknowledged.append(await self.client.ask("draw"))
            except Refusal as refusal:
                self.refusals.append(refusal.code)
            except ConnectionError:
                await self._come_back()
            await asyncio.sleep(0.02)

    async def _come_back(self):
        while True:
            with suppress(OSError, WebSocketException, Refusal):
                try:
                    return await self.client.reconnect(next(self._urls))
                except InvalidStatus as turned_away:
                    if turned_away.response.status_code == 503:  # It may have been sent away before any refusal.
                        self.refusals.append("unavailable")
            await asyncio.sleep(0.05)


class Races:
    def __init__(self, racers):
        self.racers = racers
        self._playing = [asyncio.create_task(racer.play()) for racer in racers]

    @property
    def refusals(self):
        return {code for racer in self.racers for code in racer.refusals}

    async def go_on(self, moves=10):
        """Wait until every racer has had that many more moves acknowledged."""
        goals = {racer: len(racer.acknowledged) + moves for racer in self.racers}
        await eventually(lambda: all(len(racer.acknowledged) >= goal for racer, goal in goals.items()))

    async def are_refused(self):
        await eventually(lambda: all("unavailable" in racer.refusals for racer in self.racers))

    async def end_in_agreement(self):
        """Play on, rest, and check that the rivals see one table, with nobody having lost or forfeited."""
        await self.go_on()
        for racer in self.racers:
            racer.resting = True
        await asyncio.gather(*self._playing)
        for ada, bo in zip(self.racers[::2], self.racers[1::2], strict=True):
            await eventually(lambda a=ada.client, b=bo.client: a.snapshot.piles == b.snapshot.piles)
            assert sum(map(len, ada.client.snapshot.piles.values())) == 104
            assert ada.client.snapshot.phase == bo.client.snapshot.phase == "playing"
        assert self.refusals <= {"unavailable"}

    async def end_with_nothing_lost(self, store):
        await self.end_in_agreement()
        async with open_reader(store) as reader:
            for racer in self.racers:
                table = racer.client.snapshot
                log = [Entry.read(line.text) for line in (await reader.log(table.room)).lines]
                for event in racer.acknowledged:
                    entry = log[event.seq - 1]
                    assert (entry.seat, entry.id, entry.at) == (table.seat, event.id, event.at)
                applied = [entry.id for entry in log if entry.seat == table.seat and entry.action == "draw"]
                assert len(applied) == len(set(applied))

    async def abandon(self):
        for task in self._playing:
            task.cancel()
        await asyncio.wait(self._playing)


@pytest.fixture
def races(cleanup, start_race):
    """`await races(nodes)` gives three races under way, with the rivals on different nodes if there are two."""

    async def races(nodes):
        urls = [node.ws_url for node in nodes]
        clients = [client for _ in range(3) for client in (await start_race(nodes, **FRIENDLY))[:2]]
        under_way = Races([Racer(client, urls) for client in clients])
        cleanup.push_async_callback(under_way.abandon)
        await under_way.go_on()
        return under_way

    return races
