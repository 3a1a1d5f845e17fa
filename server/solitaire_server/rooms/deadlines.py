"""What happens in a room when time passes, or when somebody is gone."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from solitaire_protocol.table import Clock
from solitaire_server.rooms.entries import Entry
from solitaire_server.rooms.modes import turns
from solitaire_server.rooms.modes.race import end_on_the_count, racing
from solitaire_server.rooms.play import end
from solitaire_server.rooms.state import DecisionContext, Room

STALL_AFTER = 120_000
STALL_WARNING = 30_000
WITHDRAW_AFTER = 3_000  # Long enough for a reload.
UNSEAT_AFTER = 60_000
CALL_OFF_AFTER = 10_000


class Deadline(NamedTuple):
    due: int
    entry: Callable[[], Entry]
    """Made on demand, because a deadline is looked at every few seconds and seldom reached."""


def next_deadline(room: Room, context: DecisionContext, *, attended: bool) -> Deadline | None:
    """The first thing that will happen by itself. The game's own deadlines pass only if it is `attended`."""
    deadlines = [*_of_absence(room, context), *(_of_the_game(room, context.now) if attended else ())]
    return min(deadlines, key=lambda deadline: deadline.due, default=None)


def resume(room: Room, now: int) -> Entry | None:
    """Restart the clock from the last entry, so that the downtime since then counts against nobody."""
    if room.phase == "countdown":
        return Entry(at=now, action="resume", clock=Clock(deadline=now + room.config.countdown))
    if room.clock.since is None:
        return None
    clock = Clock(elapsed=room.clock.read(room.changed_at), since=now)
    return Entry(
        at=now,
        action="resume",
        clock=clock if room.turn is None else turns.with_turn_deadline(clock, now),
        progress=True,
    )


def _of_the_game(room: Room, now: int) -> Iterator[Deadline]:
    deadline = room.clock.deadline
    if room.phase == "countdown" and deadline:
        yield Deadline(deadline, partial(_deal, room, now))
    elif room.phase == "waiting" and room.config.skills:  # Strangers do not wait for each other.
        yield Deadline(room.progress_at + CALL_OFF_AFTER, partial(_call_off, room, now))
    elif room.phase == "playing" and deadline and room.turn is not None:
        yield Deadline(deadline, partial(turns.time_out, room, room.turn, now))
    elif room.phase == "playing" and deadline:
        yield Deadline(deadline, partial(_stall, room, now))
    elif room.phase == "playing" and not room.is_solo:
        yield Deadline(room.progress_at + STALL_AFTER - STALL_WARNING, partial(_warn, room, now))


def _of_absence(room: Room, context: DecisionContext) -> Iterator[Deadline]:
    if not any(context.away_since):
        return
    now = context.now
    if room.phase == "playing" and all(seat.bot for seat in racing(room.seats).values()):
        # Bots play only while a person is there, and those who have resigned are owed their result.
        absences = [since for seat, since in zip(room.seats, context.away_since, strict=True) if seat and not seat.bot]
        if None not in absences:
            yield Deadline(max(filter(None, absences)) + WITHDRAW_AFTER, partial(_stall, room, now))
    for index, (seat, since) in enumerate(zip(room.seats, context.away_since, strict=True)):
        if seat is None or since is None:
            continue
        if room.is_solo and room.clock.since is not None:
            yield Deadline(since, partial(Entry, at=now, action="pause", clock=Clock(elapsed=room.clock.read(since))))
        elif (room.phase == "waiting" and seat.ready) or (seat.rematch and not room.next_room):
            seats = room.seats_with(index, ready=False, rematch=False)
            yield Deadline(since + WITHDRAW_AFTER, partial(Entry, at=now, action="leave", seat=index, seats=seats))
        elif room.phase == "waiting" and index > 0 and not (room.config.series or room.config.skills):
            # An invited player who has gone frees the seat for another.
            seats = [None if other is seat else other for other in room.seats]
            yield Deadline(since + UNSEAT_AFTER, partial(Entry, at=now, action="leave", seat=index, seats=seats))


def _deal(room: Room, now: int) -> Entry:
    deal = Entry(at=now, action="deal", phase="playing", clock=Clock(since=now), progress=True)
    if room.config.mode == "turns":
        deal.turn, deal.clock = turns.first_turn(room), turns.with_turn_deadline(Clock(since=now), now)
    return deal


def _call_off(room: Room, now: int) -> Entry:
    end(room, call_off := Entry(at=now, action="call_off"), [], "called_off")
    return call_off


def _warn(room: Room, now: int) -> Entry:
    """The warning is an entry of its own, so that no race can stall without one having been shown."""
    return Entry(at=now, action="warn", clock=room.clock.model_copy(update={"deadline": now + STALL_WARNING}))


def _stall(room: Room, now: int) -> Entry:
    end_on_the_count(room, stall := Entry(at=now, action="stall"), "stalled")
    return stall
