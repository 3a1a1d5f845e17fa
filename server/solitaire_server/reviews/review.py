"""From a race's log to its review. It is slow, and runs in a worker."""

from collections import Counter
from collections.abc import Sequence

from solitaire_protocol.review import Contest, OpenPlay, Review, SeatReview
from solitaire_server.engine.cards import Card
from solitaire_server.replays.steps import is_step
from solitaire_server.reviews.tracker import PlayTracker, Verdict, is_racing
from solitaire_server.rooms.entries import Entry
from solitaire_server.rooms.state import Room

MOMENTS = 3
MOST_LISTED = 120
LATEST_ATTEMPT = 5_000
"""A card that is sent later than this after its place has gone was no part of the contest."""
SHORTEST_PART, MOST_PARTS = 15_000, 24
"""Of the race, for the chart of pace."""
MINUTE = 60_000


def review_log(code: str, log: Sequence[str]) -> Review:
    entries = map(Entry.read, log)
    room = Room(code, next(entries))
    while not room.dealt:
        room.apply(deal := next(entries))
    reviewer = _Reviewer(room)
    reviewer.follow(deal)
    for entry in entries:
        room.apply(entry)
        reviewer.follow(entry)
    return reviewer.review()


class _Seat:
    def __init__(self, room: Room, seat: int) -> None:
        self.tracker = PlayTracker(room, seat)
        self.verdicts: list[Verdict] = []
        self.moved_at: list[int] = []
        self.raced_for = 0
        self.is_racing = False


class _Reviewer:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._seats = [_Seat(room, seat) for seat in range(len(room.seats))]
        self._contests: list[Contest] = []
        self._undecided: dict[Card, tuple[int, int]] = {}
        """For a loser's card that may yet arrive: its contest's index, and when the winner's was stored."""
        self._step = self._now = 0

    def follow(self, entry: Entry) -> None:
        """An entry that has just been applied. Neither a pause nor an outage takes any time."""
        room, before = self._room, self._now
        self._now = now = max(before, room.clock.read(entry.at))
        self._step += is_step(entry)
        self._note_margins(entry)
        for index, seat in enumerate(self._seats):
            seat.raced_for += now - before if seat.is_racing else 0
            seat.is_racing = is_racing(room, index)
            if entry.seat == index and entry.action in ("move", "draw"):
                seat.moved_at.append(now)
            for verdict in seat.tracker.follow(entry, self._step, now):
                seat.verdicts.append(verdict)
                self._note_contest(index, verdict, entry)

    def review(self) -> Review:
        return Review(room=self._room.code, seats=list(map(self._review_of, self._seats)), contests=self._contests)

    def _note_contest(self, loser: int, verdict: Verdict, entry: Entry) -> None:
        play = verdict.play
        if play.rival is not None:
            self._undecided[play.card] = len(self._contests), entry.at
            self._contests.append(
                Contest(
                    card=play.card,
                    source=verdict.source,
                    winner=play.rival,
                    loser=loser,
                    step=self._step - 1,
                    ready_for=play.milliseconds,
                    margin=None,
                )
            )

    def _note_margins(self, entry: Entry) -> None:
        for card, arrived_at in entry.late or ():
            index, lost_at = self._undecided.pop(card, (None, 0))
            if index is not None and (margin := arrived_at - lost_at) <= LATEST_ATTEMPT:
                self._contests[index] = self._contests[index].model_copy(update={"margin": max(0, margin)})

    def _review_of(self, seat: _Seat) -> SeatReview:
        plays = sorted((verdict.play for verdict in seat.verdicts), key=lambda play: play.step)
        return SeatReview(
            per_minute=_rate(len(seat.moved_at), seat.raced_for),
            moves=len(seat.moved_at),
            pace=_pace(seat.moved_at, self._now),
            missed=sum(play.missed for play in plays),
            foundation_plays=[play for play in plays if play.gain == "foundation"][:MOST_LISTED],
            drawn_past=[play for play in plays if play.ending == "drawn_past" and play.missed][:MOST_LISTED],
            moments=_costliest(seat.verdicts),
        )


def _costliest(verdicts: list[Verdict]) -> list[OpenPlay]:
    """A card that is drawn past in every pass is one lesson, and so is one hesitation."""
    worst: list[Verdict] = []
    for verdict in sorted(verdicts, key=lambda verdict: -verdict.cost):
        is_told = any(verdict.play.card == told.play.card or verdict.idle_until == told.idle_until for told in worst)
        if verdict.cost and not is_told and len(worst) < MOMENTS:
            worst.append(verdict)
    return [verdict.play for verdict in worst]


def _pace(moved_at: list[int], length: int) -> list[float]:
    parts = min(max(1, length // SHORTEST_PART), MOST_PARTS)
    moves = Counter(at * parts // (length + 1) for at in moved_at)
    return [_rate(moves[part], length / parts) for part in range(parts)]


def _rate(moves: int, milliseconds: float) -> float:
    return round(moves * MINUTE / max(1000, milliseconds), 1)
