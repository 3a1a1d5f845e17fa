"""The share of Klondike deals 1 to N that following hints alone wins, and the processor time of one hint.

python benchmarks/hints.py 1000
"""

import argparse
from statistics import mean, quantiles
from time import process_time

from solitaire_protocol.table import Rules
from solitaire_server.advice.hints import hint
from solitaire_server.engine import game_for
from solitaire_server.engine.game import Game


def is_won_by_hints(game: Game, deal: int, seconds: list[float]) -> bool:
    play = game.begin(game.set_table([str(deal)]), 0)
    while True:
        started = process_time()
        suggestion = hint(game, play.table)
        seconds.append(process_time() - started)
        if not suggestion:
            return game.is_out(play.table, 0)
        if suggestion.step:
            game.move(play, *suggestion.step)
        else:
            game.draw(play)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("deals", type=int, nargs="?", default=1000)
    deals = parser.parse_args().deals
    for draw in (1, 3):
        game = game_for(Rules(game="klondike", draw=draw, take_back=True, scoring="none", timed=False), 1)
        seconds: list[float] = []
        won = sum(is_won_by_hints(game, deal, seconds) for deal in range(1, deals + 1))
        print(
            f"Draw {draw}: won {won} of {deals} ({won / deals:.1%}). A hint takes {mean(seconds) * 1000:.2f} ms"
            f" on average, and {quantiles(seconds, n=100)[-1] * 1000:.2f} ms at the 99th percentile."
        )


if __name__ == "__main__":
    main()
