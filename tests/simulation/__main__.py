"""Run many seeds on every core, or tell the story of one: `make simulate`."""

import argparse
import sys
import time
import traceback
from functools import partial
from multiprocessing import Pool

from rich.progress import track

from tests.simulation.clubs import ClubWorld
from tests.simulation.lobby import LobbyWorld
from tests.simulation.nerts import NertsWorld
from tests.simulation.tournaments import TournamentWorld
from tests.simulation.world import World, simulate

WORLDS = {kind.name: kind for kind in (World, LobbyWorld, ClubWorld, NertsWorld, TournamentWorld)}


def failure_of(kinds, seed):
    try:
        for kind in kinds:
            simulate(seed, kind=kind)
    except Exception:
        return traceback.format_exc()
    return None


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.simulation", description=__doc__)
    parser.add_argument("--seeds", type=int, default=100_000, help="how many seeds to run")
    parser.add_argument("--first", type=int, default=0, help="the seed to start from")
    parser.add_argument("--cores", type=int, help="how many cores to use; all of them if left out")
    parser.add_argument("--replay", type=int, metavar="SEED", help="print all that is sent and stored in one run")
    parser.add_argument("--world", choices=WORLDS, help="run only this scenario; all if left out")
    asked = parser.parse_args()
    kinds = [WORLDS[asked.world]] if asked.world else list(WORLDS.values())
    if asked.replay is not None:
        simulate(asked.replay, narrate=print, kind=kinds[0])
        return
    seeds, began = range(asked.first, asked.first + asked.seeds), time.monotonic()
    with Pool(asked.cores) as pool:
        for failure in track(
            pool.imap(partial(failure_of, kinds), seeds, chunksize=10), "Simulating", total=len(seeds)
        ):
            if failure:
                sys.exit(failure)
    print(f"{len(seeds):,} seeds kept every promise, at {len(seeds) / (time.monotonic() - began):.1f} a second.")


if __name__ == "__main__":
    main()
