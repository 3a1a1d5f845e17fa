"""Finished games are packed, and nothing but their size shows it."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from harness.offline_room import OfflineRoom
from harness.redis_server import DURABLE, RedisServer
from harness.server_process import run_command
from solitaire_server.replays.export import export_replay
from solitaire_server.runtime.packing import PACKING
from solitaire_server.runtime.scheduler import POLL
from solitaire_server.store import NO_LOG, Line, open_reader, packed
from solitaire_server.store.redis.keys import log_key
from solitaire_server.store.redis.logs import is_packed
from tests.store.logs import DAY, ROOM
from tests.support.clients import refusal
from tests.support.processes import FRIENDLY
from tests.support.random_play import play_at_random
from tests.support.waiting import eventually

GAMES = [
    {"mode": "race"},
    {"mode": "race", "game": "nerts", "seats": 3},
    {"mode": "turns", "draw": 3},
    *({"mode": "solo", "game": game} for game in ("klondike", "spider", "freecell", "pyramid", "canfield")),
]
SIZES = "page_count", "freelist_count", "page_size"
NUMBERS = st.sampled_from(['"at":', '"seat":1,"id":', "-", "0", "7", "9" * 17, " ", "é"])


def finished_game(seed, steps, **game):
    """Played at a person's pace, with the tags of two busy nodes."""
    rng, table = Random(seed), OfflineRoom(deal=None, seed=seed, **game).start()
    table.now += 1_800_000_000_000
    for _ in play_at_random(table, rng, steps):
        table.now += round(rng.expovariate(1 / 1000))
    for seat in range(len(table.room.seats)):
        table.result or table.play("resign", seat)
    tags, lines = [rng.getrandbits(48), rng.getrandbits(48)], []
    for text in table.log:
        tags[node := '"seat":1' in text] += rng.randrange(1, 10_000)
        lines.append(Line(f"{tags[node]:x}", text))
    return lines


async def is_stored_packed(store, room):
    if store.is_shared:
        return is_packed(await store._items(room))
    stored = await store._ask(lambda: store._read(room))
    return bool(stored.packed) and not stored.rows


async def test_a_packed_game_gives_the_same_replay_as_before(any_url, opened):
    store = await opened(any_url)
    for seed, game in enumerate(GAMES * 3):
        lines = finished_game(seed, Random(seed).randrange(1, 80), **game)
        await store.restore(room := f"ROOM{seed}", NO_LOG, lines, DAY)
        before = await export_replay(room, await store.read(room))
        await store.pack(room)
        assert await is_stored_packed(store, room)
        assert await store.read(room) == lines
        assert (await export_replay(room, await store.read(room))).model_dump_json() == before.model_dump_json()


@given(st.lists(st.builds(Line, st.just("tag"), st.lists(NUMBERS).map("".join) | st.text()), min_size=1))
def test_any_lines_come_back_as_they_were_or_are_not_packed(lines):
    if (value := packed._pack(lines)) is None:
        assert any("\n" in line.text or "9" * 17 in line.text for line in lines)
    else:
        assert packed._unpack(value) == lines


async def test_a_value_that_was_packed_in_its_first_version_opens():
    samples = Path(__file__).parent / "samples"
    lines = [Line(*line.split(" ", 1)) for line in (samples / "packed-1.txt").read_text().splitlines()]
    assert await packed.unpack((samples / "packed-1.bin").read_bytes()) == lines


async def test_a_race_of_320_entries_takes_under_6_kib(redis_url, shared_redis, sqlite_url, tmp_path, opened):
    lines, copies = finished_game(1, 315, mode="race"), 50
    assert len(lines) >= 320
    redis, sqlite = await opened(redis_url), await opened(sqlite_url)
    await redis.restore(ROOM, NO_LOG, lines, DAY)
    await redis.pack(ROOM)
    assert shared_redis.command("MEMORY USAGE", log_key(ROOM), "SAMPLES", 0) <= 6 * 1024

    def bytes_in_use():
        with closing(sqlite3.connect(tmp_path / "games.db")) as db:
            pages, free, size = (db.execute(f"PRAGMA {name}").fetchone()[0] for name in SIZES)
        return (pages - free) * size

    empty = bytes_in_use()
    for room in map(str, range(copies)):
        await sqlite.restore(room, NO_LOG, lines, DAY)
        await sqlite.pack(room)
    assert (bytes_in_use() - empty) / copies <= 6 * 1024


