"""Players' reports, until the host closes them or they expire. Each is about one player."""

import asyncio
from collections.abc import Iterable
from hashlib import sha256
from typing import NoReturn

from solitaire_protocol.commands import Complaint
from solitaire_protocol.messages import Refusal
from solitaire_server.players import keys
from solitaire_server.players.totals import COUNT, Count
from solitaire_server.runtime.scheduler import JobQueue, Lease
from solitaire_server.store import SetRecord, Store
from solitaire_server.store.records import Record
from solitaire_server.text import text
from solitaire_server.time_source import TimeSource

QUEUE = "reports"
"""A job queue of every report, by when it expires. A report enters it first and leaves it last."""
KEPT_FOR = 90 * 86_400_000
POLL = 600_000
MOST_OPEN = 10_000
MOST_BY_A_PLAYER = 50
MOST_ABOUT_A_PLAYER = 100
AT_ONCE = 200


class StoredReport(Record):
    player: str
    name: str
    """As it was when reported."""
    reporter: str
    reason: Complaint
    room: str | None
    is_of_the_game: bool
    """The reporter named nobody, so there is such a report about each of the game's other players."""
    at: int

    @property
    def key(self) -> str:
        """The same for a repeat. It has both ids, by which an import leaves out what either has deleted."""
        matter = self.name if self.reason == "name" else self.room
        return f"{self.player} {self.reporter} {sha256(f'{self.reason} {matter}'.encode()).hexdigest()[:12]}"


class Reports:
    def __init__(self, store: Store, time: TimeSource) -> None:
        self._store = store
        self._jobs = JobQueue(store, time, QUEUE, self._expire, POLL)

    async def add(self, report: StoredReport) -> None:
        """Its `at` is from before the name was read. A repeat adds nothing, nor does one more of very many."""
        store, key = self._store, report.key
        about, made, count = await asyncio.gather(
            store.records(_about(report.player)), store.records(_made_by(report.reporter)), store.count(QUEUE)
        )
        if key in about or len(about) >= MOST_ABOUT_A_PLAYER:
            return
        if len(made) >= MOST_BY_A_PLAYER or count >= MOST_OPEN:
            raise Refusal("rate_limited", text("refusal-too-many-reports"))
        await self._jobs.schedule(key, report.at + KEPT_FOR)
        await store.write(SetRecord(_made_by(report.reporter), key, str(report.at)))
        await store.swap(_about(report.player), key, None, report.write())
        totals = await Count.get(store, keys.totals(report.player), COUNT)
        if totals and totals.deleted_at > report.at:  # A deletion has overtaken it.
            await self._remove(key)

    async def about(self, player: str) -> list[StoredReport]:
        """The oldest first."""
        return sorted(await StoredReport.read_collection(self._store, _about(player)), key=lambda report: report.at)

    async def reported_players(self) -> list[str]:
        """For the host's command, since it reads the whole queue."""
        queued: list[str] = []
        while page := await self._store.page(QUEUE, len(queued), AT_ONCE):
            queued += [each.member for each in page]
        return list(dict.fromkeys(key.split()[0] for key in queued))

    async def close(self, player: str, reason: Complaint | None = None) -> int:
        """Those about a player, or only those for one reason. Gives how many there were."""
        closed = [report.key for report in await self.about(player) if reason in (None, report.reason)]
        await self._remove_all(closed)
        return len(closed)

    async def forget(self, player: str) -> None:
        for collection in (_about(player), _made_by(player)):
            await self._remove_all(await self._store.records(collection))

    async def run(self) -> NoReturn:
        await self._jobs.run()

    async def _expire(self, lease: Lease) -> None:
        await self._remove(lease.job)

    async def _remove_all(self, report_keys: Iterable[str]) -> None:
        await asyncio.gather(*map(self._remove, report_keys))

    async def _remove(self, key: str) -> None:
        player, reporter, _ = key.split()
        await self._store.write(SetRecord(_about(player), key, None))
        await self._store.write(SetRecord(_made_by(reporter), key, None))
        await self._jobs.schedule(key, None)


def _about(player: str) -> str:
    return f"reports:{player}"


def _made_by(player: str) -> str:
    """The keys of a player's own reports, for their deletion to find."""
    return f"reports-made:{player}"
