"""What the house rules do between bots: whether head starts even out, and how often draw three ends blocked.

python -m benchmarks.house_rules
"""

import argparse
import sys
from collections import Counter
from statistics import mean, median

from solitaire_protocol.commands import Options
from solitaire_server.bots.arena import play
from solitaire_server.bots.levels import LEVELS
from solitaire_server.rooms.house_rules.head_start import adjusted

FAST = LEVELS["medium"]
SLOW = FAST._replace(pace=2 * FAST.pace)
EVEN = (0.4, 0.6)
RACES = {"Draw 1": Options(draw=1), "Draw 3": Options(draw=3), "Nerts": Options(game="nerts")}


def slower_bots_share(games: int, title: str, *, adjusts: bool) -> float:
    """Of all the games, those that it won outright. The head starts begin at nothing, as in a new club."""
    handicap, leads, outcomes = [0, 0], [], Counter[str]()
    for seed in range(games):
        result = play([FAST, SLOW], seed, "race", RACES[title], handicap).room.result
        winners = result.winners if result else []
        outcomes["tied" if len(winners) != 1 else "won" if winners == [1] else "lost"] += 1
        leads.append(handicap[1] - handicap[0])
        handicap = adjusted(handicap, winners) if adjusts else handicap
    print(
        f"{title}, {'self-adjusting' if adjusts else 'no'} head start: the bot of half the speed won"
        f" {outcomes['won']} ({outcomes['won'] / games:.0%}), tied {outcomes['tied']} and lost {outcomes['lost']},"
        f" with a mean head start of {mean(leads):.1f}.",
        flush=True,
    )
    return outcomes["won"] / games


def blocked_share(games: int, *, shift: bool) -> float:
    rooms = [play([FAST, FAST], seed, "race", Options(draw=3, shift=shift)).room for seed in range(games)]
    blocked = sum(bool(room.result and room.result.reason == "blocked") for room in rooms)
    print(
        f"Draw 3, {'with' if shift else 'without'} the shift: {blocked} ({blocked / games:.0%}) ended blocked."
        f" Mean cards up {mean(sum(room.table.tally.scores) for room in rooms):.0f},"
        f" median length {median(room.clock.elapsed for room in rooms) / 1000:.0f} s.",
        flush=True,
    )
    return blocked / games


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="?", default=200, help="for each line")
    games = parser.parse_args().games
    if games < 1:
        parser.error("at least one game is needed")
    shares = []
    for title in RACES:
        slower_bots_share(games, title, adjusts=False)
        shares.append(slower_bots_share(games, title, adjusts=True))
    without, with_shift = blocked_share(games, shift=False), blocked_share(games, shift=True)
    if not all(EVEN[0] <= share <= EVEN[1] for share in shares):
        sys.exit("The head starts did not even the results out.")
    if with_shift >= without:
        sys.exit("The shift did not make blocked races rarer.")


if __name__ == "__main__":
    main()
