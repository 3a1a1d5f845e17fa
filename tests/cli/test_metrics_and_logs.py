"""What an operator sees of a running server: metrics and logs."""

import asyncio
import json
import os
import signal
from functools import partial

import pytest
from prometheus_client import REGISTRY

from harness.http import fetch
from harness.redis_server import RedisServer, free_port
from harness.server_process import run_command
from solitaire_server.advice.pool import Pool
from solitaire_server.runtime.feed import FEED
from solitaire_server.settings import Settings
from solitaire_server.store import SetScore
from tests.support.clients import refusal
from tests.support.waiting import eventually


async def test_metrics_are_off_by_default_and_never_on_the_public_port(serve):
    assert (Settings().metrics_port, Settings().metrics_host) == (None, "127.0.0.1")
    assert (await fetch((await serve()).port, "/metrics")).status == 404


async def test_metrics_count_what_happens(launch, sqlite_url, connect):
    [server] = await launch(sqlite_url, metrics_port=free_port())
    ada = await connect(server)
    await ada.create("solo")
    await ada.ask("draw")
    await refusal(ada.join("ZZZZZZ"))

    async def lag_is_measured():
        return (await server.metrics())["solitaire_loop_lag_seconds_count"]

    await eventually(lag_is_measured)
    shown = await server.metrics()
    for name in ("connections", "rooms", "moves_total", 'refusals_total{code="no_such_room"}'):
        assert shown[f"solitaire_{name}"] == 1
    assert shown["solitaire_store_seconds_count"] >= 3


async def test_the_queue_the_feed_and_the_last_backup_are_read_from_the_store(
    serve, store_url, connect, clock, tmp_path
):
    node = await serve(clock, store=store_url, metrics_port=(port := free_port()))

    async def shown():
        lines = (await fetch(port, "/metrics")).body.decode().splitlines()
        samples = (line.removeprefix("solitaire_").rpartition(" ") for line in lines if line.startswith("solitaire_"))
        return {name: float(value) for name, _, value in samples}

    quiet = {"feed_overdue_games": 0, "feed_overdue_seconds": 0, "last_backup_timestamp_seconds": 0, "store_well": 1}
    assert (await shown()).items() >= quiet.items()

    await (await connect(node)).ask("seek", draw=3)
    due_in = {"OLDEST": -90_000, "LATE": -1, "FRESH": 3_000, "FAILED": 600_000}
    for room, wait in due_in.items():
        await node.app.store.write(SetScore(FEED, room, clock.now() + wait))
    await run_command("export", tmp_path / "backups", "--keep", "1", "--store", store_url)
    [backup] = (tmp_path / "backups").iterdir()

    now = await shown()
    assert [now[f'queue_players{{draw="{draw}"}}'] for draw in (1, 3)] == [0, 1]
    assert [now[f"feed_{name}"] for name in ("overdue_games", "overdue_seconds", "failed_games")] == [2, 90, 1]
    assert now["last_backup_timestamp_seconds"] == pytest.approx(backup.stat().st_mtime, abs=20)


async def test_while_the_store_hangs_its_gauges_are_left_out_and_the_rest_is_served(launch, tmp_path):
    with RedisServer(tmp_path) as redis:
        [server] = await launch(redis.url, metrics_port=free_port())
        well = await server.metrics()
        redis.process.send_signal(signal.SIGSTOP)
        failing = await server.metrics()
        redis.process.send_signal(signal.SIGCONT)
        assert (well["solitaire_store_well"], failing["solitaire_store_well"]) == (1, 0)
        assert {name.split("_")[1] for name in well.keys() - failing.keys()} == {"queue", "feed", "last"}

        async def all_is_back():
            return (await server.metrics()).keys() >= well.keys()

        await eventually(all_is_back)


async def test_the_solver_is_counted_while_it_works_and_when_it_fails(cleanup):
    def shown(name, **labels):
        return REGISTRY.get_sample_value(f"solitaire_solver_{name}", labels)

    def totals():
        failures = (shown("failures_total", reason=reason) for reason in ("queue full", "timeout", "worker died"))
        return [shown("seconds_count"), *failures]

    pool, before = Pool(workers=1, queue=1), totals()
    cleanup.push_async_callback(pool.close)
    questions = [asyncio.create_task(pool.run(signal.pause)) for _ in range(2)]
    await eventually(lambda: (shown("busy"), shown("waiting")) == (1, 1))
    await refusal(pool.run(os.getpid))
    for question in questions:
        question.cancel()
    await asyncio.wait(questions)
    await refusal(pool.run(partial(os._exit, 1)))
    cleanup.push_async_callback((hasty := Pool(timeout=0.05)).close)
    await refusal(hasty.run(signal.pause))
    assert (shown("busy"), shown("waiting")) == (0, 0)
    assert [now - then for now, then in zip(totals(), before, strict=True)] == [3, 1, 1, 1]


@pytest.mark.parametrize("style", ["plain", "json"])
async def test_logs_tell_of_an_outage_and_hold_no_token_or_password(launch, connect, tmp_path, style):
    with RedisServer(tmp_path, "--requirepass", "hunter2") as redis:
        [server] = await launch(redis.url.replace("//", "//:hunter2@"), log_format=style)
        ada = await connect(server)
        await ada.create("solo")
        await ada.socket.send(f'{{"type": "hello", "token": "{ada.welcome.token}"')
        await ada.reconnect()
    await refusal(ada.ask("draw"))
    await server.stop()

    for told in ("Redis does not persist", "The store is unavailable", "Stopping"):
        assert told in server.output
    for secret in ("hunter2", ada.welcome.token):
        assert secret not in server.output
    if style == "json":
        assert all(set(json.loads(line)) == {"time", "level", "message"} for line in server.output.splitlines())
