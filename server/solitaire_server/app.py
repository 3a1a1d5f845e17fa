"""The parts of a node, put together: all that a command's handler may need."""

import asyncio
from functools import partial
from random import Random

from solitaire_server.advice.hint_service import HintService
from solitaire_server.advice.pool import Pool
from solitaire_server.advice.winnable import WinnableDeals
from solitaire_server.bots.hook import PlayBots
from solitaire_server.clubs.channels import Channels
from solitaire_server.clubs.open_games import TellClub
from solitaire_server.clubs.service import ClubService
from solitaire_server.clubs.storage import ClubStorage
from solitaire_server.lobby.daily import PLAYER_COLLECTIONS, Dailies
from solitaire_server.lobby.leaderboard import Leaderboard
from solitaire_server.lobby.live_list import KeepListed, LiveList
from solitaire_server.lobby.quick_match import Matchmaker
from solitaire_server.moderation.measures import Measures
from solitaire_server.moderation.reports import Reports
from solitaire_server.players.deletion import Deletions
from solitaire_server.players.expiry import IdleIdentities
from solitaire_server.players.history import GameHistory
from solitaire_server.players.name_rules import forbid
from solitaire_server.players.sequels import Sequels
from solitaire_server.players.word_list import WordList
from solitaire_server.reviews.service import Reviews
from solitaire_server.reviews.trends import Trends
from solitaire_server.runtime.clock import StoreClock
from solitaire_server.runtime.context import DAY, RoomContext
from solitaire_server.runtime.feed import ResultFeed
from solitaire_server.runtime.hooks import CountResult, KeepScheduled, OpenRematch, RoomHook
from solitaire_server.runtime.packing import PackAfterLastEntry, Packer
from solitaire_server.runtime.registry import RoomRegistry
from solitaire_server.runtime.replica import Replica
from solitaire_server.settings import Settings
from solitaire_server.store import Store
from solitaire_server.time_source import TimeSource
from solitaire_server.tournaments.scores import ReportScores
from solitaire_server.tournaments.service import TournamentService
from solitaire_server.tournaments.stray_games import CallOffStrayGame

QUICK_QUEUE = 128


class App:
    def __init__(self, settings: Settings, store: Store, time: TimeSource, rng: Random) -> None:
        self.store = store
        if settings.forbidden_words:
            forbid(store, WordList.read(settings.forbidden_words))
        self.clock = clock = StoreClock(store, time)
        self.pool = Pool(workers=settings.solvers)
        self.quick_pool = Pool(workers=settings.solvers, queue=QUICK_QUEUE)
        """For hints and reviews, which take moments and must not wait behind a search of ten seconds."""
        self.hints = HintService(self.quick_pool)
        self.reviews = Reviews(self.quick_pool)
        self.trends = Trends(store, self.reviews)
        self.winnable_deals = WinnableDeals(self.pool, rng)
        self.dailies = Dailies(store, clock, self.winnable_deals)
        self.leaderboard = Leaderboard(store, clock)
        self.live_list = LiveList(store, clock)
        self.feed = ResultFeed(store, clock)
        self.packer = Packer(store, clock)
        self.history = GameHistory(store, clock, self.feed, self.dailies.had_help)
        self.sequels = Sequels(store, clock)
        self.context = RoomContext(
            store,
            clock,
            self.history,
            countdown=round(settings.countdown * 1000),
            keep_unfinished=round(settings.keep_unfinished_days * DAY),
            keep_finished=round(settings.keep_finished_days * DAY),
            rng=rng,
            keep_tournaments=round(settings.keep_tournament_days * DAY),
        )
        club_storage = ClubStorage(self.context)
        club_channels = Channels(self.context, club_storage)
        tell_club = partial(TellClub, club_storage, club_channels)
        open_rematch = partial(OpenRematch, club_terms=club_storage.terms_for)

        def call_off_stray(replica: Replica) -> RoomHook:
            return CallOffStrayGame(self.tournaments.registry, replica)

        self.registry = RoomRegistry(
            self.context,
            hooks=[
                CountResult,
                PackAfterLastEntry,
                KeepScheduled,
                open_rematch,
                KeepListed,
                tell_club,
                call_off_stray,
                ReportScores,
                PlayBots,
            ],
        )
        self.clubs = ClubService(self.registry, club_storage, club_channels)
        self.tournaments = TournamentService(self.registry, self.clubs)
        self.matchmaker = Matchmaker(self.context)
        self.reports = Reports(store, clock)
        self.measures = Measures(store, clock, self.leaderboard)
        self.deletions = Deletions(
            self.registry,
            self.history,
            self.feed,
            [
                self.leaderboard.update,
                self.dailies.forget,
                self.live_list.forget,
                self.tournaments.forget,
                self.clubs.forget,
                self.reports.forget,
                self.trends.forget,
            ],
        )
        self.idle_identities = IdleIdentities(
            store,
            clock,
            self.history,
            round(settings.keep_idle_days * DAY * 1000),
            PLAYER_COLLECTIONS,
            self.clubs.has_member,
        )
        self.feed.subscribe(
            self.history.record,
            self.leaderboard.record,
            self.dailies.record,
            self.matchmaker.release,
            self.clubs.record,
            self.tournaments.record,
            self.sequels.record,
            self.packer.record,
            self.history.stop_expecting,
        )
        self._workers: list[asyncio.Task[None]] = []

    def start(self) -> None:
        """Begin the work that goes on with nobody connected."""
        parts = (
            self.clock,
            self.feed,
            self.packer,
            self.registry,
            self.matchmaker,
            self.live_list,
            self.deletions,
            self.idle_identities,
            self.dailies,
            self.clubs.expiry,
            self.tournaments,
            self.reports,
            self.measures,
        )
        self._workers = [asyncio.create_task(part.run()) for part in parts]

    async def close(self) -> None:
        for worker in self._workers:
            worker.cancel()
        self.winnable_deals.close()
        self.trends.close()
        self.reviews.close()
        await self.pool.close()
        await self.quick_pool.close()
        await self.matchmaker.close()
        await self.clubs.channels.close()
        await self.tournaments.registry.close()
        await self.registry.close()
