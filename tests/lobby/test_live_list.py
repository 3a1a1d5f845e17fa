import asyncio

from harness.population import add_listings
from solitaire_server.lobby.live_list import BY_APPEAL, BY_EXPIRY, LISTINGS
from solitaire_server.store import SetRecord
from tests.support.clients import refusal
from tests.support.clock import ManualClock
from tests.support.stores import StoreUse
from tests.support.waiting import eventually


async def lists(visitor, node, *rooms):
    async def shown():
        node.app.live_list.invalidate()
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
    assert await lists(visitor, node, rooms[0], *sorted(rooms[1:])[:11])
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
    assert await other.app.context.store.records(LISTINGS) == {}


async def test_expired_listings_are_swept_with_nobody_asking(serve, store_url):
    node = await serve(store=store_url, clock=(clock := ManualClock()))
    store = node.app.store
    await add_listings(store, range(250), until=clock.now() + 1_000)
    await add_listings(store, range(250, 251), until=clock.now() + 3_600_000)

    async def one_is_left():
        clock.advance(1)
        return [len(await store.records(LISTINGS)), await store.count(BY_APPEAL), await store.count(BY_EXPIRY)] == [
            1
        ] * 3

    await eventually(one_is_left)


async def test_a_page_costs_the_same_however_many_games_there_are_or_people_who_ask(serve, connect, store_url):
    node = await serve(store=store_url, clock=(clock := ManualClock()))
    visitors, use, costs = [await connect(node) for _ in range(10)], StoreUse(node.app.store), []
    for numbers, asking in [(range(20), visitors[:1]), (range(20, 1000), visitors)]:
        await add_listings(node.app.store, numbers, until=clock.now() + 1_000)
        node.app.live_list.invalidate()
        costs.append(await use.of(asyncio.gather(*(visitor.ask("watch") for visitor in asking))))
    (few_calls, few_bytes), (many_calls, many_bytes) = costs
    assert many_calls == few_calls
    assert many_bytes < 1.1 * few_bytes
    pages = [await visitors[0].ask("watch", page=page) for page in (1, 2, 84)]
    strengths = [sum(seat.rating for seat in listing.seats) for page in pages for listing in page.rooms]
    assert (pages[0].pages, len(strengths), strengths) == (84, 28, sorted(strengths, reverse=True))


async def test_a_damaged_listing_alone_is_skipped_and_logged(serve, connect, store_url, caplog):
    node = await serve(store=store_url, clock=(clock := ManualClock()))
    await add_listings(node.app.store, range(3), until=clock.now() + 1_000)
    visitor = await connect(node)
    damaged, *others = [listing.room for listing in (await visitor.ask("watch")).rooms]
    await node.app.store.write(SetRecord(LISTINGS, damaged, '{"listing":'))
    assert await lists(visitor, node, *others)
    assert f"The record '{damaged}' in '{LISTINGS}' is damaged" in caplog.text


async def test_a_listing_stores_no_name_and_shows_the_current_one(serve, connect, store_url):
    node = await serve(store=store_url, clock=ManualClock())
    ada = await connect(node, name="Lovelace")
    await ada.create("race", bot="easy", listed=True)
    await ada.ask("ready")
    assert await lists(ada, node, ada.snapshot.room)

    async def names():
        return [seat.name for seat in (await ada.ask("watch")).rooms[0].seats]

    assert await names() == ["Lovelace", "Easy bot"]
    assert "Lovelace" not in (await node.app.store.records(LISTINGS))[ada.snapshot.room]
    await ada.ask("rename", name="Byron")
    assert await names() == ["Byron", "Easy bot"]
    assert (await ada.ask("forget")).name != "Byron"
    assert "Byron" not in repr(await ada.ask("watch"))
