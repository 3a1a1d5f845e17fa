"""What happens in a room when time passes, or when somebody is gone. During play, the mode says."""

from collections.abc import Iterator
from functools import partial

from solitaire_protocol.table import Clock
from solitaire_server.rooms.entries import Entry
from solitaire_server.rooms.house_rules import pause
from solitaire_server.rooms.modes import mode_of
from solitaire_server.rooms.modes.base import WITHDRAW_AFTER, Deadline
from solitaire_server.rooms.play import end
from solitaire_server.rooms.seating import all_ready, reseat, start_countdown
from solitaire_server.rooms.state import DecisionContext, Room

UNSEAT_AFTER = 60_000
"""How long the waiting room keeps a guest's seat, and anyone's word that they are ready."""
CALL_OFF_AFTER = 10_000


def next_deadline(room: Room, context: DecisionContext, *, attended: bool) -> Deadline | None:
    """The first thing that will happen by itself. The game's own deadlines pass only if it is `attended`."""
    deadlines = [*_of_absence(room, context), *(_of_the_game(room, context) if attended else ())]
    return min(filter(None, deadlines), key=lambda deadline: deadline.due, default=None)


def resume(room: Room, now: int) -> Entry | None:
    """Restart the clock from the last entry, so that the downtime since then counts against nobody."""
    if room.phase == "countdown":
        return Entry(at=now, action="resume", clock=Clock(deadline=now + room.config.countdown))
    if room.phase == "waiting" and room.config.tournament and now > room.progress_at + WITHDRAW_AFTER:
        return Entry(at=now, action="resume", progress=True)  # Not turning up in time would lose the game.
    if room.clock.pause and room.clock.pause.ends_at:
        return Entry(at=now, action="pause", clock=pause.with_pause(room.clock, ends_at=None))
    if room.clock.since is None:
        return None
    clock = mode_of(room).started_clock(room, room.clock.read(room.changed_at), now)
    return Entry(at=now, action="resume", clock=clock, progress=True)


def _of_the_game(room: Room, context: DecisionContext) -> Iterator[Deadline | None]:
    now, no_clock = context.now, room.config.rules.no_clock
    if room.clock.pause:
        yield pause.deadline(room, room.clock.pause, context)
    elif room.phase == "playing" and not no_clock:
        yield mode_of(room).play_deadline(room, now)
        yield mode_of(room).leave_deadline(room, context)
    elif room.phase == "countdown" and room.clock.deadline:
        yield Deadline(room.clock.deadline, partial(_deal, room, now))
    elif room.phase == "waiting" and all_ready(room.seats) and (no_clock or not any(context.away_since)):
        yield Deadline(now, partial(_start, room, now))
    elif room.phase == "waiting" and room.config.policy.is_paired:
        yield Deadline(room.progress_at + CALL_OFF_AFTER, partial(_call_off, room, context))


def _of_absence(room: Room, context: DecisionContext) -> Iterator[Deadline | None]:
    if not any(context.away_since):
        return
    if room.phase == "playing":
        yield mode_of(room).absence_deadline(room, context)
    for index, (seat, since) in enumerate(zip(room.seats, context.away_since, strict=True)):
        if seat is None or since is None:
            continue
        if room.config.rules.no_clock and (seat.ready or seat.rematch):  # The others may not come until tomorrow.
            continue
        leave = partial(Entry, at=context.now, action="leave", seat=index)
        if seat.rematch and not room.next_room:
            yield Deadline(since + WITHDRAW_AFTER, partial(leave, seats=room.seats_with(index, rematch=False)))
        elif room.phase == "waiting" and index > 0 and not room.config.policy.reserved:
            # An invited player who has gone frees the seat for another.
            yield Deadline(since + UNSEAT_AFTER, partial(reseat, room, leave(), index, None))
        elif room.phase == "waiting" and seat.ready:
            yield Deadline(since + UNSEAT_AFTER, partial(leave, seats=room.seats_with(index, ready=False)))


def _start(room: Room, now: int) -> Entry:
    start_countdown(room, start := Entry(at=now, action="resume"))
    return start


def _deal(room: Room, now: int) -> Entry:
    mode = mode_of(room)
    clock = mode.started_clock(room, 0, now)
    deal = Entry(at=now, action="deal", phase="playing", turn=mode.first_turn(room), clock=clock, progress=True)
    if (tally := room.game.score_deal(room.table)) != room.table.tally:
        deal.tally = tally
    return deal


def _call_off(room: Room, context: DecisionContext) -> Entry:
    """In a tournament, whoever has turned up wins."""
    there = [index for index, seat in enumerate(room.seats) if seat and seat.ready and not context.away_since[index]]
    end(
        room,
        call_off := Entry(at=context.now, action="call_off"),
        there if room.config.tournament else [],
        "called_off",
    )
    return call_off
