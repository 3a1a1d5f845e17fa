"""The state that a log adds up to. Applying an entry is mechanical: it holds no rules."""

from collections.abc import Collection
from random import Random, SystemRandom
from typing import NamedTuple

from msgspec import Struct

from solitaire_protocol.records import RatingChange
from solitaire_protocol.table import Clock, Phase, Result, Seat
from solitaire_server.advice.hints.answers import HintFor, hint_now
from solitaire_server.engine import game_for
from solitaire_server.engine.table import Table, Tally, Transfer
from solitaire_server.formats import Unreadable
from solitaire_server.rooms.entries import Entry, Opening
from solitaire_server.rooms.fates import Fates, fates_after

MOST_ENTRIES = 10_000
"""For each seat, so that no racer can fill the log and so freeze the others."""
ENTRIES_TO_LEAVE = 100
"""Beyond that, for coming back to resign."""


class Step(NamedTuple):
    """The way to a neighbouring position: back for an undo, or forward again for a redo."""

    transfers: list[Transfer]
    tally: Tally


class DecisionContext(Struct, gc=False):
    """All that a decision depends on beyond the log."""

    now: int
    away_since: list[int | None]
    protocol_1: Collection[int] = ()
    """The seats whose clients speak it. It has no way to end a pause, and lacks the newer games."""
    rng: Random = SystemRandom()
    hint_for: HintFor = hint_now
    """A node gives one that never searches on its event loop."""

    def has_been_away(self, seat: int, milliseconds: int) -> bool:
        since = self.away_since[seat]
        return since is not None and self.now - since >= milliseconds


