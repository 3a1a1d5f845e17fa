"""A room without a store or sockets, on a clock that moves only when it is told to."""

import itertools
from random import Random

import pytest

from harness.winning_lines import card_and_target
from solitaire_protocol.commands import COMMAND, Create
from solitaire_protocol.messages import Event, Refusal
from solitaire_protocol.table import Seat
from solitaire_server.rooms import deadlines, seating, view
from solitaire_server.rooms.commands import decide
from solitaire_server.rooms.entries import Entry
from solitaire_server.rooms.options import config_for, seats_for
from solitaire_server.rooms.state import DecisionContext, Room

NAMES = ["Ada", "Bo", "Cy", "Di"]


class OfflineRoom:
    def __init__(self, mode="solo", deal=1, seats=None, seed=0, rearrange=lambda piles: None, **rules):
        self.now, self.ids = 1_000_000, itertools.count(1)
        command = Create(id=1, mode=mode, deal=deal, seats=seats, rules=rules)
        rng = Random(seed)
        first = seating.create(config_for(command, 3000, rng), seats_for(command, player(0)), "c0", self.now, rng)
        rearrange(first.opening.piles)
        self.room, self.log, self.events = Room("K7QM2X", first), [first.write()], []
        self.away_since = [None] * len(self.room.seats)

    def start(self):
        for seat in range(1, len(self.room.seats)):
            self.store(seating.sit(self.room, player(seat), f"c{seat}", self.now))
        if not self.room.is_solo:
            for seat in range(len(self.room.seats)):
                self.play("ready", seat)
            self.wait(3)
        return self

    def store(self, entry):
        self.log.append(entry.write())
        self.room.apply(entry)
        self.events.append(Event.model_validate_json(view.event(self.room, entry)))

    def decide(self, step, seat=0):
        """A step is a command's name, a move such as `5H>f`, or a command's fields."""
        fields = step if isinstance(step, dict) else self.move(step, seat) if ">" in step else {"type": step}
        command = COMMAND.validate_python({"id": next(self.ids)} | fields)
        return decide(self.room, seat, f"c{seat}", command, DecisionContext(self.now, self.away_since))

    def move(self, step, seat):
        card, target = card_and_target(step, seat)
        source = next(name for name, pile in self.room.table.piles.items() if card in map(str.upper, pile))
        return {"type": "move", "card": card, "from": source, "to": target}

    def play(self, steps, seat=0):
        for step in steps.split() if isinstance(steps, str) else steps:
            self.store(self.decide(step, seat))
        return self

    def refusal(self, step, seat=0):
        with pytest.raises(Refusal) as caught:
            self.decide(step, seat)
        return caught.value.message

    def wait(self, seconds):
        end = self.now + round(seconds * 1000)
        while (deadline := self.next_deadline()) and deadline.due <= end:
            self.now = max(self.now, deadline.due)
            self.store(self.next_deadline().entry())
        self.now = end
        return self

    def next_deadline(self):
        return deadlines.next_deadline(self.room, DecisionContext(self.now, self.away_since), attended=True)

    def replayed(self):
        first, *rest = map(Entry.read, self.log)
        room = Room(self.room.code, first)
        for entry in rest:
            room.apply(entry)
        return room

    def play_out(self, steps):
        """Play until the steps or the game run out."""
        for step in steps:
            if not self.result:
                self.play(step)
        return self

    def dealt(self, *names):
        """The faces in piles, hidden or not."""
        return [" ".join(card[:2].upper() for card in self.room.table.piles[full_name(name, 0)]) for name in names]

    def pile(self, name, seat=0):
        return " ".join(card[:2] if card else "??" for card in self.seen.piles[full_name(name, seat)])

    @property
    def seen(self):
        return view.snapshot(self.room, None, self.now)

    @property
    def score(self):
        return self.room.table.tally.scores[0]

    @property
    def result(self):
        return self.room.result and (self.room.result.winners, self.room.result.reason)


def player(seat):
    return Seat(player=f"p{seat}", name=NAMES[seat])


def full_name(name, seat):
    return name if name[0] == "f" else f"{seat}.{name}"
