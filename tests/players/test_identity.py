"""The server holds a player's name, and lets go of an identity that has nothing to its name."""

from solitaire_server.players import identity
from tests.support.clients import refusal
from tests.support.clock import ManualClock
from tests.support.rated import beat
from tests.support.stores import all_text
from tests.support.waiting import eventually

DAY = 86_400


async def test_a_rename_reaches_other_devices_and_the_leaderboard_and_is_not_written_back(serve_pair, connect):
    first, second = await serve_pair()
    laptop, bo = await connect(first, name="Ada"), await connect(second, name="Bo")
    token = laptop.welcome.token
    phone = await connect(second, token=token)
    await beat(laptop, bo)
    assert (await laptop.ask("rename", name="  Ada   L. ")).name == "Ada L."
    assert (await connect(second, token=token, name="Ada")).welcome.name == "Ada L."
    assert (await phone.create("race")).seats[0].name == "Ada L."
    await bo.ask("statistics")
    assert [leader.name for leader in (await bo.ask("leaders")).leaders] == ["Ada L.", "Bo"]
    assert (await phone.ask("rename", name="Ada")).name == "Ada"
    assert (await connect(first, token=token, name="Ada L.")).welcome.name == "Ada"


async def test_a_program_still_renames_itself_in_its_hello(serve, connect):
    node = await serve()
    token = (await connect(node, name="Ada")).welcome.token
    assert [(await connect(node, token=token, name=name)).welcome.name for name in ("Bo", "Ada", None)] == [
        "Bo",
        "Ada",
        "Ada",
    ]


async def test_a_name_from_before_a_deletion_stays_gone_though_a_hello_had_changed_it(serve, connect):
    node = await serve()
    token = (await connect(node, name="Ada")).welcome.token
    await (await connect(node, token=token, name="Bo")).ask("forget")
    assert (await connect(node, token=token, name="Ada")).welcome.name not in ("Ada", "Bo")


async def test_a_name_that_shows_nothing_is_refused(serve, connect):
    ada = await connect(await serve(), name="Ada")
    assert (await refusal(ada.ask("rename", name=" \u200b "))).key == "refusal-empty-name"
    assert (await ada.ask("statistics")).name == "Ada"


async def test_only_an_idle_identity_with_no_games_expires(serve, connect, store_url):
    clock = ManualClock()
    node = await serve(store=store_url, clock=clock, keep_idle_days=10)
    idle, browsing, returning, finished, midway = players = [await connect(node) for _ in range(5)]
    for player in (browsing, finished, midway):
        await player.create("solo")
    for player in (finished, midway):
        await player.ask("draw")
    await finished.ask("resign")

    async def pass_days(days):
        clock.advance(days * DAY)

        async def none_is_due():
            clock.advance(600)
            return not any([await node.app.store.count(name, clock.now() + DAY) for name in identity.IDLE_QUEUES])

        await eventually(none_is_due)
        return list(await identity.names_of(node.app.store, [player.welcome.player for player in players]))

    assert len(await pass_days(8)) == 5
    await connect(node, token=returning.welcome.token)
    assert await pass_days(3) == [player.welcome.player for player in (returning, finished, midway)]
    assert idle.welcome.player not in await all_text(store_url)
    assert (await connect(node, token=idle.welcome.token)).welcome.token != idle.welcome.token
    await finished.ask("forget")
    assert await pass_days(9) == [midway.welcome.player]
