"""The promises hold on every seed, and a seed is all that it takes to see a run again."""

import os
import subprocess
import sys
from collections import Counter
from dataclasses import fields

from tests.simulation.store import Odds
from tests.simulation.world import simulate

SEEDS = range(200)
FAULTS = {fault.name for fault in fields(Odds)} | {"crash", "drain", "outage", "partition", "step_back"}
HAPPENINGS = {"move", "undo", "redo", "resume", "move_on", "resigned", "blocked", "abandoned", "stalled"}


def test_every_promise_is_kept_through_every_fault_and_ending():
    seen = Counter()
    for seed in SEEDS:
        referee = simulate(seed)
        seen += referee.faults + referee.happenings
    assert seen.keys() >= FAULTS | HAPPENINGS


def test_a_seed_gives_the_same_run_in_any_process(pytestconfig):
    script = "from tests.simulation.world import simulate\nfor n in range(6): print(simulate(n).digest.hexdigest())"
    here = [simulate(seed).digest.hexdigest() for seed in range(6)]
    assert len(set(here)) == len(here)
    for hash_seed in "12":
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        there = subprocess.check_output([sys.executable, "-c", script], env=environment, cwd=pytestconfig.rootpath)
        assert there.decode().split() == here
