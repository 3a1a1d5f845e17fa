"""The promises hold on every seed, and a seed is all that it takes to see a run again."""

import os
import subprocess
import sys
from collections import Counter
from dataclasses import fields

from tests.simulation.clubs import ClubWorld
from tests.simulation.lobby import LobbyWorld
from tests.simulation.nerts import NertsWorld
from tests.simulation.store import Odds
from tests.simulation.tournaments import TournamentWorld
from tests.simulation.world import World, simulate

SEEDS = range(200)
LOBBY_SEEDS = range(60)
CLUB_SEEDS = range(40)
NERTS_SEEDS = range(20)
TOURNAMENT_SEEDS = range(30)
FAULTS = {fault.name for fault in fields(Odds)} | {"crash", "drain", "outage", "partition", "step_back"}
HAPPENINGS = {"move", "undo", "redo", "resume", "move_on", "resigned", "blocked", "abandoned", "stalled"}


def digests():
    kinds = (World, LobbyWorld, ClubWorld, TournamentWorld)
    return [simulate(seed, kind=kind).digest.hexdigest() for kind in kinds for seed in range(4)]


def test_every_promise_is_kept_through_every_fault_and_ending():
    seen = Counter()
    for seed in SEEDS:
        referee = simulate(seed)
        seen += referee.faults + referee.happenings
    assert seen.keys() >= FAULTS | HAPPENINGS


def test_each_result_counts_once_through_every_fault_with_nobody_looking():
    seen = Counter()
    for seed in LOBBY_SEEDS:
        referee = simulate(seed, kind=LobbyWorld)
        seen += referee.faults + referee.happenings
    assert seen.keys() >= FAULTS | {"rated", "called_off", "abandoned", "stalled", "daily"}


def test_no_round_of_a_match_or_game_of_a_club_is_lost_doubled_or_counted_twice():
    seen = Counter()
    for seed in CLUB_SEEDS:
        referee = simulate(seed, kind=ClubWorld)
        seen += referee.faults + referee.happenings
    assert seen.keys() >= FAULTS | {"club", "match", "shift", "pause"}


def test_a_match_at_nerts_keeps_its_cards_and_its_scores_through_faults():
    seen = Counter()
    for seed in NERTS_SEEDS:
        referee = simulate(seed, kind=NertsWorld)
        seen += referee.faults + referee.happenings
    assert seen.keys() >= {"crash", "outage", "partition", "step_back", "out", "shift", "match"}


def test_in_a_tournament_nobody_is_in_two_games_or_waits_for_ever_and_the_points_are_those_of_the_games():
    seen = Counter()
    for seed in TOURNAMENT_SEEDS:
        referee = simulate(seed, kind=TournamentWorld)
        seen += referee.faults + referee.happenings
    assert seen.keys() >= FAULTS | {
        "win",
        "shared win",
        "no-show",
        "double no-show",
        "by organiser",
        "ended unattended",
    }


def test_a_seed_gives_the_same_run_in_any_process(pytestconfig):
    script = "from tests.simulation.test_promises import digests\nprint(*digests())"
    here = digests()
    assert len(set(here)) == len(here)
    for hash_seed in "12":
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        there = subprocess.check_output([sys.executable, "-c", script], env=environment, cwd=pytestconfig.rootpath)
        assert there.decode().split() == here
