from random import Random

import pytest

from harness.offline_room import OfflineRoom, player
from solitaire_server.rooms import rematch, seating

WEEK = 7 * 86_400


@pytest.mark.parametrize("mode", ["race", "turns"])
def test_nothing_happens_in_a_week_and_nobody_can_claim(mode):
    table = OfflineRoom(mode, no_clock=True).start()
    table.play("draw", table.room.turn or 0).away_since[1] = table.now
    logged = len(table.log)
    assert (len(table.wait(WEEK).log), table.seen.clock.deadline) == (logged, None)
    assert table.refusal("claim") == "A game with no clock cannot be claimed."


def test_the_players_need_never_be_there_together():
    table = OfflineRoom("turns", no_clock=True).play("ready")
    table.away_since[0] = table.now
    table.wait(WEEK).store(seating.sit(table.room, player(1), "c1", table.now))
    assert table.play("ready", 1).wait(3).seen.phase == "playing"

    table.play("resign rematch").wait(WEEK).play("rematch", 1)
    assert rematch.rematch_agreed(table.room)
    assert all(seat.ready for seat in rematch.open_rematch(table.room, table.now, Random(0)).seats)
