"""The best-rated players."""

from solitaire_protocol.lobby import Leader
from solitaire_protocol.records import GameRecord
from solitaire_server.lobby.ttl_cache import Recent
from solitaire_server.players.ratings import PROVISIONAL_GAMES, skill_after
from solitaire_server.store import Store
from solitaire_server.store.records import Record, put
from solitaire_server.time_source import Timekeeper

LEADERS = 50
SHELF = "ratings"


class Standing(Record):
    leader: Leader


class Leaderboard:
    def __init__(self, store: Store, time: Timekeeper) -> None:
        self._store = store
        self.top = Recent(self._read, time, milliseconds=5_000)

    async def enter(self, player: str, name: str, games: list[GameRecord]) -> None:
        rated = sum(game.rating is not None for game in games)
        leader = Leader(
            player=player,
            name=name,
            rating=skill_after(games).rating,
            games=rated,
            provisional=rated < PROVISIONAL_GAMES,
        )
        await put(self._store, SHELF, player, Standing(leader=leader) if rated else None)
        self.top.forget()

    async def _read(self) -> list[Leader]:
        leaders = (standing.leader for standing in await Standing.read_shelf(self._store, SHELF))
        return sorted(leaders, key=lambda leader: (leader.provisional, -leader.rating))[:LEADERS]