async def test_within_a_minute_a_race_is_packed_and_its_link_replay_and_rematch_go_on(
    any_url, serve, start_race, clock
):
    node = await serve(clock, store=any_url)
    ada, bo, watcher = await start_race([node], **FRIENDLY)
    room, store = ada.snapshot.room, node.app.store
    await ada.ask("draw")
    await bo.ask("resign")
    replay = (await watcher.ask("replay", room=room)).replay

    async def is_packed_within_a_minute():
        assert await eventually(lambda: store.score(PACKING, room)) + POLL < clock.now() + 60_000
        await eventually(lambda: clock.advance(1) or is_stored_packed(store, room))

    for client in (ada, bo, watcher):
        await client.create("solo")
    await is_packed_within_a_minute()
    await eventually(lambda: room not in node.registry.runners)

    assert (await watcher.ask("replay", room=room)).replay == replay
    for racer in (ada, bo):
        assert (await racer.join(room)).result.winners == [0]
        await racer.ask("rematch")
    await ada.until(lambda: ada.snapshot.next_room)
    assert (await bo.join(ada.snapshot.next_room)).seat is not None
    await is_packed_within_a_minute()

    await bo.ask("forget")
    assert await is_stored_packed(store, room)
    assert '"Bo"' not in repr(await store.read(room))


async def test_a_damaged_value_spoils_its_own_room_alone(redis_url, shared_redis, serve, connect, caplog):
    node = await serve(store=redis_url)
    await node.app.store.restore(ROOM, NO_LOG, finished_game(1, 5, mode="solo"), DAY, pack=True)
    [item] = await node.app.store._items(ROOM)
    shared_redis.command("LSET", log_key(ROOM), 0, item[:-40] + b"?" * 40)
    visitor = await connect(node)
    assert "damaged" in (await refusal(visitor.join(ROOM, "spectator"))).message
    assert f"The log of room {ROOM} is damaged" in caplog.text
    await visitor.create("solo")


async def test_a_crash_while_packing_leaves_the_whole_log(tmp_path, opened):
    """Redis's append-only file is cut short, as a power cut would leave it."""
    lines = finished_game(1, 20, mode="race")
    with RedisServer(tmp_path, *DURABLE) as redis:
        store = await opened(redis.url)
        await store.restore(ROOM, NO_LOG, lines, DAY)
        [file] = tmp_path.glob("appendonlydir/*.incr.aof")
        start = file.stat().st_size
        await store.pack(ROOM)
        whole, forms = file.read_bytes(), set()
        for end in (start + 20, len(whole) - 200, whole.rindex(b"*4\r\n"), len(whole) - 3, len(whole)):
            redis.kill()
            file.write_bytes(whole[:end])
            await asyncio.to_thread(redis.start)
            again = await opened(redis.url)
            assert await again.read(ROOM) == lines
            forms.add(await is_stored_packed(again, ROOM))
    assert forms == {False, True}


async def test_a_backup_goes_through_a_cluster_whole_and_finished_games_arrive_packed(
    cluster_url, sqlite_url, tmp_path, opened
):
    async def contents(url):
        async with open_reader(url) as reader:
            logs = {room: (await reader.log(room)).lines for room in await reader.rooms()}
            records = {name: {each async for each in reader.records(name)} for name in await reader.collections()}
            scores = {name: {each async for each in reader.scores(name)} for name in await reader.ranked_sets()}
        return logs, records, scores

    sample, file = Path(__file__).parent / "samples" / "format-2.backup", tmp_path / "games.backup"
    for command, path, url in (
        ("import", sample, cluster_url),
        ("export", file, cluster_url),
        ("import", file, sqlite_url),
    ):
        assert (await run_command(command, path, "--store", url)).returncode == 0
    logs, records, scores = await contents(cluster_url)
    assert (logs, records, scores) == await contents(sqlite_url)
    assert "leaders" in scores
    for store in await opened(cluster_url), await opened(sqlite_url):
        is_finished = {room: '"result"' in repr(lines) for room, lines in logs.items()}
        assert {room: await is_stored_packed(store, room) for room in logs} == is_finished
        assert set(is_finished.values()) == {True, False}
