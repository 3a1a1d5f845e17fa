"""The best-rated players."""

from solitaire_protocol.lobby import Leader
from solitaire_protocol.records import GameRecord
from solitaire_server.lobby.ttl_cache import TtlCache
from solitaire_server.players.ratings import PROVISIONAL_GAMES, skill_after
from solitaire_server.store import Store
from solitaire_server.store.records import Record, put
from solitaire_server.time_source import TimeSource

LEADERS = 50
COLLECTION = "ratings"


class Standing(Record):
    leader: Leader


class Leaderboard:
    def __init__(self, store: Store, time: TimeSource) -> None:
        self._store = store
        self.top = TtlCache(self._read, time, milliseconds=5_000)

    async def enter(self, player: str, name: str, games: list[GameRecord]) -> None:
        rated = sum(game.rating is not None for game in games)
        leader = Leader(
            player=player,
            name=name,
            rating=skill_after(games).rating,
            games=rated,
            provisional=rated < PROVISIONAL_GAMES,
        )
        await put(self._store, COLLECTION, player, Standing(leader=leader) if rated else None)
        self.top.invalidate()

    async def _read(self) -> list[Leader]:
        leaders = (standing.leader for standing in await Standing.read_collection(self._store, COLLECTION))
        return sorted(leaders, key=lambda leader: (leader.provisional, -leader.rating))[:LEADERS]
