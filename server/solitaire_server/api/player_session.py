"""A player who has said hello: the room they are in, and what they are waiting for."""

import asyncio
from collections.abc import Awaitable, Callable

from solitaire_protocol.clubs import Club
from solitaire_protocol.messages import Message, Refusal, encode
from solitaire_protocol.table import Seat
from solitaire_protocol.versions import LATEST, Version
from solitaire_server.api.codec import refuse
from solitaire_server.app import App
from solitaire_server.clubs.channels import Follower
from solitaire_server.clubs.memberships import MOST_CLUBS
from solitaire_server.net.limits import AddressLimits
from solitaire_server.players.identity import seats_of
from solitaire_server.runtime.presence import Member, Peer
from solitaire_server.runtime.replica import Replica
from solitaire_server.store import Unavailable
from solitaire_server.text import text
from solitaire_server.tournaments.channel import TournamentFollower
from solitaire_server.tournaments.runner import TournamentRunner


class PlayerSession:
    __slots__ = (
        "_clubs", "_connection", "_membership", "_tournament", "app", "assessing", "is_noted", "limits",
        "may_be_daily", "now", "peer", "player", "protocol", "seeking",
    )  # fmt: skip

    def __init__(self, app: App, peer: Peer, limits: AddressLimits, player: Seat, protocol: Version = LATEST) -> None:
        self.app = app
        self.limits = limits
        self.player = player
        self.protocol = protocol
        self.now = app.context.time.now
        self.assessing: asyncio.Task[None] | None = None
        self.seeking: asyncio.Task[None] | None = None
        self.may_be_daily = True
        """Whether the room may have the number of a daily deal that is followed for this player."""
        self.is_noted = False
        """Whether this connection has had the room noted for the daily list."""
        self.peer = peer
        self._connection = app.context.new_tag()
        self._membership: tuple[Replica, Member] | None = None
        self._clubs: dict[str, Follower] = {}
        self._tournament: tuple[TournamentRunner, TournamentFollower] | None = None

    async def refresh_name(self) -> None:
        """Another device or the host may have changed it since the hello."""
        player = self.player.player
        self.player = (await seats_of(self.app.store, [player])).get(player, self.player)

    def new_member(self) -> Member:
        return Member(self.peer, self._connection, self.player, protocol=self.protocol)

    def membership(self) -> tuple[Replica, Member]:
        if self._membership is None:
            raise Refusal("not_seated", text("refusal-not-in-a-room"))
        return self._membership

    def note_round_trip(self, milliseconds: int) -> None:
        if self._membership:
            replica, member = self._membership
            if member.note_round_trip(milliseconds):
                replica.on_change()

    def move_to(self, membership: tuple[Replica, Member] | None) -> None:
        """Leave the last room, and the quick-match queue."""
        _cancel(self.seeking)
        if self._membership:
            replica, member = self._membership
            replica.leave(member)
        self._membership, self.may_be_daily, self.is_noted = membership, True, False

    async def follow_club(self, club_id: str, code: str, answering: int) -> Club:
        """Whatever room the connection is in. Beyond as many as a player may have, the earliest is given up."""
        follower = self._clubs.pop(club_id, None) or Follower(self.peer, self.player.player, code)
        self._clubs[club_id], follower.code = follower, code
        if len(self._clubs) > MOST_CLUBS:
            self.unfollow_club(next(iter(self._clubs)))
        return await self.app.clubs.channels.follow(club_id, follower, answering)

    def unfollow_club(self, club_id: str) -> None:
        if follower := self._clubs.pop(club_id, None):
            self.app.clubs.channels.unfollow(club_id, follower)

    def follower_of(self, runner: TournamentRunner) -> TournamentFollower:
        """A connection follows one tournament at a time, whatever room it is in."""
        if not (self._tournament and self._tournament[0] is runner):
            self._unfollow_tournament()
            self._tournament = runner, TournamentFollower(self.peer, self.player.player)
        return self._tournament[1]

    async def stop_seeking(self) -> None:
        if self.seeking:
            _cancel(self.seeking)
            await asyncio.wait([self.seeking])

    def send_later(self, message: Callable[[], Awaitable[Message]], answering: int | None) -> asyncio.Task[None]:
        """Send a slow message, or its refusal, without holding up the answers to later commands."""

        async def send() -> None:
            try:
                self.peer.send(encode(await message()))
            except (Refusal, Unavailable) as why:
                refuse(self.peer, answering, why)

        return asyncio.create_task(send())

    def leave(self) -> None:
        self.move_to(None)
        _cancel(self.assessing)
        self.seeking = self.assessing = None  # A cancelled task's traceback holds this session.
        for club_id in list(self._clubs):
            self.unfollow_club(club_id)
        self._unfollow_tournament()

    def _unfollow_tournament(self) -> None:
        if self._tournament:
            runner, follower = self._tournament
            runner.unfollow(follower)


def _cancel(task: asyncio.Task[None] | None) -> None:
    if task and not task.cancelling():  # A second time would cut short its clean-up.
        task.cancel()
