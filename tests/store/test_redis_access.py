"""TLS, ACL users and Sentinels, and the warnings about a Redis that may lose games."""

import asyncio
import re
import signal
import subprocess
from pathlib import Path

import pytest

from harness.redis_cluster import RedisCluster, Shard
from harness.redis_server import DURABLE, RedisServer, Sentinel, free_port
from solitaire_server.store import NO_LOG, open_reader
from tests.store.logs import DAY, FIRST, ROOM, Notifications, refusal
from tests.support.waiting import eventually

MANUAL = Path(__file__).parents[2] / "docs" / "redis.md"


@pytest.mark.parametrize("kind", [RedisServer, RedisCluster])
async def test_the_acl_rule_in_the_manual_is_enough_and_brings_no_warning(tmp_path, opened, caplog, kind):
    rule = re.search(r"^ACL SETUSER .*", MANUAL.read_text(), re.MULTILINE)[0]
    with kind(tmp_path) as redis:
        for server in getattr(redis, "shards", [redis]):
            server.command(*rule.split())
        url = redis.url.replace("/0", "/3").replace("//", "//solitaire:PASSWORD@")
        assert (await refusal(url.replace("PASSWORD", "wrong"))).endswith("password or user name is missing or wrong.")
        here, there = await opened(url), await opened(url)
        notifications = await Notifications.of(there)
        await there.check_in(ROOM, "", 0, 10)
        assert await here.append(ROOM, NO_LOG, FIRST, DAY)
        assert await notifications.next() == (ROOM, "log")
        await there.check_out(ROOM)
        await here.ping()
        assert await here.swap("players", "ada", None, "1")
        assert (await here.get("players", "ada"), await here.records("players")) == ("1", {"ada": "1"})
        async with open_reader(url) as reader:
            assert (await reader.rooms(), (await reader.log(ROOM)).lines) == ([ROOM], [FIRST])
            assert [record async for record in reader.records("players")] == [("ada", "1")]
        await here.clear("players")
    assert not caplog.messages


@pytest.mark.parametrize("scheme", ["rediss", "rediss+cluster"])
async def test_tls_needs_a_certificate_that_is_trusted(tmp_path, opened, scheme):
    request = "req -x509 -newkey rsa:2048 -nodes -keyout key -out cert -subj /CN=redis"
    make = ["openssl", *request.split(), "-addext", "subjectAltName=IP:127.0.0.1"]
    await asyncio.to_thread(subprocess.run, make, cwd=tmp_path, check=True, capture_output=True)
    port = free_port()
    tls = f"--tls-port {port} --tls-cert-file cert --tls-key-file key --tls-auth-clients no --requirepass hunter2"
    if is_cluster := scheme.endswith("cluster"):
        tls += " --tls-cluster yes --tls-ca-cert-file cert --cluster-announce-ip 127.0.0.1"
    with (Shard if is_cluster else RedisServer)(tmp_path, *tls.split()) as redis:
        redis.url = redis.url.replace("//", "//:hunter2@")
        if is_cluster:
            redis.command("CLUSTER", "ADDSLOTSRANGE", 0, 16383)
            await eventually(lambda: redis.is_up)
        url = f"{scheme}://:hunter2@127.0.0.1:{port}/0"
        message = await refusal(url)
        assert "certificate verify failed" in message
        assert "hunter2" not in message
        store = await opened(f"{url}?ssl_ca_certs={tmp_path}/cert")
        assert await store.append(ROOM, NO_LOG, FIRST, DAY)
        redis.process.send_signal(signal.SIGSTOP)
        await store.close()  # It must not fail for want of TLS's farewell.


async def test_a_sentinel_has_a_password_of_its_own(tmp_path, opened):
    with (
        RedisServer(tmp_path, "--requirepass", "hunter2") as redis,
        Sentinel(tmp_path, redis, "requirepass hunter3", "sentinel auth-pass cards hunter2") as sentinel,
    ):
        url = f"redis+sentinel://:hunter2@127.0.0.1:{sentinel.port}"
        for rest, cause in [
            ("/cards?sentinel_password=hunter4", "sentinel_password or sentinel_username is missing or wrong"),
            ("/dice?sentinel_password=hunter3", "no service of that name"),
            ("", "must look like redis+sentinel://"),
        ]:
            message = await refusal(url + rest)
            assert cause in message
            assert "hunter" not in message
        store = await opened(f"{url}/cards/2?sentinel_password=hunter3")
        assert await store.append(ROOM, NO_LOG, FIRST, DAY)
        assert await (await opened(f"redis://:hunter2@127.0.0.1:{redis.port}/2")).read(ROOM) == [FIRST]


@pytest.mark.parametrize(
    ("settings", "advice"),
    [
        (DURABLE, []),
        ((), ["appendonly yes."]),
        (("--appendonly", "yes"), ["appendfsync always."]),
        ((*DURABLE, "--maxmemory-policy", "volatile-lru"), ["maxmemory-policy noeviction."]),
        (("--rename-command", "CONFIG", ""), []),
    ],
)
async def test_a_redis_that_may_lose_games_is_warned_of(tmp_path, opened, caplog, settings, advice):
    with RedisServer(tmp_path, *settings) as redis:
        await (await opened(redis.url)).ping()
    assert [message.partition(" Set ")[2] for message in caplog.messages] == advice
