"""The released history, statistics and leaderboard, which worked from all of a player's games, in today's terms."""

from datetime import date
from random import SystemRandom
from typing import Any

from solitaire_protocol.lobby import Leader
from solitaire_protocol.records import GameRecord, RaceSummary, Summary
from solitaire_server.lobby.leaderboard import Leaderboard
from solitaire_server.players import identity, keys, results
from solitaire_server.players.games import StoredGame
from solitaire_server.players.history import GameHistory
from solitaire_server.players.totals import RATING, Totals
from solitaire_server.rooms.anonymity import people_in
from solitaire_server.rooms.config import Skill
from solitaire_server.rooms.state import Room
from solitaire_server.runtime.feed import ResultFeed
from solitaire_server.store import SetScore, Store
from solitaire_server.store.records import Record, put
from solitaire_server.time_source import TimeSource

RATINGS = "ratings"


class Standing(Record):
    leader: Leader


def _totals(games: list[GameRecord]) -> Totals:
    return Totals.of_games([StoredGame(game=game) for game in games])


def summarise(games: list[GameRecord]) -> list[Summary]:
    return _totals(games).solo_summaries()


def summarise_races(games: list[GameRecord]) -> RaceSummary:
    return _totals(games).race_summary()


def skill_after(games: list[GameRecord]) -> Skill:
    return _totals(games).rating.skill


def days_won(games: list[GameRecord], draw: int) -> list[date]:
    return _totals(games).days_won(draw)


async def enter(self: Leaderboard, player: str, name: str, games: list[GameRecord]) -> None:
    store = self._store
    await put(store, keys.totals(player), RATING, _totals(games).rating)
    if name and not await store.swap(keys.profile(player), identity.KEY, None, named_identity(name)):
        await identity.rename(store, player, name)
    await self.update(player)


def named_identity(name: str) -> str:
    return identity.Identity(token_hash=SystemRandom().randbytes(32).hex(), name=name).write()


async def forget(self: GameHistory, player: str) -> None:
    """As released: the finished games and the rating, but no room."""
    store = self._store
    await store.clear(keys.games(player))
    while games := await store.page(keys.history(player), 0, 500):
        await store.write(*(SetScore(keys.history(player), game.member, None) for game in games))
    await results.recount(store, player, deleted_at=self._time.now())
    await Leaderboard(store, self._time).update(player)


class Ledger(GameHistory):
    """A history with a feed of its own, which tells the given lists of each game that a player expects."""

    def __init__(self, store: Store, time: TimeSource, dailies: Any, leaderboard: Any) -> None:
        super().__init__(store, time, ResultFeed(store, time))
        self._dailies = dailies
        self._leaderboard = leaderboard
        self._feed.subscribe(self._tell_lists, self.stop_expecting)

    async def count(self, room: Room) -> None:
        await self._feed.publish(room)

    async def forget(self, player: str) -> None:
        await forget(self, player)
        await self._leaderboard.enter(player, "", [])

    async def _tell_lists(self, room: Room) -> bool:
        for index, seat in people_in(room.seats).items():
            if await self.expects(seat.player, room.code) and await self._record(room, index, had_help=False):
                await self._dailies.count(room, index)
                if room.config.policy.rated:
                    await self._leaderboard.enter(seat.player, seat.name, await self.games(seat.player))
        return False
