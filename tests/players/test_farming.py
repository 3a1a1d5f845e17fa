"""Ways to a rating that has not been earned. Many tabs at once are among the tests of quick match."""

import pytest

from solitaire_protocol.table import RatingResult
from solitaire_server.players.ratings import DAY
from solitaire_server.players.results import recount
from tests.support.clients import refusal
from tests.support.rated import beat, rating, start_rated_race
from tests.support.waiting import eventually


@pytest.fixture
async def node(serve, clock):
    return await serve(clock=clock)


async def test_a_rival_who_resigns_at_once_gives_no_points(node, connect):
    ada, throwaway = await connect(node), await connect(node)
    for draws in range(5):
        await beat(ada, throwaway, draws=draws)
        assert (ada.snapshot.ratings, ada.snapshot.unrated) == ([], "too_few_moves")
    races = (await ada.ask("statistics")).races
    assert (races.won, races.rating, races.ratings) == (5, 1500, [])
    assert (await ada.ask("leaders")).leaders == []


async def test_both_players_must_make_their_moves(node, connect):
    ada, throwaway = await connect(node), await connect(node)
    await start_rated_race(ada, throwaway, draws=4)
    for _ in range(9):
        await ada.ask("draw")
    await throwaway.ask("resign")
    assert [await rating(ada), await rating(throwaway)] == [1500, 1500]


async def test_only_three_races_a_day_against_one_rival_count_whoever_deletes_their_games(node, connect, clock):
    ada, throwaway = await connect(node), await connect(node)
    for _ in range(3):
        await beat(ada, throwaway)
        await throwaway.ask("forget")
    earned = await rating(ada)
    await beat(ada, throwaway)
    assert (ada.snapshot.rated, ada.snapshot.unrated, await rating(ada)) == (False, "same_rival", earned)
    await ada.ask("forget")
    await throwaway.ask("forget")
    await beat(ada, throwaway)
    assert await rating(ada) == 1500
    clock.advance(DAY / 1000)
    await beat(ada, throwaway)
    assert await rating(ada) == 1541


async def test_a_rating_won_from_fewer_than_three_people_stays_below_every_established_one(node, connect, clock):
    farmer, honest = await connect(node, name="Farmer"), await connect(node, name="Honest")
    rivals = [await connect(node) for _ in range(3)]
    for rival in rivals[:2] * 3:
        await beat(farmer, rival, clock=clock)
    for rival in rivals + rivals[:1]:
        await beat(rival, honest, clock=clock)
    assert (await honest.ask("statistics")).races.provisional
    await beat(honest, rivals[0], clock=clock)
    await honest.ask("statistics")
    first, second, *_ = (await farmer.ask("leaders")).leaders
    assert [(each.name, each.provisional, each.place) for each in (first, second)] == [
        ("Honest", False, 1),
        ("Farmer", True, 2),
    ]
    assert first.rating < 1500 < second.rating


async def test_a_rival_who_deletes_their_games_still_counts_as_one_person(node, connect, clock):
    ada, *rivals = [await connect(node) for _ in range(4)]
    for rival in rivals + rivals[:2]:
        await beat(ada, rival, clock=clock)
        clock.advance(1)  # Games that end at one instant have no order.
    for rival in rivals:
        await rival.ask("forget")
    counted_again = (await recount(node.app.store, ada.welcome.player)).rating
    assert counted_again.rivals == [rival.welcome.player for rival in rivals]
    assert not counted_again.is_provisional


async def test_deleting_a_loss_deletes_the_wins_too_and_takes_nothing_from_the_rival(node, connect):
    ada, bo = await connect(node), await connect(node)
    await beat(ada, bo)
    await beat(ada, bo)
    await beat(bo, ada)
    before, his = await rating(ada), await rating(bo)
    races = (await ada.ask("forget")).races
    assert (races.rating, races.provisional, await rating(bo)) == (1500, True, his)
    assert before > 1500
    assert (await ada.ask("leaders")).own is None


async def test_deleting_during_a_race_keeps_the_rivals_win_and_the_days_count(node, connect):
    ada, bo = await connect(node), await connect(node)
    await beat(ada, bo)
    await beat(ada, bo)
    await start_rated_race(ada, bo)
    await bo.ask("forget")
    await bo.ask("resign")
    hers, his = (bo.snapshot.ratings[player.snapshot.seat] for player in (ada, bo))
    assert (his, await rating(bo), await rating(ada)) == (None, 1500, hers.after)
    await beat(ada, bo)
    assert ada.snapshot.unrated == "same_rival"


async def test_the_first_to_walk_out_loses_and_cannot_come_back_to_claim(serve_pair, connect, clock):
    first, second = await serve_pair(clock=clock)
    leader, walker = await connect(first), await connect(second)
    room = await start_rated_race(leader, walker)
    await walker.close()
    await leader.until(lambda: any(leader.presence.away_since))
    clock.advance(20)
    await leader.close()
    replica = first.registry.runners[room].replica
    await eventually(lambda: all(replica.presence.away_since))
    await eventually(lambda: clock.advance(1) or replica.room.result)
    assert 60_000 <= replica.room.clock.elapsed < 80_000

    table = await walker.reconnect()
    assert (table.result.winners, table.result.reason) == ([leader.snapshot.seat], "abandoned")
    assert table.fates[table.seat] == "left"
    assert (await refusal(walker.ask("claim"))).code == "not_playing"
    assert [await rating(await leader.connect()), await rating(walker)] == [1541, 1459]


async def test_the_result_brings_the_rating_that_is_stored_and_keeps_it(serve_pair, connect):
    ada, bo = [await connect(node) for node in await serve_pair()]
    room = await beat(ada, bo)
    assert ada.snapshot.ratings[ada.snapshot.seat] == RatingResult(before=1500, after=1541)
    told = ada.snapshot.ratings
    await beat(bo, ada)
    assert ada.snapshot.ratings[ada.snapshot.seat] == RatingResult(before=1541, after=await rating(ada))
    assert (await ada.join(room)).ratings == told
