"""A rematch that does not wait for those who have gone."""

from random import Random

import pytest

from harness.offline_room import OfflineRoom, player
from solitaire_server.rooms import rematch, seating
from solitaire_server.rooms.state import Room


def without(*seats):
    return {"type": "rematch", "without": list(seats)}


@pytest.fixture
def table():
    """Cy has won, and Bo has gone."""
    table = OfflineRoom("race", seats=3).start().play("resign").play("resign", 1)
    table.away_since[1] = table.now
    return table


def next_room(table):
    assert rematch.rematch_agreed(table.rebuilt())
    return Room("NEXT22", rematch.open_rematch(table.room, table.now, Random(0)))


def test_the_others_go_on_with_their_own_wins(table):
    assert not rematch.rematch_agreed(table.play([without(1)]).room)
    again = next_room(table.play("rematch", 2))
    assert (again.seats, again.series) == ([player(0), player(2)], [0, 1])


def test_a_player_who_comes_back_is_asked_after_all(table):
    table.play([without(1)]).store(seating.sit(table.room, player(1), "c1", table.now))
    assert not rematch.rematch_agreed(table.play("rematch", 2).room)


@pytest.mark.parametrize("seats", [[2], [1, 2], [0], [99]])
def test_only_those_who_are_away_can_be_left_out(table, seats):
    assert table.refusal(without(*seats)) == "Only a player who is away can be left out of the rematch."


def test_a_race_needs_two(table):
    table.away_since[2] = table.now
    assert table.refusal(without(1, 2)) == "That leaves too few players for a rematch."


def test_a_rematch_that_somebody_never_comes_to_starts_over_without_them(table):
    table.room = next_room(table.play("rematch").play("rematch", 1).play("rematch", 2))
    for seat in (0, 2):
        table.store(seating.sit(table.room, player(seat), f"c{seat}", table.now))
        table.play("ready", seat)
    assert table.play([without(1)]).result == ([], "called_off")
    assert rematch.rematch_agreed(table.room)
    again = Room("NEXT33", rematch.open_rematch(table.room, table.now, Random(0)))
    assert (again.seats, again.series) == ([player(0), player(2)], [0, 1])


def test_nobody_is_left_out_of_a_first_game():
    table = OfflineRoom("race", seats=3)
    table.store(seating.sit(table.room, player(1), "c1", table.now))
    table.away_since[1] = table.now
    assert table.refusal(without(1)) == "This game is not over yet."
