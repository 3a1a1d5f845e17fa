"""What becomes of each seat, and how a seat that has left is counted."""

import pytest

from harness.offline_room import OfflineRoom, player
from solitaire_server.rooms import deadlines, seating
from tests.support.positions import lay_out, race, up_to

BUSY = {"t0": "?? 9S", "t1": "AH", "t2": "2H", "stock": "5C 6C 7C"}
EVERY_COLUMN = {f"t{index}": "?? 9S9" for index in range(7)} | BUSY


def leader_has_left():
    table = race(BUSY, BUSY, BUSY).play("AH>f")
    table.away_since[0] = table.now
    return table


def ending(table):
    assert table.rebuilt().fates == table.seen.fates == table.events[-1].fates
    return (*table.result, table.seen.fates)


def test_going_out_and_resigning_are_told_apart():
    table = race({"f0": up_to("QH"), "t0": "KH"}, BUSY, BUSY).play("resign", 2).play("KH>f")
    assert ending(table) == ([0], "out", ["out", None, "resigned"])


def test_a_claim_tells_who_resigned_and_who_left():
    table = race(BUSY, BUSY, BUSY).play("resign")
    table.away_since[:2] = [table.now] * 2
    assert ending(table.wait(60).play("claim", 2)) == ([2], "abandoned", ["resigned", "left", None])


def test_a_claim_in_a_game_of_turns_is_not_a_turn_that_ran_out():
    table = race(EVERY_COLUMN, EVERY_COLUMN, mode="turns")
    mover = table.room.turn
    table.away_since[1 - mover] = table.now
    table.wait(30).play("AH>f", mover).wait(30).play("claim", mover)
    assert ending(table)[2][1 - mover] == "left"


def test_a_seat_whose_turns_ran_out_is_out_of_time():
    table = race(EVERY_COLUMN, EVERY_COLUMN, mode="turns")
    idler = table.room.turn
    table.wait(90).play("draw", 1 - idler).wait(90)
    assert (table.result[0], ending(table)[2][idler]) == ([1 - idler], "timed_out")


def test_a_seat_that_has_left_does_not_win_on_time():
    table = race(EVERY_COLUMN, EVERY_COLUMN, mode="turns")
    idler = table.room.turn
    table.away_since[1 - idler] = table.now
    assert table.wait(3 * 90).result is None
    assert table.wait(90).result == ([idler], "abandoned")


def test_of_two_racers_who_go_together_the_second_is_not_one_who_stayed():
    table = leader_has_left().play("stuck", 1).play("resign", 2).wait(1)
    table.away_since[1] = table.now
    assert ending(table.wait(120)) == ([0], "stalled", [None, None, "resigned"])


def test_a_seat_that_has_left_is_not_waited_for_and_cannot_win_on_the_count():
    table = leader_has_left().play("stuck", 1).play("stuck", 2)
    assert table.wait(59).result is None
    assert ending(table.wait(1)) == ([1, 2], "blocked", ["left", None, None])


def test_those_who_get_stuck_later_do_not_wait_at_all():
    table = leader_has_left().wait(70).play("2H>f stuck", 2).play("stuck", 1)
    assert ending(table) == ([2], "blocked", ["left", None, None])


def test_a_seat_that_has_left_cannot_win_a_race_that_stalls():
    assert ending(leader_has_left().wait(120)) == ([1, 2], "stalled", ["left", None, None])


def test_a_seat_that_comes_back_is_waited_for_and_counted_again():
    table = leader_has_left().wait(70)
    table.away_since[0] = None
    table.store(seating.sit(table.room, player(0), "c0", table.now))
    assert table.play("stuck", 1).play("stuck", 2).result is None
    assert ending(table.play("stuck")) == ([0], "blocked", [None] * 3)


def test_after_an_outage_nobody_has_left():
    table = leader_has_left().wait(70)
    table.store(deadlines.resume(table.room, table.now))
    table.away_since[0] = table.now
    assert table.play("stuck", 1).play("stuck", 2).wait(59).result is None


def test_nobody_leaves_a_race_that_everyone_is_away_from():
    table = leader_has_left()
    table.away_since[:] = [table.now] * 3
    assert table.wait(80).room.fates == [None] * 3


def test_a_bot_does_not_prevent_a_claim_and_cannot_be_claimed_from():
    table = OfflineRoom("race", seats=3, rearrange=lay_out(BUSY, BUSY, BUSY)).play("add_bot")
    table.store(seating.sit(table.room, player(1), "c1", table.now))
    table.play("ready").play("ready", 1).wait(3).away_since[1] = table.now
    assert ending(table.wait(60).play("claim")) == ([0], "abandoned", [None, "left", None])
    alone = OfflineRoom("race").play("add_bot ready").wait(63)
    assert alone.refusal("claim") == "Only bots are racing against you, and they do not leave."


@pytest.mark.parametrize(("leads", "series"), [("AH>f", [1, 0, 0]), ("", [0, 0, 0])])
def test_a_tie_adds_to_nobodys_tally(leads, series):
    table = race(BUSY, BUSY, BUSY).play(leads).play("resign", 2).play("stuck").play("stuck", 1)
    assert table.seen.series == series
