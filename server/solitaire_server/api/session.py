"""One connection, apart from its socket: hello first, and then one answer to each frame."""

import logging
from collections.abc import Callable

from solitaire_protocol.commands import Hello, SeatCommand
from solitaire_protocol.messages import Refusal, encode
from solitaire_protocol.table import Seat
from solitaire_server import metrics
from solitaire_server.api.codec import BadFrame, parse, refuse
from solitaire_server.api.handlers import HANDLERS, rooms
from solitaire_server.api.player_session import PlayerSession
from solitaire_server.app import App
from solitaire_server.net.limits import COSTS, HELLO_WITHIN, AddressLimits, TokenBucket
from solitaire_server.players import identity
from solitaire_server.runtime.presence import Peer
from solitaire_server.store import Unavailable
from solitaire_server.text import text
from solitaire_server.time_source import Timer

log = logging.getLogger(__name__)


def _nothing() -> None: ...


class Session:
    __slots__ = (
        "_answered", "_app", "_commands", "_cookie", "_excess", "_hello_due", "_limits", "_on_store_failure",
        "_peer", "_player_session", "_time",
    )  # fmt: skip

    def __init__(
        self, app: App, peer: Peer, limits: AddressLimits, on_store_failure: Callable[[], None] = _nothing
    ) -> None:
        self._app = app
        self._peer = peer
        self._limits = limits
        self._on_store_failure = on_store_failure
        self._time = app.context.time
        self._commands = TokenBucket(limits.rates.commands)
        self._excess = TokenBucket(limits.rates.excess)
        self._answered: Callable[[], None] = _nothing
        self._cookie: str | None = None
        self._player_session: PlayerSession | None = None
        self._hello_due: Timer | None = self._time.call_at(self._time.now() + HELLO_WITHIN, self._drop_silent)
        limits.connections += 1
        metrics.CONNECTIONS.inc()

    async def receive(self, frame: str | bytes, *, has_gone: bool = False) -> None:
        """Answer one frame. Awaiting each before the next is what keeps the answers in order."""
        try:
            command = parse(frame)
        except BadFrame as bad:
            if not self._commands.take(self._time.now()):
                self.note_excess()
            refuse(self._peer, bad.command_id, bad)
            return
        try:
            if not self._commands.take(self._time.now(), COSTS.get(command.type, 1)):
                self.note_excess()
                raise Refusal("rate_limited", text("refusal-too-many-commands"))
            if command.type == "hello":
                await self._greet(command)
            elif not self._player_session:
                raise Refusal("bad_message", text("refusal-hello-first"))
            elif has_gone and command.type == "join":  # It would take the seat from the connection that came after.
                self._peer.hang_up()
            elif answer := await HANDLERS[type(command)](self._player_session, command):
                self._peer.send(encode(answer))
        except (Refusal, Unavailable) as why:
            self._refuse(None if command.type == "hello" else command.id, why)

    def start_play(self, frame: str, answered: Callable[[], None]) -> bool:
        """`receive` for a move or a draw, by callbacks, which cost less than waking a task twice.

        If it says no, nothing has happened, and the frame is for `receive`.
        """
        if type(self).receive is not Session.receive:  # A subclass sees every frame.
            return False
        try:
            command = parse(frame)
            if not (command.type == "draw" or command.type == "move") or not self._player_session:
                return False
            now = self._time.now()
            if not (self._commands.has(now) and rooms.start_play(self._player_session, command, self._finish_play)):
                return False
        except Refusal:
            return False
        self._commands.take(now)
        self._answered = answered
        return True

    def note_cookie(self, token: str) -> None:
        self._cookie = token

    def note_excess(self) -> None:
        if not self._excess.take(self._time.now()):
            metrics.DROPPED.labels("flooding").inc()
            self._peer.hang_up()

    def end(self) -> None:
        if self._player_session:
            self._player_session.leave()
        self._stop_waiting_for_hello()
        self._limits.connections -= 1
        metrics.CONNECTIONS.dec()

    def _finish_play(self, command: SeatCommand, error: Exception | None) -> None:
        if error is None:
            metrics.MOVES.count += 1
        elif isinstance(error, Refusal | Unavailable):
            self._refuse(command.id, error)
        else:
            log.error("A move has failed.", exc_info=error)
            self._peer.hang_up()
        answered, self._answered = self._answered, _nothing
        answered()

    def _refuse(self, command_id: int | None, why: Refusal | Unavailable) -> None:
        if isinstance(why, Unavailable):
            self._on_store_failure()
        refuse(self._peer, command_id, why)

    async def _greet(self, hello: Hello) -> None:
        if self._player_session:
            raise Refusal("bad_message", text("refusal-hello-twice"))
        token = hello.token or (self._cookie if hello.cookie else None)
        context, now = self._app.context, self._time.now()
        if token and hello.bot:
            await self._app.measures.declare_program(token)
        welcome = await identity.recognise(context.store, token, hello.name, now) if token else None
        if welcome is None:
            self._limits.identities.spend(now, "identities")
            welcome = await identity.enrol(context.store, hello.name, context.rng, now, is_program=bool(hello.bot))
        player = Seat(player=welcome.player, name=welcome.name, program=bool(hello.bot))
        self._player_session = PlayerSession(self._app, self._peer, self._limits, player, hello.protocol)
        self._stop_waiting_for_hello()
        self._peer.send(encode(welcome))

    def _drop_silent(self) -> None:
        metrics.DROPPED.labels("no hello").inc()
        refuse(self._peer, None, Refusal("bad_message", text("refusal-hello-late", seconds=HELLO_WITHIN // 1000)))
        self._peer.hang_up()

    def _stop_waiting_for_hello(self) -> None:
        if self._hello_due:
            self._hello_due.cancel()
            self._hello_due = None
