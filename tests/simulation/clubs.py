"""A run with two friends, who make a club of a game and play matches in it under house rules."""

import asyncio

from solitaire_server.clubs.channels import NOTE_LIFE
from tests.simulation import people
from tests.simulation.client import Client
from tests.simulation.club_counts import check_clubs, check_matches, stored_clubs
from tests.simulation.world import World

HABITS = {"draw": 4, "stuck": 4, "resign": 3, "pause": 1}
DROP_ODDS = 0.02


class Friend(Client):
    protocol = 2


class ClubTab(Friend):
    """A friend's second connection, which makes a club and follows it."""

    club = None

    def __init__(self, friend):
        super().__init__(f"{friend.name}'s club", friend._dial, friend.rng)
        self._token = friend._token

    def receive(self, socket, message, snapshot):
        if socket is not self._socket or message.type == "welcome":
            super().receive(socket, message, snapshot)
        elif message.type == "club":
            self.club, self.request = message, {"type": "join_club", "code": message.code}
        elif getattr(message, "code", None) == "unavailable":
            self.reconnect()
        else:  # A step back has taken the game's result, or the club.
            self.disconnect()
            self.club = self.request = None


class ClubWorld(World):
    name = "clubs"

    async def run(self):
        rng = self.rng
        self.host, self.guest, watcher = self.clients = [Friend(name, self.dial, rng) for name in ("Ada", "Bea", "Wes")]
        self.tabs = {}
        self.referee.odds = self.some_odds()
        self.referee.on_result = self.strike_while_counting
        playing = [
            asyncio.create_task(self.keep_playing(self.host, self.new_game)),
            asyncio.create_task(self.keep_playing(self.guest, lambda: people.invitation(self.host, "player"))),
            asyncio.create_task(people.keep_playing(watcher, lambda: people.invitation(self.host, "spectator"), 1)),
        ]
        await self.suffer(rng.uniform(25, 50), faults=rng.randint(0, 4))
        await self.wind_down(playing)
        await asyncio.sleep(NOTE_LIFE / 1000)
        check_matches(self.referee)
        check_clubs(self.referee)
        self.check_followers()
        for tab in self.tabs.values():
            tab.disconnect()

    def new_game(self):
        rng, tab = self.rng, self.tabs.get(self.host)
        game = {
            "type": "create",
            "mode": "race",
            "seats": rng.choice([2, 3]),
            "rules": {"draw": 3, "shift": rng.random() < 0.5, "no_clock": rng.random() < 0.2},
            "match": rng.choice([{"wins": 2}, {"wins": 3}, {"points": 20}]),
        }
        return game | {"club": tab.club.code} if tab and tab.club else game

    async def keep_playing(self, friend, choose_room):
        while True:
            await asyncio.sleep(self.rng.expovariate(3))
            if friend.snapshot and friend.snapshot.result:
                self.make_a_club(friend, friend.snapshot)
            people.step_in_match(friend, choose_room, _next, DROP_ODDS, lambda: self.is_done_with_the_room(friend))

    def is_done_with_the_room(self, friend):
        own, hosts = friend.snapshot, self.host.snapshot
        if friend is self.host:
            return own and own.match.winners and self.rng.random() < 0.2
        return own and hosts and hosts.room != own.room and (own.result or own.phase == "waiting") and not hosts.result

    def make_a_club(self, friend, snapshot):
        tab = self.tabs[friend] = self.tabs.get(friend) or ClubTab(friend)
        if not tab.request:
            tab.enter_room({"type": "create_club", "room": snapshot.room})

    def check_followers(self):
        clubs = stored_clubs(self.referee)
        for tab in self.tabs.values():
            if tab.club:
                assert tab.club.played == clubs[tab.club.club_id]["played"], f"{tab.name} shows an old club."


def _next(snapshot, rng):
    own, pause = snapshot.seats[snapshot.seat], snapshot.clock.pause
    if snapshot.phase == "waiting" and snapshot.seat == 0 and len(snapshot.seats) > 2 and snapshot.seats[1]:
        return {"type": "configure", "seats": 2, "handicap": [rng.randint(0, 9), rng.randint(0, 9)]}
    if snapshot.phase == "waiting":
        return not own.ready and {"type": "ready"}
    if snapshot.phase == "finished":
        return not own.rematch and {"type": "rematch"}
    if pause:
        return snapshot.seat not in pause.agreed and {"type": "pause", "paused": False}
    return snapshot.phase == "playing" and {"type": rng.choices(list(HABITS), list(HABITS.values()))[0]}
