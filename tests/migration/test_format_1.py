"""The migration: interrupted, contended, and on damaged data."""

import asyncio
import itertools
import json
import logging
import shutil
import sqlite3
from contextlib import closing

import pytest
from redis import Redis

from solitaire_server.migration import migrate
from solitaire_server.migration.lock import JOB, LEASES
from solitaire_server.players import identity, keys
from solitaire_server.players.games import StoredGame
from solitaire_server.runtime.rebuild import load_room
from solitaire_server.runtime.scheduler import LEASE
from solitaire_server.store import NO_LOG, Head, Line, SetRecord, SetScore, Unavailable, open_store
from tests.support.clients import refusal
from tests.support.samples import FORMAT_1, contents_of
from tests.support.stores import StoreUse
from tests.support.waiting import eventually

DAY = 86_400
ROOMS, TOKENS = FORMAT_1.rooms, FORMAT_1.tokens
IDS = {who: identity._player_id(identity._hash(token)) for who, token in TOKENS.items()}


@pytest.fixture(params=["sqlite", "redis"])
def fresh_copy(request, tmp_path, cleanup):
    """Puts the sample back as it was, and gives its URL."""
    if request.param == "sqlite":

        def copy():
            shutil.rmtree(tmp_path / "copy", ignore_errors=True)
            return FORMAT_1.as_sqlite(tmp_path / "copy")

        return copy
    redis = cleanup.enter_context(FORMAT_1.as_redis(tmp_path))
    client = cleanup.enter_context(Redis.from_url(redis.url))
    dumps = {key: client.dump(key) for key in client.keys()}  # noqa: SIM118

    def restore():
        client.flushall()
        for key, dump in dumps.items():
            client.restore(key, 0, dump)
        return redis.url

    return restore


@pytest.fixture
def opened(cleanup):
    async def opened(url):
        cleanup.push_async_callback((store := await open_store(url)).close)
        return store

    return opened


def die_after(store, writes):
    """Every later write fails, as if the process had been killed."""
    made = itertools.count()

    def mortal(method):
        async def write(*arguments):
            if next(made) >= writes:
                raise Unavailable
            return await method(*arguments)

        return write

    for name in ("write", "clear", *["swap"] * store.is_shared):  # On SQLite a swap is a write.
        setattr(store, name, mortal(getattr(store, name)))


async def migrated(url, writes=None):
    """False if it died first. Whatever lease it held has then run out."""
    store = await open_store(url)
    try:
        if writes is not None:
            die_after(store, writes)
        await migrate(store, url, FORMAT_1.clock())
    except Unavailable:
        return False
    finally:
        await type(store).write(store, SetScore(LEASES, JOB, None))
        await store.close()
    return True


async def test_killed_after_any_write_it_is_finished_by_the_next_start(fresh_copy, serve):
    url = fresh_copy()
    assert await migrated(url)
    whole = await contents_of(url)
    assert not whole.keys() & {"players", "ratings", "queues", "listed", "daily:2025-03-03:3"}
    for writes in itertools.count():
        if await migrated(fresh_copy(), writes):
            break
        assert await migrated(url)
        assert await contents_of(url) == whole, writes
    assert writes > 60

    fresh_copy()
    for writes in itertools.count(step=7):  # Killed again and again.
        if await migrated(url, writes):
            break
    await FORMAT_1.check_answers(await serve(store=url, clock=FORMAT_1.clock()))


async def test_a_store_that_is_up_to_date_costs_one_call(fresh_copy, opened):
    url = fresh_copy()
    assert await migrated(url)
    store = await opened(url)
    calls, _ = await StoreUse(store).of(migrate(store, url, FORMAT_1.clock()))
    assert calls == {"scan": 1}


async def test_one_of_several_nodes_migrates_once_a_dead_one_has_lost_its_lease(
    tmp_path, cleanup, serve, opened, caplog
):
    caplog.set_level(logging.INFO, "solitaire_server")
    url, clock = cleanup.enter_context(FORMAT_1.as_redis(tmp_path)).url, FORMAT_1.clock()
    store = await opened(url)
    await store.write(SetScore(LEASES, JOB, ends := clock.now() + LEASE))
    starting = asyncio.gather(*(serve(store=url, clock=clock) for _ in range(3)))
    await eventually(lambda: sum("Waiting for it" in message for message in caplog.messages) == 3)
    assert not await store.get(keys.profile(IDS["ada"]), identity.KEY)
    clock.advance((ends - clock.now()) / 1000)
    await eventually(lambda: "The store is migrated." in caplog.messages)
    await eventually(lambda: clock.advance(0.2) or starting.done())
    assert sum(message.startswith("Migrating the store") for message in caplog.messages) == 1
    assert await store.score(LEASES, JOB) is None
    await FORMAT_1.check_answers(starting.result()[-1])


async def test_idle_time_counts_from_the_upgrade(tmp_path, serve):
    (clock := FORMAT_1.clock()).advance(1000 * DAY)
    store = (await serve(store=FORMAT_1.as_sqlite(tmp_path), clock=clock, keep_idle_days=10)).app.store
    upgraded_at = clock.now()

    async def gone():
        clock.advance(DAY / 2)
        return not await identity.names_of(store, [IDS["idle"]])

    await eventually(gone)
    assert clock.now() > upgraded_at + 10 * DAY * 1000
    assert len(await identity.names_of(store, IDS.values())) == len(IDS) - 1


