"""What bots decide at Nerts."""

from collections import Counter

import pytest

from benchmarks.nerts import TABLES, play_round
from solitaire_server.bots.arena import Arena
from solitaire_server.bots.levels import LEVELS
from tests.bots.test_policy import HARD, intention
from tests.support.positions import NERTS_SIDE, nerts

ATTENTIVE = [level._replace(overlooks=0) for level in LEVELS.values()]


@pytest.mark.parametrize("level", ATTENTIVE, ids=LEVELS)
@pytest.mark.parametrize(
    ("own", "step"),
    [
        ({"reserve": "?? 8H", "t3": "AC", "waste": "AD"}, "8H>t0"),
        ({"reserve": "?? AH", "t3": "2S"}, "AH>f"),
        ({"t3": "", "waste": "3D"}, "JS>t3"),
        ({"reserve": "?? 8H", "t3": ""}, "8H>t0"),
        ({"t3": "8D 7C", "waste": "QS"}, "8D>t0"),
        ({"reserve": "8H", "t3": "AC"}, "AC>f"),
        ({"t0": "9S 8H", "t3": "TD 9C"}, "draw"),
    ],
    ids=[
        "reserve first",
        "up",
        "a space",
        "keeps a space",
        "makes a space",
        "scores before going out",
        "no idle slide",
    ],
)
def test_every_level_plays_with_sense(level, own, step):
    assert intention(nerts(NERTS_SIDE | own, NERTS_SIDE), level) == step


def test_hard_draws_past_a_poor_play_towards_one_that_gives_its_reserve_a_place():
    table = nerts(NERTS_SIDE | {"waste": "2C 2S 4D 3C 3S QH", "stock": ""}, NERTS_SIDE)
    hard, forgetful = (Arena(table.room, [level]).policies[0] for level in (HARD, ATTENTIVE[0]))
    for _ in range(2):
        event = table.play("draw").events[-1]
        for policy in (hard, forgetful):
            policy.see(event, table.now)
    assert (hard.plan.command.type, forgetful.plan.command.card) == ("draw", "4D0")


@pytest.mark.parametrize("level", LEVELS.values(), ids=LEVELS)
def test_a_bot_says_that_it_is_stuck_once_it_has_seen_its_stock(level):
    table = nerts(NERTS_SIDE | {"stock": "2C 2S 3C 3S"}, NERTS_SIDE)
    arena = Arena(table.room, [level])
    while not table.room.seats[0].stuck:
        arena.step()
    assert {entry.action for entry in arena.log[:-1]} == {"draw"}
    assert len(arena.log) <= 4


def test_rounds_end_at_every_size_of_table_and_hard_wins_most():
    rounds = [play_round(seats, seed) for seats in TABLES for seed in range(3)]
    assert {one.reason for one in rounds} <= {"out", "blocked"}
    assert Counter(one.winner for one in rounds)["hard"] > len(rounds) / 2
