"""What a mode decides: who can play, what each command does, what happens in time, and how the game ends."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import ClassVar, NamedTuple

from solitaire_protocol.commands import Options, SeatCommand
from solitaire_protocol.table import Clock, Offer, Phase, Result, Rules
from solitaire_server.engine.game import BadOption, Game
from solitaire_server.rooms.entries import Entry
from solitaire_server.rooms.state import DecisionContext, Room
from solitaire_server.text import text

WITHDRAW_AFTER = 3_000
"""How long a player can be away without it counting. Long enough for a reload."""


class Deadline(NamedTuple):
    due: int
    entry: Callable[[], Entry]
    """Made on demand, because a deadline is looked at every few seconds and seldom reached."""


def check_not_only_raced(game: type[Game], asked: Options) -> None:
    if game.is_only_raced:
        raise BadOption("mode", text("refusal-option-race-only", game=asked.game))


class GameMode(ABC):
    """A mode keeps no state. It reads the room, and fills in the entry that it is given."""

    first_phase: ClassVar[Phase]
    has_rivals: ClassVar[bool]
    """Whether the game is won against others, and so can have a rematch."""
    has_secret_seeds: ClassVar[bool]
    """Whether a room that asks for no deal number gets secret seeds, rather than a random number."""
    allows_solver: ClassVar[bool]

    # What a mode must say.

    @abstractmethod
    def seat_counts(self, game: type[Game]) -> tuple[int, ...]:
        """From the fewest, which is the default."""

    @abstractmethod
    def rules_for(self, game: type[Game], asked: Options) -> Rules:
        """The rules with every default filled in. Raises `BadOption` for what the mode cannot play."""

    @abstractmethod
    def decide(self, room: Room, seat: int, command: SeatCommand, entry: Entry, context: DecisionContext) -> None:
        """Judge a command in a game that is being played: fill in its entry, or raise a refusal."""

    @abstractmethod
    def play_deadline(self, room: Room, now: int) -> Deadline | None:
        """What happens next in a game that is being played, if nobody acts."""

    @abstractmethod
    def absence_deadline(self, room: Room, context: DecisionContext) -> Deadline | None:
        """What happens next in a game that is being played, because somebody is away."""

    # Where a mode may differ.

    def first_turn(self, room: Room) -> int | None:
        """The seat that starts, or None if every seat may play at any time."""
        return None

    def leave_deadline(self, room: Room, context: DecisionContext) -> Deadline | None:
        """When a seat that is away has left. Only a node that would know of an outage judges that."""
        return None

    def started_clock(self, room: Room, elapsed: int, now: int) -> Clock:
        """The clock at the deal, and when the game is resumed after an outage or a pause."""
        return Clock(elapsed=elapsed, since=now)

    def clock_on_return(self, room: Room, now: int) -> Clock | None:
        """The clock when a player takes their seat back, if that changes it."""
        return None

    def offers(self, room: Room) -> list[Offer] | None:
        """Which of undo, redo and finish would be accepted now. None if the mode has none of them."""
        return None

    def is_recorded(self, room: Room) -> bool:
        """Whether a finished game enters its players' histories."""
        return room.dealt

    def could_end_by_time(self, room: Room, result: Result) -> bool:
        """Whether time or absence, which leave no step in a replay, could give this result in this position."""
        return False
