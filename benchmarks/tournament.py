"""Bots against one another by the real rules, on a simulated clock: who wins, how games end, and at what pace.

python benchmarks/tournament.py 1000
"""

import argparse
import sys
from collections import Counter
from statistics import mean, median
from typing import NamedTuple

from solitaire_protocol.commands import Options
from solitaire_protocol.table import Level, Mode
from solitaire_server.bots.arena import Outcome, play_against
from solitaire_server.bots.levels import LEVELS, BotLevel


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


def play_match(match: Match, games: int, mode: Mode, rules: Options) -> list[Outcome]:
    """For the stronger bot."""
    stronger, weaker = match.levels()
    return [play_against(stronger, [weaker], game, mode, rules) for game in range(games)]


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
