"""Deleting a player's games, rating and name. It is a stored job, so another node finishes it if this one dies."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import NoReturn

from solitaire_server.formats import Unreadable
from solitaire_server.players import identity, keys, results
from solitaire_server.players.games import StoredGame
from solitaire_server.players.history import GameHistory
from solitaire_server.players.name_copies import AT_ONCE
from solitaire_server.rooms.anonymity import anonymous_name, people_in, without_name
from solitaire_server.rooms.entries import Entry
from solitaire_server.runtime.code_space import NotARoom
from solitaire_server.runtime.feed import ResultFeed
from solitaire_server.runtime.rebuild import rebuild_room
from solitaire_server.runtime.registry import RoomRegistry
from solitaire_server.runtime.scheduler import LEASE, JobQueue, Lease
from solitaire_server.runtime.single_flight import SingleFlight
from solitaire_server.store import Line, SetRecord, SetScore, head_of


class Deletions:
    def __init__(
        self,
        registry: RoomRegistry,
        history: GameHistory,
        feed: ResultFeed,
        lists: Sequence[Callable[[str], Awaitable[object]]],
    ) -> None:
        """Each of `lists` takes a player, whose games have gone, off a list that was made from them."""
        self._registry = registry
        self._context = context = registry.context
        self._store = context.store
        self._history = history
        self._feed = feed
        self._lists = lists
        self._jobs = JobQueue(context.store, context.time, "deletions", self._delete)
        self._running = SingleFlight[None]()

    async def delete(self, player: str) -> None:
        async def job() -> None:
            await self._jobs.schedule(player, self._context.time.now() + LEASE)
            await self._jobs.run_now(player)

        await self._running.run(player, job)

    async def run(self) -> NoReturn:
        try:
            await self._jobs.run()
        finally:
            self._running.close()

    async def _delete(self, lease: Lease) -> None:
        """Each step removes its own trace last, so a second run finds what the first one left."""
        store, player = self._store, lease.job
        await self._give_new_name(player)
        await self._history.reconcile(player)
        for code in await store.records(keys.open_games(player)):
            await self._erase_room(player, code)
        while rooms := [room.member for room in await store.page(keys.other_rooms(player), 0, AT_ONCE)]:
            await asyncio.gather(*(self._erase_room(player, code) for code in rooms))
            await self._history.drop_other_rooms(player, rooms)
        while rooms := [room.member for room in await store.page(keys.history(player), 0, AT_ONCE)]:
            await asyncio.gather(*(self._erase_game(player, code) for code in rooms))
        await store.clear(keys.games(player))  # Of any that the history had lost.
        await store.clear(keys.sequels(player))
        await results.recount(store, player, deleted_at=self._context.time.now())
        for take_off in self._lists:
            await take_off(player)
        await store.write(identity.idle_review(player, self._context.time.now()))

    async def _give_new_name(self, player: str) -> None:
        """Even in place of one that the host has locked. The lock stays."""
        store, rng = self._store, self._context.rng
        await identity.change(store, player, lambda known: known.take_name(known.new_guest_name(store, rng)))

    async def _erase_game(self, player: str, code: str) -> None:
        await self._erase_room(player, code)
        if stored := await StoredGame.get(self._store, keys.games(player), code):  # Its log may have expired.
            for rival in filter(None, stored.rival_ids):
                await self._erase_from_record(player, rival, code)
        await self._store.write(SetRecord(keys.games(player), code, None), SetScore(keys.history(player), code, None))

    async def _erase_room(self, player: str, code: str) -> None:
        with suppress(Unreadable, NotARoom):  # Nobody can be shown it, or it has expired and its code is in other use.
            while (lines := await self._store.read(code)) and not await self._rewrite(player, code, lines):
                pass
        await self._registry.refresh(code)

    async def _rewrite(self, player: str, code: str, lines: list[Line]) -> bool:
        """Remove a room that is the player's alone, or else their name from it. False if it has changed meanwhile."""
        room = await rebuild_room(code, lines)
        people = [seat.player for seat in people_in(room.seats).values()]
        if room.result:
            await self._feed.deliver(room)  # The rivals' records, and the limit on rated races, need the true seats.
            for rival in people:
                await self._erase_from_record(player, rival, code)
        keeps_seat = player in people and not room.result
        texts = [] if people == [player] else [_without_name(line.text, player, keeps_seat) for line in lines]
        if texts == [line.text for line in lines]:
            return True
        new = [Line(self._context.new_tag(), text) for text in texts]  # By its tag, a replica sees that it is stale.
        return await self._store.rewrite(code, head_of(lines), new)

    async def _erase_from_record(self, player: str, rival: str, code: str) -> None:
        collection = keys.games(rival)
        while True:
            old = await self._store.get(collection, code)
            stored = StoredGame.read_or_skip(self._store, collection, code, old)
            if not stored or player not in stored.rival_ids:
                return
            index, names = stored.rival_ids.index(player), stored.game.rivals.copy()
            stored.rival_ids[index], names[index] = None, anonymous_name()
            stored.former_rival = player if stored.game.rating else None
            stored.game = stored.game.model_copy(update={"rivals": names})
            if await self._store.swap(collection, code, old, stored.write()):
                return


def _without_name(text: str, player: str, keeps_seat: bool) -> str:
    return without_name(Entry.read(text), player, keeps_seat=keeps_seat).write() if player in text else text
