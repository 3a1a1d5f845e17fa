"""What a bot does next, and when: messages go in, and a plan comes out. It does no I/O and reads no clock."""

from random import Random
from typing import NamedTuple

from solitaire_protocol.commands import Act, Move, Rematch, SeatCommand
from solitaire_protocol.messages import Event, Message, Snapshot
from solitaire_protocol.mirror import follow
from solitaire_server.bots.levels import BotLevel
from solitaire_server.bots.tactics import choose
from solitaire_server.engine.cards import Card
from solitaire_server.engine.game import ANY_FOUNDATION

REACTION = 600
"""Milliseconds, plus half the pace, from a rival's foundation play to the earliest that a bot can follow it."""
DRAW_EFFORT, MOVE_EFFORT = 0.75, 1.3
"""In paces. A hand draws faster than it moves a card, and over a race the two average about one."""
HURRIED_PACE = 500
"""For when the people at the table can only wait for the bots."""
UNEVENNESS = 0.4
"""The spread of the logarithm of a pause: most are near the mean, and a few are more than twice as long."""


class Plan(NamedTuple):
    due: int
    command: SeatCommand


class BotPolicy:
    """Like a person, it makes up its mind and then takes a while to act, so a rival can get there first."""

    def __init__(self, level: BotLevel, rng: Random) -> None:
        self.plan: Plan | None = None
        self._level = level
        self._rng = rng
        self._last_id = 0

    def see(self, message: Message, now: int) -> None:
        if isinstance(message, Snapshot) and message.seat is not None:
            self._snapshot, self._seat = message, message.seat
            self._stock: list[Card | None] = []
            self._noticed_at = now
            self._has_slid = False
            self.think(now)
        elif isinstance(message, Event):
            self._take_note(message, now)
            self._snapshot = follow(self._snapshot, message)
            if self._calls_for_thought(message):
                self.think(now)

    def think(self, now: int) -> None:
        """Make a new plan. Call this when a command has been refused: no event will follow it."""
        # An id is never used twice: a command whose outcome was unknown may have been applied without its id shown.
        self._last_id = max(self._last_id, self._snapshot.last_id) + 1
        command = self._next_command(self._last_id)
        self.plan = Plan(self._due(command, now), command) if command else None

    def _take_note(self, event: Event, now: int) -> None:
        if not event.transfers:
            return
        first, rules = event.transfers[0], self._snapshot.pile_rules
        source, target = rules[first.source].kind, rules[first.target].kind
        if event.seat == self._seat:
            self._has_slid = source == target == "column" and len(event.transfers) == 1
            if target == "stock" and self._level.remembers_stock:
                self._stock = self._snapshot.piles[first.source][::-1]
        elif target == "foundation":
            self._noticed_at = now + REACTION + self._level.pace // 2
        if event.shifts:
            self._stock = []

    def _calls_for_thought(self, event: Event) -> bool:
        if event.seat == self._seat or event.phase or event.turn is not None:
            return True
        if event.shifts or event.action in ("pause", "resume"):
            return True
        idle = self.plan is None or self.plan.command.type == "stuck"
        return idle and bool(event.seats or self._noticed_at > event.at)

    def _next_command(self, next_id: int) -> SeatCommand | None:
        snapshot, seat = self._snapshot, self._seat
        own = snapshot.seats[seat]
        assert own
        if snapshot.phase == "finished":
            asked = any(other and other.rematch and not other.bot for other in snapshot.seats)
            return Rematch(id=next_id) if asked and not own.rematch else None
        if snapshot.phase != "playing" or snapshot.clock.pause or snapshot.turn not in (None, seat):
            return None
        if own.stuck:  # It still has to end its turn.
            return None if snapshot.turn is None else Act(id=next_id, type="draw")
        stock = f"{seat}.stock"
        piles = snapshot.piles | {stock: self._stock[: len(snapshot.piles[stock])]} if self._stock else snapshot.piles
        # A run that was slid aside for a card that is then held back could be slid to and fro for ever.
        choice = choose(snapshot, seat, piles, self._level, self._rng, may_hold_back=not self._has_slid)
        if own.blocked or not choice:
            return Act(id=next_id, type="stuck")
        if not choice.step:
            return Act(id=next_id, type="draw")
        card, source, target = choice.step
        return Move(id=next_id, card=card, source=source, target=target)

    def _due(self, command: SeatCommand, now: int) -> int:
        pace = HURRIED_PACE if self._keeps_people_waiting() else self._level.pace
        mean = pace * (DRAW_EFFORT if command.type == "draw" else MOVE_EFFORT)
        due = now + round(mean * self._rng.lognormvariate(-(UNEVENNESS**2) / 2, UNEVENNESS))
        goes_up = isinstance(command, Move) and command.target == ANY_FOUNDATION
        return max(due, self._noticed_at) if goes_up else due

    def _keeps_people_waiting(self) -> bool:
        people = [seat for seat in self._snapshot.seats if seat and not seat.bot]
        return bool(people) and all(seat.stuck or seat.blocked or seat.resigned for seat in people)
