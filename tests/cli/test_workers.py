import os
import signal
import socket
from pathlib import Path

from harness.http import fetch
from harness.redis_server import free_port
from harness.server_process import ServerProcess, run_command
from tests.support.clients import agree
from tests.support.waiting import eventually


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def workers_of(server):
    pid = server.process.pid
    return set(map(int, Path(f"/proc/{pid}/task/{pid}/children").read_text().split()))


async def test_workers_share_a_port_and_its_rooms_and_end_with_their_parent(tmp_path, redis_url, start_race, connect):
    metrics_port = free_port()

    async def connections(number):
        page = (await fetch(metrics_port + number, "/metrics")).body.decode()
        return float(page.partition("\nsolitaire_connections ")[2].split()[0])

    def workers_up():
        return is_listening(metrics_port) + is_listening(metrics_port + 1)

    async with ServerProcess(tmp_path, redis_url, workers=2, metrics_port=metrics_port) as server:
        ada, bo, _ = await start_race([server])
        crowd = []
        while not (await connections(0) and await connections(1)):
            crowd.append(await connect(server))
            await crowd[-1].join(ada.snapshot.room, "spectator")
        await ada.ask("draw")
        await agree(ada, bo, *crowd)

        second = await run_command("serve", "--workers", "2", "--store", redis_url, "--port", str(server.port))
        assert "already in use" in second.stderr

        victim = min(workers_of(server))
        os.kill(victim, signal.SIGKILL)
        await eventually(lambda: len(workers_of(server) - {victim}) == 2)
        await eventually(lambda: workers_up() == 2)
        assert (await ada.reconnect()).moves == 1
    await eventually(lambda: workers_up() == 0)
    assert "RuntimeWarning" not in server.output


async def test_workers_need_redis(tmp_path):
    ended = await run_command("serve", "--workers", "2", "--store", f"sqlite:///{tmp_path}/games.db")
    assert "only Redis" in ended.stderr
