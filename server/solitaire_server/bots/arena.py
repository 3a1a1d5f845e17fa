"""Whole games between bots by the real rules, with no store or sockets, on a simulated clock."""

from collections.abc import Sequence
from random import Random
from typing import Literal, NamedTuple

from solitaire_protocol.commands import Create, Options
from solitaire_protocol.messages import Event, Refusal
from solitaire_protocol.table import Mode, Seat
from solitaire_server.bots.levels import BotLevel
from solitaire_server.bots.policy import BotPolicy
from solitaire_server.bots.program import Program, ProgramPolicy
from solitaire_server.rooms import seating, view
from solitaire_server.rooms.commands import decide
from solitaire_server.rooms.deadlines import next_deadline
from solitaire_server.rooms.entries import Entry
from solitaire_server.rooms.modes.base import Deadline
from solitaire_server.rooms.options import config_for
from solitaire_server.rooms.state import DecisionContext, Room

LONGEST = 2 * 3_600_000
"""A game that lasts longer is taken to be endless."""

Player = BotLevel | Program


class Arena:
    """Bots at one table. Each is shown only what a client in its seat would be sent."""

    def __init__(self, room: Room, players: Sequence[Player], seed: int = 0) -> None:
        self.room, self.now = room, room.changed_at
        self.log: list[Entry] = []
        self.policies = [
            ProgramPolicy(player) if isinstance(player, Program) else BotPolicy(player, Random(f"{seed}:{seat}"))
            for seat, player in enumerate(players)
        ]
        for seat, policy in enumerate(self.policies):
            policy.see(view.snapshot(room, seat, self.now), self.now)

    def step(self) -> None:
        """Let the next thing happen: a bot's command, or a deadline."""
        plans = [(policy.plan.due, seat, policy.plan) for seat, policy in enumerate(self.policies) if policy.plan]
        deadline = self._deadline()
        if deadline and (not plans or deadline.due <= min(plans)[0]):
            self.now = max(self.now, deadline.due)
            self.store((self._deadline() or deadline).entry())  # An entry has the time at which it was looked up.
            return
        self.now, seat, plan = min(plans)
        command = plan.command
        try:
            self.store(decide(self.room, seat, self.room.connections[seat] or "", command, self._context()))
        except Refusal:
            self.policies[seat].think(self.now)

    def store(self, entry: Entry) -> None:
        self.log.append(entry)
        self.room.apply(entry)
        event = Event.model_validate_json(view.event(self.room, entry))
        for policy in self.policies:
            policy.see(event, self.now)

    def _deadline(self) -> Deadline | None:
        return next_deadline(self.room, self._context(), attended=True)

    def _context(self) -> DecisionContext:
        return DecisionContext(self.now, [None] * len(self.room.seats))


def play(players: Sequence[Player], seed: int, mode: Mode, rules: Options, handicap: list[int] | None = None) -> Arena:
    """A whole game. The seed settles the cards of each seat, and each seat's luck."""
    rng = Random(seed)
    config = config_for(Create(id=1, mode=mode, seats=len(players), rules=rules, handicap=handicap), 0, rng)
    # This level only marks a seat as one of the server's bots. Its `BotLevel` decides how it plays.
    seats = [
        Seat(player=f"bot_{seat}", name="Bot", bot=None if isinstance(player, Program) else "medium", ready=True)
        for seat, player in enumerate(players)
    ]
    room = Room("ARENA", first := seating.open_room(config, list(seats), 1, rng))
    arena = Arena(room, players, seed)
    arena.log.append(first)
    for seat in seats:
        arena.store(seating.sit(room, seat, seat.player, 1))
    while not room.result and arena.now < LONGEST:
        arena.step()
    return arena


class Outcome(NamedTuple):
    """A game, for one of its players."""

    verdict: Literal["won", "tied", "lost"]
    lead: int
    """Its score, less the best of its rivals'."""
    reason: str
    milliseconds: int
    progressed: bool
    """Whether it ever turned a card, or played one from its waste or reserve or to a foundation."""


def play_against(player: Player, rivals: Sequence[Player], game: int, mode: Mode, rules: Options) -> Outcome:
    """Successive games give the player each seat of one deal in turn, so that nobody has the better cards."""
    seed, seat = divmod(game, 1 + len(rivals))
    arena = play([*rivals[:seat], player, *rivals[seat:]], seed, mode, rules)
    room, scores = arena.room, list(arena.room.table.tally.scores)
    winners, reason = (room.result.winners, room.result.reason) if room.result else ([], "endless")
    return Outcome(
        verdict="won" if winners == [seat] else "tied" if seat in winners or not winners else "lost",
        lead=scores.pop(seat) - max(scores),
        reason=reason,
        milliseconds=room.clock.read(room.changed_at),
        progressed=any(entry.progress and entry.seat == seat for entry in arena.log),
    )
