"""The parts of a node, put together."""

from random import Random

from solitaire_server.advice.pool import Pool
from solitaire_server.advice.winnable import WinnableDeals
from solitaire_server.bots.hook import PlayBots
from solitaire_server.lobby.daily import Dailies
from solitaire_server.lobby.leaderboard import Leaderboard
from solitaire_server.lobby.live_list import KeepListed, WatchList
from solitaire_server.lobby.quick_match import Matchmaker
from solitaire_server.players.history import Ledger
from solitaire_server.runtime.context import House
from solitaire_server.runtime.hooks import CountResult, OpenRematch
from solitaire_server.runtime.registry import Hall
from solitaire_server.settings import Settings
from solitaire_server.store import Store
from solitaire_server.time_source import Timekeeper

DAY = 86_400


class Services:
    def __init__(self, settings: Settings, store: Store, time: Timekeeper, chance: Random) -> None:
        self.pool = Pool(workers=settings.solvers)
        self.winnable_deals = WinnableDeals(self.pool, chance)
        self.dailies = Dailies(store, time, self.winnable_deals)
        self.leaderboard = Leaderboard(store, time)
        self.watch_list = WatchList(store, time)
        self.ledger = Ledger(store, time, self.dailies, self.leaderboard)
        self.house = House(
            store,
            time,
            self.ledger,
            countdown=round(settings.countdown * 1000),
            keep_unfinished=round(settings.keep_unfinished_days * DAY),
            keep_finished=round(settings.keep_finished_days * DAY),
            chance=chance,
        )
        self.hall = Hall(self.house, duties=[CountResult, OpenRematch, KeepListed, PlayBots])
        self.matchmaker = Matchmaker(self.house)

    async def close(self) -> None:
        self.winnable_deals.close()
        await self.pool.close()
        await self.matchmaker.close()
        await self.hall.close()
