"""A run between rooms: strangers who race for ratings and walk out, a player of the daily deal, and then nobody."""

import asyncio
from collections import Counter
from functools import cache
from itertools import pairwise

from harness.offline_room import OfflineRoom
from harness.winning_lines import SHORTEST
from solitaire_server.lobby import daily_deals
from solitaire_server.players.ratings import RACES_A_DAY
from solitaire_server.rooms.rating import NEWCOMER
from tests.simulation.client import Client
from tests.simulation.referee import now
from tests.simulation.store import LATEST, Odds
from tests.simulation.world import World

SEEK = {"type": "seek"}


class Seeker(Client):
    def receive(self, socket, message, snapshot):
        room = message.room if message.type == "matched" else getattr(message, "params", {}).get("room")
        if socket is self._socket and self.request == SEEK and room:  # A new race, or the one that they had left.
            self.enter_room({"type": "join", "room": room})
        else:
            super().receive(socket, message, snapshot)


class LobbyWorld(World):
    name = "lobby"

    async def run(self):
        rng = self.rng
        self.clients = [Seeker(f"Seeker {number}", self.dial, rng) for number in range(rng.randint(2, 5))]
        self.referee.odds = self.some_odds()
        self.referee.on_result = self.strike_while_counting
        racing = [asyncio.create_task(self.keep_racing(client)) for client in self.clients]
        if rng.random() < 0.3:
            racing.append(asyncio.create_task(self.win_the_daily_deal()))
        await self.suffer(rng.uniform(15, 35), faults=rng.randint(0, 4))
        for task in racing:
            task.cancel()
        for client in self.clients:
            await asyncio.sleep(rng.random())
            client.disconnect()
        self.referee.on_result = lambda: None
        await asyncio.gather(*self.strikes)
        await self.suffer(3, faults=rng.randint(0, 2))
        self.referee.odds = Odds()
        await asyncio.sleep(LATEST)
        await self.check_results()
        self.check_races()

    async def keep_racing(self, client):
        rng = self.rng
        while True:
            await asyncio.sleep(rng.expovariate(2))
            snapshot = client.snapshot
            if not client.request or (snapshot and snapshot.result):
                client.enter_room(SEEK)
            elif rng.random() < 0.03:
                client.ask_in_another_tab("seek", stay=rng.uniform(0, 2))
            elif rng.random() < 0.02:
                client.reconnect()
            elif snapshot and snapshot.seat is not None and not client.pending:
                for kind in _next_commands(snapshot, rng):
                    client.play({"type": kind})

    async def win_the_daily_deal(self):
        key = daily_deals.key_of(daily_deals.day_of(now()), SHORTEST["draw"])
        self.referee.collections[daily_deals.COLLECTION][key] = daily_deals.Published(deal=SHORTEST["deal"]).write()
        self.clients.append(client := Client("Dee", self.dial, self.rng))
        client.enter_room({"type": "create", "mode": "solo", "daily": "today", "rules": {"draw": SHORTEST["draw"]}})
        while True:
            await asyncio.sleep(0.2)
            if client.snapshot and not client.pending:
                for command in _winning_line()[client.snapshot.moves :][:30]:
                    client.play(command)

    def check_races(self):
        rooms = [history.room for history in self.referee.histories.values() if history.room]
        self.referee.happenings["daily"] += sum(bool(room.config.daily and room.result) for room in rooms)
        rooms = [room for room in rooms if not room.is_solo]
        assert all(room.result for room in rooms), "A match was left unfinished."
        self.referee.happenings["rated"] += sum(bool(room.ratings) for room in rooms)
        self.referee.happenings["same_rival"] += sum(not room.config.policy.rated for room in rooms)
        if self.referee.faults["step_back"]:  # It can lose the record that a player is in a race.
            return
        rated = sorted((room for room in rooms if room.ratings), key=lambda room: room.finished_at)
        pairs = Counter(frozenset(seat.player for seat in room.seats) for room in rated)
        assert max(pairs.values(), default=0) <= RACES_A_DAY, "Two players had too many rated races."
        for player in sorted({player for pair in pairs for player in pair}):
            own = [(room, seat) for room in rated if (seat := room.seat_of(player)) is not None]
            ratings = [(room.config.skills[seat].rating, room.ratings[seat].points) for room, seat in own]
            for (before, points), (after, _) in pairwise([(NEWCOMER.rating, 0), *ratings]):
                assert before + points == after, "A race began from a rating that was out of date."


@cache
def _winning_line():
    game, commands = OfflineRoom(deal=SHORTEST["deal"], draw=SHORTEST["draw"]), []
    for step in SHORTEST["moves"]:
        if not game.result:
            commands.append({"type": "draw"} if step == "draw" else game.move(step, 0))
            game.play(step)
    return commands


def _next_commands(snapshot, rng):
    if snapshot.phase == "waiting" and not snapshot.seats[snapshot.seat].ready:
        return ["ready"]
    if snapshot.phase != "playing":
        return []
    if snapshot.moves < 12 and rng.random() < 0.9:
        return ["draw"] * 5
    return [rng.choice(["resign", "resign", "stuck", "draw"])]
