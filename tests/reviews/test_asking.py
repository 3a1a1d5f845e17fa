"""Reviews and trends, from a running server."""

import asyncio

import pytest

from solitaire_server.players import keys
from solitaire_server.store import head_of
from tests.support.clients import agree, begin_game, count_jobs, refusal

DEAL = 33
"""It shows the ace and the 2 of diamonds, and the ace can go nowhere but up."""


async def draw_and_win(ada, bo, clock, draws=6):
    """She draws every five seconds, and overlooks her ace."""
    await begin_game(ada, [bo], "race", deal=DEAL)
    for _ in range(draws):
        clock.advance(5)
        await ada.ask("draw")
    await bo.ask("resign")
    await agree(ada, bo)
    return ada.snapshot.room


@pytest.fixture
async def rivals(serve, connect, clock):
    node = await serve(clock=clock)
    return node, await connect(node, name="Ada"), await connect(node, name="Bo")


async def test_a_contest_has_its_margin_on_any_node_and_the_refusal_changes_nothing(serve_pair, start_race, clock):
    ada, bo, watcher = await start_race(await serve_pair(clock=clock), deal=DEAL)
    await ada.move("AD0", "f")
    clock.advance(2)
    await ada.move("2D0", "f")
    await agree(ada, bo)
    seq = bo.snapshot.seq
    for late_by in (0.125, 1):
        clock.advance(late_by)
        assert (await refusal(bo.move("2D1", "f"))).key == "refusal-beaten"
    await bo.ask("resign")
    assert bo.snapshot.seq == seq + 1
    [contest] = (await watcher.ask("review", room=bo.snapshot.room)).review.contests
    assert (contest.card, contest.winner, contest.ready_for, contest.margin) == ("2D1", 0, 2000, 125)


async def test_only_a_race_that_is_over_has_a_review(rivals):
    _, ada, bo = rivals
    await begin_game(ada, [bo], "race")
    assert (await refusal(ada.ask("review", room=ada.snapshot.room))).key == "refusal-replay-too-soon"
    await begin_game(ada, [bo], "turns")
    await bo.ask("resign")
    assert (await refusal(ada.ask("review", room=ada.snapshot.room))).message == "Only a race has a review."
    assert (await refusal(ada.ask("review", room="K7QM2X"))).code == "no_such_room"


async def test_a_crowd_shares_one_review(rivals, connect, clock, monkeypatch):
    node, ada, bo = rivals
    room, jobs = await draw_and_win(ada, bo, clock), count_jobs(node, monkeypatch)
    crowd = [await connect(node) for _ in range(10)]
    answers = await asyncio.gather(*(each.ask("review", room=room.lower()) for each in crowd))
    answers.append(await ada.ask("review", room=room))
    assert {answer.review.seats[0].moments[0].card for answer in answers} == {"AD0"}
    assert len(jobs) == 1


async def test_the_trend_reviews_each_race_once_outlasts_its_log_and_is_deleted(rivals, clock, monkeypatch):
    node, ada, bo = rivals
    jobs, store = count_jobs(node, monkeypatch), node.app.store
    first = await draw_and_win(ada, bo, clock)
    assert jobs == []
    [point] = (await ada.ask("trend")).races
    missed = (await ada.ask("review", room=first)).review.seats[0].missed
    assert (point.room, point.per_minute, point.missed) == (first, 12, missed)
    assert (await bo.ask("trend")).races == []  # He made no move.

    expired, _, last = [await draw_and_win(ada, bo, clock, draws) for draws in (6, 2, 6)]
    for room in (first, expired):
        await store.rewrite(room, head_of(await store.read(room)), [])
    for _ in range(2):
        assert [point.room for point in (await ada.ask("trend")).races] == [first, last]
    assert len(jobs) == 3

    await ada.ask("forget")
    assert (await ada.ask("trend")).races == []
    assert await store.records(keys.trend(ada.welcome.player)) == {}
