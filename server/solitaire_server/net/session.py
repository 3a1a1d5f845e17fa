"""One connection's conversation, apart from its socket."""

import asyncio
from collections.abc import Awaitable
from functools import partial

from solitaire_protocol.commands import AboutMe, Assess, Command, Create, Daily, Hello, Join, Ping
from solitaire_protocol.messages import Assessed, Error, Message, Pong, Refusal, Refused, encode
from solitaire_protocol.table import Seat
from solitaire_server import metrics
from solitaire_server.advice import questions
from solitaire_server.net import errands
from solitaire_server.net.frames import BadFrame, parse
from solitaire_server.net.limits import HELLO_WITHIN, Allowance, Quota
from solitaire_server.net.services import Services
from solitaire_server.players import identity
from solitaire_server.rooms.attendance import Link, Member
from solitaire_server.rooms.replica import Replica
from solitaire_server.rooms.solo import admit_solver
from solitaire_server.store import Unavailable
from solitaire_server.timekeeper import Alarm

UNAVAILABLE = Refusal("unavailable", "The server cannot reach its storage just now. Try again in a moment.")

COSTS: dict[type[Command], int] = {Join: 5, Create: 5, AboutMe: 20, Daily: 10}
"""What counts as more than one command, because it reads whole logs or sends a whole table."""


class Session:
    def __init__(self, services: Services, link: Link, quota: Quota) -> None:
        self._services = services
        self._link = link
        self._quota = quota
        self._time = services.house.time
        self._connection = services.house.chance.randbytes(6).hex()
        self._commands = Allowance(quota.limits.commands)
        self._excess = Allowance(quota.limits.excess)
        self._player: Seat | None = None
        self._stay: tuple[Replica, Member] | None = None
        self._assessing: asyncio.Task[None] | None = None
        self._hello_due: Alarm | None = self._time.call_at(self._time.now() + HELLO_WITHIN, self._drop_silent)
        quota.connections += 1
        metrics.CONNECTIONS.inc()

    async def receive(self, frame: str | bytes) -> None:
        """Answer one frame. Awaiting each before the next is what keeps the answers in order."""
        try:
            command = parse(frame)
        except BadFrame as bad:
            self._may_spend(1)
            self._refuse(bad.command_id, bad)
            return
        if self._may_spend(COSTS.get(type(command), 1)):
            await self._answer(command, self._obey(command))
        else:
            self._refuse(_id_of(command), Refusal("rate_limited", "That is too many commands at once. Slow down."))

    def note_excess(self) -> None:
        if not self._excess.take(self._time.now()):
            metrics.DROPPED.labels("flooding").inc()
            self._link.hang_up()

    def end(self) -> None:
        self._leave_room()
        self._stop_waiting_for_hello()
        if self._assessing:
            self._assessing.cancel()
        self._quota.connections -= 1
        metrics.CONNECTIONS.dec()

    async def _answer(self, command: Command, work: Awaitable[None]) -> None:
        try:
            await work
        except Refusal as refusal:
            self._refuse(_id_of(command), refusal)
        except Unavailable:
            self._refuse(_id_of(command), UNAVAILABLE)

    async def _obey(self, command: Command) -> None:
        if isinstance(command, Hello):
            await self._greet(command)
        elif self._player is None:
            raise Refusal("bad_message", "type: say hello first.")
        elif isinstance(command, Ping):
            self._send(Pong(id=command.id, at=self._time.now()))
        elif isinstance(command, Create | Join):
            member = Member(self._link, self._connection, self._player)
            replica = await (self._create(member, command) if command.type == "create" else self._join(member, command))
            self._leave_room()  # Only now, since a refusal changes nothing.
            self._stay = replica, member
        elif isinstance(command, AboutMe):
            self._send(await errands.about_me(self._services, self._player.player, command))
        elif isinstance(command, Daily):
            self._send(await errands.calendar(self._services, self._player.player, command))
        elif self._stay is None:
            raise Refusal("not_seated", "Create or join a room first.")
        elif isinstance(command, Assess):
            await self._assess(*self._stay, command)
        else:
            replica, member = self._stay
            await replica.play(member, command)
            metrics.MOVES.inc()

    async def _greet(self, hello: Hello) -> None:
        if self._player:
            raise Refusal("bad_message", "type: this connection has already said hello.")
        house = self._services.house
        welcome = await identity.recognise(house.store, hello.token, hello.name) if hello.token else None
        if welcome is None:
            if not self._quota.identities.take(self._time.now()):
                raise _too_many("new players")
            welcome = await identity.enrol(house.store, hello.name, house.chance)
        self._player = Seat(player=welcome.player, name=welcome.name)
        self._stop_waiting_for_hello()
        self._send(welcome)

    async def _create(self, member: Member, command: Create) -> Replica:
        if not self._quota.rooms.take(self._time.now()):
            raise _too_many("new rooms")
        if command.winnable and not self._quota.solving.take(self._time.now()):
            raise _too_many("questions for the solver")
        terms = await errands.settle_terms(self._services, member.player.player, command)
        return await self._services.hall.create(member, command, terms)

    async def _join(self, member: Member, command: Join) -> Replica:
        # Right guesses must be refused too, or the limit would hide nothing. But one guesser in a classroom
        # should not keep the others from their own games.
        guesses = self._quota.wrong_codes
        if not guesses.has(self._time.now()) and not await self._services.ledger.expects(
            member.player.player, command.room
        ):
            raise _too_many("wrong room codes")
        try:
            return await self._services.hall.join(member, command)
        except Refusal as refusal:
            if refusal.code == "no_such_room":
                guesses.take(self._time.now())
            raise

    async def _assess(self, replica: Replica, member: Member, command: Assess) -> None:
        if self._assessing and not self._assessing.done():
            raise Refusal("rate_limited", "The solver is still working on your last question.")
        if not self._quota.solving.take(self._time.now()):
            raise _too_many("questions for the solver")
        await replica.act(member, lambda seat, now: admit_solver(replica.room, now))
        room = replica.room
        question = partial(questions.assess, room.terms.rules, room.table.copy(), room.undos.copy())

        async def reply(at_move: int) -> None:
            self._send(Assessed(id=command.id, at_move=at_move, assessment=await self._services.pool.run(question)))

        self._assessing = asyncio.create_task(self._answer(command, reply(room.moves)))

    def _leave_room(self) -> None:
        if self._stay:
            replica, member = self._stay
            replica.leave(member)
            self._stay = None

    def _may_spend(self, cost: int) -> bool:
        if self._commands.take(self._time.now(), cost):
            return True
        self.note_excess()
        return False

    def _drop_silent(self) -> None:
        metrics.DROPPED.labels("no hello").inc()
        self._send(Error(code="bad_message", message=f"type: say hello within {HELLO_WITHIN // 1000} seconds."))
        self._link.hang_up()

    def _stop_waiting_for_hello(self) -> None:
        if self._hello_due:
            self._hello_due.cancel()
            self._hello_due = None

    def _refuse(self, command_id: int | None, why: Refusal) -> None:
        metrics.REFUSALS.labels(why.code).inc()
        if command_id is None:
            self._send(Error(code=why.code, message=why.message))
        else:
            self._send(Refused(id=command_id, code=why.code, message=why.message))

    def _send(self, message: Message) -> None:
        self._link.send(encode(message))


def _id_of(command: Command) -> int | None:
    return None if isinstance(command, Hello) else command.id


def _too_many(things: str) -> Refusal:
    return Refusal("rate_limited", f"There have been too many {things} from your address. Try again in a minute.")
