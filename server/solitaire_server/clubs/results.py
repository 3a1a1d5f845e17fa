"""What a finished game does to a club: its standings, head-to-head records, head starts and recent games."""

from itertools import combinations

from pydantic import Field

from solitaire_protocol.clubs import ClubResult, Meeting, Outcome, Person
from solitaire_protocol.table import Match, Result, Seat
from solitaire_server.clubs import keys
from solitaire_server.clubs.club import Standing, StoredClub
from solitaire_server.rooms.house_rules import head_start
from solitaire_server.rooms.house_rules.match import in_brief, standing
from solitaire_server.rooms.state import Room
from solitaire_server.store import ANY, SetRecord, Store, Write
from solitaire_server.store.records import Record

RECENT_GAMES = 20
MEETINGS_KEPT = 200
_OPPOSITE: dict[Outcome, Outcome] = {"won": "lost", "lost": "won", "tied": "tied"}


class Rivalry(Record):
    """Stored from the side of the member who joined first."""

    won: int = 0
    lost: int = 0
    tied: int = 0
    meetings: list[Meeting] = Field(default_factory=list)

    def add(self, meeting: Meeting) -> None:
        setattr(self, meeting.outcome, getattr(self, meeting.outcome) + 1)
        self.meetings = sorted([*self.meetings, meeting], key=lambda each: each.at)[-MEETINGS_KEPT:]

    def from_the_other_side(self) -> "Rivalry":
        meetings = [Meeting(at=each.at, outcome=_OPPOSITE[each.outcome]) for each in self.meetings]
        return Rivalry(won=self.lost, lost=self.won, tied=self.tied, meetings=meetings)


async def rivalry_of(store: Store, club_id: str, own: Standing, rival: Standing) -> Rivalry:
    first, second = sorted((own.number, rival.number))
    stored = await Rivalry.get(store, keys.rivalries(club_id), _pair(first, second)) or Rivalry()
    return stored if own.number == first else stored.from_the_other_side()


async def count_game(store: Store, club: StoredClub, room: Room) -> list[Write]:
    """Change the club, unless it has counted the game already, and give the writes that must go with its own."""
    mark = f"{room.code} {room.opened_at}"  # A club outlasts its rooms, whose codes are then given again.
    seated = club.seated_at(room)
    if room.is_solo or not (room.result and room.dealt and seated) or await store.get(keys.counted(club.id), mark):
        return []
    _add_to_standings(seated, room.result, standing(room))
    _remember_head_starts(seated, room, room.result.winners if club.adjusts else [])
    club.played, club.used_at = club.played + 1, max(club.used_at, room.finished_at)
    recent = [_result_of(room, room.result, club), *club.recent]
    club.recent = sorted(recent, key=lambda each: -each.finished_at)[:RECENT_GAMES]
    writes: list[Write] = [SetRecord(keys.counted(club.id), mark, "1", old=None)]
    for own, rival in combinations(sorted(seated, key=lambda index: seated[index].number), 2):
        meeting = Meeting(at=room.finished_at, outcome=_outcome(own, rival, room.result.winners))
        writes.append(await _with_meeting(store, club.id, _pair(seated[own].number, seated[rival].number), meeting))
    return writes


def person_at(seat: Seat) -> Person:
    """As it is stored, without a person's name."""
    return Person(bot=seat.bot, name=seat.name) if seat.bot else Person(player=seat.player)


async def _with_meeting(store: Store, club_id: str, pair: str, meeting: Meeting) -> SetRecord:
    """It expects what it has read, since a failover may come between that and the reading of the club."""
    old = await store.get(collection := keys.rivalries(club_id), pair)
    stored = Rivalry.read_or_skip(store, collection, pair, old)
    (rivalry := stored or Rivalry()).add(meeting)
    is_damaged = old is not None and not stored  # Its bytes may not even be text.
    return SetRecord(collection, pair, rivalry.write(), ANY if is_damaged else old)


def _add_to_standings(seated: dict[int, Standing], result: Result, match: Match | None) -> None:
    for index, member in seated.items():
        member.played += 1
        member.won += result.winners == [index]
        member.matches_won += bool(match and match.winners == [index])


def _remember_head_starts(seated: dict[int, Standing], room: Room, adjust_for: list[int]) -> None:
    """The members at the table take the differences that it had. The least among them stays as it was."""
    starts = head_start.adjusted(room.handicap or [0] * len(room.seats), adjust_for)
    offset = min(member.head_start for member in seated.values()) - min(starts[index] for index in seated)
    for index, member in seated.items():
        member.head_start = starts[index] + offset


def _result_of(room: Room, result: Result, club: StoredClub) -> ClubResult:
    return ClubResult(
        room=room.code,
        finished_at=room.finished_at,
        mode=room.config.mode,
        rules=room.config.rules,
        seats=[
            person_at(seat) if seat and (seat.bot or seat.player in club.members) else Person() for seat in room.seats
        ],
        scores=list(room.table.tally.scores),
        handicap=room.handicap,
        winners=result.winners,
        reason=result.reason,
        match=in_brief(room),
        has_replay=True,
    )


def _outcome(own: int, rival: int, winners: list[int]) -> Outcome:
    return "tied" if (own in winners) == (rival in winners) else "won" if own in winners else "lost"


def _pair(first: int, second: int) -> str:
    return f"{first} {second}"
