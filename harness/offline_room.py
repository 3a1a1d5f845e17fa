"""A room without a store or sockets, on a clock that moves only when it is told to."""

import itertools
from collections.abc import Callable, Iterable
from random import Random
from typing import Any, Self

from harness.winning_lines import card_and_target
from solitaire_protocol.commands import COMMAND, Create, Goal, Options, SeatCommand
from solitaire_protocol.messages import Event, Refusal, Snapshot
from solitaire_protocol.table import Mode, Reason, Seat
from solitaire_server.engine.table import Piles
from solitaire_server.rooms import deadlines, seating, view
from solitaire_server.rooms.commands import decide
from solitaire_server.rooms.entries import Entry
from solitaire_server.rooms.modes.base import Deadline
from solitaire_server.rooms.options import config_for, seats_for
from solitaire_server.rooms.state import DecisionContext, Room

NAMES = ["Ada", "Bo", "Cy", "Di", "Eve", "Fay"]

Step = str | dict[str, Any]
"""A command's name, a move such as `5H>f`, or a command's fields."""


class OfflineRoom:
    def __init__(
        self,
        mode: Mode = "solo",
        deal: int | None = 1,
        seats: int | None = None,
        seed: int = 0,
        rearrange: Callable[[Piles], None] = lambda piles: None,
        handicap: list[int] | None = None,
        match: Goal | None = None,
        **rules: Any,
    ) -> None:
        self.now, self.ids = 1_000_000, itertools.count(1)
        command = Create(
            id=1, mode=mode, deal=deal, seats=seats, rules=Options(**rules), handicap=handicap, match=match
        )
        rng = Random(seed)
        first = seating.create(config_for(command, 3000, rng), seats_for(command, player(0)), "c0", self.now, rng)
        assert first.opening
        rearrange(first.opening.piles)
        self.room, self.log = Room("K7QM2X", first), [first.write()]
        self.events: list[Event] = []
        self.away_since: list[int | None] = [None] * len(self.room.seats)

    def start(self) -> Self:
        for seat in range(1, len(self.room.seats)):
            self.store(seating.sit(self.room, player(seat), f"c{seat}", self.now))
        if not self.room.is_solo:
            for seat in range(len(self.room.seats)):
                self.play("ready", seat)
            self.wait(3)
        return self

    def store(self, entry: Entry) -> None:
        self.log.append(entry.write())
        self.room.apply(entry)
        if entry.opening:
            self.away_since = [None] * len(self.room.seats)
        else:
            self.events.append(Event.model_validate_json(view.event(self.room, entry)))

    def decide(self, step: Step, seat: int = 0) -> Entry:
        fields = step if isinstance(step, dict) else self.move(step, seat) if ">" in step else {"type": step}
        command = COMMAND.validate_python({"id": next(self.ids)} | fields)
        assert isinstance(command, SeatCommand)
        return decide(self.room, seat, f"c{seat}", command, DecisionContext(self.now, self.away_since))

    def move(self, step: str, seat: int) -> dict[str, Any]:
        card, target = card_and_target(step, seat)
        source = next(name for name, pile in self.room.table.piles.items() if card in map(str.upper, pile))
        return {"type": "move", "card": card, "from": source, "to": target}

    def play(self, steps: str | Iterable[Step], seat: int = 0) -> Self:
        for step in steps.split() if isinstance(steps, str) else steps:
            self.store(self.decide(step, seat))
        return self

    def refusal(self, step: Step, seat: int = 0) -> str:
        try:
            self.decide(step, seat)
        except Refusal as refusal:
            return refusal.message
        raise AssertionError(f"{step} was not refused.")

    def wait(self, seconds: float) -> Self:
        end = self.now + round(seconds * 1000)
        while (deadline := self.next_deadline()) and deadline.due <= end:
            if deadline.due > self.now:
                self.now = deadline.due  # A deadline's entry has the time at which it was looked up.
            else:
                self.store(deadline.entry())
        self.now = end
        return self

    def next_deadline(self) -> Deadline | None:
        return deadlines.next_deadline(self.room, DecisionContext(self.now, self.away_since), attended=True)

    def rebuilt(self) -> Room:
        first, *rest = map(Entry.read, self.log)
        room = Room(self.room.code, first)
        for entry in rest:
            room.apply(entry)
        return room

    def play_out(self, steps: Iterable[str]) -> Self:
        """Play until the steps or the game run out."""
        for step in steps:
            if not self.result:
                self.play(step)
        return self

    def dealt(self, *names: str) -> list[str]:
        """The faces in piles, hidden or not."""
        return [" ".join(card[:2].upper() for card in self.room.table.piles[full_name(name, 0)]) for name in names]

    def pile(self, name: str, seat: int = 0) -> str:
        return " ".join(card[:2] if card else "??" for card in self.seen.piles[full_name(name, seat)])

    @property
    def seen(self) -> Snapshot:
        return view.snapshot(self.room, None, self.now)

    @property
    def score(self) -> int:
        return self.room.table.tally.scores[0]

    @property
    def result(self) -> tuple[list[int], Reason] | None:
        return (result.winners, result.reason) if (result := self.room.result) else None


def player(seat: int) -> Seat:
    return Seat(player=f"p{seat}", name=NAMES[seat])


def full_name(name: str, seat: int) -> str:
    return name if name[0] == "f" else f"{seat}.{name}"
