"""A small asynchronous client, for bots, tools and tests."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Literal, Self

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

from solitaire_protocol.commands import COMMAND, Hello
from solitaire_protocol.messages import (
    Error,
    Event,
    Message,
    Presence,
    Refusal,
    Refused,
    Snapshot,
    Welcome,
    decode,
)
from solitaire_protocol.mirror import follow
from solitaire_protocol.moves import Step, legal_moves
from solitaire_protocol.strategy import Driver, Strategy, has_to_act
from solitaire_protocol.table import Mode, Result
from solitaire_protocol.versions import LATEST


class Client:
    """One player's connection. A refused command raises `Refusal`, and a lost connection `ConnectionError`."""

    welcome: Welcome
    presence: Presence
    socket: ClientConnection

    def __init__(self, url: str, *, name: str | None = None, token: str | None = None, bot: bool = False) -> None:
        """`bot` declares the player a program, for good."""
        self.url = url
        self.errors: list[Error] = []
        self.on_message: Callable[[Message], None] = lambda message: None
        self._hello = Hello(protocol=LATEST, name=name, token=token, bot=bot or None)
        self._last_id = 0
        self._answers: dict[int, Message | None] = {}
        self._changed = asyncio.Event()

    @property
    def snapshot(self) -> Snapshot:
        """The mirror of the room, once the client is in one."""
        return self._snapshot

    @snapshot.setter
    def snapshot(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot

    table = snapshot  # Its earlier name.

    async def __aenter__(self) -> Self:
        return await self.connect()

    async def __aexit__(self, *exception: object) -> None:
        await self.close()

    async def connect(self) -> Self:
        self.socket = await connect(self.url, compression=None, max_size=None)
        greeting = await self._greet(self._hello)
        if isinstance(greeting, Error) and greeting.code == "bad_message":  # The server knows only protocol 1.
            greeting = await self._greet(self._hello.model_copy(update={"protocol": 1}))
        if isinstance(greeting, Error):
            await self.socket.close()
            raise Refusal.from_message(greeting)
        assert isinstance(greeting, Welcome)
        self.welcome, self._hello = greeting, Hello(protocol=LATEST, token=greeting.token, bot=self._hello.bot)
        self._reader = asyncio.create_task(self._read())
        return self

    async def reconnect(self, url: str | None = None) -> Snapshot:
        """Come back to the same room and seat, on this node or another. `last_id` tells what was applied."""
        await self.close()
        self.url = url or self.url
        await self.connect()
        return await self.join(self._snapshot.room, "spectator" if self._snapshot.seat is None else "player")

    async def close(self) -> None:
        await self.socket.close()
        await self._reader

    async def create(self, mode: Mode, **fields: Any) -> Snapshot:
        """For example `create("race", rules={"draw": 3})`."""
        await self.ask("create", mode=mode, **fields)
        return self._snapshot

    async def join(self, room: str, role: Literal["player", "spectator"] | None = "player") -> Snapshot:
        await self.ask("join", room=room, role=role)
        return self._snapshot

    async def move(self, card: str, to: str) -> Message:
        """Move a face-up card from wherever it lies. `to` is a pile, or `f` for any foundation."""
        for name, pile in self._snapshot.piles.items():
            if card in pile:
                return await self.ask("move", card=card, source=name, target=to)
        raise Refusal("illegal_move", f"{card} is not face up on this table.")

    def legal_moves(self) -> list[Step]:
        """The moves and the draw that the server would accept now, each ready for `play`."""
        return legal_moves(self._snapshot) if hasattr(self, "_snapshot") else []

    async def play(self, step: Step) -> Message:
        fields = step.fields()
        return await self.ask(fields.pop("type"), **fields)

    async def play_game(self, strategy: Strategy, pace: float = 1) -> Result:
        """Get ready, and play the room's game to its result, pausing for `pace` seconds before each choice."""
        driver = Driver(strategy)
        while (is_unready := self._has_to_get_ready()) or not self._snapshot.result:
            if is_unready:
                await self.ask("ready")
            await self.until(lambda: self._snapshot.result or self._has_to_get_ready() or has_to_act(self._snapshot))
            await asyncio.sleep(pace)
            if has_to_act(self._snapshot):
                await self._try_to_play(driver.next_step(self._snapshot))
        return self._snapshot.result

    async def ask(self, kind: str, **fields: Any) -> Message:
        """Send any command and wait for its answer, as in `ask("draw")`."""
        self._last_id += 1
        command_id = fields.setdefault("id", self._last_id)
        command = COMMAND.validate_python({"type": kind, **fields})
        self._answers[command_id] = None
        try:
            with suppress(ConnectionClosed):  # The wait below reports it.
                await self.socket.send(command.model_dump_json(exclude_unset=True))
            await self.until(lambda: self._answers[command_id])
        finally:
            answer = self._answers.pop(command_id)
        if isinstance(answer, Refused):
            raise Refusal.from_message(answer)
        assert answer
        return answer

    async def until(self, condition: Callable[[], object]) -> None:
        """Wait until a condition holds. It is checked whenever messages have come."""
        while not condition():
            if self._reader.done():
                self._reader.result()
                raise ConnectionError("The connection has closed.")
            self._changed.clear()
            await self._changed.wait()

    def _has_to_get_ready(self) -> bool:
        """A host's change withdraws everyone's word, and a host can take the seat away."""
        if not hasattr(self, "_snapshot") or (seat := self._snapshot.seat) is None:
            raise Refusal("not_seated", "Create a room, or join one as a player, before playing.")
        own = self._snapshot.seats[seat]
        return self._snapshot.phase == "waiting" and own is not None and not own.ready

    async def _try_to_play(self, step: Step) -> None:
        """A step that was legal is refused if the room changes first, as when a rival wins a foundation."""
        chosen_in = self._snapshot
        try:
            await self.play(step)
        except Refusal as refusal:
            if refusal.code == "rate_limited":
                await asyncio.sleep(1)
            elif refusal.code not in ("illegal_move", "not_playing") or self._snapshot is chosen_in:
                raise

    async def _greet(self, hello: Hello) -> Message | None:
        await self.socket.send(hello.model_dump_json(exclude_none=True))
        return decode(await self.socket.recv())

    async def _read(self) -> None:
        try:
            with suppress(ConnectionClosed):
                async for frame in self.socket:
                    if message := decode(frame):
                        self._receive(message)
        finally:
            self._changed.set()

    def _receive(self, message: Message) -> None:
        match message:
            case Snapshot():
                self._snapshot = message
                self._last_id = max(self._last_id, message.last_id)
            case Event():
                self._snapshot = follow(self._snapshot, message)
            case Presence():
                self.presence = message
            case Error():
                self.errors.append(message)
        anothers = isinstance(message, Event) and message.seat != self._snapshot.seat
        if not anothers and (command_id := getattr(message, "id", None)) in self._answers:
            self._answers[command_id] = message
        self.on_message(message)
        self._changed.set()
