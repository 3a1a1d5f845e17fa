"""One run: a few nodes, a few people, and faults, all drawn from one seed. Its subclasses have other casts."""

import asyncio
from dataclasses import fields
from functools import partial
from random import Random

from solitaire_server.runtime.context import UNATTENDED
from solitaire_server.runtime.feed import FEED
from tests.simulation import people
from tests.simulation.client import Client
from tests.simulation.counts import check_counts
from tests.simulation.loop import VirtualLoop
from tests.simulation.node import Node, Socket
from tests.simulation.referee import ConnectionChecker, Referee, now
from tests.simulation.store import LATEST, Odds

CONVERGE_WITHIN = 30
SETTLE_WITHIN = 200
"""Seconds. A rated race that both have left takes two minutes to stall."""


def simulate(seed, narrate=None, kind=None):
    """Raise at the first broken promise. Otherwise return the referee, who knows what happened."""

    async def main():
        world = (kind or World)(Random(seed))
        world.referee.narrate = narrate
        await world.run()
        return world.referee

    try:
        return VirtualLoop().run(main())
    except Exception as failure:
        flags = f"--replay {seed} --world {(kind or World).name}"
        failure.add_note(f"Seed {seed} fails. Replay it with: make simulate ARGS='{flags}'")
        raise


class World:
    name = "rooms"

    def __init__(self, rng):
        self.rng = rng
        self.referee = Referee(rng)
        self.nodes = [Node(self.referee, rng) for _ in range(rng.randint(2, 3))]
        self.host, self.guest, self.loner = (Client(name, self.dial, rng) for name in ("Ada", "Bea", "Sol"))
        self.watchers = [Client(f"Watcher {number}", self.dial, rng) for number in range(rng.randint(0, 2))]
        self.clients = [self.host, self.guest, self.loner, *self.watchers]
        self.strikes = []

    def dial(self, client):
        if self.nodes:
            return Socket(self.rng.choice(self.nodes), client, ConnectionChecker(self.referee, client.name), self.rng)
        return None

    async def run(self):
        rng = self.rng
        self.referee.odds = odds = self.some_odds()
        await self.play(rng.uniform(8, 20))
        if rng.random() < (0.5 if self.host.snapshot and self.host.snapshot.phase == "playing" else 0.1):
            await self.lull()
            self.referee.odds = odds
            await self.play(rng.uniform(3, 8))
        await self.wind_down()

    async def wind_down(self, playing=()):
        """The faults stop, and all must come right."""
        _cancel(playing)
        self.referee.on_result = lambda: None
        await asyncio.gather(*self.strikes)
        self.referee.odds = Odds()
        await asyncio.sleep(LATEST)
        await self.converge()
        await self.check_results()

    def some_odds(self):
        """Each run has only some of the faults, since one that is always there can mask another."""
        chances = ([0, 0.3] if "notification" in fault.name else [0, 0, 0.02, 0.06] for fault in fields(Odds))
        return Odds(*map(self.rng.choice, chances))

    # The acts of a run.

    async def play(self, seconds):
        rng = self.rng
        playing = _start(
            people.keep_playing(self.host, partial(people.race, rng), pace=0.7),
            people.keep_playing(self.guest, partial(people.invitation, self.host, "player"), pace=0.7),
            people.keep_playing(self.loner, partial(people.solo_game, rng), pace=1.2),
            *(people.keep_playing(one, partial(people.invitation, self.host, None), pace=2) for one in self.watchers),
        )
        await self.suffer(seconds, faults=rng.randint(1, 5))
        _cancel(playing)

    async def suffer(self, seconds, faults):
        rng = self.rng
        kinds = rng.sample([self.restart, self.outage, self.partition, self.step_back, self.step_back], 3)
        await asyncio.gather(
            asyncio.sleep(seconds), *(_after(rng.uniform(1, seconds), rng.choice(kinds)) for _ in range(faults))
        )

    async def lull(self):
        """Minutes without a move, in which a race may stall or be claimed, but never because of an outage."""
        rng = self.rng
        if rng.random() < 0.7:
            self.referee.odds = Odds()  # Each failed call starts the game's deadlines afresh.
        leavers = [self.loner, *rng.choice([[], [self.guest], [self.guest]])]
        for client in leavers:
            client.disconnect()
        waiting = _start(people.wait_for_rival(self.host, claiming=rng.random() < 0.7))
        await asyncio.sleep(rng.choice([10, 40, 100, 130]))
        await rng.choice([self.outage, self.outage, self.blackout])(rng.uniform(20, 130))
        if rng.random() < 0.3:
            await _after(rng.uniform(0, 4), self.step_back)
        await asyncio.sleep(rng.choice([5, 40, 70]))
        _cancel(waiting)
        for client in leavers:
            if client.request:
                client.reconnect()

    async def converge(self):
        for _ in range(CONVERGE_WITHIN):
            if not (unsettled := [f"{one.name}: {why}" for one in self.clients if (why := self._unsettled(one))]):
                return
            await asyncio.sleep(1)
        raise AssertionError(f"The clients do not converge. {unsettled}")

    async def check_results(self):
        for client in self.clients:
            client.disconnect()
        await asyncio.sleep(1)
        for _ in range(SETTLE_WITHIN):
            if not (waiting := [*self.referee.ranked_sets[FEED], *self.referee.ranked_sets[UNATTENDED]]):
                return check_counts(self.referee)
            await asyncio.sleep(1)
        raise AssertionError(f"With nobody looking, these rooms are never seen to: {waiting}.")

    def _unsettled(self, client):
        if not client.request:
            return None
        if client.status != "live" or client.pending:
            return f"{client.status}, with {len(client.pending)} pending"
        if (seat := client.snapshot.seat) is not None and client.presence.away_since[seat]:
            return "shown as away"
        return self.referee.disagreement(client.snapshot)

    # Faults.

    async def restart(self, seconds=None):
        if self.nodes:
            node = self.nodes.pop(self.rng.randrange(len(self.nodes)))
            killed = self.rng.random() < 0.8
            self._announce("crash" if killed else "drain")
            await node.stop(killed=killed)
            await asyncio.sleep(seconds or self.rng.uniform(0, 4))
            self.nodes.append(Node(self.referee, self.rng))

    async def blackout(self, seconds):
        self.referee.blackouts.append((now(), now() + 1000 * seconds))
        await asyncio.gather(*(self.restart(seconds) for _ in self.nodes))

    async def outage(self, seconds=None):
        seconds = seconds or self.rng.uniform(0, 5)
        self._announce("outage", f"for {seconds:.1f} seconds")
        self.referee.blackouts.append((now(), now() + 1000 * seconds))
        self.referee.outages += 1
        await asyncio.sleep(seconds)
        self.referee.outages -= 1

    async def partition(self):
        """One node loses the store, while the others go on."""
        if self.nodes:
            store = self.rng.choice(self.nodes).store
            self._announce("partition", store.node)
            store.partitions += 1
            await asyncio.sleep(self.rng.uniform(0, 8))
            store.partitions -= 1

    async def step_back(self, writes=None):
        self._announce("step_back")
        self.referee.step_back(writes or self.rng.choice([1, 2, 3, 5, 12]))

    def strike_while_counting(self):
        """Faults at random instants would seldom fall between the writes that count a result."""
        if self.rng.random() < 0.5:
            fault = self.rng.choice([self.restart, self.step_back, partial(self.step_back, writes=1)])
            self.strikes += _start(_after(self.rng.uniform(0, 0.2), fault))

    def _announce(self, fault, detail=""):
        self.referee.faults[fault] += 1
        self.referee.note("fault", f"{fault} {detail}")


async def _after(seconds, fault):
    await asyncio.sleep(seconds)
    await fault()


def _start(*activities):
    return [asyncio.create_task(activity) for activity in activities]


def _cancel(tasks):
    for task in tasks:
        task.cancel()
