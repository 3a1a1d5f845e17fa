from random import Random

import pytest
from pydantic import ValidationError

from harness.offline_room import OfflineRoom
from solitaire_protocol.commands import Goal
from solitaire_server.rooms import rematch, seating
from solitaire_server.rooms.state import Room


def next_round(table):
    for seat in range(len(table.room.seats)):
        if seat not in table.room.rematch_without:
            table.play("rematch", seat)
    assert rematch.rematch_agreed(table.room)
    table.room = Room(f"ROOM{len(table.log)}", rematch.open_rematch(table.room, table.now, Random(0)))
    table.away_since = [None] * len(table.room.seats)
    for seat, player in enumerate(table.room.seats):
        table.store(seating.sit(table.room, player, f"c{seat}", table.now))
        table.play("ready", seat)
    return table.wait(3)


def count(table):
    return table.play("stuck").play("stuck", 1)


def sheet(table):
    return table.seen.match.totals, table.seen.match.winners


def test_first_to_two_wins_where_a_tie_adds_nothing_and_then_a_new_match():
    table = OfflineRoom("race", match=Goal(wins=2)).start()
    assert sheet(table) == ([0, 0], None)
    assert sheet(table.play("resign", 1)) == ([1, 0], None)
    assert table.events[-1].match == table.seen.match
    assert sheet(count(next_round(table))) == ([1, 0], None)
    assert sheet(next_round(table).play("resign")) == ([1, 1], None)
    assert sheet(next_round(table).play("resign")) == ([1, 2], [1])
    assert [each.winners for each in table.seen.match.rounds] == [[0], [0, 1], [1], [1]]
    assert (sheet(next_round(table)), table.seen.match.rounds) == (([0, 0], None), [])


def test_the_highest_total_wins_once_a_round_ends_with_a_seat_at_the_points():
    table = count(OfflineRoom("race", match=Goal(points=20), handicap=[10, 12]).start())
    assert sheet(table) == ([10, 12], None)
    assert sheet(count(next_round(table))) == ([20, 24], [1])


def test_giving_a_round_up_gains_nothing_on_its_winner():
    table = OfflineRoom("race", match=Goal(points=20), handicap=[3, 30]).start()
    assert sheet(table.play("resign", 1)) == ([3, 3], None)
    assert sheet(next_round(table).play("resign")) == ([6, 33], [1])


def test_a_tie_at_the_goal_plays_on_and_the_sheet_keeps_its_last_fifty_rounds():
    table = count(OfflineRoom("race", match=Goal(points=5), handicap=[5, 5]).start())
    for _ in range(51):
        count(next_round(table))
    assert (sheet(table), table.seen.match.played, len(table.seen.match.rounds)) == (([260, 260], None), 52, 50)


def test_the_match_goes_on_without_the_column_of_one_who_has_gone():
    table = (
        OfflineRoom("race", seats=3, match=Goal(wins=2), handicap=[1, 2, 3]).start().play("resign").play("resign", 1)
    )
    table.away_since[1] = table.now
    next_round(table.play([{"type": "rematch", "without": [1]}]))
    [first] = table.seen.match.rounds
    assert (sheet(table), first.scores, first.winners, table.seen.handicap) == (([0, 1], None), [1, 3], [1], [1, 3])


def test_nothing_is_changed_between_rounds():
    table = OfflineRoom("race", match=Goal(wins=2)).start().play("resign")
    table.room = Room("NEXT22", rematch.open_rematch(table.room, table.now, Random(0)))
    table.store(seating.sit(table.room, table.room.seats[0], "c0", table.now))
    assert table.refusal({"type": "configure", "match": None}).startswith("The match has begun")


@pytest.mark.parametrize("goal", [{}, {"wins": 2, "points": 9}, {"wins": 0}, {"wins": 26}, {"points": 1001}])
def test_a_goal_is_one_number_within_its_limits(goal):
    assert Goal(wins=25)
    assert Goal(points=1000)
    with pytest.raises(ValidationError):
        Goal(**goal)
