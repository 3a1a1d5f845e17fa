"""Adding a backup to a store that may already know its players."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path

from solitaire_server.formats import Unreadable
from solitaire_server.lobby.daily_list import align_everywhere
from solitaire_server.lobby.leaderboard import Leaderboard
from solitaire_server.migration.format_1 import migrate
from solitaire_server.migration.lock import alone_in
from solitaire_server.migration.logs import is_instant
from solitaire_server.migration.progress import ShowProgress, batches, together
from solitaire_server.players import identity, keys, results
from solitaire_server.players.totals import COUNT, Count
from solitaire_server.runtime.packing import has_result
from solitaire_server.store import SetScore, Store, backup
from solitaire_server.store.backup import Item, SavedLog, SavedRecord, SavedScore
from solitaire_server.store.transfer import restore
from solitaire_server.time_source import TimeSource

_PLAYER = re.compile(r"p_[0-9a-f]{16}")


@dataclass
class Contents:
    """What one must know of a backup before importing it."""

    file: Path
    items: int = 0
    format_1_players: set[str] = field(default_factory=set)
    players: set[str] = field(default_factory=set)
    games: Counter[str] = field(default_factory=Counter)
    deleted_at: dict[str, int] = field(default_factory=dict)

    def add(self, item: Item) -> None:
        self.items += 1
        if not isinstance(item, SavedRecord):
            return
        player = item.shelf.partition(":")[2]
        if item.shelf == identity.COLLECTION:
            self.format_1_players.add(item.key)
        elif item.shelf == keys.profile(player):
            self.players.add(player)
        elif item.shelf == keys.games(player):
            self.games[player] += 1
        elif (item.shelf, item.key) == (keys.totals(player), COUNT):
            with suppress(Unreadable):
                self.deleted_at[player] = Count.read(item.value).deleted_at


def check_backup(file: Path, progress: ShowProgress) -> Contents:
    """Read the whole file, or raise `BadBackup`."""
    contents = Contents(file)
    with progress("Checking", None) as advance:
        for item in backup.read(file):
            contents.add(item)
            advance(1)
    return contents


async def import_backup(
    contents: Contents, store: Store, url: str, time: TimeSource, progress: ShowProgress
) -> Counter[str]:
    """Gives how many rooms and records had each `Outcome`, and how many were left out as `deleted`."""
    outcomes = Counter[str]()
    async with alone_in(store, time):
        deleted = await _deleted_since(contents, store)
        with progress("Importing", contents.items) as advance:

            def wanted() -> Iterator[Item]:
                for item in backup.read(contents.file):
                    advance(1)
                    if deleted and not deleted.isdisjoint(_players_of(item)):
                        outcomes["deleted"] += _is_counted(item)
                    else:
                        yield item

            for are_counted, items in groupby(wanted(), _is_counted):
                async for outcome in restore(store, items, should_pack=has_result):
                    outcomes[outcome] += are_counted
    await migrate(store, url, time, progress)
    leaderboard = Leaderboard(store, time)
    if players := sorted(contents.players - deleted):
        with progress("Counting games", len(players)) as advance:
            for batch in batches(players, lambda player: 2 + contents.games[player]):
                await together(_recount(store, leaderboard, player, time.now()) for player in batch)
                advance(len(batch))
    return outcomes


def _is_counted(item: Item) -> bool:
    """List entries only put rooms and records in order."""
    return not isinstance(item, SavedScore)


async def _deleted_since(contents: Contents, store: Store) -> set[str]:
    """Those who have deleted their games since the backup. All that it says of them is what they deleted."""
    deleted: set[str] = set()
    for batch in batches(contents.players | contents.format_1_players, lambda _: 1):
        counts = await together(Count.get(store, keys.totals(player), COUNT) for player in batch)
        for player, count in zip(batch, counts, strict=True):
            if count and count.deleted_at > contents.deleted_at.get(player, 0):
                deleted.add(player)
    return deleted


def _players_of(item: Item) -> list[str]:
    match item:
        case SavedLog():
            return [player for line in item.lines for player in _PLAYER.findall(line.text)]
        case SavedRecord():
            return _PLAYER.findall(f"{item.shelf} {item.key}")
        case SavedScore():
            return _PLAYER.findall(f"{item.ranked_set} {item.member}")


async def _recount(store: Store, leaderboard: Leaderboard, player: str, now: int) -> None:
    """Make all that follows from a player's games agree with them.

    The store may have had games that the backup lacks, and Redis is not exported at one instant.
    """
    history = keys.history(player)
    listed = {each.member for each in await store.page(history, 0, await store.count(history))}
    games = [stored.game for stored in await results.all_games(store, player)]
    writes = [
        results.place_of(player, game) for game in games if game.room not in listed and is_instant(game.finished_at)
    ]
    writes += [SetScore(history, code, None) for code in listed - {game.room for game in games}]
    for batch in batches(writes, lambda _: 1):
        await store.write(*batch)
    if games or await store.get(keys.totals(player), COUNT):
        await results.recount(store, player)
    if not games:
        await store.write(identity.idle_review(player, now)._replace(old=None))
    await leaderboard.update(player)
    await align_everywhere(store, player)
