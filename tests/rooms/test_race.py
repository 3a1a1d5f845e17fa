import pytest

from harness.offline_room import OfflineRoom, player
from solitaire_protocol.messages import Refusal
from solitaire_server.rooms import deadlines, seating
from tests.support.positions import race, up_to

BUSY = {"t0": "?? 9S", "stock": "5C 6C 7C"}
DEAD = {"t0": "?? 9S", "stock": "5C"}


def test_nobody_sees_a_card_until_the_countdown_ends():
    table = OfflineRoom("race", deal=None)
    table.store(seating.sit(table.room, player(1), "c1", table.now))
    assert table.play("ready").refusal("draw") == "The game has not started yet."
    assert table.play("ready", 1).wait(2.9).seen.phase == "countdown"
    assert not any(table.seen.piles.values())
    assert sum(map(len, table.wait(0.1).events[-1].piles.values())) == 104


def test_each_seat_gets_a_secret_seed_unless_the_race_is_a_friendly():
    secret, friendly = OfflineRoom("race", deal=None).start(), OfflineRoom("race", deal=7).start()
    assert secret.seen.deal is None
    assert [len(seed) * 4 for seed in set(secret.room.opening.seeds)] == [128, 128]
    assert friendly.pile("t6", 0) == friendly.pile("t6", 1) == OfflineRoom(deal=7).pile("t6")


def test_a_seat_scores_its_own_cards_on_anybodys_foundation():
    table = race(BUSY | {"t1": "3H", "t2": "AH"}, BUSY | {"t1": "2H"}).play("AH>f").play("2H>f", 1).play("3H>f")
    assert table.seen.scores == [2, 1]


def test_the_card_that_loses_a_contest_is_told_who_won():
    table = race(BUSY | {"t1": "2H", "f0": "AH"}, BUSY | {"t1": "2H"}).play("2H>f")
    assert table.refusal("2H>f", 1) == "Ada got there first with the 2 of hearts."


@pytest.mark.parametrize(
    ("theirs", "mine", "first"),
    [
        ("AH>f 2H>f 3H>f", "2H>f", "2 of hearts"),
        ("AH>f 2H>f 3H>f", "2H>f0", "2 of hearts"),
        ("AH>f", "AS>f0", "ace of hearts"),
    ],
)
def test_a_contest_is_lost_to_the_card_in_that_place_whatever_lies_on_it_since(theirs, mine, first):
    table = race(BUSY | {"t1": "3H 2H AH"}, BUSY | {"t1": "2H", "t2": "AS"}).play(theirs)
    assert table.refusal(mine, 1) == f"Ada got there first with the {first}."


def test_a_card_that_nobody_has_played_is_not_said_to_be_beaten():
    table = race(BUSY | {"t1": "AH"}, BUSY | {"t1": "3H"}).play("AH>f")
    assert "got there first" not in table.refusal("3H>f", 1)


def test_a_racer_cannot_undo_take_back_or_touch_the_other_side():
    table = race(BUSY | {"t1": "AH", "t2": "2S", "t3": "8H"}, BUSY).play("AH>f")
    assert table.refusal("undo") == "There is no undo or redo in a race."
    assert "do not come back" in table.refusal("AH>t2")
    assert table.refusal(table.move("8H>t0", 0) | {"to": "1.t0"}) == "That pile belongs to another player."


def test_no_card_is_played_for_a_racer_and_the_first_one_out_wins():
    table = race({"f0": up_to("JH"), "t0": "QH", "t1": "KH"}, BUSY).play("QH>f")
    assert (table.result, table.pile("t1")) == (None, "KH")
    assert table.play("KH>f").result == ([0], "out")


def test_the_race_ends_when_every_seat_is_blocked_or_stuck():
    table = race(DEAD | {"t1": "AH"}, BUSY).play("AH>f draw")
    assert (table.seen.seats[0].blocked, table.result) == (True, None)
    assert table.play("stuck", 1).result == ([0], "blocked")


def test_equal_scores_share_the_result():
    assert race(DEAD, DEAD).play("draw").play("draw", 1).result == ([0, 1], "blocked")


