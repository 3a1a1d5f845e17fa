"""A club as it is stored, and the rules of changing it. It holds no player's name, and nothing here does I/O."""

from collections.abc import Sequence

from pydantic import Field

from solitaire_protocol.clubs import ClubResult, ClubRules, ClubTournament, Person
from solitaire_protocol.messages import Refusal
from solitaire_server.engine.piles import IllegalMove
from solitaire_server.formats import Stored
from solitaire_server.players.names import LONGEST_TITLE, checked_title
from solitaire_server.rooms.config import ClubTerms
from solitaire_server.rooms.state import Room
from solitaire_server.store.records import Record
from solitaire_server.text import text

MOST_MEMBERS = 100
MOST_FORMER = 100
OLD_CODES_KEPT = 10


class Standing(Stored):
    number: int
    """In the order of joining, and never given twice. Head-to-head records are kept under it."""
    played: int = 0
    won: int = 0
    matches_won: int = 0
    head_start: int = 0


class StoredClub(Record):
    id: str
    code: str
    old_codes: list[str] = Field(default_factory=list)
    name: str = ""
    founder: str
    members: dict[str, Standing] = Field(default_factory=dict)
    """With none, the club has ended."""
    former: dict[str, Standing] = Field(default_factory=dict)
    """Kept in case they come back."""
    last_number: int = 0
    saved: ClubRules
    adjusts: bool = False
    played: int = 0
    recent: list[ClubResult] = Field(default_factory=list)
    tournaments: list[ClubTournament] = Field(default_factory=list)
    used_at: int

    def lets_in(self, player: str, code: str) -> bool:
        return player in self.members or (code == self.code and bool(self.members))

    def check_member(self, player: str) -> None:
        if player not in self.members:
            raise Refusal("not_seated", text("refusal-not-a-member"))

    def check_founder(self, player: str) -> None:
        if player != self.founder:
            raise IllegalMove(text("refusal-only-founder"))

    def check_space_for(self, player: str) -> None:
        if player not in self.members and len(self.members) >= MOST_MEMBERS:
            raise Refusal("room_full", text("refusal-club-full", most=MOST_MEMBERS))

    def check_has(self, other: str) -> None:
        if other not in self.members:
            raise IllegalMove(text("refusal-no-such-member"))

    def seated_at(self, room: Room) -> dict[int, Standing]:
        """The members, by seat."""
        players = {index: seat.player for index, seat in enumerate(room.seats) if seat}
        return {index: self.members[player] for index, player in players.items() if player in self.members}

    def admit(self, player: str) -> None:
        self.check_space_for(player)
        if player in self.former:
            self.members[player] = self.former.pop(player)
        elif player not in self.members:
            self.last_number += 1
            self.members[player] = Standing(number=self.last_number, head_start=self._least_head_start())

    def release(self, player: str) -> None:
        if (standing := self.members.pop(player, None)) and standing.played:
            self.former = dict([*self.former.items(), (player, standing)][-MOST_FORMER:])
        if player == self.founder and self.members:
            self.founder = min(self.members, key=lambda member: self.members[member].number)

    def erase(self, player: str) -> None:
        """As `release`, and nothing is left that was theirs."""
        self.release(player)
        self.former.pop(player, None)
        self.recent = [result for result in self.recent if not is_alone_in(result.seats, player)]
        for result in self.recent:
            result.seats[:] = [
                seat.model_copy(update={"player": None}) if seat.player == player else seat for seat in result.seats
            ]
        for tournament in self.tournaments:
            tournament.winners[:] = [Person() if winner.player == player else winner for winner in tournament.winners]

    def move_to(self, code: str) -> None:
        self.code, self.old_codes = code, [*self.old_codes, self.code][-OLD_CODES_KEPT:]

    def head_starts(self) -> dict[str, int]:
        """Of those who have one."""
        least = self._least_head_start()
        return {player: each.head_start - least for player, each in self.members.items() if each.head_start > least}

    def terms(self, *, with_head_starts: bool) -> ClubTerms:
        return ClubTerms(id=self.id, adjusts=self.adjusts, head_starts=self.head_starts() if with_head_starts else None)

    def _least_head_start(self) -> int:
        return min((each.head_start for each in self.members.values()), default=0)


def is_alone_in(seats: Sequence[Person | None], player: str) -> bool:
    """A deletion removes such a room."""
    return [seat.player for seat in seats if seat and not seat.bot] == [player]


def club_name(typed: str) -> str:
    """Empty if nothing was typed."""
    return checked_title(typed, too_long=text("refusal-long-club-name", most=LONGEST_TITLE))
