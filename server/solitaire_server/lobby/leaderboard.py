"""The best-rated players, and anyone's place among them."""

import asyncio

from solitaire_protocol.lobby import Leader
from solitaire_server.lobby.ttl_cache import TtlCache
from solitaire_server.players.identity import ranked_names_of, why_unranked
from solitaire_server.players.ratings import Rating
from solitaire_server.players.results import rating_of
from solitaire_server.rooms.anonymity import people_in
from solitaire_server.rooms.state import Room
from solitaire_server.store import SetScore, Store
from solitaire_server.time_source import TimeSource

LEADERS = 50
RANKED_SET = "leaders"
"""Of every ranked player who has a rating. It only orders them; the rating itself is among the player's totals."""
PROVISIONAL = 2**20
"""Added to the score of a provisional rating, which puts it after all the others."""


class Leaderboard:
    def __init__(self, store: Store, time: TimeSource) -> None:
        self._store = store
        self.top = TtlCache(self._read, time, milliseconds=1_000)

    async def record(self, room: Room) -> bool:
        """The feed's consumer. It follows the one for ratings, which may have counted an ending since rolled back."""
        people = people_in(room.seats).values() if room.config.policy.rated else ()
        return any(await asyncio.gather(*(self.update(seat.player) for seat in people)))

    async def update(self, player: str) -> bool:
        """Bring a player's place in line with their rating, and with whether they are ranked. False if it was."""
        changed = False
        while True:  # Either may change between the read and the write.
            old = await self._store.score(RANKED_SET, player)
            if old == (new := (await self._rating_and_score(player))[1]):
                self.top.invalidate()
                return changed
            await self._store.write(SetScore(RANKED_SET, player, new, old))
            changed = True

    async def standing(self, player: str, name: str) -> Leader | None:
        rating, score = await self._rating_and_score(player)
        if score is None:
            return None
        return _leader(player, name, rating, place=1 + await self._store.count(RANKED_SET, below=score))

    async def players(self) -> int:
        return await self._store.count(RANKED_SET)

    async def _rating_and_score(self, player: str) -> tuple[Rating, int | None]:
        rating, unranked = await asyncio.gather(rating_of(self._store, player), why_unranked(self._store, player))
        return rating, None if unranked else score_of(rating)

    async def _read(self) -> list[Leader]:
        best = await self._store.page(RANKED_SET, 0, LEADERS)
        players, scores = [each.member for each in best], [each.score for each in best]
        names = await ranked_names_of(self._store, players)
        ratings = await asyncio.gather(*(rating_of(self._store, player) for player in players))
        return [
            _leader(player, names[player], rating, place=1 + scores.index(score))
            for player, score, rating in zip(players, scores, ratings, strict=True)
            if player in names and rating.games
        ]


def score_of(rating: Rating) -> int | None:
    return PROVISIONAL * rating.is_provisional - rating.skill.rating if rating.games else None


def _leader(player: str, name: str, rating: Rating, place: int) -> Leader:
    points, provisional = rating.skill.rating, rating.is_provisional
    return Leader(player=player, name=name, rating=points, games=rating.games, provisional=provisional, place=place)
