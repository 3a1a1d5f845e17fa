"""A run with a tournament: an organiser, and players who come late, sit out, fail to turn up and walk away."""

import asyncio

from solitaire_server.tournaments.replica import JOBS
from tests.simulation.clubs import Friend
from tests.simulation.store import LATEST, Odds
from tests.simulation.tournament_counts import check_tournaments, check_waits, watch_for_double_games
from tests.simulation.world import World

MINUTES = 3
CALM_FOR = 70
"""Seconds, after the faults. It is more than any wait for a rival."""
FINISH_WITHIN = 300
"""Seconds. A game that both have left takes two minutes to stall."""


class Follower(Friend):
    """Like the page, it follows the tournament on each new connection, and repeats what was not answered."""

    code = tournament = None

    def ask_tournament(self, kind, **fields):
        self.enter_room({"type": kind, "code": self.code, **fields})

    def receive(self, socket, message, snapshot):
        if socket is not self._socket:
            return
        if message.type == "tournament":
            self.code, self.tournament = message.code, message
            self.request = {"type": "join_tournament", "code": message.code, "role": "spectator", "games": 3}
        elif message.type == "matched":
            self.go_to(message.room)
        elif message.type == "refused" and self.request["type"] != "join" and message.code != "unavailable":
            self.disconnect()  # It is over, the player is removed, or a step back has taken something.
            self.request = self.tournament = None
            self.code = None if message.code == "no_such_room" else self.code
        else:
            super().receive(socket, message, snapshot)

    def go_to(self, room):
        pass


class Player(Follower):
    is_reliable = True

    def go_to(self, room):
        if self.is_reliable or self.rng.random() < 0.3:
            self.tournament = None
            self.enter_room({"type": "join", "room": room})


class TournamentWorld(World):
    name = "tournament"

    async def run(self):
        rng = self.rng
        self.organiser = Follower("Organiser", self.dial, rng)
        self.players = [Player(f"Player {number}", self.dial, rng) for number in range(rng.randint(2, 6))]
        self.clients = [self.organiser, *self.players]
        for player in self.players:
            player.is_reliable = rng.random() < 0.7
        watch_for_double_games(self.referee)
        self.referee.odds = self.some_odds()
        self.referee.on_result = self.strike_while_counting
        acting = [asyncio.create_task(each) for each in (self.organise(), *map(self.keep_playing, self.players))]
        await self.suffer(rng.uniform(25, 45), faults=rng.randint(0, 4))
        self.referee.on_result = lambda: None
        await asyncio.gather(*self.strikes)
        self.referee.odds = Odds()
        await asyncio.sleep(LATEST + CALM_FOR)
        check_waits(self.referee)
        for task in acting:
            task.cancel()
        for client in self.clients:
            client.disconnect()
        await self.suffer(rng.uniform(5, 70), faults=rng.randint(0, 2))
        await self.finish()
        await self.check_results()
        check_tournaments(self.referee)

    async def organise(self):
        rng, organiser = self.rng, self.organiser
        while True:
            await asyncio.sleep(rng.uniform(0.5, 3))
            shown = organiser.tournament
            if not organiser.request and not organiser.code:
                rules = {"game": rng.choice(["klondike", "nerts"])}
                organiser.enter_room({"type": "create_tournament", "name": "Cup", "minutes": MINUTES, "rules": rules})
            elif not shown and not organiser.request:
                organiser.ask_tournament("join_tournament", role="spectator")
            elif not shown or organiser.request["type"] != "join_tournament":
                continue
            elif shown.phase == "waiting":
                organiser.ask_tournament("start_tournament")
            elif rng.random() < 0.02:
                organiser.ask_tournament("change_tournament", add_bot="easy")
            elif rng.random() < 0.002:
                organiser.ask_tournament("change_tournament", stop_games=True)
            elif rng.random() < 0.01 and shown.standings:
                organiser.ask_tournament("change_tournament", remove=rng.choice(shown.standings).player)

    async def keep_playing(self, player):
        rng = self.rng
        await asyncio.sleep(rng.choice([0, 0, 0, 20]))
        while True:
            await asyncio.sleep(rng.expovariate(0.7))
            snapshot, own = player.snapshot, player.tournament and player.tournament.own
            is_moved = player.code != self.organiser.code
            if not player.request or is_moved or (snapshot and snapshot.result) or (own and _is_resting(own, rng)):
                if self.organiser.code:
                    player.code, player.tournament = self.organiser.code, None
                    player.ask_tournament("join_tournament")
            elif player.tournament and not own:  # A step back has taken their joining.
                player.ask_tournament("join_tournament")
            elif own and own.awaits and rng.random() < 0.02:
                player.ask_tournament("sit_out")
            elif rng.random() < 0.02:
                player.reconnect(noticed_after=rng.choice([0, 4]))
            elif snapshot and snapshot.seat is not None and not player.pending and (kind := _next(snapshot, rng)):
                player.play({"type": kind})

    async def finish(self):
        for _ in range(FINISH_WITHIN):
            if not self.referee.ranked_sets[JOBS]:
                return
            await asyncio.sleep(1)
        raise AssertionError("With nobody connected, the tournament never ends.")


def _is_resting(own, rng):
    return own.standing.status in ("between_games", "sitting_out") and rng.random() < 0.3


def _next(snapshot, rng):
    if snapshot.phase == "waiting":
        return not snapshot.seats[snapshot.seat].ready and "ready"
    return snapshot.phase == "playing" and rng.choice(["draw", "stuck", "stuck", "resign"])
