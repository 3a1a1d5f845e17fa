"""Follows each player's rooms, from taking a seat to the result."""

import asyncio
from collections.abc import Awaitable, Callable

from solitaire_protocol.records import GameRecord, Unfinished
from solitaire_server.formats import Unreadable
from solitaire_server.players import keys, results
from solitaire_server.players.games import stored_game
from solitaire_server.players.ratings import RatedRace
from solitaire_server.rooms.anonymity import people_in
from solitaire_server.rooms.modes import mode_of
from solitaire_server.rooms.rating import changes_in
from solitaire_server.rooms.state import Room
from solitaire_server.runtime.feed import ResultFeed
from solitaire_server.runtime.rebuild import load_room
from solitaire_server.store import SetRecord, SetScore, Store
from solitaire_server.store.records import report_unreadable
from solitaire_server.time_source import TimeSource

MOST_OPEN = 8
"""How many of a player's unfinished games are remembered: so many with moves, and so many without.

They are counted apart, so that neither kind pushes out the other. An older one can still be entered by its link.
"""
LOOK_AGAIN_AFTER = 30 * 86_400_000
"""When one of a player's other rooms may have expired."""

HelpCheck = Callable[[Room], Awaitable[bool]]
"""Whether a solo game had help that its own log does not show."""


class GameHistory:
    def __init__(self, store: Store, time: TimeSource, feed: ResultFeed, had_help: HelpCheck | None = None) -> None:
        self._store = store
        self._time = time
        self._feed = feed
        self._had_help = had_help

    async def expect(self, player: str, room: str) -> None:
        await self._store.write(SetRecord(keys.open_games(player), room, str(self._time.now())))

    async def expects(self, player: str, room: str) -> bool:
        return await self._store.get(keys.open_games(player), room) is not None

    async def count(self, room: Room) -> None:
        await self._feed.deliver(room)

    async def record(self, room: Room) -> bool:
        """The feed's consumer for history, totals and ratings."""
        had_help = bool(self._had_help and await self._had_help(room))
        added = await asyncio.gather(*(self._record(room, seat, had_help) for seat in people_in(room.seats)))
        return any(added)

    async def stop_expecting(self, room: Room) -> bool:
        """The feed's last consumer, so that whoever finds no room expected knows that all its counting is done."""
        expecting = [
            seat.player for seat in people_in(room.seats).values() if await self.expects(seat.player, room.code)
        ]
        for player in expecting:
            await self._close(player, room.code, has_name=not mode_of(room).is_recorded(room))
        return bool(expecting)

    async def reconcile(self, player: str) -> list[Unfinished]:
        """List the games that are still open. One that has just ended is counted first, so that it is not missed."""
        marks = await self._store.records(keys.open_games(player))
        unfinished: list[Unfinished] = []
        for code in sorted(marks, key=lambda code: self._seated_at(player, code, marks[code]), reverse=True):
            try:
                room = await load_room(self._store, code)
            except Unreadable:
                continue
            is_seated = room is not None and room.seat_of(player) is not None
            if room and is_seated and room.result:
                await self._feed.publish(room)
            elif room and is_seated and _has_place(unfinished, room):
                unfinished.append(_unfinished(room, player))
            else:
                await self._close(player, code, has_name=room is not None)
        return unfinished

    async def games(self, player: str) -> list[GameRecord]:
        """All the finished games, oldest first."""
        return [stored.game for stored in await results.all_games(self._store, player)]

    async def drop_other_rooms(self, player: str, codes: list[str]) -> None:
        await self._store.write(*(SetScore(keys.other_rooms(player), code, None) for code in codes))

    async def _record(self, room: Room, seat: int, had_help: bool) -> bool:
        if not (stored := stored_game(room, seat, had_help=had_help)):
            return False
        rival = stored.rated_rival if changes_in(room) else None
        race = RatedRace(rival=rival, at=room.finished_at) if rival else None
        return await results.add_game(self._store, people_in(room.seats)[seat].player, stored, race)

    async def _close(self, player: str, code: str, *, has_name: bool) -> None:
        """A room that `has_name` and enters no history is remembered until it expires, for a deletion to find."""
        store, others, now = self._store, keys.other_rooms(player), self._time.now()
        await store.write(
            SetRecord(keys.open_games(player), code, None), SetScore(others, code, now if has_name else None)
        )
        if has_name:
            for old in await store.between(others, 0, now - LOOK_AGAIN_AFTER, count=2):
                await store.write(SetScore(others, old.member, now if await store.read(old.member) else None))

    def _seated_at(self, player: str, code: str, mark: str) -> int:
        if mark.isdecimal():
            return int(mark)
        report_unreadable(self._store, keys.open_games(player), code)
        return 0


def _has_place(unfinished: list[Unfinished], room: Room) -> bool:
    return sum(bool(game.moves) == bool(room.moves) for game in unfinished) < MOST_OPEN


def _unfinished(room: Room, player: str) -> Unfinished:
    config = room.config
    return Unfinished(
        room=room.code,
        mode=config.mode,
        rules=config.rules,
        deal=config.deal,
        daily=config.daily,
        moves=room.moves,
        changed_at=room.changed_at,
        own_turn=None if room.turn is None else room.turn == room.seat_of(player),
    )
