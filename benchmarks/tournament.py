"""Bots against one another by the real rules, on a simulated clock: who wins, how games end, and at what pace.

python benchmarks/tournament.py 1000
"""

import argparse
import sys
from collections import Counter
from collections.abc import Sequence
from random import Random
from statistics import mean, median
from typing import NamedTuple

from solitaire_protocol.commands import Create, Options
from solitaire_protocol.messages import Event, Refusal
from solitaire_protocol.table import Level, Mode, Seat
from solitaire_server.bots.levels import LEVELS, BotLevel
from solitaire_server.bots.policy import BotPolicy
from solitaire_server.rooms import seating, view
from solitaire_server.rooms.commands import decide
from solitaire_server.rooms.deadlines import next_deadline
from solitaire_server.rooms.entries import Entry
from solitaire_server.rooms.modes.base import Deadline
from solitaire_server.rooms.options import config_for
from solitaire_server.rooms.state import DecisionContext, Room

LONGEST = 2 * 3_600_000
"""A game that lasts longer is taken to be endless."""


class Arena:
    """Bots at one table. Each is shown only what a client in its seat would be sent."""

    def __init__(self, room: Room, levels: Sequence[BotLevel], seed: int = 0) -> None:
        self.room, self.now = room, room.changed_at
        self.log: list[Entry] = []
        self.policies = [BotPolicy(level, Random(f"{seed}:{seat}")) for seat, level in enumerate(levels)]
        for seat, policy in enumerate(self.policies):
            policy.see(view.snapshot(room, seat, self.now), self.now)

    def step(self) -> None:
        """Let the next thing happen: a bot's command, or a deadline."""
        plans = [
            (policy.plan.due, seat, policy.plan.command) for seat, policy in enumerate(self.policies) if policy.plan
        ]
        deadline = self._deadline()
        if deadline and (not plans or deadline.due <= min(plans)[0]):
            self.now = max(self.now, deadline.due)
            self.store((self._deadline() or deadline).entry())  # An entry has the time at which it was looked up.
            return
        self.now, seat, command = min(plans)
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


def play(levels: Sequence[BotLevel], seed: int, mode: Mode, rules: Options, handicap: list[int] | None = None) -> Arena:
    """A whole game. The seed settles the cards of each seat, and each seat's luck."""
    rng, count = Random(seed), len(levels)
    config = config_for(Create(id=1, mode=mode, seats=count, rules=rules, handicap=handicap), 0, rng)
    # This level only marks a seat as a bot's. Its `BotLevel` decides how it plays.
    seats = [Seat(player=f"bot_{seat}", name="Bot", bot="medium", ready=True) for seat in range(count)]
    room = Room("ARENA", first := seating.open_room(config, list(seats), 1, rng))
    arena = Arena(room, levels, seed)
    arena.log.append(first)
    for seat in seats:
        arena.store(seating.sit(room, seat, seat.player, 1))
    while not room.result and arena.now < LONGEST:
        arena.step()
    return arena


class Match(NamedTuple):
    stronger: Level
    weaker: Level
    equal_pace: bool

    def levels(self) -> list[BotLevel]:
        pair = [LEVELS[self.stronger], LEVELS[self.weaker]]
        return [one._replace(pace=LEVELS["medium"].pace) for one in pair] if self.equal_pace else pair


MATCHES = [
    Match("hard", "medium", equal_pace=False),
    Match("medium", "easy", equal_pace=False),
    Match("hard", "medium", equal_pace=True),
    Match("medium", "easy", equal_pace=True),
]


class Outcome(NamedTuple):
    verdict: str
    """For the stronger bot: won, tied or lost."""
    lead: int
    """How many more cards it put up."""
    reason: str
    milliseconds: int


def play_match(match: Match, games: int, mode: Mode, rules: Options) -> list[Outcome]:
    """Each deal is played twice, with the bots changing seats, so that neither has the better cards."""
    outcomes = []
    for game in range(games):
        seed, seat = divmod(game, 2)
        room = play(match.levels()[:: -1 if seat else 1], seed, mode, rules).room
        winners, reason = (room.result.winners, room.result.reason) if room.result else ([], "endless")
        verdict = "tied" if len(winners) != 1 else "won" if winners == [seat] else "lost"
        scores = room.table.tally.scores
        outcomes.append(Outcome(verdict, scores[seat] - scores[1 - seat], reason, room.clock.read(room.changed_at)))
    return outcomes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="?", default=1000)
    parser.add_argument("--mode", choices=("race", "turns"), default="race")
    parser.add_argument("--draw", type=int, choices=(1, 3), default=1)
    asked = parser.parse_args()
    if asked.games < 2 * len(MATCHES):
        parser.error(f"a tournament needs at least {2 * len(MATCHES)} games")
    sound = True
    for match in MATCHES:
        outcomes = play_match(match, asked.games // len(MATCHES), asked.mode, Options(draw=asked.draw))
        verdicts, reasons = Counter(one.verdict for one in outcomes), Counter(one.reason for one in outcomes)
        print(
            f"{match.stronger} against {match.weaker}, at {'equal' if match.equal_pace else 'their own'} pace:"
            f" won {verdicts['won']} ({verdicts['won'] / len(outcomes):.0%}), tied {verdicts['tied']},"
            f" lost {verdicts['lost']}, with a mean lead of {mean(one.lead for one in outcomes):.1f} cards."
            f" Endings: {', '.join(f'{why} {n}' for why, n in reasons.most_common())}."
            f" Median length {median(one.milliseconds for one in outcomes) / 1000:.0f} s.",
            flush=True,
        )
        sound = sound and verdicts["won"] > verdicts["lost"] and not reasons["endless"]
    sys.exit(None if sound else "A game did not end, or a stronger bot did not win its match.")


if __name__ == "__main__":
    main()