class Room:
    __slots__ = (
        "assisted", "changed_at", "clock", "club_id", "code", "config", "connections", "dealt", "downtime",
        "entries_by_seat", "fates", "finishable", "finished_at", "first_move_at", "game", "handicap", "host_changed",
        "is_solo", "last_ids", "listed", "moves", "moves_by_seat", "next_room", "offline", "opened_at", "opening",
        "phase", "progress_at", "ratings", "reacted_at", "redos", "rematch_without", "removed", "result", "seats",
        "seq", "shifts", "table", "timed_out", "timeline", "turn", "undos", "wins_before",
    )  # fmt: skip

    def __init__(self, code: str, first: Entry) -> None:
        if not (first.opening and first.seats and first.tally):
            raise Unreadable
        self.code = code
        self.seats: list[Seat | None] = []
        self.is_solo = len(first.seats) == 1
        """One seat keeps the way back to each position, for undo. Several keep a timeline of their scores."""
        self.connections: list[str | None] = []
        self.last_ids: list[int] = []
        self.entries_by_seat: list[int] = []
        self.handicap: list[int] = []
        """Empty if nobody has a head start."""
        self.removed: list[str] = []
        self.club_id: str | None = None
        self.fates: Fates = []
        self.phase: Phase = "waiting"
        self.turn: int | None = None
        self.clock = Clock()
        self.result: Result | None = None
        self.ratings: list[RatingChange] | None = None
        self.rematch_without: list[int] = []
        self.next_room: str | None = None
        self.timeline: list[tuple[int, tuple[int, ...]]] = []
        self.undos: list[Step] = []
        self.redos: list[Step] = []
        self.seq = self.moves = self.shifts = 0
        self.host_changed = 0
        """The `seq` of the host's last change to the waiting room."""
        self.opened_at = self.changed_at = self.progress_at = self.finished_at = first.at
        self.first_move_at = 0
        self.downtime = 0
        """How long the server or the store has been down while the clock ran."""
        self.finishable = self.assisted = self.offline = self.listed = self.dealt = False
        self.apply(first)

    @property
    def series(self) -> list[int]:
        """Each seat's outright wins. A tie adds to nobody's."""
        winners = self.result.winners if self.result else []
        return [wins + (winners == [seat]) for seat, wins in enumerate(self.wins_before)]

    def seat_of(self, player: str) -> int | None:
        return next((index for index, seat in enumerate(self.seats) if seat and seat.player == player), None)

    def seats_with(self, index: int, **changes: object) -> list[Seat | None]:
        return [
            seat.model_copy(update=changes) if seat and other == index else seat
            for other, seat in enumerate(self.seats)
        ]

    def elapsed_at(self, entry: Entry) -> int:
        """The game's time when an entry that is about to be applied was played."""
        return entry.clock.elapsed if entry.offline and entry.clock else self.clock.read(entry.at)

    def apply(self, entry: Entry) -> None:
        self.seq += 1
        if entry.opening and entry.seats and entry.tally:
            self._open(entry.opening, entry.seats, entry.tally)
        if entry.seat is None and entry.action == "resume" and self.clock.since is not None:
            self.downtime += entry.at - self.changed_at
        self.changed_at = entry.at
        # An ordinary play can change no fate but that of a seat that had left.
        if (not entry.transfers or entry.result or entry.shifts or "left" in self.fates) and self.phase == "playing":
            self.fates = fates_after(self.fates, self.seats, entry, is_paused=bool(self.clock.pause))
        if entry.seat is not None:
            self._apply_to_seat(entry.seat, entry)
        if entry.transfers:
            self.first_move_at = self.first_move_at or entry.at
            self._move_cards(entry.transfers, entry.action)
        if entry.progress:
            self.progress_at = entry.at
        if entry.finishable is not None:
            self.finishable = entry.finishable
        if entry.turn is not None:
            self.turn = entry.turn
        if entry.listed is not None:
            self.listed = entry.listed
        if entry.shifts is not None:
            self.shifts = entry.shifts
        if entry.tally:
            self._count(entry.tally, entry.at)
        if entry.result:
            self.result, self.ratings, self.finished_at = entry.result, entry.ratings, entry.at
        if entry.phase:
            self.phase, self.dealt = entry.phase, self.dealt or entry.phase == "playing"
        if entry.seats:
            self._seat(entry.seats)
        if entry.clock:
            if self.clock.pause and not entry.clock.pause:
                self.progress_at += entry.at - self.clock.pause.since
            self.clock = entry.clock
            self.offline = self.offline or bool(entry.offline)
        if entry.assisted:
            self.assisted = True
        if entry.next_room:
            self.next_room = entry.next_room
        if entry.removed:
            self.removed = entry.removed
        if entry.club_id:
            self.club_id = entry.club_id

    def _open(self, opening: Opening, seats: list[Seat | None], tally: Tally) -> None:
        """Set the table. Whoever was seated already keeps their connection, whatever their seat's number is now."""
        before = [self.seat_of(seat.player) if seat else None for seat in seats]
        self.connections = [None if old is None else self.connections[old] for old in before]
        self.last_ids = [0 if old is None else self.last_ids[old] for old in before]
        self.entries_by_seat = [0 if old is None else self.entries_by_seat[old] for old in before]
        self.opening = opening
        self.config = opening.terms
        self.club_id = opening.terms.club.id if opening.terms.club else None
        self.game = game_for(opening.terms.rules, len(seats)).as_dealt(opening.piles)
        self.table = Table(opening.piles.copy(), tally)
        self.wins_before = list(opening.terms.series or [0] * len(seats))
        self.moves_by_seat = [0] * len(seats)
        self.reacted_at = [0] * len(seats)
        self.timed_out = [False] * len(seats)
        """Whether a seat has done nothing since its last turn ran out."""
        self.fates = [None] * len(seats)

    def _seat(self, seats: list[Seat | None]) -> None:
        self.seats = seats
        for index, seat in enumerate(seats):
            if not seat:
                self.connections[index], self.last_ids[index], self.wins_before[index] = None, 0, 0

    def _count(self, tally: Tally, now: int) -> None:
        if self.phase == "waiting" and not self.is_solo:
            self.handicap = list(tally.scores) if any(tally.scores) else []
        elif tally.scores != self.table.tally.scores and not self.is_solo:
            self.timeline.append((self.clock.read(now), tally.scores))
        self.table.tally = tally

    def _apply_to_seat(self, seat: int, entry: Entry) -> None:
        self.entries_by_seat[seat] += 1
        if entry.transfers:
            self.moves_by_seat[seat] += 1
        if entry.id:
            self.last_ids[seat], self.timed_out[seat] = entry.id, False
        if entry.id and entry.action in ("sit", "leave"):
            self.host_changed = self.seq
        if entry.action == "time_out":
            self.timed_out[seat] = True
        if entry.reaction:
            self.reacted_at[seat] = entry.at
        if entry.connection:
            self.connections[seat] = entry.connection
            self.rematch_without = [other for other in self.rematch_without if other != seat]
        if entry.without:
            self.rematch_without = entry.without

    def _move_cards(self, transfers: list[Transfer], action: str) -> None:
        self.moves += 1
        if self.is_solo:
            way_back = Step(self.table.reversal(transfers), self.table.tally)
            if action == "undo":
                self.undos.pop()
                self.redos.append(way_back)
            else:
                self.undos.append(way_back)
                del self.redos[-1 if action == "redo" else 0 :]
        for transfer in transfers:
            self.table.shift(transfer)
