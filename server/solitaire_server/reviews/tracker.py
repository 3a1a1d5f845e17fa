"""Follows one seat's useful plays through a race, from when each opens to when it ends.

A play is judged as it ends, by what had been seen until then. Nothing that happens later changes the verdict.
"""

from dataclasses import dataclass
from typing import NamedTuple

from solitaire_protocol.review import Ending, OpenPlay
from solitaire_server.engine.cards import Card
from solitaire_server.engine.game import ANY_FOUNDATION
from solitaire_server.reviews.plays import UsefulPlay, is_better, may_wait, points_for, useful_plays
from solitaire_server.rooms.entries import Entry
from solitaire_server.rooms.state import Room

OVERLOOKED_AFTER = 5_000
"""Of no progress at all. Whoever is busy with other good moves overlooks nothing."""
TIME_TO_NOTICE = 1_000
"""For a play that a rival's move has opened."""
PENALTY: dict[Ending, int] = {"drawn_past": 20_000, "left": 60_000, "taken": 120_000}
"""Milliseconds that count beyond the wait. A card comes round in a pass; a taken place also scores for a rival."""


class Verdict(NamedTuple):
    play: OpenPlay
    cost: int
    """0 unless it was missed."""
    source: str
    """Where the card lay at the last."""
    idle_until: int
    """The step that ended its longest wait. Plays that share it were missed in one hesitation."""


@dataclass
class _Open:
    first: UsefulPlay
    latest: UsefulPlay
    step: int
    since: int
    noticed_at: int
    points: int
    may_wait: bool = False
    idle: int = 0
    """Since the seat's last progress."""
    longest_idle: int = 0
    idle_until: int = 0
    is_passed_over: bool = False
    """The seat has drawn instead."""


class PlayTracker:
    def __init__(self, room: Room, seat: int) -> None:
        self._room, self._seat = room, seat
        self._open: dict[Card, _Open] = {}
        self._now = 0

    def follow(self, entry: Entry, step: int, now: int) -> list[Verdict]:
        """The plays that an entry has ended. It has just been applied, and `now` is on the race's clock."""
        room, seat = self._room, self._seat
        self._let_time_pass(entry, step, now)
        plays = self._plays_after(entry)
        verdicts = []
        for card, old in list(self._open.items()):
            new = plays.get(card)
            if not new or new.gain != old.first.gain:
                del self._open[card]
                if not (new and is_better(new, old.first)):  # Or else it has not ended, but begins again.
                    verdicts.append(self._judge(old, entry))
        for card, play in plays.items():
            if card not in self._open:
                noticed_at = now if entry.seat == seat and not entry.shifts else now + TIME_TO_NOTICE
                self._open[card] = _Open(play, play, step, now, noticed_at, points_for(room, seat, play))
            self._open[card].latest, self._open[card].may_wait = play, may_wait(room, seat, play)
        return verdicts

    def _let_time_pass(self, entry: Entry, step: int, now: int) -> None:
        """With no clock, a player may well be away, so waiting is no fault."""
        is_own, waited = entry.seat == self._seat, 0 if self._room.config.rules.no_clock else now - self._now
        for each in self._open.values():
            if not each.may_wait:
                each.idle += waited
                if each.idle >= each.longest_idle:
                    each.longest_idle, each.idle_until = each.idle, step
                each.is_passed_over |= is_own and entry.action == "draw" and now >= each.noticed_at
            if is_own and entry.progress:
                each.idle = 0
        self._now = now

    def _plays_after(self, entry: Entry) -> dict[Card, UsefulPlay]:
        room = self._room
        if not is_racing(room, self._seat):
            return {}
        if entry.seat in (self._seat, None) or entry.shifts or self._sends_up(entry):
            return useful_plays(room.game, room.table.piles, self._seat)
        return {card: each.latest for card, each in self._open.items()}

    def _judge(self, each: _Open, entry: Entry) -> Verdict:
        play, ending = each.first, self._ending(each.latest, entry)
        missed = each.longest_idle >= OVERLOOKED_AFTER or (each.is_passed_over and ending in PENALTY)
        judged = OpenPlay(
            card=play.card,
            source=play.move.source,
            target=ANY_FOUNDATION if play.gain == "foundation" else play.move.target,
            gain=play.gain,
            other=play.other,
            step=each.step,
            milliseconds=self._now - each.since,
            ending=ending,
            rival=entry.seat if ending == "taken" else None,
            missed=missed,
        )
        cost = max(1, each.points) * (each.longest_idle + PENALTY.get(ending, 0))
        return Verdict(judged, cost if missed else 0, each.latest.move.source, each.idle_until)

    def _ending(self, play: UsefulPlay, entry: Entry) -> Ending:
        room = self._room
        if entry.action == "move" and entry.transfers and entry.transfers[0].cards[0] == play.card:
            return "played"
        has_lost_its_place = play.gain == "foundation" and not room.game.foundation_for(room.table.piles, play.card)
        if has_lost_its_place and self._sends_up(entry):
            return "taken"
        if (entry.seat, entry.action) == (self._seat, "draw") and room.game.kinds[play.move.source] == "waste":
            return "drawn_past"
        return "closed" if is_racing(room, self._seat) else "left"

    def _sends_up(self, entry: Entry) -> bool:
        return bool(entry.transfers and self._room.game.kinds[entry.transfers[0].target] == "foundation")


def is_racing(room: Room, seat: int) -> bool:
    return room.phase == "playing" and room.fates[seat] not in ("resigned", "left")
