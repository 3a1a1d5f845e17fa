"""Before the deal: absences, and what the host may change."""

from random import Random

import pytest

from harness.offline_room import OfflineRoom, player
from solitaire_protocol.messages import Refusal
from solitaire_server.rooms import rematch, seating
from solitaire_server.rooms.state import Room

EASY_BOT = {"type": "add_bot", "level": "easy"}


def with_guest(seats=2):
    table = OfflineRoom("race", seats=seats)
    table.store(seating.sit(table.room, player(1), "c1", table.now))
    return table


def test_a_guest_keeps_the_seat_and_stays_ready_for_a_minute():
    table = with_guest().play("ready", 1)
    table.away_since[1] = table.now
    assert table.wait(59).seen.seats[1].ready
    assert table.wait(1).seen.seats[1] is None


def test_a_host_stays_ready_for_a_minute_and_keeps_the_seat_for_good():
    table = with_guest().play("ready")
    table.away_since[0] = table.now
    assert table.wait(59).seen.seats[0].ready
    assert table.wait(3600).seen.seats[0] == player(0)


def test_the_countdown_waits_for_a_ready_player_who_has_dropped_out():
    table = with_guest().play("ready")
    table.away_since[0] = table.now
    assert table.wait(6).play("ready", 1).wait(30).seen.phase == "waiting"
    table.away_since[0] = None
    assert table.wait(0).seen.phase == "countdown"
    assert table.wait(3).seen.phase == "playing"


def test_the_host_gives_the_last_free_seat_to_a_bot():
    table = OfflineRoom("race", seats=4).play([EASY_BOT, EASY_BOT | {"level": "hard"}])
    assert [seat and seat.name for seat in table.seen.seats] == ["Ada", None, "Hard bot 2", "Easy bot"]
    assert table.rebuilt().seats == table.room.seats


def test_those_who_were_ready_for_a_person_are_asked_again_about_a_bot():
    table = with_guest(3).play("ready").play("ready", 1).play([EASY_BOT])
    assert [seat.ready for seat in table.seen.seats] == [False, False, True]
    assert table.play("ready").play("ready", 1).seen.phase == "countdown"


def test_a_bot_is_added_only_by_the_host_and_only_to_a_free_seat():
    assert with_guest(3).refusal(EASY_BOT, 1) == "Only the player who made this room can give a seat to a bot."
    assert with_guest().refusal(EASY_BOT) == OfflineRoom().refusal(EASY_BOT) == "No seat is free."


def test_a_ready_that_crosses_the_hosts_change_is_refused():
    table = with_guest()
    seen = table.room.seq
    table.play([{"type": "configure", "rules": {"draw": 3}}])
    assert table.refusal({"type": "ready", "seq": seen}, 1).startswith("The room has just been changed.")
    assert table.play([{"type": "ready", "seq": table.room.seq}], 1).seen.seats[1].ready


def test_a_room_can_be_changed_only_so_often():
    change = {"type": "configure", "handicap": [1, 0]}
    table = with_guest().play([change] * 499)
    assert table.refusal(change).startswith("This room has been changed too often.")
    assert table.play("ready").play("ready", 1).seen.phase == "countdown"


def test_a_bot_that_has_been_unseated_does_not_take_the_free_seat():
    table = OfflineRoom("race").play([EASY_BOT])
    bot = table.room.seats[1]
    table.play([{"type": "unseat", "player": bot.player}])
    with pytest.raises(Refusal):
        seating.sit(table.room, bot, "c1", table.now)


def test_a_newcomer_to_a_rematch_has_no_wins():
    table = OfflineRoom("race").start().play("resign")
    table.room = Room("NEXT22", rematch.open_rematch(table.room, table.now, Random(0)))
    table.store(seating.sit(table.room, player(0), "c0", table.now))
    assert table.seen.series == [0, 1]
    assert table.play([{"type": "unseat", "player": "p1"}]).seen.series == [0, 0]
