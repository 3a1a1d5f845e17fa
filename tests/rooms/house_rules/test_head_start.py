import pytest

from harness.offline_room import OfflineRoom
from harness.winning_lines import SHORTEST
from solitaire_protocol.messages import Refusal
from solitaire_server.rooms.house_rules.head_start import adjusted


def test_the_scores_start_there_and_the_first_to_52_wins_with_cards_left():
    table = OfflineRoom("race", deal=SHORTEST["deal"], draw=SHORTEST["draw"], handicap=[40, 3]).start()
    assert (table.seen.scores, table.seen.handicap) == ([40, 3], [40, 3])
    table.play_out(SHORTEST["moves"])
    assert (table.result, table.seen.scores) == (([0], "out"), [52, 3])
    assert sum(len(table.seen.piles[f"f{index}"]) for index in range(8)) == 12
    assert [mark.scores[0] for mark in table.seen.timeline] == list(range(41, 53))


def test_it_counts_when_the_game_ends_on_the_count():
    assert OfflineRoom("race", handicap=[0, 1]).start().play("stuck").play("stuck", 1).result == ([1], "blocked")


@pytest.mark.parametrize(("mode", "handicap"), [("race", [1]), ("race", [1, 2, 3]), ("solo", [1])])
def test_it_needs_rivals_and_a_number_for_each_seat(mode, handicap):
    with pytest.raises(Refusal, match=r"^handicap: "):
        OfflineRoom(mode, handicap=handicap)


@pytest.mark.parametrize(
    ("before", "winners", "after"),
    [
        ([0, 0], [0], [0, 2]),
        ([0, 7], [1], [0, 5]),
        ([0, 1], [1], [1, 0]),
        ([0, 39], [0], [0, 40]),
        ([0, 7], [0, 1], [0, 7]),
        ([0, 0, 6], [2], [0, 0, 3]),
    ],
)
def test_the_winner_gives_a_point_to_each_rival(before, winners, after):
    assert adjusted(before, winners) == after


def test_a_room_with_no_house_rule_is_stored_as_the_first_release_stored_it():
    table = OfflineRoom("race", handicap=[0, 0], shift=False, no_clock=False).start().play("draw resign")
    assert table.log == OfflineRoom("race").start().play("draw resign").log
    assert not any(word in line for line in table.log for word in ('"format":2', "shift", "pause", "handicap"))
