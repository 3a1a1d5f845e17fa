"""The rooms of a tournament's games. A pairing is logged first, and then any node may open its room."""

import asyncio
from functools import partial

from solitaire_protocol.table import Seat
from solitaire_server.formats import Unreadable
from solitaire_server.players.identity import seats_of
from solitaire_server.rooms.anonymity import anonymous_seat
from solitaire_server.rooms.config import TOURNAMENT, RoomConfig
from solitaire_server.rooms.entries import Entry
from solitaire_server.rooms.modes.race import end_on_the_count
from solitaire_server.rooms.options import bot_seat
from solitaire_server.rooms.play import end
from solitaire_server.rooms.seating import open_room
from solitaire_server.rooms.state import Room
from solitaire_server.runtime.context import UNATTENDED
from solitaire_server.runtime.hooks import PUT_OFF_BY
from solitaire_server.runtime.rebuild import load_room
from solitaire_server.runtime.registry import RoomRegistry
from solitaire_server.tournaments import decisions
from solitaire_server.tournaments.replica import TournamentReplica
from solitaire_server.tournaments.state import Entrant, Game

OPEN_WITHIN = 30_000
VOID_AFTER = 45_000
"""A pairing that still has no room. The gap lets an opening that is on its way land first."""


class Games:
    def __init__(self, registry: RoomRegistry, replica: TournamentReplica) -> None:
        self._registry = registry
        self._context = registry.context
        self._replica = replica

    async def review(self, game: Game) -> bool:
        """Open its room, count its result, end it or void it, whichever is due. True if it is there to be played."""
        room = await self._room_of(game)
        if room is None and self._context.time.now() < game.paired_at + OPEN_WITHIN:
            await self._open(game)
            room = await self._room_of(game)
        if room is None:
            if self._context.time.now() >= game.paired_at + VOID_AFTER:
                await self._replica.decide(partial(decisions.void, game.room))
        elif room.result:
            await self._replica.decide(partial(decisions.count, room))
        elif self._must_end(game):
            await self._end(game)
        else:
            return True
        return False

    async def sweep(self) -> None:
        """Review those that would not reach the feed by themselves, without reading the logs of the rest."""

        async def review_if_neglected(game: Game) -> None:
            due = await self._context.store.score(UNATTENDED, game.room)
            has_failed = due and due > self._context.time.now() + 2 * PUT_OFF_BY
            if due is None or has_failed or self._must_end(game):
                await self.review(game)

        await asyncio.gather(*map(review_if_neglected, self._replica.tournament.games.values()))

    async def _room_of(self, game: Game) -> Room | None:
        """None also if something else had its code already."""
        try:
            room = await load_room(self._context.store, game.room)
        except Unreadable:  # It has been logged.
            return None
        return room if room and room.config.tournament == self._replica.tournament.code else None

    async def _open(self, game: Game) -> None:
        context, tournament = self._context, self._replica.tournament
        entrants = self._entrants_of(game)
        people = [entrant.player for entrant in entrants if not entrant.bot]
        await asyncio.gather(*(context.results.expect(player, game.room) for player in people))
        seated = await seats_of(context.store, people)
        config = RoomConfig(
            mode="race", rules=tournament.opening.rules, countdown=context.countdown, tournament=tournament.code
        ).with_policy(TOURNAMENT)
        seats: list[Seat | None] = [seat_of(entrant, seated) for entrant in entrants]
        if len(seats) == len(game.players):
            first = open_room(config, seats, context.time.now(), context.rng)
            await context.begin_paired_log(game.room, context.line(first))

    async def _end(self, game: Game) -> None:
        replica = await self._registry.find(game.room)
        removed = self._removed_from(game)
        await replica.log(lambda now: None if replica.room.result else _ended_by_organiser(replica.room, removed, now))

    def _must_end(self, game: Game) -> bool:
        return self._replica.tournament.is_stopped or bool(self._removed_from(game))

    def _removed_from(self, game: Game) -> list[int]:
        return [seat for seat, entrant in enumerate(self._entrants_of(game)) if entrant.is_removed]

    def _entrants_of(self, game: Game) -> list[Entrant]:
        """None at all, if a failover has taken the pairing back."""
        tournament = self._replica.tournament
        return [tournament.entrants[player] for player in game.players if game.room in tournament.games]


def seat_of(entrant: Entrant, people: dict[str, Seat]) -> Seat:
    if entrant.bot:
        return bot_seat(entrant.bot, int(entrant.player.removeprefix("bot_")), is_numbered=True)
    return people.get(entrant.player) or anonymous_seat(entrant.player)


def _ended_by_organiser(room: Room, removed: list[int], now: int) -> Entry:
    """Before the deal nobody wins it."""
    if not room.dealt:
        end(room, entry := Entry(at=now, action="call_off"), [], "called_off")
    elif removed:
        end(room, entry := Entry(at=now, action="leave", seat=removed[0]), [1 - removed[0]], "abandoned")
    else:
        end_on_the_count(room, entry := Entry(at=now, action="stall"), "stalled")
    entry.result = entry.result and entry.result.model_copy(update={"by_organiser": True})
    return entry
