import pytest

from harness.offline_room import OfflineRoom
from solitaire_protocol.messages import Refusal


def shifting(**game):
    return OfflineRoom("race", draw=3, shift=True, **game).start()


def all_stuck(table):
    return table.play("stuck").play("stuck", 1)


def test_each_turns_the_waste_over_and_puts_the_top_of_the_stock_at_its_bottom():
    table = shifting()
    *rest, top = table.dealt("stock")[0].split()
    all_stuck(table.play("draw draw"))
    assert table.dealt("stock", "waste") == [" ".join([top, *rest]), ""]
    assert table.room.table.piles["1.stock"][0][:2].upper() == top
    assert (table.seen.shifts, table.result, any(seat.stuck for seat in table.seen.seats)) == (1, None, False)
    assert {card for transfer in table.events[-1].transfers for card in transfer.cards} == {None}


def test_three_in_a_row_without_progress_end_the_game_and_progress_begins_the_count_again():
    table = shifting(rearrange=lambda piles: piles.update({"0.t0": ("AS0",)}))
    assert [all_stuck(table).seen.shifts for _ in range(3)] == [1, 2, 3]
    assert table.play("AS>f").events[-1].shifts == 0
    assert [all_stuck(table).result for _ in range(4)] == [None, None, None, ([0], "blocked")]
    assert table.rebuilt().table == table.room.table


def test_shifts_that_are_seen_to_help_nobody_are_not_played_through():
    def hopeless(piles):
        for seat in "01":
            piles |= {f"{seat}.t{index}": (f"9{'SCHD'[index % 4]}{seat}",) for index in range(7)}
            piles[f"{seat}.stock"] = tuple(f"5{suit}{seat}" for suit in "schd")

    table = shifting(rearrange=hopeless).play("draw draw")
    assert table.play("draw draw", 1).result == ([0, 1], "blocked")
    assert not any(event.shifts for event in table.events)


def test_one_who_leaves_sets_it_off_for_those_who_are_stuck():
    table = all_stuck(shifting(seats=3))
    table.away_since[2] = table.now
    assert (table.wait(60).seen.shifts, table.room.fates[2]) == (1, "left")


@pytest.mark.parametrize("game", [{"mode": "race", "draw": 1}, {"mode": "solo", "draw": 3}])
def test_it_is_for_shared_games_of_draw_three(game):
    with pytest.raises(Refusal, match=r"^rules\.shift: "):
        OfflineRoom(**game, shift=True)
