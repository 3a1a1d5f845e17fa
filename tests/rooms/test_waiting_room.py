"""Before the deal: absences, and giving a free seat to a bot."""

from harness.offline_room import OfflineRoom, player
from solitaire_server.rooms import seating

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


def test_a_bot_in_the_last_seat_starts_a_race_that_the_others_are_ready_for():
    assert with_guest(3).play("ready").play("ready", 1).play([EASY_BOT]).seen.phase == "countdown"


def test_a_bot_is_added_only_by_the_host_and_only_to_a_free_seat():
    assert with_guest(3).refusal(EASY_BOT, 1) == "Only the player who made this room can give a seat to a bot."
    assert with_guest().refusal(EASY_BOT) == OfflineRoom().refusal(EASY_BOT) == "No seat is free."
