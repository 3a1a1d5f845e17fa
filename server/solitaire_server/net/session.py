"""One connection's conversation, apart from its socket."""

from solitaire_protocol.commands import AboutMe, Command, Create, Hello, Join, Ping
from solitaire_protocol.messages import Error, History, Message, Pong, Refusal, Refused, Statistics, encode
from solitaire_protocol.table import Seat
from solitaire_server.net.frames import BadFrame, parse
from solitaire_server.players import identity
from solitaire_server.players.ledger import Ledger
from solitaire_server.players.statistics import summarise
from solitaire_server.rooms.attendance import Link, Member
from solitaire_server.rooms.hall import Hall
from solitaire_server.rooms.replica import Replica
from solitaire_server.store import Unavailable

UNAVAILABLE = Refusal("unavailable", "The server cannot reach its storage just now. Try again in a moment.")


class Session:
    def __init__(self, hall: Hall, ledger: Ledger, link: Link) -> None:
        self._ledger = ledger
        self._hall = hall
        self._link = link
        self._connection = hall.house.chance.randbytes(6).hex()
        self._player: Seat | None = None
        self._stay: tuple[Replica, Member] | None = None

    async def receive(self, frame: str | bytes) -> None:
        """Answer one frame. Awaiting each before the next is what keeps the answers in order."""
        try:
            command = parse(frame)
        except BadFrame as bad:
            self._refuse(bad.command_id, bad)
            return
        command_id = None if isinstance(command, Hello) else command.id
        try:
            await self._obey(command)
        except Refusal as refusal:
            self._refuse(command_id, refusal)
        except Unavailable:
            self._refuse(command_id, UNAVAILABLE)
            if self._player is None:
                self._link.hang_up()

    def leave_room(self) -> None:
        if self._stay:
            replica, member = self._stay
            replica.leave(member)
            self._stay = None

    async def _obey(self, command: Command) -> None:
        if isinstance(command, Hello):
            await self._greet(command)
        elif isinstance(command, Ping):
            self._send(Pong(id=command.id, at=self._hall.house.time.now()))
        elif self._player is None:
            raise Refusal("bad_message", "type: say hello first.")
        elif isinstance(command, Create | Join):
            await self._enter(Member(self._link, self._connection, self._player), command)
        elif isinstance(command, AboutMe):
            await self._report(self._player.player, command)
        elif self._stay:
            replica, member = self._stay
            await replica.play(member, command)
        else:
            raise Refusal("not_seated", "Create or join a room first.")

    async def _greet(self, hello: Hello) -> None:
        if self._player:
            raise Refusal("bad_message", "type: this connection has already said hello.")
        house = self._hall.house
        known = await identity.recognise(house.store, hello.token, hello.name) if hello.token else None
        welcome = known or await identity.enrol(house.store, hello.name, house.chance)
        self._player = Seat(player=welcome.player, name=welcome.name)
        self._send(welcome)

    async def _enter(self, member: Member, command: Create | Join) -> None:
        hall = self._hall
        replica = await (hall.create(member, command) if isinstance(command, Create) else hall.join(member, command))
        self.leave_room()  # Only now, since a refusal changes nothing.
        self._stay = replica, member

    async def _report(self, player: str, command: AboutMe) -> None:
        unfinished = await self._ledger.settle(player)
        if command.type == "forget":
            await self._ledger.forget(player)
        games = await self._ledger.games(player)
        if command.type == "history":
            self._send(History(id=command.id, games=games[::-1]))
        else:
            self._send(Statistics(id=command.id, solo=summarise(games), unfinished=unfinished))

    def _refuse(self, command_id: int | None, why: Refusal) -> None:
        if command_id is None:
            self._send(Error(code=why.code, message=why.message))
        else:
            self._send(Refused(id=command_id, code=why.code, message=why.message))

    def _send(self, message: Message) -> None:
        self._link.send(encode(message))
