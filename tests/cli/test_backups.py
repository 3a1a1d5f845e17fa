"""`export` and `import`, as commands."""

import asyncio
import gzip
import logging
import os
import signal
import subprocess

import pytest

from harness.server_process import COMMAND, ENVIRONMENT, run_command
from harness.winning_lines import SHORTEST, play_line
from solitaire_server.cli.backup_folder import BackupFolder
from solitaire_server.cli.backups import HOUR, export_dated, export_regularly
from solitaire_server.store import CannotOpen
from tests.support.clients import agree, refusal
from tests.support.processes import FRIENDLY
from tests.support.waiting import eventually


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


def names(folder):
    return sorted(file.name for file in folder.iterdir())


async def test_a_folder_keeps_its_last_backups_and_all_that_is_not_its_own(serve, sqlite_url, tmp_path, clock):
    (folder := tmp_path / "backups").mkdir()
    others = [
        ".diary.x1.partial",
        "games.backup.gz",
        "solitaire-2001-01-01T000000Z.backup.gz.kept",
        "solitaire-2001-1-1T000000Z.backup.gz",
        "solitaire-2099-01-01T000000Z.backup.gz",
    ]
    old = [f"solitaire-2029-12-{day}T030000Z.backup.gz" for day in (29, 30, 31)]
    abandoned, being_written = (f".{name}.x1.partial" for name in old[:2])
    for name in (*others, *old, abandoned, being_written):
        (folder / name).touch()
        os.utime(folder / name, (0, clock.now() / 1000 - (60 if name == being_written else 7200)))

    with pytest.raises(CannotOpen):
        await export_dated(sqlite_url, BackupFolder(folder, keep=2), clock.now())
    assert names(folder) == sorted([*others, *old, being_written])

    await serve(store=sqlite_url)
    await export_dated(sqlite_url, BackupFolder(folder, keep=2), clock.now())
    new = folder / "solitaire-2030-01-01T000000Z.backup.gz"
    assert names(folder) == sorted([*others, old[-1], new.name, being_written])
    assert gzip.decompress(new.read_bytes()).startswith(b'{"backup":"double-solitaire"')
    assert new.stat().st_mode & 0o777 == 0o600


async def test_a_schedule_outlives_failures_and_restarts(serve, sqlite_url, tmp_path, clock, caplog, cleanup):
    caplog.set_level(logging.INFO, "solitaire_server.cli.backups")
    folder = tmp_path / "backups"

    def start():
        schedule = asyncio.create_task(export_regularly(sqlite_url, BackupFolder(folder, 7), 24 * HOUR, clock))
        cleanup.callback(schedule.cancel)
        return schedule

    async def says(news):
        await eventually(lambda: news in caplog.text)
        caplog.clear()

    schedule = start()
    await says("The backup failed, and is tried again in 15 minutes. Cannot use the SQLite file")
    await serve(store=sqlite_url)
    clock.advance(15 * 60)
    await says("due at 2030-01-02 00:15")
    for hours_down, due in ((23, "01-02 00:15"), (72, "01-05 23:15")):
        schedule.cancel()
        clock.advance(hours_down * 3600)
        schedule = start()
        await says(f"due at 2030-{due}")
    clock.advance(24 * 3600)
    await says("due at 2030-01-06 23:15")
    assert names(folder) == [f"solitaire-2030-01-{at}00Z.backup.gz" for at in ("01T0015", "04T2315", "05T2315")]


async def test_a_store_goes_back_to_a_scheduled_backup_and_what_it_replaces_is_kept(
    launch, connect, sqlite_url, tmp_path
):
    [server], folder = await launch(sqlite_url), tmp_path / "backups"
    ada = await connect(server)
    earlier = await ada.create("solo")
    schedule = await asyncio.create_subprocess_exec(
        COMMAND, "export", folder, "--every-hours", "24", "--store", sqlite_url, stderr=subprocess.PIPE, env=ENVIRONMENT
    )
    try:
        assert b"The next backup is due" in await schedule.stderr.readline()
    finally:
        schedule.terminate()
    assert (await schedule.stderr.read(), await schedule.wait()) == (b"", 128 + signal.SIGTERM)
    [file] = folder.iterdir()
    later = await ada.create("solo")

    async def restore(file):
        return await run_command("import", "--replace", file, "--store", sqlite_url)

    assert "a server is using" in (await restore(file)).stderr
    await server.kill()  # So the later game is only in the write-ahead log.
    (cut := tmp_path / "cut.gz").write_bytes(file.read_bytes()[:-30])
    before = names(tmp_path)
    assert "is cut short" in (await restore(cut)).stderr
    assert names(tmp_path) == before

    told = (await restore(file)).stdout
    [aside] = tmp_path.glob("replaced-*")
    assert str(aside) in told
    await server.start()
    again = await connect(server, token=ada.welcome.token)
    assert (await again.join(earlier.room)).seat == 0
    assert (await refusal(again.join(later.room))).code == "no_such_room"
    assert "Rooms: 2." in (await run_command("export", folder, "--store", f"sqlite:///{aside}/games.db")).stdout

    await server.stop()
    (tmp_path / "games.db").write_text("What a bad disk left of it.")
    assert (await restore(file)).returncode == 0
    await server.start()
    assert (await again.reconnect()).room == earlier.room


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["export", __file__, "--keep", "3"], "is not a folder, which --keep"),
        (["import", __file__, "--replace", "--store", "redis://unused.invalid"], "only a SQLite file can be replaced"),
    ],
)
async def test_a_flag_that_cannot_apply_says_why(arguments, cause, sqlite_url):
    ended = await run_command(*arguments, SOLITAIRE_STORE=sqlite_url)
    [line] = ended.stderr.splitlines()
    assert (ended.returncode, cause in line) == (1, True)
