from harness.offline_room import OfflineRoom
from solitaire_server.rooms import deadlines
from solitaire_server.rooms.config import QUICK_MATCH, UNRATED_QUICK_MATCH

PAUSE, GO_ON = [{"type": "pause", "paused": True}], [{"type": "pause", "paused": False}]


def paused(mode="race", after=10, **game):
    return OfflineRoom(mode, **game).start().wait(after).play(PAUSE, 1)


def test_plays_are_refused_and_an_hour_passes_without_a_stall_or_a_claim():
    table = paused()
    table.away_since[1] = table.now
    table.wait(0)
    assert table.seen.phase == "playing"
    assert {table.refusal(step) for step in ("draw", "stuck", "claim")} == {"The game is paused."}
    assert table.wait(3600).seen.clock.read(table.now) == 10_000
    assert table.play("resign").result == ([1], "resigned")


def test_play_goes_on_after_a_countdown_once_both_agree_and_either_can_take_that_back():
    table = paused().play(GO_ON).wait(60)
    assert (table.seen.clock.pause.agreed, table.seen.clock.pause.ends_at) == ([0], None)
    assert table.play(GO_ON, 1).seen.clock.pause.ends_at == table.now + 3000
    assert table.wait(2).play(PAUSE).wait(60).seen.clock.pause.agreed == [1]
    assert table.play(GO_ON).wait(3).seen.clock.pause is None
    assert table.play("draw").refusal(GO_ON[0]) == "The game is not paused."
    assert table.rebuilt().clock == table.room.clock


def test_the_stall_and_the_turn_have_the_time_that_they_had_left():
    for mode, after, left in [("race", 60, 60), ("race", 100, 20), ("turns", 70, 20)]:
        table = paused(mode, after).wait(500).play(GO_ON).play(GO_ON, 1).wait(3)
        endings = {"stall", "time_out"}
        assert table.wait(left - 0.01).events[-1].action not in endings
        assert table.wait(0.01).events[-1].action in endings


def test_one_who_is_absent_is_not_asked_but_a_reload_is_no_absence():
    table = paused()
    table.away_since[1] = table.now
    assert table.play(GO_ON).wait(2.9).seen.clock.pause.ends_at is None
    assert table.wait(3.1).seen.clock.pause is None


def test_friends_who_have_all_gone_find_it_paused_but_a_quick_match_goes_on_to_its_end():
    for policy, stays_paused in [(None, True), (UNRATED_QUICK_MATCH, False)]:
        table = paused()
        table.room.config.stated_policy = policy
        table.away_since = [table.now] * 2
        assert bool(table.wait(10).seen.clock.pause) == stays_paused


def test_a_countdown_that_an_outage_swallowed_begins_again():
    table = paused().play(GO_ON).play(GO_ON, 1)
    table.now += 60_000
    table.store(deadlines.resume(table.room, table.now))
    assert table.wait(0).seen.clock.pause.ends_at == table.now + 3000


def test_a_rated_race_cannot_be_paused_and_neither_can_one_who_has_resigned():
    table = OfflineRoom("race", seats=3).start().play("resign", 2)
    assert table.refusal(PAUSE[0], 2) == "You have resigned from this game."
    table.room.config.stated_policy = QUICK_MATCH
    assert table.refusal(PAUSE[0]) == "A rated game or a tournament's cannot be paused."


def test_a_solo_game_goes_on_at_once():
    table = OfflineRoom().play("draw").wait(5).play(PAUSE).wait(100).play(GO_ON).play("draw").wait(1)
    assert table.seen.clock.read(table.now) == 6000


def test_a_pause_does_not_bring_back_one_who_has_left():
    table = OfflineRoom("race", handicap=[0, 5]).start()
    table.away_since[1] = table.now
    table.wait(70).play(PAUSE).play(GO_ON).wait(3)
    assert table.room.fates == [None, "left"]
    assert table.play("stuck").result == ([0], "blocked")
