import pytest
from msgspec.structs import replace

from harness.offline_room import OfflineRoom
from tests.support.positions import position, up_to


def test_standard_points():
    table = position(waste="AH 7D", t0="8S", t1="5c AS", t2="2C")
    assert table.play("7D>t0").score == 5
    assert table.play("AH>f").score == 15
    assert table.play("AS>f").score == 30
    assert table.play("AH>t2").score == 15


def rich(rules, **piles):
    table = position(rules, **piles)
    table.room.table.tally = replace(table.room.table.tally, scores=(150,))
    return table


def test_turning_the_waste_over_costs_100_in_draw_one_but_never_more_than_one_has():
    table = rich({}, waste="5C", t0="AH")
    assert table.play("draw").score == 50
    assert table.play("draw draw").score == 0
    assert table.play("AH>f").score == 10


def test_in_draw_three_the_first_four_passes_are_free():
    table = rich({"draw": 3}, stock="5C")
    assert table.play("draw " * 7).score == 150
    assert table.play("draw").score == 130


def test_taking_a_card_back_at_no_points_does_not_pay():
    table = position(f0=up_to("2H"), t0="3S")
    assert table.play("2H>t0 2H>f").score == 0


def test_time_costs_two_points_every_ten_seconds_and_an_undo_does_not_win_it_back():
    table = rich({"timed": True}, stock="5C 6C", t0="AH").wait(500).play("draw")
    assert table.score == 150  # The clock starts with the first move.
    assert table.wait(29).play("AH>f").score == 156
    assert table.wait(1).play("undo").score == 144
    assert table.play("redo").score == 154


@pytest.mark.parametrize("giving_up", ["resign", "stuck"])
def test_a_timed_game_that_is_given_up_is_charged_for_its_last_wait(giving_up):
    table = position({"timed": True}, t0="AH", t1="AS").play("AH>f AS>f")
    assert (table.score, table.wait(45).play(giving_up).score) == (20, 12)


def test_a_timed_win_earns_a_bonus_unless_it_took_under_thirty_seconds():
    def won_after(seconds):
        piles = {"f0": up_to("KC"), "f1": up_to("KD"), "f2": up_to("KH"), "f3": up_to("QS"), "t6": ""}
        return position({"timed": True}, **piles, stock="KS").play("draw").wait(seconds).play("KS>f").score

    assert (won_after(29), won_after(100)) == (10, 7010)


def test_vegas_pays_five_a_card_against_a_stake():
    table = position({"scoring": "vegas"}, t0="?? AH", t1="2S")
    assert [table.score, table.play("AH>f").score, table.play("AH>t1").score] == [-52, -47, -52]


def test_vegas_limits_the_passes_unless_told_otherwise():
    assert OfflineRoom(scoring="vegas").seen.rules.passes == 1
    assert OfflineRoom(scoring="vegas", draw=3).seen.rules.passes == 3
    assert OfflineRoom(scoring="vegas", passes=None).seen.rules.passes is None


def test_no_scoring_scores_nothing():
    assert position({"scoring": "none"}, t0="?? AH").play("AH>f").score == 0


def test_undoing_past_a_time_penalty_and_playing_the_same_again_gains_nothing():
    table = position({"timed": True}, t0="AH", t1="AS", t2="AC", stock="5C").play("AH>f AS>f AC>f").wait(100)
    assert table.play("draw").score == 10
    assert table.play("undo undo undo undo AH>f AS>f AC>f draw").score == 10
