import pytest

from harness.offline_room import OfflineRoom
from solitaire_server.replays.export import export_replay
from solitaire_server.replays.verify import verify_replay
from solitaire_server.rooms import deadlines
from solitaire_server.store import Line
from tests.support.positions import race, up_to

COLUMNS = {f"t{index}": "?? 9S9" for index in range(7)}
STOCK = {"stock": "5C 6C 7C"}
REACTION = {"type": "react", "reaction": "oops"}


def turns(ada=STOCK, bo=STOCK, **rules):
    """Unless the columns say otherwise, Ada starts."""
    return race(COLUMNS | ada, COLUMNS | bo, mode="turns", **rules)


@pytest.mark.parametrize(
    ("ada", "bo", "first"),
    [
        ({"t0": "5H"}, {"t0": "6H"}, 0),
        ({"t0": "KH", "t1": "2C"}, {"t0": "AH"}, 1),
        ({"t0": "5C", "t1": "8H", "t2": "2C"}, {"t0": "5S", "t1": "7H"}, 1),
        ({}, {}, 0),
    ],
)
def test_the_lower_card_starts_and_a_tie_goes_to_the_next_column(ada, bo, first):
    table = turns(ada, bo)
    assert table.seen.turn == table.events[-1].turn == first


def test_a_turn_is_any_number_of_moves_and_ends_with_a_draw():
    table = turns(STOCK | {"t1": "AH", "t2": "2H"}, STOCK | {"t3": "AS"})
    assert table.refusal("AS>f", 1) == table.refusal("draw", 1) == "It is not your turn."
    assert table.play("AH>f 2H>f").seen.turn == 0
    assert table.play("draw").events[-1].turn == 1
    assert table.refusal("draw") == "It is not your turn."
    assert table.play("AS>f draw", 1).seen.turn == 0


def test_turning_the_waste_over_ends_a_turn():
    table = turns({"waste": "8H"}).play("draw")
    assert (table.pile("stock"), table.seen.turn) == ("??", 1)


@pytest.mark.parametrize(("piles", "rules"), [({}, {}), ({"waste": "8H"}, {"passes": 1})])
def test_with_nothing_to_draw_a_draw_is_a_pass(piles, rules):
    table = turns(piles, **rules).play("draw")
    assert (table.events[-1].transfers, table.seen.turn) == (None, 1)


def test_a_turn_has_ninety_seconds_which_only_progress_winds_up_again():
    table = turns(STOCK | {"t1": "AH", "t2": "9C 8H"}).wait(80).play("AH>f")
    assert table.seen.clock.deadline == table.now + 90_000
    assert table.wait(80).play("8H>t3").wait(9.9).seen.turn == 0
    assert (table.wait(0.1).seen.turn, table.events[-1].action) == (1, "time_out")
    assert table.seen.clock.deadline == table.now + 90_000


def test_a_game_in_turns_does_not_stall():
    table = turns({"stock": "8H"}, {"stock": "8H"})
    for seat in (0, 1) * 3:
        table.wait(80).play("draw", seat)
    assert table.result is None


def test_letting_two_turns_in_a_row_run_out_loses():
    table = turns().wait(90).play("draw", 1)
    assert table.wait(89.9).result is None
    assert table.wait(0.1).result == ([1], "abandoned")


def test_playing_again_makes_up_for_a_turn_that_ran_out():
    table = turns().wait(90).play("draw", 1).play("draw").play("draw", 1).wait(90)
    assert (table.result, table.seen.turn) == (None, 1)


def test_after_an_outage_the_same_player_has_a_whole_turn():
    table = turns().play("draw").wait(80)
    table.now += 3_600_000
    table.store(deadlines.resume(table.room, table.now))
    assert table.wait(89.9).seen.turn == 1
    assert table.wait(0.1).seen.turn == 0


def test_the_first_one_out_wins():
    last = dict.fromkeys(COLUMNS, "") | {"f0": up_to("6H")}
    last |= {name: f"{rank}H" for name, rank in zip(COLUMNS, "789TJQK", strict=True)}
    assert turns(last).play("7H>f 8H>f 9H>f TH>f JH>f QH>f KH>f").result == ([0], "out")


def test_the_game_ends_on_the_count_when_both_are_blocked_or_stuck():
    table = turns({"t1": "?? 5d AH", "stock": "5C"}).play("AH>f draw")
    assert (table.seen.seats[0].blocked, table.result) == (True, None)
    assert table.play("stuck", 1).result == ([0], "blocked")


def test_a_player_need_not_wait_for_their_turn_to_resign_or_to_claim():
    assert turns().play("resign", 1).result == ([0], "resigned")
    table = turns()
    table.away_since[0] = table.now
    assert table.wait(60).play("claim", 1).result == ([1], "abandoned")


async def test_a_replay_is_true_although_only_a_reaction_came_between_two_turns_that_ran_out():
    table = (
        OfflineRoom("turns").start().wait(90).play([REACTION]).play("draw", 1).wait(90).play("draw", 1).play("resign")
    )
    assert table.result == ([1], "resigned")
    verify_replay(await export_replay("K7QM2X", [Line("", text) for text in table.log]))
