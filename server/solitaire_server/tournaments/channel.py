"""The connections that follow a tournament on this node. Each is sent the leaders and its own part, not every row."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from typing import NoReturn

from solitaire_protocol.messages import Matched, encode
from solitaire_protocol.table import Seat
from solitaire_protocol.tournaments import TournamentForOne
from solitaire_server.players.identity import seats_of
from solitaire_server.players.name_rules import tournament_title
from solitaire_server.rooms.anonymity import anonymous_seat
from solitaire_server.runtime.context import RoomContext
from solitaire_server.runtime.presence import Peer
from solitaire_server.runtime.single_flight import SingleFlight
from solitaire_server.store import Unavailable
from solitaire_server.tournaments.decisions import MOST_PLAYERS
from solitaire_server.tournaments.replica import TournamentReplica
from solitaire_server.tournaments.scores import REPORT_EVERY, Scores, read_scores
from solitaire_server.tournaments.view import Extent, View

USUAL_ROWS = 50
"""For a follower that has not said how many. Its answers have them all."""
NAMES_LAST = 10_000
"""A player who is renamed on another node is shown so within this long."""
SECONDS_A_FOLLOWER = 0.004
BYTES_A_SECOND = 4_000_000
"""These set the wait after a change has been sent, so that a crowd is told of many changes at once."""


@dataclass(eq=False)
class TournamentFollower:
    peer: Peer
    player: str
    top: int | None = None
    games: int = 0
    seen: tuple[bytes, TournamentForOne] | None = None
    """None until their command has been answered."""
    room: str | None = None
    """The last game of theirs that is known to have a room."""
    matched: str | None = None
    """The last that they have been sent to."""


class Channel:
    def __init__(self, context: RoomContext, replica: TournamentReplica) -> None:
        self._context = context
        self._replica = replica
        self.followers: dict[TournamentFollower, None] = {}
        self.woken = asyncio.Event()
        self._names: dict[str, Seat] = {}
        self._scores: Scores = {}
        self._names_due = context.time.now() + NAMES_LAST
        self._scores_due = 0
        self._reads = SingleFlight[None]()
        self._view = self._new_view()

    async def view(self) -> View:
        """Of the replica as it is now."""
        while self._replica.tournament.entrants.keys() - self._names.keys():
            await self._reads.run("names", self._read_missing_names)
        old, tournament = self._view, self._replica.tournament
        if not (old.tournament is tournament and old.names is self._names and old.scores is self._scores):
            self._view = self._new_view()
        return self._view

    async def answer(self, follower: TournamentFollower, command_id: int) -> None:
        if follower.games:
            await self._reads.run("scores", self._read_scores)
        self._send(await self.view(), follower, command_id)
        self.send_to_game(follower)
        self.woken.set()

    def send_to_game(self, follower: TournamentFollower) -> None:
        if follower.seen and (room := self._room_of(follower)) and room != follower.matched:
            follower.matched = room
            follower.peer.send(encode(Matched(room=room)))

    def forget_name(self, player: str) -> None:
        if player in self._names:
            self._names = {other: name for other, name in self._names.items() if other != player}
            self.woken.set()

    async def run(self) -> NoReturn:
        try:
            while True:
                await self._context.time.sleep_until(self._next_look(), self.woken)
                self.woken.clear()
                with suppress(Unavailable):
                    sent = await self._send_changes()
                    await asyncio.sleep(SECONDS_A_FOLLOWER * len(sent) + sum(sent) / BYTES_A_SECOND)
        finally:
            self._reads.close()

    def _new_view(self) -> View:
        tournament = self._replica.tournament
        title = tournament_title(self._context.store, tournament.opening.tournament)
        return View(tournament, title, self._names, self._scores, self._context.keep_tournaments)

    def _next_look(self) -> int:
        return self._context.time.now() + (REPORT_EVERY if self._replica.tournament.phase == "playing" else NAMES_LAST)

    async def _send_changes(self) -> list[int]:
        """Gives the size of each frame."""
        if not self.followers:
            return []
        if self._context.time.now() >= self._names_due:
            self._names_due = self._context.time.now() + NAMES_LAST
            await self._read_names(list(self._names))
        if any(follower.games for follower in self.followers):
            await self._reads.run("scores", self._read_scores)
        view = await self.view()
        return [size for follower in self.followers if follower.seen and (size := self._send(view, follower))]

    def _send(self, view: View, follower: TournamentFollower, answering: int | None = None) -> int:
        now = self._context.time.now()
        extent = Extent(USUAL_ROWS if follower.top is None else follower.top, follower.games)
        seen = shared, own = view.shared(extent), view.for_one(follower.player, self._room_of(follower), now)
        if seen == follower.seen and not answering:
            return 0
        follower.seen = seen
        if answering and follower.top is None:
            shared = view.shared(extent._replace(rows=MOST_PLAYERS))
        rest = own.model_copy(update={"id": answering, "at": now}).model_dump_json(
            exclude=None if answering else {"id"}
        )
        frame = b"%b,%b" % (shared[:-1], rest[1:].encode())  # Two JSON objects as one.
        (follower.peer.send if answering else follower.peer.send_soon)(frame)
        return len(frame)

    def _room_of(self, follower: TournamentFollower) -> str | None:
        game = self._replica.tournament.game_of(follower.player)
        return game.room if game and game.room == follower.room else None

    async def _read_missing_names(self) -> None:
        await self._read_names([player for player in self._replica.tournament.entrants if player not in self._names])

    async def _read_names(self, players: list[str]) -> None:
        found = {player: anonymous_seat(player) for player in players} | await seats_of(self._context.store, players)
        if any(self._names.get(player) != seat for player, seat in found.items()):
            self._names = self._names | found

    async def _read_scores(self) -> None:
        tournament, now = self._replica.tournament, self._context.time.now()
        if tournament.games and now >= self._scores_due:
            if (scores := await read_scores(self._context.store, tournament.code)) != self._scores:
                self._scores = scores
            self._scores_due = now + REPORT_EVERY // 2
