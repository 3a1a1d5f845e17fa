"""Rounds of Nerts between bots of every level, at every size of table: how they end, and who wins.

python -m benchmarks.nerts
"""

import argparse
import sys
from collections import Counter
from statistics import mean, median
from typing import NamedTuple

from solitaire_protocol.commands import Options
from solitaire_protocol.table import Level
from solitaire_server.bots.arena import play
from solitaire_server.bots.levels import LEVELS
from solitaire_server.rooms.options import seat_counts

NERTS = Options(game="nerts")
TABLES = seat_counts("race", NERTS)


class Round(NamedTuple):
    reason: str
    winner: Level | None
    """None for a tie."""
    is_upset: bool
    """One seat went out, and another won."""
    best_score: int
    milliseconds: int


def play_round(seats: int, seed: int, *, equal_pace: bool = False) -> Round:
    """The levels go round the table, and move on by a seat with each seed, so each has a third of the seats."""
    levels = [list(LEVELS)[(seat + seed) % len(LEVELS)] for seat in range(seats)]
    bots = [LEVELS[level]._replace(pace=LEVELS["medium" if equal_pace else level].pace) for level in levels]
    room = play(bots, seed, "race", NERTS).room
    winners, reason = (room.result.winners, room.result.reason) if room.result else ([], "endless")
    is_upset = "out" in room.fates and room.fates.index("out") not in winners
    winner = levels[winners[0]] if len(winners) == 1 else None
    return Round(reason, winner, is_upset, max(room.table.tally.scores), room.clock.read(room.changed_at))


def report(title: str, rounds: list[Round]) -> None:
    reasons, wins = Counter(one.reason for one in rounds), Counter[str](one.winner or "tied" for one in rounds)
    shares = (f"{name} {wins[name]} ({wins[name] / len(rounds):.0%})" for name in (*LEVELS, "tied"))
    print(
        f"{title}: {', '.join(f'{why} {count}' for why, count in reasons.most_common())}."
        f" Out but beaten {sum(one.is_upset for one in rounds)}. Wins: {', '.join(shares)}."
        f" Mean best score {mean(one.best_score for one in rounds):.0f},"
        f" median length {median(one.milliseconds for one in rounds) / 1000:.0f} s.",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rounds", type=int, nargs="?", default=1000, help="shared evenly among the sizes of table")
    parser.add_argument("--equal-pace", action="store_true", help="give every level medium's")
    asked = parser.parse_args()
    if asked.rounds < len(TABLES):
        parser.error(f"at least {len(TABLES)} rounds are needed")
    played: list[Round] = []
    for seats in TABLES:
        seeds = range(len(played), len(played) + asked.rounds // len(TABLES))
        played += (rounds := [play_round(seats, seed, equal_pace=asked.equal_pace) for seed in seeds])
        report(f"{seats} seats", rounds)
    report("All", played)
    wins = Counter(one.winner for one in played)
    if any(one.reason == "endless" for one in played):
        sys.exit("A round did not end.")
    if not wins["easy"] < wins["medium"] < wins["hard"]:
        sys.exit("A stronger level did not win more rounds.")


if __name__ == "__main__":
    main()
