"""A player who has said hello: the room they are in, and what they are waiting for."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial

from solitaire_protocol.commands import Assess, Create, Join, Ping, Query, SeatCommand, Seek, Unseek
from solitaire_protocol.messages import Assessed, Matched, Message, Pong, Refusal, Seeking, encode
from solitaire_protocol.table import Seat
from solitaire_protocol.versions import LATEST, Version
from solitaire_server.advice import jobs
from solitaire_server.api.codec import refuse
from solitaire_server.api.handlers import queries
from solitaire_server.app import App
from solitaire_server.net.limits import AddressLimits, too_many
from solitaire_server.players.ratings import skill_after
from solitaire_server.rooms.commands import admit_solver
from solitaire_server.runtime.presence import Member, Peer
from solitaire_server.runtime.replica import Replica
from solitaire_server.store import Unavailable
from solitaire_server.text import text


class PlayerSession:
    __slots__ = (
        "_app",
        "_assessing",
        "_connection",
        "_limits",
        "_now",
        "_peer",
        "_player",
        "_protocol",
        "_seeking",
        "_stay",
    )

    def __init__(self, app: App, peer: Peer, limits: AddressLimits, player: Seat, protocol: Version = LATEST) -> None:
        self._app = app
        self._peer = peer
        self._limits = limits
        self._player = player
        self._protocol = protocol
        self._now = app.context.time.now
        self._connection = app.context.new_tag()
        self._stay: tuple[Replica, Member] | None = None
        self._assessing: asyncio.Task[None] | None = None
        self._seeking: asyncio.Task[None] | None = None

    def play(self, command: SeatCommand) -> Awaitable[None]:
        replica, member = self._in_a_room()
        return replica.play(member, command)

    async def handle(self, command: Create | Join | Assess | Seek | Unseek | Ping | Query) -> None:
        if isinstance(command, Create | Join):
            await self._enter(command)
        elif isinstance(command, Assess):
            await self._assess(command)
        elif isinstance(command, Seek | Unseek):
            await self._queue(command)
        elif isinstance(command, Ping):
            self._send(Pong(id=command.id, at=self._now()))
        else:
            async with self._guessing(command.room if command.type == "replay" else None):
                self._send(await queries.answer(self._app, self._player.player, command, self._protocol))

    def leave(self) -> None:
        self._move_to(None)
        _cancel(self._assessing)

    async def _enter(self, command: Create | Join) -> None:
        registry, member = (
            self._app.registry,
            Member(self._peer, self._connection, self._player, protocol=self._protocol),
        )
        if isinstance(command, Join):
            async with self._guessing(command.room):
                replica = await registry.join(member, command)
        else:
            self._limits.rooms.spend(self._now(), "rooms")
            if command.winnable:
                self._limits.solving.spend(self._now(), "solving")
            config = await queries.prepare_config(self._app, self._player.player, command)
            replica = await registry.create(member, command, config)
        self._move_to((replica, member))  # Only now, since a refusal changes nothing.
        if isinstance(command, Create) and command.after:
            await registry.redirect_spectators(self._player.player, command.after, replica.room.code)

    @asynccontextmanager
    async def _guessing(self, code: str | None) -> AsyncIterator[None]:
        # Right guesses must be refused too, or the limit would hide nothing. But one guesser in a classroom
        # should not keep the others from their own games.
        guesses, history = self._limits.wrong_codes, self._app.history
        if code is not None and not guesses.has(self._now()) and not await history.expects(self._player.player, code):
            raise too_many("wrong_codes")
        try:
            yield
        except Refusal as refusal:
            if refusal.code == "no_such_room":
                guesses.take(self._now())
            raise

    async def _assess(self, command: Assess) -> None:
        replica, member = self._in_a_room()
        if self._assessing and not self._assessing.done():
            raise Refusal("rate_limited", text("refusal-solver-at-work"))
        self._limits.solving.spend(self._now(), "solving")
        await replica.act(member, lambda now: admit_solver(replica.room, now))
        room, at_move = replica.room, replica.room.moves
        question = partial(jobs.assess, room.config.rules, room.table.copy(), room.undos.copy())

        async def assessed() -> Message:
            return Assessed(id=command.id, at_move=at_move, assessment=await self._app.pool.run(question))

        self._assessing = self._tell_later(assessed, command.id)

    async def _queue(self, command: Seek | Unseek) -> None:
        if isinstance(command, Seek):
            self._limits.rooms.spend(self._now(), "rooms")
            await self._app.history.reconcile(self._player.player)
            skill = skill_after(await self._app.history.games(self._player.player))
        if self._seeking:
            _cancel(self._seeking)
            await asyncio.wait([self._seeking])
        if isinstance(command, Seek):

            async def matched() -> Message:
                return Matched(room=await self._app.matchmaker.seek(self._player, skill, command))

            self._seeking = self._tell_later(matched, None)
        self._send(Seeking(id=command.id, queued=isinstance(command, Seek)))

    def _tell_later(self, news: Callable[[], Awaitable[Message]], answering: int | None) -> asyncio.Task[None]:
        async def tell() -> None:
            try:
                self._send(await news())
            except (Refusal, Unavailable) as why:
                refuse(self._peer, answering, why)

        return asyncio.create_task(tell())

    def _in_a_room(self) -> tuple[Replica, Member]:
        if self._stay is None:
            raise Refusal("not_seated", text("refusal-not-in-a-room"))
        return self._stay

    def _move_to(self, stay: tuple[Replica, Member] | None) -> None:
        _cancel(self._seeking)
        if self._stay:
            replica, member = self._stay
            replica.leave(member)
        self._stay = stay

    def _send(self, message: Message) -> None:
        self._peer.send(encode(message))


def _cancel(task: asyncio.Task[None] | None) -> None:
    if task and not task.cancelling():  # A second time would cut short its tidying up.
        task.cancel()
