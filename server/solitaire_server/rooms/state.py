"""The state that a log adds up to. Applying an entry is mechanical: it holds no rules."""

from typing import NamedTuple

from msgspec import Struct

from solitaire_protocol.records import RatingChange
from solitaire_protocol.table import Clock, Phase, Result, Seat
from solitaire_server.engine import game_for
from solitaire_server.engine.table import Table, Tally, Transfer
from solitaire_server.formats import Unreadable
from solitaire_server.rooms.entries import Entry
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

    def has_been_away(self, seat: int, milliseconds: int) -> bool:
        since = self.away_since[seat]
        return since is not None and self.now - since >= milliseconds


class Room:
    __slots__ = (
        "assisted", "changed_at", "clock", "code", "config", "connections", "dealt", "downtime", "entries_by_seat",
        "fates", "finishable", "finished_at", "first_move_at", "game", "is_solo", "last_ids", "listed", "moves",
        "moves_by_seat", "next_room", "opened_at", "opening", "phase", "progress_at", "ratings", "reacted_at", "redos",
        "rematch_without", "result", "seats", "seq", "table", "timed_out", "timeline", "turn", "undos",
    )  # fmt: skip

    def __init__(self, code: str, first: Entry) -> None:
        if not (first.opening and first.seats and first.tally):
            raise Unreadable
        self.code = code
        self.opening = first.opening
        self.config = first.opening.terms
        self.game = game_for(self.config.rules, len(first.seats)).as_dealt(first.opening.piles)
        self.table = Table(first.opening.piles.copy(), first.tally)
        self.seats = first.seats
        self.is_solo = len(first.seats) == 1
        """One seat keeps the way back to each position, for undo. Several keep a timeline of their scores."""
        self.connections: list[str | None] = [None] * len(first.seats)
        self.last_ids = [0] * len(first.seats)
        self.entries_by_seat = [0] * len(first.seats)
        self.moves_by_seat = [0] * len(first.seats)
        self.reacted_at = [0] * len(first.seats)
        self.phase: Phase = "waiting"
        self.turn: int | None = None
        self.timed_out = [False] * len(first.seats)
        """Whether a seat has done nothing since its last turn ran out."""
        self.clock = Clock()
        self.result: Result | None = None
        self.ratings: list[RatingChange] | None = None
        self.fates: Fates = [None] * len(first.seats)
        self.rematch_without: list[int] = []
        self.next_room: str | None = None
        self.timeline: list[tuple[int, tuple[int, ...]]] = []
        self.undos: list[Step] = []
        self.redos: list[Step] = []
        self.seq = self.moves = 0
        self.opened_at = self.changed_at = self.progress_at = self.finished_at = first.at
        self.first_move_at = 0
        self.downtime = 0
        """How long the server or the store has been down while the clock ran."""
        self.finishable = self.assisted = self.listed = self.dealt = False
        self.apply(first)

    @property
    def series(self) -> list[int]:
        """Each seat's outright wins. A tie adds to nobody's."""
        winners = self.result.winners if self.result else []
        return [wins + (winners == [seat]) for seat, wins in enumerate(self.config.series or [0] * len(self.seats))]

    def seat_of(self, player: str) -> int | None:
        return next((index for index, seat in enumerate(self.seats) if seat and seat.player == player), None)

    def seats_with(self, index: int, **changes: object) -> list[Seat | None]:
        return [
            seat.model_copy(update=changes) if seat and other == index else seat
            for other, seat in enumerate(self.seats)
        ]

    def apply(self, entry: Entry) -> None:
        self.seq += 1
        if entry.seat is None and entry.action == "resume" and self.clock.since is not None:
            self.downtime += entry.at - self.changed_at
        self.changed_at = entry.at
        # An ordinary play can change no fate but that of a seat that had left.
        if (not entry.transfers or entry.result or "left" in self.fates) and self.phase == "playing":
            self.fates = fates_after(self.fates, self.seats, entry)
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
        if entry.tally:
            if entry.tally.scores != self.table.tally.scores and not self.is_solo:
                self.timeline.append((self.clock.read(entry.at), entry.tally.scores))
            self.table.tally = entry.tally
        if entry.result:
            self.result, self.ratings, self.finished_at = entry.result, entry.ratings, entry.at
        if entry.phase:
            self.phase, self.dealt = entry.phase, self.dealt or entry.phase == "playing"
        if entry.seats:
            self.seats = entry.seats
        if entry.clock:
            self.clock = entry.clock
        if entry.assisted:
            self.assisted = True
        if entry.next_room:
            self.next_room = entry.next_room

    def _apply_to_seat(self, seat: int, entry: Entry) -> None:
        self.entries_by_seat[seat] += 1
        if entry.transfers:
            self.moves_by_seat[seat] += 1
        if entry.id:
            self.last_ids[seat], self.timed_out[seat] = entry.id, False
        if entry.action == "time_out":
            self.timed_out[seat] = True
        if entry.reaction:
            self.reacted_at[seat] = entry.at
        if entry.connection:
            self.connections[seat] = entry.connection
            self.rematch_without = [other for other in self.rematch_without if other != seat]
        if entry.without:
            self.rematch_without = entry.without
        if entry.seats and not entry.seats[seat]:
            self.connections[seat], self.last_ids[seat] = None, 0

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
