"""What is settled about a room before its cards are shuffled."""

from datetime import date
from typing import NamedTuple, Self

from solitaire_protocol.table import Match, Mode, Rules, Source
from solitaire_server.formats import Stored


class Skill(NamedTuple):
    rating: int
    doubt: int


class RoomPolicy(Stored, frozen=True):
    """Where a room came from, and on what terms it is played."""

    source: Source
    rated: bool = False
    always_listed: bool = False
    """It is on the live list, and its players cannot take it off."""
    reserved: bool = False
    """The seats are kept for the players in them, however long they are away."""

    @property
    def is_paired(self) -> bool:
        """The server chose the players. They are strangers, so the game ends in time even if nobody is there."""
        return self.source in ("quick_match", "tournament")


INVITATION = RoomPolicy(source="invitation")
REMATCH = RoomPolicy(source="invitation", reserved=True)
QUICK_MATCH = RoomPolicy(source="quick_match", rated=True, always_listed=True, reserved=True)
UNRATED_QUICK_MATCH = RoomPolicy(source="quick_match", always_listed=True, reserved=True)
"""For two players who have had their rated races for the day."""
TOURNAMENT = RoomPolicy(source="tournament", reserved=True)


class ClubTerms(Stored, frozen=True):
    """The club that a game counts for."""

    id: str
    adjusts: bool = False
    head_starts: dict[str, int] | None = None
    """Of the members who had one when the room was made. None once the room has a `handicap` of its own."""


class RoomConfig(Stored):
    mode: Mode
    rules: Rules
    deal: int | None = None
    countdown: int
    """Milliseconds between the last seat being ready and the deal."""
    series: list[int] | None = None
    """In a rematch, each seat's wins so far."""
    skills: list[Skill] | None = None
    """In a rated race, each seat's before it."""
    winnable: bool = False
    daily: date | None = None
    first_attempt: bool = False
    """In format 1, the one game that may enter the day's list. That is now judged when it is won."""
    stated_policy: RoomPolicy | None = None
    """None if the other fields imply it, as they do in format 1, so that older nodes can still play the room."""
    handicap: list[int] | None = None
    match: Match | None = None
    """As it stood before this round."""
    club: ClubTerms | None = None
    tournament: str | None = None
    """Its code."""

    @property
    def is_rematch(self) -> bool:
        return self.series is not None

    @property
    def policy(self) -> RoomPolicy:
        return self.stated_policy or self._implied_policy()

    def with_policy(self, policy: RoomPolicy) -> Self:
        return self.model_copy(update={"stated_policy": None if policy == self._implied_policy() else policy})

    def _implied_policy(self) -> RoomPolicy:
        if self.club:
            return RoomPolicy(source="club", reserved=self.is_rematch)
        return QUICK_MATCH if self.skills else REMATCH if self.series else INVITATION
