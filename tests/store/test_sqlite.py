import asyncio
import sqlite3
import sys
from contextlib import closing

import pytest

from solitaire_server.store import NO_LOG, Line, Unavailable
from solitaire_server.store.sqlite import SqliteStore
from tests.store.logs import AFTER_FIRST, DAY, FIRST, ROOM, SECOND, refusal

APPEND_AND_WAIT = f"""
import asyncio, sys
from solitaire_server.store import NO_LOG, Line, open_store

async def main():
    store = await open_store(sys.argv[1])
    print(await store.append({ROOM!r}, NO_LOG, {FIRST!r}, {DAY}), flush=True)
    sys.stdin.read()

asyncio.run(main())
"""


@pytest.fixture
def file(tmp_path):
    return tmp_path / "rooms.db"


@pytest.fixture
def url(file):
    return f"sqlite:///{file}"


def query(file, sql):
    with closing(sqlite3.connect(file)) as db:
        return db.execute(sql).fetchall()


async def pragma(store, text):
    return await store._off_loop(lambda: store._db.execute(f"PRAGMA {text}").fetchall()[0][0])


async def test_a_relative_path_gets_its_folders_made(tmp_path, monkeypatch, opened):
    monkeypatch.chdir(tmp_path)
    await opened(" SQLite:///my games/new/rooms.db ")
    assert (tmp_path / "my games/new/rooms.db").is_file()


async def test_a_path_that_cannot_be_written_is_named_with_the_cause(tmp_path, file):
    assert await refusal(f"sqlite:///{tmp_path}") == f"Cannot use the SQLite file {tmp_path}: Is a directory."
    file.touch()
    assert "Not a directory" in await refusal(f"sqlite:///{file}/inside/rooms.db")


async def test_a_file_that_is_no_database_is_left_untouched(file, url):
    file.write_text("a shopping list\n" * 20)
    assert "not a database" in await refusal(url)
    assert file.read_text() == "a shopping list\n" * 20


async def test_another_programs_database_is_left_untouched(file, url):
    query(file, "CREATE TABLE recipes (name)")
    before = file.read_bytes()
    assert "another program" in await refusal(url)
    assert file.read_bytes() == before


async def test_a_newer_format_is_left_untouched(file, url, opened):
    await (await opened(url)).close()
    query(file, "PRAGMA user_version = 3")
    before = file.read_bytes()
    assert "newer format 3" in await refusal(url)
    assert file.read_bytes() == before


async def test_a_server_keeps_the_file_to_itself_until_it_is_killed(url, opened):
    pipe = asyncio.subprocess.PIPE
    other = await asyncio.create_subprocess_exec(sys.executable, "-c", APPEND_AND_WAIT, url, stdin=pipe, stdout=pipe)
    try:
        assert (await other.stdout.readline()).strip() == b"True"
        assert "another server is using it" in await refusal(url)
    finally:
        other.kill()
        await other.wait()
    assert await (await opened(url)).read(ROOM) == [FIRST]


async def test_expired_rooms_leave_the_file(file):
    now = 0
    store = await SqliteStore.open(file, clock=lambda: now)
    await asyncio.gather(*(store.append(f"OLD{n}", NO_LOG, FIRST, 10) for n in range(150)))
    now = DAY
    await store.append(ROOM, NO_LOG, FIRST, DAY)
    await store.append(ROOM, AFTER_FIRST, SECOND, DAY)
    await store.close()
    assert query(file, "SELECT room FROM rooms UNION SELECT room FROM lines") == [(ROOM,)]


async def test_appends_that_are_ready_together_share_one_transaction(url, opened):
    store = await opened(url)
    statements = []
    await store._off_loop(lambda: store._db.set_trace_callback(statements.append))
    assert all(await asyncio.gather(*(store.append(f"ROOM{n}", NO_LOG, FIRST, DAY) for n in range(50))))
    assert statements.count("COMMIT") == 1


@pytest.mark.parametrize(
    "write",
    [lambda store: store.append(ROOM, NO_LOG, FIRST, DAY), lambda store: store.swap("players", "ada", None, "Ada")],
    ids=["append", "swap"],
)
async def test_a_write_waits_for_another_programs(file, url, opened, write):
    store = await opened(url)
    with closing(sqlite3.connect(file)) as other:
        other.execute("INSERT INTO records VALUES ('notes', 'by', 'hand')")
        asyncio.get_running_loop().call_later(0.3, other.commit)
        assert await asyncio.gather(store.read(ROOM), write(store)) == [[], True]
    assert await store.get("notes", "by") == "hand"


async def test_a_commit_is_synced_through_the_drives_cache(url, opened):
    store = await opened(url)
    settings = [await pragma(store, name) for name in ("synchronous", "fullfsync")]
    assert settings == [2, 1]  # FULL and ON


async def test_a_file_that_stays_locked_can_be_read_but_not_written_until_it_is_let_go(file, url, opened):
    store = await opened(url)
    await pragma(store, "busy_timeout = 10")
    with closing(sqlite3.connect(file)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert await store.read(ROOM) == []
        with pytest.raises(Unavailable, match="locked"):
            await store.append(ROOM, NO_LOG, FIRST, DAY)
    assert await store.append(ROOM, NO_LOG, FIRST, DAY)


async def test_a_full_file_refuses_a_line_whole_and_carries_on(url, opened):
    store = await opened(url)
    await store.append(ROOM, NO_LOG, FIRST, DAY)
    await pragma(store, "max_page_count = 20")
    with pytest.raises(Unavailable, match="full"):
        await store.append(ROOM, AFTER_FIRST, Line("big", "x" * 200_000), DAY)
    assert await store.append(ROOM, AFTER_FIRST, SECOND, DAY)
    assert await store.read(ROOM) == [FIRST, SECOND]
