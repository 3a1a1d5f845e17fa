"""A programmer's own bot, in a seat of the arena. It plays as `Client.play_game` would, with no network delay."""

from collections.abc import Callable
from typing import NamedTuple

from solitaire_protocol.commands import Act, Move, SeatCommand
from solitaire_protocol.messages import Event, Message, Snapshot
from solitaire_protocol.mirror import follow
from solitaire_protocol.strategy import Driver, Strategy, has_to_act


class Program(NamedTuple):
    strategy: Strategy
    pace: int
    """The pause before each choice, in milliseconds."""


class OpenPlan(NamedTuple):
    """Unlike the server's bots, a program pauses first, and chooses when its command is asked for."""

    due: int
    choose: Callable[[], SeatCommand]

    @property
    def command(self) -> SeatCommand:
        return self.choose()


class ProgramPolicy:
    def __init__(self, program: Program) -> None:
        self.plan: OpenPlan | None = None
        self._pace = program.pace
        self._driver = Driver(program.strategy)

    def see(self, message: Message, now: int) -> None:
        if isinstance(message, Snapshot):
            self._snapshot = message
        elif isinstance(message, Event):
            self._snapshot = follow(self._snapshot, message)
        if not (self.plan and has_to_act(self._snapshot)):
            self.think(now)

    def think(self, now: int) -> None:
        self.plan = OpenPlan(now + self._pace, self._choose) if has_to_act(self._snapshot) else None

    def _choose(self) -> SeatCommand:
        self.plan = None
        step, next_id = self._driver.next_step(self._snapshot), self._snapshot.last_id + 1
        if step.type == "move":
            return Move(id=next_id, card=step.card, source=step.source, target=step.target)
        return Act(id=next_id, type=step.type)
