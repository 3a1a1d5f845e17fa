"""From format 1 to format 2.

Format 1 kept every identity in one collection. That is emptied last, so while it holds anything the migration is
unfinished. Every step is safe to repeat, and the next start does them all again.
"""

import logging
import re
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import closing
from datetime import date
from typing import TypeVar
from zlib import crc32

from solitaire_server.lobby.daily_migration import migrate_day
from solitaire_server.lobby.leaderboard import Leaderboard
from solitaire_server.migration.lock import alone_in
from solitaire_server.migration.logs import is_instant, outline_of
from solitaire_server.migration.progress import BATCH, ShowProgress, batches, log_progress, together
from solitaire_server.migration.survey import OldPlayer, Survey
from solitaire_server.players import identity, keys, results
from solitaire_server.players.games import StoredGame
from solitaire_server.players.identity import Identity
from solitaire_server.runtime.context import UNATTENDED
from solitaire_server.runtime.feed import publication
from solitaire_server.runtime.packing import PACKING
from solitaire_server.store import SetRecord, SetScore, Store, open_reader
from solitaire_server.store.records import pages, report_unreadable
from solitaire_server.time_source import TimeSource

log = logging.getLogger(__name__)

DROPPED = ("ratings", "queues", "listed")
"""The first is worked out again from the games. The others were true for a few seconds."""
READS_AT_ONCE = 50
"""Of logs, and of players' games. Either can be long."""
_DAILY_LIST = re.compile(r"daily:(\d{4}-\d\d-\d\d):([13])")
PACK_WITHIN = 3_600_000
"""Finished games are left to the running nodes, spread over this long, so that the site is down no longer for it."""

T = TypeVar("T")


async def migrate(store: Store, url: str, time: TimeSource, progress: ShowProgress = log_progress) -> None:
    """Return once the store, which is open at `url`, is of today's format throughout."""
    if not await _is_unfinished(store):
        return
    async with alone_in(store, time):
        if await _is_unfinished(store):
            log.info("Migrating the store from format 1. It is safe to stop this; the next start finishes it.")
            with closing(Survey()) as survey:
                await _Migration(store, time, survey, progress).run(url)
            log.info("The store is migrated.")


async def _is_unfinished(store: Store) -> bool:
    return any(await store.scan(identity.COLLECTION))


class _Migration:
    def __init__(self, store: Store, time: TimeSource, survey: Survey, progress: ShowProgress) -> None:
        self._store = store
        self._time = time
        self._survey = survey
        self._progress = progress
        self._leaderboard = Leaderboard(store, time)

    async def run(self, url: str) -> None:
        store, survey = self._store, self._survey
        async with open_reader(url) as reader:  # Only briefly: SQLite's journal grows for as long as one is open.
            days = _days_among(await reader.collections())
            rooms = await reader.rooms()
        with self._progress("Reading players", None) as advance:
            async for page in pages(store, identity.COLLECTION):
                for batch in batches(page.items(), lambda _: BATCH // READS_AT_ONCE):
                    await together(self._read_player(*each) for each in batch)
                    advance(len(batch))
        await self._step("Reading rooms", len(rooms), self._read_room, batches(rooms, lambda _: BATCH // READS_AT_ONCE))
        players = batches(survey.players(), lambda old: 2 + old.games)
        await self._step("Migrating players", survey.count_players(), self._move_player, players)
        await self._step("Migrating daily lists", len(days), self._move_day, ([day] for day in days))
        for collection in (*DROPPED, identity.COLLECTION):
            await store.clear(collection)

    async def _step(self, name: str, total: int, work: Callable[[T], Awaitable[None]], of: Iterable[list[T]]) -> None:
        with self._progress(name, total) as advance:
            for batch in of:
                await together(_unless_damaged(name, work, item) for item in batch)
                advance(len(batch))

    async def _read_player(self, player: str, stored: str) -> None:
        count = 0
        async for games in self._games(player):
            count += len(games)
            for _, _, each in games:
                if each.game.rivals:
                    self._survey.add_record(player, each.game)
        found = Identity.read_or_skip(self._store, identity.COLLECTION, player, stored)
        self._survey.add_player(OldPlayer(player, stored, found.name if found else None, count))

    async def _read_room(self, code: str) -> None:
        """Note who played. See to it that a deletion finds the room, the feed its result, and a quick match an end."""
        store, now = self._store, self._time.now()
        if not (room := outline_of(code, await store.read(code))):
            return
        if room.finished_at and len(room.seating) > 1:
            self._survey.add_log(code, room.finished_at, room.seating)
        if room.finished_at:
            await store.write(SetScore(PACKING, code, now + crc32(code.encode()) % PACK_WITHIN, old=None))
        if room.is_paired and not room.finished_at:
            await store.write(SetScore(UNATTENDED, code, now, old=None))
        for player in filter(self._survey.has_player, sorted(room.players)):
            if await store.get(keys.open_games(player), code) is not None:
                if room.finished_at and player in room.seating:
                    await store.write(publication(code, now)._replace(old=None))
            elif await store.get(keys.games(player), code) is None:
                await store.write(SetScore(keys.other_rooms(player), code, now, old=None))

    async def _move_player(self, old: OldPlayer) -> None:
        store, player, now = self._store, old.player, self._time.now()
        stored = old.identity  # A damaged one moves as it is. Left behind, it would begin a migration at every start.
        if old.name is not None:
            stored = Identity.read(stored).model_copy(update={"seen_at": now}).write()
        await store.write(identity.idle_review(player, now)._replace(old=None))
        await store.swap(keys.profile(player), identity.KEY, None, stored)
        if old.games:
            async for games in self._games(player):
                await together(self._move_game(player, *each) for each in games)
            await results.recount(store, player)
            await self._leaderboard.update(player)

    async def _move_game(self, player: str, code: str, text: str, stored: StoredGame) -> None:
        if "rival_ids" not in stored.model_fields_set:
            stored.rival_ids, stored.is_migrated = self._survey.rival_ids(player, stored.game), True
            record = SetRecord(keys.games(player), code, stored.write(), old=text)
            await self._store.write(record, results.place_of(player, stored.game))

    async def _move_day(self, which: tuple[date, int]) -> None:
        await migrate_day(self._store, *which)

    async def _games(self, player: str) -> AsyncIterator[list[tuple[str, str, StoredGame]]]:
        """Pages of the games that can be read, each with its key and its text."""
        store, collection = self._store, keys.games(player)
        async for page in pages(store, collection):
            games = []
            for code, text in page.items():
                stored = StoredGame.read_or_skip(store, collection, code, text)
                if stored and is_instant(stored.game.finished_at):
                    games.append((code, text, stored))
                else:
                    report_unreadable(store, collection, code)
            yield games


async def _unless_damaged(step: str, work: Callable[[T], Awaitable[None]], item: T) -> None:
    """A record can be well formed and still absurd, and must not keep the server from starting."""
    try:
        await work(item)
    except (ArithmeticError, LookupError, ValueError):
        log.warning("%s: some of %s is damaged, and is skipped.", step, item, exc_info=True)


def _days_among(collections: list[str]) -> list[tuple[date, int]]:
    days = []
    for found in filter(None, map(_DAILY_LIST.fullmatch, collections)):
        try:
            days.append((date.fromisoformat(found[1]), int(found[2])))
        except ValueError:
            log.warning("The collection %r is named for no day. It is skipped.", found[0])
    return days
