import itertools
from random import Random

import pytest

from harness.offline_room import OfflineRoom
from harness.winning_lines import vectors
from solitaire_protocol.table import Rules
from solitaire_server.advice import solver
from solitaire_server.advice.solver import Budget, solve
from solitaire_server.engine import game_for
from tests.support.positions import position
from tests.support.random_play import play_at_random

WINNABLE = {(row["deal"], row["draw"]): row["winnable"] for row in vectors("klondike_verdicts")}
PLENTY = Budget(nodes=20_000)
HARD_DEAL = 18
NARROW_WIN = 101194
"""In draw three. The search of the real game alone does not find it within `PLENTY`."""


def solved(offline, budget=PLENTY, **options):
    return solve(offline.room.game, offline.room.table, budget, **options)


def wins_in_the_room(offline, line):
    for step in line:
        if not offline.result:  # The room plays the last cards by itself.
            offline.play([dict(zip(("card", "from", "to"), step, strict=True), type="move") if step else "draw"])
    return offline.result == ([0], "out")


@pytest.mark.parametrize("draw", [1, 3])
def test_verdicts_agree_with_an_independent_solver(draw):
    verdicts = {deal: solved(OfflineRoom(deal=deal, draw=draw), Budget(nodes=5000)).verdict for deal in range(51, 111)}
    decided = {deal: verdict == "winnable" for deal, verdict in verdicts.items() if verdict != "unknown"}
    assert decided == {deal: WINNABLE[deal, draw] for deal in decided}
    assert len(decided) >= 0.8 * len(verdicts)
    assert set(decided.values()) == {True, False}


@pytest.mark.parametrize(("draw", "passes"), [(1, None), (1, 3), (3, None), (3, 3)])
def test_a_line_from_the_middle_of_a_game_wins_it(draw, passes):
    wins = 0
    for deal in range(1, 13):
        offline = OfflineRoom(deal=deal, draw=draw, passes=passes)
        list(play_at_random(offline, Random(deal), deal))
        before = offline.room.table.copy()
        verdict, line, _ = solved(offline, Budget(nodes=2000))
        assert offline.room.table == before
        if verdict == "winnable":
            assert wins_in_the_room(offline, line)
            wins += 1
    assert wins


def test_a_deal_that_needs_a_card_back_from_a_foundation_is_never_called_unwinnable():
    assert solved(OfflineRoom(deal=3024, draw=3, take_back=False)).verdict == "unwinnable"
    offline = OfflineRoom(deal=3024, draw=3)
    verdict, line, nodes = solved(offline)
    assert verdict == "winnable"
    assert {solved(offline, Budget(nodes=fewer)).verdict for fewer in range(0, nodes, nodes // 10)} == {"unknown"}
    assert any(step and step[1] in offline.room.game.foundations for step in line)
    assert wins_in_the_room(offline, line)


@pytest.mark.parametrize(
    ("deal", "draw", "passes"), [(100313, 1, None), (100313, 1, 3), (100192, 3, None), (100116, 3, None)]
)
def test_a_loss_that_turns_on_a_few_cards_is_proved_without_trying_all_the_others(deal, draw, passes):
    assert solved(OfflineRoom(deal=deal, draw=draw, passes=passes), Budget(nodes=5000)).verdict == "unwinnable"


def test_a_narrow_win_is_found_by_way_of_its_cruxes_and_is_the_same_every_time():
    offline = OfflineRoom(deal=NARROW_WIN, draw=3)
    solution = solved(offline)
    assert solved(offline) == solution
    assert wins_in_the_room(offline, solution.line)


def test_a_line_puts_every_card_on_a_foundation_and_never_moves_one_twice_running():
    for deal in (1, 2, 3, 5):
        line = solved(OfflineRoom(deal=deal)).line
        moves = [step for step in line if step]
        assert len({card for card, _, target in moves if target == "f"}) == 52
        assert all(first[0] != second[0] for first, second in itertools.pairwise(moves))
        assert line.count(None) < 5 * 24


def test_a_game_that_is_won_needs_no_more_moves():
    offline = OfflineRoom(deal=1)
    assert wins_in_the_room(offline, solved(offline).line)
    assert solved(offline, Budget(nodes=0)) == ("winnable", [], 0)


def test_a_search_that_runs_out_of_nodes_says_unknown():
    assert solved(OfflineRoom(deal=HARD_DEAL), Budget(nodes=700)) == ("unknown", [], 700)


def test_a_search_that_runs_out_of_time_says_unknown():
    verdict, _, nodes = solved(OfflineRoom(deal=HARD_DEAL), Budget(seconds=3), clock=itertools.count().__next__)
    assert (verdict, nodes) == ("unknown", 2 * solver.NODES_PER_GLANCE)


def test_even_a_search_without_a_budget_is_bounded(monkeypatch):
    monkeypatch.setattr(solver, "MOST_NODES", 100)
    assert solved(OfflineRoom(deal=HARD_DEAL), Budget()) == ("unknown", [], 100)


def test_a_race_and_a_table_with_cards_missing_are_refused():
    race = game_for(Rules(game="klondike", draw=1, take_back=False, scoring="standard", timed=False), 2)
    with pytest.raises(ValueError, match="solo game"):
        solve(race, race.set_table(["1", "1"]), PLENTY)
    with pytest.raises(ValueError, match="52 cards"):
        solved(position(t0="KH"))
