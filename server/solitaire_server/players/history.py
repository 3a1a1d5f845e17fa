"""Each player's games. A result is kept under its room's code, so counting it twice changes nothing."""

from typing import Protocol

from solitaire_protocol.messages import Refusal
from solitaire_protocol.records import GameRecord, Unfinished
from solitaire_server.players.ratings import change_for
from solitaire_server.rooms.modes import mode_of
from solitaire_server.rooms.state import Room
from solitaire_server.runtime.rebuild import rebuild_room
from solitaire_server.store import Store
from solitaire_server.store.records import Record
from solitaire_server.time_source import TimeSource

MOST_OPEN = 8
"""How many of a player's unfinished games are remembered: so many with moves, and so many without.

They are counted apart, so that neither kind pushes out the other. An older one can still be entered by its link.
"""


class StoredGame(Record):
    game: GameRecord


class DailyList(Protocol):
    async def count(self, room: Room, seat: int) -> None: ...


class RatingList(Protocol):
    async def enter(self, player: str, name: str, games: list[GameRecord]) -> None: ...


class GameHistory:
    def __init__(self, store: Store, time: TimeSource, dailies: DailyList, leaderboard: RatingList) -> None:
        self._dailies = dailies
        self._leaderboard = leaderboard
        self._store = store
        self._time = time

    async def expect(self, player: str, room: str) -> None:
        collection = _open(player)
        await self._store.swap(collection, room, await self._store.get(collection, room), str(self._time.now()))

    async def expects(self, player: str, room: str) -> bool:
        return await self._store.get(_open(player), room) is not None

    async def count(self, room: Room) -> None:
        for index, seat in enumerate(room.seats):
            # Only while it is expected, or opening an old game would bring back what its player had deleted.
            if seat and not seat.bot and (mark := await self._store.get(_open(seat.player), room.code)):
                if record := _record(room, index):
                    stored = StoredGame(game=record).write()
                    await self._store.swap(_finished(seat.player), room.code, None, stored)
                    await self._dailies.count(room, index)
                    if record.rating:
                        await self._leaderboard.enter(seat.player, seat.name, await self.games(seat.player))
                await self._store.swap(_open(seat.player), room.code, mark, None)

    async def reconcile(self, player: str) -> list[Unfinished]:
        """Count any result that a dying node left uncounted, and list the games that are still open."""
        marks = await self._store.records(_open(player))
        unfinished: list[Unfinished] = []
        for code in sorted(marks, key=lambda code: int(marks[code]), reverse=True):
            try:
                room = await rebuild_room(code, await self._store.read(code))
            except Refusal as refusal:
                if refusal.code != "no_such_room":
                    continue
                room = None
            if room and room.result:
                await self.count(room)
            elif room and room.seat_of(player) is not None and _has_place(unfinished, room):
                unfinished.append(_unfinished(room))
            else:
                await self._store.swap(_open(player), code, marks[code], None)
        return unfinished

    async def games(self, player: str) -> list[GameRecord]:
        """The finished games, oldest first."""
        stored = await self._store.records(_finished(player))
        games = (StoredGame.read(text).game for text in stored.values())
        return sorted(games, key=lambda game: game.finished_at)

    async def forget(self, player: str) -> None:
        await self._store.clear(_finished(player))
        await self._leaderboard.enter(player, "", [])


def _open(player: str) -> str:
    """From the code of each room whose result is awaited, to when the player last took a seat in it."""
    return f"open:{player}"


def _finished(player: str) -> str:
    return f"games:{player}"


def _has_place(unfinished: list[Unfinished], room: Room) -> bool:
    return sum(bool(game.moves) == bool(room.moves) for game in unfinished) < MOST_OPEN


def _record(room: Room, seat: int) -> GameRecord | None:
    if not (room.result and mode_of(room).is_recorded(room)):
        return None
    config = room.config
    rivals = [other for index, other in enumerate(room.seats) if other and index != seat]
    return GameRecord(
        room=room.code,
        mode=config.mode,
        rules=config.rules,
        deal=config.deal,
        daily=config.daily,
        finished_at=room.finished_at,
        won=seat in room.result.winners,
        tied=seat in room.result.winners and len(room.result.winners) > 1,
        reason=room.result.reason,
        milliseconds=room.clock.elapsed,
        score=room.table.tally.scores[seat],
        moves=room.moves,
        assisted=room.assisted,
        rivals=[rival.name for rival in rivals],
        against_bots=bool(rivals) and all(rival.bot for rival in rivals),
        rating=change_for(room, seat),
    )


def _unfinished(room: Room) -> Unfinished:
    config = room.config
    return Unfinished(
        room=room.code,
        mode=config.mode,
        rules=config.rules,
        deal=config.deal,
        daily=config.daily,
        moves=room.moves,
        changed_at=room.changed_at,
    )
