"""Games as they lie in a store: old ones open, newer ones are declined, and all expire.

The samples are what format 1 wrote, with a life of a century. Add a sample for a new format; never rewrite one.
"""

import json
import shutil
from pathlib import Path

import pytest

from harness.redis_server import RedisServer
from harness.winning_lines import play_line
from solitaire_server.players import identity, keys
from solitaire_server.store import NO_LOG, backup, open_reader
from solitaire_server.store.transfer import restore
from tests.store.logs import DAY
from tests.support.clients import refusal
from tests.support.waiting import eventually

SAMPLES = Path(__file__).parent / "samples"
KNOWN = json.loads((SAMPLES / "format-1.json").read_text())


@pytest.fixture(params=["sqlite", "rdb", "backup"])
async def sample(request, tmp_path, cleanup, sqlite_url, opened):
    source = SAMPLES / f"format-1.{request.param}"
    if request.param == "rdb":
        shutil.copy(source, tmp_path / "dump.rdb")
        return cleanup.enter_context(RedisServer(tmp_path)).url
    if request.param == "sqlite":
        shutil.copy(source, tmp_path / "games.db")
    else:
        store = await opened(sqlite_url)
        assert {outcome async for outcome in restore(store, backup.read(source))} == {"added"}
        await store.close()
    return sqlite_url


async def test_a_sample_opens_whole(sample, serve, connect):
    node = await serve(store=sample)
    ada, bo = [await connect(node, token=token) for token in KNOWN["tokens"]]
    assert (ada.welcome.name, bo.welcome.name) == ("Ada", "Bö")
    [game] = (await ada.ask("history")).games
    assert (game.room, game.won) == (KNOWN["solo"], True)
    assert (await ada.join(KNOWN["solo"], "spectator")).result.winners == [0]
    assert [game.room for game in (await bo.ask("statistics")).unfinished] == [KNOWN["race"]]
    for seat, racer in enumerate((ada, bo)):
        table = await racer.join(KNOWN["race"])
        assert (table.seat, table.piles) == (seat, KNOWN["piles"])
    await play_line(ada, KNOWN["to_win"].split())
    assert ada.snapshot.result.winners == [0]


async def test_what_a_newer_server_wrote_is_declined_and_left_untouched(any_url, serve, connect):
    node = await serve(store=any_url)
    store, ada = node.registry.context.store, await connect(node)
    [first] = await store.read((await ada.create("solo")).room)
    newer = first._replace(text=first.text.replace('"format":1', '"format":2'))
    await store.append("NEWER2", NO_LOG, newer, DAY)
    assert "newer version" in (await refusal(ada.join("NEWER2"))).message
    assert await store.read("NEWER2") == [newer]

    record = await store.get(profile := keys.profile(ada.welcome.player), identity.KEY)
    await store.swap(profile, identity.KEY, record, record := record.replace('"format":1', '"format":2'))
    assert "newer version" in (await refusal(connect(node, token=ada.welcome.token, name="Other"))).message
    assert await store.records(profile) == {identity.KEY: record}


async def test_unfinished_and_finished_games_are_kept_as_long_as_is_set(any_url, serve, connect):
    ada = await connect(await serve(store=any_url, keep_unfinished_days=2, keep_finished_days=5))
    unfinished, finished = (await ada.create("solo")).room, (await ada.create("solo")).room
    await ada.ask("resign")
    async with open_reader(any_url) as reader:
        lives = [(await reader.log(room)).life for room in (unfinished, finished)]
    assert lives == pytest.approx([2 * DAY, 5 * DAY], abs=100)


async def test_an_expired_game_is_gone_but_its_player_and_result_stay(any_url, serve, connect, monkeypatch):
    monkeypatch.setattr("solitaire_server.app.DAY", 1)
    node = await serve(store=any_url, keep_unfinished_days=2, keep_finished_days=2)
    ada, store = await connect(node), node.registry.context.store
    rooms = [(await ada.create("solo")).room, (await ada.create("solo")).room]
    await ada.ask("draw")
    await ada.ask("resign")
    await ada.ask("history")

    async def expired():
        return not any([await store.read(room) for room in rooms])

    await eventually(expired)
    again = await connect(node, token=ada.welcome.token)
    assert not (await again.ask("statistics")).unfinished
    assert [game.room for game in (await again.ask("history")).games] == rooms[1:]
    for room in rooms:
        assert "expire" in (await refusal(again.join(room))).message
