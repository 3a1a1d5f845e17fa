"""Stopping a game's clocks, and agreeing to go on."""

from functools import partial

from solitaire_protocol.messages import Refusal
from solitaire_protocol.table import Clock, Pause
from solitaire_server.engine.piles import IllegalMove
from solitaire_server.rooms.entries import Entry
from solitaire_server.rooms.modes import mode_of
from solitaire_server.rooms.modes.base import WITHDRAW_AFTER, Deadline
from solitaire_server.rooms.modes.race import racing
from solitaire_server.rooms.state import DecisionContext, Room
from solitaire_server.text import text


def decide(room: Room, seat: int, entry: Entry, context: DecisionContext, *, paused: bool) -> None:
    clock, policy = room.clock, room.config.policy
    if policy.rated or policy.source == "tournament":
        raise IllegalMove(text("refusal-no-pause"))
    if seat not in racing(room.seats):
        raise Refusal("not_playing", text("refusal-resigned"))
    if clock.pause and paused:
        agreed = [other for other in clock.pause.agreed if other != seat]
        entry.clock = with_pause(clock, agreed=agreed, ends_at=None)
    elif clock.pause:
        _agree(room, clock.pause.model_copy(update={"agreed": sorted({*clock.pause.agreed, seat})}), entry, context)
    elif paused:
        left = clock.deadline and max(0, clock.deadline - entry.at)
        entry.clock = Clock(elapsed=clock.read(entry.at), pause=Pause(by=seat, since=entry.at, left=left))
    else:
        raise IllegalMove(text("refusal-not-paused"))


def deadline(room: Room, pause: Pause, context: DecisionContext) -> Deadline | None:
    """The end of the countdown, or its start, once the last who had not agreed has gone."""
    if pause.ends_at:
        return Deadline(pause.ends_at, lambda: _go_on(room, pause, Entry(at=context.now, action="resume")))
    due = _agreed_from(room, pause, context)
    return Deadline(due, partial(_count_down, room, pause, Entry(at=context.now, action="pause"))) if due else None


def with_pause(clock: Clock, **changes: object) -> Clock:
    return clock.model_copy(update={"pause": clock.pause and clock.pause.model_copy(update=changes)})


def _agree(room: Room, pause: Pause, entry: Entry, context: DecisionContext) -> None:
    entry.clock = with_pause(room.clock, agreed=pause.agreed)
    due = _agreed_from(room, pause, context)
    if due and due <= entry.at and not pause.ends_at:
        _count_down(room, pause, entry)


def _agreed_from(room: Room, pause: Pause, context: DecisionContext) -> int | None:
    """None while somebody who is present has not agreed. Friends who have all gone find the game as they left it."""
    people = [index for index, seat in racing(room.seats).items() if not seat.bot]
    if people and all(context.away_since[seat] for seat in people) and not room.config.policy.is_paired:
        return None
    asked = [seat for seat in people if seat == pause.by or seat not in context.protocol_1]
    absences = [context.away_since[seat] for seat in asked if seat not in pause.agreed]
    if None in absences:
        return None
    return max(filter(None, absences)) + WITHDRAW_AFTER if absences else context.now


def _count_down(room: Room, pause: Pause, entry: Entry) -> Entry:
    if room.is_solo or not room.config.countdown:
        return _go_on(room, pause, entry)
    entry.clock = with_pause(room.clock, agreed=pause.agreed, ends_at=entry.at + room.config.countdown)
    return entry


def _go_on(room: Room, pause: Pause, entry: Entry) -> Entry:
    clock = mode_of(room).started_clock(room, room.clock.elapsed, entry.at)
    entry.action = "resume"
    entry.clock = clock if pause.left is None else clock.model_copy(update={"deadline": entry.at + pause.left})
    return entry
