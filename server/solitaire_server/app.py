"""The parts of a node, put together: all that a command's handler may need."""

from random import Random

from solitaire_server.advice.pool import Pool
from solitaire_server.advice.winnable import WinnableDeals
from solitaire_server.bots.hook import PlayBots
from solitaire_server.lobby.daily import Dailies
from solitaire_server.lobby.leaderboard import Leaderboard
from solitaire_server.lobby.live_list import KeepListed, LiveList
from solitaire_server.lobby.quick_match import Matchmaker
from solitaire_server.players.history import GameHistory
from solitaire_server.runtime.context import RoomContext
from solitaire_server.runtime.hooks import CountResult, OpenRematch
from solitaire_server.runtime.registry import RoomRegistry
from solitaire_server.settings import Settings
from solitaire_server.store import Store
from solitaire_server.time_source import TimeSource

DAY = 86_400


class App:
    def __init__(self, settings: Settings, store: Store, time: TimeSource, rng: Random) -> None:
        self.pool = Pool(workers=settings.solvers)
        self.winnable_deals = WinnableDeals(self.pool, rng)
        self.dailies = Dailies(store, time, self.winnable_deals)
        self.leaderboard = Leaderboard(store, time)
        self.live_list = LiveList(store, time)
        self.history = GameHistory(store, time, self.dailies, self.leaderboard)
        self.context = RoomContext(
            store,
            time,
            self.history,
            countdown=round(settings.countdown * 1000),
            keep_unfinished=round(settings.keep_unfinished_days * DAY),
            keep_finished=round(settings.keep_finished_days * DAY),
            rng=rng,
        )
        self.registry = RoomRegistry(self.context, hooks=[CountResult, OpenRematch, KeepListed, PlayBots])
        self.matchmaker = Matchmaker(self.context)

    async def close(self) -> None:
        self.winnable_deals.close()
        await self.pool.close()
        await self.matchmaker.close()
        await self.registry.close()
