"""What a club shows. Only members have names in it, and those are looked up now."""

from collections.abc import Iterable
from typing import Self, TypeVar

from solitaire_protocol.clubs import Club, ClubGame, ClubMember, ClubResult, ClubSummary, Person
from solitaire_protocol.table import Seat
from solitaire_protocol.text import Phrase, Sentence
from solitaire_server.clubs.activity import Activity
from solitaire_server.clubs.club import StoredClub
from solitaire_server.players.identity import seats_of
from solitaire_server.players.name_rules import is_forbidden
from solitaire_server.players.names import namesakes
from solitaire_server.rooms.anonymity import anonymous_seat
from solitaire_server.store import Store
from solitaire_server.text import text

Seated = TypeVar("Seated", ClubGame, ClubResult)


class Roster:
    """The members by player id, in the order of joining, and the club's own name, if it has one that may be shown."""

    def __init__(self, members: dict[str, Seat], club_name: str) -> None:
        numbers = namesakes({player: member.name for player, member in members.items()})
        self.club_name = club_name
        self.people = {
            player: Person(player=player, name=member.name, namesake=numbers.get(player), program=member.program)
            for player, member in members.items()
        }

    @classmethod
    async def of(cls, store: Store, club: StoredClub) -> Self:
        players = sorted(club.members, key=lambda player: club.members[player].number)
        members = {player: anonymous_seat(player) for player in players} | await seats_of(store, players)
        return cls(members, "" if is_forbidden(store, club.name) else club.name)

    def named(self, games: Iterable[Seated]) -> list[Seated]:
        return [game.model_copy(update={"seats": list(map(self._person, game.seats))}) for game in games]

    def title(self) -> str:
        return self.club_name or str(self._default_title())

    def title_text(self) -> Phrase | None:
        if self.club_name:
            return None
        title = self._default_title()
        return Phrase(key=title.key, params=title.params)

    def _default_title(self) -> Sentence:
        first, second, *_ = [person.name for person in self.people.values()] + [""]
        count = len(self.people)
        return text("club-default-name", count=count, first=first, second=second, others=count - 2)

    def _person(self, seat: Person | None) -> Person | None:
        return seat if seat is None or seat.bot else self.people.get(seat.player or "", Person())


def club_message(club: StoredClub, roster: Roster, activity: Activity, replays_from: int) -> Club:
    """With no time in it, so that two can be compared."""
    head_starts = club.head_starts()
    members = [
        ClubMember(
            **person.model_dump(exclude={"bot"}),
            **club.members[player].model_dump(include={"played", "won", "matches_won"}),
            head_start=head_starts.get(player, 0),
            here=activity.is_here(player),
        )
        for player, person in roster.people.items()
    ]
    recent = [result.model_copy(update={"has_replay": result.finished_at > replays_from}) for result in club.recent]
    return Club(
        at=0,
        club_id=club.id,
        code=club.code,
        name=roster.title(),
        name_text=roster.title_text(),
        is_named=bool(roster.club_name),
        founder=club.founder,
        members=sorted(members, key=lambda member: (not member.played, -member.won, member.played)),
        saved=club.saved,
        adjusts=club.adjusts,
        room=next((game.room for game in activity.games if game.phase != "finished"), None),
        games=roster.named(activity.games),
        played=club.played,
        recent=roster.named(recent),
    )


def summary(club: StoredClub, roster: Roster, activity: Activity) -> ClubSummary:
    return ClubSummary(
        club_id=club.id,
        code=club.code,
        name=roster.title(),
        name_text=roster.title_text(),
        size=len(club.members),
        here=[person for player, person in roster.people.items() if activity.is_here(player)],
        games=roster.named(activity.games),
    )
