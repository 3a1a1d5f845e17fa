from tests.support.clients import refusal
from tests.support.clock import ManualClock
from tests.support.waiting import eventually


async def lists(visitor, node, *rooms):
    async def shown():
        node.app.live_list.rooms.invalidate()
        return [listing.room for listing in (await visitor.ask("watch")).rooms] == list(rooms)

    return await eventually(shown)


async def test_only_listed_games_are_shown_while_they_last_and_races_come_first(serve_pair, start_race, connect):
    nodes = first, second = await serve_pair()
    visitor, cy = await connect(second), await connect(first)
    await start_race(nodes)
    solo = (await cy.create("solo", listed=True)).room
    ada, bo, _ = await start_race(nodes)
    assert await lists(visitor, second, solo)
    assert "Only the player who made" in (await refusal(bo.ask("publish"))).message
    await ada.ask("publish")
    assert await lists(visitor, second, ada.snapshot.room, solo)
    await bo.ask("resign")
    assert await lists(visitor, second, solo)
    await cy.close()
    assert await lists(visitor, second)


async def test_the_list_keeps_up_with_spectators_and_is_paged(serve, connect):
    node = await serve()
    rooms = [(await (await connect(node)).create("solo", listed=True)).room for _ in range(13)]
    visitor = await connect(node)
    await visitor.join(rooms[0], "spectator")
    assert await lists(visitor, node, rooms[0], *sorted(rooms[1:], reverse=True)[:11])
    last = await visitor.ask("watch", page=9)
    assert (last.page, last.pages, len(last.rooms)) == (2, 2, 1)


async def test_the_rooms_of_a_dead_node_drop_off_the_list(serve, connect, redis_url):
    clock = ManualClock()
    doomed, other = [await serve(store=redis_url, clock=clock) for _ in range(2)]
    visitor, room = await connect(other), (await (await connect(doomed)).create("solo", listed=True)).room
    assert await lists(visitor, other, room)
    await doomed.app.context.store.close()
    clock.advance(15)
    assert await lists(visitor, other)
    assert await other.app.context.store.records("listed") == {}
