"""What a club shows. Only members have names in it, and those are looked up now."""

from collections.abc import Iterable
from typing import Self, TypeVar

from solitaire_protocol.clubs import Club, ClubGame, ClubMember, ClubResult, ClubSummary, Person
from solitaire_server.clubs.activity import Activity
from solitaire_server.clubs.club import StoredClub
from solitaire_server.players.identity import names_of
from solitaire_server.players.names import namesakes
from solitaire_server.rooms.anonymity import anonymous_name
from solitaire_server.store import Store
from solitaire_server.text import text

Seated = TypeVar("Seated", ClubGame, ClubResult)


class Roster:
    """The members by player id, in the order of joining."""

    def __init__(self, names: dict[str, str]) -> None:
        numbers = namesakes(names)
        self.people = {
            player: Person(player=player, name=name, namesake=numbers.get(player)) for player, name in names.items()
        }

    @classmethod
    async def of(cls, store: Store, club: StoredClub) -> Self:
        players = sorted(club.members, key=lambda player: club.members[player].number)
        return cls(dict.fromkeys(players, anonymous_name()) | await names_of(store, players))

    def named(self, games: Iterable[Seated]) -> list[Seated]:
        return [game.model_copy(update={"seats": list(map(self._person, game.seats))}) for game in games]

    def title(self) -> str:
        first, second, *_ = [person.name for person in self.people.values()] + [""]
        count = len(self.people)
        return str(text("club-default-name", count=count, first=first, second=second, others=count - 2))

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
        name=club.name or roster.title(),
        is_named=bool(club.name),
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
        name=club.name or roster.title(),
        size=len(club.members),
        here=[person for player, person in roster.people.items() if activity.is_here(player)],
        games=roster.named(activity.games),
    )
