"""The attempts that the first release stored, and its names for them."""

import pytest

from solitaire_protocol.commands import Create
from solitaire_protocol.records import DailyWin
from solitaire_protocol.table import Seat
from solitaire_server.lobby.daily_migration import Attempt, migrate_day
from solitaire_server.rooms import seating
from solitaire_server.rooms.options import config_for
from solitaire_server.store import SetRecord, Unavailable
from tests.support.clock import ManualClock
from tests.support.daily import DAY, DEAL, DRAW, listed, open_daily, publish, win

RELEASED = f"daily:{DAY}:{DRAW}"
CREATE = Create(id=1, mode="solo", daily=DAY, rules={"draw": DRAW})


@pytest.fixture
async def node(serve, store_url):
    node = await serve(store=store_url, clock=ManualClock())
    await publish(node)
    return node


async def store_attempt(node, player, milliseconds=None, moves=100):
    welcome = player.welcome
    won = milliseconds and DailyWin(player=welcome.player, name=welcome.name, milliseconds=milliseconds, moves=moves)
    await node.app.store.write(SetRecord(RELEASED, welcome.player, Attempt(win=won).write()))


async def open_room(node, player, config):
    context, seat = node.app.context, Seat(player=player.welcome.player, name=player.welcome.name)
    code, _ = await context.begin_log(seating.open_room(config, [seat], context.time.now(), context.rng))
    await player.join(code)
    return code


async def test_the_list_is_the_same_after_an_interruption_and_a_second_run(node, connect, caplog, monkeypatch):
    ada, bo, cy, di = [await connect(node, name=name) for name in ("Ada", "Bo", "Cy", "Di")]
    store = node.app.store
    for attempt in ((ada, 9000), (bo, 5000, 120), (cy, 5000, 110), (di,)):
        await store_attempt(node, *attempt)
    await store.write(SetRecord(RELEASED, "p_damaged", "{"))

    async def fail(collection):
        raise Unavailable

    with monkeypatch.context() as outage:
        outage.setattr(store, "clear", fail)
        with pytest.raises(Unavailable):
            await migrate_day(store, DAY, DRAW)
    for _ in range(2):
        await migrate_day(store, DAY, DRAW)
        assert await listed(di) == [("Cy", 5000), ("Bo", 5000), ("Ada", 9000)]
    assert await store.records(RELEASED) == {}
    assert "p_damaged" in caplog.text

    await open_daily(bo)
    assert (await win(bo)).unlisted == "already_listed"
    await cy.ask("forget")
    await open_daily(cy)
    assert ((await win(cy)).unlisted, await listed(di)) == ("played_elsewhere", [("Bo", 5000), ("Ada", 9000)])


async def test_an_attempt_without_a_win_is_spent_but_for_its_own_room(node, connect):
    ada, bo = await connect(node, name="Ada"), await connect(node, name="Bo")
    for player in (ada, bo):
        await store_attempt(node, player)
    config = config_for(CREATE, 0, node.app.context.rng)
    await open_room(node, ada, config.model_copy(update={"daily": DAY, "deal": DEAL, "first_attempt": True}))
    await migrate_day(node.app.store, DAY, DRAW)
    await open_daily(bo)
    assert [(await win(player)).unlisted for player in (ada, bo)] == [None, "played_elsewhere"]
    assert await listed(ada) == [("Ada", 0)]


async def test_a_released_program_marks_a_first_attempt_and_counts_it(node, connect):
    from solitaire_server.net.errands import settle_terms
    from solitaire_server.players.daily import Dailies

    ada, app = await connect(node, name="Ada"), node.app
    first, second = [await settle_terms(services=app, player=ada.welcome.player, command=CREATE) for _ in range(2)]
    assert (first.first_attempt, second.first_attempt, first.deal) == (True, False, DEAL)
    code = await open_room(node, ada, first)
    await win(ada)
    room, dailies = node.registry.runners[code].replica.room, Dailies(app.store, app.clock, app.winnable_deals)
    room.seats = [Seat(player="p_other", name="Bo")]
    await dailies.count(room, 0)
    assert len(await dailies.best(DAY, DRAW)) == 1
    assert [await dailies.is_first_attempt("p_other", DAY, DRAW) for _ in range(2)] == [True, False]
    await dailies.count(room, 0)
    assert {each.name for each in await dailies.best(DAY, DRAW)} == {"Ada", "Bo"}
