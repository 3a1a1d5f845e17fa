"""One connection's conversation, apart from its socket: hello first, and then one answer to each frame."""

from solitaire_protocol.commands import Hello, SeatCommand
from solitaire_protocol.messages import Refusal, encode
from solitaire_protocol.table import Seat
from solitaire_server import metrics
from solitaire_server.api.codec import BadFrame, parse, refuse
from solitaire_server.api.player_session import Guest
from solitaire_server.app import Services
from solitaire_server.net.limits import COSTS, HELLO_WITHIN, Allowance, Quota
from solitaire_server.players import identity
from solitaire_server.runtime.presence import Link
from solitaire_server.store import Unavailable
from solitaire_server.text import text
from solitaire_server.time_source import Alarm


class Session:
    __slots__ = ("_commands", "_excess", "_guest", "_hello_due", "_link", "_quota", "_services", "_time")

    def __init__(self, services: Services, link: Link, quota: Quota) -> None:
        self._services = services
        self._link = link
        self._quota = quota
        self._time = services.house.time
        self._commands = Allowance(quota.limits.commands)
        self._excess = Allowance(quota.limits.excess)
        self._guest: Guest | None = None
        self._hello_due: Alarm | None = self._time.call_at(self._time.now() + HELLO_WITHIN, self._drop_silent)
        quota.connections += 1
        metrics.CONNECTIONS.inc()

    async def receive(self, frame: str | bytes, *, has_gone: bool = False) -> None:
        """Answer one frame. Awaiting each before the next is what keeps the answers in order."""
        try:
            command = parse(frame)
        except BadFrame as bad:
            if not self._commands.take(self._time.now()):
                self.note_excess()
            refuse(self._link, bad.command_id, bad)
            return
        try:
            if not self._commands.take(self._time.now(), COSTS.get(command.type, 1)):
                self.note_excess()
                raise Refusal("rate_limited", text("refusal-too-many-commands"))
            if command.type == "hello":
                await self._greet(command)
            elif not self._guest:
                raise Refusal("bad_message", text("refusal-hello-first"))
            elif isinstance(command, SeatCommand):
                await self._guest.play(command)
                metrics.MOVES.count += 1
            elif has_gone and command.type == "join":  # It would take the seat from the connection that came after.
                self._link.hang_up()
            else:
                await self._guest.obey(command)
        except (Refusal, Unavailable) as why:
            refuse(self._link, None if command.type == "hello" else command.id, why)

    def note_excess(self) -> None:
        if not self._excess.take(self._time.now()):
            metrics.DROPPED.labels("flooding").inc()
            self._link.hang_up()

    def end(self) -> None:
        if self._guest:
            self._guest.leave()
        self._stop_waiting_for_hello()
        self._quota.connections -= 1
        metrics.CONNECTIONS.dec()

    async def _greet(self, hello: Hello) -> None:
        if self._guest:
            raise Refusal("bad_message", text("refusal-hello-twice"))
        house = self._services.house
        welcome = await identity.recognise(house.store, hello.token, hello.name) if hello.token else None
        if welcome is None:
            self._quota.identities.spend(self._time.now(), "identities")
            welcome = await identity.enrol(house.store, hello.name, house.chance)
        player = Seat(player=welcome.player, name=welcome.name)
        self._guest = Guest(self._services, self._link, self._quota, player, hello.protocol)
        self._stop_waiting_for_hello()
        self._link.send(encode(welcome))

    def _drop_silent(self) -> None:
        metrics.DROPPED.labels("no hello").inc()
        refuse(self._link, None, Refusal("bad_message", text("refusal-hello-late", seconds=HELLO_WITHIN // 1000)))
        self._link.hang_up()

    def _stop_waiting_for_hello(self) -> None:
        if self._hello_due:
            self._hello_due.cancel()
            self._hello_due = None
