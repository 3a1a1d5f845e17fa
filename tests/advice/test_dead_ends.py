"""What a player is told at a dead end, and Klondike's dead ends against the solver."""

from collections import Counter
from random import Random

import pytest

from harness.offline_room import OfflineRoom
from solitaire_server.advice.hints import freecell, masked
from solitaire_server.advice.hints.klondike import ranking
from solitaire_server.advice.hints.memory import HintMemory
from solitaire_server.advice.solver import Budget, solve
from tests.advice.test_hints import follow, with_unseen_cards_shuffled
from tests.advice.test_other_games_hints import told
from tests.advice.test_solver_endgames import endgame, narrow_game
from tests.support.positions import position, race, up_to
from tests.support.random_play import play_at_random

ONLY_A_SLIDE_IS_LEFT = "QS>c0 7H>c1 KC>c2 3D>c3"
"""In FreeCell 9."""


def at_the_last_hint(table):
    while (hint := told(table)).kind != "nothing":
        table.play([{"type": "move"} | hint.move.model_dump() if hint.move else "draw"])
    return table


def verdict(game, table):
    return solve(game, table, Budget(nodes=2000)).verdict


def test_a_game_that_taking_back_two_cards_can_win_is_not_dead():
    """The bots' ranking runs out there. Hints find the way on."""
    table = OfflineRoom(deal=24, draw=3)
    game = table.room.game
    while ranked := ranking(game, masked(game, table.room.table), 0, True, patient=True):
        step = ranked[0].suggestion.step
        table.play([dict(zip(("card", "from", "to"), step, strict=True), type="move") if step else "draw"])
    assert (table.room.moves, verdict(game, table.room.table)) == (114, "winnable")
    assert (table.seen.seats[0].blocked, told(table).kind) == (False, "move")


def test_a_game_in_which_cards_can_be_taken_back_to_no_end_in_sight_is_not_dead():
    table = position({"draw": 1}, f0=up_to("5H"), f1=up_to("4S"), t1="6S", waste="3D")
    assert told(table).reason == "No useful move is in sight."


def too_hard_for_a_hint(monkeypatch):
    monkeypatch.setattr(freecell, "FOR_A_HINT", Budget(nodes=0))
    monkeypatch.setattr(freecell, "_memory", HintMemory())
    return at_the_last_hint(OfflineRoom(deal=4, game="freecell"))


def test_a_game_in_which_hints_run_out_is_not_dead_for_that(monkeypatch):
    table = too_hard_for_a_hint(monkeypatch)
    assert (told(table).kind, told(table).reason) == ("nothing", "No useful move is in sight.")
    assert (table.room.moves, table.seen.seats[0].blocked) == (48, False)


def test_a_hint_says_so_when_the_solver_proves_a_game_lost():
    table = OfflineRoom(deal=781_948, game="freecell")
    assert (told(table).kind, told(table).reason) == ("nothing", "This game can no longer be won.")
    assert not table.seen.seats[0].blocked


def test_a_card_that_can_only_slide_to_and_fro_is_no_hint():
    table = OfflineRoom(deal=9, game="freecell").play(ONLY_A_SLIDE_IS_LEFT)
    assert [move.cards for move in table.room.game.moves(table.room.table.piles)] == [("8D0",)]
    assert (table.seen.seats[0].blocked, told(table).reason) == (True, "No useful move is left.")
    assert not table.play("undo").seen.seats[0].blocked


@pytest.mark.parametrize(
    "piles",
    [
        pytest.param({"f0": up_to("5H"), "t0": "?? 4C", "t1": "6S"}, id="one card"),
        pytest.param({"f0": up_to("5H"), "f1": up_to("4S"), "t0": "?? 3D", "t1": "6S"}, id="one onto another"),
        pytest.param({"f0": up_to("6H"), "t0": "7S", "t1": "6S", "waste": "4C"}, id="one to reach another"),
        pytest.param({"f0": up_to("KH"), "waste": "QS"}, id="a king into a space"),
    ],
)
def test_taking_back_is_a_way_out_only_where_the_rules_allow_it(piles):
    rooms = position(**piles), position({"take_back": False}, **piles), race(piles, {})
    assert [each.room.game.is_blocked(each.room.table, 0) for each in rooms] == [False, True, True]


@pytest.mark.parametrize("take_back", [False, True])
@pytest.mark.parametrize("passes", [None, 1, 3])
@pytest.mark.parametrize("draw", [1, 3])
class TestKlondikeIsNeverCalledDeadWhileTheSolverCanWin:
    def test_in_endgames(self, draw, passes, take_back):
        rng, verdicts = Random(f"{draw} {passes} {take_back}"), Counter()
        for _ in range(1000):
            game = narrow_game(rng.choice([2, 3, 4]), draw, passes, take_back)
            if game.is_blocked(table := endgame(game, rng, heights=(5, 11)), 0):
                verdicts[verdict(game, table)] += 1
                assert game.is_blocked(with_unseen_cards_shuffled(table, rng), 0)
        assert verdicts.keys() == {"unwinnable"}
        assert verdicts.total() >= 5

    def test_in_whole_games(self, draw, passes, take_back):
        rng, verdicts = Random(f"{draw} {passes} {take_back}"), Counter()
        for _ in range(40):
            offline = OfflineRoom(deal=rng.randrange(1, 10**6), draw=draw, passes=passes, take_back=take_back)
            list(play_at_random(offline, rng, rng.choice([0, 30])))
            game = offline.room.game
            *_, last = offline.room.table, *follow(game, offline.room.table)
            if game.is_blocked(last, 0) and not game.is_out(last, 0):
                verdicts[verdict(game, last)] += 1
            if verdicts["unwinnable"] == 2:
                break
        assert (verdicts["winnable"], verdicts["unwinnable"]) == (0, 2)
