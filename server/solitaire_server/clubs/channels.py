"""The connections that follow a club on this node. They share one reading of it, and are sent each change."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

from solitaire_protocol.clubs import Club, ClubClosed
from solitaire_protocol.messages import encode
from solitaire_server.clubs import view
from solitaire_server.clubs.activity import Note, put_note, read_activity
from solitaire_server.clubs.club import StoredClub
from solitaire_server.clubs.storage import ClubStorage, NoSuchClub
from solitaire_server.clubs.tournaments import shown_tournaments
from solitaire_server.formats import Unreadable
from solitaire_server.runtime.context import RoomContext
from solitaire_server.runtime.presence import Peer
from solitaire_server.store import Unavailable

RENEW_EVERY = 10_000
"""The club is then read again too, since a signal can be lost."""
NOTE_LIFE = 25_000
SECONDS_A_FOLLOWER = 0.005
"""The wait after a change has been sent, so that a crowd that comes at once is told of itself only a few times."""


@dataclass(eq=False)
class Follower:
    peer: Peer
    player: str
    code: str
    """The latest that they have been told."""
    seen: Club | None = None
    """None until their command has been answered."""


class Channel:
    def __init__(self, context: RoomContext, storage: ClubStorage, club_id: str) -> None:
        self._context = context
        self._storage = storage
        self._id = club_id
        self.followers: dict[Follower, None] = {}
        self.woken = asyncio.Event()
        self._club: StoredClub | None = None
        self._shown: Club | None = None
        self._noted: Note | None = None
        self._lock = asyncio.Lock()
        self._reads_begun = self._last_read = 0

    async def answer(self, follower: Follower, command_id: int) -> Club:
        await self._refresh()
        self.woken.set()
        if not (shown := self._shown_to(follower)):
            raise NoSuchClub
        follower.seen, follower.code = shown, shown.code
        return shown.model_copy(update={"id": command_id, "at": self._context.time.now()})

    async def run(self) -> None:
        """Until nobody follows, and the other nodes have been told so."""
        while self.followers or self._noted:
            await self._context.time.sleep_until(self._context.time.now() + RENEW_EVERY, self.woken)
            self.woken.clear()
            with suppress(Unavailable, Unreadable):
                await self._refresh()
                self._send_changes()
            if self._noted and self._noted.until < self._context.time.now():
                self._noted = None
            await asyncio.sleep(SECONDS_A_FOLLOWER * len(self.followers))

    async def _refresh(self) -> None:
        """Everyone who asks during one reading shares the next."""
        begun_before = self._reads_begun
        async with self._lock:
            if self._last_read <= begun_before:
                self._reads_begun = number = self._reads_begun + 1
                await self._read()
                self._last_read = number

    async def _read(self) -> None:
        store, now = self._context.store, self._context.time.now()
        club = await self._storage.get(self._id)
        await self._say_who_is_here(club, now)
        shown = None
        if club and club.members:
            activity, roster = await asyncio.gather(read_activity(store, self._id, now), view.Roster.of(store, club))
            shown = view.club_message(club, roster, activity, replays_from=now - 1000 * self._context.keep_finished)
            tournaments = await shown_tournaments(store, club, roster, now - 1000 * self._context.keep_tournaments)
            shown = shown.model_copy(update={"tournaments": tournaments})
        self._club, self._shown = club, self._shown if shown == self._shown else shown

    async def _say_who_is_here(self, club: StoredClub | None, now: int) -> None:
        store, old, new = self._context.store, self._noted, None
        if club and club.members and self.followers:
            here = sorted({follower.player for follower in self.followers} & club.members.keys())
            new = Note(until=now + NOTE_LIFE, here=here)
        has_changed = (old and old.here) != (new and new.here)
        if has_changed or (old and new and new.until - old.until >= RENEW_EVERY // 2):
            await put_note(store, self._id, store.node, new)
            self._noted = new
        if has_changed:
            await signal_others(self._context, self._id)

    def _send_changes(self) -> None:
        frame = None
        for follower in [each for each in self.followers if each.seen and each.seen is not self._shown]:
            if shown := self._shown_to(follower):
                frame = frame or encode(shown.model_copy(update={"at": self._context.time.now()}))
                follower.seen, follower.code = shown, shown.code
                follower.peer.send_soon(frame)
            else:
                del self.followers[follower]
                follower.peer.send(encode(ClubClosed(club_id=self._id)))

    def _shown_to(self, follower: Follower) -> Club | None:
        return self._shown if self._club and self._club.lets_in(follower.player, follower.code) else None


class Channels:
    def __init__(self, context: RoomContext, storage: ClubStorage) -> None:
        self._context = context
        self._storage = storage
        self._open: dict[str, Channel] = {}
        self._tasks: dict[str, asyncio.Task[None]] = {}
        context.on_signal(self._wake)

    async def follow(self, club_id: str, follower: Follower, command_id: int) -> Club:
        if club_id not in self._open:
            self._open[club_id] = Channel(self._context, self._storage, club_id)
            self._tasks[club_id] = asyncio.create_task(self._run(club_id))
        channel = self._open[club_id]
        channel.followers[follower] = None
        try:
            return await channel.answer(follower, command_id)
        except BaseException:
            self.unfollow(club_id, follower)
            raise

    def unfollow(self, club_id: str, follower: Follower) -> None:
        if channel := self._open.get(club_id):
            channel.followers.pop(follower, None)
            channel.woken.set()

    async def announce(self, club_id: str) -> None:
        """Something that a club shows has been stored."""
        self._wake(club_id)
        await signal_others(self._context, club_id)

    async def close(self) -> None:
        followed = self._tasks.copy()
        for task in followed.values():
            task.cancel()
        await asyncio.gather(*followed.values(), return_exceptions=True)
        store = self._context.store
        with suppress(Unavailable):  # The notes run out by themselves; this only tells the others sooner.
            await asyncio.gather(*(put_note(store, club_id, store.node, None) for club_id in followed))

    async def _run(self, club_id: str) -> None:
        try:
            await self._open[club_id].run()
        finally:
            del self._open[club_id], self._tasks[club_id]

    def _wake(self, club_id: str) -> None:
        if channel := self._open.get(club_id):
            channel.woken.set()


async def signal_others(context: RoomContext, club_id: str) -> None:
    """It fails no command: a node that misses it reads the club again in a few seconds."""
    if (store := context.store).is_shared:
        with suppress(Unavailable):
            for node in (await read_activity(store, club_id, context.time.now())).here:
                if node != store.node:
                    await store.signal(node, club_id)
