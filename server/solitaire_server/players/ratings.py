"""A player's rating, which is the sum of the changes in their games, and the limit on races against one rival."""

import asyncio

from pydantic import Field

from solitaire_protocol.records import RatingChange
from solitaire_server.formats import Stored
from solitaire_server.players import keys
from solitaire_server.rooms.config import Skill
from solitaire_server.rooms.rating import NEWCOMER, changes_in
from solitaire_server.rooms.state import Room
from solitaire_server.store import ANY, SetRecord, Store
from solitaire_server.store.records import Record

PROVISIONAL_GAMES = 5
PROVISIONAL_RIVALS = 3
RACES_A_DAY = 3
"""How many races between the same two players change ratings in any 24 hours."""
DAY = 86_400_000
RECENT_RACES = "recent_races"


class Rating(Record):
    skill: Skill = NEWCOMER
    games: int = 0
    rivals: list[str] = Field(default_factory=list)
    """The first few different ones."""

    @property
    def is_provisional(self) -> bool:
        return self.games < PROVISIONAL_GAMES or len(self.rivals) < PROVISIONAL_RIVALS

    def add(self, change: RatingChange, rival: str | None) -> None:
        self.skill = Skill(self.skill.rating + change.points, change.doubt)
        self.games += 1
        if rival and rival not in self.rivals and len(self.rivals) < PROVISIONAL_RIVALS:
            self.rivals.append(rival)


class RatedRace(Stored):
    rival: str
    at: int


class RecentRaces(Record):
    """A player's rated races of the last day. Deleting one's games leaves these."""

    races: list[RatedRace] = Field(default_factory=list)

    def add(self, race: RatedRace) -> None:
        self.races = [*(other for other in self.races if other.at > race.at - DAY), race]

    def against(self, rival: str, now: int) -> int:
        return sum(race.rival == rival and race.at > now - DAY for race in self.races)


async def recent_races(store: Store, player: str) -> RecentRaces:
    return await RecentRaces.get(store, keys.profile(player), RECENT_RACES) or RecentRaces()


async def with_race(store: Store, player: str, race: RatedRace) -> SetRecord:
    """The write that adds to a player's recent races, if they are still as they were read."""
    old = await store.get(keys.profile(player), RECENT_RACES)
    found = RecentRaces.read_or_skip(store, keys.profile(player), RECENT_RACES, old)
    (recent := found or RecentRaces()).add(race)
    return SetRecord(keys.profile(player), RECENT_RACES, recent.write(), old=ANY if old and not found else old)


async def may_be_rated(store: Store, one: str, other: str, now: int) -> bool:
    """Whether a race between these two, begun now, may change ratings."""
    ones, others = await asyncio.gather(recent_races(store, one), recent_races(store, other))
    return max(ones.against(other, now), others.against(one, now)) < RACES_A_DAY


def change_for(room: Room, seat: int) -> RatingChange | None:
    changes = changes_in(room)
    return changes[seat] if changes else None
