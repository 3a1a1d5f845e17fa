"""`export` and `import`, as commands."""

import asyncio
import os
import subprocess

import pytest

from harness.server_process import COMMAND, ENVIRONMENT, run_command
from harness.winning_lines import SHORTEST, play_line
from tests.support.clients import agree
from tests.support.processes import FRIENDLY


async def test_a_race_exported_from_a_running_sqlite_server_is_finished_on_redis(
    serve, start_race, sqlite_url, redis_url, tmp_path
):
    ada, bo, _ = await start_race([await serve(store=sqlite_url)], **FRIENDLY)
    half = len(SHORTEST["moves"]) // 2
    await play_line(ada, SHORTEST["moves"][:half])
    await bo.ask("draw")
    await agree(ada, bo)
    before, file = ada.snapshot.piles, tmp_path / "games.backup"

    exported = await run_command("export", file, "--store", sqlite_url, FORCE_COLOR="1", TERM="xterm")
    assert "Rooms: 1. Records: 5." in exported.stdout
    assert "Exporting rooms" in exported.stderr
    assert "added: 6." in (await run_command("import", file, SOLITAIRE_STORE=redis_url)).stdout

    node = await serve(store=redis_url)
    for seat, racer in enumerate((ada, bo)):
        token = racer.welcome.token
        table = await racer.reconnect(node.ws_url)
        assert (racer.welcome.token, table.seat, table.piles) == (token, seat, before)
    await play_line(ada, SHORTEST["moves"][half:])
    assert ada.snapshot.result.winners == [0]

    again = await run_command("import", file, "--store", redis_url)
    assert "Left alone because the store has its own version" in again.stdout
    assert (await bo.reconnect()).result.winners == [0]

    file.write_bytes(file.read_bytes()[:-100])
    failed = await run_command("import", file, "--store", f"sqlite:///{tmp_path}/new.db")
    assert (failed.returncode, failed.stderr) == (1, f"double-solitaire: {file} is cut short: its end is missing.\n")
    assert not (tmp_path / "new.db").exists()


@pytest.mark.parametrize(
    ("command", "start", "cause"),
    [
        ("import", "", "is not a backup"),
        ("import", '{"backup":"double-solitaire","format":1}\n', "after line 1: the next line is too long"),
        ("export", "", "exists and is not a backup"),
        ("verify", "", "which no replay is"),
    ],
)
async def test_a_file_larger_than_memory_with_no_newline_gets_one_line(serve, tmp_path, command, start, cause):
    await serve(store=(url := f"sqlite:///{tmp_path}/games.db"))
    (file := tmp_path / "disk.img").write_text(start)
    os.truncate(file, 2 * 1024**3)  # Sparse, so it takes no room.
    in_a_gibibyte = ["sh", "-c", 'ulimit -v 1048576 && exec "$@"', "sh", COMMAND, command, file]
    options = {"capture_output": True, "text": True, "env": ENVIRONMENT | {"SOLITAIRE_STORE": url}}
    ended = await asyncio.to_thread(subprocess.run, in_a_gibibyte, **options)
    [line] = ended.stderr.splitlines()
    assert (ended.returncode, file.stat().st_size) == (1, 2 * 1024**3)
    assert cause in line
