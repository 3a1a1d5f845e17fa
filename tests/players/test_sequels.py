"""Finished games that may go on."""

from tests.support.clients import begin_game
from tests.support.clock import ManualClock


async def sequels(player):
    return [(each.room, each.asking) for each in (await player.ask("statistics")).sequels]


async def test_a_match_is_listed_between_its_rounds_for_eight_days(serve, start_race):
    clock = ManualClock()
    ada, bo, _ = await start_race([await serve(clock=clock)], match={"wins": 2})
    room = ada.snapshot.room
    await bo.ask("resign")
    assert await sequels(bo) == [(room, [])]
    await ada.ask("rematch")
    assert (await sequels(ada), await sequels(bo)) == ([(room, [])], [(room, ["Ada"])])
    await bo.ask("rematch")
    await bo.until(lambda: bo.snapshot.next_room)
    assert await sequels(bo) == []

    await begin_game(ada, [bo], "race", match={"wins": 2})
    await bo.ask("resign")
    clock.advance(8 * 86_400 - 1)
    assert len(await sequels(bo)) == 1
    clock.advance(1)
    assert await sequels(bo) == []


async def test_a_game_with_no_clock_is_listed_only_while_a_rival_offers_a_rematch(serve, start_race):
    ada, bo, _ = await start_race([await serve()], rules={"no_clock": True})
    await ada.ask("resign")
    assert await sequels(bo) == []
    await ada.ask("rematch")
    assert (await sequels(ada), await sequels(bo)) == ([], [(ada.snapshot.room, ["Ada"])])