async def test_a_quick_match_that_both_had_left_ends_with_nobody_there(fresh_copy, opened, serve):
    """Or whoever opened it first would win."""
    store, clock, head = await opened(url := fresh_copy()), FORMAT_1.clock(), NO_LOG
    for line in await store.read(ROOMS["rated"]):
        if '"result"' in line.text:
            break
        await store.append("K7QM2X", head, line, DAY)
        head = Head(head.length + 1, line.tag)
    await store.close()
    store = (await serve(store=url, clock=clock)).app.store

    async def result():
        clock.advance(5)
        return (await load_room(store, "K7QM2X")).result

    assert (await eventually(result)).reason == "stalled"
    assert not (await load_room(store, ROOMS["unfinished"])).result


async def test_an_identity_that_has_moved_already_wins(fresh_copy, opened):
    store = await opened(url := fresh_copy())
    await identity.recognise(store, TOKENS["ada"], "Renamed")
    await migrate(store, url, FORMAT_1.clock())
    assert await identity.names_of(store, [IDS["ada"]]) == {IDS["ada"]: "Renamed"}


async def test_a_code_that_was_used_again_does_not_mix_up_two_games(fresh_copy, opened):
    """The code of Ada and Bo's expired race now has a later one, between Cy and Di."""
    store, code, head = await opened(url := fresh_copy()), ROOMS["expired_rated"], NO_LOG
    for line in await store.read(ROOMS["uncounted"]):
        await store.append(code, head, line, DAY)
        head = Head(head.length + 1, line.tag)
    for who in ("cy", "di"):  # And they have records of yet another.
        record = await store.get(keys.games(IDS[who]), ROOMS["expired_twins"])
        await store.write(SetRecord(keys.games(IDS[who]), code, record.replace(ROOMS["expired_twins"], code)))
    await migrate(store, url, FORMAT_1.clock())
    found = {who: (await StoredGame.get(store, keys.games(IDS[who]), code)).rival_ids for who in ("ada", "bo", "cy")}
    assert found == {"ada": [IDS["bo"]], "bo": [IDS["ada"]], "cy": [IDS["di"], None]}


async def test_a_rival_who_deleted_their_games_in_format_1_is_still_found_by_the_log(fresh_copy, opened):
    store = await opened(url := fresh_copy())
    await store.clear(keys.games(IDS["bo"]))
    await migrate(store, url, FORMAT_1.clock())
    games = [await StoredGame.get(store, keys.games(IDS["ada"]), ROOMS[room]) for room in ("rated", "expired_rated")]
    assert [game.rival_ids for game in games] == [[IDS["bo"]], [None]]
    assert await store.score(keys.other_rooms(IDS["bo"]), ROOMS["rated"])


async def test_what_is_damaged_is_logged_and_left_and_blocks_no_start(fresh_copy, opened, serve, connect, caplog):
    store, games = await opened(url := fresh_copy()), keys.games(IDS["ada"])
    far_off = json.loads(await store.get(games, ROOMS["pyramid"]))
    far_off["game"]["finished_at"] = 2**70
    damage = {ROOMS["rated"]: "{", ROOMS["pyramid"]: json.dumps(far_off)}
    absurd = (await store.get(keys.games(IDS["cy"]), ROOMS["expired_twins"])).replace(
        '"rating":null', f'"rating":{{"points":{2**70},"doubt":1}}'
    )
    for damaged in (
        SetRecord(keys.games(IDS["cy"]), ROOMS["expired_twins"], absurd),
        SetRecord(keys.games(IDS["cy"]), "NEWER2", absurd.replace('"race"', '"relay"')),
        *(SetRecord(games, code, text) for code, text in damage.items()),
        SetRecord("players", IDS["twin"], "nonsense"),
        SetRecord("daily:2025-03-03:3", IDS["di"], "[]"),
        SetRecord("daily:2025-13-40:3", IDS["di"], "{}"),
    ):
        await store.write(damaged)
    await store.append("BROKEN", NO_LOG, broken := Line("a", '{"seats":'), DAY)
    await store.close()

    assert await migrated(url)
    for name in (*damage, IDS["twin"], IDS["di"], "2025-13-40", "BROKEN"):
        assert [message for message in caplog.messages if name in message], name
    left = await contents_of(url)
    assert "players" not in left
    assert damage.items() <= left[games].items()
    assert (left[keys.profile(IDS["twin"])], left["BROKEN"]) == ({identity.KEY: "nonsense"}, [broken])

    node = await serve(store=url, clock=FORMAT_1.clock())
    assert (await refusal(connect(node, token=TOKENS["twin"]))).code == "unavailable"
    assert len((await (await connect(node, token=TOKENS["ada"])).ask("history", page=1)).games) == 14 - len(damage)
    assert (await (await connect(node, token=TOKENS["bo"])).ask("statistics")).races.rating == 1543


async def test_bytes_that_are_not_text_block_no_start(fresh_copy):
    url, shelves = fresh_copy(), ("players", keys.games(IDS["ada"]))
    for shelf in shelves:
        if url.startswith("redis"):
            with Redis.from_url(url) as redis:
                redis.hset(f"solitaire:shelf:{shelf}", b"\xff", b"\xfe")
        else:
            with closing(sqlite3.connect(url.removeprefix("sqlite:///"))) as db, db:
                db.execute("INSERT INTO records VALUES (?, CAST(x'ff' AS TEXT), CAST(x'fe' AS TEXT))", (shelf,))
    assert await migrated(url)
    left = await contents_of(url)
    assert ("players" in left, len(left[f"ranked {keys.history(IDS['ada'])}"])) == (False, 14)
