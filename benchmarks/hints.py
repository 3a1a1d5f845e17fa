"""The share of N deals that following hints alone wins, and the processor time of one hint.

python benchmarks/hints.py 1000 [--game klondike] [--draw 3] [--first 100001]

Figures are reported from deal 1 on, so tune on deals from 100,001 on.
"""

import argparse
from statistics import mean, quantiles
from time import process_time

from solitaire_protocol.commands import Options
from solitaire_server.advice.hints import hint
from solitaire_server.engine import GAMES, game_for
from solitaire_server.engine.game import Game

VARIANTS = [
    *(Options(draw=draw) for draw in (1, 3)),
    *(Options(game="spider", suits=suits) for suits in (1, 2, 4)),
    Options(game="freecell"),
    Options(game="pyramid"),
    Options(game="pyramid", strict=True),
    Options(game="canfield"),
]


def is_won_by_hints(game: Game, deal: int, seconds: list[float]) -> bool:
    table = game.set_table([str(deal)])
    game = game.as_dealt(table.piles)
    play = game.begin(table, 0)
    visited: set[object] = set()
    while not game.is_out(play.table, 0):
        if (position := (*play.table.piles.values(), play.table.tally.turnovers)) in visited or len(visited) > 5000:
            raise SystemExit(f"The hints go round in circles in deal {deal}.")
        visited.add(position)
        started = process_time()
        suggestion = hint(game, play.table)
        seconds.append(process_time() - started)
        if not suggestion:
            return False
        if suggestion.step:
            game.move(play, *suggestion.step)
        else:
            game.draw(play)
    return True


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("deals", type=int, nargs="?", default=1000)
    parser.add_argument("--game", choices=GAMES)
    parser.add_argument("--draw", type=int, choices=(1, 3), help="only Klondike with this draw")
    parser.add_argument("--first", type=int, default=1, help="the first deal")
    asked = parser.parse_args()
    deals = range(asked.first, asked.first + asked.deals)
    for options in VARIANTS:
        if asked.game not in (None, options.game) or asked.draw not in (None, options.draw):
            continue
        game = game_for(GAMES[options.game].rules_for(options), 1)
        name = " ".join([options.game, *(f"{key}={value}" for key, value in options if value and key != "game")])
        seconds: list[float] = []
        won = sum(is_won_by_hints(game, deal, seconds) for deal in deals)
        print(
            f"{name}: won {won} of deals {deals[0]} to {deals[-1]} ({won / len(deals):.1%})."
            f" A hint takes {mean(seconds) * 1000:.2f} ms on average,"
            f" and {quantiles(seconds, n=100)[-1] * 1000:.2f} ms at the 99th percentile."
        )


if __name__ == "__main__":
    main()
