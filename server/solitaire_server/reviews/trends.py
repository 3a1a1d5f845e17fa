"""A player's pace and missed plays, race by race.

A review costs more than playing the race did, so it is worked out only once the player looks. The figures are then
stored, and outlast the race's log.
"""

import asyncio
from functools import partial

from pydantic import Field

from solitaire_protocol.records import GameRecord
from solitaire_protocol.review import TrendPoint
from solitaire_server.formats import Unreadable
from solitaire_server.players import keys
from solitaire_server.players.games import StoredGame
from solitaire_server.players.results import place_of
from solitaire_server.reviews.service import Reviews
from solitaire_server.runtime.code_space import holds_room
from solitaire_server.runtime.rebuild import rebuild_room
from solitaire_server.runtime.single_flight import SingleFlight
from solitaire_server.store import SetRecord, Store
from solitaire_server.store.records import Record

RACES = 30
GAMES_SEARCHED = 200
"""Of any kind, for the races among them."""
FEWEST_MOVES = 5
KEY = "races"


class Trend(Record):
    points: list[TrendPoint] = Field(default_factory=list)
    """The oldest first."""
    until: int = 0
    """The races that ended before this have been looked at."""


class Trends:
    def __init__(self, store: Store, reviews: Reviews) -> None:
        self._store = store
        self._reviews = reviews
        self._updating = SingleFlight[list[TrendPoint]]()

    async def of(self, player: str) -> list[TrendPoint]:
        return await self._updating.run(player, partial(self._update, player))

    async def forget(self, player: str) -> None:
        await self._store.clear(keys.trend(player))

    def close(self) -> None:
        self._updating.close()

    async def _update(self, player: str) -> list[TrendPoint]:
        """Each race is stored as it is done, so a busy worker or a lost node wastes nothing."""
        trend = await Trend.get(self._store, keys.trend(player), KEY) or Trend()
        for race in await self._new_races(player, trend):
            if point := await self._point(player, race):
                trend.points = [*trend.points, point][-RACES:]
            trend.until = race.finished_at
            place = place_of(player, race)
            still_there = place._replace(old=place.new)
            if not await self._store.write(still_there, SetRecord(keys.trend(player), KEY, trend.write())):
                return []  # The player is deleting their games.
        return trend.points

    async def _new_races(self, player: str, trend: Trend) -> list[GameRecord]:
        """The oldest first. A race with no clock has no pace to speak of."""
        store, known = self._store, {point.room for point in trend.points}
        places = await store.between(keys.history(player), -(2**53), -trend.until, GAMES_SEARCHED)
        codes = [place.member for place in places if place.member not in known]
        found = await asyncio.gather(*(StoredGame.get(store, keys.games(player), code) for code in codes))
        games = [stored.game for stored in found if stored]
        return [game for game in games if game.mode == "race" and not game.rules.no_clock][:RACES][::-1]

    async def _point(self, player: str, race: GameRecord) -> TrendPoint | None:
        """None if its log has expired or is damaged, or if the player hardly began."""
        lines = await self._store.read(race.room)
        try:
            room = await rebuild_room(race.room, lines) if holds_room(lines) else None
        except Unreadable:
            return None
        if not room or room.finished_at != race.finished_at or (seat := room.seat_of(player)) is None:
            return None
        own = (await self._reviews.of(race.room, lines)).seats[seat]
        point = TrendPoint(room=race.room, finished_at=race.finished_at, per_minute=own.per_minute, missed=own.missed)
        return point if own.moves >= FEWEST_MOVES else None
