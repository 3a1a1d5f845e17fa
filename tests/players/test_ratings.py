"""Ratings are stored as changes, so a version of the library that rates otherwise would skew them for good."""

import pytest

from solitaire_server.players.ratings import change_for
from solitaire_server.rooms.config import RoomPolicy, Skill
from tests.support.positions import race

BUSY = {"t0": "?? 9S", "stock": "?? ??"}


def changes(table, ratings):
    room = table.room
    room.config.skills = [Skill(rating, 150) for rating in ratings]
    room.config = room.config.with_policy(RoomPolicy(source="tournament", rated=True))
    return [change_for(room, seat).points for seat in range(2)]


@pytest.mark.parametrize(("ratings", "points"), [((1500, 1500), [0, 0]), ((1700, 1400), [-20, 20])])
def test_a_draw_moves_ratings_towards_each_other(ratings, points):
    drawn = race(BUSY, BUSY).play("stuck").play("stuck", 1)
    assert drawn.result == ([0, 1], "blocked")
    assert changes(drawn, ratings) == points


@pytest.mark.parametrize(("ratings", "points"), [((1500, 1500), [-41, 41]), ((1700, 1400), [-61, 61])])
def test_a_win_is_worth_more_against_a_stronger_rival(ratings, points):
    assert changes(race(BUSY, BUSY).play("resign"), ratings) == points
