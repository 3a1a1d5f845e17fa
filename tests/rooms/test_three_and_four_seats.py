"""Races for three and four."""

from random import Random

import pytest

from harness.offline_room import OfflineRoom, player
from solitaire_protocol.commands import Create
from solitaire_protocol.table import Result
from solitaire_server.replays.export import export_replay
from solitaire_server.replays.verify import InvalidReplay, verify_replay
from solitaire_server.rooms import rematch, seating
from solitaire_server.rooms.options import seats_for
from solitaire_server.rooms.state import Room
from solitaire_server.store import Line
from tests.support.positions import race

BUSY = {"t0": "?? 9S", "t1": "AH", "t2": "2H", "stock": "5C 6C 7C"}


@pytest.mark.parametrize("seats", [3, 4])
def test_each_seat_brings_a_deck_a_secret_seed_and_four_foundations(seats):
    room = OfflineRoom("race", deal=None, seats=seats).start().room
    assert (len(set(room.opening.seeds)), len(room.game.foundations)) == (seats, 4 * seats)
    assert all(card[2] == name[0] for name, pile in room.table.piles.items() for card in pile)


def test_the_countdown_waits_for_every_seat():
    table = OfflineRoom("race", seats=3)
    table.store(seating.sit(table.room, player(1), "c1", table.now))
    assert table.play("ready").play("ready", 1).seen.phase == "waiting"
    table.store(seating.sit(table.room, player(2), "c2", table.now))
    assert table.play("ready", 2).seen.phase == "countdown"


def test_bots_take_the_last_seats_and_leave_the_rest_for_people():
    seats = seats_for(Create(id=1, mode="race", seats=4, bot="easy", bots=2), player(0))
    assert [seat and seat.name for seat in seats] == ["Ada", None, "Easy bot 1", "Easy bot 2"]


def test_the_loser_of_a_contest_is_told_which_rival_won_it():
    assert race(BUSY, BUSY, BUSY).play("AH>f").play("2H>f", 2).refusal("2H>f", 1).startswith("Cy got there first")


def test_the_others_play_on_until_all_but_one_have_resigned():
    table = race(BUSY, BUSY, BUSY, BUSY).play("AH>f resign").play("resign", 3)
    assert table.refusal("draw") == table.refusal("resign") == "You have resigned from this game."
    assert table.play("2H>f", 1).result is None
    assert table.play("resign", 1).result == ([2], "resigned")


def test_a_seat_that_has_resigned_is_not_waited_for_and_cannot_win_on_the_count():
    def leader_resigned():
        return race(BUSY, BUSY, BUSY).play("AH>f 2H>f resign").play("AH>f", 2)

    assert leader_resigned().play("stuck", 1).play("stuck", 2).result == ([2], "blocked")
    assert leader_resigned().wait(120).result == ([2], "stalled")


def test_the_race_ends_when_the_only_seat_that_could_go_on_resigns():
    assert race(BUSY, BUSY, BUSY).play("stuck").play("stuck", 1).play("resign", 2).result == ([0, 1], "blocked")


def test_a_foundation_play_frees_every_seat():
    table = race(BUSY, BUSY, BUSY, BUSY).play("stuck").play("stuck", 1).play("AH>f", 3)
    assert not any(seat.stuck for seat in table.seen.seats)


def test_a_claim_needs_every_rival_to_have_resigned_or_been_away_for_a_minute():
    table = race(BUSY, BUSY, BUSY, BUSY).play("resign", 3)
    table.away_since[1] = table.now
    assert table.wait(60).play("AH>f").refusal("claim") == "You can claim the game once Cy has been away for a minute."
    table.away_since[2] = table.now
    assert table.wait(60).refusal("claim", 3) == "You have resigned from this game."
    assert table.play("claim").result == ([0], "abandoned")


def test_a_rematch_needs_every_seat_and_starts_everyone_afresh():
    table = race(BUSY, BUSY, BUSY).play("resign").play("stuck", 2).play("resign", 1)
    assert not rematch.rematch_agreed(table.play("rematch").play("rematch", 2).room)
    assert rematch.rematch_agreed(table.play("rematch", 1).room)
    again = Room("NEXT22", rematch.open_rematch(table.room, table.now, Random(0)))
    assert (again.seats, again.series) == ([player(0), player(1), player(2)], [0, 0, 1])


async def test_a_replay_cannot_give_the_claim_to_a_seat_that_had_resigned():
    table = OfflineRoom("race", seats=3).start().play("resign")
    table.away_since[1] = table.now
    replay = await export_replay("K7QM2X", [Line("", text) for text in table.wait(60).play("claim", 2).log])
    verify_replay(replay)
    with pytest.raises(InvalidReplay, match="The result is not"):
        verify_replay(replay.model_copy(update={"result": Result(winners=[0], reason="abandoned")}))
