"""A client's `legal_moves` are the commands that a room accepts, and no others."""

from contextlib import suppress
from random import Random

import pytest

from harness.offline_room import OfflineRoom
from solitaire_protocol.messages import Refusal
from solitaire_protocol.mirror import follow
from solitaire_protocol.moves import DRAW, Step, legal_moves
from solitaire_server.rooms import view
from tests.support.random_play import candidate_moves

GAMES = [
    {"take_back": True},
    {"draw": 3, "passes": 3, "take_back": False},
    {"game": "spider", "suits": 1},
    {"game": "spider", "suits": 4},
    {"game": "freecell"},
    {"game": "pyramid"},
    {"game": "pyramid", "strict": True},
    {"game": "canfield"},
    {"mode": "race", "deal": None, "seats": 3},
    {"mode": "race", "deal": None, "game": "nerts"},
    {"mode": "turns", "deal": None, "passes": 1},
]


def seen_by(table, seat):
    return view.snapshot(table.room, seat, table.now)


def accepted(table, seat):
    """Of the draw and every conceivable move, those that the room would take. Any foundation is named as `f`."""
    moves = [Step("move", move["card"], move["from"], move["to"]) for move in candidate_moves(table.seen, seat)]
    found = set()
    for step in [*moves, DRAW]:
        with suppress(Refusal):
            table.decide(step.fields(), seat)
            found.add(step._replace(target="f") if step.target.startswith("f") else step)
    return found


@pytest.mark.parametrize("options", GAMES, ids=str)
def test_they_agree_with_the_room_throughout_a_game(options):
    table, rng = OfflineRoom(**{"deal": 7} | options).start(), Random(0)
    mirrors = [seen_by(table, seat) for seat in range(len(table.room.seats))]
    for count in range(160):
        if count % 8 == 0:
            for seat, mirror in enumerate(mirrors):
                assert sorted(legal_moves(mirror)) == sorted(accepted(table, seat))
        if not (choices := [(mirror.seat, step) for mirror in mirrors for step in legal_moves(mirror)]):
            break
        seat, step = rng.choice(choices)
        event = table.play([step.fields()], seat).events[-1]
        mirrors = [follow(mirror, event) for mirror in mirrors]
    assert all(set(legal_moves(mirror)) == accepted(table, mirror.seat) for mirror in mirrors)


@pytest.mark.parametrize("options", GAMES, ids=str)
def test_the_draw_is_listed_for_as_long_as_it_is_accepted(options):
    table = OfflineRoom(**options).start()
    for _ in range(80):
        if DRAW not in legal_moves(seen_by(table, seat := table.room.turn or 0)):
            assert table.refusal("draw", seat)
            break
        table.play("draw", seat)


def test_spider_does_not_deal_on_an_empty_column():
    table = OfflineRoom(game="spider", rearrange=lambda piles: piles.update({"0.t0": ()}))
    assert DRAW not in legal_moves(seen_by(table, 0))
    assert set(legal_moves(seen_by(table, 0))) == accepted(table, 0)


def test_there_are_none_for_whoever_may_not_play():
    def who_may_play():
        return [seat for seat in (None, 0, 1, 2) if legal_moves(seen_by(table, seat))]

    table = OfflineRoom("race", seats=3)
    assert who_may_play() == []
    table.start().play("stuck")
    assert who_may_play() == [0, 1, 2]
    table.play("resign", 1)
    assert who_may_play() == [0, 2]
    table.play("pause")
    assert who_may_play() == []
    table = OfflineRoom("race", seats=3).start().play("resign").play("resign", 1)
    assert who_may_play() == []


async def test_a_client_can_send_them_as_they_are(serve, connect):
    ada = await connect(await serve())
    assert ada.legal_moves() == []
    await ada.create("solo", deal=2)
    [move] = [move for move in ada.legal_moves() if move.card == "4C0"]
    await ada.play(move)
    await ada.play(ada.legal_moves()[-1])
    assert (ada.snapshot.piles["0.t0"], len(ada.snapshot.piles["0.waste"])) == (["5D0", "4C0"], 1)