def test_a_foundation_play_frees_those_who_were_stuck_or_blocked():
    table = race(DEAD | {"t1": "2H"}, BUSY | {"t1": "AH"}).play("draw stuck").play("AH>f", 1)
    assert not table.seen.seats[0].stuck
    assert not table.seen.seats[0].blocked


@pytest.mark.parametrize(
    ("piles", "rules", "blocked"),
    [
        ({"t0": "?? 8S 7H", "t1": "?? 8C"}, {}, True),  # Sliding the seven back and forth is no progress.
        ({"t0": "?? 2S AH", "t1": "?? 2C", "f0": "AS", "f1": "AD"}, {}, False),
        ({"t0": "?? 3S 2H", "t1": "?? 3C", "f0": "AS 2S"}, {}, False),  # The slide frees the three.
        ({"t0": "7H", "t1": "?? 8C", "t2": "?? KD"}, {}, False),  # The slide makes a space for the king.
        ({"t0": "?? 8S", "waste": "7H 2C 2S"}, {}, False),
        ({"t0": "?? 8S", "waste": "7H 2C 2S"}, {"draw": 3}, True),
        ({"t0": "?? 8S", "waste": "7H 2C 2S"}, {"passes": 1}, True),
        ({"t0": "?? 8S", "stock": "2C"}, {}, False),  # Nobody has seen that card.
    ],
)
def test_what_counts_as_blocked(piles, rules, blocked):
    room = race({f"t{index}": "?? 5D" for index in range(7)} | piles, BUSY, **rules).room
    assert room.game.is_blocked(room.table, 0) == blocked


def test_two_minutes_without_progress_end_the_race_after_a_warning():
    table = race(BUSY | {"t1": "AH", "t2": "AS"}, BUSY).wait(100)
    assert table.seen.clock.deadline == table.now + 20_000
    assert table.play("AH>f").seen.clock.deadline is None
    assert table.wait(60).play("draw").wait(59.9).result is None
    assert table.wait(0.1).result == ([0], "stalled")


def test_the_time_that_the_server_was_down_counts_against_nobody():
    table = race(BUSY, BUSY).wait(100).play("draw")
    table.now += 3_600_000
    table.store(deadlines.resume(table.room, table.now))
    assert table.wait(119).result is None
    assert table.seen.clock.read(table.now) == 219_000


def test_resigning_gives_the_game_away_whatever_the_score():
    assert race(BUSY | {"t1": "AH"}, BUSY).play("AH>f resign").result == ([1], "resigned")


def test_a_game_can_be_claimed_once_the_other_seat_has_been_away_for_a_minute():
    table = race(BUSY, BUSY)
    assert table.refusal("claim") == "You can claim the game once Bo has been away for a minute."
    table.away_since[1] = table.now
    assert "away for a minute" in table.wait(59).refusal("claim")
    assert table.wait(1).play("claim").result == ([0], "abandoned")


def test_the_solo_clock_stands_still_from_away_until_the_return_or_the_next_move():
    away, back = {"type": "away"}, {"type": "away", "away": False}
    table = OfflineRoom().play("draw").wait(10).play([away]).wait(30).play([back]).wait(2)
    assert table.room.clock.read(table.now) == 12_000
    table.play([away]).wait(30).play("draw").wait(1)
    assert table.rebuilt().clock.read(table.now) == 13_000
    assert race(BUSY, BUSY).refusal(away) == "Only a solo game's clock stops while you are away."


def test_the_solo_clock_stands_still_while_the_player_is_away():
    table = OfflineRoom().play("draw").wait(10)
    table.away_since[0] = table.now
    table.wait(3600).away_since[0] = None
    table.store(seating.sit(table.room, player(0), "c0", table.now))
    assert table.wait(5).seen.clock.read(table.now) == 15_000


@pytest.mark.parametrize(
    ("asked", "field"),
    [
        ({"mode": "race", "take_back": True}, "rules.take_back"),
        ({"mode": "race", "scoring": "vegas"}, "rules.scoring"),
        ({"scoring": "vegas", "timed": True}, "rules.timed"),
        ({"seats": 2}, "seats"),
    ],
)
def test_rules_that_do_not_go_together_are_refused_by_name(asked, field):
    with pytest.raises(Refusal, match=f"^{field}: "):
        OfflineRoom(**asked)
