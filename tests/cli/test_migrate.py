"""Upgrading, as a host does it."""

import asyncio
import re
import signal
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from redis import Redis

from harness.server_process import ServerProcess, run_command
from solitaire_server.migration.lock import JOB, LEASES
from solitaire_server.store import backup
from solitaire_server.store.redis.keys import FORMAT_KEY, ranked_set_key
from tests.support.samples import FORMAT_1, contents_of
from tests.support.waiting import eventually

MANUAL = Path(__file__).parents[2] / "docs" / "redis.md"


@pytest.fixture
def redis(tmp_path, cleanup):
    return cleanup.enter_context(FORMAT_1.as_redis(tmp_path))


def as_in_the_manual(redis, *less):
    redis.command(*re.search(r"^ACL SETUSER .*", MANUAL.read_text(), re.MULTILINE)[0].split(), *less)
    return redis.url.replace("//", "//solitaire:PASSWORD@")


async def test_nothing_is_changed_while_a_released_node_runs_unless_the_host_says_so(redis, serve):
    url, before = as_in_the_manual(redis), await contents_of(redis.url)
    with Redis.from_url(redis.url) as client, client.pubsub() as released_node:
        released_node.subscribe("solitaire:bell:0123456789abcdef")
        assert released_node.get_message(timeout=20)
        for command in (["serve", "--port", "0"], ["migrate"], ["import", FORMAT_1.backup]):
            ended = await run_command(*command, SOLITAIRE_STORE=url)
            assert ended.returncode == 1
            assert re.search(r"older release still run \(1\).* --ignore-running", ended.stderr.splitlines()[-1])
        assert (redis.command("GET", FORMAT_KEY), await contents_of(url)) == ("1", before)

        assert "up to date" in (await run_command("migrate", "--ignore-running", SOLITAIRE_STORE=url)).stdout
        await FORMAT_1.check_answers(await serve(store=url, clock=FORMAT_1.clock()))


async def test_a_new_node_on_another_database_is_not_taken_for_a_released_one(redis, serve):
    await serve(store=redis.url.removesuffix("0") + "1")
    await serve(store=as_in_the_manual(redis))
    assert redis.command("GET", FORMAT_KEY) == "2"


async def test_a_redis_that_will_not_say_who_is_there_needs_the_hosts_word(redis):
    url = as_in_the_manual(redis, "-pubsub")
    [line] = (await run_command("migrate", SOLITAIRE_STORE=url)).stderr.splitlines()
    assert re.search(r"does not say whether older nodes still run .* --ignore-running", line)
    assert not (await run_command("migrate", "--ignore-running", SOLITAIRE_STORE=url)).returncode


async def test_progress_is_a_bar_on_a_terminal_and_otherwise_log_lines(tmp_path):
    logged = await run_command("migrate", "--store", FORMAT_1.as_sqlite(tmp_path / "one"))
    assert "INFO Migrating players: 6, done." in logged.stderr
    drawn = await run_command("migrate", "--store", FORMAT_1.as_sqlite(tmp_path / "two"), FORCE_COLOR="1", TERM="xterm")
    assert "6/6" in drawn.stderr
    assert "done." not in drawn.stderr
    mistyped = await run_command("migrate", "--store", f"sqlite:///{tmp_path}/mistyped.db")
    assert (mistyped.returncode, (tmp_path / "mistyped.db").exists()) == (1, False)


async def stopped_at(server, words):
    starting = asyncio.create_task(server.start())
    try:
        await eventually(lambda: hasattr(server, "process") and words in server.output)
        server.process.send_signal(signal.SIGTERM)
        assert await asyncio.wait_for(server.process.wait(), 5) == 0
    finally:
        starting.cancel()
        await asyncio.gather(starting, return_exceptions=True)
    assert "The next start finishes" in server.output
    assert "Traceback" not in server.output


@pytest.mark.parametrize("workers", [1, 2])
async def test_sigterm_ends_a_server_that_waits_for_another_to_migrate(redis, tmp_path, workers):
    redis.command("ZADD", ranked_set_key(LEASES), 2**52, JOB)
    await stopped_at(ServerProcess(tmp_path, redis.url, workers=workers), "Waiting for it")


async def test_sigterm_ends_a_server_that_is_migrating(tmp_path):
    url = FORMAT_1.as_sqlite(tmp_path)
    with closing(sqlite3.connect(tmp_path / "sample.db")) as db, db:
        crowd = ((f"p_{number:016x}", f'{{"token_hash":"{number}","name":"Guest"}}') for number in range(50_000))
        db.executemany("INSERT INTO records VALUES ('players', ?, ?)", crowd)
    await stopped_at(ServerProcess(tmp_path, url), "Migrating the store")
    assert len((await contents_of(url))["players"]) == 50_006


@pytest.mark.parametrize("kind", ["sqlite", "redis"])
async def test_an_unmigrated_store_is_exported_unchanged_and_in_its_own_format(kind, redis, tmp_path):
    url, file = redis.url if kind == "redis" else FORMAT_1.as_sqlite(tmp_path), tmp_path / "games.backup"
    before = await contents_of(url)
    assert not (await run_command("export", file, "--store", url)).returncode
    assert file.read_bytes().splitlines()[0] == FORMAT_1.backup.read_bytes().splitlines()[0]
    assert len(list(backup.read(file))) == len(list(backup.read(FORMAT_1.backup)))
    assert await contents_of(url) == before
